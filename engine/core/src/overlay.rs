//! Lines of text over a flat screen's picture.

use std::fmt::{Display, Write};
use std::ops::Range;

use glam::Vec2;

/// Which part of a line sits at its label's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

/// Where and how a line is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    /// From (0, 0) at the screen's top left to (1, 1) at its bottom right. The line is centred on this height.
    pub at: Vec2,
    /// How it lies across.
    pub align: Align,
    /// The letters' height, as a share of the screen's.
    pub size: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether it stands on a dark slip, so that it can be read over anything.
    pub backed: bool,
}

/// The text of one frame, held in one string so that a steady frame allocates nothing.
#[derive(Debug, Default)]
pub struct Overlay {
    text: String,
    labels: Vec<(Label, Range<usize>)>,
}

impl Overlay {
    /// Adds a line.
    pub fn write(&mut self, label: Label, text: impl Display) {
        let start = self.text.len();
        write!(self.text, "{text}").expect("a string takes any text");
        self.labels.push((label, start..self.text.len()));
    }

    /// Every line, in the order written.
    pub fn lines(&self) -> impl Iterator<Item = (&Label, &str)> {
        self.labels.iter().map(|(label, range)| (label, &self.text[range.clone()]))
    }

    /// Removes every line.
    pub fn clear(&mut self) {
        self.text.clear();
        self.labels.clear();
    }
}
