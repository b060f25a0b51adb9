//! What the soldier knows, and how observations are written to his blackboard.

use std::collections::BTreeMap;
use std::fmt;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Alertness, Awareness, Blackboard, Cursor, Glances, Kind, Scored};
use sightline_core::{Pose, Rng, TICK_SECONDS};
use sightline_kit::Sensed;

use super::senses::{Observations, Seen, Who};
use crate::house::{EARS, House};

/// Ticks between the glances that he remembers, and the metres ahead of him at which they fall.
const GLANCES_EVERY: u32 = 45;
const GLANCES_AHEAD: f32 = 2.0;
/// How many times nearer than they are he takes the one whom he is after already, and one who calls to him.
const LOYALTY: f32 = 1.5;
const CALLING: f32 = 6.0;
/// Metres from his quarry within which he is never too tired.
const SECOND_WIND: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Key {
    /// While any of these six is set, he takes nothing in.
    Asleep,
    Slipped,
    Staggered,
    Dazzled,
    /// He has caught a friend.
    Prize,
    /// He has chased for long enough.
    Winded,
    /// The time has come for his post.
    OnGuard,
    /// Where the one whom he is after is, by sight or by a dart.
    Target,
    InSight,
    /// Where they last were, or have since been heard, until he gets there.
    Trail,
    /// Where the trail ended.
    Lost,
    /// Where a noise was that he has yet to go to, and one that he has.
    Noise,
    Wondering,
    /// The hideout that he saw someone get into, and one that he means to search.
    BoltHole,
    Suspect,
    /// The best point of his last query.
    Hunch,
    /// The next ability is the dart, and not the dash.
    DartNext,
    /// The place along his spline that he is making for.
    Station,
}

impl sightline_ai::Key for Key {
    fn kind(self) -> Kind {
        match self {
            Self::Target | Self::Trail | Self::Lost | Self::Noise | Self::Wondering | Self::Hunch => Kind::Place,
            Self::BoltHole | Self::Suspect | Self::Station => Kind::Index,
            _ => Kind::Flag,
        }
    }
}

const OBLIVIOUS: [Key; 6] = [Key::Asleep, Key::Slipped, Key::Staggered, Key::Dazzled, Key::Prize, Key::Winded];

/// What can stop him in his tracks.
#[derive(Clone, Copy)]
pub(crate) enum Blow {
    Slip,
    Stagger,
    Dazzle,
}

/// What lasts from first being sure of someone until giving up.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Hunt {
    /// Whom he is after, and where their chest was.
    pub quarry: Option<(Who, Vec3)>,
    /// The unit vector that they were going along.
    pub heading: Vec3,
    /// The last that he heard.
    pub noise: Option<Vec3>,
    pub hunches: usize,
    pub searched: Vec<usize>,
    /// Seconds.
    chased: f32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Mind {
    pub(super) cursor: Cursor,
    pub(super) board: Blackboard<Key>,
    pub(super) hunt: Hunt,
    pub(super) glances: Glances,
    /// Of his last query.
    pub(super) scored: Vec<Scored>,
    pub(super) rng: Rng,
    /// By the name of a kind of hideout, how often he has seen the rabbit get into one or has found it in one.
    pub lessons: BTreeMap<String, u32>,
    pub(super) awareness: Awareness,
    ticks: u32,
    #[serde(skip)]
    pub(super) sensed: Sensed,
}

impl fmt::Display for Mind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "suspicion {:.2}\n{}", self.awareness.suspicion(), self.board)?;
        self.lessons.iter().try_for_each(|(kind, times)| writeln!(f, "{kind}: {times}"))
    }
}

impl Mind {
    pub(super) fn new(seed: u64) -> Self {
        let (cursor, board, hunt, glances, scored, lessons, awareness, sensed) = Default::default();
        Self {
            cursor,
            board,
            hunt,
            glances,
            scored,
            rng: Rng::new(seed, "soldier"),
            lessons,
            awareness,
            ticks: 0,
            sensed,
        }
    }

    pub(crate) fn is_hunting(&self) -> bool {
        [Key::Target, Key::Trail, Key::Lost, Key::BoltHole].into_iter().any(|key| self.board.is_set(key))
    }

    pub(crate) fn is_after_the_rabbit(&self) -> bool {
        self.is_hunting() && self.hunt.quarry.is_none_or(|(who, _)| who == Who::Rabbit)
    }

    /// The place that he has in mind.
    pub(super) fn belief(&self, house: &House) -> Option<Vec3> {
        let hideout = |key| self.board.index(key).map(|hideout| house.hideouts[hideout].at);
        let mut places = [Key::Trail, Key::Lost, Key::Noise, Key::Wondering].into_iter();
        let trail = places.find_map(|key| self.board.place(key));
        self.board.place(Key::Target).or(hideout(Key::BoltHole)).or(hideout(Key::Suspect)).or(trail)
    }

    fn is_oblivious(&self) -> bool {
        OBLIVIOUS.into_iter().any(|key| self.board.is_set(key))
    }

