//! A tracked head, which no wall can stop. So a ghost of it is stopped instead, and the picture fades as the two part.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Pose, TICK_SECONDS};

use crate::easing::{closing, ease};
use crate::player::Player;

/// Seconds over which the head's speed is averaged, since tracking may come less often than ticks.
const SPEED_SECONDS: f32 = 0.25;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Head {
    /// In the world, where it was last tracked.
    pub(super) pose: Pose,
    /// As near to it as a head can be.
    pub(super) ghost: Vec3,
    /// Metres a second over the ground.
    pub(super) speed: f32,
}

impl Head {
    /// Standing over the stage's origin, until tracking says otherwise.
    pub(super) fn new(player: &Player) -> Self {
        let pose = player.stage * Pose::upright(Vec3::Y * player.body.standing.eyes, 0.0);
        Self { pose, ghost: pose.position, speed: 0.0 }
    }

    pub(super) fn tick(&mut self, player: &Player, tracked: Option<Pose>) {
        let pose = tracked.unwrap_or(self.pose);
        let speed = (pose.position - self.pose.position).with_y(0.0).length() / TICK_SECONDS;
        self.speed += (speed - self.speed) * closing(SPEED_SECONDS);
        self.ghost = self.follow(player, pose.position);
        self.pose = pose;
    }

    /// From 0 to 1: how far the picture has faded for a head at `position`.
    pub(super) fn fade(&self, player: &Player, position: Vec3) -> f32 {
        ease(self.follow(player, position).distance(position) / player.head.fade_depth)
    }

    /// Where the ghost gets to as it goes after a head at `position`.
    fn follow(&self, player: &Player, position: Vec3) -> Vec3 {
        let (solids, radius) = (&player.solids, player.head.radius);
        // Any clear place in the room will do, however the head came there: through a lamp, say.
        if player.room.contains(position) && solids.nearest(position, radius).is_none() && !solids.contains(position) {
            return position;
        }
        let allowed = player.room.grown(player.head.outreach);
        solids.slide(self.ghost, radius, position.clamp(allowed.min, allowed.max))
    }
}
