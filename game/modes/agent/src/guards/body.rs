//! A guard's legs and his looks. It takes orders, has the crowd move him, and picks his clip from what really happened.

use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Pose, TICK_SECONDS, Thing};
use sightline_kit::Animator;
use sightline_nav::{Crowd, NavMesh, Walker};

use super::Guards;
use super::brain::{Manner, Order};
use crate::site::EYES;
use crate::stock::{FADE, Gesture, Pace, Sfx, Stock};

/// Metres a second under which he is standing.
const STANDING: f32 = 0.15;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Body {
    /// At the last two ticks.
    poses: [Pose; 2],
    manner: Manner,
    /// Metres since the last footfall.
    strode: f32,
    animator: Animator,
}

impl Body {
    pub(super) fn new(pose: Pose, stock: &Stock) -> Self {
        Self {
            poses: [pose; 2],
            manner: Manner::Steady,
            strode: 0.0,
            animator: Animator::new(stock[Gesture::Stand], 0.0),
        }
    }

    fn pace(&self, guards: &Guards) -> Pace {
        if self.manner == Manner::Charging { guards.charge } else { guards.march }
    }

    pub(super) fn obey(&mut self, order: Order, guards: &Guards, crowd: &mut Crowd, index: usize, mesh: &NavMesh) {
        self.manner = order.manner;
        crowd[index].pace = self.pace(guards).speed;
        crowd.order(index, order.intent, mesh);
    }

    /// After the crowd has moved.
    pub(super) fn follow(&mut self, walker: &Walker, guards: &Guards, stock: &Stock, effects: &mut Effects) {
        self.poses = [self.poses[1], Pose::upright(walker.feet(), walker.yaw())];
        if walker.speed() < STANDING {
            return self.stand(stock);
        }
        let pace = self.pace(guards);
        pace.animate(&mut self.animator, walker.speed());
        self.strode += walker.speed() * TICK_SECONDS;
        if self.strode >= pace.stride {
            self.strode -= pace.stride;
            effects.cues.push(stock[Sfx::March].at(walker.feet() + EYES));
        }
    }

    fn stand(&mut self, stock: &Stock) {
        let gesture = match self.manner {
            Manner::Peering => Gesture::Peer,
            Manner::Whistling => Gesture::Alarm,
            Manner::Steady | Manner::Charging => Gesture::Stand,
        };
        self.animator.play(stock[gesture], 0.0, FADE);
        self.animator.tick(1.0);
    }

    pub(super) fn mark_time(&mut self, stock: &Stock) {
        self.poses[0] = self.poses[1];
        self.stand(stock);
    }

    pub(super) fn pose(&self, blend: f32) -> Pose {
        self.poses[0].lerp(&self.poses[1], blend)
    }

    pub(super) fn thing(&self, stock: &Stock, blend: f32) -> Thing {
        stock.pieces.guard.posed(self.pose(blend), &self.animator, blend)
    }
}
