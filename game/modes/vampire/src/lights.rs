//! The level's lights as things in play: how each burns, whether it can be put out, and when it comes back.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Noise, NoiseKind};
use sightline_core::{Effects, Frame, TICK_SECONDS};
use sightline_kit::tuning::{any_case, up_to};
use sightline_kit::{Errand, Fact, LampId, Level, Name, Quest, Scenery, all, optional};
use sightline_nav::{Location, NavMesh};
use sightline_physics::Solids;
use toml::Spanned;

use crate::abbey::{Abbey, EARS, State};
use crate::lock::Lock;
use crate::player::Player;
use crate::stock::Sfx;

/// The kind of a light that no table lists.
const USUAL: &str = "torch";
/// Metres: the highest that he can relight, and how far from the spot under a light he may stand to do it.
const HIGHEST: f32 = 8.0;
const BESIDE: f32 = 2.0;

/// For how long a light that is put out stays so.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Out {
    Never,
    ForGood,
    UntilRelit,
    Seconds(f32),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "this is some seconds, \"for-good\", \"until-relit\" or \"never\"")]
enum OutSpec {
    Seconds(f32),
    Word(#[serde(deserialize_with = "any_case")] Out),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KindSpec {
    name: String,
    /// What it adds to exposure, where it is bright.
    #[serde(deserialize_with = "up_to::<_, 100>")]
    danger: f32,
    /// Metres at which putting it out is heard.
    #[serde(deserialize_with = "up_to::<_, 1000>")]
    noise: f32,
    /// For how long it stays out.
    out: OutSpec,
    /// Putting out every holy light wins.
    #[serde(default)]
    holy: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GroupSpec {
    /// Their ids.
    lights: Vec<Name>,
    /// One of `vampire.kinds`, whose keys the next four replace.
    kind: Option<Name>,
    name: Option<String>,
    danger: Option<f32>,
    noise: Option<f32>,
    out: Option<OutSpec>,
    /// A fact that is so while all are out.
    pub gives: Option<Name>,
    /// Facts without which they cannot be put out.
    #[serde(default)]
    after: Vec<Name>,
    /// For each of those, what is said until it is so.
    #[serde(default)]
    locked: Vec<String>,
    /// Facts that together put them out.
    #[serde(default)]
    dies: Vec<Name>,
    /// What is said when they are out.
    say: Option<String>,
}

/// The rules that some lights share.
pub(crate) struct Group {
    pub name: String,
    /// What it adds to exposure, where it is bright.
    pub danger: f32,
    pub out: Out,
    pub holy: bool,
    pub lock: Lock,
    pub say: Option<String>,
    /// Metres at which putting one out is heard.
    noise: f32,
    /// So while they are all out.
    gives: Option<Fact>,
    dies: Vec<Fact>,
}

pub(crate) struct Lamp {
    pub id: LampId,
    pub at: Vec3,
    group: usize,
    /// As its group lists it, if one does.
    name: Option<Name>,
    /// Where he stands to relight it, if he can.
    pub stand: Option<Location>,
}

pub(crate) struct Lights {
    pub lamps: Vec<Lamp>,
    groups: Vec<Group>,
}

/// How one lamp stands.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Flame {
    /// What is left of its being out.
    pub out: Option<Out>,
    /// Whether the player has seen it.
    pub found: bool,
}

/// The one event of a light's being put out.
#[derive(Clone, Copy)]
pub(crate) struct Snuffed {
    pub lamp: usize,
    pub noise: Noise,
}

impl GroupSpec {
    fn load(&self, level: &mut Level, kinds: &Spanned<BTreeMap<String, KindSpec>>, quest: &Quest) -> Option<Group> {
        let named = self.kind.clone().unwrap_or(Name::new(kinds.span(), USUAL.into()));
        let kind =
            kinds.get_ref().values().nth(level.find("kind", &named, kinds.get_ref().keys().map(String::as_str))?)?;
        let out = match self.out.unwrap_or(kind.out) {
            OutSpec::Seconds(seconds) => Out::Seconds(seconds),
            OutSpec::Word(out) => out,
        };
        let (danger, noise) = (self.danger.unwrap_or(kind.danger), self.noise.unwrap_or(kind.noise));
        let first = self.lights.first().unwrap_or(&named);
        let sound = danger >= 0.0 && noise >= 0.0 && !matches!(out, Out::Seconds(..=0.0));
        level.require(sound, first.span(), "a light's `danger`, `noise` and seconds `out` cannot be under zero")?;
        level.require(!kind.holy || out == Out::ForGood, first.span(), "a holy light goes out \"for-good\"")?;
        Some(Group {
            name: self.name.clone().unwrap_or(kind.name.clone()),
            lock: Lock::load(level, quest, first, &self.after, &self.locked)?,
            dies: quest.facts(level, &self.dies)?,
            gives: optional(self.gives.as_ref(), |name| quest.fact(level, name))?,
            say: self.say.clone(),
            holy: kind.holy,
            danger,
            noise,
            out,
        })
    }
}

impl Lights {
    /// The last is for those that no table lists.
    pub(crate) fn read(level: &mut Level) -> Vec<GroupSpec> {
        level.list("vampire.light").into_iter().chain([GroupSpec::default()]).collect()
    }

