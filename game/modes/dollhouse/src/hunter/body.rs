//! The soldier's legs and his looks. It takes orders, and gets him through doors one way or the other.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Noise, NoiseKind};
use sightline_core::{Effects, Pose, TICK_SECONDS, Thing, heading, turn_towards, yaw_of};
use sightline_kit::{Animator, DoorId, Keys, Pace, Passer};
use sightline_nav::{Crowd, Intent, Location, Walker};

use super::{Blow, clatter};
use crate::house::{EARS, House, State};
use crate::stock::{Drill, FADE, Sfx, Stock};

/// Metres along his way at which he opens a door, and at which he kicks one, which is just beyond his hand.
const OPENS_AT: f32 = 1.4;
const KICKS_AT: f32 = 1.2;
/// Seconds between kicks.
const KICKS_EVERY: f32 = 0.8;
/// Metres a second under which he is standing.
const STANDING: f32 = 0.15;
/// The share of a dash's speed that a wall must leave him, for it to be only a graze.
const GRAZE: f32 = 0.6;

#[derive(Serialize, Deserialize)]
pub(super) struct Body {
    /// Of one.
    pub crowd: Crowd,
    /// At the last two ticks.
    poses: [Pose; 2],
    /// As ordered.
    drill: Drill,
    /// The one that he is kicking, and the seconds for which he has been.
    door: Option<DoorId>,
    battered: f32,
    /// Footfalls so far.
    steps: f32,
    animator: Animator,
}

pub(super) fn obey(intent: Intent, drill: Drill, house: &House, state: &mut State, effects: &mut Effects) {
    let (tuning, body) = (&house.hunter.tuning, &mut state.hunter.body);
    let (pace, changed) = (tuning.pace(drill), std::mem::replace(&mut body.drill, drill) != drill);
    body.crowd[0].pace = pace.unwrap_or(tuning.march).speed;
    body.crowd.order(0, intent, &house.mesh);
    let stopped = force_doors(house, state, effects);

    let body = &mut state.hunter.body;
    body.crowd[0].held = stopped.is_some();
    body.crowd.tick(&house.mesh, tuning.gait.get_ref());
    if drill == Drill::Dash
        && (stopped.is_some() || body.crowd[0].lunge(tuning.dash.speed * TICK_SECONDS, &house.mesh) < GRAZE)
    {
        state.hunter.mind.suffer(Blow::Stagger);
    }
    // He squares up to a door, whatever way he came at it.
    let (feet, turning) = (body.crowd[0].feet(), tuning.gait.get_ref().turning.to_radians() * TICK_SECONDS);
    let wanted = stopped.map_or(body.crowd[0].yaw(), |door| yaw_of(door - feet));
    let yaw = turn_towards(yaw_of(body.poses[1].forward()), wanted, 2.0 * turning);
    body.poses = [body.poses[1], Pose::upright(feet, yaw)];
    let footfall = body.animate(pace, &house.stock);

    let (at, climb) = (feet + EARS, feet.y - body.poses[0].position.y);
    let boot = footfall.then_some(if body.steps % 2.0 < 1.0 { Sfx::LeftBoot } else { Sfx::RightBoot });
    state.hunter.footfall =
        (footfall || body.is_battering()).then_some(Noise { at, kind: NoiseKind::Step, loudness: tuning.boots });
    if !(changed && clatter::announce(drill, house, state, effects))
        && let Some(boot) = boot
    {
        clatter::tread(boot, climb, house, state, effects);
    }
}

