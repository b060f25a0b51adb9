//! Positional sound, and the only user of kira.
//!
//! Three threads share the work. The game's leaves orders through a [`Mixer`]. One of ours decodes the sounds and then
//! keeps a device open. The device's own reads the orders and mixes the voices. The game waits for neither.

mod chorus;
mod connection;
mod hearing;
mod keeper;
mod limiter;
mod offline;
mod orders;
mod playback;
mod recording;
mod system;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sightline_assets::Library;
use sightline_core::{Cue, Emitter, Pose};

use crate::keeper::Keeper;
pub use crate::offline::Offline;
use crate::orders::Orders;

/// Plays a game's sounds until it is dropped.
///
/// A cue with a place is at full volume within an eighth of its range. Beyond that it halves as the distance doubles,
/// and is eased to nothing at the range. The loudest 32 loops and 16 other cues are heard, and the mix cannot clip.
pub struct Mixer {
    orders: Arc<Mutex<Orders>>,
    _keeper: Option<Keeper>,
}

impl Mixer {
    /// Returns at once; sound begins when the library has been decoded.
    ///
    /// `device` is all or part of one of [`output_devices`], in any case. The default output stands in while there is no such
    /// device, and with no output at all the mixer is silent until one appears.
    pub fn open(library: &Library, device: Option<&str>) -> Self {
        let orders = Arc::default();
        Self {
            _keeper: Keeper::start(library.sounds().to_vec(), Arc::clone(&orders), device.map(str::to_owned)),
            orders,
        }
    }

    /// Plays a sound once, unless the mixer is paused.
    pub fn play(&mut self, cue: &Cue) {
        lock(&self.orders).play(cue);
    }

    /// The same for a line of speech, which cuts off the last, as its subtitle does.
    pub fn say(&mut self, cue: &Cue) {
        lock(&self.orders).say(cue);
    }

    /// Call once a frame, with the head's pose. A loop fades in when it is first listed, and out when it no longer is.
    pub fn update(&mut self, listener: Pose, emitters: &[Emitter]) {
        lock(&self.orders).update(listener, emitters);
    }

    /// Fades everything out and holds it where it is, or carries on from there.
    pub fn set_paused(&mut self, paused: bool) {
        lock(&self.orders).paused = paused;
    }
}

/// The system's sound outputs, each as `name (id)`.
pub fn output_devices() -> Vec<String> {
    // ALSA lists a device that discards everything, even on a machine with no sound card.
    system::devices().filter(|(output, _)| output.id != "alsa:null").map(|(output, _)| output.to_string()).collect()
}

/// A panic on another thread should cost the game its sound at worst.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
