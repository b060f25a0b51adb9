//! The shipped street as tests load it, and geometry for checking it that shares no code with the game's.

#[path = "../../../kit/testing/files.rs"]
mod files;

use glam::Vec3;
use sightline_assets::Library;
use sightline_core::{Aabb, TICKS_PER_SECOND};
use sightline_kit::{Clock, Daylight, Level, Scenery};

/// One system of the street, and what it stands on.
pub(crate) struct TestLevel<T> {
    pub system: T,
    pub scenery: Scenery,
    pub daylight: Daylight,
    pub library: Library,
}

impl<T> TestLevel<T> {
    /// Loads a designer's level that includes the street and then says `changes`.
    pub(crate) fn load(changes: &str, load: fn(&mut Level, &Scenery) -> Option<T>) -> Result<Self, String> {
        Self::load_with_daylight(changes, |level, scenery, _| load(level, scenery))
    }

    /// The same, for a system that needs the level's clock.
    pub(crate) fn load_with_daylight(
        changes: &str,
        load: impl FnOnce(&mut Level, &Scenery, &Daylight) -> Option<T>,
    ) -> Result<Self, String> {
        let read = read("street", changes, |level| {
            let (scenery, daylight) = (Scenery::load(level)?, Daylight::load(level)?);
            let system = load(level, &scenery, &daylight)?;
            level.ignore_the_rest();
            Some((system, scenery, daylight))
        });
        let ((system, scenery, daylight), library) = read?;
        Ok(Self { system, scenery, daylight, library })
    }

    /// The clock at every tick of so many seconds from the start.
    pub(crate) fn ticks(&self, seconds: u32) -> impl Iterator<Item = Clock> + use<T> {
        let mut clock = self.daylight.clock();
        (0..seconds * TICKS_PER_SECOND).map(move |_| {
            clock.tick();
            clock
        })
    }

    /// Seconds in one of the level's days.
    pub(crate) fn day(&self) -> u32 {
        (sightline_core::MINUTES_PER_DAY / self.daylight.clock().minutes_per_second()) as u32
    }

    /// Every collision triangle whose solid's name is `wanted`.
    pub(crate) fn faces(&self, wanted: impl Fn(&str) -> bool) -> Vec<Face> {
        let triangles = self.scenery.solids().iter().filter(|solid| wanted(&solid.name)).flat_map(|it| &it.triangles);
        triangles.map(|&corners| Face { corners, bounds: Aabb::around(corners) }).collect()
    }
}

/// Reads a designer's level that includes a shipped one and then says `changes`.
pub(crate) fn read<T>(
    shipped: &str,
    changes: &str,
    load: impl FnOnce(&mut Level) -> Option<T>,
) -> Result<(T, Library), String> {
    let text = format!("include = ['{shipped}.toml']\n{changes}");
    files::read_written("stakeout", &[("changed.toml", text.into())], load)
}

/// A seed for each day that a long run is to last: one, or as many as `SIGHTLINE_SOAK_DAYS` says.
pub(crate) fn soak_seeds() -> std::ops::Range<u64> {
    0..std::env::var("SIGHTLINE_SOAK_DAYS").map_or(1, |days| days.parse().expect("a whole number of days"))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    corners: [Vec3; 3],
    bounds: Aabb,
}

impl Face {
    pub(crate) fn is_near(&self, bounds: Aabb) -> bool {
        self.bounds.min.cmple(bounds.max).all() && self.bounds.max.cmpge(bounds.min).all()
    }

    /// Whether a segment passes through it, by Möller and Trumbore's method.
    pub(crate) fn cuts(&self, from: Vec3, to: Vec3) -> bool {
        let [a, b, c] = self.corners.map(|corner| corner.as_dvec3());
        let (along, offset) = ((to - from).as_dvec3(), from.as_dvec3() - a);
        let (across, up) = (along.cross(c - a), offset.cross(b - a));
        let [u, v, t] = [offset.dot(across), along.dot(up), (c - a).dot(up)].map(|part| part / (b - a).dot(across));
        u >= 0.0 && v >= 0.0 && u + v <= 1.0 && (0.0..=1.0).contains(&t)
    }
}
