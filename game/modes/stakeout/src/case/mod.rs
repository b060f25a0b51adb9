//! A case: one of the neighbours is a spy. docs/stakeout.md has the rules, and docs/cases.md how one is written.

mod arrest;
mod calendar;
mod clues;
mod crafts;
mod desk;
mod file;
mod handler;
mod hindsight;
mod lessons;
mod notebook;
mod plot;
mod post;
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

use serde::{Deserialize, Serialize};
use sightline_ai::PersonId;
use sightline_core::{Effects, Input, Pulse, Side, TICK_SECONDS};
use sightline_kit::{Debrief, Level, Outcome};
use sightline_physics::Solids;

use crate::residents::ResidentsState;
use crate::street::{State, Street};
use crafts::CraftId;
use desk::{Camera, Desk, Leaf, Spot};
use file::File;
use handler::{Lines, Telephone};
use notebook::{Notebook, Seen};
use plot::{Drawing, Plot, Solution};
use verdict::{Ending, Photograph, Role};
pub use vista::Likeness;
use vista::{Standards, Vista};
use wariness::Neighbour;

/// How many ticks pass in the time of one, in the armchair.
const DOZING_PACE: u32 = 16;
/// Seconds for which a caption stays.
const CAPTION_SECONDS: f32 = 4.0;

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
    /// How many of each have come.
    clues: usize,
    messages: usize,
    /// What the player has done, as lessons name it.
    deeds: BTreeSet<String>,
    hints: u32,
    times_noticed: u32,
}

/// What ticks change.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Inquiry {
    record: Record,
    ending: Option<Ending>,
    /// From 0 to 1: how far the searchlights have come up, after a win.
    arrest: f32,
    telephone: Telephone,
    camera: Camera,
    fittings: desk::Fittings,
    blind_is_down: bool,
    dozing: bool,
    /// For each room, how far its curtains are drawn.
    curtains: Vec<f32>,
    /// For each resident, the tradecraft that they were at in the last tick.
    at_work: Vec<Option<CraftId>>,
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
                deeds: BTreeSet::new(),
                hints: 0,
                times_noticed: 0,
            },
            ending: None,
            arrest: 0.0,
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
        } else if turn.inquiry.is_won() {
            turn.arrest();
        }
        let mouth = self.desk.mouth(street, turn.state);
        inquiry.telephone.tick(&self.lines, mouth, effects);
        inquiry.caption.take_if(|(_, left)| {
            *left -= TICK_SECONDS;
            *left < 0.0
        });
        inquiry.last_input = *input;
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
}
