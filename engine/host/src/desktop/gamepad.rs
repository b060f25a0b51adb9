//! Gamepads, which may come and go. Their buttons get names, as keys have, by their places on the commonest layout.

use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;

/// The share of its travel that a stick must pass to count in a menu.
const FLICKED: f32 = 0.6;
/// Seconds after which a stick that is held over goes on along a menu, and between steps from then on.
const REPEAT: [f32; 2] = [0.4, 0.12];

pub(super) enum PadEvent {
    /// Its name, and whether it went down.
    Button(&'static str, bool),
    Unplugged,
}

/// Each is no longer than 1, with X to the right and Y away from the player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sticks {
    pub left: Vec2,
    pub right: Vec2,
}

pub(super) struct Gamepads {
    /// `None` where the system offers none.
    system: Option<Gilrs>,
    flicks: Flicks,
}

impl Gamepads {
    pub(super) fn open() -> Self {
        let system = Gilrs::new().inspect_err(|error| tracing::info!("gamepads cannot be read: {error}")).ok();
        Self { system, flicks: Flicks::default() }
    }

    pub(super) fn next_event(&mut self) -> Option<PadEvent> {
        std::iter::from_fn(|| self.system.as_mut()?.next_event()).find_map(|event| match event.event {
            EventType::ButtonPressed(button, _) => Some(PadEvent::Button(name(button)?, true)),
            EventType::ButtonReleased(button, _) => Some(PadEvent::Button(name(button)?, false)),
            EventType::Disconnected => Some(PadEvent::Unplugged),
            _ => None,
        })
    }

    /// Of all pads together, so that any can be picked up.
    pub(super) fn sticks(&self) -> Sticks {
        let stick = |x, y| {
            let pads = self.system.iter().flat_map(Gilrs::gamepads);
            pads.map(|(_, pad)| Vec2::new(pad.value(x), pad.value(y))).sum::<Vec2>().clamp_length_max(1.0)
        };
        Sticks { left: stick(Axis::LeftStickX, Axis::LeftStickY), right: stick(Axis::RightStickX, Axis::RightStickY) }
    }

    /// The direction button that the left stick stands in for, `seconds` after this was last asked.
    pub(super) fn flick(&mut self, seconds: f32) -> Option<&'static str> {
        self.flicks.follow(self.sticks().left, seconds)
    }
}

fn name(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::South => "PadA",
        Button::East => "PadB",
        Button::West => "PadX",
        Button::North => "PadY",
        Button::LeftTrigger => "PadLB",
        Button::RightTrigger => "PadRB",
        Button::LeftTrigger2 => "PadLT",
        Button::RightTrigger2 => "PadRT",
        Button::LeftThumb => "PadL3",
        Button::RightThumb => "PadR3",
        Button::Select => "PadBack",
        Button::Start => "PadStart",
        Button::DPadUp => "PadUp",
        Button::DPadDown => "PadDown",
        Button::DPadLeft => "PadLeft",
        Button::DPadRight => "PadRight",
        _ => return None,
    })
}

/// Turns a stick into presses, which repeat as a held key's do.
#[derive(Default)]
struct Flicks {
    held: Option<&'static str>,
    /// Seconds until it counts again.
    wait: f32,
}

impl Flicks {
    fn follow(&mut self, stick: Vec2, seconds: f32) -> Option<&'static str> {
        let ways = [(stick.y, "PadUp"), (-stick.y, "PadDown"), (-stick.x, "PadLeft"), (stick.x, "PadRight")];
        let way = ways.into_iter().find(|way| way.0 > FLICKED).map(|way| way.1);
        let same = std::mem::replace(&mut self.held, way) == way;
        self.wait -= seconds;
        if same && self.wait > 0.0 {
            return None;
        }
        self.wait = REPEAT[usize::from(same)];
        way
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_held_over_steps_once_and_then_repeats() {
        let mut flicks = Flicks::default();
        let steps = [0.3, 0.9, 0.9, 0.9, 0.9, 0.0, -0.9].map(|y| flicks.follow(Vec2::Y * y, 0.25).unwrap_or("-"));
        assert_eq!(steps.join(" "), "- PadUp - PadUp PadUp - PadDown");
    }
}
