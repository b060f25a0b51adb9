//! What a level fixes, and what ticks change.

use serde::{Deserialize, Serialize};
use sightline_ai::Noise;
use sightline_core::TimeOfDay;
use sightline_kit::{
    Ambience, Buttons, Chase, ChaseState, Daylight, Level, Muffling, Placement, Quest, QuestState, Scenery,
    SceneryState, Step, Surroundings,
};
use sightline_physics::Solids;

use crate::facts;
use crate::rabbit::{Fate, Rabbit, RabbitState};
use crate::room::Room;
use crate::toys::{Toys, ToysState};
use crate::watcher::{Watcher, WatcherState};

/// What the player is told.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    /// While they are in the light: alive, and playing dead.
    pub warning: String,
    pub lying: String,
    /// For each fate, a headline and a story.
    burnt: [String; 2],
    ran_down: [String; 2],
    fell: [String; 2],
    escaped: [String; 2],
}

pub(crate) struct Nursery {
    pub daylight: Daylight,
    /// The clock stands still, and so do the lamps.
    pub time: TimeOfDay,
    pub lamps: SceneryState,
    pub scenery: Scenery,
    pub ambience: Ambience,
    pub quest: Quest,
    pub camera: Chase,
    pub rabbit: Rabbit,
    pub toys: Toys,
    pub watcher: Watcher,
    pub words: Words,
    pub walkthrough: Vec<Step>,
    pub solids: Solids,
    pub cover: Solids,
    muffling: Muffling,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct State {
    pub quest: QuestState,
    pub camera: ChaseState,
    pub rabbit: RabbitState,
    pub toys: ToysState,
    pub watcher: WatcherState,
    pub buttons: Buttons,
    /// The last tick's.
    pub noises: Vec<Noise>,
}

impl Words {
    /// The headline and the story of a run that ends so.
    pub(crate) fn of(&self, fate: Fate) -> &[String; 2] {
        match fate {
            Fate::Burnt => &self.burnt,
            Fate::RanDown => &self.ran_down,
            Fate::Fell => &self.fell,
            Fate::Escaped => &self.escaped,
        }
    }
}

impl Nursery {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let (daylight, ambience, scenery) = (Daylight::load(level), Ambience::load(level), Scenery::load(level)?);
        let quest = Quest::load(level, &scenery, &facts::names())?;
        // All are tried before any failure counts, so that every problem is told.
        let (rabbit, watcher, toys) = (Rabbit::load(level), Watcher::load(level), Toys::load(level, &quest));
        let (camera, muffling) = (level.section("windup.camera"), level.section("muffling"));
        let (words, walkthrough) = (level.section("windup.words"), Step::load(level, &scenery, &quest));
        let (daylight, toys) = (daylight?, toys?);
        quest.survey(level, &scenery, None, vec![toys.balloon.errand()]);
        let time = daylight.clock().time();
        Some(Self {
            lamps: scenery.start(time, daylight.is_dark(time), &[]),
            solids: Solids::new(scenery.triangles().chain(toys.solids())),
            cover: Solids::new(scenery.opaque_triangles(level.library()).chain(toys.cover())),
            ambience: ambience?,
            camera: camera?,
            rabbit: rabbit?,
            watcher: watcher?,
            words: words?,
            muffling: muffling?,
            daylight,
            time,
            scenery,
            quest,
            toys,
            walkthrough,
        })
    }

    pub(crate) fn room<'a>(&'a self, state: &'a ToysState) -> Room<'a> {
        let surroundings = Surroundings { solids: &self.solids, scenery: &self.scenery, state: &self.lamps };
        Room { surroundings, cover: &self.cover, muffling: self.muffling, toys: &self.toys, state }
    }

    /// At a checkpoint, or else at the beginning.
    pub(crate) fn start(&self, quest: QuestState, checkpoint: Option<Placement>) -> State {
        let (rabbit, place) = (self.rabbit.start(checkpoint), checkpoint.unwrap_or(self.rabbit.tuning.start));
        State {
            camera: self.camera.start(self.rabbit.middle(place.at), place.facing.to_radians()),
            toys: self.toys.start(&quest),
            watcher: self.watcher.start(place.at),
            buttons: Buttons::default(),
            noises: Vec::new(),
            rabbit,
            quest,
        }
    }
}
