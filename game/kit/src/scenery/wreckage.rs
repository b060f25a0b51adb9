//! What is left of smashed doors: pieces that start in the leaf's very pose, fly as rigid bodies, and lie where they fall.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Frame, ModelId, NodeId, Parts, Pose, Rng, TICKS_PER_SECOND, Thing};
use sightline_physics::{Bodies, Body, Shape};

use crate::tuning::{count, positive};
use crate::{DoorId, Level, Name, Surroundings};

/// Metres from the hinge within which there is a floor for the pieces, and the longest that they tumble.
const SCATTER: f32 = 7.0;
const MOST_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// The share of its cell that a piece collides as, so that none starts inside another or the frame.
const SNUG: f32 = 0.9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spec {
    model: Name,
    /// Row by row from the bottom, each modelled round its own middle.
    pieces: Vec<Name>,
    #[serde(deserialize_with = "count::<_, 1, 8>")]
    columns: usize,
    /// Metres, and metres a second.
    #[serde(deserialize_with = "positive")]
    thickness: f32,
    #[serde(deserialize_with = "positive")]
    speed: f32,
}

/// A level's `[splinters]`.
pub struct Splinters {
    spec: Spec,
    model: ModelId,
    nodes: Vec<NodeId>,
}

/// The pieces of one door.
#[derive(Serialize, Deserialize)]
pub struct Wreck {
    /// Of each piece, at the last two ticks.
    poses: Vec<[Pose; 2]>,
    /// With the ticks that they have had. They are dropped once all is still.
    bodies: Option<(Box<Bodies>, u32)>,
}

impl Splinters {
    /// Reads them from the level.
    pub fn load(level: &mut Level) -> Option<Self> {
        let spec: Spec = level.section("splinters")?;
        let model = level.model(&spec.model)?;
        let nodes = spec.pieces.iter().map(|piece| level.node(model, piece)).collect::<Option<_>>()?;
        Some(Self { spec, model, nodes })
    }

    /// The pieces of a door as it stands, flying away from a blow that came `from` somewhere.
    pub fn burst(&self, around: Surroundings, door: DoorId, from: Vec3, rng: &mut Rng) -> Wreck {
        let (&Spec { columns, thickness, speed, .. }, (leaf, [width, height])) =
            (&self.spec, around.scenery.leaf(around.state, door));
        let cell = Vec3::new(width / columns as f32, height / self.nodes.len().div_ceil(columns) as f32, thickness);
        let away = leaf.forward() * (leaf.position - from).dot(leaf.forward()).signum();
        let mut bodies = Bodies::new(around.solids, Aabb::around([leaf.position]).grown(SCATTER));
        let poses = (0..self.nodes.len()).map(|piece| {
            let middle = Vec3::new((piece % columns) as f32 + 0.5, (piece / columns) as f32 + 0.5, 0.0) * cell;
            let pose = leaf * Pose::upright(middle, 0.0);
            let body = bodies.add(&Body { shape: Shape::Box(cell * SNUG / 2.0), mass: 1.0, bounce: 0.2 }, pose);
            let mut jitter = || Vec3::from_array(std::array::from_fn(|_| rng.between(-1.0..1.0)));
            bodies.launch(body, (away + 0.3 * jitter()) * speed, jitter() * speed);
            [pose; 2]
        });
        Wreck { poses: poses.collect(), bodies: Some((Box::new(bodies), 0)) }
    }

    /// Adds the pieces.
    pub fn present(&self, wreck: &Wreck, blend: f32, frame: &mut Frame) {
        for (&node, [before, now]) in self.nodes.iter().zip(&wreck.poses) {
            let placed: Affine3A = before.lerp(now, blend).affine();
            frame.things.push(Thing {
                parts: Parts::one(node),
                moving: wreck.bodies.is_some(),
                ..Thing::new(self.model, placed)
            });
        }
    }
}

impl Wreck {
    /// Lets the pieces tumble.
    pub fn tick(&mut self) {
        self.poses.iter_mut().for_each(|poses| poses[0] = poses[1]);
        let Some((bodies, ticks)) = &mut self.bodies else { return };
        bodies.step();
        *ticks += 1;
        self.poses.iter_mut().enumerate().for_each(|(body, poses)| poses[1] = bodies.pose(body));
        if *ticks > MOST_TICKS || (0..self.poses.len()).all(|body| bodies.is_resting(body)) {
            self.bodies = None;
        }
    }

    /// Where each piece is.
    pub fn pieces(&self) -> impl Iterator<Item = Pose> {
        self.poses.iter().map(|poses| poses[1])
    }
}
