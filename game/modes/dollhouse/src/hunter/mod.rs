//! The toy soldier. Each tick he senses, thinks, and is moved, in that order.

mod actions;
mod body;
mod clatter;
mod dart;
mod mind;
mod senses;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Alertness, Ears, Eyes, Noise, Query, Spline, Temper, Tree};
use sightline_core::{Effects, Frame, Pose, Thing, yaw_of};
use sightline_kit::tuning::{count, positive, positive_up_to, up_to};
use sightline_kit::{Actor, Animator, Fact, Level, Name, Passer, Quest, Sketch, Witness};
use sightline_nav::{Gait, Location, NavMesh};
use toml::Spanned;

use crate::house::{House, State, floor_at};
use crate::rabbit::Aim;
use crate::stock::{Drill, Sfx, Stock};
use crate::story::Why;
use crate::{rabbit, tools};
use actions::{Action, Deed};
use body::Body;
use dart::{Dart, DartTuning};
pub(crate) use mind::Blow;
use mind::{Key, Mind};
pub(crate) use senses::{Prey, Who};

/// Metres between the places along his spline that he makes for.
const STATIONS_EVERY: f32 = 1.5;

/// The facts that hold while he is in a state of his tree, for a level's prompts.
pub(crate) const FACTS: [&str; 4] = ["soldier-patrol", "soldier-investigate", "soldier-fall-in", "soldier-guard"];
const FIRST_FACT: usize = rabbit::FACTS.len() + tools::FACTS.len();

/// A way of getting about, in metres and seconds.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pace {
    #[serde(deserialize_with = "positive_up_to::<_, 30>")]
    speed: f32,
    /// The speed that its clip was made for.
    #[serde(deserialize_with = "positive")]
    made_for: f32,
    #[serde(deserialize_with = "positive")]
    stride: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Queries {
    hunch: Query,
    noise: Query,
}

/// Lengths are metres and times are seconds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    #[serde(deserialize_with = "positive")]
    eye_height: f32,
    eyes: Eyes,
    ears: Ears,
    temper: Temper,
    gait: Spanned<Gait>,
    march: Pace,
    run: Pace,
    dash: Pace,
    /// How far his boots are heard.
    #[serde(deserialize_with = "positive")]
    boots: f32,
    /// To smash a door, and one that is wedged.
    #[serde(deserialize_with = "positive")]
    batter: f32,
    #[serde(deserialize_with = "positive")]
    batter_wedged: f32,
    /// Of chasing, after which he lets up.
    #[serde(deserialize_with = "positive")]
    stamina: f32,
    /// In one hunt: the most places that he tries, and the most hideouts that he searches.
    #[serde(deserialize_with = "count::<_, 1, 100>")]
    hunches: usize,
    #[serde(deserialize_with = "count::<_, 0, 100>")]
    searches: usize,
    /// The longest walk to a hideout, and the chance that he searches one of a kind that has taught him nothing.
    #[serde(deserialize_with = "positive")]
    search_within: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    search_chance: f32,
    /// That he chooses the dart and not the dash.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    dart_chance: f32,
    dart: DartTuning,
    queries: Queries,
    tree: Tree<Key, Action>,
}

/// Where he belongs in one level.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BeatSpec {
    /// The points of his patrol.
    spline: Spanned<Vec<Spanned<Vec3>>>,
    /// Where he takes his catch.
    lair: Spanned<Vec3>,
    /// Facts before which he stands still.
    #[serde(default)]
    wakes: Vec<Name>,
    /// Whether a noise that he hears makes those facts so.
    #[serde(default)]
    light_sleeper: bool,
    /// Where he stands guard.
    post: Option<PostSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PostSpec {
    at: Spanned<Vec3>,
    facing: f32,
    after: Vec<Name>,
}

/// Where he stands guard, once something has happened that the whole house knows of.
struct Post {
    at: Location,
    yaw: f32,
    after: Vec<Fact>,
}

pub(crate) struct Hunter {
    tuning: Tuning,
    /// Never empty. He starts at the first.
    stations: Vec<Location>,
    /// Where he takes those whom he catches.
    lair: Location,
    wakes: Vec<Fact>,
    light_sleeper: bool,
    post: Option<Post>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HunterState {
    pub mind: Mind,
    body: Body,
    dart: Option<Dart>,
    /// His last footfall or kick, for the dolls to hear.
    pub footfall: Option<Noise>,
}

/// Whom he has laid hands on.
pub(crate) enum Catch {
    Rabbit(Why),
    Friend(usize),
}

impl Hunter {
    pub(crate) fn load(level: &mut Level, mesh: &NavMesh, quest: &Quest) -> Option<Self> {
        let (tuning, beat) = (level.section::<Tuning>("dollhouse.hunter"), level.section::<BeatSpec>("dollhouse.beat"));
        let (tuning, BeatSpec { spline: points, lair, wakes, light_sleeper, post }) = (tuning?, beat?);
        level.require(tuning.gait.get_ref().is_usable(), tuning.gait.span(), "each of these must be above zero")?;
        points.get_ref().iter().for_each(|point| _ = level.floor(mesh, point, 1.0, "he cannot patrol here"));
        let corners = Vec::from_iter(points.get_ref().iter().map(|point| *point.get_ref()));
        let spline = Spline::looped(&corners).map_or_else(|error| level.report(points.span(), error), Some)?;
        // A spline cuts corners, so it begins at its second point, and he keeps to whatever floor is nearest to it.
        let along = (0..(spline.length() / STATIONS_EVERY).ceil() as u16).map(|it| f32::from(it) * STATIONS_EVERY);
        let stations: Vec<_> = along.filter_map(|along| mesh.nearest(spline.point(along), 1.0)).collect();
        level.require(!stations.is_empty(), points.span(), "this is nowhere near a floor")?;
        let post = post.and_then(|PostSpec { at, facing, after }| {
            Some(Post { at: floor_at(level, mesh, &at)?, yaw: facing.to_radians(), after: quest.facts(level, &after)? })
        });
        let (lair, wakes) = (floor_at(level, mesh, &lair)?, quest.facts(level, &wakes)?);
        Some(Self { tuning, stations, post, lair, wakes, light_sleeper })
    }

