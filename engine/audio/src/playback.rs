//! A kira backend that belongs to no device: whoever holds it draws samples from it.
//!
//! kira's own cpal backend cannot start without a device, and stays silent after losing the last one.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use kira::backend::{Backend, Renderer};
use kira::{AudioManager, AudioManagerSettings};

use crate::chorus::Chorus;
use crate::lock;
use crate::orders::Orders;
use crate::recording::Recording;

/// Samples a second, until a device says otherwise.
const FIRST_RATE: u32 = 48_000;

struct Detached(Option<Renderer>);

impl Backend for Detached {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), FIRST_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// The running mix. It outlives devices, so loops carry on from one to the next.
#[derive(Clone)]
pub(crate) struct Playback {
    /// Contended only for the moment in which one stream hands over to another.
    renderer: Arc<Mutex<Renderer>>,
    orders: Arc<Mutex<Orders>>,
}

impl Playback {
    pub(crate) fn new(recordings: Vec<Recording>, orders: Arc<Mutex<Orders>>) -> Self {
        let Ok(mut manager) = AudioManager::<Detached>::new(AudioManagerSettings::default());
        manager.play(Chorus::new(recordings, Arc::clone(&orders))).expect("a new manager has room for a sound");
        let renderer = manager.backend_mut().0.take().expect("a manager starts its backend");
        Self { renderer: Arc::new(Mutex::new(renderer)), orders }
    }

    /// Gets ready for a device that takes `rate` samples a second. Cues that went unheard are too late now.
    pub(crate) fn restart(&self, rate: u32) {
        lock(&self.renderer).on_change_sample_rate(rate);
        lock(&self.orders).cues.clear();
    }

    /// Fills `out` with the next samples, its channels interleaved.
    pub(crate) fn render(&self, out: &mut [f32], channels: u16) {
        let mut renderer = lock(&self.renderer);
        renderer.on_start_processing();
        renderer.process(out, channels);
    }
}
