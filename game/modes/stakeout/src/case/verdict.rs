//! What the handler makes of a photograph, of a plea for a hint and of an accusation; and how a case ends.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use sightline_ai::PersonId;
use sightline_kit::{Debrief, Grade};
use smallvec::SmallVec;

use super::clues::{Rigour, suspects};
use super::crafts::CraftId;
use super::vista::Flaw;
use super::{Case, Record, Turn};
use crate::street::Street;

/// What the player takes someone to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Role {
    #[default]
    Unmarked,
    Cleared,
    Spy,
    Accomplice,
}

impl Role {
    /// What a press on a card makes it, where so many are `wanted`.
    pub(super) fn next(self, wanted: usize) -> Self {
        match self {
            Self::Unmarked => Self::Cleared,
            Self::Cleared => Self::Spy,
            Self::Spy if wanted > 1 => Self::Accomplice,
            Self::Spy | Self::Accomplice => Self::Unmarked,
        }
    }

    pub(super) fn word(self) -> &'static str {
        ["", "CLEARED", "SPY", "ACCOMPLICE"][self as usize]
    }
}

/// Someone who is in a photograph.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Subject {
    pub person: PersonId,
    pub craft: Option<CraftId>,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Photograph {
    /// Minutes on the clock.
    pub at: f64,
    /// The one that it is most of is first.
    pub subjects: Vec<Subject>,
    pub sent: bool,
}

