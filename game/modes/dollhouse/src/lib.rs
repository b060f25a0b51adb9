//! Dollhouse: a rabbit doll, seen from inside, helps or betrays the other dolls while a toy soldier hunts them all.

mod endings;
mod facts;
mod fittings;
mod friends;
mod hindsight;
mod house;
mod hunter;
mod journal;
mod night;
mod parting;
mod present;
mod rabbit;
mod stock;
mod story;
#[cfg(test)]
mod tests;
mod tools;

pub use night::Dollhouse;
