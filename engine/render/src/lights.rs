//! Picks the lights that some view can see, and lays them out for the shader.
//!
//! One shadow map cannot span a very wide cone, so such a light is split into five facets, like the faces of a cube.
//! From here on every facet is a light of its own, and nothing else has to know.

use std::f32::consts::{FRAC_PI_2, PI, SQRT_2};

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec3, Vec4};
use sightline_core::{Aabb, Falloff, Frame, Light, Pose};

use crate::shadows::{Request, Shadows};
use crate::view::{Frustum, Tangents, View};

/// The most facets that one frame shades with: the whole words of 32 that fit the least uniform buffer.
pub(crate) const MAX_FACETS: usize = 384;
/// The widest half angle that one map spans. Past it, too few of the map's texels are left for its middle.
const WIDEST_MAP: f32 = 66.0 * PI / 180.0;
/// Turns the pixel value of a white surface into lux, and back: it is white under 60 lux (EV100 4).
pub(crate) const EXPOSURE: f32 = 1.0 / (19.2 * PI);

/// The part of a ball that is within an angle of an axis.
#[derive(Clone, Copy)]
struct Sector {
    apex: Vec3,
    axis: Vec3,
    cos: f32,
    sin: f32,
    radius: f32,
}

/// A convex volume that some light is confined to: what is both in a box and in a sector.
#[derive(Clone, Copy)]
pub(crate) struct Volume {
    bounds: Aabb,
    sector: Option<Sector>,
}

impl Volume {
    /// No less than how far it reaches along the unit vector `direction`, from the origin.
    pub(crate) fn extent(&self, direction: Vec3) -> f32 {
        let of_box = direction.dot(self.bounds.centre()) + direction.abs().dot(self.bounds.half_size());
        let Some(Sector { apex, axis, cos, sin, radius }) = self.sector else { return of_box };
        let along = direction.dot(axis);
        let nearest = if along >= cos { 1.0 } else { along * cos + (1.0 - along * along).max(0.0).sqrt() * sin };
        of_box.min(direction.dot(apex) + radius * nearest.max(0.0))
    }

    fn may_be_in(&self, frustum: &Frustum) -> bool {
        frustum.sides.iter().all(|side| self.extent(side.truncate()) + side.w >= 0.0)
    }
}

/// A view, as the choice of lights needs it.
#[derive(Clone, Copy)]
pub(crate) struct Watcher {
    pub frustum: Frustum,
    pub position: Vec3,
    /// In pixels.
    pub focal_length: f32,
}

pub(crate) struct Facet {
    light: Light,
    bounce: Vec3,
    /// How far from the light anything can be lit.
    reach: f32,
    /// Its shadow map's point of view.
    view: View,
    /// The tangent of the half angle within which the light is this facet's.
    own_tangent: f32,
    pub volume: Volume,
    /// The same from frame to frame.
    key: usize,
    /// How many texels across its map should be, to match the pixels that it is seen through.
    texels: f32,
}

impl Facet {
    /// The one or five facets of the light that is at `index` in the frame.
    fn all(index: usize, light: Light) -> impl Iterator<Item = Self> {
        let wide = light.outer > WIDEST_MAP;
        // The cube is rolled, so that its seams do not line up with a square room and fall on whole rows of pixels.
        let roll = Quat::from_rotation_z(if wide { 0.3 } else { 0.0 });
        let radius = match light.falloff {
            Falloff::Physical => light.range,
            Falloff::Beam => light.range / light.outer.cos().max(0.01),
        };
        let (tangent, (sin, cos)) =
            if wide { (1.0, SQRT_2.atan().sin_cos()) } else { (light.outer.tan(), light.outer.sin_cos()) };
        let bounds = light.indoors.map_or(Aabb::around([light.pose.position]).grown(radius), |room| room.bounds);
        (0..if wide { 5 } else { 1 }).map(move |face| {
            let turn =
                Quat::from_rotation_z(FRAC_PI_2 * face as f32) * Quat::from_rotation_x(FRAC_PI_2 * face.min(1) as f32);
            let pose = Pose { rotation: light.pose.rotation * roll * turn, ..light.pose };
            // The first facet carries the bounce, which reaches the whole room.
            let bounce = light.indoors.filter(|_| face == 0).map_or(Vec3::ZERO, |room| room.bounce);
            let sector = Sector { apex: pose.position, axis: pose.forward(), cos, sin, radius };
            Self {
                light,
                bounce,
                reach: radius,
                // A little wider than it must be, for the filter's sake.
                view: View { pose, tangents: Tangents::square(tangent * 1.02), near: (light.range * 0.01).min(0.1) },
                own_tangent: if wide { 1.0 } else { f32::MAX.sqrt() },
                volume: Volume { bounds, sector: (bounce == Vec3::ZERO).then_some(sector) },
                key: 1 + index * 5 + face,
                texels: 0.0,
            }
        })
    }

