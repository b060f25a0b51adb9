//! Headsets show more frames than there are ticks, so a press could come and go between two of them.

use sightline_core::HeadsetInput;

/// The buttons that have been down since the last tick.
#[derive(Default)]
pub(super) struct Presses([bool; 5]);

fn buttons(input: &mut HeadsetInput) -> [&mut bool; 5] {
    let [left, right] = &mut input.hands;
    [&mut input.menu, &mut left.grab, &mut left.using, &mut right.grab, &mut right.using]
}

impl Presses {
    /// Takes note of one frame's buttons.
    pub(super) fn note(&mut self, mut input: HeadsetInput) {
        self.0.iter_mut().zip(buttons(&mut input)).for_each(|(seen, down)| *seen |= *down);
    }

    /// The input for a tick: this one, with the presses that no tick has had.
    pub(super) fn add_to(&mut self, mut input: HeadsetInput) -> HeadsetInput {
        std::mem::take(&mut self.0).into_iter().zip(buttons(&mut input)).for_each(|(seen, down)| *down |= seen);
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_between_ticks_lasts_for_one_tick() {
        let (mut presses, at_rest) = (Presses::default(), HeadsetInput::default());
        let mut pressed = at_rest;
        pressed.hands[1].using = true;
        presses.note(pressed);
        presses.note(at_rest);
        assert_eq!([presses.add_to(at_rest), presses.add_to(at_rest)], [pressed, at_rest]);
    }
}