    pub(crate) fn load(
        level: &mut Level,
        specs: Vec<GroupSpec>,
        (scenery, quest): (&Scenery, &Quest),
        (solids, mesh): (&Solids, &NavMesh),
    ) -> Option<Self> {
        let kinds: Spanned<_> = level.section("vampire.kinds")?;
        let listed = || specs.iter().flat_map(|spec| &spec.lights);
        let known =
            all(listed().map(|id| scenery.lamp(level, id))).zip(level.unique("a table for the light", listed()));
        let groups = all(specs.iter().map(|spec| spec.load(level, &kinds, quest))).filter(|_| known.is_some())?;
        let state = scenery.start(Default::default(), true, &[]);
        let lamps = scenery.lamps().map(|(id, name)| {
            let group = specs.iter().position(|spec| spec.lights.iter().any(|it| it.get_ref() == name));
            let at = scenery.light(&state, id).pose.position;
            // Whatever it stands on is passed through.
            let floors = (1..HIGHEST as u8).filter_map(|down| mesh.nearest(at - Vec3::Y * f32::from(down), BESIDE));
            let stand = floors.into_iter().find(|it| solids.walls_between(it.point() + Vec3::Y * 2.0, at) == 0);
            let name = listed().find(|it| it.get_ref() == name).cloned();
            Lamp { id, at, group: group.unwrap_or(specs.len() - 1), name, stand }
        });
        let lights = Self { lamps: lamps.collect(), groups };
        level.require(
            lights.holy().next().is_some(),
            kinds.span(),
            "the level needs a light of a holy kind, to be won",
        )?;
        Some(lights)
    }

    /// Putting each out, or having it die.
    pub(crate) fn errands(&self, player: &Player) -> impl Iterator<Item = Errand> {
        let named = self.lamps.iter().filter_map(|lamp| Some((lamp.name.as_ref()?, lamp.at, &self.groups[lamp.group])));
        named.flat_map(|(name, at, Group { lock, dies, gives, holy, .. })| {
            let (place, vital) = (Some((at, player.power.range + EARS.y)), *holy && dies.is_empty());
            let snuffing = Errand { place, after: lock.after.clone(), vital, ..Errand::new(name, *gives) };
            let dying = (!dies.is_empty()).then(|| Errand { after: dies.clone(), ..Errand::new(name, *gives) });
            [snuffing].into_iter().chain(dying)
        })
    }

    pub(crate) fn start(&self) -> Vec<Flame> {
        vec![Flame::default(); self.lamps.len()]
    }

    pub(crate) fn group(&self, lamp: usize) -> &Group {
        &self.groups[self.lamps[lamp].group]
    }

    pub(crate) fn holy(&self) -> impl Iterator<Item = usize> {
        (0..self.lamps.len()).filter(|&lamp| self.group(lamp).holy)
    }

    /// Those whose being out makes a fact so.
    pub(crate) fn giving(&self, fact: Fact) -> impl Iterator<Item = usize> {
        (0..self.lamps.len()).filter(move |&lamp| self.group(lamp).gives == Some(fact))
    }

    /// How many holy lights are out, and how many still burn.
    pub(crate) fn tally(&self, flames: &[Flame]) -> [usize; 2] {
        [true, false].map(|out| self.holy().filter(|&lamp| flames[lamp].out.is_some() == out).count())
    }

    /// The name of each that is out for a time, with the share of that which is left.
    pub(crate) fn countdowns<'a>(&'a self, flames: &'a [Flame]) -> impl Iterator<Item = (&'a str, f32)> {
        flames.iter().enumerate().filter_map(|(lamp, flame)| match (flame.out, self.group(lamp).out) {
            (Some(Out::Seconds(left)), Out::Seconds(all)) => Some((self.group(lamp).name.as_str(), left / all)),
            _ => None,
        })
    }

    /// Whether it and all of its group are out.
    pub(crate) fn is_dark(&self, lamp: usize, flames: &[Flame]) -> bool {
        self.lamps.iter().zip(flames).all(|(it, flame)| it.group != self.lamps[lamp].group || flame.out.is_some())
    }

    pub(crate) fn set(&self, lamp: usize, out: Option<Out>, state: &mut State) {
        state.flames[lamp].out = out;
        match out {
            Some(_) => state.scenery.switch(self.lamps[lamp].id, false),
            None => state.scenery.release(self.lamps[lamp].id),
        }
        if let Some(fact) = self.group(lamp).gives {
            state.quest.set(fact, self.is_dark(lamp, &state.flames));
        }
    }

    /// The player puts one out.
    pub(crate) fn snuff(&self, lamp: usize, state: &mut State) -> Snuffed {
        let group = self.group(lamp);
        self.set(lamp, Some(group.out), state);
        Snuffed { lamp, noise: Noise { at: self.lamps[lamp].at, kind: NoiseKind::Snuff, loudness: group.noise } }
    }

    /// Brings back those whose time is up, and lets die those whose facts are so.
    pub(crate) fn tick(&self, abbey: &Abbey, state: &mut State, effects: &mut Effects) {
        for (index, lamp) in self.lamps.iter().enumerate() {
            let Group { dies, name, .. } = &self.groups[lamp.group];
            match &mut state.flames[index].out {
                Some(Out::ForGood) => {}
                out if !dies.is_empty() && state.quest.holds_all(dies) => {
                    effects.cues.extend(out.is_none().then(|| abbey.stock[Sfx::FlameOut].at(lamp.at)));
                    self.set(index, Some(Out::ForGood), state);
                }
                Some(Out::Seconds(..=0.0)) => {
                    effects.cues.push(abbey.stock[Sfx::Rekindle].at(lamp.at));
                    state.telling.remarks.caption(&format!("{name} burns again"));
                    self.set(index, None, state);
                }
                Some(Out::Seconds(left)) => *left -= TICK_SECONDS,
                _ => {}
            }
        }
    }

    /// Takes away the flames of those that are out. The scenery must be in the frame.
    pub(crate) fn present(&self, scenery: &Scenery, frame: &mut Frame) {
        for part in self.lamps.iter().filter_map(|lamp| scenery.glowing(lamp.id)) {
            if part.thing(frame).glow == 0.0 {
                part.hide(frame);
            }
        }
    }
}
