//! Makes a game's frame into the one that this player has asked for: their field of view, text, buttons and volumes.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use sightline_core::{
    Action, Colour, Frame, Label, Look, Notice, Overlay, Pose, Preferences, Sheet, Words, words, wrap,
};

use crate::controls::Control;
use crate::paper::AMBER;

/// What buttons are called on this keyboard, as far as it has told.
#[derive(Default)]
pub struct Hud {
    letters: BTreeMap<String, char>,
    /// Whether the last button to be pressed was a gamepad's.
    pub(super) on_gamepad: bool,
    /// The one colour of every notice, if they are to have no others.
    ink: Option<Colour>,
}

pub(super) fn is_on_gamepad(button: &str) -> bool {
    button.starts_with("Pad")
}

impl Hud {
    /// Over chunky pixels, which have only a few inks, notices are typed in the lightest.
    pub fn suit(&mut self, look: &Look) {
        let lightest = look.palette.iter().max_by_key(|ink| ink.0.map(u32::from).iter().sum::<u32>());
        self.ink = look.rows.and(lightest.copied());
    }

    /// A window system tells a key's letter only once it is pressed.
    pub(super) fn learn(&mut self, button: &str, letter: char) {
        if letter.is_alphabetic() && button.len() <= "Semicolon".len() && !["Enter", "Tab", "Escape"].contains(&button)
        {
            self.letters.insert(button.into(), letter.to_uppercase().next().unwrap_or(letter));
        }
    }

    /// What to call the first button, of the device that is in use, that is bound to an action.
    pub(super) fn button(&self, action: Action, preferences: &Preferences) -> Words {
        let mut bound = preferences.buttons.get(&action).into_iter().flatten();
        let Some(name) = bound.find(|name| is_on_gamepad(name) == self.on_gamepad) else { return "no button".into() };
        match (self.letters.get(name), name.as_str()) {
            (Some(letter), _) => Words::of(letter),
            (_, "MouseLeft") => "left button".into(),
            (_, "MouseRight") => "right button".into(),
            (_, "MouseMiddle") => "middle button".into(),
            (_, "MouseWheel") => "wheel".into(),
            (_, "ShiftLeft") => "Shift".into(),
            (_, name) => name.trim_start_matches("Key").trim_start_matches("Digit").trim_start_matches("Pad").into(),
        }
    }

    /// What this player does something with.
    fn named(&self, control: Control, preferences: &Preferences) -> Words {
        let button = |action| self.button(action, preferences);
        match (control, self.on_gamepad) {
            (Control::Walk, false) => {
                let [w, a, s, d] = [Action::Forward, Action::Left, Action::Back, Action::Right].map(button);
                words!("{w} {a} {s} {d}")
            }
            (Control::Walk, true) => "left stick".into(),
            (Control::Look, pad) => if pad { "right stick" } else { "mouse" }.into(),
            (Control::Pause, pad) => if pad { "Start" } else { "Esc" }.into(),
            (Control::Button(action), _) => button(action),
        }
    }

    /// A text with each name in braces, such as `{grab}`, replaced by what this player does it with.
    pub(super) fn spell(&self, text: &str, preferences: &Preferences) -> Words {
        let mut pieces = text.split('{');
        let mut spelt = Words::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((Control::named(name)?, rest))) {
                Some((control, rest)) => {
                    let by = self.named(control, preferences);
                    let begins_a_line = spelt.is_empty() || spelt.ends_with('\n');
                    let (initial, others) = by.split_at(by.ceil_char_boundary(usize::from(begins_a_line)));
                    spelt.push(format_args!("{}{others}{rest}", Words::upper(initial)));
                }
                None => spelt.push(format_args!("{{{piece}")),
            }
        }
        spelt
    }

    /// Applies the volumes alone.
    pub(super) fn balance(&self, frame: &mut Frame, preferences: &Preferences) {
        frame.emitters.iter_mut().for_each(|it| it.cue.volume *= preferences.volume * preferences.ambience_volume);
    }

    /// Applies the settings. In a headset, notices float before `gaze`.
    pub fn dress(&self, frame: &mut Frame, preferences: &Preferences, gaze: Option<Pose>) {
        let widening = 1.0 + (preferences.field_of_view - 1.0) * (1.0 - frame.camera.raised);
        frame.camera.fov = 2.0 * ((frame.camera.fov / 2.0).tan() * widening).atan();
        frame.camera.head.position += frame.camera.bob * f32::from(preferences.head_bob);
        self.balance(frame, preferences);

        let named = |text: &str| self.spell(text, preferences);
        frame.overlay.reword(|label, text| {
            label.size *= preferences.text_size;
            named(text)
        });
        let wanted = |kind| [preferences.subtitles, preferences.captions, true][kind as usize];
        let notices = frame.notices.iter().filter(|it| wanted(it.0)).map(|(kind, text)| (*kind, named(text)));
        match gaze {
            Some(gaze) => {
                let pose = gaze * Pose::upright(Vec3::NEG_Z * 1.2, 0.0);
                // So tall that three lines at either end leave the middle 30° of the view clear.
                let sheet = Sheet { pose, size: Vec2::splat(1.12), light: 1.0, in_front: true };
                lay_out(notices, self.ink, 0.029 * preferences.text_size, 44, frame.sheets.add(sheet));
            }
            None => {
                let columns = (84.0 / preferences.text_size) as usize;
                lay_out(notices, self.ink, 0.027 * preferences.text_size, columns, &mut frame.overlay);
            }
        }
    }
}

/// Advice goes down from the top, and what is heard goes up from the bottom.
fn lay_out(
    notices: impl Iterator<Item = (Notice, Words)>,
    ink: Option<Colour>,
    size: f32,
    columns: usize,
    overlay: &mut Overlay,
) {
    let line = |y, colour| Label {
        backed: true,
        colour: ink.unwrap_or(colour),
        typed: ink.is_some(),
        ..Label::centred(0.5, y, size)
    };
    let (mut top, mut bottom) = (0.02 + size, 0.95);
    for (kind, text) in notices {
        if kind == Notice::Advice {
            top = overlay.paragraph(line(top, AMBER), columns, &text) + 0.3 * size;
        } else {
            let (colour, text) = match kind {
                Notice::Caption => (Colour([0xa8, 0xc8, 0xe4]), words!("[{text}]")),
                _ => (Colour::PAPER, text),
            };
            bottom -= (1.6 * wrap(&text, columns).count() as f32 + 0.3) * size;
            overlay.paragraph(line(bottom, colour), columns, &text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prompts_show_this_keyboard_s_letters_and_only_the_notices_that_are_wanted() {
        let (mut hud, mut frame) = (Hud::default(), Frame::default());
        hud.learn("KeyQ", 'a');
        frame.notices = [(Notice::Advice, "{zoom}, {grab}"), (Notice::Caption, "bell"), (Notice::Speech, "Hello")]
            .map(|(kind, text)| (kind, text.into()))
            .into();
        hud.dress(&mut frame, &Preferences { subtitles: false, ..Default::default() }, None);
        assert_eq!(frame.overlay.lines().map(|line| line.1).collect::<Vec<_>>(), ["A, left button", "[bell]"]);
    }

    #[test]
    fn prompts_name_the_device_that_was_last_used() {
        let spell = |on_gamepad| {
            Hud { on_gamepad, ..Default::default() }.spell("{walk}; {run}", &Preferences::default()).to_string()
        };
        assert_eq!([spell(false), spell(true)], ["W A S D; Shift", "Left stick; LB"]);
    }
}