    pub(crate) fn start(&self, seed: u64, stock: &Stock) -> HunterState {
        HunterState { mind: Mind::new(seed), body: self.body_at(0, stock), dart: None, footfall: None }
    }

    fn body_at(&self, station: usize, stock: &Stock) -> Body {
        let [here, next] = [0, 1].map(|step| self.stations[(station + step) % self.stations.len()]);
        Body::new(here, yaw_of(next.point() - here.point()), stock)
    }

    /// For a run that is taken up at a checkpoint: he is as far from it as he could have got.
    pub(crate) fn keep_away(&self, house: &House, state: &mut State, from: Vec3) {
        let crowd = &mut state.hunter.body.crowd;
        crowd.bar(house.around(&state.scenery).barriers(false), &house.mesh);
        let open =
            (0..self.stations.len()).filter(|&it| crowd.way(0, self.stations[it].point(), 1.0, &house.mesh).is_some());
        let furthest = open.max_by_key(|&it| self.stations[it].point().distance(from).to_bits());
        state.hunter.body = self.body_at(furthest.unwrap_or(0), &house.stock);
    }

    pub(crate) fn tick(&self, house: &House, state: &mut State, prey: &[Prey], effects: &mut Effects) -> Option<Catch> {
        let (around, eye) = (house.around(&state.scenery), state.hunter.eyes(house));
        let observed = senses::sense(house, around, eye, prey, &state.noises);
        if self.light_sleeper && observed.heard.is_some() && !state.quest.holds_all(&self.wakes) {
            self.wakes.iter().for_each(|&fact| state.quest.set(fact, true));
            effects.cues.push(house.stock[Sfx::Windup].at(eye.position));
            state.telling.remarks.caption("his key begins to turn");
        }
        let (HunterState { mind, body, .. }, awake) = (&mut state.hunter, state.quest.holds_all(&self.wakes));
        let was_sure = mind.is_hunting();
        mind.board.set_flag(Key::OnGuard, self.post.as_ref().is_some_and(|post| state.quest.holds_all(&post.after)));
        mind.take_in(house, observed, body.pose(1.0), awake);
        state.last_noise = state.noises.drain(..).next_back().or(state.last_noise);
        if mind.is_hunting() && !was_sure {
            effects.cues.push(house.stock[Sfx::Alert].all_around());
            let whom = if mind.is_after_the_rabbit() { "you" } else { "another doll" };
            state.telling.remarks.caption(&format!("a drum roll: he has seen {whom}"));
        }
        body.crowd.bar(around.barriers(false), &house.mesh);
        body.crowd.skirt(around.open_leaves());
        let order = actions::think(house, mind, &mut body.crowd);
        let catch = order.deed.and_then(|deed| self.carry_out(deed, house, state, prey, effects));
        let drill = if matches!(catch, Some(Catch::Rabbit(_))) { Drill::Seize } else { order.drill };
        body::obey(order.intent, drill, house, state, effects);
        dart::fly(house, state, prey, effects);
        let doing = self.doing(&state.hunter);
        for (index, fact) in FACTS.into_iter().enumerate() {
            state.quest.set(Fact::of_mode(FIRST_FACT + index), fact.strip_prefix("soldier-") == Some(doing));
        }
        catch
    }

