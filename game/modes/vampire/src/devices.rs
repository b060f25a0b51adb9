//! What a level's puzzles are made of: levers, ropes, things to knock over, and parts that come and go with facts.

use std::f32::consts::TAU;

use glam::{Affine3A, EulerRot, Quat, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::{Noise, NoiseKind};
use sightline_core::{Effects, Frame, TICK_SECONDS};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Errand, Fact, Level, Name, PartId, Quest, QuestState, Scenery, Sound, SoundSpec, all, optional};

use crate::abbey::{Abbey, EARS, State};
use crate::lock::Lock;
use crate::player::Player;
use crate::stock::Sfx;

/// Metres over or under a device within which it can be bumped.
const SAME_STOREY: f32 = 1.8;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct NoiseSpec {
    kind: NoiseKind,
    #[serde(deserialize_with = "positive")]
    loudness: f32,
    at: Option<Vec3>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveSpec {
    part: Name,
    /// Degrees about X, Y and Z; metres; the seconds that they take; and swings to and fro in a second.
    #[serde(default)]
    turn: Vec3,
    #[serde(default)]
    slide: Vec3,
    #[serde(default = "usual_seconds", deserialize_with = "positive")]
    seconds: f32,
    #[serde(default, deserialize_with = "up_to::<_, 30>")]
    swings: f32,
}

fn usual_seconds() -> f32 {
    0.6
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeviceSpec {
    /// The fact that it makes so.
    pub id: Name,
    /// With no place, it goes off by itself.
    pub at: Option<Vec3>,
    /// What working it by hand is called.
    pub verb: Option<String>,
    /// Metres within which a body or a stone knocks it.
    #[serde(default, deserialize_with = "up_to::<_, 100>")]
    bump: f32,
    /// Facts that must all be so first.
    #[serde(default)]
    after: Vec<Name>,
    /// For each of those, what is said until it is so.
    #[serde(default)]
    locked: Vec<String>,
    /// Seconds before its fact is so.
    #[serde(default, deserialize_with = "up_to::<_, 10_000>")]
    delay: f32,
    /// For which it stays so, if not for good.
    seconds: Option<f32>,
    /// What the paladin hears.
    noise: Option<NoiseSpec>,
    #[serde(default)]
    deafens: bool,
    sound: Option<SoundSpec>,
    /// What is said as it goes off.
    say: Option<String>,
    #[serde(default)]
    moves: Vec<MoveSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShownSpec {
    parts: Vec<Name>,
    /// They are there once all of these facts are so.
    #[serde(default)]
    after: Vec<Name>,
    /// They go when any of these is.
    #[serde(default)]
    until: Vec<Name>,
}

pub(crate) struct Device {
    pub spec: DeviceSpec,
    pub lock: Lock,
    fact: Fact,
    sound: Option<Sound>,
    /// For each of its moves: the part's place among the loose ones, and its origin.
    parts: Vec<(usize, Vec3)>,
}

struct Shown {
    /// Places among the loose ones.
    parts: Vec<usize>,
    after: Vec<Fact>,
    until: Vec<Fact>,
}

pub(crate) struct Devices {
    pub list: Vec<Device>,
    shown: Vec<Shown>,
    /// Every part that moves, or comes and goes.
    pub loose: Vec<PartId>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Works {
    /// For each device that has ever been set off, the seconds since it last was.
    since: Vec<Option<f32>>,
    /// For each loose part, as [`Shade::now`](sightline_kit::Shade::now) takes them; and the same a tick before.
    pub moves: Vec<Option<Affine3A>>,
    before: Vec<Option<Affine3A>>,
}

impl Device {
    /// Whether its sound comes later than the hand that works it.
    pub(crate) fn is_slow(&self) -> bool {
        self.spec.delay > 0.0
    }

    /// Seconds from being set off until its fact is no longer so.
    fn end(&self) -> f32 {
        self.spec.delay + self.spec.seconds.unwrap_or(f32::INFINITY)
    }

    /// What its move does to a part, so many seconds after it was set off.
    fn moved(&self, spec: &MoveSpec, origin: Vec3, since: f32) -> Affine3A {
        let share = (since / spec.seconds).min(1.0 - (since - self.end()) / spec.seconds).clamp(0.0, 1.0);
        if share == 0.0 {
            return Affine3A::IDENTITY;
        }
        // Things fall and topple ever faster.
        let share = if spec.swings > 0.0 { share * libm::sinf(TAU * spec.swings * since) } else { share * share };
        let Vec3 { x, y, z } = spec.turn.map(f32::to_radians) * share;
        let turn = Quat::from_euler(EulerRot::YXZ, y, x, z);
        Affine3A::from_rotation_translation(turn, origin + spec.slide * share) * Affine3A::from_translation(-origin)
    }
}

impl Devices {
    pub(crate) fn read(level: &mut Level) -> Vec<DeviceSpec> {
        level.list("vampire.device")
    }

    pub(crate) fn load(level: &mut Level, specs: Vec<DeviceSpec>, scenery: &Scenery, quest: &Quest) -> Option<Self> {
        let mut loose = Vec::new();
        let mut loosen = |part: PartId| {
            loose.extend((!loose.contains(&part)).then_some(part));
            loose.iter().position(|&it| it == part).unwrap_or_default()
        };
        let list = all(specs.into_iter().map(|spec| {
            let (span, by_itself) = (spec.id.span(), spec.at.is_none());
            level.require(spec.seconds.is_none_or(|it| it > 0.0), span.clone(), "its `seconds` must be above zero")?;
            level.require(
                by_itself || spec.verb.is_some() || spec.bump > 0.0,
                span.clone(),
                "this needs a `verb` or a `bump`",
            )?;
            let placed = spec.noise.is_none_or(|noise| noise.at.or(spec.at).is_some());
            level.require(placed, span, "its noise needs an `at`")?;
            let parts = all(spec.moves.iter().map(|it| scenery.part(level, &it.part)))?;
            Some(Device {
                parts: parts.into_iter().map(|part| (loosen(part), scenery.origin(part))).collect(),
                lock: Lock::load(level, quest, &spec.id, &spec.after, &spec.locked)?,
                fact: quest.fact(level, &spec.id)?,
                sound: optional(spec.sound.as_ref(), |sound| level.sound(sound))?,
                spec,
            })
        }));
        let shown = all(level.list("vampire.shown").into_iter().map(|ShownSpec { parts, after, until }| {
            let parts = all(parts.iter().map(|name| scenery.parts(level, name)))?.concat();
            let parts = parts.into_iter().map(&mut loosen).collect();
            Some(Shown { parts, after: quest.facts(level, &after)?, until: quest.facts(level, &until)? })
        }));
        Some(Self { list: list?, shown: shown?, loose })
    }

    /// Setting each off. One that can be bumped can be hit by a stone, from anywhere.
    pub(crate) fn errands(&self, player: &Player) -> impl Iterator<Item = Errand> {
        self.list.iter().map(|Device { spec, lock, fact, .. }| Errand {
            place: spec.at.filter(|_| spec.bump == 0.0).map(|at| (at, player.reach + EARS.y)),
            after: lock.after.clone(),
            ..Errand::new(&spec.id, [*fact])
        })
    }

    /// With those that are for good, and whose facts are so, long over.
    pub(crate) fn start(&self, quest: &QuestState) -> Works {
        let over = |it: &Device| (it.spec.seconds.is_none() && quest.holds(it.fact)).then_some(1e6);
        let mut works = Works { since: self.list.iter().map(over).collect(), moves: Vec::new(), before: Vec::new() };
        self.place(&mut works, quest);
        works.before.clone_from(&works.moves);
        works
    }

    /// Whether it has been set off, and is not ready to be again.
    pub(crate) fn is_busy(&self, device: usize, works: &Works) -> bool {
        works.since[device].is_some_and(|since| since < self.list[device].end())
    }

    /// Each whose fact is so for a time that the player set going, with the share of that which is left.
    pub(crate) fn countdowns<'a>(&'a self, works: &'a Works) -> impl Iterator<Item = (&'a str, f32)> {
        self.list.iter().zip(&works.since).filter_map(|(device, &since)| {
            let left = (device.end() - since?) / device.spec.seconds.filter(|_| device.spec.verb.is_some())?;
            (0.0..=1.0).contains(&left).then_some((device.spec.id.get_ref().as_str(), left))
        })
    }

    pub(crate) fn deafen(&self, quest: &QuestState) -> bool {
        self.list.iter().any(|device| device.spec.deafens && quest.holds(device.fact))
    }

    /// Does nothing to one that is busy or locked.
    pub(crate) fn set_off(&self, device: usize, state: &mut State, effects: &mut Effects) {
        if !self.is_busy(device, &state.works) && self.list[device].lock.is_open(&state.quest) {
            state.works.since[device] = Some(-TICK_SECONDS);
            effects.event("device", self.list[device].spec.id.get_ref());
        }
    }

    /// Sets off whatever a body or a stone `at` a place would knock.
    pub(crate) fn bump(&self, at: Vec3, state: &mut State, effects: &mut Effects) {
        for (index, Device { spec, .. }) in self.list.iter().enumerate() {
            if spec.at.is_some_and(|it| (it - at).with_y(0.0).length() < spec.bump && (it.y - at.y).abs() < SAME_STOREY)
            {
                self.set_off(index, state, effects);
            }
        }
    }

    /// Call it after he has listened, so that he hears the noise that deafens him.
    pub(crate) fn tick(&self, abbey: &Abbey, state: &mut State, effects: &mut Effects) {
        for (index, device @ Device { spec, .. }) in self.list.iter().enumerate() {
            if spec.at.is_none() {
                self.set_off(index, state, effects);
            }
            let since = state.works.since[index].as_mut().map(|since| std::mem::replace(since, *since + TICK_SECONDS));
            let [before, now] = [since, state.works.since[index]];
            // The fact follows the noise by a tick.
            state.quest.set(device.fact, before.is_some_and(|it| (spec.delay..device.end()).contains(&it)));
            if before.is_some_and(|it| it < spec.delay) && now.is_some_and(|it| it >= spec.delay) {
                let at = spec.noise.and_then(|noise| noise.at.map(|at| at + EARS)).or(spec.at);
                let sound = device.sound.or(spec.at.map(|_| abbey.stock[Sfx::Lever]));
                effects.cues.extend(sound.map(|sound| at.map_or(sound.all_around(), |at| sound.at(at))));
                state.noises.extend(spec.noise.zip(at).map(|(it, at)| Noise {
                    at,
                    kind: it.kind,
                    loudness: it.loudness,
                }));
                spec.say.iter().for_each(|words| state.telling.remarks.say(words.clone()));
            }
        }
        self.place(&mut state.works, &state.quest);
    }

    fn place(&self, Works { since, moves, before }: &mut Works, quest: &QuestState) {
        std::mem::swap(moves, before);
        moves.clear();
        moves.resize(self.loose.len(), Some(Affine3A::IDENTITY));
        for (device, since) in self.list.iter().zip(since).filter_map(|(device, since)| Some((device, (*since)?))) {
            for (spec, &(part, origin)) in device.spec.moves.iter().zip(&device.parts) {
                moves[part] = moves[part].map(|moved| device.moved(spec, origin, since) * moved);
            }
        }
        let is_gone = |it: &&Shown| !quest.holds_all(&it.after) || it.until.iter().any(|&fact| quest.holds(fact));
        self.shown.iter().filter(is_gone).flat_map(|it| &it.parts).for_each(|&part| moves[part] = None);
    }

    /// The scenery must be in the frame.
    pub(crate) fn present(&self, works: &Works, frame: &mut Frame) {
        for ((part, moved), before) in self.loose.iter().zip(&works.moves).zip(&works.before) {
            let thing = part.thing(frame);
            match moved {
                Some(now) => (thing.world_from_model, thing.moving) = (*now * thing.world_from_model, moved != before),
                None => part.hide(frame),
            }
        }
    }
}
