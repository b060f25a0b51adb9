//! Screws, locks and the like, which are worked by holding a button. That takes time and makes a noise, and can be left
//! off and taken up again.

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::{Noise, NoiseKind};
use sightline_core::{Effects, Frame, Pose, TICKS_PER_SECOND, Words, words};
use sightline_kit::tuning::positive_up_to;
use sightline_kit::{Errand, Fact, Level, Name, PartId, Quest, QuestState, Scenery, Sound, SoundSpec};

use crate::house::{EARS, House, State};
use crate::rabbit::Rabbit;
use crate::stock::Sfx;

/// Metres before one at which a line of sight may end, as it may be sunk in something solid.
const SUNK: f32 = 0.5;
/// Ticks between its noises.
const SOUNDS_EVERY: u32 = 30;
/// Metres by which its part shakes.
const SHAKE: f32 = 0.012;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NeedSpec {
    fact: Name,
    /// What is said while that is not so.
    or: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FittingSpec {
    /// It goes when the work is done.
    part: Name,
    /// What working it is called.
    task: String,
    #[serde(default)]
    needs: Vec<NeedSpec>,
    /// Of work.
    #[serde(deserialize_with = "positive_up_to::<_, 600>")]
    seconds: f32,
    /// He hears it from as far as its range.
    sound: SoundSpec,
    /// The fact that finishing makes so.
    gives: Name,
    /// What is said then.
    say: Option<String>,
    #[serde(default)]
    cuts_the_lights: bool,
}

struct Fitting {
    /// It is gone once the work is done.
    part: PartId,
    at: Vec3,
    /// What working it is called.
    task: String,
    /// Each with what is said while it is not so.
    needs: Vec<(Fact, String)>,
    ticks: u32,
    /// He hears it from as far as the player would.
    sound: Sound,
    gives: Fact,
    /// The name of that.
    name: Name,
    say: Option<String>,
    cuts_the_lights: bool,
}

pub(crate) struct Fittings(Vec<Fitting>);

impl Fitting {
    fn load(level: &mut Level, spec: FittingSpec, scenery: &Scenery, quest: &Quest) -> Option<Self> {
        let FittingSpec { task, say, cuts_the_lights, .. } = spec;
        let needs = spec.needs.into_iter().map(|need| Some((quest.fact(level, &need.fact)?, need.or)));
        let (needs, part) = (needs.collect::<Option<_>>(), scenery.part(level, &spec.part));
        let (sound, gives) = (level.sound(&spec.sound), quest.fact(level, &spec.gives));
        let (at, ticks) = (scenery.origin(part?), (spec.seconds * TICKS_PER_SECOND as f32).ceil() as u32);
        Some(Self {
            part: part?,
            at,
            task,
            needs: needs?,
            ticks,
            sound: sound?,
            gives: gives?,
            name: spec.gives,
            say,
            cuts_the_lights,
        })
    }

    fn lack(&self, quest: &QuestState) -> Option<&str> {
        self.needs.iter().find(|need| !quest.holds(need.0)).map(|need| need.1.as_str())
    }
}

impl Fittings {
    pub(crate) fn load(level: &mut Level, scenery: &Scenery, quest: &Quest) -> Self {
        let specs = level.list("dollhouse.fitting");
        Self(specs.into_iter().filter_map(|spec| Fitting::load(level, spec, scenery, quest)).collect())
    }

    pub(crate) fn errands(&self, rabbit: &Rabbit) -> impl Iterator<Item = Errand> {
        self.0.iter().map(|it| Errand {
            place: Some((it.at, rabbit.reach + EARS.y)),
            after: it.needs.iter().map(|need| need.0).collect(),
            ..Errand::new(&it.name, [it.gives])
        })
    }

    /// For each, the ticks of work that it has had.
    pub(crate) fn start(&self) -> Vec<u32> {
        vec![0; self.0.len()]
    }

    /// Puts every lamp out, if a fitting that does so is done.
    pub(crate) fn cut_the_lights(&self, State { scenery, quest, .. }: &mut State) {
        if self.0.iter().any(|it| it.cuts_the_lights && quest.holds(it.gives)) {
            scenery.switch_all(false);
        }
    }

    /// Of those in reach, the nearest to the crosshair, with the cosine of its angle from that. Of two in one place, the
    /// first is in front.
    pub(crate) fn nearest(&self, house: &House, state: &State, eye: Pose) -> Option<(usize, f32)> {
        let left = self.0.iter().enumerate().filter(|(_, it)| !state.quest.holds(it.gives));
        let aimed = left.filter_map(|(index, it)| {
            let (way, distance) = (it.at - eye.position).normalize_and_length();
            let clear = || house.around(&state.scenery).reach(eye.position, way, distance) > distance - SUNK;
            (distance < house.rabbit.reach && clear()).then(|| (index, way.dot(eye.forward())))
        });
        aimed.min_by(|a, b| b.1.total_cmp(&a.1))
    }

    pub(crate) fn is_ready(&self, index: usize, state: &State) -> bool {
        self.0[index].lack(&state.quest).is_none()
    }

    /// Gives one that is ready a tick of work.
    pub(crate) fn work(&self, index: usize, house: &House, state: &mut State, effects: &mut Effects) {
        let fitting = &self.0[index];
        if state.worked[index].is_multiple_of(SOUNDS_EVERY) {
            // It comes from the rabbit, since he could not walk to the fitting itself.
            let at = state.rabbit.body.feet() + EARS;
            let cue = fitting.sound.at(at);
            state.noises.push(Noise { at, kind: NoiseKind::Mechanism, loudness: cue.range });
            effects.cues.push(cue);
        }
        state.worked[index] += 1;
        if state.worked[index] >= fitting.ticks {
            state.quest.set(fitting.gives, true);
            fitting.say.iter().for_each(|words| state.telling.remarks.say(words.clone()));
            self.cut_the_lights(state);
            let sound = if fitting.cuts_the_lights { Sfx::Crash } else { Sfx::Pickup };
            effects.cues.push(house.stock[sound].all_around());
            effects.event("fitting", "player");
        }
    }

    pub(crate) fn prompt(&self, index: usize, state: &State) -> Words {
        let fitting = &self.0[index];
        fitting.lack(&state.quest).map_or_else(|| words!("Hold {{grab}}: {}", fitting.task), Words::from)
    }

    /// How much of the work on one is done, from 0 to 1.
    pub(crate) fn share(&self, index: usize, state: &State) -> f32 {
        state.worked[index] as f32 / self.0[index].ticks as f32
    }

    /// The scenery must be in the frame.
    pub(crate) fn present(&self, state: &State, frame: &mut Frame) {
        for (fitting, &worked) in self.0.iter().zip(&state.worked) {
            let thing = fitting.part.thing(frame);
            if state.quest.holds(fitting.gives) {
                fitting.part.hide(frame);
            } else if worked > 0 {
                thing.world_from_model.translation.y += SHAKE * (0.6 * worked as f32).sin();
                thing.moving = true;
            }
        }
    }
}
