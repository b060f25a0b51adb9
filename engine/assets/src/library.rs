//! The models and sounds of one level, each read once and known by its id from then on.

use std::borrow::Cow;

use sightline_core::{ModelId, Picture, SoundId};

use crate::{AssetError, Image, Model, Source};

/// A sound file, still encoded.
#[derive(Clone, Debug)]
pub struct Sound {
    /// The file, for messages.
    pub name: String,
    /// Its Ogg Vorbis bytes.
    pub bytes: Cow<'static, [u8]>,
}

/// Models and sounds. An id is an index into [`models`](Self::models) or [`sounds`](Self::sounds).
#[derive(Debug, Default)]
pub struct Library {
    models: Vec<(String, Model)>,
    sounds: Vec<Sound>,
    pictures: Vec<Image>,
}

impl Library {
    /// The model at `path`, which is read unless it has been already.
    pub fn load_model(&mut self, source: &Source, path: &str) -> Result<ModelId, AssetError> {
        match self.models.iter().position(|(known, _)| known == path) {
            Some(index) => Ok(ModelId(index as u32)),
            None => Ok(self.add_model(path, Model::load(source, path)?)),
        }
    }

    /// Takes in a model that was made or changed in code.
    pub fn add_model(&mut self, name: &str, model: Model) -> ModelId {
        self.models.push((name.into(), model));
        ModelId(self.models.len() as u32 - 1)
    }

    /// The sound at `path`, which is read unless it has been already.
    pub fn load_sound(&mut self, source: &Source, path: &str) -> Result<SoundId, AssetError> {
        let name = source.describe(path);
        if let Some(index) = self.sounds.iter().position(|known| known.name == name) {
            return Ok(SoundId(index as u32));
        }
        let bytes = source.read(path)?;
        if !is_whole_vorbis(&bytes) {
            return Err(source.error(path, "it is not an Ogg Vorbis sound, or it has been cut short"));
        }
        self.sounds.push(Sound { name, bytes });
        Ok(SoundId(self.sounds.len() as u32 - 1))
    }

    /// The PNG or JPEG picture at `path`.
    pub fn load_picture(&mut self, source: &Source, path: &str) -> Result<Picture, AssetError> {
        /// Pixels. Every adapter takes a texture this large.
        const LONGEST_SIDE: u32 = 2048;
        let image = crate::decode_image(&source.read(path)?, LONGEST_SIDE);
        self.pictures.push(image.map_err(|cause| source.error(path, cause))?);
        Ok(Picture::Shipped(self.pictures.len() as u32 - 1))
    }

    /// Every picture.
    pub fn pictures(&self) -> impl Iterator<Item = (Picture, &Image)> {
        (0..).map(Picture::Shipped).zip(&self.pictures)
    }

    /// One model.
    pub fn model(&self, id: ModelId) -> &Model {
        &self.models[id.0 as usize].1
    }

    /// Every model, in the order of their ids.
    pub fn models(&self) -> impl Iterator<Item = &Model> {
        self.models.iter().map(|(_, model)| model)
    }

    /// Every sound, in the order of their ids.
    pub fn sounds(&self) -> &[Sound] {
        &self.sounds
    }
}

/// Whether it is Ogg pages from end to end, of which the first begins a Vorbis stream. It is decoded only to be played.
fn is_whole_vorbis(bytes: &[u8]) -> bool {
    const HEADER: usize = 27;
    let page = |rest: &[u8]| {
        let sizes = rest.get(HEADER..)?.get(..usize::from(rest[HEADER - 1])).filter(|_| rest.starts_with(b"OggS"))?;
        Some(HEADER + sizes.len() + sizes.iter().map(|&size| usize::from(size)).sum::<usize>())
    };
    let last = std::iter::successors(Some(bytes), |rest| rest.get(page(rest)?..)).last();
    last.is_some_and(<[u8]>::is_empty) && bytes.get(HEADER + 1..).is_some_and(|first| first.starts_with(b"\x01vorbis"))
}
