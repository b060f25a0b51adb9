//! Reading the friends from a level.

use std::ops::Range;

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::{Ears, Eyes, Tree};
use sightline_core::{Aabb, NodeId};
use sightline_kit::tuning::{positive, positive_up_to};
use sightline_kit::{Errand, Fact, Level, Name, Quest, Scenery, Sound, SoundSpec, Spot, optional};
use sightline_nav::{Gait, Location, NavMesh};
use toml::Spanned;

use super::Friends;
use super::brain::{Action, Key};
use crate::house::floor_at;
use crate::stock::Stock;

/// Each friend has a fact of each of these, after their id. The last two come and go.
const FACTS: [&str; 4] = ["lost", "betrayed", "following", "afraid"];

/// A way of getting about.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pace {
    /// Metres a second.
    #[serde(deserialize_with = "positive_up_to::<_, 30>")]
    pub speed: f32,
    /// The speed that its clip was made for.
    #[serde(deserialize_with = "positive")]
    pub made_for: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub eyes: Eyes,
    pub ears: Ears,
    pub gait: Spanned<Gait>,
    pub walk: Pace,
    pub run: Pace,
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
    /// Facts that must all be so first.
    #[serde(default)]
    after: Vec<Name>,
    /// A fact after which it is not said.
    until: Option<Name>,
    /// Facts that saying it makes so.
    #[serde(default)]
    gives: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArrivalSpec {
    /// Two corners of a box.
    between: [Spanned<Spot>; 2],
    /// The fact that their being in it makes so.
    gives: Name,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FriendSpec {
    id: Name,
    name: String,
    /// A node of the dolls' model.
    body: Name,
    voice: SoundSpec,
    /// Where they potter. They start at the first.
    haunts: Vec<Spanned<Vec3>>,
    /// Where they go to call to him.
    stage: Spanned<Vec3>,
    /// Seconds for which they stay afraid.
    #[serde(deserialize_with = "positive")]
    nerves: f32,
    /// What they say when asked to follow.
    follow: String,
    /// When asked to wait.
    wait: String,
    /// When sent to him.
    farewell: String,
    /// What is said when he has them.
    taken: String,
    /// Facts that sending them makes so.
    #[serde(default)]
    parting_gifts: Vec<Name>,
    /// The first that fits is said.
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
    /// Where that is written.
    span: Range<usize>,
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
        level.gait(&tuning.gait)?;
        Some(Self { tuning, all })
    }

    /// Talking to each, leading them somewhere, and sending them to him.
    pub(crate) fn errands(&self) -> impl Iterator<Item = Errand> {
        self.all.iter().flat_map(|friend| {
            let lines = friend.lines.iter().map(|line| (line.after.clone(), line.gives.clone()));
            let at_once = friend.arrivals.iter().map(|it| it.1).chain(friend.parting_gifts.iter().copied()).collect();
            lines.chain([(Vec::new(), at_once)]).map(|(after, gives)| Errand {
                place: Some((friend.haunts[0].point(), 0.0)),
                after,
                ..Errand::new(&Name::new(friend.span.clone(), friend.id.clone()), gives)
            })
        })
    }
}

impl Friend {
    fn load(level: &mut Level, spec: FriendSpec, (scenery, mesh, quest, stock): Setting) -> Option<Self> {
        let FriendSpec { id, name, nerves, follow, wait, farewell, taken, tree, .. } = spec;
        level.require(!spec.haunts.is_empty(), id.span(), format!("`{id}` needs a haunt"))?;
        let [lost, betrayed, following, afraid] =
            FACTS.map(|fact| quest.fact(level, &Name::new(id.span(), format!("{id}-{fact}"))));
        let lines = spec.line.into_iter().filter_map(|LineSpec { say, after, until, gives }| {
            let until = optional(until, |until| quest.fact(level, &until))?;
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
            span: id.span(),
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
