//! The toy soldier. Each tick he senses, thinks, and is moved, in that order.

mod actions;
mod beat;
mod body;
mod clatter;
mod dart;
mod mind;
mod senses;
mod tuning;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Alertness, Noise};
use sightline_core::{Effects, Frame, Pose, TICK_SECONDS, Thing, yaw_of};
use sightline_kit::{Actor, Animator, Level, Passer, Quest, Sketch, Witness};
use sightline_nav::{Location, NavMesh};

use crate::endings::Why;
use crate::house::{House, State};
use crate::rabbit::Aim;
use crate::stock::{Drill, Sfx, Stock};
use actions::Deed;
use beat::Beat;
use body::Body;
use dart::Dart;
pub(crate) use mind::Blow;
use mind::{Key, Mind};
pub(crate) use senses::{Prey, Who};
use tuning::Tuning;

pub(crate) struct Hunter {
    tuning: Tuning,
    beat: Beat,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HunterState {
    pub mind: Mind,
    body: Body,
    dart: Option<Dart>,
    /// Seconds until he starts, once a noise has woken him.
    stirring: f32,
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
        let (tuning, beat) = (level.section::<Tuning>("dollhouse.hunter"), Beat::load(level, mesh, quest));
        let (tuning, beat) = (tuning?, beat?);
        level.gait(&tuning.gait)?;
        Some(Self { tuning, beat })
    }

    pub(crate) fn start(&self, seed: u64, stock: &Stock) -> HunterState {
        HunterState { mind: Mind::new(seed), body: self.body_at(0, stock), dart: None, stirring: 0.0, footfall: None }
    }

    fn body_at(&self, station: usize, stock: &Stock) -> Body {
        let [here, next] = [0, 1].map(|step| self.beat.stations[(station + step) % self.beat.stations.len()]);
        Body::new(here, yaw_of(next.point() - here.point()), stock)
    }

    /// For a run that is taken up at a checkpoint: he is as far from it as he could have got.
    pub(crate) fn keep_away(&self, house: &House, state: &mut State, from: Vec3) {
        let crowd = &mut state.hunter.body.crowd;
        crowd.bar(house.around(&state.scenery).barriers(false), &house.mesh);
        let open = (0..self.beat.stations.len())
            .filter(|&it| crowd.way(0, self.beat.stations[it].point(), 1.0, &house.mesh).is_some());
        let furthest = open.max_by_key(|&it| self.beat.stations[it].point().distance(from).to_bits());
        state.hunter.body = self.body_at(furthest.unwrap_or(0), &house.stock);
    }

    pub(crate) fn tick(&self, house: &House, state: &mut State, prey: &[Prey], effects: &mut Effects) -> Option<Catch> {
        let observed =
            senses::sense(house, house.around(&state.scenery), state.hunter.eyes(house), prey, &state.noises);
        let awake = self.wake(observed.heard.is_some(), house, state, effects);
        let (HunterState { mind, body, .. }, around) = (&mut state.hunter, house.around(&state.scenery));
        let was_sure = mind.is_hunting();
        mind.board
            .set_flag(Key::OnGuard, self.beat.post.as_ref().is_some_and(|post| state.quest.holds_all(&post.after)));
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
        catch
    }

    /// Says whether he is awake. If it is what he has `heard` that starts him, there is time to get away.
    fn wake(&self, heard: bool, house: &House, state: &mut State, effects: &mut Effects) -> bool {
        let (Beat { wakes, wakes_to_noise_in, .. }, State { hunter, quest, telling, .. }) = (&self.beat, state);
        hunter.stirring = (hunter.stirring - TICK_SECONDS).max(0.0);
        if let Some(seconds) = wakes_to_noise_in.filter(|_| heard && !quest.holds_all(wakes)) {
            wakes.iter().for_each(|&fact| quest.set(fact, true));
            hunter.stirring = seconds;
            effects.cues.push(house.stock[Sfx::Windup].at(hunter.eyes(house).position));
        }
        if quest.holds_all(wakes) && hunter.mind.board.is_set(Key::Asleep) {
            telling.remarks.caption("his key begins to turn");
        }
        quest.holds_all(wakes) && hunter.stirring <= 0.0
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

    /// The name that his tree has for it, or `batter`.
    pub(crate) fn doing<'a>(&'a self, state: &'a HunterState) -> &'a str {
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
        sketch.path(self.beat.stations.iter().map(Location::point));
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

    /// Him, if he is in a mood to open doors and not to smash them.
    pub(crate) fn passer(&self) -> Option<Passer> {
        self.body.passer()
    }

    /// A tick after the end, with the rabbit at `feet`.
    pub(crate) fn mark_time(&mut self, feet: Vec3) {
        self.body.mark_time(feet);
    }
}
