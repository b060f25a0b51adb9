//! A case as a level gives it: who may be guilty, of what, by when, and what is said. docs/cases.md explains every key.

use std::ops::Range;

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::PersonId;
use sightline_core::{MINUTES_PER_DAY, TimeOfDay, Window, Words, words};
use sightline_kit::tuning::{count, positive_up_to, span, up_to};
use sightline_kit::{Level, Name};
use toml::Spanned;

use super::handler::{LineId, Lines};
use crate::residents::{ActivityId, AreaId};
use crate::street::Street;

/// An index into [`File::crafts`].
pub(super) type CraftId = usize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CraftSpec {
    activity: Name,
    /// The activities whose spots will do.
    spots: Vec<Name>,
    /// Where it is done, if not at home.
    place: Option<Name>,
    /// Within one of which it is done. Each begins and ends on the hour.
    hours: Spanned<Vec<Window>>,
    /// The least and the most that it takes.
    #[serde(deserialize_with = "span")]
    minutes: Range<f32>,
    /// What the notebook calls it.
    note: String,
    /// What a clue says that someone does.
    clue: String,
    /// What it really was.
    guilty: String,
    /// What else it may have been.
    innocent: Spanned<Vec<String>>,
    flare: Option<FlareSpec>,
    /// A make of car that stops for it.
    summons: Option<Name>,
    #[serde(default)]
    frees_a_bird: bool,
}

/// Something bright, so many metres from the feet of someone who faces -Z.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FlareSpec {
    pub node: Name,
    pub at: Vec3,
    pub blinks: bool,
}

/// A kind of tradecraft. Its innocent look-alike looks just the same: only the clues tell them apart.
pub(super) struct Craft {
    pub activity: ActivityId,
    /// The activities whose spots will do, and the area that they must be in if it is not home.
    pub spots: Vec<ActivityId>,
    pub place: Option<AreaId>,
    pub hours: Vec<Window>,
    pub minutes: [f32; 2],
    /// What the notebook calls it, and what a clue says that someone does.
    pub note: String,
    pub clue: String,
    /// What it really was.
    pub guilty: String,
    pub innocent: Vec<String>,
    pub flare: Option<FlareSpec>,
    /// The make of car that stops for it.
    pub summons: Option<usize>,
    pub frees_a_bird: bool,
}

/// A day of the case, from 1, and a time on it.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct When {
    /// Day 1 is the one that play begins on.
    #[serde(deserialize_with = "count::<_, 1, 7>")]
    day: usize,
    at: TimeOfDay,
}

impl When {
    fn minutes(self) -> f64 {
        (self.day - 1) as f64 * f64::from(MINUTES_PER_DAY) + f64::from(self.at.minutes())
    }
}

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MessageSpec {
    when: When,
    /// The ids of lines.
    #[serde(default)]
    say: Vec<Name>,
    /// Its title and its text.
    letter: Option<[String; 2]>,
}

/// Something that comes at a set time: a call, a letter with its title and its text, or both.
pub(super) struct Message {
    pub at: f64,
    pub say: Vec<LineId>,
    pub letter: Option<[String; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonSpec {
    #[serde(default)]
    say: Vec<Name>,
    advice: String,
    in_headset: String,
    /// The deed that ends it.
    until: Name,
}

/// Advice that stays until the player has done something.
pub(super) struct Lesson {
    pub say: Vec<LineId>,
    /// At a flat screen, and in a headset.
    pub advice: [String; 2],
    pub until: String,
}

/// What a player can be seen to do, as traces and lessons name it.
const DEEDS: [&str; 14] = [
    "answer",
    "lamp",
    "blind",
    "radio",
    "doze",
    "recognise",
    "read",
    "pin",
    "consult",
    "photograph",
    "send",
    "mark",
    "suspect",
    "accuse",
];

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

fn on_the_hour(level: &mut Level, hours: &[Window], span: Range<usize>) -> Option<()> {
    let whole = hours.iter().flat_map(|hours| [hours.0, hours.1]).all(|time| time.minutes() % 60.0 == 0.0);
    level.require(
        whole && !hours.is_empty(),
        span,
        "tradecraft needs hours that begin and end on the hour, as the notebook's do",
    )
}

impl Craft {
    fn load(level: &mut Level, street: &Street, spec: CraftSpec) -> Option<Self> {
        let residents = &street.residents;
        let spots: Vec<_> = spec.spots.iter().filter_map(|id| residents.activity(level, id)).collect();
        let place = spec.place.and_then(|id| level.find("room", &id, residents.areas().iter().map(String::as_str)));
        let summons = spec.summons.and_then(|id| street.traffic.make(level, &id));
        on_the_hour(level, spec.hours.get_ref(), spec.hours.span())?;
        level.require(
            !spec.innocent.get_ref().is_empty(),
            spec.innocent.span(),
            "give at least one innocent reason",
        )?;
        let long_enough = spec.minutes.start >= super::notebook::SHORTEST_SECRET;
        let cause = format!(
            "tradecraft lasts at least {} minutes, or it could slip past a watcher",
            super::notebook::SHORTEST_SECRET
        );
        level.require(long_enough, spec.activity.span(), cause)?;
        let CraftSpec { note, clue, guilty, flare, frees_a_bird, .. } = spec;
        Some(Self {
            activity: residents.activity(level, &spec.activity)?,
            spots,
            place,
            hours: spec.hours.into_inner(),
            minutes: [spec.minutes.start, spec.minutes.end],
            note,
            clue,
            guilty,
            innocent: spec.innocent.into_inner(),
            flare,
            summons,
            frees_a_bird,
        })
    }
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
        let crafts = level.list::<CraftSpec>("stakeout.craft").into_iter();
        let crafts: Vec<_> = crafts.filter_map(|spec| Craft::load(level, street, spec)).collect();
        let message = |level: &mut Level, spec: MessageSpec| Message {
            at: spec.when.minutes(),
            say: lines.find(level, &spec.say),
            letter: spec.letter,
        };
        let mut messages: Vec<_> =
            level.list("stakeout.message").into_iter().map(|spec| message(level, spec)).collect();
        messages.sort_by(|a, b| a.at.total_cmp(&b.at));
        let lesson = |level: &mut Level, spec: LessonSpec| {
            let until = Name::new(spec.until.span(), spec.until.get_ref().to_lowercase());
            level.find("deed", &until, DEEDS);
            Lesson {
                say: lines.find(level, &spec.say),
                advice: [spec.advice, spec.in_headset],
                until: until.into_inner(),
            }
        };
        let lessons = level.list("stakeout.lesson").into_iter().map(|spec| lesson(level, spec)).collect();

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

/// The name of the day on which the clock shows so many minutes.
pub(super) fn weekday(minutes: f64) -> &'static str {
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
        [(minutes / f64::from(MINUTES_PER_DAY)) as usize % 7]
}

/// Such as "Tuesday 21:30".
pub(super) fn date(minutes: f64) -> Words {
    words!("{} {}", weekday(minutes), TimeOfDay::from_minutes(minutes))
}
