//! How the rabbit looks and sounds. There is no gauge: its gait, its ears and its key tell how wound it is.

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::NoiseKind;
use sightline_core::{ClipId, Cue, Emitter, Layer, ModelId, Pose, TICK_SECONDS, Thing};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Animator, Level, Name};

use super::{Doing, Effort, Fate, Peril, Rabbit, RabbitState};
use crate::racket::Racket;

/// Seconds in which one clip gives way to the next.
const FADE: f32 = 0.16;
/// Metres a second under which it is not going anywhere.
const STILL: f32 = 0.05;

/// A way of moving or of keeping still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gait {
    March,
    Trudge,
    Stagger,
    Run,
    Push,
    Climb,
    Stand,
    Jump,
    Wind,
    Use,
    Flop,
    Slump,
    Dangle,
}

/// For each gait, its clip and its name in a trace. The first six cover ground.
const GAITS: [(&str, &str); 13] = [
    ("march", "walking"),
    ("trudge", "trudging"),
    ("stagger", "staggering"),
    ("run", "running"),
    ("push", "pushing"),
    ("climb", "climbing"),
    ("stand", "standing"),
    ("jump", "jumping"),
    ("wind", "winding"),
    ("use", "using"),
    ("flop", "playing-dead"),
    ("slump", "broken"),
    ("dangle", "floating"),
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spec {
    model: Name,
    /// Metres that a second of each of the first six clips covers, in two steps.
    strides: [Stride; 6],
    /// The tensions under which it trudges, and staggers.
    wearies: [f32; 2],
    /// The share of its full glow that it has when cold, so that it never quite vanishes in the dark.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    sheen: f32,
}

#[derive(Debug, Deserialize)]
struct Stride(#[serde(deserialize_with = "positive")] f32);

#[derive(Debug)]
pub(super) struct Figure {
    spec: Spec,
    model: ModelId,
    /// One for each gait.
    clips: Vec<ClipId>,
    /// Turns the key and wilts the ears, over any other; with its length in seconds.
    spring: (ClipId, f32),
}

impl Figure {
    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let spec: Spec = level.section("windup.figure")?;
        let model = level.model(&spec.model)?;
        let mut clip = |name: &str| level.stock_clip(&spec.model, name);
        let (clips, spring) = (GAITS.map(|gait| clip(gait.0)), clip("spring")?);
        let seconds = level.library().model(model).clips[spring.0 as usize].seconds;
        Some(Self { spec, model, clips: clips.into_iter().collect::<Option<_>>()?, spring: (spring, seconds) })
    }

    pub(super) fn animator(&self) -> Animator {
        Animator::new(self.clips[Gait::Stand as usize], 0.0)
    }

    /// The key takes the last layer, so the newest clip is blended over whichever of the others shows more.
    fn thing(&self, pose: Pose, [oldest, older, newest]: [Option<Layer>; 3], unwound: f32, heat: f32) -> Thing {
        let under = older.filter(|layer| layer.weight > 0.5).or(oldest).map(|layer| Layer { weight: 1.0, ..layer });
        let key = Layer { clip: self.spring.0, seconds: unwound.min(0.9999) * self.spring.1, weight: 1.0 };
        let glow = self.spec.sheen + heat * heat;
        Thing { layers: [under, newest, Some(key)], glow, moving: true, ..Thing::new(self.model, pose.affine()) }
    }
}

impl Rabbit {
    /// Picks the gait, and plays it as fast as the ground goes by.
    pub(super) fn animate(&self, state: &mut RabbitState, effort: Effort, racket: &mut Racket) {
        let speed = state.footing.feet.distance(state.before.0.position) / TICK_SECONDS;
        let gait = self.gait(state, effort, speed);
        let stride = self.figure.spec.strides.get(gait as usize);
        let rate = match gait {
            Gait::Wind => 1.0 / self.spring.turn_seconds,
            _ => stride.map_or(1.0, |stride| speed / stride.0),
        };
        let fade = if state.doing == Doing::Rising { self.tuning.rise_seconds } else { FADE };
        state.animator.play(self.figure.clips[gait as usize], 0.0, fade);
        state.animator.tick(rate);

        state.legs.trodden += stride.map_or(0.0, |_| rate * TICK_SECONDS);
        if state.legs.trodden >= 0.5 {
            state.legs.trodden %= 0.5;
            let sound = if gait == Gait::Run { self.sounds.stamp } else { self.sounds.step };
            let rate = 0.6 + 0.4 * self.spring.vigour(state.spring);
            racket.make(Cue { rate, ..sound.at(self.heart(state)) }, NoiseKind::Step);
        }
    }

    fn gait(&self, state: &RabbitState, effort: Effort, speed: f32) -> Gait {
        let [trudges, staggers] = self.figure.spec.wearies;
        match state.doing {
            Doing::Winding => Gait::Wind,
            Doing::Using(_) => Gait::Use,
            Doing::Climbing(..) => Gait::Climb,
            Doing::PlayingDead | Doing::Ended(Fate::Fell) => Gait::Flop,
            Doing::Ended(Fate::Escaped) => Gait::Dangle,
            Doing::Ended(_) => Gait::Slump,
            Doing::Rising => Gait::Stand,
            Doing::Walking if !state.footing.is_grounded() => Gait::Jump,
            Doing::Walking if effort == Effort::Pushing => Gait::Push,
            Doing::Walking if speed < STILL => Gait::Stand,
            Doing::Walking if state.spring < staggers => Gait::Stagger,
            Doing::Walking if effort == Effort::Running => Gait::Run,
            Doing::Walking if state.spring < trudges => Gait::Trudge,
            Doing::Walking => Gait::March,
        }
    }

    /// What a trace says of it.
    pub(crate) fn describe(&self, state: &RabbitState) -> &'static str {
        let playing = self.figure.clips.iter().position(|&clip| clip == state.animator.clip());
        if state.peril() == Peril::Detected { "detected" } else { GAITS[playing.unwrap_or_default()].1 }
    }

    /// Where it is between the last two ticks.
    pub(crate) fn shown(&self, state: &RabbitState, blend: f32) -> Pose {
        state.before.0.lerp(&state.pose(), blend)
    }

    pub(crate) fn thing(&self, state: &RabbitState, blend: f32) -> Thing {
        let unwound = state.before.1 + (self.key_turned(state) - state.before.1) * blend;
        self.figure.thing(self.shown(state, blend), state.animator.layers(blend), unwound, self.heat(state))
    }

    /// The sound of its tin, while that is heating.
    pub(crate) fn sizzle(&self, state: &RabbitState) -> Option<Emitter> {
        let cue = Cue { rate: 0.8 + self.heat(state), ..self.sounds.sizzle.all_around() };
        (state.peril() == Peril::Detected).then_some(Emitter { key: 0, cue })
    }

    /// As a trace has it, with no state to go by.
    pub(crate) fn likeness(&self, doing: &str, at: Vec3, velocity: Vec3, seconds: f32) -> Thing {
        let gait = GAITS.iter().position(|gait| gait.1 == doing).unwrap_or(Gait::Stand as usize);
        let rate = self.figure.spec.strides.get(gait).map_or(1.0, |stride| self.tuning.walk / stride.0);
        let layer = Layer { clip: self.figure.clips[gait], seconds: seconds * rate, weight: 1.0 };
        self.figure.thing(Pose::upright(at, sightline_core::yaw_of(velocity)), [None, None, Some(layer)], 0.0, 0.0)
    }
}
