//! Where the soldier belongs in one level, and what starts him.

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::Spline;
use sightline_kit::{Fact, Level, Name, Quest};
use sightline_nav::{Location, NavMesh};
use toml::Spanned;

use crate::house::floor_at;

/// Metres between the places along his spline that he makes for.
const STATIONS_EVERY: f32 = 1.5;

/// A level's `[dollhouse.beat]`.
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
    /// If there are these seconds, a noise that he hears makes those facts so, and he takes that long to start.
    wakes_to_noise_in: Option<f32>,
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
pub(super) struct Post {
    pub at: Location,
    pub yaw: f32,
    pub after: Vec<Fact>,
}

pub(super) struct Beat {
    /// Never empty. He starts at the first.
    pub stations: Vec<Location>,
    pub lair: Location,
    pub wakes: Vec<Fact>,
    pub wakes_to_noise_in: Option<f32>,
    pub post: Option<Post>,
}

impl Beat {
    pub(super) fn load(level: &mut Level, mesh: &NavMesh, quest: &Quest) -> Option<Self> {
        let BeatSpec { spline: points, lair, wakes, wakes_to_noise_in, post } = level.section("dollhouse.beat")?;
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
        Some(Self { stations, lair, wakes, wakes_to_noise_in, post })
    }
}
