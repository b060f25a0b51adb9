//! A level's navmesh, the places that must be on it, and the gaits of those who walk it.

use glam::Vec3;
use sightline_nav::{Body, Gait, Location, NavMesh, Site};
use toml::Spanned;

use super::Level;

/// Metres within which floor is looked for, to suggest.
const NEARBY: f32 = 30.0;
/// Metres: that a body may be off a navmesh, which keeps well clear of walls; and that one is moved to get it out of a new wall.
const OFF_THE_EDGE: f32 = 0.3;
const SHOVE: f32 = 4.0;

/// Where someone can stand in a new text of a level, whose feet were at `feet` in the last. `floor` gives the nearest
/// open floor within some metres.
pub fn foothold(feet: Vec3, floor: impl FnOnce(Vec3, f32) -> Option<Vec3>) -> Option<Vec3> {
    floor(feet, SHOVE).map(|floor| if floor.distance(feet) < OFF_THE_EDGE { feet } else { floor })
}

impl Level<'_> {
    /// The floors that a `body` can walk to `from` a place.
    pub fn navmesh(&mut self, triangles: &[[Vec3; 3]], body: &Body, from: &Spanned<Vec3>) -> Option<NavMesh> {
        let baked = NavMesh::bake(triangles, body, Site { bounds: None, seeds: &[*from.get_ref()] });
        baked.map_or_else(|error| self.report(from.span(), error), Some)
    }

    /// Refuses a gait that nobody could walk with.
    pub fn gait(&mut self, gait: &Spanned<Gait>) -> Option<()> {
        self.require(gait.get_ref().is_usable(), gait.span(), "each of these must be above zero")
    }

    /// The open floor within `reach` metres of a place. If there is none, that is told as `cause`, with the nearest there is.
    pub fn floor(&mut self, mesh: &NavMesh, place: &Spanned<Vec3>, reach: f32, cause: &str) -> Option<Location> {
        mesh.nearest(*place.get_ref(), reach).or_else(|| {
            let nearest = mesh.nearest(*place.get_ref(), NEARBY).map(|it| (it.point() * 10.0).round() / 10.0 + 0.0);
            let advice = nearest.map_or("move it onto the floor".into(), |at| format!("the nearest floor is at {at}"));
            self.report(place.span(), format!("{cause}. That is off the navmesh: {advice}"))
        })
    }
}
