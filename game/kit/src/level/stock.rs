//! A level's models, pictures and sounds, and what is called for in them by name.

use std::fmt::Debug;

use sightline_assets::{AssetError, Library, Source};
use sightline_core::{ClipId, ModelId, NodeId, Picture};

use super::{Level, Name, Sound, spelling};

impl Level<'_> {
    /// The model in the file that `path` names.
    pub fn model(&mut self, path: &Name) -> Option<ModelId> {
        self.stock(path, Library::load_model)
    }

    /// The picture in the file that `path` names.
    pub fn picture(&mut self, path: &Name) -> Option<Picture> {
        self.stock(path, Library::load_picture)
    }

    /// The node called `name` in a model.
    pub fn node(&mut self, model: ModelId, name: &Name) -> Option<NodeId> {
        let model = self.library.model(model);
        let Some(node) = model.node(name.get_ref()) else {
            let advice = spelling::advice(name.get_ref(), &Vec::from_iter(model.nodes.iter().map(|it| &*it.name)));
            return self.report(name.span(), format!("the model has no node `{name}`{advice}"));
        };
        Some(node)
    }

    /// The clip called `name` in a model.
    pub fn clip(&mut self, model: ModelId, name: &Name) -> Option<ClipId> {
        let model = self.library.model(model);
        let Some(clip) = model.clip(name.get_ref()) else {
            let advice = spelling::advice(name.get_ref(), &Vec::from_iter(model.clips.iter().map(|it| &*it.name)));
            return self.report(name.span(), format!("the model has no clip `{name}`{advice}"));
        };
        Some(clip)
    }

    /// The models and sounds read so far.
    pub fn library(&self) -> &Library {
        &self.library
    }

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

    /// Has the file that `path` names loaded into the library.
    pub(super) fn stock<Id: Debug>(
        &mut self,
        path: &Name,
        load: fn(&mut Library, &Source, &str) -> Result<Id, AssetError>,
    ) -> Option<Id> {
        let resolved = self.path(path).filter(|_| !self.has_had_enough())?;
        let loaded = load(&mut self.library, self.document.source, &resolved);
        let id =
            loaded.map_err(|error| self.problems.push(self.document.unusable(path.span(), &resolved, &error))).ok()?;
        self.scene.files.insert(format!("{id:?}"), resolved);
        Some(id)
    }
}
