//! How a resident looks and sounds: clips, props and loops that follow what the body does.

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::PersonId;
use sightline_core::{Frame, Parts, TICK_SECONDS, Thing, turn_towards, yaw_of};
use sightline_kit::Animator;
use sightline_nav::Walker;

use super::Residents;
use super::body::Body;

/// Metres a second under which someone counts as standing.
const STILL: f32 = 0.05;
/// Metres from the body's axis that the feet are, so that turning on the spot takes steps too.
const STANCE: f32 = 0.12;
/// Metres a second at which the drawn height follows the feet: faster than any stair, so only a kerb is smoothed.
const LIFT: f32 = 1.6;
/// Radians a second at which someone turns to stare.
const SWIVEL: f32 = 4.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Stance {
    feet: Vec3,
    yaw: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Figure {
    animator: Animator,
    /// At the tick before last, and at the last.
    before: Stance,
    now: Stance,
    /// How fast the walk clip is running: 0 when it is not.
    stride: f32,
    /// Radians by which it is turned from the way that the body faces, to stare.
    aside: f32,
}

impl Figure {
    /// Already in its pose. `phase` is the share of a loop by which it is out of step with the clock.
    pub(super) fn new(residents: &Residents, body: &Body, walker: &Walker, phase: f32) -> Self {
        let repertoire = &residents.repertoire;
        let activity = body.activity.map(|id| &repertoire.activities[id]);
        let resting = if walker.is_done() { repertoire.idle } else { repertoire.walk };
        let (clip, seconds) = activity.map_or((resting, 1.0), |activity| (activity.clip, activity.seconds));
        let stance = Stance { feet: walker.feet(), yaw: walker.yaw() };
        Self { animator: Animator::new(clip, phase * seconds), before: stance, now: stance, stride: 0.0, aside: 0.0 }
    }

    /// Follows the body for a tick. An activity that begins is `phase` of a loop out of step with the run's `seconds`.
    pub(super) fn tick(
        &mut self,
        residents: &Residents,
        person: PersonId,
        body: &Body,
        walker: &Walker,
        seconds: f64,
        phase: impl FnOnce() -> f32,
    ) {
        let (repertoire, lift) = (&residents.repertoire, LIFT * TICK_SECONDS);
        let height = walker.feet().y.clamp(self.now.feet.y - lift, self.now.feet.y + lift);
        let aside = body.staring.map_or(0.0, |at| yaw_of(at - walker.feet()) - walker.yaw());
        self.aside = if aside == 0.0 && self.aside.abs() < 0.01 {
            0.0
        } else {
            turn_towards(self.aside, aside, SWIVEL * TICK_SECONDS)
        };
        (self.before, self.now) =
            (self.now, Stance { feet: walker.feet().with_y(height), yaw: walker.yaw() + self.aside });
        self.stride = 0.0;
        match body.activity.map(|id| &repertoire.activities[id]) {
            _ if body.staring.is_some() => self.animator.play(repertoire.stare, 0.0, repertoire.settle_seconds),
            Some(_) if body.rising => self.animator.play(repertoire.idle, 0.0, repertoire.settle_seconds),
            Some(activity) if activity.clip != self.animator.clip() => {
                let from =
                    (seconds % f64::from(activity.seconds.max(TICK_SECONDS))) as f32 + phase() * activity.seconds;
                self.animator.play(activity.clip, from, repertoire.settle_seconds);
            }
            Some(_) => {}
            None => self.walk(residents, person, body, walker),
        }
        self.animator.tick(if self.stride > 0.0 { self.stride } else { 1.0 });
    }

    /// Runs the walk at the rate that keeps a planted foot still.
    fn walk(&mut self, residents: &Residents, person: PersonId, body: &Body, walker: &Walker) {
        let repertoire = &residents.repertoire;
        let speed = walker.speed().max(STANCE * self.turn().abs() / TICK_SECONDS);
        let clip = if speed > STILL {
            self.stride = speed / (repertoire.walk_speed * residents.cast[person].scale);
            repertoire.walk
        } else if body.waiting {
            repertoire.wait
        } else {
            repertoire.idle
        };
        self.animator.play(clip, 0.0, repertoire.step_off_seconds);
    }

    /// Radians turned in the last tick.
    fn turn(&self) -> f32 {
        turn_towards(0.0, self.now.yaw - self.before.yaw, std::f32::consts::PI)
    }

    /// `leads` is whether an activity's sound comes from this person, and not from a companion.
    pub(super) fn present(
        &self,
        residents: &Residents,
        person: PersonId,
        body: &Body,
        leads: bool,
        blend: f32,
        frame: &mut Frame,
    ) {
        /// Metres above the feet that voices and instruments are.
        const CHEST: Vec3 = Vec3::new(0.0, 1.2, 0.0);
        let (repertoire, resident) = (&residents.repertoire, &residents.cast[person]);
        let activity = body.activity.filter(|_| body.staring.is_none()).map(|id| &repertoire.activities[id]);
        let feet = self.before.feet.lerp(self.now.feet, blend);
        let rotation = Quat::from_rotation_y(self.before.yaw + self.turn() * blend);
        // Clips on furniture are posed for a body of scale 1, so others ease to that as they sit or lie down.
        let easing = if activity.is_some_and(|activity| activity.sits_back > 0.0) { body.poise } else { 0.0 };
        let scale = Vec3::splat(resident.scale + (1.0 - resident.scale) * easing);
        let [a, b, c] = activity.filter(|_| body.poise > 0.5).map_or([None; 3], |activity| activity.props);
        frame.things.push(Thing {
            parts: Parts::Only([Some(resident.body), a, b, c]),
            layers: self.animator.layers(blend),
            moving: true,
            ..Thing::new(repertoire.model, Affine3A::from_scale_rotation_translation(scale, rotation, feet))
        });

        if let Some(sound) = activity.and_then(|activity| activity.sound).filter(|_| leads) {
            let mut emitter = sound.looped(person as u64, feet + CHEST);
            emitter.cue.volume *= body.poise;
            frame.emitters.push(emitter);
        } else if self.stride > 0.0 {
            // Slow steps are softer, not deeper.
            let mut emitter = repertoire.footsteps.looped(person as u64, feet);
            emitter.cue.volume *= self.stride.min(1.0);
            emitter.cue.rate = self.stride.clamp(0.75, 1.25);
            frame.emitters.push(emitter);
        }
    }
}
