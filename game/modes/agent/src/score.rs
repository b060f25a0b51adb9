//! The clock, the count of alarms, how a run ends, and what it is worth.

use serde::{Deserialize, Serialize};
use sightline_core::{TICKS_PER_SECOND, Words, words};
use sightline_kit::tuning::positive;
use sightline_kit::{Debrief, Grade, Level, Name, Outcome};

use crate::site::Site;

/// How long the last pose is held.
pub(crate) const LINGER_TICKS: u32 = TICKS_PER_SECOND;

/// A level's par, and what follows a win.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Brief {
    /// Seconds.
    #[serde(deserialize_with = "positive")]
    pub par: f32,
    /// What the secret turns out to be.
    secret: String,
    /// The level that follows: a shipped one's name, or a file in this one's folder.
    next: Option<Name>,
}

impl Brief {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let brief: Self = level.section("agent.brief")?;
        let next = brief.next.and_then(|name| Some(Name::new(name.span(), level.sequel(&name)?)));
        Some(Self { next, ..brief })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Away,
    Collared,
    /// Of that hideout.
    DraggedOut(usize),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Score {
    pub ticks: u32,
    pub alarms: u32,
    /// Whether it began at a checkpoint, so that its time and its alarms are not the whole level's.
    pub resumed: bool,
    /// With the ticks since.
    pub ending: Option<(Ending, u32)>,
}

/// Minutes and seconds.
pub(crate) fn clock(seconds: f32) -> Words {
    words!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

impl Score {
    pub(crate) fn tick(&mut self, new_alarm: bool) {
        self.ticks += 1;
        self.alarms += u32::from(new_alarm);
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.ending = Some((ending, 0));
    }

    /// Counts a tick after the end, and says whether this is one.
    pub(crate) fn linger(&mut self) -> bool {
        self.ending.as_mut().map(|ending| ending.1 += 1).is_some()
    }

    pub(crate) fn seconds(&self) -> f32 {
        (self.ticks / TICKS_PER_SECOND) as f32
    }

    pub(crate) fn outcome(&self, site: &Site) -> Outcome {
        let arrived = site.rocket.as_ref().is_none_or(|rocket| rocket.has_arrived(self));
        match self.ending {
            Some((Ending::Away, LINGER_TICKS..)) if arrived => Outcome::Won,
            Some((Ending::Collared | Ending::DraggedOut(_), LINGER_TICKS..)) => Outcome::Lost,
            _ => Outcome::Running,
        }
    }

    pub(crate) fn debrief(&self, site: &Site) -> Option<Debrief> {
        let lost = |headline: String, story: &str| Debrief { headline, story: story.into(), ..Debrief::default() };
        Some(match self.ending?.0 {
            Ending::Away if self.resumed => Self::win_from_a_checkpoint(&site.brief),
            Ending::Away => self.win(&site.brief),
            Ending::Collared => lost(
                "A guard got hold of you".into(),
                "Guards see whatever is in their cones, go to whatever they hear, and notice you if you move within a \
                 metre.\n\nIf one blows his whistle, run: you are faster. Get round a corner, and hide.",
            ),
            Ending::DraggedOut(hideout) => lost(
                format!("Dragged out of {}", site.hideouts[hideout].name),
                "You were seen getting in.\n\nA hiding place is perfect, as long as you are in nobody's cone as you climb into it.",
            ),
        })
    }

    /// Neither the time nor the alarms are the whole level's, so any whole run is better.
    fn win_from_a_checkpoint(brief: &Brief) -> Debrief {
        Debrief {
            headline: "Got there in the end".into(),
            story: format!("{}\n\n★ Got away\n☆☆ Start over to try for these", brief.secret),
            next: brief.next.clone().map(Name::into_inner),
            grade: Some(Grade { mark: "★☆☆".into(), merit: 0 }),
        }
    }

    fn win(&self, brief: &Brief) -> Debrief {
        let (time, unseen, quick) = (clock(self.seconds()), self.alarms == 0, self.seconds() <= brief.par);
        let medals = [true, unseen, quick];
        let [first, second, third] = medals.map(|won| if won { '★' } else { '☆' });
        let rank = match medals {
            [_, true, true] => "Never there",
            [_, true, false] => "A patient shadow",
            [_, false, true] => "Smash and grab",
            [_, false, false] => "It will do",
        };
        let alarms = match self.alarms {
            0 => "Never seen".into(),
            1 => "Seen once".into(),
            times => format!("Seen {times} times"),
        };
        let stars = medals.iter().filter(|&&won| won).count() as i64;
        Debrief {
            headline: rank.into(),
            story: format!(
                "{}\n\n{first} Got away\n{second} {alarms}\n{third} {time}, and par is {}",
                brief.secret,
                clock(brief.par)
            ),
            next: brief.next.clone().map(Name::into_inner),
            grade: Some(Grade {
                mark: format!("{first}{second}{third} {time}"),
                merit: (stars << 32) - i64::from(self.ticks),
            }),
        }
    }
}
