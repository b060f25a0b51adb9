//! A case: one of the neighbours is a spy. docs/stakeout.md has the rules, and docs/cases.md how one is written.

mod clues;
mod desk;
mod file;
mod handler;
mod hindsight;
mod notebook;
mod plot;
mod present;
mod progress;
mod solver;
#[cfg(test)]
mod tests;
mod verdict;
mod vista;
mod walkthrough;
mod wariness;
mod watching;

use std::collections::BTreeSet;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::PersonId;
use sightline_core::{Effects, Input, Pulse, Side, TICK_SECONDS, TimeOfDay};
use sightline_kit::{Debrief, Level, Outcome, glide};
use sightline_physics::Solids;

use crate::residents::ResidentsState;
use crate::street::{State, Street};
use desk::{Camera, Desk, Leaf, Spot};
use file::File;
use handler::{Lines, Telephone};
use notebook::{Hour, Notebook, Seen};
use plot::{Drawing, Plot, Solution};
use verdict::{Ending, Photograph, Role};
pub use vista::Likeness;
use vista::{Standards, Vista};
use wariness::{Neighbour, Stage};

/// How many ticks pass in the time of one, in the armchair.
const DOZING_PACE: u32 = 16;
/// Minutes on the clock: after the start that the dossiers come, and before the deadline that the handler frets.
const DOSSIERS_AFTER: f64 = 150.0;
const LATE: f64 = 180.0;
/// Minutes before an hour that a clue names at which the alarm clock rings.
const ALARM_BEFORE: f64 = 10.0;
/// Seconds for which a caption stays, and in which curtains are drawn.
const CAPTION_SECONDS: f32 = 4.0;
const CURTAIN_SECONDS: f32 = 0.9;

/// What the level and the seed fix.
pub(crate) struct Case {
    file: File,
    lines: Lines,
    desk: Desk,
    standards: Standards,
    wariness: wariness::Tuning,
    /// Every drawn triangle that hides what is behind it.
    scenery: Solids,
    plot: Plot,
    solution: Solution,
}

/// What the player has to show for their time. This is the part of a save that every later release must read.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Record {
    notebook: Notebook,
    /// For each resident.
    roles: Vec<Role>,
    neighbours: Vec<Neighbour>,
    /// Numbered from 1.
    photographs: Vec<Photograph>,
    leaves: Vec<(Leaf, Spot)>,
    /// How many of each have come, or been passed.
    clues: usize,
    messages: usize,
    lessons: usize,
    deeds: BTreeSet<String>,
    hints: u32,
    times_noticed: u32,
}

/// What ticks change.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Inquiry {
    record: Record,
    ending: Option<Ending>,
    telephone: Telephone,
    camera: Camera,
    fittings: desk::Fittings,
    blind_is_down: bool,
    dozing: bool,
    /// For each room, how far its curtains are drawn.
    curtains: Vec<f32>,
    /// For each resident, whether they were at some tradecraft in the last tick.
    at_work: Vec<Option<usize>>,
    /// Who is in the middle of the lens, and what they are seen to be doing.
    regarded: Option<(PersonId, Seen)>,
    caption: Option<(String, f32)>,
    /// The lesson whose words have been spoken.
    taught: Option<usize>,
    /// The last tick's, to tell a press from a button that is held down.
    last_input: Input,
}

/// A tick of a case, with all that it may change.
struct Turn<'a> {
    case: &'a Case,
    street: &'a Street,
    state: &'a mut State,
    inquiry: &'a mut Inquiry,
    effects: &'a mut Effects,
}

impl Case {
    /// Reads a level's case and draws it from the seed, which gives the street's residents their secrets.
    pub(crate) fn load(level: &mut Level, street: &mut Street, seed: u64) -> Option<(Self, ResidentsState)> {
        let (standards, wariness) =
            (level.section::<Standards>("stakeout.watching"), level.section("stakeout.wariness"));
        let lines = Lines::load(level)?;
        let file = File::load(level, street, &lines)?;
        let (desk, standards, wariness) = (Desk::load(level, street, &file)?, standards?, wariness?);
        let scenery = Solids::new(street.scenery.opaque_triangles(level.library()));
        let vista = Vista { scenery: &scenery, passing: &[] };
        let drawing = Drawing { street, file: &file, standards: &standards, vista, fov: desk.working_fov() };
        let cause = "no fair case could be drawn, with a single answer that can be found in time: allow more time, or fewer habits or decoys, or hours in which more people are free";
        let (plot, solution, residents) = drawing.draw(seed).or_else(|| level.report(file.span.clone(), cause))?;
        Some((Self { file, lines, desk, standards, wariness, scenery, plot, solution }, residents))
    }

