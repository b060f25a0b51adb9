//! Guards. Each tick every one of them senses, thinks, and is moved, in that order and with nothing left to chance.

mod body;
mod brain;
mod senses;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Alertness, Ears, Eyes, Noise, NoiseKind, Temper, Tree};
use sightline_core::{Effects, Frame, Pose, yaw_of};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Actor, Keys, Level, Name, Passer, Scenery, Sketch, Spot, Witness};
use sightline_nav::{Crowd, Gait, Location, NavMesh, Walker};
use toml::Spanned;

use crate::cones::Gaze;
use crate::mission::Showing;
use crate::score::Ending;
use crate::site::{EYES, Site, State};
use crate::stock::{Pace, Sfx, Stock};
use body::Body;
use brain::{Action, Deed, Key, Mind};

/// The most that a level may have.
const MOST: usize = 256;
/// Metres along their path at which doors open for them.
const FORESIGHT: f32 = 1.2;
/// Metres from open floor at which a place on a route may be.
const NEAR_THE_FLOOR: f32 = 0.5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    eyes: Eyes,
    ears: Ears,
    temper: Temper,
    gait: Spanned<Gait>,
    /// Metres that a whistle carries.
    #[serde(deserialize_with = "positive")]
    whistle: f32,
    /// Degrees to each side that he looks about, and the seconds that it takes.
    #[serde(deserialize_with = "up_to::<_, 180>")]
    look_about: f32,
    #[serde(deserialize_with = "positive")]
    look_seconds: f32,
    tree: Tree<Key, Action>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StopSpec {
    /// A place, or several marks.
    at: Spanned<Spot>,
    /// Seconds that he stands at each.
    #[serde(default, deserialize_with = "up_to::<_, 3600>")]
    wait: f32,
    /// Degrees that he turns to first.
    facing: Option<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GuardSpec {
    id: Name,
    /// He starts at the first stop, and goes round and round.
    route: Vec<StopSpec>,
}

/// One place on a route.
struct Stop {
    at: Location,
    /// Seconds, which begin once he has turned to the `yaw`.
    wait: f32,
    yaw: Option<f32>,
}

struct Guard {
    id: String,
    /// Never empty. He starts at the first, and goes round and round.
    route: Vec<Stop>,
}

pub(crate) struct Guards {
    tuning: Tuning,
    march: Pace,
    charge: Pace,
    all: Vec<Guard>,
}

/// What ticks change. Each list has an entry for each guard, and so has the crowd.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Squad {
    minds: Vec<Mind>,
    bodies: Vec<Body>,
    crowd: Crowd,
}

impl Guard {
    fn load(level: &mut Level, scenery: &Scenery, mesh: &NavMesh, spec: GuardSpec) -> Option<Self> {
        let mut route = Vec::new();
        for StopSpec { at: spot, wait, facing } in &spec.route {
            for point in scenery.spots(level, spot).unwrap_or_default() {
                let cause = format!("nobody can walk from the start to {point}");
                let at = level.floor(mesh, &Spanned::new(spot.span(), point), NEAR_THE_FLOOR, &cause);
                route.extend(at.map(|at| Stop { at, wait: *wait, yaw: facing.map(f32::to_radians) }));
            }
        }
        level.require(!spec.route.is_empty(), spec.id.span(), format!("`{}` needs a place on his route", spec.id))?;
        (!route.is_empty()).then(|| Self { id: spec.id.into_inner(), route })
    }

    fn first_pose(&self) -> Pose {
        let [first, second] = [0, 1].map(|stop| &self.route[stop % self.route.len()]);
        let yaw = first.yaw.unwrap_or(yaw_of(second.at.point() - first.at.point()));
        Pose::upright(first.at.point(), yaw)
    }
}

impl Guards {
    pub(crate) fn load(level: &mut Level, scenery: &Scenery, mesh: &NavMesh, stock: &Stock) -> Option<Self> {
        let specs: Vec<GuardSpec> = level.list("agent.guard");
        level.unique("a guard", specs.iter().map(|spec| &spec.id));
        let stops = specs.iter().flat_map(|spec| &spec.route);
        if let Some(span) = specs.get(MOST).map(|it| it.id.span()).or(stops.map(|it| it.at.span()).nth(8 * MOST)) {
            return level.report(span, format!("a level may have up to {MOST} guards, with {} stops in all", 8 * MOST));
        }
        let all = specs.into_iter().filter_map(|spec| Guard::load(level, scenery, mesh, spec)).collect();
        let [march, charge] = ["march", "charge"].map(|name| Pace::load(level, &format!("agent.paces.{name}"), stock));
        let tuning: Tuning = level.section("agent.guards")?;
        level.gait(&tuning.gait)?;
        Some(Self { tuning, march: march?, charge: charge?, all })
    }

    pub(crate) fn start(&self, stock: &Stock) -> Squad {
        let mut crowd = Crowd::default();
        for guard in &self.all {
            crowd.add(Walker::new(guard.route[0].at, yaw_of(guard.first_pose().forward()), self.march.speed));
        }
        let bodies = self.all.iter().map(|guard| Body::new(guard.first_pose(), stock)).collect();
        Squad { minds: vec![Mind::default(); self.all.len()], bodies, crowd }
    }

