//! A case as a level gives it: who may be guilty, of what, by when, and what is said. docs/cases.md explains every key.

use std::ops::Range;

use serde::Deserialize;
use sightline_ai::PersonId;
use sightline_core::Window;
use sightline_kit::tuning::{count, positive_up_to, up_to};
use sightline_kit::{Level, Name};
use toml::Spanned;

use super::calendar::When;
use super::crafts::{Craft, CraftId, on_the_hour};
use super::handler::{LineId, Lines};
use super::lessons::Lesson;
use super::post::Message;
use crate::residents::ActivityId;
use crate::street::Street;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Company {
    Alone,
    Accomplice,
    Either,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseSpec {
    title: String,
    deadline: Spanned<When>,
    brief: String,
    /// Whether the spy has an accomplice.
    company: Company,
    spy: Spanned<MemberSpec>,
    accomplice: Option<Spanned<MemberSpec>>,
    /// How many innocents share each guilty habit.
    #[serde(deserialize_with = "count::<_, 1, 4>")]
    decoys: usize,
    /// Whether the same ones do.
    twins: bool,
    /// More than are needed, for a player who misses an hour.
    #[serde(deserialize_with = "count::<_, 0, 4>")]
    spare_clues: usize,
    /// Multiplies how soon the player is noticed.
    #[serde(deserialize_with = "positive_up_to::<_, 10>")]
    wariness: f32,
    #[serde(default = "certain", deserialize_with = "up_to::<_, 1>")]
    most_suspicion: f32,
    #[serde(default)]
    lamp_on: bool,
    /// Lines that are said as it begins.
    briefing: Vec<Name>,
    /// Lines that are said after a win.
    #[serde(default)]
    won: Vec<Name>,
    /// The level that follows: a shipped one's name, or a file in this one's folder.
    next: Option<Name>,
}

fn certain() -> f32 {
    1.0
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MemberSpec {
    codename: String,
    /// The ids of the residents whom it may be. With none, anyone.
    #[serde(default)]
    among: Vec<Name>,
    /// From one to four. What one leaves out is left to chance.
    habits: Vec<HabitSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HabitSpec {
    craft: Option<Name>,
    hours: Option<Spanned<Window>>,
}

/// One of the guilty, as the file leaves them to chance.
pub(super) struct Wanted {
    pub codename: String,
    pub among: Vec<PersonId>,
    /// A craft and its hours, as far as each is given.
    pub habits: Vec<(Option<CraftId>, Option<Window>)>,
}

pub(super) struct File {
    pub title: String,
    pub brief: String,
    /// Minutes on the clock.
    pub begins: f64,
    pub deadline: f64,
    /// Where the deadline was written, for saying that no fair case fits.
    pub span: Range<usize>,
    pub crafts: Vec<Craft>,
    /// The spy, and perhaps an accomplice, who is there in every case unless `may_be_alone`.
    pub wanted: Vec<Wanted>,
    pub may_be_alone: bool,
    /// How many innocents share each guilty habit, and whether the same ones do.
    pub decoys: usize,
    pub twins: bool,
    pub spare_clues: usize,
    pub wariness: f32,
    pub most_suspicion: f32,
    pub lamp_on: bool,
    pub briefing: Vec<LineId>,
    pub won: Vec<LineId>,
    pub next: Option<String>,
    pub messages: Vec<Message>,
    pub lessons: Vec<Lesson>,
}

impl Wanted {
    fn load(level: &mut Level, street: &Street, crafts: &[Craft], spec: Spanned<MemberSpec>) -> Option<Self> {
        level.require((1..=4).contains(&spec.get_ref().habits.len()), spec.span(), "give from one to four `habits`")?;
        let MemberSpec { codename, among, habits } = spec.into_inner();
        let mut among: Vec<_> = among.iter().filter_map(|id| street.residents.person(level, id)).collect();
        if among.is_empty() {
            among.extend(0..street.residents.cast().len());
        }
        let habit = |HabitSpec { craft, hours }| {
            let names = crafts.iter().map(|craft| street.residents.activities()[craft.activity].id.as_str());
            let craft = craft.and_then(|id| level.find("tradecraft", &id, names));
            (
                craft,
                hours.and_then(|hours| {
                    on_the_hour(level, &[*hours.get_ref()], hours.span()).map(|()| hours.into_inner())
                }),
            )
        };
        Some(Self { codename, among, habits: habits.into_iter().map(habit).collect() })
    }
}

impl File {
    pub(super) fn load(level: &mut Level, street: &Street, lines: &Lines) -> Option<Self> {
        let crafts = Craft::load_all(level, street);
        let (messages, lessons) = (Message::load_all(level, lines), Lesson::load_all(level, lines));
        let spec: CaseSpec = level.section("stakeout.case")?;
        let (begins, deadline, span) =
            (street.daylight.clock().minutes(), spec.deadline.get_ref().minutes(), spec.deadline.span());
        level.require(
            deadline > begins + 360.0,
            span.clone(),
            "the deadline must be over six hours after the day's `start`",
        )?;
        let cause = "a case has an `accomplice` unless its `company` is \"alone\"";
        level.require(spec.accomplice.is_some() == (spec.company != Company::Alone), spec.spy.span(), cause)?;
        let peopled = (3..=20).contains(&street.residents.cast().len()) && !crafts.is_empty();
        level.require(peopled, spec.spy.span(), "a case needs from 3 to 20 residents, and some tradecraft")?;
        let wanted: Vec<_> =
            [spec.spy].into_iter().chain(spec.accomplice).map(|it| Wanted::load(level, street, &crafts, it)).collect();
        Some(Self {
            title: spec.title,
            brief: spec.brief,
            begins,
            deadline,
            span,
            crafts,
            wanted: wanted.into_iter().collect::<Option<_>>()?,
            may_be_alone: spec.company == Company::Either,
            decoys: spec.decoys,
            twins: spec.twins,
            spare_clues: spec.spare_clues,
            wariness: spec.wariness,
            most_suspicion: spec.most_suspicion,
            lamp_on: spec.lamp_on,
            briefing: lines.find(level, &spec.briefing),
            won: lines.find(level, &spec.won),
            next: spec.next.and_then(|name| level.sequel(&name)),
            messages,
            lessons,
        })
    }

    /// The craft that an activity is, if it is one.
    pub(super) fn craft_of(&self, activity: Option<ActivityId>) -> Option<CraftId> {
        self.crafts.iter().position(|craft| Some(craft.activity) == activity)
    }
}
