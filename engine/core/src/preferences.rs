//! What a player has chosen in the settings, and how a desktop's keys and pointer reach a menu.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::Dither;

/// What a key, or a button of a mouse or a gamepad, can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "all but the last are the fields of `DesktopInput` that they are named for")]
pub enum Action {
    Forward,
    Left,
    Back,
    Right,
    Crouch,
    Grab,
    Use,
    Throw,
    Zoom,
    Run,
    Jump,
    Journal,
    /// Goes back to the last checkpoint. The menus take it, and a game never sees it.
    Retry,
}

impl Action {
    /// Every one, in order.
    pub const ALL: [Self; 13] = {
        use Action::*;
        [Forward, Left, Back, Right, Crouch, Grab, Use, Throw, Zoom, Run, Jump, Journal, Retry]
    };
}

/// How many of the screen's pixels are shaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// As many as keep up the frame rate.
    #[default]
    Auto,
    /// A quarter.
    Low,
    /// About half.
    Medium,
    /// All.
    High,
}

impl Quality {
    /// The share of the width and the height, unless it is left to the host.
    pub fn scale(self) -> Option<f32> {
        [None, Some(0.5), Some(0.7), Some(1.0)][self as usize]
    }
}

/// The settings. None changes a run: they act on inputs before a game has them, and on frames after.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// Multiplies the turn that the mouse or a stick gives.
    pub sensitivity: f32,
    /// Whether pushing either away looks down.
    pub invert: bool,
    /// Multiplies the width of a flat screen's view.
    pub field_of_view: f32,
    /// How finely to draw.
    pub quality: Quality,
    /// In place of the level's.
    pub dither: Option<Dither>,
    /// Multiplies the light in the picture.
    pub brightness: f32,
    /// Of everything, from 0 to 1.
    pub volume: f32,
    /// Of voices.
    pub speech_volume: f32,
    /// Of sounds that play once.
    pub effects_volume: f32,
    /// Of sounds that go on.
    pub ambience_volume: f32,
    /// Part of a sound output's name.
    pub audio_device: Option<String>,
    /// Whether speech is written out.
    pub subtitles: bool,
    /// Whether sounds that matter are.
    pub captions: bool,
    /// Multiplies the height of those, and of prompts.
    pub text_size: f32,
    /// Whether flashes are left out of the picture.
    pub fewer_flashes: bool,
    /// Whether a flat screen's view bobs with each step.
    pub head_bob: bool,
    /// Metres added to a headset's height.
    pub height: f32,
    /// Metres across and from front to back, for a runtime that does not say.
    pub play_area: Vec2,
    /// Whether an empty hand's use button jumps to where it points.
    pub teleport: bool,
    /// Whether it turns the player, when it points to one side.
    pub snap_turn: bool,
    /// For each action, buttons by where they are: `KeyW` is where a US keyboard has W, and `PadA` is the lowest
    /// of a gamepad's four.
    pub buttons: BTreeMap<Action, Vec<String>>,
}

impl Default for Preferences {
    fn default() -> Self {
        let buttons: [(Action, &[&str]); 13] = [
            (Action::Forward, &["KeyW", "ArrowUp", "PadUp"]),
            (Action::Left, &["KeyA", "ArrowLeft", "PadLeft"]),
            (Action::Back, &["KeyS", "ArrowDown", "PadDown"]),
            (Action::Right, &["KeyD", "ArrowRight", "PadRight"]),
            (Action::Crouch, &["KeyC", "ControlLeft", "PadB"]),
            (Action::Grab, &["MouseLeft", "KeyE", "PadRT", "PadX"]),
            (Action::Use, &["MouseRight", "KeyR", "PadLT"]),
            (Action::Throw, &["KeyF", "MouseMiddle", "PadRB"]),
            (Action::Zoom, &["KeyQ", "MouseWheel", "PadY"]),
            (Action::Run, &["ShiftLeft", "ShiftRight", "PadLB"]),
            (Action::Jump, &["Space", "PadA"]),
            (Action::Journal, &["Tab", "KeyJ", "PadR3"]),
            (Action::Retry, &["Backspace", "PadBack"]),
        ];
        Self {
            sensitivity: 1.0,
            invert: false,
            field_of_view: 1.0,
            quality: Quality::Auto,
            dither: None,
            brightness: 1.0,
            volume: 1.0,
            speech_volume: 1.0,
            effects_volume: 1.0,
            ambience_volume: 1.0,
            audio_device: None,
            subtitles: true,
            captions: true,
            text_size: 1.0,
            fewer_flashes: false,
            head_bob: true,
            height: 0.0,
            play_area: Vec2::new(2.0, 1.5),
            teleport: false,
            snap_turn: false,
            buttons: buttons.map(|(action, names)| (action, names.iter().map(|&name| name.into()).collect())).into(),
        }
    }
}

/// Something done at a desktop that a menu may want, whether or not one is open.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A button went down: its name, as in [`Preferences::buttons`], and the letter that it has on this keyboard.
    Press(String, Option<char>),
    /// The button of that name came up.
    Release(String),
    /// The cursor moved: to this many of the window's heights right of and below its middle.
    Point(Vec2),
    /// The window is now this many times as wide as it is high.
    Shape(f32),
    /// The wheel turned so many notches away from the player.
    Scroll(f32),
    /// The player's attention has gone elsewhere.
    Pause,
}
