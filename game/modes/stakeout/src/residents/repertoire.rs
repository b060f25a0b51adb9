//! What people can be seen and heard doing: the clips of their model, and the activities.

use serde::Deserialize;
use sightline_core::{ClipId, ModelId, NodeId};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Level, Name, Sound, SoundSpec};

/// An index into [`Repertoire::activities`].
pub(crate) type ActivityId = usize;

/// `[stakeout.people]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PeopleSpec {
    model: Name,
    idle: Name,
    wait: Name,
    stare: Name,
    walk: Name,
    #[serde(deserialize_with = "positive")]
    walk_speed: f32,
    footsteps: SoundSpec,
    #[serde(deserialize_with = "positive")]
    settle_seconds: f32,
    #[serde(deserialize_with = "positive")]
    step_off_seconds: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ActivitySpec {
    id: Name,
    doing: String,
    clip: Option<Name>,
    #[serde(default)]
    props: Vec<Name>,
    sound: Option<SoundSpec>,
    #[serde(default, deserialize_with = "up_to::<_, 2>")]
    sits_back: f32,
    #[serde(default, deserialize_with = "up_to::<_, 3>")]
    height: f32,
    #[serde(default)]
    joint: bool,
    #[serde(default)]
    asleep: bool,
    #[serde(default)]
    off_stage: bool,
}

#[derive(Debug)]
pub(crate) struct Activity {
    pub id: String,
    /// What a watcher would call it, such as "cooking".
    pub doing: String,
    pub clip: ClipId,
    /// The length of the clip's loop.
    pub seconds: f32,
    pub props: [Option<NodeId>; 3],
    pub sound: Option<Sound>,
    /// Metres behind the feet that the body is, on its chair or bed.
    pub sits_back: f32,
    /// Metres from the floor to the top of the head.
    pub height: f32,
    pub joint: bool,
    pub asleep: bool,
    /// Whoever does it is neither seen nor heard.
    pub off_stage: bool,
}

#[derive(Debug)]
pub(super) struct Repertoire {
    pub model: ModelId,
    pub idle: ClipId,
    pub wait: ClipId,
    pub stare: ClipId,
    pub walk: ClipId,
    /// Metres a second that the walk clip covers, at scale 1.
    pub walk_speed: f32,
    pub footsteps: Sound,
    /// How long it takes to get into or out of an activity, and to start or stop walking.
    pub settle_seconds: f32,
    pub step_off_seconds: f32,
    pub activities: Vec<Activity>,
}

impl Repertoire {
    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let (spec, specs) =
            (level.section::<PeopleSpec>("stakeout.people"), level.list::<ActivitySpec>("stakeout.activity"));
        let spec = spec?;
        let model = level.model(&spec.model)?;
        let idle = level.clip(model, &spec.idle)?;
        level.unique("an activity", specs.iter().map(|spec| &spec.id));
        let activities = specs.iter().map(|spec| Activity::load(level, spec, model, idle)).collect();
        Some(Self {
            model,
            idle,
            wait: level.clip(model, &spec.wait)?,
            stare: level.clip(model, &spec.stare)?,
            walk: level.clip(model, &spec.walk)?,
            walk_speed: spec.walk_speed,
            footsteps: level.sound(&spec.footsteps)?,
            settle_seconds: spec.settle_seconds,
            step_off_seconds: spec.step_off_seconds,
            activities,
        })
    }

    /// The activity that a level names.
    pub(super) fn find(&self, level: &mut Level, id: &Name) -> Option<ActivityId> {
        level.find("activity", id, self.activities.iter().map(|activity| activity.id.as_str()))
    }
}

impl Activity {
    /// The heights of someone on their feet, and in a chair.
    pub(crate) const STANDING: f32 = 1.75;
    const SEATED: f32 = 1.38;

    /// What is missing is reported and done without, so that the rules that name the activity are not reported too.
    fn load(level: &mut Level, spec: &ActivitySpec, model: ModelId, idle: ClipId) -> Self {
        let clip = spec.clip.as_ref().and_then(|name| level.clip(model, name)).unwrap_or(idle);
        let props = std::array::from_fn(|index| level.node(model, spec.props.get(index)?));
        level.require(spec.props.len() <= props.len(), spec.id.span(), "an activity has at most three props");
        Self {
            id: spec.id.get_ref().clone(),
            doing: spec.doing.clone(),
            clip,
            seconds: level.library().model(model).clips[clip.0 as usize].seconds,
            props,
            sound: spec.sound.as_ref().and_then(|sound| level.sound(sound)),
            sits_back: spec.sits_back,
            height: match (spec.height, spec.sits_back) {
                (0.0, 0.0) => Self::STANDING,
                (0.0, _) => Self::SEATED,
                (height, _) => height,
            },
            joint: spec.joint,
            asleep: spec.asleep,
            off_stage: spec.off_stage,
        }
    }
}