impl Photograph {
    /// Who is plainly shown at what.
    pub(super) fn evidence(&self) -> impl Iterator<Item = (PersonId, CraftId)> {
        self.subjects
            .iter()
            .filter(|subject| subject.flaw.is_none())
            .filter_map(|subject| Some((subject.person, subject.craft?)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ending {
    /// With whether the two were told apart.
    Caught(bool),
    Wrong,
    TooLate,
    Blown(PersonId),
}

impl Record {
    /// What the handler has on file.
    fn filed(&self) -> impl Iterator<Item = (PersonId, CraftId)> {
        self.photographs.iter().filter(|photograph| photograph.sent).flat_map(Photograph::evidence)
    }

    pub(super) fn has_picture_of(&self, person: PersonId) -> bool {
        self.filed().any(|(filed, _)| filed == person)
    }

    pub(super) fn named(&self, role: Role) -> SmallVec<[PersonId; 32]> {
        (0..self.roles.len()).filter(|&person| self.roles[person] == role).collect()
    }

    /// How an accusation would end the case, or the line with which it is sent back. That gives nothing away.
    pub(super) fn judge(&self, ring: &[PersonId]) -> Result<Ending, &'static str> {
        let (spies, accomplices) = (self.named(Role::Spy), self.named(Role::Accomplice));
        let named = [&spies[..], &accomplices].concat();
        match spies.len() {
            0 => Err("no-name"),
            2.. => Err("too-many"),
            _ if named.len() < ring.len() => Err("no-accomplice"),
            _ if !named.iter().all(|&person| self.has_picture_of(person)) => Err("no-picture"),
            _ if named.iter().all(|person| ring.contains(person)) => Ok(Ending::Caught(named == ring)),
            _ => Ok(Ending::Wrong),
        }
    }
}

impl Turn<'_> {
    /// The handler takes any good picture of anything odd, so what is taken says nothing of guilt.
    pub(super) fn receive(&mut self, number: usize) {
        let record = &mut self.inquiry.record;
        let (photograph, filed) = (&record.photographs[number], record.filed().collect::<Vec<_>>());
        let line = match photograph.subjects.first() {
            _ if photograph.evidence().any(|it| !filed.contains(&it)) => ["filed", "filed-too"][filed.len() % 2],
            _ if photograph.evidence().next().is_some() => "had-it",
            None => "empty",
            Some(Subject { flaw: Some(flaw), .. }) => ["small", "hidden", "dark"][*flaw as usize],
            Some(_) => "ordinary",
        };
        record.photographs[number].sent = true;
        if line.starts_with("filed") {
            self.did("send");
        } else if filed.is_empty() {
            // With no print left to send, the lesson that asks for a picture must come back.
            record.deeds.remove("photograph");
        }
        self.say(line);
    }

    pub(super) fn accuse(&mut self) {
        match self.inquiry.record.judge(&self.case.plot.ring) {
            Ok(ending) => {
                self.did("accuse");
                self.end(ending);
            }
            Err(line) => self.say(line),
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        let Case { lines, desk, file, .. } = self.case;
        let (line, sound) = match ending {
            Ending::Caught(_) => (lines.stock("won"), desk.sounds.won),
            Ending::Wrong => (lines.stock("wrong"), desk.sounds.lost),
            Ending::TooLate => (lines.stock("deadline"), desk.sounds.lost),
            Ending::Blown(_) => (lines.stock("blown"), desk.sounds.lost),
        };
        (self.inquiry.ending, self.inquiry.dozing) = (Some(ending), false);
        self.inquiry.telephone.interrupt(line);
        self.effects.cues.push(sound.all_around());
        if let Ending::Caught(_) = ending {
            file.won.iter().for_each(|&line| self.inquiry.telephone.say(line));
            self.caption(format!("Across the road, the Office arrests {}", self.case.culprits(self.street)));
        }
    }

    /// Advice from the player's own notebook, and from nothing that they could not know.
    pub(super) fn hint(&mut self) {
        let (Case { plot, file, .. }, record) = (self.case, &mut self.inquiry.record);
        let (clues, notebook) = (&plot.clues[..record.clues], &record.notebook);
        let left: Vec<_> = (0..plot.ring.len())
            .map(|member| suspects(member, clues, notebook, Rigour::Written, self.street, file))
            .collect();
        let unexplained = |&person: &PersonId| {
            (0..notebook.end()).any(|hour| notebook.entry(hour, person).is_some_and(|it| it.is_odd()))
        };
        let line = if left.iter().all(|names| names.len() == 1) {
            let marked = left.iter().all(|names| matches!(record.roles[names[0]], Role::Spy | Role::Accomplice));
            match (left.iter().all(|names| record.has_picture_of(names[0])), marked) {
                (true, true) => "hint-send",
                (false, true) => "hint-picture",
                (_, false) => "hint-solved",
            }
        } else if left.iter().flatten().any(unexplained) {
            "hint-closer"
        } else if clues.len() < plot.clues.len() && left.iter().all(|names| names.len() <= file.decoys + 1) {
            "hint-wait"
        } else {
            "hint-watch"
        };
        record.hints += 1;
        self.say(line);
    }
}

impl Case {
    fn culprits(&self, street: &Street) -> String {
        let names: Vec<_> =
            self.plot.ring.iter().map(|&person| street.residents.cast()[person].name.as_str()).collect();
        names.join(" and ")
    }

    /// What really happened, and the grade.
    pub(super) fn debrief(&self, ending: Ending, record: &Record, street: &Street) -> Debrief {
        let (Self { plot, file, .. }, name) = (self, |person: PersonId| street.residents.cast()[person].name.as_str());
        let mut grade = None;
        let headline = match ending {
            Ending::Caught(told_apart) => {
                let slips = record.times_noticed + record.hints.saturating_sub(1) + 2 * u32::from(!told_apart);
                let letter = ["A", "B", "B", "C", "C", "D"][slips.min(5) as usize];
                grade = Some(Grade { mark: format!("grade {letter}"), merit: -i64::from(slips) });
                format!("Case closed. Grade {letter}")
            }
            Ending::Wrong => "You named the wrong neighbour".into(),
            Ending::TooLate => "Time ran out".into(),
            Ending::Blown(person) => format!("{} saw you", name(person)),
        };
        let mut story = String::new();
        if let Ending::Caught(_) = ending {
            _ = writeln!(story, "The Office has arrested {}.\n", self.culprits(street));
        }
        for (wanted, &person) in file.wanted.iter().zip(&plot.ring) {
            let mut deeds: Vec<_> = plot
                .secrets
                .iter()
                .filter(|it| it.who.contains(&person))
                .map(|it| file.crafts[it.craft].guilty.as_str())
                .collect();
            deeds.dedup();
            _ = writeln!(
                story,
                "{} was {}, who {}.\n",
                wanted.codename,
                name(person).to_uppercase(),
                deeds.join(", and ")
            );
        }
        if plot.secrets.iter().any(|secret| !plot.ring.contains(&secret.who[0])) {
            story += "The rest were innocent:\n";
        }
        for (index, secret) in plot.secrets.iter().enumerate().filter(|(_, secret)| !plot.ring.contains(&secret.who[0]))
        {
            let (names, reasons) = (
                secret.who.iter().map(|&person| name(person)).collect::<Vec<_>>(),
                &file.crafts[secret.craft].innocent,
            );
            _ = writeln!(story, "{} {}.", names.join(" and "), reasons[index % reasons.len()]);
        }
        _ = write!(
            story,
            "\nTimes spotted: {}   Hints: {}   Photos: {}",
            record.times_noticed,
            record.hints,
            record.photographs.len()
        );
        Debrief { headline, story, next: file.next.clone(), grade }
    }
}
