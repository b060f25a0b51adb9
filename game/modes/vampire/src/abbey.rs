//! What a level fixes, and what ticks change.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::Noise;
use sightline_core::{TICK_SECONDS, Window};
use sightline_kit::tuning::up_to;
use sightline_kit::{
    Ambience, Chart, Clock, Daylight, Errand, Fact, Level, Muffling, Name, Placement, Quest, QuestState, Scenery,
    SceneryState, Shade, Shadows, Step, Surroundings, all,
};
use sightline_nav::{Body, Lattice, Location, NavMesh};
use sightline_physics::Solids;
use toml::Spanned;

use crate::devices::{Devices, Works};
use crate::facts::{HoursSpec, Rule};
use crate::lights::{Flame, Lights};
use crate::paladin::{Paladin, PaladinState};
use crate::player::{Player, PlayerState};
use crate::refuges::{Refuges, Shelter};
use crate::stock::Stock;
use crate::stones::{Pocket, Stones};
use crate::story::{Story, Telling};

/// From feet to where noises are made and heard, which is over most furniture.
pub(crate) const EARS: Vec3 = Vec3::new(0.0, 1.3, 0.0);
/// Metres from open floor at which a place that a level names may be.
const NEAR_THE_FLOOR: f32 = 1.3;

#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Gloom(#[serde(deserialize_with = "up_to::<_, 1>")] pub f32);

pub(crate) struct Abbey {
    pub scenery: Scenery,
    pub solids: Solids,
    pub shade: Shade,
    /// Where the paladin can walk, which is nowhere in a safe room; and where the player can.
    pub mesh: NavMesh,
    pub floors: Lattice,
    pub chart: Chart,
    pub daylight: Daylight,
    /// The share of the ambient light that goes with each holy one.
    pub gloom: Gloom,
    pub ambience: Ambience,
    pub muffling: Muffling,
    pub stock: Stock,
    pub quest: Quest,
    pub hours: Vec<(Fact, Window)>,
    pub story: Story,
    pub lights: Lights,
    pub devices: Devices,
    pub refuges: Refuges,
    pub stones: Stones,
    pub player: Player,
    pub paladin: Paladin,
    pub steps: Vec<Step>,
    start: Placement,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub ticks: u32,
    pub clock: Clock,
    pub scenery: SceneryState,
    pub quest: QuestState,
    pub telling: Telling,
    pub flames: Vec<Flame>,
    pub works: Works,
    pub shelter: Shelter,
    pub pocket: Pocket,
    pub player: PlayerState,
    pub paladin: PaladinState,
    /// Those that he has yet to hear, and the last that he had the chance to.
    pub noises: Vec<Noise>,
    pub last_noise: Option<Noise>,
}

impl State {
    /// Of play, `blend` of the way between the last two ticks.
    pub(crate) fn seconds(&self, blend: f32) -> f32 {
        (self.ticks as f32 + blend) * TICK_SECONDS
    }
}

/// The open floor at a place that a level names.
pub(crate) fn floor_at(level: &mut Level, mesh: &NavMesh, at: &Spanned<Vec3>) -> Option<Location> {
    let cause = format!("the paladin cannot walk from his post to {}", at.get_ref());
    level.floor(mesh, at, NEAR_THE_FLOOR, &cause)
}

impl Abbey {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let (daylight, ambience, stock) = (Daylight::load(level), Ambience::load(level), Stock::load(level));
        let scenery = Scenery::load(level)?;
        let (lights, devices, refuges) = (Lights::read(level), Devices::read(level), Refuges::read(level));
        let hours: Vec<HoursSpec> = level.list("vampire.hours");
        let declared = lights.iter().filter_map(|it| it.gives.as_ref()).chain(devices.iter().map(|it| &it.id));
        let declared = declared.chain(refuges.iter().map(|it| &it.id)).chain(hours.iter().map(|it| &it.id));
        let quest = Quest::load_with(level, &scenery, Rule::NAMES, declared.cloned().collect::<Vec<Name>>())?;

        level.lays_out("vampire.body");
        let (start, body): (Spanned<Placement>, Body) =
            (level.section("vampire.start")?, level.section("vampire.body")?);
        let (post, mut triangles) = (Paladin::read(level)?, Vec::from_iter(scenery.triangles()));
        let solids = Solids::new(triangles.iter().copied());
        let open = level.navmesh(&triangles, &body, &Spanned::new(start.span(), start.get_ref().at))?;
        let first = open.nearest(start.get_ref().at, NEAR_THE_FLOOR);
        let floors = Lattice::new(&open, first.or_else(|| level.report(start.span(), "there is no open floor here"))?);
        triangles.extend(refuges.iter().flat_map(|refuge| Solids::box_triangles(refuge.bounds())));
        let mesh = level.navmesh(&triangles, &body, &post.at)?;

        // All are tried before any failure counts, so that every problem is told.
        let lights = Lights::load(level, lights, (&scenery, &quest), (&solids, &mesh));
        let (devices, refuges) =
            (Devices::load(level, devices, &scenery, &quest), Refuges::load(level, refuges, &mesh, &quest));
        let (player, paladin) = (level.section("vampire.player"), Paladin::load(level, post, &mesh, &quest));
        let (story, stones, muffling) = (Story::load(level), Stones::load(level), level.section("muffling"));
        let (chart, steps, devices) = (Chart::load(level, &floors), Step::load(level, &scenery, &quest), devices?);
        let facts: Vec<Fact> = all(hours.iter().map(|it| quest.fact(level, &it.id)))?;
        if let (Some(lights), Some(refuges), Some(player)) = (&lights, &refuges, &player) {
            let waits = hours.iter().zip(&facts).map(|(it, &fact)| Errand::new(&it.id, [fact]));
            let errands = waits.chain(lights.errands(player)).chain(devices.errands(player)).chain(refuges.errands());
            quest.survey(level, &scenery, Some((&open, start.get_ref().at)), errands.collect());
        }
        Some(Self {
            hours: facts.into_iter().zip(hours.iter().map(|it| it.hours)).collect(),
            shade: Shade::new(&scenery, level.library(), &devices.loose),
            gloom: level.section("vampire.gloom")?,
            daylight: daylight?,
            ambience: ambience?,
            muffling: muffling?,
            stock: stock?,
            story: story?,
            lights: lights?,
            refuges: refuges?,
            stones: stones?,
            player: player?,
            paladin: paladin?,
            start: start.into_inner(),
            scenery,
            solids,
            mesh,
            floors,
            chart,
            quest,
            devices,
            steps,
        })
    }

    pub(crate) fn start(&self, seed: u64) -> State {
        let (clock, quest) = (self.daylight.clock(), QuestState::default());
        State {
            ticks: 0,
            scenery: self.scenery.start(clock.time(), self.daylight.is_dark(clock.time()), &[]),
            telling: Telling::default(),
            flames: self.lights.start(),
            works: self.devices.start(&quest),
            shelter: Shelter::default(),
            pocket: Pocket::default(),
            player: self.player.start(self.start, &self.stock),
            paladin: self.paladin.start(seed, &self.stock),
            noises: Vec::new(),
            last_noise: None,
            clock,
            quest,
        }
    }

    /// What stops feet and sound.
    pub(crate) fn around<'a>(&'a self, doors: &'a SceneryState) -> Surroundings<'a> {
        Surroundings { solids: &self.solids, scenery: &self.scenery, state: doors }
    }

    /// What stops light and sight.
    pub(crate) fn shadows<'a>(&'a self, state: &'a State) -> Shadows<'a> {
        self.shade.now(&self.scenery, &state.scenery, &state.works.moves)
    }
}
