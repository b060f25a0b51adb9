//! A line of speech and a caption, each of which stays for as long as it takes to read.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Frame, Notice, Pose, TICK_SECONDS};

/// Seconds for which words stay: at least, and for each letter of speech.
const READING: [f32; 2] = [2.0, 0.05];

/// The latest of each, with the seconds that are left of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Remarks {
    speech: Option<(String, f32)>,
    caption: Option<(String, f32)>,
}

impl Remarks {
    /// Shows what is being said.
    pub fn say(&mut self, words: String) {
        let seconds = READING[0] + READING[1] * words.chars().count() as f32;
        self.speech = Some((words, seconds));
    }

    /// What is being said, and the seconds that are left of it.
    pub fn speech(&self) -> Option<(&str, f32)> {
        self.speech.as_ref().map(|(words, left)| (words.as_str(), *left))
    }

    /// Writes out a sound.
    pub fn caption(&mut self, words: &str) {
        self.caption = Some((words.into(), READING[0]));
    }

    /// Whether a sound is being written out.
    pub fn has_caption(&self) -> bool {
        self.caption.is_some()
    }

    /// Moves on by one tick.
    pub fn tick(&mut self) {
        for words in [&mut self.speech, &mut self.caption] {
            words.take_if(|(_, left)| {
                *left -= TICK_SECONDS;
                *left < 0.0
            });
        }
    }

    /// Gives them to a frame.
    pub fn present(&self, frame: &mut Frame) {
        frame.notices.extend(self.speech.as_ref().map(|(words, _)| (Notice::Speech, words.into())));
        frame.notices.extend(self.caption.as_ref().map(|(words, _)| (Notice::Caption, words.into())));
    }
}

/// For a caption: the side of a `head` that a sound is most on, with the metres that it is that way.
pub fn side_of(head: Pose, at: Vec3) -> (&'static str, f32) {
    let Vec3 { x, z, .. } = head.inverse().point(at);
    let (across, along) =
        (if x < 0.0 { "to the left" } else { "to the right" }, if z < 0.0 { "ahead" } else { "behind" });
    if x.abs() >= z.abs() { (across, x.abs()) } else { (along, z.abs()) }
}
