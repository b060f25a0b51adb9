//! What the player is told: the introduction, each new objective, and how it all ends.

use serde::{Deserialize, Serialize};
use sightline_core::{Effects, TICK_SECONDS, TimeOfDay};
use sightline_kit::{Cutscene, Debrief, Grade, Level, Outcome, Remarks, glide, optional};

use crate::abbey::{Abbey, State};
use crate::bats::{Bats, BatsSpec};
use crate::lights::Snuffed;
use crate::player::Source;
use crate::stock::Sfx;

/// Seconds from a death to the debrief, and from the last light to the closing shots.
pub(crate) const LINGER: f32 = 1.6;
/// Seconds for which a new objective is shown.
const NEWS: f32 = 7.0;
/// Seconds in which one mood's music gives way to the next.
const CROSS_FADE: f32 = 1.5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EndingSpec {
    headline: String,
    story: String,
    /// Whose sky the closing shots have, if not that of the win.
    time: Option<TimeOfDay>,
    bats: Option<BatsSpec>,
}

pub(crate) struct Story {
    pub intro: Cutscene,
    pub outro: Cutscene,
    pub closing_time: Option<TimeOfDay>,
    pub bats: Option<Bats>,
    /// Of a win.
    headline: String,
    story: String,
}

/// What took the last of the player's health.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Why {
    Sword,
    Light(Source),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Act {
    #[default]
    Intro,
    Play,
    Map,
    Death(Why),
    /// The last light has just gone out.
    Dark,
    Outro,
}

impl Act {
    /// Whether the abbey goes on meanwhile.
    pub(crate) fn is_live(self) -> bool {
        matches!(self, Self::Play | Self::Dark)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Telling {
    pub act: Act,
    /// Since that began.
    pub seconds: f32,
    pub remarks: Remarks,
    /// The objective, with the seconds that are left of showing it.
    pub objective: Option<(String, f32)>,
    /// How many times he has given chase.
    pub chases: u32,
    /// From 0 to 1: how much of each mood's music is playing.
    pub music: [f32; 4],
}

impl Telling {
    pub(crate) fn begin(&mut self, act: Act) {
        (self.act, self.seconds) = (act, 0.0);
    }

    pub(crate) fn skip_the_introduction(&mut self) {
        self.begin(Act::Play);
    }
}

impl Story {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let (intro, outro) = (Cutscene::load(level, "intro"), Cutscene::load(level, "outro"));
        let EndingSpec { headline, story, time, bats } = level.section("vampire.ending")?;
        let bats = optional(bats, |spec| Bats::load(level, spec))?;
        Some(Self { intro, outro, closing_time: time, bats, headline, story })
    }

    /// Moves on from one act to the next, by its time or because the player would `skip` it.
    pub(crate) fn advance(&self, abbey: &Abbey, telling: &mut Telling, skip: bool, effects: &mut Effects) {
        let opening = telling.act == Act::Intro && telling.seconds == 0.0;
        effects.cues.extend(opening.then(|| abbey.stock[Sfx::Opening].all_around()));
        telling.seconds += TICK_SECONDS;
        match telling.act {
            Act::Intro if skip || telling.seconds > self.intro.seconds() => telling.begin(Act::Play),
            Act::Dark if telling.seconds > LINGER => {
                effects.cues.push(abbey.stock[Sfx::Ending].all_around());
                telling.begin(Act::Outro);
            }
            Act::Outro if skip => telling.seconds = self.outro.seconds(),
            _ => {}
        }
    }

    /// A tick of play.
    pub(crate) fn tick(&self, abbey: &Abbey, State { telling, quest, paladin, .. }: &mut State) {
        telling.remarks.tick();
        for (mood, share) in telling.music.iter_mut().enumerate() {
            *share = glide(*share, mood == paladin.pacing.mood() as usize, CROSS_FADE);
        }
        match (abbey.quest.objective(quest), &mut telling.objective) {
            (Some(now), Some((shown, left))) if now == shown => *left = (*left - TICK_SECONDS).max(0.0),
            (now, shown) => *shown = now.map(|now| (now.into(), NEWS)),
        }
    }

    pub(crate) fn hear_of(&self, Snuffed { lamp, .. }: Snuffed, abbey: &Abbey, state: &mut State) {
        let (group, [_, left]) = (abbey.lights.group(lamp), abbey.lights.tally(&state.flames));
        if group.holy {
            let more = if left > 0 { format!(", with {left} to go") } else { String::new() };
            state.telling.remarks.caption(&format!("{} is out{more}", group.name));
        }
        if let Some(words) = group.say.as_ref().filter(|_| abbey.lights.is_dark(lamp, &state.flames)) {
            state.telling.remarks.say(words.clone());
        }
    }

    pub(crate) fn outcome(&self, telling: &Telling) -> Outcome {
        match telling.act {
            Act::Outro if telling.seconds >= self.outro.seconds() => Outcome::Won,
            Act::Death(_) if telling.seconds >= LINGER => Outcome::Lost,
            _ => Outcome::Running,
        }
    }

    pub(crate) fn debrief(&self, abbey: &Abbey, telling: &Telling) -> Option<Debrief> {
        let (headline, story) = match telling.act {
            Act::Outro => {
                let mark = match telling.chases {
                    0 => "Never hunted".into(),
                    1 => "Hunted once".into(),
                    times => format!("Hunted {times} times"),
                };
                let grade = Some(Grade { mark, merit: -i64::from(telling.chases) });
                return Some(Debrief { headline: self.headline.clone(), story: self.story.clone(), next: None, grade });
            }
            Act::Death(Why::Sword) => (
                "He cut you down".into(),
                "He raises his sword before it falls: step aside then, or sprint.\n\n\
                 You are faster than he is while your breath lasts. Spend it on a corner, a door or a safe room.",
            ),
            Act::Death(Why::Light(Source::Sun)) => (
                "The sun found you".into(),
                "Sunbeams move with the hours. Keep to the shadows, or sleep in a coffin until they have moved.",
            ),
            Act::Death(Why::Light(Source::Lantern)) => (
                "Burnt by his lantern".into(),
                "It burns only where it points. Get beside him, or put something between you.",
            ),
            Act::Death(Why::Light(Source::Lamp(lamp))) => (
                format!("Burnt by {}", abbey.lights.group(lamp).name),
                "Light hisses before it hurts, and any shadow is safe from it. Cross it quickly, or put it out.\n\n\
                 Moonlight and safe rooms heal you.",
            ),
            _ => return None,
        };
        Some(Debrief {
            headline,
            story: format!("{story}\n\nWhat you have solved stays solved."),
            ..Debrief::default()
        })
    }
}
