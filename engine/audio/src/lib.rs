//! Positional sound, and the only user of kira.
//!
//! Three threads share the work. The game's leaves orders through a [`Mixer`]. One of ours decodes the sounds and then
//! keeps a device open. The device's own reads the orders and mixes the voices. The game waits for neither.

mod chorus;
mod connection;
mod hearing;
mod limiter;
mod orders;
mod playback;
mod recording;
mod system;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use sightline_assets::{Library, Sound};
use sightline_core::{Cue, Emitter, Pose};

use crate::connection::Connection;
use crate::orders::Orders;
use crate::playback::Playback;
use crate::recording::Recording;
use crate::system::System;

/// How often a lost or missing device is looked for.
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Plays a game's sounds until it is dropped.
///
/// A cue with a place is at full volume within an eighth of its range. Beyond that it halves as the distance doubles,
/// and is eased to nothing at the range. The loudest 32 loops and 16 other cues are heard, and the mix cannot clip.
#[derive(Debug)]
pub struct Mixer {
    orders: Arc<Mutex<Orders>>,
    /// Dropping this ends the thread that keeps the device open.
    _open: Sender<()>,
}

impl Mixer {
    /// Returns at once; sound begins when the library has been decoded.
    ///
    /// `device` is part of an output's name or id, in any case. The default output stands in while there is no such
    /// device, and with no output at all the mixer is silent until one appears.
    pub fn open(library: &Library, device: Option<&str>) -> Self {
        let copy = |sound: &Sound| Sound { name: sound.name.clone(), bytes: sound.bytes.clone() };
        let sounds = library.sounds().iter().map(copy).collect();
        let (orders, (open, closed)) = (Arc::default(), mpsc::channel());
        let (shared, device) = (Arc::clone(&orders), device.map(str::to_owned));
        let run = move || keep_playing(sounds, shared, device.as_deref(), &closed);
        if let Err(error) = thread::Builder::new().name("sound".into()).spawn(run) {
            tracing::warn!("the game is silent, as sound could not be started: {error}");
        }
        Self { orders, _open: open }
    }

    /// Plays a sound once, unless the mixer is paused.
    pub fn play(&mut self, cue: &Cue) {
        lock(&self.orders).play(cue);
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
    system::devices().map(|(output, _)| format!("{} ({})", output.name, output.id)).collect()
}

fn keep_playing(sounds: Vec<Sound>, orders: Arc<Mutex<Orders>>, device: Option<&str>, closed: &Receiver<()>) {
    let playback = Playback::new(sounds.into_iter().map(Recording::decode).collect(), orders);
    let mut connection = Connection::new(System(playback), device);
    let mut wait = Duration::ZERO;
    while closed.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        connection.check();
        wait = CHECK_EVERY;
    }
}

/// A panic on another thread should cost the game its sound at worst.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