    pub(crate) fn start(&self, street: &Street, state: &mut State) -> Inquiry {
        let people = street.residents.cast().len();
        self.desk.switch_lamp(&mut state.scenery, self.file.lamp_on);
        let mut telephone = Telephone::default();
        telephone.call(&self.file.briefing);
        Inquiry {
            record: Record {
                notebook: Notebook::new(people),
                roles: vec![Role::default(); people],
                neighbours: vec![Neighbour::default(); people],
                photographs: Vec::new(),
                leaves: vec![(Leaf::Form, Spot::Board(0)), (Leaf::Brief, Spot::Tray)],
                clues: 0,
                messages: 0,
                lessons: 0,
                deeds: BTreeSet::new(),
                hints: 0,
                times_noticed: 0,
            },
            ending: None,
            telephone,
            camera: Camera::default(),
            fittings: desk::Fittings::default(),
            blind_is_down: false,
            dozing: false,
            curtains: vec![0.0; street.scenery.rooms().len()],
            at_work: vec![None; people],
            regarded: None,
            caption: None,
            taught: None,
            last_input: Input::default(),
        }
    }

    /// Moves the player, and everything of the case. The rest of the street is ticked after.
    pub(crate) fn tick(
        &self,
        street: &Street,
        state: &mut State,
        inquiry: &mut Inquiry,
        input: &Input,
        effects: &mut Effects,
    ) {
        let mut turn = Turn { case: self, street, state, inquiry, effects };
        turn.handle(input);
        if turn.inquiry.ending.is_none() {
            turn.deliver();
            turn.teach();
            turn.follow_secrets();
            if turn.state.clock.ticks().is_multiple_of(watching::PERIOD.into()) {
                turn.look_round();
            }
            turn.close_in();
        }
        let mouth = self.desk.mouth(street, turn.state);
        inquiry.telephone.tick(&self.lines, mouth, effects);
        inquiry.caption.take_if(|(_, left)| {
            *left -= TICK_SECONDS;
            *left < 0.0
        });
        inquiry.last_input = *input;
    }

    /// The number of the first clue to have come that says to watch in the hour that has this time in it.
    fn clue_naming(&self, minutes: f64, record: &Record) -> Option<usize> {
        let hour = (minutes / 60.0) as Hour;
        self.plot.clues[..record.clues].iter().position(|clue| clue.names(hour)).map(|index| index + 1)
    }

    pub(crate) fn spy(&self) -> PersonId {
        self.plot.ring[0]
    }

    pub(crate) fn story(&self, street: &Street, inquiry: &Inquiry) -> Option<Debrief> {
        inquiry.ending.map(|ending| self.debrief(ending, &inquiry.record, street))
    }
}

impl Inquiry {
    /// A case that has ended runs on until the handler has had his say.
    pub(crate) fn outcome(&self) -> Outcome {
        match self.ending.filter(|_| self.telephone.is_quiet()) {
            None => Outcome::Running,
            Some(Ending::Caught(_)) => Outcome::Won,
            Some(_) => Outcome::Lost,
        }
    }

    /// Time does not hurry while the handler speaks, or one line would begin over another.
    pub(crate) fn pace(&self) -> u32 {
        if self.dozing && self.telephone.is_quiet() { DOZING_PACE } else { 1 }
    }

    pub(crate) fn photographs(&self) -> Vec<u32> {
        self.record.leaves.iter().filter_map(|(leaf, _)| leaf.number()).collect()
    }
}

