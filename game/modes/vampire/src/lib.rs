//! Vampire: light burns. Put out an abbey's holy lights, while a paladin listens for you.

mod abbey;
mod bats;
mod devices;
mod facts;
mod guide;
mod hindsight;
mod hud;
mod lights;
mod lock;
mod map;
mod paladin;
mod player;
mod present;
mod progress;
mod refuges;
mod run;
mod stock;
mod stones;
mod story;
#[cfg(test)]
mod tests;

pub use run::Vampire;
