//! Agent: a spy, seen from above, steals the secrets and leaves. Nothing in it is left to chance.

mod cameras;
mod cones;
mod ducks;
mod facts;
mod glow;
mod guards;
mod hindsight;
mod lettering;
mod lighting;
mod mission;
mod present;
mod rocket;
mod score;
mod site;
mod spy;
mod stock;
#[cfg(test)]
mod tests;

pub use mission::Agent;
