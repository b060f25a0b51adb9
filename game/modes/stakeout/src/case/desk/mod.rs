//! The tools in the flat: where each stands, and what a hand can do with it.

mod afar;
mod camera;
mod hands;
mod layout;
mod leaves;
mod papers;
mod present;
mod uses;

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Colour, Falloff, Light, ModelId, NodeId, Parts, Pose, Thing};
use sightline_kit::tuning::positive;
use sightline_kit::{LampId, Level, LooseId, Name, SceneryState, Sound, SoundSpec};
use toml::Spanned;

use super::file::File;
use crate::street::{State, Street};
pub(super) use afar::{studies, tag};
pub(super) use camera::{Camera, WORKING_ZOOM};
pub(super) use layout::Layout;
pub(super) use leaves::{Leaf, Spot};
pub(super) use papers::PER_DOSSIER;
pub(super) use present::Showing;
pub(super) use uses::Use;

/// Radians from a searchlight's axis at which it starts to fade, and ends.
const BEAM: (f32, f32) = (0.15, 0.18);

/// A place as a level writes it: turned about Y, and then tipped back about its own X, in degrees.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stand {
    at: Vec3,
    #[serde(default)]
    facing: f32,
    #[serde(default)]
    pitch: f32,
}

fn stand<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Pose, D::Error> {
    let Stand { at, facing, pitch } = Stand::deserialize(from)?;
    Ok(Pose {
        position: at,
        rotation: Quat::from_rotation_y(facing.to_radians()) * Quat::from_rotation_x(pitch.to_radians()),
    })
}

/// `[stakeout.desk.places]`. The shipped file says what each is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Places {
    #[serde(deserialize_with = "stand")]
    pub fax: Pose,
    #[serde(deserialize_with = "stand")]
    tray: Pose,
    #[serde(deserialize_with = "stand")]
    cradle: Pose,
    #[serde(deserialize_with = "stand")]
    pub clock: Pose,
    #[serde(deserialize_with = "stand")]
    board: Pose,
    #[serde(deserialize_with = "stand")]
    seat: Pose,
    #[serde(deserialize_with = "stand")]
    dial: Pose,
    nearest_board: f32,
    pub switch: Vec3,
    radio: Vec3,
    armchair: Vec3,
    cord: Vec3,
    blind: Vec3,
    blind_size: Vec2,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DeskSpec {
    model: Name,
    places: Places,
    lamps: Spanned<Vec<Name>>,
    camera: Name,
    notebook: Name,
    handset: Name,
    papers: [Name; 2],
    prints: [Name; 2],
    zooms: Spanned<[f32; 3]>,
    flash: BulbSpec,
    searchlight: BulbSpec,
    sounds: std::collections::BTreeMap<String, SoundSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BulbSpec {
    colour: Colour,
    #[serde(deserialize_with = "positive")]
    candela: f32,
    #[serde(deserialize_with = "positive")]
    range: f32,
}

impl BulbSpec {
    /// With the radians from its axis at which it starts to fade, and ends.
    fn light(&self, inner: f32, outer: f32) -> Light {
        let (intensity, range) = (self.colour.linear() * self.candela, self.range);
        Light { pose: Pose::IDENTITY, intensity, range, inner, outer, falloff: Falloff::Physical, indoors: None }
    }
}

pub(super) struct Sounds {
    pub noticed: Sound,
    pub curtains: Sound,
    pub won: Sound,
    pub lost: Sound,
    pub alarm: Sound,
    ring: Sound,
    fax: Sound,
    shutter: Sound,
    flash: Sound,
    zoom: Sound,
    page: Sound,
    pin: Sound,
    stamp: Sound,
    switch: Sound,
    blind: Sound,
    radio: Sound,
}

/// The parts of the tools' model that are placed afresh for each frame.
#[derive(Clone, Copy)]
struct Nodes {
    board: NodeId,
    board_arms: NodeId,
    slat: NodeId,
    cord: NodeId,
    toggle: NodeId,
    dial: NodeId,
    curtain: NodeId,
    handset: NodeId,
    paper: NodeId,
}

pub(super) struct Desk {
    pub places: Places,
    pub sounds: Sounds,
    model: ModelId,
    nodes: Nodes,
    /// For each craft.
    pub flares: Vec<Option<NodeId>>,
    /// Never empty.
    lamps: Vec<LampId>,
    pub camera: LooseId,
    notebook: LooseId,
    handset: LooseId,
    /// What papers and photographs are while they are off the board: two of each, for two hands.
    carriers: [LooseId; 4],
    /// The things that have a place in the flat. One that is out of the world is in the player's pocket.
    belongings: Vec<LooseId>,
    zooms: [f32; 3],
    /// Radians across the camera's picture, before any zoom.
    widest: f32,
    flash: Light,
    pub searchlight: Light,
    people: usize,
}

/// How the lesser things in the flat stand.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Fittings {
    radio_is_on: bool,
    /// From 0 to 1: how far the blind is down, how far the player has sat back, and how far the newest fax is out.
    blind: f32,
    seated: f32,
    printing: f32,
    /// How many pages the notebook is turned back from the latest.
    pages_back: usize,
    /// Seconds for which each carrier has lain about.
    dropped: [f32; 4],
    /// The play area's width, while a headset is in use.
    room_width: Option<f32>,
}

