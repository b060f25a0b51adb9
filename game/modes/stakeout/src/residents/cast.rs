//! Who lives here.

use serde::Deserialize;
use sightline_ai::PlaceId;
use sightline_core::{NodeId, Picture};
use sightline_kit::tuning::positive;
use sightline_kit::{Level, Name, Scenery, all};

use super::ground::Ground;
use super::repertoire::Repertoire;
use super::rules::RuleSpec;

/// A `[[stakeout.resident]]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ResidentSpec {
    id: Name,
    name: String,
    /// A room.
    home: Name,
    /// A node of the people's model.
    body: Name,
    portrait: Option<Name>,
    #[serde(default)]
    dossier: String,
    #[serde(default = "one", deserialize_with = "positive")]
    scale: f32,
    /// Multiplies the speed of walking.
    #[serde(default = "one", deserialize_with = "positive")]
    pace: f32,
    #[serde(default)]
    pub rules: Vec<RuleSpec>,
}

fn one() -> f32 {
    1.0
}

#[derive(Debug)]
pub(crate) struct Resident {
    pub id: String,
    /// What the neighbours call them.
    pub name: String,
    /// Where they stand about at home.
    pub home: PlaceId,
    pub body: NodeId,
    /// For their card on the corkboard, and what the Office has on them.
    pub portrait: Option<Picture>,
    pub dossier: String,
    pub scale: f32,
    /// Multiplies the usual walking speed.
    pub pace: f32,
}

/// Everyone, or `None` if anyone is at fault: rules know people by their place in the list.
pub(super) fn load(
    level: &mut Level,
    specs: &[ResidentSpec],
    scenery: &Scenery,
    repertoire: &Repertoire,
    ground: &mut Ground,
) -> Option<Vec<Resident>> {
    let unique = level.unique("a resident", specs.iter().map(|spec| &spec.id));
    let load = |spec: &ResidentSpec| {
        let (body, room) = (level.node(repertoire.model, &spec.body), scenery.room(level, &spec.home)?);
        let cause = format!("{} cannot get into `{}`: no spot leads to its floor", spec.name, spec.home);
        let home = ground.add_standing_room(room, &scenery.rooms()[room]);
        Some(Resident {
            id: spec.id.get_ref().clone(),
            name: spec.name.clone(),
            home: home.or_else(|| level.report(spec.home.span(), cause))?,
            body: body?,
            portrait: spec.portrait.as_ref().and_then(|path| level.picture(path)),
            dossier: spec.dossier.clone(),
            scale: spec.scale,
            pace: spec.pace,
        })
    };
    unique.and(all(specs.iter().map(load)))
}
