//! The models, clips and sounds that the rules call for by name.

use serde::Deserialize;
use sightline_core::{ClipId, ModelId, NodeId, Parts, Pose, Thing};
use sightline_kit::{Level, Name, Sound, indexed, named};

/// Seconds in which one clip fades into the next.
pub(crate) const FADE: f32 = 0.18;

named! {
    /// The soldier's clips.
    Drill {
        Stand "stand", March "march", Run "run", Dash "dash", Scan "scan", Carry "carry", Aim "aim", Crouch "crouch",
        Stagger "stagger", Slip "slip", Dazzle "dazzle", Loom "loom", Rummage "rummage", Batter "batter", Seize "seize",
    }
}

named! {
    /// The dolls' clips.
    Play { Idle "idle", Potter "potter", Talk "talk", Walk "walk", Run "run", Cower "cower", Call "call", Dangle "dangle" }
}

named! {
    /// Nodes of the model of small things.
    Item { Decoy "decoy", Marbles "marbles", Spilt "marbles-spilt", Doorstop "doorstop", Torch "torch", Dart "dart", Paw "paw" }
}

named! {
    Sfx {
        LeftBoot "boot-1", RightBoot "boot-2", Paw "paw", Pant "pant", Heart "heart", Alert "alert", Ratchet "ratchet",
        Aim "aim", Fire "fire", DartHit "dart-hit", Marked "marked", Windup "windup", Dash "dash", Crash "crash",
        Slip "slip", Dazzle "dazzle", Creak "creak", Rummage "rummage", Batter "batter", Smash "smash", Seize "seize",
        Locked "locked", Pickup "pickup", Page "page", Hide "hide", Click "click", Decoy "decoy", Spill "spill",
        Wedge "wedge", Squeak "squeak", Won "won", Lullaby "lullaby", Chase "chase",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModelsSpec {
    soldier: Name,
    dolls: Name,
    things: Name,
}

pub(crate) struct Stock {
    pub soldier: ModelId,
    pub dolls: ModelId,
    things: ModelId,
    drills: Vec<ClipId>,
    plays: Vec<ClipId>,
    items: Vec<NodeId>,
    sounds: Vec<Sound>,
}

impl Stock {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let spec: ModelsSpec = level.section("dollhouse.models")?;
        let (soldier, dolls, things) =
            (level.model(&spec.soldier)?, level.model(&spec.dolls)?, level.model(&spec.things)?);
        Some(Self {
            sounds: Sfx::NAMES.iter().map(|it| level.stock_sound("dollhouse.sounds", it)).collect::<Option<_>>()?,
            drills: Drill::NAMES.iter().map(|it| level.stock_clip(&spec.soldier, it)).collect::<Option<_>>()?,
            plays: Play::NAMES.iter().map(|it| level.stock_clip(&spec.dolls, it)).collect::<Option<_>>()?,
            items: Item::NAMES.iter().map(|it| level.stock_node(&spec.things, it)).collect::<Option<_>>()?,
            soldier,
            dolls,
            things,
        })
    }

    pub(crate) fn item(&self, item: Item, pose: Pose) -> Thing {
        Thing { parts: Parts::one(self.items[item as usize]), moving: true, ..Thing::new(self.things, pose.affine()) }
    }
}

indexed! {
    Stock { sounds[Sfx]: Sound, drills[Drill]: ClipId, plays[Play]: ClipId }
}