    /// Returns how the run ends, if one of them has laid hands on the spy.
    pub(crate) fn tick(
        &self,
        site: &Site,
        state: &mut State,
        showing: Showing,
        effects: &mut Effects,
    ) -> Option<Ending> {
        let (State { squad, noises, ripples, scenery, spy, ticks, .. }, mut ending) = (state, None);
        let heard = noises.len();
        for (index, guard) in self.all.iter().enumerate() {
            let (mind, walker) = (&mut squad.minds[index], &squad.crowd[index]);
            let eye = Pose::upright(walker.feet() + EYES, walker.yaw());
            mind.take_in(site, senses::sense(site, site.around(scenery), eye, showing, &noises[..heard]));
            let order = mind.think(site, guard, walker);
            match order.deed {
                Some(Deed::Seize) => ending = Some(Ending::Collared),
                Some(Deed::Rummage(hideout)) if spy.hideout() == Some(hideout) => {
                    ending = Some(Ending::DraggedOut(hideout))
                }
                _ => {}
            }
            noises.extend(self.call(site, guard, eye.position, order.deed, effects));
            squad.bodies[index].obey(order, self, &mut squad.crowd, index, &site.mesh);
        }
        for noise in noises.drain(..heard) {
            effects.event("noise", if noise.kind == NoiseKind::Alarm { "alarm" } else { "player" });
            ripples.push((noise, *ticks));
        }
        squad.crowd.tick(&site.mesh, self.tuning.gait.get_ref());
        for (index, body) in squad.bodies.iter_mut().enumerate() {
            body.follow(&squad.crowd[index], self, &site.stock, effects);
        }
        ending
    }

    /// Sounds what a guard says. Only his whistle is a noise to the others.
    fn call(&self, site: &Site, guard: &Guard, at: Vec3, deed: Option<Deed>, effects: &mut Effects) -> Option<Noise> {
        let stock = &site.stock;
        match deed? {
            Deed::Wonder => effects.cues.push(stock[Sfx::Huh].at(at)),
            Deed::Shrug | Deed::Rummage(_) => effects.cues.push(stock[Sfx::Shrug].at(at)),
            Deed::Seize => effects.event("arrest", &guard.id),
            Deed::Whistle => {
                effects.cues.push(stock[Sfx::Whistle].at(at));
                effects.event("alarm", &guard.id);
                return Some(Noise { at, kind: NoiseKind::Alarm, loudness: self.tuning.whistle });
            }
        }
        None
    }

    pub(crate) fn gazes<'a>(&'a self, squad: &'a Squad, blend: f32) -> impl Iterator<Item = Gaze> {
        squad.bodies.iter().zip(&squad.minds).map(move |(body, mind)| Gaze {
            eye: body.pose(blend) * Pose::upright(EYES, 0.0),
            eyes: self.tuning.eyes,
            alertness: mind.alertness(),
        })
    }

    pub(crate) fn present(&self, site: &Site, squad: &Squad, blend: f32, frame: &mut Frame) {
        frame.things.extend(squad.bodies.iter().map(|body| body.thing(&site.stock, blend)));
    }

    pub(crate) fn actors<'a>(&'a self, squad: &'a Squad) -> impl Iterator<Item = Actor> {
        self.all.iter().zip(&squad.minds).enumerate().map(|(index, (guard, mind))| Actor {
            id: guard.id.clone(),
            kind: "guard",
            pos: squad.crowd[index].feet(),
            state: self.tuning.tree.branch(&mind.cursor).last().unwrap_or("idle").into(),
        })
    }

    pub(crate) fn ids(&self) -> impl ExactSizeIterator<Item = &str> {
        self.all.iter().map(|guard| guard.id.as_str())
    }

    pub(crate) fn witness<'a>(&'a self, squad: &'a Squad, index: usize, blend: f32) -> Witness<'a> {
        let (pose, mind) = (squad.bodies[index].pose(blend), &squad.minds[index]);
        let gaze = Gaze { eye: pose * Pose::upright(EYES, 0.0), eyes: self.tuning.eyes, alertness: mind.alertness() };
        let doing = self.tuning.tree.branch(&mind.cursor).last().unwrap_or("idle");
        gaze.witness(doing, mind.suspicion(), mind.belief(), mind.sensed)
    }

    /// The pace of someone in a trace, if they are a guard.
    pub(crate) fn likeness(&self, id: &str, state: &str) -> Option<Pace> {
        self.all.iter().any(|guard| guard.id == id).then_some(if state == "chase" { self.charge } else { self.march })
    }

    pub(crate) fn inspect(&self, squad: &Squad, sketch: &mut Sketch) {
        for (index, mind) in squad.minds.iter().enumerate() {
            sketch.walk(&squad.crowd[index]);
            sketch.brain(squad.crowd[index].feet() + Vec3::Z, self.tuning.tree.branch(&mind.cursor), mind);
        }
    }
}

impl Squad {
    pub(crate) fn is_alarmed(&self) -> bool {
        self.minds.iter().any(|mind| mind.alertness() >= Alertness::Searching)
    }

    pub(crate) fn passers(&self) -> impl Iterator<Item = Passer> {
        let walkers = (0..self.minds.len()).map(|index| &self.crowd[index]);
        walkers.map(|it| Passer::walking(it, FORESIGHT, Keys::ALL))
    }

    /// A tick after the end.
    pub(crate) fn mark_time(&mut self, stock: &Stock) {
        self.bodies.iter_mut().for_each(|body| body.mark_time(stock));
    }
}
