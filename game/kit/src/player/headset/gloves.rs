//! How the hands look.

use sightline_core::{ClipId, Layer, ModelId, NodeId, Parts, Pose, Side, Thing};

use crate::Level;
use crate::player::tuning::GloveSpec;

/// A model of both hands, each in its own grip space.
#[derive(Debug)]
pub(in crate::player) struct Gloves {
    model: ModelId,
    nodes: [NodeId; 2],
    open: ClipId,
    fist: ClipId,
}

impl Gloves {
    pub(in crate::player) fn load(level: &mut Level, spec: &GloveSpec) -> Option<Self> {
        let model = level.model(&spec.model)?;
        let [left, right] = spec.nodes.each_ref().map(|name| level.node(model, name));
        let (open, fist) = (level.clip(model, &spec.open), level.clip(model, &spec.fist));
        Some(Self { model, nodes: [left?, right?], open: open?, fist: fist? })
    }

    /// One hand at `grip`, `closed` from 0 to 1.
    pub(super) fn drawn(&self, side: Side, grip: Pose, closed: f32) -> Thing {
        let layer = |clip, weight| Some(Layer { clip, seconds: 0.0, weight });
        Thing {
            parts: Parts::one(self.nodes[side as usize]),
            layers: [layer(self.open, 1.0), layer(self.fist, closed), None],
            moving: true,
            ..Thing::new(self.model, grip.affine())
        }
    }
}