/// Kicks at a door that he will not or cannot open, and smashes it in the end. Returns the middle of one that still stops him.
fn force_doors(house: &House, state: &mut State, effects: &mut Effects) -> Option<Vec3> {
    let (tuning, around, body) = (&house.hunter.tuning, house.around(&state.scenery), &mut state.hunter.body);
    let (walker, dashing) = (&body.crowd[0], body.drill == Drill::Dash);
    let (feet, ahead) = (
        walker.feet(),
        if dashing { walker.feet() + heading(walker.yaw()) * KICKS_AT } else { walker.ahead(KICKS_AT) },
    );
    // One that is stuck annoys him, and he sees it through whatever he came for.
    let begun = body.door.filter(|&door| {
        house.scenery.is_stuck(door) && matches!(body.drill, Drill::March | Drill::Scan | Drill::Stand)
    });
    let door = begun.or_else(|| around.door_ahead(&Passer { feet, ahead, awake: true, keys: Keys::NONE }));
    let Some(door) = door.filter(|&door| body.passer().is_none() || state.scenery.is_wedged(door)) else {
        (body.door, body.battered) = (None, 0.0);
        return None;
    };
    let (leaf, [width, _]) = house.scenery.leaf(&state.scenery, door);
    let middle = leaf.point(Vec3::X * width / 2.0);
    let needed = match state.scenery.is_wedged(door) {
        _ if around.is_locked(door) => return dashing.then_some(middle),
        true => tuning.batter_wedged,
        false if dashing => 0.0,
        false => tuning.batter,
    };
    let kicks = |seconds: f32| (seconds / KICKS_EVERY + 0.5) as u32;
    effects.cues.extend(
        (kicks(body.battered + TICK_SECONDS) > kicks(body.battered)).then(|| house.stock[Sfx::Batter].at(feet + EARS)),
    );
    (body.door, body.battered) = (Some(door), body.battered + TICK_SECONDS);
    if body.battered < needed {
        return Some(middle);
    }
    (body.door, body.battered) = (None, 0.0);
    state.wrecks.push(house.splinters.burst(around, door, feet, &mut state.rng));
    state.scenery.smash(door);
    state.telling.remarks.caption("a door splinters");
    effects.cues.push(house.stock[Sfx::Smash].at(feet + EARS));
    effects.event("smash", "soldier");
    None
}

impl Body {
    pub(super) fn new(at: Location, yaw: f32, stock: &Stock) -> Self {
        let (mut crowd, poses) = (Crowd::default(), [Pose::upright(at.point(), yaw); 2]);
        crowd.add(Walker::new(at, yaw, 0.0));
        let animator = Animator::new(stock[Drill::Stand], 0.0);
        Self { crowd, poses, drill: Drill::Stand, door: None, battered: 0.0, steps: 0.0, animator }
    }

    /// Picks his clip from what really happened. Returns whether a boot came down.
    fn animate(&mut self, pace: Option<Pace>, stock: &Stock) -> bool {
        let (speed, before) = (self.crowd[0].speed(), self.steps);
        let going = pace.filter(|_| speed > STANDING);
        let shown = match pace {
            _ if self.is_battering() => Drill::Batter,
            Some(_) if going.is_none() => Drill::Stand,
            _ => self.drill,
        };
        if self.is_battering() && self.battered % KICKS_EVERY < TICK_SECONDS {
            self.animator = Animator::new(stock[Drill::Batter], 0.0);
        }
        self.animator.play(stock[shown], 0.0, FADE);
        self.animator.tick(going.map_or(1.0, |pace| pace.rate(speed)));
        self.steps += going.map_or(0.0, |pace| pace.steps(speed));
        self.steps.floor() > before.floor()
    }

    pub(super) fn is_battering(&self) -> bool {
        self.battered > 0.0
    }

    pub(super) fn passer(&self) -> Option<Passer> {
        let (walker, calm) = (&self.crowd[0], !matches!(self.drill, Drill::Run | Drill::Dash));
        calm.then(|| Passer::walking(walker, OPENS_AT, Keys::NONE))
    }

    pub(super) fn mark_time(&mut self, rabbit: Vec3) {
        let Pose { position, .. } = self.poses[1];
        let yaw = turn_towards(yaw_of(self.poses[1].forward()), yaw_of(rabbit - position), 6.0 * TICK_SECONDS);
        self.poses = [self.poses[1], Pose::upright(position, yaw)];
        self.animator.tick(1.0);
    }

    pub(super) fn pose(&self, blend: f32) -> Pose {
        self.poses[0].lerp(&self.poses[1], blend)
    }

    pub(super) fn thing(&self, stock: &Stock, blend: f32) -> Thing {
        self.animator.thing(stock.soldier, self.pose(blend), blend)
    }
}
