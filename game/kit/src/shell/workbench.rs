//! The debug overlay's keys: the run's workings drawn over it, its time stopped, stepped or hurried, people's plans, and the sliders.

use glam::Vec2;
use sightline_core::{Colour, DesktopInput, Effects, Frame, Input, Label, words};

use super::sliders::Sliders;
use super::{Catalogue, Shell, menu};
use crate::Sketch;
use crate::level::Number;
use crate::paper::AMBER;

/// Ticks of the run to each of the clock.
const SPEEDS: [usize; 3] = [1, 4, 16];

/// All of it is put back as the overlay is shut.
#[derive(Default)]
pub(super) struct Workbench {
    pub open: bool,
    /// While time stands still, the single steps that have been asked for.
    stopped: Option<usize>,
    speed: usize,
    plans: bool,
    pub sliders: Option<Sliders>,
    /// The key of the slider that was chosen as they were shut.
    tuned: String,
}

impl Workbench {
    pub(super) fn toggle(&mut self) {
        *self = Self { open: !self.open, ..Self::default() };
    }

    /// Takes a key, and says whether it was one of its own.
    pub(super) fn press(&mut self, button: &str, numbers: &[Number]) -> bool {
        match button {
            _ if !self.open => return false,
            "F5" => self.stopped = self.stopped.xor(Some(0)),
            "F6" => self.stopped = Some(self.stopped.unwrap_or(0) + 1),
            "F7" => (self.speed, self.stopped) = ((self.speed + 1) % SPEEDS.len(), None),
            "F8" => self.plans ^= true,
            "F9" if self.sliders.is_none() => self.sliders = Sliders::open(numbers, &self.tuned),
            "F9" | "Escape" if self.sliders.is_some() => {
                let chosen = self.sliders.take().and_then(|sliders| sliders.number(numbers));
                self.tuned = chosen.map(|it| it.key.clone()).unwrap_or_default();
            }
            _ => return false,
        }
        true
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.is_some()
    }
}

impl<C: Catalogue> Shell<C> {
    /// One tick of the clock. A turn of the view is made only once, however many of the run's it is.
    pub(super) fn pass_time(&mut self, mut input: Input, effects: &mut Effects) {
        let Workbench { stopped, speed, .. } = &mut self.workbench;
        for _ in 0..stopped.as_mut().map_or(SPEEDS[*speed], std::mem::take) {
            if self.is_running() {
                self.advance(&input, effects);
            }
            if let Input::Desktop(DesktopInput { look, .. }) = &mut input {
                *look = Vec2::ZERO;
            }
        }
    }

    pub(super) fn present_workbench(&self, frame: &mut Frame) {
        let (&Workbench { stopped, speed, plans, ref sliders, .. }, mode) = (&self.workbench, &self.run.mode);
        let (people, sheet) = (mode.plans(), menu::screen(frame, self.shape));
        let keys = [
            ("F3 shut", Some(false)),
            ("F4 fly", Some(self.secrets.camera().is_some())),
            ("F5 pause", Some(stopped.is_some())),
            ("F6 step", Some(false)),
            (&words!("F7 speed {}×", SPEEDS[speed]), Some(speed > 0)),
            ("F8 plans", people.as_ref().map(|_| plans)),
            ("F9 tune", Some(sliders.is_some())),
            (&words!("tick {}", self.run.ticks), Some(false)),
        ];
        mode.inspect(&mut Sketch::over(frame));
        let sheet = frame.sheets.add(sheet);
        let offered = keys.into_iter().filter_map(|(words, on)| Some((words, on?)));
        for (row, (words, on)) in offered.enumerate() {
            let colour = if on { AMBER } else { Colour::PAPER };
            let label = Label { colour, backed: true, ..Label::typed(0.015, 0.1 + 0.034 * row as f32, 0.021) };
            sheet.write(label, words);
        }
        people.filter(|_| plans).into_iter().for_each(|people| people.draw(sheet));
        sliders.iter().for_each(|sliders| sliders.draw(&self.run.draft.numbers, sheet));
    }
}
