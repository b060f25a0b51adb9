//! What the program asks of a mode, beyond what a host does.

use glam::Vec3;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sightline_core::{Frame, Game, Pose};

use crate::{Fact, Grade, Hindsight, Moment, Plans, Quest, QuestState, Sketch, Step};

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It has not ended.
    Running,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}

/// Someone or something on stage, as a trace records it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Actor {
    /// The same for as long as it stays on stage. One that is respawned gets a new id.
    pub id: String,
    /// Such as `player`, `resident`, `car` or `bird`.
    pub kind: &'static str,
    /// Where it is, in metres.
    pub pos: Vec3,
    /// Its activity or behaviour.
    pub state: String,
}

impl Actor {
    /// The player, with their feet at `pos`.
    pub fn player(pos: Vec3, doing: &str) -> Self {
        Self { id: "player".into(), kind: "player", pos, state: doing.into() }
    }
}

/// What a player is told at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Debrief {
    /// Why it ended, in a few words.
    pub headline: String,
    /// What really happened.
    pub story: String,
    /// The level that follows a win.
    pub next: Option<String>,
    /// How good a win it was.
    pub grade: Option<Grade>,
}

/// One run of one level.
pub trait Mode: Game + Hindsight {
    /// Whether it has ended, and how.
    fn outcome(&self) -> Outcome;

    /// What to say of it, once it has.
    fn debrief(&self) -> Option<Debrief>;

    /// Keys and values that `sim` adds to its line.
    fn findings(&self) -> Vec<(&'static str, serde_json::Value)> {
        Vec::new()
    }

    /// How many ticks to run in the time of one: more while the player lets time pass.
    fn pace(&self) -> u32 {
        1
    }

    /// What the player sees from, as of the last tick. They walk as it faces.
    fn head(&self) -> Pose;

    /// Where the player's body is, which in a view from outside is elsewhere.
    fn body(&self) -> Vec3 {
        self.head().position
    }

    /// The level's quest and how far it has got, if it has one. That gives a mode its facts and its checkpoints.
    fn quest(&self) -> Option<(&Quest, &QuestState)> {
        None
    }

    /// Whether a fact of that quest is so.
    fn holds(&self, fact: Fact) -> bool {
        self.quest().is_some_and(|(_, state)| state.holds(fact))
    }

    /// The names of those that are, for a trace.
    fn facts(&self) -> Vec<&str> {
        self.quest().into_iter().flat_map(|(quest, state)| quest.so(state)).collect()
    }

    /// Where a headset's stage lies in the world.
    fn stage(&self) -> Pose {
        Pose::IDENTITY
    }

    /// How to win a run that is just beginning. With nothing to win, there are no steps.
    fn walkthrough(&self) -> Vec<Step>;

    /// The first stretch of the way that a player who knows the level would take now, to the handiest of some places.
    /// The stretch that gets there ends with a [`Step::Walk`].
    fn way(&self, places: &[Vec3]) -> Vec<Step> {
        places.iter().take(1).map(|&place| Step::Walk(place)).collect()
    }

    /// Everyone who is on stage.
    fn actors(&self) -> Vec<Actor>;

    /// Everything that ticks have changed. Two runs with the same bytes go on alike.
    fn snapshot(&self) -> Vec<u8>;

    /// Goes back to a snapshot that this build took of the same level.
    fn restore(&mut self, snapshot: &[u8]) -> Result<(), postcard::Error>;

    /// How far the player has got, in a form that every later release will read. `None` if there is nothing to save.
    fn progress(&self) -> Option<String> {
        self.checkpoint()
    }

    /// The progress that the player goes back to when they try again. `None` if the mode gives no second try.
    fn checkpoint(&self) -> Option<String> {
        self.quest().map(|(quest, state)| quest.checkpoint(state))
    }

    /// The name and the progress of each checkpoint, for a developer to skip to.
    fn checkpoints(&self) -> Vec<(String, String)> {
        self.quest().into_iter().flat_map(|(quest, _)| quest.checkpoints()).collect()
    }

    /// Brings a run that is just beginning to that progress, as nearly as this release's rules allow.
    fn resume(&mut self, progress: &str) -> Result<(), String>;

    /// Brings a run that is just beginning to where one of an earlier text of its level is: with the player in their
    /// place or as near to it as there is floor, and what they have done still done. If that is lost, it says why.
    fn carry_over(&mut self, earlier: &dyn Mode) -> Result<(), String>;

    /// The numbers of the photographs that its frames may show.
    fn photographs(&self) -> Vec<u32> {
        Vec::new()
    }

    /// Draws what its brains sense and think, for the debug overlay.
    fn inspect(&self, sketch: &mut Sketch);

    /// What its people mean to do, if they keep diaries, for the same.
    fn plans(&self) -> Option<Plans<'_>> {
        None
    }

    /// Describes a moment of a recording's track, with no rules at all.
    fn reenact(&self, moment: &Moment, frame: &mut Frame);
}

/// How a [`Mode::carry_over`] begins: takes `run` to the checkpoint of an `earlier` run, and gives that one's state.
pub fn rejoin<S: DeserializeOwned>(run: &mut dyn Mode, earlier: &dyn Mode) -> Result<S, String> {
    let then = postcard::from_bytes(&earlier.snapshot()).map_err(|error| error.to_string())?;
    // The edit may have taken that checkpoint away, and the rest can be carried over without it.
    earlier.checkpoint().inspect(|checkpoint| _ = run.resume(checkpoint));
    Ok(then)
}
