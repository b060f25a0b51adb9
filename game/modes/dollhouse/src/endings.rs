//! How a run ends, and what is said of it.

use serde::{Deserialize, Serialize};
use sightline_core::{Colour, TICK_SECONDS};
use sightline_kit::{Debrief, Fact, Grade, Level, Name, Quest, Remarks};

use crate::house::{House, State};
use crate::parting::{Cameo, CameoSpec, Parting};
use crate::stock::Stock;
use crate::story::Telling;

/// Seconds from a win until its story begins.
const PAUSE: f32 = 2.0;

/// How he came to catch the rabbit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Why {
    RunDown,
    Marked,
    SeenHiding(usize),
    Found(usize),
    AtWork,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Out,
    Caught(Why),
}

impl Ending {
    /// From it to the debrief, at least.
    pub(crate) fn seconds(self) -> f32 {
        if self == Self::Out { 4.5 } else { 2.0 }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FinaleSpec {
    id: String,
    /// The least friends who must be left.
    #[serde(default)]
    left: usize,
    /// Facts that must all be so. The first ending that fits is told.
    #[serde(default)]
    after: Vec<Name>,
    /// Where he is, in the look back.
    soldier: Option<CameoSpec>,
    /// Of the light there, if it is not the usual one.
    colour: Option<Colour>,
    headline: String,
    story: String,
}

/// One way for a win to end.
pub(crate) struct Finale {
    pub id: String,
    /// The fewest friends that it needs.
    left: usize,
    after: Vec<Fact>,
    pub soldier: Option<Cameo>,
    pub colour: Option<Colour>,
    headline: String,
    story: String,
}

impl Finale {
    pub(crate) fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.story.split("\n\n")
    }
}

pub(crate) struct Endings {
    /// The first that fits is told.
    finales: Vec<Finale>,
    pub parting: Option<Parting>,
}

impl Endings {
    pub(crate) fn load(level: &mut Level, quest: &Quest, stock: &Stock) -> Option<Self> {
        let specs: toml::Spanned<Vec<FinaleSpec>> = level.section("dollhouse.ending")?;
        let always = specs.get_ref().last().is_some_and(|last| last.left == 0 && last.after.is_empty());
        level.require(always, specs.span(), "the last ending must fit any win, with no `left` and no `after`")?;
        let finales =
            specs.into_inner().into_iter().map(|FinaleSpec { id, left, after, soldier, colour, headline, story }| {
                let soldier = soldier.and_then(|spec| Cameo::load(level, &spec, stock));
                Some(Finale { id, left, after: quest.facts(level, &after)?, soldier, colour, headline, story })
            });
        let finales = finales.collect::<Option<_>>()?;
        let parting = level.has("dollhouse.parting").then(|| level.section("dollhouse.parting")).flatten();
        Some(Self { finales, parting })
    }

    /// The one that leaving now would bring.
    pub(crate) fn finale(&self, state: &State) -> Option<&Finale> {
        self.finales.iter().find(|it| state.company.left() >= it.left && state.quest.holds_all(&it.after))
    }

    /// Tells that one over the look back, a paragraph at a time, for as long as each takes to read or until a `press`.
    pub(crate) fn narrate(&self, state: &mut State, press: bool) {
        let (Some((Ending::Out, PAUSE..)), Some(_), Some(finale)) =
            (state.telling.ending, &self.parting, self.finale(state))
        else {
            return;
        };
        let Telling { remarks, paragraphs: (begun, seconds), .. } = &mut state.telling;
        remarks.tick();
        *seconds += TICK_SECONDS;
        if press || remarks.speech().is_none() {
            *remarks = Remarks::default();
            if let Some(paragraph) = finale.paragraphs().nth(*begun) {
                remarks.say(paragraph.into());
                (*begun, *seconds) = (*begun + 1, 0.0);
            }
        }
    }

    pub(crate) fn debrief(&self, house: &House, state: &State) -> Option<Debrief> {
        let place = |hideout: usize| &house.hideouts[hideout].name;
        let (headline, story) = match state.telling.ending?.0 {
            Ending::Out => {
                let (Finale { headline, story, .. }, left) = (self.finale(state)?, state.company.left());
                let grade = Some(Grade { mark: format!("{left} saved"), merit: left as i64 });
                return Some(Debrief { headline: headline.clone(), story: story.clone(), next: None, grade });
            }
            Ending::Caught(Why::RunDown) => (
                "He ran you down".into(),
                "You are faster than he is only while your breath lasts. Spend it getting out of his sight, shut a door on him, \
                 and then creep away or hide.",
            ),
            Ending::Caught(Why::AtWork) => (
                "He caught you at work".into(),
                "Work makes a noise, and he comes to see. Do a little at a time. When you hear his boots, leave off and hide: \
                 it will be as you left it.",
            ),
            Ending::Caught(Why::Marked) => (
                "His dart gave you away".into(),
                "While a dart is in you he knows just where you are, hidden or not. Keep running until it drops off.\n\n\
                 A dart turns slowly. Get behind something, or step aside at the last moment.",
            ),
            Ending::Caught(Why::SeenHiding(hideout)) => (
                format!("He saw you get into {}", place(hideout)),
                "Get out of his sight first, and then hide.\n\nHe will remember that you like such places.",
            ),
            Ending::Caught(Why::Found(hideout)) => (
                format!("He looked in {}", place(hideout)),
                "He searches near where he lost you, and always pauses first. That is your moment to bolt, or to shine the \
                 torch in his face.\n\nHe will remember that you like such places.",
            ),
        };
        Some(Debrief { headline, story: story.into(), ..Debrief::default() })
    }
}
