//! The models, clips and sounds that the rules call for by name.

use serde::Deserialize;
use sightline_core::{ClipId, ModelId};
use sightline_kit::{Level, Name, Socket, Sound, all, indexed, named};

/// Seconds in which one clip fades into the next.
pub(crate) const FADE: f32 = 0.2;

named! {
    /// The paladin's clips.
    Bearing {
        Pray "pray", Rise "rise", Kneel "kneel", Stand "stand", Patrol "patrol", Investigate "investigate", Listen "listen",
        Chase "chase", Search "search", Scan "scan", Wait "wait", Withdraw "withdraw", Strike "strike", Relight "relight",
    }
}

named! {
    /// The hands' clips.
    Gesture { Rest "rest", Walk "walk", Snuff "snuff", Shield "shield", Use "use", Throw "throw", Refuse "refuse" }
}

named! {
    Sfx {
        LeftSabaton "armour-1", RightSabaton "armour-2", Rise "rise", Prayer "prayer", Waking "voice-wake",
        Patrolling "voice-patrol", Investigating "voice-investigate", Chasing "voice-chase", Searching "voice-search",
        Waiting "voice-wait", Withdrawing "voice-withdraw", SwordRaise "sword-raise", SwordSwish "sword-swish",
        SwordHit "sword-hit", SwordMiss "sword-miss", Relight "relight", LeftStep "step-1", RightStep "step-2",
        Burn "burn", Hurt "hurt", Death "death", Power "power", PowerLocked "power-locked", PowerFar "power-far",
        PowerCooling "power-cooling", PowerReady "power-ready", Hiss "hiss", Moonlight "moonlight",
        Heartbeat "heartbeat", FlameOut "flame-out", HolyOut "holy-out", Rekindle "ward-relight", HolyHum "holy-hum",
        Locked "door-locked", Lever "lever", Coffin "coffin", Map "map", Save "save", StoneTake "stone-take",
        StoneThrow "stone-throw", StoneLand "stone-land", Calm "music-calm", Building "music-building",
        HighAlert "music-alert", Cooldown "music-cooldown", Opening "opening", Ending "ending",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModelsSpec {
    paladin: Name,
    hands: Name,
    stone: Name,
}

pub(crate) struct Stock {
    pub paladin: ModelId,
    pub hands: ModelId,
    pub stone: ModelId,
    /// Where his lantern shines from.
    pub beam: Socket,
    bearings: Vec<ClipId>,
    gestures: Vec<ClipId>,
    sounds: Vec<Sound>,
}

impl Stock {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let spec: ModelsSpec = level.section("vampire.models")?;
        let (paladin, hands, stone) =
            (level.model(&spec.paladin)?, level.model(&spec.hands)?, level.model(&spec.stone)?);
        let mut clips = |file, names: &[&str]| all(names.iter().map(|it| level.stock_clip(file, it)));
        let (bearings, gestures) = (clips(&spec.paladin, Bearing::NAMES), clips(&spec.hands, Gesture::NAMES));
        Some(Self {
            sounds: all(Sfx::NAMES.iter().map(|it| level.stock_sound("vampire.sounds", it)))?,
            beam: Socket::load(level, paladin, &Name::new(spec.paladin.span(), "beam".into()))?,
            bearings: bearings?,
            gestures: gestures?,
            paladin,
            hands,
            stone,
        })
    }
}

indexed! {
    Stock { sounds[Sfx]: Sound, bearings[Bearing]: ClipId, gestures[Gesture]: ClipId }
}
