//! What a level fixes, and what ticks change.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::Noise;
use sightline_core::{Rng, TICK_SECONDS};
use sightline_kit::{
    Ambience, Chart, Daylight, Hideout, Level, Muffling, Placement, Quest, QuestState, Scenery, SceneryState,
    Splinters, Step, Surroundings, Wreck,
};
use sightline_nav::{Lattice, Location, NavMesh};
use sightline_physics::Solids;
use toml::Spanned;

use crate::endings::Endings;
use crate::facts::Rule;
use crate::fittings::Fittings;
use crate::friends::{Company, Friends};
use crate::hunter::{Hunter, HunterState};
use crate::rabbit::{Rabbit, RabbitState};
use crate::stock::Stock;
use crate::story::{Story, Telling};
use crate::tools::{Pockets, Tools};

/// From feet to where noises are made and heard, which is over most furniture.
pub(crate) const EARS: Vec3 = Vec3::new(0.0, 1.3, 0.0);
/// Metres of height beyond which someone is on another floor.
pub(crate) const ANOTHER_FLOOR: f32 = 1.7;
/// Metres from open floor at which a place that a level names may be.
const NEAR_THE_FLOOR: f32 = 1.3;

pub(crate) struct House {
    pub scenery: Scenery,
    solids: Solids,
    pub mesh: NavMesh,
    pub chart: Chart,
    pub daylight: Daylight,
    pub ambience: Ambience,
    pub muffling: Muffling,
    pub splinters: Splinters,
    pub stock: Stock,
    pub quest: Quest,
    pub story: Story,
    pub endings: Endings,
    pub hideouts: Vec<Hideout>,
    /// For each of those, where to stand to get in or to look in.
    pub thresholds: Vec<Location>,
    pub rabbit: Rabbit,
    pub tools: Tools,
    pub fittings: Fittings,
    pub hunter: Hunter,
    pub friends: Friends,
    pub steps: Vec<Step>,
    start: Placement,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub ticks: u32,
    pub rng: Rng,
    pub scenery: SceneryState,
    pub wrecks: Vec<Wreck>,
    pub quest: QuestState,
    pub telling: Telling,
    pub rabbit: RabbitState,
    pub pockets: Pockets,
    /// The ticks of work that each fitting has had.
    pub worked: Vec<u32>,
    pub hunter: HunterState,
    pub company: Company,
    /// Those that he has yet to hear, and the last that he had the chance to.
    pub noises: Vec<Noise>,
    pub last_noise: Option<Noise>,
}

impl State {
    /// Since the run began, `blend` of the way between the last two ticks.
    pub(crate) fn seconds(&self, blend: f32) -> f32 {
        (self.ticks as f32 + blend) * TICK_SECONDS
    }
}

/// The open floor at a place that a level names.
pub(crate) fn floor_at(level: &mut Level, mesh: &NavMesh, at: &Spanned<Vec3>) -> Option<Location> {
    let cause = format!("nobody can walk from the start to {}", at.get_ref());
    level.floor(mesh, at, NEAR_THE_FLOOR, &cause)
}

impl House {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let (daylight, ambience, stock) = (Daylight::load(level), Ambience::load(level), Stock::load(level));
        let (scenery, stock, cast) = (Scenery::load(level)?, stock?, Friends::read(level));
        let theirs = Vec::from_iter(Friends::facts(&cast));
        let own = Vec::from_iter(Rule::NAMES.iter().copied().chain(theirs.iter().map(String::as_str)));
        let quest = Quest::load(level, &scenery, &own)?;

        level.lays_out("dollhouse.body");
        let (start, body): (Spanned<Placement>, _) =
            (level.section("dollhouse.start")?, level.section("dollhouse.body")?);
        let triangles: Vec<_> = scenery.triangles().collect();
        let feet = Spanned::new(start.span(), start.get_ref().at);
        let mesh = level.navmesh(&triangles, &body, &feet)?;
        let first = floor_at(level, &mesh, &feet)?;
        let chart = Chart::load(level, &Lattice::new(&mesh, first));
        let hideouts = Hideout::load(level, &scenery);
        let thresholds = hideouts.iter().map(|it| floor_at(level, &mesh, &Spanned::new(start.span(), it.at)));
        let thresholds: Option<_> = thresholds.collect();

        // All are tried before any failure counts, so that every problem is told.
        let (rabbit, tools) = (level.section("dollhouse.rabbit"), Tools::load(level, &quest));
        let (hunter, endings) = (Hunter::load(level, &mesh, &quest), Endings::load(level, &quest, &stock));
        let story = Story::load(level, &quest);
        let friends = Friends::load(level, cast, (&scenery, &mesh, &quest, &stock));
        let (muffling, splinters) = (level.section("muffling"), Splinters::load(level));
        let fittings = Fittings::load(level, &scenery, &quest);
        if let Some((friends, rabbit)) = friends.as_ref().zip(rabbit.as_ref()) {
            let errands = friends.errands().chain(fittings.errands(rabbit)).collect();
            quest.survey(level, &scenery, Some((&mesh, start.get_ref().at)), errands);
        }
        Some(Self {
            steps: Step::load(level, &scenery, &quest),
            fittings,
            story,
            solids: Solids::new(triangles),
            daylight: daylight?,
            ambience: ambience?,
            muffling: muffling?,
            splinters: splinters?,
            endings: endings?,
            thresholds: thresholds?,
            rabbit: rabbit?,
            tools: tools?,
            hunter: hunter?,
            friends: friends?,
            start: start.into_inner(),
            scenery,
            mesh,
            chart,
            stock,
            quest,
            hideouts,
        })
    }

    pub(crate) fn start(&self, seed: u64) -> State {
        State {
            ticks: 0,
            rng: Rng::new(seed, "splinters"),
            scenery: self.scenery.start(self.daylight.clock().time(), true, &[]),
            wrecks: Vec::new(),
            quest: QuestState::default(),
            telling: Telling::default(),
            rabbit: self.rabbit.start(self.start),
            pockets: Pockets::default(),
            worked: self.fittings.start(),
            hunter: self.hunter.start(seed, &self.stock),
            company: self.friends.start(seed, &self.stock),
            noises: Vec::new(),
            last_noise: None,
        }
    }

    pub(crate) fn around<'a>(&'a self, doors: &'a SceneryState) -> Surroundings<'a> {
        Surroundings { solids: &self.solids, scenery: &self.scenery, state: doors }
    }
}
