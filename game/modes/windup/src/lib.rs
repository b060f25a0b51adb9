//! Windup: a clockwork rabbit must cross a bedroom in which something hunts living toys with the beams of its eyes.

mod advice;
mod facts;
mod hindsight;
mod nursery;
mod present;
mod rabbit;
mod racket;
mod room;
mod run;
#[cfg(test)]
mod tests;
mod toys;
mod watcher;

pub use run::Windup;
