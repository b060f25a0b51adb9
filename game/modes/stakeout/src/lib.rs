//! Stakeout: watching the building across the street.

mod birds;
#[cfg(test)]
mod flat_tests;
mod residents;
mod street;
#[cfg(test)]
mod test_level;
mod traffic;

pub use street::Stakeout;
