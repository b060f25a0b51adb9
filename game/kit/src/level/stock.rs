//! The sounds, clips and nodes that a mode's rules call for by name.

use sightline_core::{ClipId, NodeId};

use super::{Level, Name, Sound};

impl Level<'_> {
    /// The sound that a `table` such as `windmill.sounds` gives for a name.
    pub fn stock_sound(&mut self, table: &str, name: &str) -> Option<Sound> {
        let spec = self.section(&format!("{table}.{name}"))?;
        self.sound(&spec)
    }

    /// A clip of the model in `file`. One that it lacks is told at the place where the file is named.
    pub fn stock_clip(&mut self, file: &Name, name: &str) -> Option<ClipId> {
        let model = self.model(file)?;
        self.clip(model, &Name::new(file.span(), name.into()))
    }

    /// The same, for a node.
    pub fn stock_node(&mut self, file: &Name, name: &str) -> Option<NodeId> {
        let model = self.model(file)?;
        self.node(model, &Name::new(file.span(), name.into()))
    }
}
