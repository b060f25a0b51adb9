//! Smooth curves whose points are worked out once, at equal steps of arc length, so that following one at a given
//! speed is a look-up.

use glam::Vec3;

/// The most metres between stored points. On a bend of 5 m radius the chords stray by a millimetre.
const SPACING: f32 = 0.2;
/// The least and the most metres that a spline may run.
const LENGTHS: std::ops::RangeInclusive<f32> = 1.0..=5000.0;

/// Why some control points make no spline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these points must make a line from {} to {} m long", LENGTHS.start(), LENGTHS.end())]
pub struct SplineError;

/// A uniform cubic B-spline, addressed by metres along it.
///
/// Control points pull the curve and need not lie on it. In return it never overshoots them, its curvature never
/// jumps, and it is exactly straight wherever four in a row are.
#[derive(Clone, Debug)]
pub struct Spline {
    /// At least two, `spacing` apart along the curve. A loop's last is its first.
    points: Vec<Vec3>,
    spacing: f32,
    looped: bool,
}

impl Spline {
    /// From the first control point to the last. Beyond its ends it runs straight on.
    pub fn open(controls: &[Vec3]) -> Result<Self, SplineError> {
        let ([first, second, ..], [.., last_but_one, last]) = (controls, controls) else { return Err(SplineError) };
        // A mirrored neighbour puts each end of the curve on its control point.
        Self::measure(&[&[2.0 * *first - *second], controls, &[2.0 * *last - *last_but_one]].concat(), false)
    }

    /// Round the control points and back to the start. Distances wrap.
    pub fn looped(controls: &[Vec3]) -> Result<Self, SplineError> {
        Self::measure(&[controls, controls.get(..3).ok_or(SplineError)?].concat(), true)
    }

    fn measure(controls: &[Vec3], looped: bool) -> Result<Self, SplineError> {
        let reach: f32 = controls.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        // The curve is shorter than its control polygon, but not by this much. It bounds the work below.
        if !(0.0..4.0 * LENGTHS.end()).contains(&reach) {
            return Err(SplineError);
        }
        let trace = trace(controls);
        let length = trace[trace.len() - 1].0;
        if !LENGTHS.contains(&length) {
            return Err(SplineError);
        }
        let steps = (length / SPACING).ceil() as usize;
        let spacing = length / steps as f32;
        let points = (0..=steps).map(|step| {
            let distance = step as f32 * spacing;
            let after = trace.partition_point(|&(along, _)| along < distance).clamp(1, trace.len() - 1);
            let ((start, from), (end, to)) = (trace[after - 1], trace[after]);
            from.lerp(to, (distance - start) / (end - start).max(f32::EPSILON))
        });
        Ok(Self { points: points.collect(), spacing, looped })
    }

    /// Metres from end to end, or once round.
    pub fn length(&self) -> f32 {
        self.spacing * (self.points.len() - 1) as f32
    }

    /// The point `distance` metres along.
    pub fn point(&self, distance: f32) -> Vec3 {
        let steps = if self.looped { distance.rem_euclid(self.length()) } else { distance } / self.spacing;
        let index = (steps as usize).min(self.points.len() - 2);
        self.points[index].lerp(self.points[index + 1], steps - index as f32)
    }

    /// The unit vector that it runs along there. It changes continuously.
    pub fn direction(&self, distance: f32) -> Vec3 {
        (self.point(distance + self.spacing) - self.point(distance - self.spacing)).normalize_or(Vec3::NEG_Z)
    }

    /// One over the radius of its bend there, in metres.
    pub fn curvature(&self, distance: f32) -> f32 {
        let reach = 2.0 * self.spacing;
        self.direction(distance + reach).distance(self.direction(distance - reach)) / (2.0 * reach)
    }

    /// The distance along it of its nearest point to `place`. This looks at the whole curve.
    pub fn locate(&self, place: Vec3) -> f32 {
        let gaps = self.points.iter().map(|point| point.distance_squared(place)).enumerate();
        let nearest = gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
        self.locate_from(place, nearest as f32 * self.spacing)
    }

    /// The same in constant time, for a `place` close beside it and a `guess` that is within a bend's radius.
    pub fn locate_from(&self, place: Vec3, guess: f32) -> f32 {
        (0..3).fold(guess, |distance, _| distance + (place - self.point(distance)).dot(self.direction(distance)))
    }
}

/// Points close together on the curve, each with its distance along.
fn trace(controls: &[Vec3]) -> Vec<(f32, Vec3)> {
    let mut trace: Vec<(f32, Vec3)> = Vec::new();
    for span in controls.windows(4) {
        let reach = span.windows(2).map(|pair| pair[0].distance(pair[1])).fold(SPACING, f32::max);
        let steps = (2.0 * reach / SPACING).ceil() as usize;
        for t in (0..=steps).map(|step| step as f32 / steps as f32) {
            // De Boor's algorithm.
            let [a, b, c] = [0, 1, 2].map(|i| span[i].lerp(span[i + 1], (t + 2.0 - i as f32) / 3.0));
            let point = a.lerp(b, (t + 1.0) / 2.0).lerp(b.lerp(c, t / 2.0), t);
            trace.push((trace.last().map_or(0.0, |&(along, last)| along + last.distance(point)), point));
        }
    }
    trace
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use sightline_core::heading;

    use super::*;

    #[test]
    fn equal_distances_are_equal_steps_however_unevenly_the_controls_lie() {
        let controls = [(0.0, 0.0), (1.0, 0.0), (30.0, 0.0), (36.0, 0.0), (36.0, 6.0), (36.0, 50.0)];
        let controls = controls.map(|(x, z)| Vec3::new(x, 0.0, z));
        let spline = Spline::open(&controls).unwrap();
        assert!(spline.point(0.0).distance(controls[0]) < 1e-4);
        assert!(spline.point(spline.length() + 2.0).distance(controls[5] + 2.0 * Vec3::Z) < 1e-3);
        for distance in (-10..900).map(|step| step as f32 * 0.1) {
            assert!((spline.point(distance).distance(spline.point(distance + 0.1)) - 0.1).abs() < 5e-4, "{distance}");
        }
    }

    #[test]
    fn a_ring_of_controls_gives_the_circle_that_theory_says() {
        let controls: Vec<_> = (0..24).map(|i| heading(i as f32 * TAU / 24.0) * 10.0).collect();
        let spline = Spline::looped(&controls).unwrap();
        let radius = 10.0 * (2.0 + (TAU / 24.0).cos()) / 3.0;
        assert!((spline.length() - TAU * radius).abs() < 0.01);
        for distance in [-7.0, 0.0, 20.0, 100.0] {
            let point = spline.point(distance);
            assert!((point.length() - radius).abs() < 2e-3 && spline.direction(distance).dot(point).abs() < 0.02);
            assert!((spline.curvature(distance) * radius - 1.0).abs() < 0.02);
            assert!((spline.locate_from(point * 1.1, distance + 3.0) - distance).abs() < 0.02);
            assert!(spline.point(spline.locate(point * 0.9)).distance(point) < 0.02);
        }
    }

    #[test]
    fn points_that_make_no_line_are_refused() {
        for controls in [&[][..], &[Vec3::X], &[Vec3::X; 5], &[Vec3::ZERO, Vec3::MAX, Vec3::Y], &[Vec3::NAN; 3]] {
            assert!(Spline::open(controls).is_err() && Spline::looped(controls).is_err(), "{controls:?}");
        }
    }
}
