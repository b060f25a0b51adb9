//! Stakeout: watching the building across the street.

mod birds;
mod traffic;
mod tuning;
