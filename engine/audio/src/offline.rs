//! The mix with no device, for measuring it.

use std::sync::{Arc, Mutex};

use sightline_assets::Library;
use sightline_core::{Cue, Emitter, Pose};

use crate::lock;
use crate::orders::Orders;
use crate::playback::Playback;
use crate::recording::Recording;

/// Gives its caller the samples that a [`Mixer`](crate::Mixer) would give a device.
pub struct Offline {
    orders: Arc<Mutex<Orders>>,
    playback: Playback,
}

impl Offline {
    /// Decodes the library before it returns. `rate` is in samples a second.
    pub fn new(library: &Library, rate: u32) -> Self {
        let orders = Arc::default();
        let playback =
            Playback::new(library.sounds().iter().cloned().map(Recording::decode).collect(), Arc::clone(&orders));
        playback.restart(rate);
        Self { orders, playback }
    }

    /// Starts the `cues`, keeps up the `emitters`, and fills `out` with what comes next, for the left ear and the right.
    pub fn render(&mut self, listener: Pose, cues: &[Cue], emitters: &[Emitter], out: &mut [[f32; 2]]) {
        lock(&self.orders).update(listener, emitters);
        cues.iter().for_each(|cue| lock(&self.orders).play(cue));
        self.playback.render(out.as_flattened_mut(), 2);
    }
}