    pub(super) fn take_in(&mut self, house: &House, mut observed: Observations, pose: Pose, awake: bool) {
        self.board.set_flag(Key::Asleep, !awake);
        if self.is_oblivious() {
            observed = Observations::default();
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(GLANCES_EVERY) {
            self.glances.add(pose.point(Vec3::NEG_Z * GLANCES_AHEAD));
        }
        let seen = self.choose(&observed.seen, pose.position);
        self.sensed = observed.sensed();
        self.awareness.watch(seen.map(|it| it.sighting), TICK_SECONDS, house.hunter.tuning.temper);
        observed.mark.into_iter().for_each(|(at, _)| self.awareness.startle(at, 1.0));
        let stuck_in = observed.mark.and_then(|(_, hideout)| Some((Who::Rabbit, hideout?)));
        for (who, hideout) in observed.seen.iter().filter_map(|it| Some((it.who, it.entering?))).chain(stuck_in) {
            self.sees_hiding(who, hideout, house);
        }

        let sure = seen.filter(|_| self.awareness.alertness() == Alertness::Certain);
        self.board.set_flag(Key::InSight, sure.is_some());
        let target = sure
            .map(|it| (it.who, it.sighting.at, it.chest))
            .or(observed.mark.map(|(at, _)| (Who::Rabbit, at, at + EARS)));
        self.follow(target);
        let glimpse = seen.filter(|_| self.awareness.alertness() > Alertness::Calm).map(|it| it.sighting.at);
        let heard = observed.heard.map(|heard| heard.noise.at - EARS);
        self.hunt.noise = heard.or(self.hunt.noise);
        if let Some(sign) = glimpse.or(observed.stir).or(heard).filter(|_| target.is_none()) {
            self.board.set_place(if self.is_hunting() { Key::Trail } else { Key::Noise }, Some(sign));
        }
        self.tire(house, pose.position);
    }

    /// The nearest, more or less.
    fn choose(&self, seen: &[Seen], feet: Vec3) -> Option<Seen> {
        let nearness = |it: &&Seen| {
            let loyalty = if self.hunt.quarry.is_some_and(|quarry| quarry.0 == it.who) { LOYALTY } else { 1.0 };
            (loyalty * if it.calling { CALLING } else { 1.0 } / it.sighting.at.distance(feet).max(0.1)).to_bits()
        };
        seen.iter().max_by_key(nearness).copied()
    }

    fn sees_hiding(&mut self, who: Who, hideout: usize, house: &House) {
        if self.board.index(Key::BoltHole) != Some(hideout) {
            self.board.set_index(Key::BoltHole, Some(hideout));
            self.learn(who, hideout, house);
        }
    }

    fn learn(&mut self, who: Who, hideout: usize, house: &House) {
        if who == Who::Rabbit {
            *self.lessons.entry(house.hideouts[hideout].name.clone()).or_default() += 1;
        }
    }

    fn follow(&mut self, target: Option<(Who, Vec3, Vec3)>) {
        let before = self.board.place(Key::Target);
        self.board.set_place(Key::Target, target.map(|it| it.1));
        let Some((who, feet, chest)) = target else { return };
        let same = self.hunt.quarry.replace((who, chest)).is_some_and(|quarry| quarry.0 == who);
        let went = before.filter(|_| same).and_then(|before| (feet - before).try_normalize());
        self.hunt.heading = went.unwrap_or(self.hunt.heading);
        self.board.set_place(Key::Trail, Some(feet));
        [Key::Lost, Key::Noise, Key::Wondering, Key::Suspect].into_iter().for_each(|key| self.board.forget(key));
    }

    fn tire(&mut self, house: &House, feet: Vec3) {
        let Some(trail) = self.board.place(Key::Trail) else { return };
        self.hunt.chased += TICK_SECONDS;
        if self.hunt.chased > house.hunter.tuning.stamina
            && (trail.distance(feet) > SECOND_WIND || !self.board.is_set(Key::InSight))
        {
            self.give_up();
            self.board.set_flag(Key::Winded, true);
        }
    }

    /// Returns whether it has any effect, which it has not while he is asleep, reeling already or has his hands full.
    pub(crate) fn suffer(&mut self, blow: Blow) -> bool {
        let open = !self.is_oblivious() || self.board.is_set(Key::Winded) && !self.board.is_set(Key::Slipped);
        if open {
            self.board.set_flag([Key::Slipped, Key::Staggered, Key::Dazzled][blow as usize], true);
            self.board.forget(Key::Suspect);
        }
        open
    }

    /// Gets over any blow.
    pub(super) fn recover(&mut self) {
        [Key::Slipped, Key::Staggered, Key::Dazzled].into_iter().for_each(|key| self.board.forget(key));
    }

    pub(super) fn has_caught(&mut self, who: Who, found_in: Option<usize>, house: &House) {
        found_in.into_iter().for_each(|hideout| self.learn(who, hideout, house));
        self.give_up();
        self.board.set_flag(Key::Prize, who != Who::Rabbit);
    }

    /// Forgets everything but his lessons and where he has looked.
    pub(super) fn give_up(&mut self) {
        (self.board, self.hunt, self.awareness) = Default::default();
    }
}