    fn texels_for(&self, watcher: &Watcher) -> f32 {
        // Play turns on where a beam's shadows fall, however small they are on the screen.
        if self.light.falloff == Falloff::Beam {
            return f32::INFINITY;
        }
        let middle = self.view.pose.point(Vec3::NEG_Z * self.light.range / 2.0);
        let width = self.light.range * self.view.tangents.top;
        width * watcher.focal_length / middle.distance(watcher.position).max(self.light.range / 4.0)
    }

    pub(crate) fn request(&self) -> Request {
        Request {
            key: self.key,
            clip_from_world: self.view.clip_from_world(),
            origin: self.light.pose.position,
            reach: self.reach,
            within: self.volume.bounds,
            texels: self.texels,
        }
    }

    fn uniform(&self, shadows: &Shadows) -> FacetUniform {
        let (light, rotation, tile) = (&self.light, self.view.pose.rotation, shadows.tile(self.key));
        let (middle, half) = shadows.span(tile);
        let cone_scale = 1.0 / (light.inner.cos() - light.outer.cos()).max(1e-6);
        let inverse_range_squared = if light.falloff == Falloff::Beam { 0.0 } else { light.range.powi(-2) };
        let tangent = self.view.tangents.top;
        FacetUniform([
            light.pose.position.extend(inverse_range_squared),
            light.pose.forward().extend(-light.outer.cos()) * cone_scale,
            (light.intensity * EXPOSURE).extend(light.range * cone_scale),
            (rotation * Vec3::X).extend(middle.x),
            (rotation * Vec3::Y).extend(middle.y),
            (rotation * Vec3::NEG_Z).extend(half),
            Vec4::new(tangent, self.own_tangent, self.view.near, 2.0 * tangent / tile.side as f32),
            self.volume.bounds.min.extend(0.0),
            self.volume.bounds.max.extend(0.0),
            self.bounce.extend(0.0),
        ])
    }
}

/// `Facet` in lighting.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct FacetUniform([Vec4; 10]);

/// The lights that are shaded with in this frame.
#[derive(Default)]
pub(crate) struct Lights {
    pub facets: Vec<Facet>,
    staging: Vec<FacetUniform>,
}

impl Lights {
    pub(crate) const BUFFER_SIZE: usize = MAX_FACETS * size_of::<FacetUniform>();

    pub(crate) fn gather(&mut self, frame: &Frame, watchers: &[Watcher]) {
        let lit = frame.lights.iter().enumerate().filter(|(_, light)| light.is_on());
        self.facets.clear();
        self.facets.extend(lit.flat_map(|(index, &light)| Facet::all(index, light)).filter_map(|facet| {
            let watching = watchers.iter().filter(|watcher| facet.volume.may_be_in(&watcher.frustum));
            let texels = watching.map(|watcher| facet.texels_for(watcher)).reduce(f32::max)?;
            Some(Facet { texels, ..facet })
        }));
        // Past the limit, those that are smallest on the screen go dark. None is ever lit without its shadow.
        if self.facets.len() > MAX_FACETS {
            self.facets.sort_unstable_by(|a, b| b.texels.total_cmp(&a.texels));
            self.facets.truncate(MAX_FACETS);
        }
    }

    /// Writes `facets` of lighting.wgsl, once each facet has its place in the atlas.
    pub(crate) fn upload(&mut self, queue: &wgpu::Queue, buffer: &wgpu::Buffer, shadows: &Shadows) {
        self.staging.clear();
        self.staging.extend(self.facets.iter().map(|facet| facet.uniform(shadows)));
        queue.write_buffer(buffer, 0, bytemuck::cast_slice(&self.staging));
    }
}
