//! The paladin's legs and his looks. It takes orders, and tells when they are getting him nowhere.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Pose, TICK_SECONDS, Thing};
use sightline_kit::{Animator, Keys, Passer};
use sightline_nav::{Crowd, Intent, Location, Walker};

use super::actions::{Deed, Order};
use crate::abbey::{Abbey, EARS};
use crate::stock::{Bearing, FADE, Sfx, Stock};

/// Metres a second under which he is standing, and metres that count as getting somewhere.
const STANDING: f32 = 0.15;
const HEADWAY: f32 = 0.6;
/// Seconds of its clip before a blow lands at which the blade is heard to fall.
const SWISH: f32 = 0.2;

#[derive(Serialize, Deserialize)]
pub(super) struct Body {
    /// Of one.
    pub crowd: Crowd,
    pub animator: Animator,
    /// At the last two ticks.
    poses: [Pose; 2],
    /// As ordered.
    bearing: Bearing,
    /// Footfalls so far.
    steps: f32,
    /// Where he last made headway, and the seconds for which he has been trying to since.
    anchor: (Vec3, f32),
}

/// What came of a tick's order.
pub(super) struct Beat {
    pub footfall: bool,
    /// Its deed, if this was the tick of the event in his clip.
    pub done: Option<Deed>,
}

impl Body {
    pub(super) fn new(at: Location, yaw: f32, stock: &Stock) -> Self {
        let (mut crowd, poses) = (Crowd::default(), [Pose::upright(at.point(), yaw); 2]);
        crowd.add(Walker::new(at, yaw, 0.0));
        let animator = Animator::new(stock[Bearing::Pray], 0.0);
        Self { crowd, animator, poses, bearing: Bearing::Pray, steps: 0.0, anchor: (at.point(), 0.0) }
    }

    /// With no order, he goes on as he was. `haste` multiplies his speed.
    pub(super) fn obey(&mut self, order: Option<Order>, haste: f32, abbey: &Abbey, effects: &mut Effects) -> Beat {
        let (tuning, stock) = (&abbey.paladin.tuning, &abbey.stock);
        let Order { intent, bearing, deed } =
            order.unwrap_or(Order { intent: Intent::Stop, bearing: self.bearing, deed: None });
        let (pace, changed) = (tuning.pace(bearing), std::mem::replace(&mut self.bearing, bearing) != bearing);
        self.crowd[0].pace = pace.map_or(0.0, |it| it.0.speed * haste);
        self.crowd.order(0, intent, &abbey.mesh);
        self.crowd.tick(&abbey.mesh, tuning.gait.get_ref());
        let is_past = |it: &Animator| tuning.event(bearing).is_some_and(|at| it.has_reached(stock[bearing], at));
        let is_falling = |it: &Animator| it.has_reached(stock[Bearing::Strike], tuning.blow.lands - SWISH);
        let (was_past, was_falling) = (is_past(&self.animator), is_falling(&self.animator));
        if deed == Some(Deed::Blow { lunging: true }) && !was_past && tuning.blow.lunge > 0.0 {
            self.crowd[0].lunge(tuning.blow.lunge * TICK_SECONDS, &abbey.mesh);
        }
        let (feet, speed, before) = (self.crowd[0].feet(), self.crowd[0].speed(), self.steps);
        self.poses = [self.poses[1], Pose::upright(feet, self.crowd[0].yaw())];
        let trying = pace.is_some() && feet.distance(self.anchor.0) < HEADWAY;
        self.anchor = if trying { (self.anchor.0, self.anchor.1 + TICK_SECONDS) } else { (feet, 0.0) };

        let going = pace.map(|it| it.0).filter(|_| speed > STANDING);
        self.animator.play(stock[pace.filter(|_| going.is_none()).map_or(bearing, |it| it.1)], 0.0, FADE);
        let rate = if bearing == Bearing::Strike { tuning.blow.rate } else { 1.0 };
        self.animator.tick(going.map_or(rate, |pace| pace.rate(speed)));
        self.steps += going.map_or(0.0, |pace| pace.steps(speed));
        let footfall = self.steps.floor() > before.floor();
        let sound = match bearing {
            Bearing::Strike if changed => Some(Sfx::SwordRaise),
            Bearing::Strike if !was_falling && is_falling(&self.animator) => Some(Sfx::SwordSwish),
            Bearing::Rise | Bearing::Kneel if changed => Some(Sfx::Rise),
            _ => footfall.then_some([Sfx::LeftSabaton, Sfx::RightSabaton][self.steps as usize % 2]),
        };
        effects.cues.extend(sound.map(|sound| stock[sound].at(feet + EARS)));
        Beat { footfall, done: deed.filter(|_| !was_past && is_past(&self.animator)) }
    }

    /// Returns whether he has got nowhere for so many seconds, and if so begins to count again.
    pub(super) fn is_stuck(&mut self, seconds: f32) -> bool {
        let stuck = self.anchor.1 > seconds;
        self.anchor.1 *= f32::from(!stuck);
        stuck
    }

    pub(super) fn is_praying(&self) -> bool {
        self.bearing == Bearing::Pray
    }

    /// Doors open so many `metres` along his way.
    pub(super) fn passer(&self, metres: f32) -> Passer {
        Passer::walking(&self.crowd[0], metres, Keys::NONE)
    }

    pub(super) fn pose(&self, blend: f32) -> Pose {
        self.poses[0].lerp(&self.poses[1], blend)
    }

    pub(super) fn thing(&self, stock: &Stock, blend: f32) -> Thing {
        self.animator.thing(stock.paladin, self.pose(blend), blend)
    }
}
