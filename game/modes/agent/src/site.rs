//! What a level fixes, and what ticks change.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::Noise;
use sightline_core::{Aabb, TICK_SECONDS};
use sightline_kit::{
    Daylight, Fact, Hideout, Level, Muffling, Name, Overhead, OverheadState, Quest, QuestState, Scenery, SceneryState,
    Spot, Step, Surroundings,
};
use sightline_nav::NavMesh;
use sightline_physics::Solids;
use toml::Spanned;

use crate::cameras::{Cameras, Lookout};
use crate::ducks::{Duck, Ducks};
use crate::facts::Rule;
use crate::guards::{Guards, Squad};
use crate::lighting::Lighting;
use crate::rocket::Rocket;
use crate::score::{Brief, Score};
use crate::spy::{Spy, SpyState};
use crate::stock::Stock;

/// From anyone's feet to their eyes and ears. All sight and sound is at this height, so that a level plays as its plan
/// looks: what is lower stops only feet.
pub(crate) const EYES: Vec3 = Vec3::new(0.0, 1.2, 0.0);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TagSpec {
    part: Name,
    /// What floats over each part of that name.
    text: String,
    /// A fact that ends it.
    until: Option<Name>,
}

/// A word that floats over a part.
pub(crate) struct Tag {
    pub at: Vec3,
    pub text: String,
    pub until: Option<Fact>,
}

pub(crate) struct Site {
    pub scenery: Scenery,
    pub solids: Solids,
    pub mesh: NavMesh,
    pub daylight: Daylight,
    pub muffling: Muffling,
    pub view: Overhead,
    pub stock: Stock,
    pub quest: Quest,
    /// The names of the facts that passing each makes so.
    pub checkpoints: Vec<String>,
    pub brief: Brief,
    pub hideouts: Vec<Hideout>,
    pub tags: Vec<Tag>,
    pub spy: Spy,
    pub guards: Guards,
    pub cameras: Cameras,
    pub lighting: Lighting,
    pub ducks: Ducks,
    pub rocket: Option<Rocket>,
    pub steps: Vec<Step>,
    start: Vec3,
    /// Where the middle of the view may be, so that it does not run far off the level.
    framed: Aabb,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct State {
    pub ticks: u32,
    pub scenery: SceneryState,
    pub quest: QuestState,
    pub view: OverheadState,
    pub score: Score,
    pub spy: SpyState,
    pub squad: Squad,
    pub lookouts: Vec<Lookout>,
    /// For each switch that is off, the ticks since it was thrown.
    pub switches: Vec<Option<u32>>,
    pub ducks: Vec<Duck>,
    /// Those that the guards have yet to hear.
    pub noises: Vec<Noise>,
    /// Those that they have, with the tick of each, for as long as their rings show.
    pub ripples: Vec<(Noise, u32)>,
}

impl State {
    /// Since the run began, `blend` of the way between the last two ticks.
    pub(crate) fn seconds(&self, blend: f32) -> f32 {
        (self.ticks as f32 + blend - 1.0).max(0.0) * TICK_SECONDS
    }
}

impl Site {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let (daylight, stock) = (Daylight::load(level), Stock::load(level));
        let (scenery, daylight, stock) = (Scenery::load(level)?, daylight?, stock?);
        let (solids, quest) = (Solids::new(scenery.triangles()), Quest::load(level, &scenery, Rule::NAMES)?);
        let spot: Spanned<Spot> = level.section("agent.start")?;
        let start = scenery.spot(level, &spot)?;
        level.lays_out("agent.body");
        let (triangles, body): (Vec<_>, _) = (scenery.triangles().collect(), level.section("agent.body")?);
        let mesh = level.navmesh(&triangles, &body, &Spanned::new(spot.span(), start))?;
        quest.survey(level, &scenery, Some((&mesh, start)), Vec::new());

        // All are tried before any failure counts, so that every problem is told.
        let (spy, guards) = (Spy::load(level, &stock, body), Guards::load(level, &scenery, &mesh, &stock));
        let (cameras, ducks) = (Cameras::load(level, &scenery), Ducks::load(level, &scenery));
        let lighting = cameras.as_ref().and_then(|it| Lighting::load(level, &scenery, &solids, &daylight, it));
        let (brief, muffling, view) = (Brief::load(level), level.section("muffling"), level.section("agent.view"));
        let (bounds, margin) = (Aabb::around(triangles.into_iter().flatten()), level.section::<Vec2>("agent.margin")?);
        let half = (bounds.half_size() - Vec3::new(margin.x, 0.0, margin.y)).max(Vec3::ZERO);
        let mut tags = Vec::new();
        for TagSpec { part, text, until } in level.list("agent.tag") {
            let until = until.and_then(|until| quest.fact(level, &until));
            let parts = scenery.parts(level, &part).into_iter().flatten();
            tags.extend(parts.map(|part| Tag { at: scenery.origin(part), text: text.clone(), until }));
        }
        Some(Self {
            hideouts: Hideout::load(level, &scenery),
            steps: Step::load(level, &scenery, &quest),
            checkpoints: quest.checkpoints().map(|(name, _)| name).collect(),
            framed: Aabb::around([bounds.centre() - half, bounds.centre() + half]),
            rocket: Rocket::load(level, &scenery),
            spy: spy?,
            guards: guards?,
            cameras: cameras?,
            lighting: lighting?,
            ducks: ducks?,
            brief: brief?,
            muffling: muffling?,
            view: view?,
            scenery,
            solids,
            mesh,
            daylight,
            stock,
            quest,
            tags,
            start,
        })
    }

    pub(crate) fn start(&self) -> State {
        State {
            ticks: 0,
            scenery: self.scenery.start(self.daylight.clock().time(), true, &[]),
            quest: QuestState::default(),
            view: OverheadState::new(self.frame(self.start)),
            score: Score::default(),
            spy: SpyState::new(self.start, &self.stock),
            squad: self.guards.start(&self.stock),
            lookouts: self.cameras.start(),
            switches: self.lighting.start(),
            ducks: self.ducks.start(),
            noises: Vec::new(),
            ripples: Vec::new(),
        }
    }

    /// What the view looks at to show a place.
    pub(crate) fn frame(&self, at: Vec3) -> Vec3 {
        at.clamp(self.framed.min, self.framed.max)
    }

    pub(crate) fn around<'a>(&'a self, doors: &'a SceneryState) -> Surroundings<'a> {
        Surroundings { solids: &self.solids, scenery: &self.scenery, state: doors }
    }
}
