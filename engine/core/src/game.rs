//! The one door between a game and the devices that it runs on.

use crate::{Effects, Frame, Input};

/// A game, as a host drives it.
pub trait Game {
    /// Advances by one fixed tick, and adds what it gave out to `effects`.
    fn tick(&mut self, input: &Input, effects: &mut Effects);

    /// Describes the moment `blend` of the way (0 to 1) from the tick before last to the last one.
    ///
    /// `latest` is the input that no tick has had yet: the turn of the mouse since the last one, or the head and
    /// hands as they will be when the picture is shown. The view and what is held follow it, and not the ticks.
    fn present(&self, blend: f32, latest: &Input, frame: &mut Frame);
}