    /// Here a deed meets the truth.
    fn carry_out(
        &self,
        deed: Deed,
        house: &House,
        state: &mut State,
        prey: &[Prey],
        effects: &mut Effects,
    ) -> Option<Catch> {
        let at_work = matches!(state.rabbit.aim, Some(Aim::Fitting(it)) if house.fittings.share(it, state) > 0.0);
        let (eye, hunter) = (state.hunter.eyes(house), &mut state.hunter);
        let (caught, why) = match deed {
            Deed::Seize(who) => {
                (prey.iter().find(|it| it.who == who)?, if at_work { Why::AtWork } else { Why::RunDown })
            }
            Deed::LookInside(hideout, sure) => {
                let why = if sure { Why::SeenHiding(hideout) } else { Why::Found(hideout) };
                (prey.iter().rev().find(|it| it.hideout == Some(hideout))?, why)
            }
            Deed::Fire(who, at) => {
                hunter.dart = Some(Dart::new(eye, at, who));
                effects.cues.push(house.stock[Sfx::Fire].at(eye.position));
                effects.event("dart", "soldier");
                return None;
            }
            Deed::PutAway => {
                state.company.put_away();
                effects.cues.push(house.stock[Sfx::Hide].at(eye.position));
                return None;
            }
        };
        effects.cues.push(house.stock[Sfx::Seize].at(eye.position));
        effects.event("seize", "soldier");
        hunter.mind.has_caught(caught.who, caught.hideout.filter(|_| matches!(why, Why::Found(_))), house);
        Some(match caught.who {
            Who::Rabbit => Catch::Rabbit(if caught.marked { Why::Marked } else { why }),
            Who::Friend(friend) => Catch::Friend(friend),
        })
    }

    pub(crate) fn present(&self, house: &House, state: &HunterState, blend: f32, frame: &mut Frame) {
        frame.things.push(state.body.thing(&house.stock, blend));
        frame.things.extend(state.dart.as_ref().map(|dart| dart.thing(&house.stock, blend)));
    }

    fn doing<'a>(&'a self, state: &'a HunterState) -> &'a str {
        let doing = self.tuning.tree.branch(&state.mind.cursor).last().unwrap_or("idle");
        if state.body.is_battering() { "batter" } else { doing }
    }

    pub(crate) fn actor(&self, state: &HunterState) -> Actor {
        Actor { id: "soldier".into(), kind: "hunter", pos: state.feet(), state: self.doing(state).into() }
    }

    pub(crate) fn witness<'a>(&'a self, house: &House, state: &'a HunterState, blend: f32) -> Witness<'a> {
        let (Tuning { eyes, eye_height, .. }, pose, mind) = (&self.tuning, state.body.pose(blend), &state.mind);
        let belief = mind.belief(house);
        let manner = if mind.is_hunting() { Alertness::Searching } else { Alertness::Curious };
        Witness {
            feet: pose.position,
            eyes: pose * Pose::upright(Vec3::Y * eye_height, 0.0),
            nose: 0.38,
            fov: 1.55,
            cone: Some((eyes.field.to_radians() / 2.0, eyes.range)),
            doing: self.doing(state),
            alertness: mind.awareness.alertness().max(belief.map_or(Alertness::Calm, |_| manner)),
            suspicion: mind.awareness.suspicion(),
            belief,
            sensed: mind.sensed,
            secret: None,
        }
    }

    /// Him as a trace has him.
    pub(crate) fn likeness(&self, stock: &Stock, at: Vec3, velocity: Vec3, seconds: f32) -> Thing {
        let running = velocity.length() > self.tuning.march.speed.midpoint(self.tuning.run.speed);
        let drill = if velocity == Vec3::ZERO { Drill::Scan } else { [Drill::March, Drill::Run][usize::from(running)] };
        Animator::new(stock[drill], seconds).thing(stock.soldier, Pose::upright(at, yaw_of(velocity)), 1.0)
    }

    pub(crate) fn inspect(&self, state: &HunterState, sketch: &mut Sketch) {
        let (Tuning { eyes, eye_height, tree, .. }, pose) = (&self.tuning, state.body.pose(1.0));
        sketch.cone(pose * Pose::upright(Vec3::Y * eye_height, 0.0), eyes.field.to_radians() / 2.0, eyes.range);
        sketch.path(self.stations.iter().map(Location::point));
        sketch.walk(&state.body.crowd[0]);
        sketch.scores(&state.mind.scored);
        sketch.brain(pose.position + Vec3::Y, tree.branch(&state.mind.cursor), &state.mind);
    }
}

impl HunterState {
    pub(crate) fn feet(&self) -> Vec3 {
        self.body.pose(1.0).position
    }

    pub(crate) fn eyes(&self, house: &House) -> Pose {
        self.body.pose(1.0) * Pose::upright(Vec3::Y * house.hunter.tuning.eye_height, 0.0)
    }

    /// Where the feet are of someone whom he carries.
    pub(crate) fn fist(&self, blend: f32) -> Pose {
        self.body.pose(blend) * Pose::upright(Vec3::new(-0.3, 0.6, -0.7), 0.0)
    }

    pub(crate) fn is_hunting(&self) -> bool {
        self.mind.is_hunting()
    }

    pub(crate) fn is_after_the_rabbit(&self) -> bool {
        self.mind.is_after_the_rabbit()
    }

    /// Returns whether it has any effect, which it has not while he is reeling already or has his hands full.
    pub(crate) fn suffer(&mut self, blow: Blow) -> bool {
        self.mind.suffer(blow)
    }

    /// Him, if he is in a mood to open doors and not to smash them.
    pub(crate) fn passer(&self) -> Option<Passer> {
        self.body.passer()
    }

    /// A tick after the end, with the rabbit at `feet`.
    pub(crate) fn mark_time(&mut self, feet: Vec3) {
        self.body.mark_time(feet);
    }
}