impl Desk {
    pub(super) fn load(level: &mut Level, street: &Street, file: &File) -> Option<Self> {
        let spec: DeskSpec = level.section("stakeout.desk")?;
        let (model, span) = (level.model(&spec.model)?, spec.model.span());
        let mut node = |name: &str| level.stock_node(&spec.model, name);
        let nodes = Nodes {
            board: node("board")?,
            board_arms: node("board-arms")?,
            slat: node("slat")?,
            cord: node("cord")?,
            toggle: node("toggle")?,
            dial: node("dial")?,
            curtain: node("curtain")?,
            handset: node("handset")?,
            paper: node("paper")?,
        };
        let flares = file
            .crafts
            .iter()
            .map(|craft| craft.flare.as_ref().and_then(|flare| level.node(model, &flare.node)))
            .collect();
        let lamps: Vec<_> = spec.lamps.get_ref().iter().filter_map(|id| street.scenery.lamp(level, id)).collect();
        level.require(!lamps.is_empty(), spec.lamps.span(), "the switch needs a light to work")?;
        level.require(
            spec.zooms.get_ref().iter().all(|zoom| (1.0..=20.0).contains(zoom)),
            spec.zooms.span(),
            "a zoom runs from 1 to 20",
        )?;
        let ([paper, other_paper], [print, other_print]) = (&spec.papers, &spec.prints);
        let things = [&spec.camera, &spec.notebook, &spec.handset, paper, other_paper, print, other_print]
            .map(|id| street.player.thing(level, id));
        let [camera, notebook, handset, carriers @ ..] = all(things)?;
        let mut about = Vec::new();
        street.player.actors(&street.player.start(0), &mut about);
        let props = about.into_iter().filter(|actor| actor.kind == "prop");
        let belongings =
            props.filter_map(|prop| street.player.thing(level, &Spanned::new(span.clone(), prop.id))).collect();
        let widest =
            street.player.field_of(camera).or_else(|| level.report(spec.camera.span(), "a camera needs `optics`"))?;
        let mut sound = |name: &str| match spec.sounds.get(name) {
            Some(sound) => level.sound(sound),
            None => level.report(span.clone(), format!("`[stakeout.desk.sounds]` has no `{name}`")),
        };
        let sounds = Sounds {
            noticed: sound("noticed")?,
            curtains: sound("curtains")?,
            won: sound("won")?,
            lost: sound("lost")?,
            alarm: sound("alarm")?,
            ring: sound("ring")?,
            fax: sound("fax")?,
            shutter: sound("shutter")?,
            flash: sound("flash")?,
            zoom: sound("zoom")?,
            page: sound("page")?,
            pin: sound("pin")?,
            stamp: sound("stamp")?,
            switch: sound("switch")?,
            blind: sound("blind")?,
            radio: sound("radio")?,
        };
        let (flash, searchlight) =
            (spec.flash.light(widest / 2.0, widest.min(1.0)), spec.searchlight.light(BEAM.0, BEAM.1));
        let (places, zooms, people) = (spec.places, spec.zooms.into_inner(), street.residents.cast().len());
        Some(Self {
            places,
            sounds,
            model,
            nodes,
            flares,
            lamps,
            camera,
            notebook,
            handset,
            carriers,
            belongings,
            zooms,
            widest,
            flash,
            searchlight,
            people,
        })
    }

    pub(super) fn switch_lamp(&self, scenery: &mut SceneryState, on: bool) {
        self.lamps.iter().for_each(|&lamp| scenery.switch(lamp, on));
    }

    /// Radians across a photograph at the zoom that the solver uses.
    pub(super) fn working_fov(&self) -> f32 {
        2.0 * libm::atanf(libm::tanf(self.widest / 2.0) / self.zooms[WORKING_ZOOM])
    }

    /// Where the handler's voice comes from.
    pub(super) fn mouth(&self, street: &Street, state: &State) -> Vec3 {
        street
            .player
            .held(&state.player)
            .find(|held| held.thing == self.handset)
            .map_or(self.places.cradle, |held| held.pose)
            .position
    }

    /// A curtain that fills the unit square.
    pub(super) fn curtain(&self, world_from_model: glam::Affine3A) -> Thing {
        self.thing(self.nodes.curtain, world_from_model)
    }

    /// One of the tools' nodes, drawn somewhere.
    pub(super) fn thing(&self, node: NodeId, world_from_model: glam::Affine3A) -> Thing {
        Thing { parts: Parts::one(node), ..Thing::new(self.model, world_from_model) }
    }
}

fn all<T: Copy, const N: usize>(options: [Option<T>; N]) -> Option<[T; N]> {
    options.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}
