//! A level's `[[prop]]`: models that are placed in it, and taken apart into parts and solids.

use glam::Vec3;
use serde::Deserialize;
use sightline_core::{Parts, Thing};

use super::{Part, SOLID_PREFIX, Scenery, Solid};
use crate::{Level, Name, Placement, optional};

/// The most that a level's props may have together, drawn or solid.
const MAX_TRIANGLES: usize = 4_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PropSpec {
    /// A glTF file. Each of its root nodes is a part.
    model: Name,
    /// One root node, in place of them all.
    node: Option<Name>,
    /// What that part is called, if not by its node.
    name: Option<String>,
    /// Metres.
    #[serde(default)]
    at: Vec3,
    /// Degrees about +Y: 0 looks along -Z, and 90 along -X.
    #[serde(default)]
    facing: f32,
}

impl Scenery {
    pub(super) fn place_props(&mut self, level: &mut Level) -> Option<()> {
        let props: Vec<PropSpec> = level.list("prop");
        Self::weigh(level, &props)?;
        let placed: Vec<_> = props.iter().map(|prop| self.place(level, prop)).collect();
        // With a model missing, every name of a part in it would be reported too.
        placed.into_iter().collect()
    }

    /// Refuses more than can be held, since a few lines can place a large model very many times.
    fn weigh(level: &mut Level, props: &[PropSpec]) -> Option<()> {
        let mut triangles = 0;
        for PropSpec { model: path, node, .. } in props {
            let Some(model) = level.model(path).map(|id| level.library().model(id)) else { continue };
            let roots = model.roots().filter(|(_, root)| node.as_ref().is_none_or(|node| root.name == *node.get_ref()));
            triangles += roots.map(|(root, _)| model.triangles(root).count()).sum::<usize>();
            let cause = format!("a level's props may have up to {MAX_TRIANGLES} triangles in all");
            level.require(triangles <= MAX_TRIANGLES, path.span(), cause)?;
        }
        Some(())
    }

    fn place(&mut self, level: &mut Level, prop: &PropSpec) -> Option<()> {
        let id = level.model(&prop.model)?;
        let only = optional(prop.node.as_ref(), |node| level.node(id, node))?;
        let model = level.library().model(id);
        let world_from_model = Placement { at: prop.at, facing: prop.facing }.pose().affine();
        for (root, node) in model.roots().filter(|(root, _)| only.is_none_or(|only| only == *root)) {
            let name = prop.name.as_ref().unwrap_or(&node.name).clone();
            if name.starts_with(SOLID_PREFIX) {
                let placed = model.triangles(root).map(|corners| corners.map(|p| world_from_model.transform_point3(p)));
                self.solids.push(Solid { name, triangles: placed.collect() });
            } else {
                let thing = Thing { parts: Parts::one(root), ..Thing::new(id, world_from_model) };
                let origin = (world_from_model * node.model_from_node).translation.into();
                self.parts.push(Part { name, thing, origin });
            }
        }
        Some(())
    }
}