impl Turn<'_> {
    fn did(&mut self, deed: &'static str) {
        self.inquiry.record.deeds.insert(deed.into());
        self.effects.event(deed, "player");
    }

    fn say(&mut self, stock_line: &str) {
        self.inquiry.telephone.say(self.case.lines.stock(stock_line));
    }

    fn caption(&mut self, text: String) {
        self.inquiry.caption = Some((text, CAPTION_SECONDS));
    }

    /// In one hand, or in both.
    fn buzz(&mut self, hand: Option<Side>, strength: f32) {
        let sides = Side::BOTH.into_iter().filter(|&side| hand.is_none_or(|hand| hand == side));
        self.effects.pulses.extend(sides.map(|side| Pulse { side, strength, seconds: 0.08 }));
    }

    /// Whether the clock has passed this time in this tick.
    fn strikes(&self, minutes: f64) -> bool {
        self.state.clock.at(minutes).ticks() == self.state.clock.ticks()
    }

    /// Prints and rings for whatever has fallen due, and wakes the player for that and for the hours that a clue names.
    fn deliver(&mut self) {
        let (Case { plot, file, .. }, now) = (self.case, self.state.clock.minutes());
        let Record { clues, messages, .. } = self.inquiry.record;
        if plot.clues.get(clues).is_some_and(|clue| clue.arrives <= now) {
            self.inquiry.record.clues += 1;
            self.print(Leaf::Clue(clues));
        }
        if let Some(message) = file.messages.get(messages).filter(|message| message.at <= now) {
            self.inquiry.record.messages += 1;
            self.inquiry.telephone.call(&message.say);
            self.inquiry.dozing = false;
            message.letter.iter().for_each(|_| self.print(Leaf::Letter(messages)));
        }
        if self.strikes(file.begins + DOSSIERS_AFTER) {
            (0..self.street.residents.cast().len().div_ceil(desk::PER_DOSSIER))
                .for_each(|page| self.print(Leaf::Dossier(page)));
        }
        let next_hour = ((now / 60.0).floor() + 1.0) * 60.0;
        let due = self.inquiry.dozing && self.strikes(next_hour - ALARM_BEFORE);
        if let Some(clue) = self.case.clue_naming(next_hour, &self.inquiry.record).filter(|_| due) {
            self.inquiry.dozing = false;
            self.effects.cues.push(self.case.desk.sounds.alarm.at(self.case.desk.places.clock.position));
            let hour = TimeOfDay::from_minutes(next_hour);
            self.caption(format!("The alarm clock: watch the street from {hour}, for clue {clue}"));
        }
        if self.strikes(file.deadline - LATE) {
            self.inquiry.dozing = false;
            self.say("late");
        }
    }

    fn teach(&mut self) {
        let Inquiry { record, telephone, taught, .. } = &mut *self.inquiry;
        let Some(lesson) = self.case.file.lessons.get(record.lessons) else { return };
        if record.deeds.contains(&lesson.until) {
            record.lessons += 1;
        } else if taught.replace(record.lessons) != Some(record.lessons) {
            lesson.say.iter().for_each(|&line| telephone.say(line));
        }
    }

    /// Sends for the car that someone has begun to wait for, and lets go the pigeon that someone has finished with.
    fn follow_secrets(&mut self) {
        let (Street { residents, traffic, birds, .. }, crafts) = (self.street, &self.case.file.crafts);
        for person in 0..residents.cast().len() {
            let glimpse = residents.glimpse(&self.state.residents, person);
            let now = self.case.file.craft_of(glimpse.and_then(|it| it.activity));
            let before = std::mem::replace(&mut self.inquiry.at_work[person], now);
            let Some(glimpse) = glimpse.filter(|_| before != now) else { continue };
            if let Some(make) = now.and_then(|craft| crafts[craft].summons) {
                traffic.summon(&mut self.state.traffic, make, glimpse.base);
            }
            let room = self.street.scenery.rooms().get(self.street.area_of(glimpse.base));
            if let Some(room) = room.filter(|_| before.is_some_and(|craft| crafts[craft].frees_a_bird)) {
                let sill = glimpse.chest().with_z(room.bounds.max.z) + Vec3::Z;
                birds.release(&mut self.state.birds, sill, self.state.player.head().position, self.effects);
            }
        }
    }

    /// Moves curtains, and ends a case whose time or cover is gone.
    fn close_in(&mut self) {
        let neighbours = &self.inquiry.record.neighbours;
        for (room, drawn) in self.inquiry.curtains.iter_mut().enumerate() {
            let wanted = neighbours
                .iter()
                .enumerate()
                .any(|(person, it)| it.stage >= Stage::Curtained && self.street.residents.home(person) == room);
            *drawn = glide(*drawn, wanted, CURTAIN_SECONDS);
        }
        if let Some(person) = neighbours.iter().position(|it| it.has_told(&self.case.wariness)) {
            self.end(Ending::Blown(person));
        } else if self.state.clock.minutes() >= self.case.file.deadline {
            self.end(Ending::TooLate);
        }
    }
}
