//! Turns passing time into fixed ticks, and what a game gives out into sound. Every loop with a clock uses it.

use sightline_audio::Mixer;
use sightline_core::{Effects, Frame, Game, Input, Pulse, TICK_SECONDS};

/// After a stall the game catches up by no more than this many seconds, so that a slow tick cannot feed on itself.
const MOST_CATCH_UP: f32 = 0.5;

/// Counts out fixed ticks.
#[derive(Default)]
struct Metronome {
    /// Seconds that have passed and that no tick has covered.
    owed: f32,
}

impl Metronome {
    fn ticks_in(&mut self, seconds: f32) -> u32 {
        self.owed += seconds.clamp(0.0, MOST_CATCH_UP);
        let ticks = (self.owed / TICK_SECONDS).floor();
        self.owed -= ticks * TICK_SECONDS;
        ticks as u32
    }

    fn blend(&self) -> f32 {
        (self.owed / TICK_SECONDS).clamp(0.0, 1.0)
    }
}

pub(crate) struct Driver<'g> {
    game: &'g mut dyn Game,
    mixer: Mixer,
    metronome: Metronome,
    effects: Effects,
    frame: Frame,
}

impl<'g> Driver<'g> {
    pub(crate) fn new(game: &'g mut dyn Game, mixer: Mixer) -> Self {
        Self { game, mixer, metronome: Metronome::default(), effects: Effects::default(), frame: Frame::default() }
    }

    /// Runs the ticks that fall due in `seconds`, asking `input` for each. Returns the pulses that they gave out.
    pub(crate) fn advance(&mut self, seconds: f32, mut input: impl FnMut() -> Input) -> &[Pulse] {
        self.effects.clear();
        for _ in 0..self.metronome.ticks_in(seconds) {
            self.game.tick(&input(), &mut self.effects);
        }
        self.effects.cues.iter().for_each(|cue| self.mixer.play(cue));
        &self.effects.pulses
    }

    /// The present moment, whose sounds are now playing.
    pub(crate) fn present(&mut self, latest: &Input) -> &mut Frame {
        self.frame.clear();
        self.game.present(self.metronome.blend(), latest, &mut self.frame);
        self.mixer.update(self.frame.camera.head, &self.frame.emitters);
        &mut self.frame
    }

    /// Stops or restarts the sound. To stop the game as well, do not advance it.
    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.mixer.set_paused(paused);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moment_drawn_advances_evenly_at_any_frame_rate() {
        for hertz in [15.0, 59.94, 72.0, 90.0, 144.0] {
            let (mut metronome, mut ticks) = (Metronome::default(), 0);
            for frame in 1..500 {
                ticks += metronome.ticks_in(1.0 / hertz);
                let drawn = (ticks as f32 + metronome.blend()) * TICK_SECONDS;
                assert!((drawn - frame as f32 / hertz).abs() < 1e-4, "frame {frame} at {hertz} Hz");
            }
        }
    }

    #[test]
    fn a_long_stall_is_not_caught_up() {
        assert!(Metronome::default().ticks_in(3600.0) <= 30);
    }
}
