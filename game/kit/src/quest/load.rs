//! Reading a quest's tables.

use serde::Deserialize;
use toml::Spanned;

use super::{Fact, Objective, Pickup, Prompt, Quest, Zone};
use crate::tuning::positive;
use crate::{Level, Name, Placement, Scenery, Sound, SoundSpec, Spot, all, optional};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ZoneSpec {
    /// The fact that entering it makes so.
    id: Name,
    /// Two corners of a box.
    between: [Spanned<Spot>; 2],
    /// Facts that must all be so first.
    #[serde(default)]
    after: Vec<Name>,
    /// Where the player stands after a retry from here.
    checkpoint: Option<Placement>,
    /// Played as it is entered.
    sound: Option<SoundSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PickupSpec {
    /// The fact that taking it makes so.
    id: Name,
    /// What is taken. Any part of that name will do.
    part: Name,
    /// Metres from the feet within which it is taken.
    #[serde(deserialize_with = "positive")]
    reach: f32,
    /// It is not there until these facts are so.
    #[serde(default)]
    after: Vec<Name>,
    /// Played as it is taken.
    sound: Option<SoundSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ObjectiveSpec {
    /// Shown while it is the first that has not been met.
    text: String,
    /// The fact that meets it. Meeting the last one wins.
    until: Name,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PromptSpec {
    /// In which `{grab}` and the like stand for buttons.
    text: String,
    /// Two corners of the box in which it is shown.
    between: Option<[Spanned<Spot>; 2]>,
    /// Facts that must all be so first.
    #[serde(default)]
    after: Vec<Name>,
    /// A fact that ends it.
    until: Option<Name>,
}

impl Quest {
    /// Reads a level's `facts`, zones, pickups, objectives and prompts. `own` names the facts that the mode sets by itself.
    pub fn load(level: &mut Level, scenery: &Scenery, own: &[&str]) -> Option<Self> {
        Self::load_with(level, scenery, own, Vec::new())
    }

    /// The same, for a mode whose own tables declare `others`.
    pub fn load_with(level: &mut Level, scenery: &Scenery, own: &[&str], mut others: Vec<Name>) -> Option<Self> {
        let (zones, pickups): (Vec<ZoneSpec>, Vec<PickupSpec>) = (level.list("zone"), level.list("pickup"));
        others.extend(level.list("facts"));
        let ids = || zones.iter().map(|zone| &zone.id).chain(pickups.iter().map(|pickup| &pickup.id)).chain(&others);
        let own: Vec<_> = own.iter().map(|&name| Name::new(0..0, name.into())).collect();
        level.unique("a fact", own.iter().chain(ids()));
        if let Some(id) = own.iter().chain(ids()).nth(Fact::MOST) {
            return level.report(id.span(), format!("a level has no more than {} facts", Fact::MOST));
        }
        let names = own.iter().chain(ids()).map(|name| name.get_ref().clone()).collect();
        let declared = own.iter().chain(ids()).map(Name::span).collect();
        let mut quest = Self { names, declared, own: own.len(), ..Self::default() };
        quest.zones = zones.iter().filter_map(|spec| quest.zone(level, scenery, spec)).collect();
        quest.pickups = pickups.iter().filter_map(|spec| quest.pickup(level, scenery, spec)).flatten().collect();
        quest.keys = scenery.keys().iter().filter_map(|key| quest.fact(level, key)).collect();
        for ObjectiveSpec { text, until } in level.list("objective") {
            quest.objectives.extend(quest.fact(level, &until).map(|until| Objective { text, until }));
        }
        quest.prompts =
            level.list("prompt").into_iter().filter_map(|spec| quest.prompt(level, scenery, spec)).collect();
        Some(quest)
    }

    /// The fact that a level names.
    pub fn fact(&self, level: &mut Level, name: &Name) -> Option<Fact> {
        level.find("fact", name, self.names.iter().map(String::as_str)).map(Fact)
    }

    /// Several.
    pub fn facts<C: FromIterator<Fact>>(&self, level: &mut Level, names: &[Name]) -> Option<C> {
        all(names.iter().map(|name| self.fact(level, name))).map(C::from_iter)
    }

    fn zone(&self, level: &mut Level, scenery: &Scenery, spec: &ZoneSpec) -> Option<Zone> {
        Some(Zone {
            fact: self.fact(level, &spec.id)?,
            bounds: scenery.between(level, &spec.between)?,
            after: self.facts(level, &spec.after)?,
            checkpoint: spec.checkpoint,
            sound: optional(spec.sound.as_ref(), |sound| level.sound(sound))?,
        })
    }

    /// Any of the parts of that name will do, and they all go together.
    fn pickup(&self, level: &mut Level, scenery: &Scenery, spec: &PickupSpec) -> Option<Vec<Pickup>> {
        let (fact, after) = (self.fact(level, &spec.id)?, self.facts(level, &spec.after)?);
        let sound: Option<Sound> = optional(spec.sound.as_ref(), |sound| level.sound(sound))?;
        let parts = scenery.parts(level, &spec.part)?.into_iter();
        Some(
            parts
                .map(|part| Pickup { fact, part, at: scenery.origin(part), reach: spec.reach, after, sound })
                .collect(),
        )
    }

    fn prompt(&self, level: &mut Level, scenery: &Scenery, spec: PromptSpec) -> Option<Prompt> {
        Some(Prompt {
            bounds: optional(spec.between.as_ref(), |between| scenery.between(level, between))?,
            after: self.facts(level, &spec.after)?,
            until: optional(spec.until.as_ref(), |until| self.fact(level, until))?,
            text: spec.text,
        })
    }
}
