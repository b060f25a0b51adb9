//! The way between open air and a resting place.
//!
//! A funnel is convex and proved empty once, when it is made. A Bézier curve stays inside the hull of its control
//! points, so any swoop with its control points in the funnel is safe, and needs no rays.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_physics::Solids;

/// Metres that a funnel's sides keep from everything solid, at the least.
const MARGIN: f32 = 0.03;
/// Metres a second below which a flier is too slow to be swept in.
const SLOWEST: f32 = 0.5;

/// A ball of air that catches fliers, and the cone from it to a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Funnel {
    tip: Vec3,
    mouth: Vec3,
    radius: f32,
}

impl Funnel {
    /// From the ball of `radius` metres at `mouth` down to `tip`, unless a surface reaches into that.
    pub fn new(solids: &Solids, tip: Vec3, mouth: Vec3, radius: f32) -> Option<Self> {
        // It is a row of growing balls. The room to spare round each shows how many of the next are empty too.
        let (growth, mut share) = (tip.distance(mouth) + radius, 0.0);
        while share <= 1.0 {
            let (needed, range) = (share * radius + MARGIN, share * radius + growth / 8.0 + 2.0 * MARGIN);
            let spare = solids.nearest(tip.lerp(mouth, share), range).map_or(range, |hit| hit.distance) - needed;
            if spare < MARGIN {
                return None;
            }
            share += spare / growth;
        }
        Some(Self { tip, mouth, radius })
    }

    /// The middle of its ball.
    pub fn mouth(&self) -> Vec3 {
        self.mouth
    }

    /// Its ball's radius, in metres.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// The unit vector from its tip to its mouth.
    pub fn outwards(&self) -> Vec3 {
        (self.mouth - self.tip).normalize_or(Vec3::Y)
    }

    /// The swoop that takes up a flier's motion without a jolt and ends at rest on the tip.
    /// `None` unless the flier is in the ball, and on a course from which it can turn in without
    /// accelerating harder than `hardest`, in metres a second each second.
    pub fn catch(&self, position: Vec3, velocity: Vec3, hardest: f32) -> Option<Swoop> {
        let (way, speed) = velocity.normalize_and_length();
        if position.distance(self.mouth) > self.radius || speed < SLOWEST || way.dot(self.outwards()) > 0.2 {
            return None;
        }
        // As long as even braking in a straight line would take.
        let seconds = 2.0 * position.distance(self.tip) / speed;
        let carried = position + velocity * seconds / 4.0;
        let controls = [position, carried, self.tip.lerp(self.mouth, 0.3), self.tip, self.tip];
        // A Bézier curve's acceleration stays within the hull of these.
        let mut pulls = controls.windows(3).map(|p| (p[0] + p[2] - 2.0 * p[1]) * 12.0 / (seconds * seconds));
        (self.holds(carried) && pulls.all(|pull| pull.length() <= hardest)).then_some(Swoop { controls, seconds })
    }

    /// The swoop from rest on the tip to the middle of the ball, which it reaches at `speed`.
    pub fn launch(&self, speed: f32) -> Swoop {
        let controls = [0.0, 0.0, 0.3, 0.65, 1.0].map(|share| self.tip.lerp(self.mouth, share));
        Swoop { controls, seconds: 4.0 * controls[3].distance(controls[4]) / speed }
    }

    /// Never true of a point outside, though it misses a sliver of those inside.
    fn holds(&self, point: Vec3) -> bool {
        let axis = self.mouth - self.tip;
        let abreast = ((point - self.tip).dot(axis) / axis.length_squared()).clamp(0.0, 1.0);
        [abreast, 1.0].into_iter().any(|share| point.distance(self.tip + axis * share) <= share * self.radius)
    }
}

/// A short flight along a fixed curve.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swoop {
    controls: [Vec3; 5],
    seconds: f32,
}

impl Swoop {
    /// How long it takes.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Where the flier is, that long after it began. It stays at the end.
    pub fn position(&self, seconds: f32) -> Vec3 {
        let (share, mut points) = ((seconds / self.seconds).min(1.0), self.controls);
        for count in (1..points.len()).rev() {
            for index in 0..count {
                points[index] = points[index].lerp(points[index + 1], share);
            }
        }
        points[0]
    }

    /// Metres a second, as it ends.
    pub fn last_velocity(&self) -> Vec3 {
        (self.controls[4] - self.controls[3]) * 4.0 / self.seconds
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::{Aabb, Rng};

    use super::*;

    #[test]
    fn every_swoop_through_a_funnel_misses_everything_and_joins_the_flight_to_rest() {
        let mut rng = Rng::new(1, "funnels");
        let mut scatter = |size: f32| Vec3::from_array(std::array::from_fn(|_| rng.between(-size..size)));
        let (mut refused, mut caught) = (0, 0);
        for _ in 0..300 {
            let boxes: Vec<_> = (0..12).map(|_| Aabb::around([scatter(3.0)]).grown(0.02)).collect();
            let solids = Solids::new(boxes.iter().copied().flat_map(Solids::box_triangles));
            let mouth = scatter(1.0).normalize() * 3.5;
            let Some(funnel) = Funnel::new(&solids, Vec3::ZERO, mouth, 1.4) else {
                refused += 1;
                continue;
            };
            let cone = (0..=200).map(|step| step as f32 / 200.0);
            assert!(cone.clone().all(|share| boxes.iter().all(|b| b.centre().distance(mouth * share) > 1.4 * share)));
            for _ in 0..20 {
                let (position, velocity) = (mouth + scatter(1.4), scatter(4.0));
                let Some(swoop) = funnel.catch(position, velocity, 15.0) else { continue };
                caught += 1;
                let speed_at = |seconds: f32| (swoop.position(seconds + 0.005) - swoop.position(seconds)) / 0.005;
                let jolts = [speed_at(0.0) - velocity, speed_at(swoop.seconds() - 0.005)];
                assert!(jolts.iter().all(|jolt| jolt.length() < 0.05 * velocity.length()), "{jolts:?}");
                assert!(swoop.position(swoop.seconds()).length() < 1e-5);
                for at in (0..20).map(|step| swoop.position(swoop.seconds() * step as f32 / 20.0)) {
                    assert!(cone.clone().any(|share| at.distance(mouth * share) < 1.4 * share + 0.02));
                }
            }
            assert!((funnel.launch(4.0).last_velocity() - funnel.outwards() * 4.0).length() < 1e-3);
        }
        assert!(refused > 50 && caught > 100, "{refused} refused, {caught} caught");
    }
}
