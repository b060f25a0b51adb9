//! Reading the friends from a level.

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::{Ears, Eyes, Tree};
use sightline_core::{Aabb, NodeId};
use sightline_kit::tuning::positive;
use sightline_kit::{Fact, Level, Name, Quest, Scenery, Sound, SoundSpec, Spot};
use sightline_nav::{Gait, Location, NavMesh};
use toml::Spanned;

use super::Friends;
use super::brain::{Action, Key};
use crate::house::floor_at;
use crate::stock::Stock;

/// Each friend has a fact of each of these, after their id. The last two come and go.
const FACTS: [&str; 4] = ["lost", "betrayed", "following", "afraid"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub eyes: Eyes,
    pub ears: Ears,
    pub gait: Spanned<Gait>,
    /// Metres a second: that they go at, and that the clip was made for.
    pub walk: [f32; 2],
    pub run: [f32; 2],
    /// Metres: that a call to him carries, and the longest way that they will run to a hideout.
    #[serde(deserialize_with = "positive")]
    pub call: f32,
    #[serde(deserialize_with = "positive")]
    pub bolt: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LineSpec {
    say: String,
    #[serde(default)]
    after: Vec<Name>,
    until: Option<Name>,
    #[serde(default)]
    gives: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArrivalSpec {
    between: [Spanned<Spot>; 2],
    gives: Name,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FriendSpec {
    id: Name,
    name: String,
    body: Name,
    voice: SoundSpec,
    haunts: Vec<Spanned<Vec3>>,
    stage: Spanned<Vec3>,
    #[serde(deserialize_with = "positive")]
    nerves: f32,
    follow: String,
    wait: String,
    farewell: String,
    taken: String,
    #[serde(default)]
    parting_gifts: Vec<Name>,
    #[serde(default)]
    line: Vec<LineSpec>,
    #[serde(default)]
    arrival: Vec<ArrivalSpec>,
    tree: Tree<Key, Action>,
}

pub(super) struct Line {
    pub say: String,
    pub after: Vec<Fact>,
    pub until: Option<Fact>,
    pub gives: Vec<Fact>,
}

pub(super) struct Friend {
    pub id: String,
    pub name: String,
    pub body: NodeId,
    pub voice: Sound,
    /// Where they potter. Never empty, and they start at the first.
    pub haunts: Vec<Location>,
    /// Where they go to call to him.
    pub stage: Location,
    /// Seconds for which they stay afraid.
    pub nerves: f32,
    /// What they say when asked to follow and to wait, and when sent to him; and what is said when he has them.
    pub follow: String,
    pub wait: String,
    pub farewell: String,
    pub taken: String,
    /// What they hand over when they are sent.
    pub parting_gifts: Vec<Fact>,
    /// The first that fits is said.
    pub lines: Vec<Line>,
    /// What it makes so for them to be somewhere.
    pub arrivals: Vec<(Aabb, Fact)>,
    pub tree: Tree<Key, Action>,
    pub lost: Fact,
    pub betrayed: Fact,
    pub following: Fact,
    pub afraid: Fact,
}

type Setting<'a> = (&'a Scenery, &'a NavMesh, &'a Quest, &'a Stock);

impl Friends {
    /// They are read before the quest, which needs the names of their facts.
    pub(crate) fn read(level: &mut Level) -> Vec<FriendSpec> {
        let mut specs: Vec<FriendSpec> = level.list("dollhouse.friend");
        if level.unique("a friend", specs.iter().map(|spec| &spec.id)).is_none() {
            specs.clear();
        }
        specs
    }

    pub(crate) fn facts(specs: &[FriendSpec]) -> impl Iterator<Item = String> {
        specs.iter().flat_map(|spec| FACTS.map(|fact| format!("{}-{fact}", spec.id)))
    }

    pub(crate) fn load(level: &mut Level, specs: Vec<FriendSpec>, setting: Setting) -> Option<Self> {
        let all = specs.into_iter().filter_map(|spec| Friend::load(level, spec, setting)).collect();
        let tuning: Tuning = level.section("dollhouse.dolls")?;
        let usable =
            tuning.gait.get_ref().is_usable() && tuning.walk.iter().chain(&tuning.run).all(|&speed| speed > 0.0);
        level.require(usable, tuning.gait.span(), "each of these, and each speed, must be above zero")?;
        Some(Self { tuning, all })
    }
}

impl Friend {
    fn load(level: &mut Level, spec: FriendSpec, (scenery, mesh, quest, stock): Setting) -> Option<Self> {
        let FriendSpec { id, name, nerves, follow, wait, farewell, taken, tree, .. } = spec;
        level.require(!spec.haunts.is_empty(), id.span(), format!("`{id}` needs a haunt"))?;
        let [lost, betrayed, following, afraid] =
            FACTS.map(|fact| quest.fact(level, &Name::new(id.span(), format!("{id}-{fact}"))));
        let lines = spec.line.into_iter().filter_map(|LineSpec { say, after, until, gives }| {
            let until = until.map_or(Some(None), |until| quest.fact(level, &until).map(Some))?;
            Some(Line { say, after: quest.facts(level, &after)?, until, gives: quest.facts(level, &gives)? })
        });
        let lines = lines.collect();
        let arrivals = spec
            .arrival
            .iter()
            .filter_map(|it| Some((scenery.between(level, &it.between)?, quest.fact(level, &it.gives)?)));
        Some(Self {
            arrivals: arrivals.collect(),
            body: level.node(stock.dolls, &spec.body)?,
            voice: level.sound(&spec.voice)?,
            haunts: spec.haunts.iter().map(|haunt| floor_at(level, mesh, haunt)).collect::<Option<_>>()?,
            stage: floor_at(level, mesh, &spec.stage)?,
            parting_gifts: quest.facts(level, &spec.parting_gifts)?,
            lost: lost?,
            betrayed: betrayed?,
            following: following?,
            afraid: afraid?,
            id: id.into_inner(),
            name,
            nerves,
            follow,
            wait,
            farewell,
            taken,
            lines,
            tree,
        })
    }
}
