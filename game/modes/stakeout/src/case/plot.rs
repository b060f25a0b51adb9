//! Drawing a case from a seed: who is guilty, who only looks it, and the clues. One that is not fair is drawn again.
//!
//! Fair means that no clue alone names anyone, that the solver's notebook leaves exactly one name for each of the ring,
//! and that each could be photographed twice, all with an hour to spare.

use serde::{Deserialize, Serialize};
use sightline_ai::PersonId;
use sightline_core::{MINUTES_PER_DAY, Rng, Window};

use super::clues::{Clue, Fact, Rigour, Says, suspects};
use super::crafts::CraftId;
use super::file::File;
use super::notebook::Hour;
use super::solver::{Look, Solver, Vigil};
use super::vista::{Standards, Vista};
use crate::residents::{Errand, Forecast, ResidentsState};
use crate::street::Street;

/// How many draws are made, and how many of them with the same people guilty. They are kept for so long in order that
/// those whose days are easy to fit a secret into are no likelier to be spies.
const DRAWS: u32 = 2000;
const DRAWS_PER_RING: u32 = 24;
/// How many draws it counts for when the guilty have no time for their own habits, which another draw seldom cures.
const MISFIT: u32 = 6;
/// Minutes on the clock: to spare at the end, of warning before an hour that matters, and between the first clues.
const TO_SPARE: f64 = 60.0;
const WARNING: f64 = 90.0;
const LEAST_GAP: f64 = 12.0;
/// How much more of a secret must show from the vantage than a photograph needs, since no player stands just there.
const LEEWAY: f32 = 0.14;

/// Something that some people do every day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Secret {
    pub who: Vec<PersonId>,
    pub craft: CraftId,
    pub hours: Window,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Plot {
    /// The spy, and any accomplice.
    pub ring: Vec<PersonId>,
    pub secrets: Vec<Secret>,
    /// In the order that they come.
    pub clues: Vec<Clue>,
}

/// How the solver wins.
#[derive(Debug)]
pub(super) struct Solution {
    /// Whom it names, and when it has all that it needs.
    pub answer: Vec<PersonId>,
    pub at: f64,
    pub looks: Vec<Look>,
}

pub(super) struct Drawing<'a> {
    pub street: &'a mut Street,
    pub file: &'a File,
    pub standards: &'a Standards,
    pub vista: Vista<'a>,
    pub fov: f32,
}

/// The secrets so far, and the rules that they make.
#[derive(Default)]
struct Weave {
    secrets: Vec<Secret>,
    errands: Vec<Errand>,
}

impl Drawing<'_> {
    /// A fair case, with the residents given its secrets and about to live it.
    pub(super) fn draw(mut self, seed: u64) -> Option<(Plot, Solution, ResidentsState)> {
        let rng = &mut Rng::new(seed, "case");
        let (mut ring, mut patience) = (Vec::new(), 0_u32);
        (0..DRAWS).find_map(|_| {
            if patience == 0 {
                (ring, patience) = (self.choose_ring(rng), DRAWS_PER_RING);
            }
            let woven = self.weave(&ring, rng);
            patience = patience.saturating_sub(woven.as_ref().map_or_else(|cost| *cost, |_| 1));
            let (weave, habits) = woven.ok()?;
            let (residents, clock) = (&mut self.street.residents, self.street.daylight.clock());
            let mut state = residents.give_errands(&weave.errands).then(|| residents.start(seed, &clock))?;
            residents.fix_plans(&mut state, self.file.deadline);
            let (clues, solution) = self.prove(&ring, habits, &state, rng)?;
            Some((Plot { ring: ring.clone(), secrets: weave.secrets, clues }, solution, state))
        })
    }

    fn choose_ring(&self, rng: &mut Rng) -> Vec<PersonId> {
        let size = if self.file.may_be_alone && rng.chance(0.5) { 1 } else { self.file.wanted.len() };
        self.file.wanted[..size].iter().fold(Vec::new(), |mut ring, wanted| {
            let free = wanted.among.iter().filter(|&person| !ring.contains(person));
            let chosen = rng.weighted(free.map(|&person| (person, 1.0)));
            ring.extend(chosen);
            ring
        })
    }

    /// Gives the ring its habits and innocents the same, and returns the clues that tell of them; or what the failure counts for.
    fn weave(&mut self, ring: &[PersonId], rng: &mut Rng) -> Result<(Weave, Vec<Clue>), u32> {
        let (mut weave, mut clues) = (Weave::default(), Vec::new());
        let mut innocents: Vec<_> =
            (0..self.street.residents.cast().len()).filter(|person| !ring.contains(person)).collect();
        for (member, &person) in ring.iter().enumerate() {
            rng.shuffle(&mut innocents);
            for &(craft, hours) in &self.file.wanted[member].habits {
                let used = |it: CraftId| craft.is_none() && weave.secrets.iter().any(|secret| secret.craft == it);
                let mut options = self.habits(craft, hours, rng);
                options.retain(|&(craft, _)| !used(craft) && (ring.len() > 1 || self.people_for(craft) == 1));
                let fitted = options.into_iter().find(|&(craft, hours)| {
                    let who = if self.people_for(craft) == 1 { vec![person] } else { ring.to_vec() };
                    self.add(&mut weave, Secret { who, craft, hours })
                });
                let (craft, hours) = fitted.ok_or(MISFIT)?;
                self.add_decoys(&mut weave, &mut innocents, craft, hours).ok_or(1_u32)?;
                clues.push(Clue { member, arrives: 0.0, says: Says::Habit(craft, hours) });
            }
        }
        // Any one of them may have another secret besides, so that counting secrets tells nothing.
        let mut secretive: Vec<_> = weave.secrets.iter().flat_map(|secret| &secret.who).copied().collect();
        secretive.sort_unstable();
        secretive.dedup();
        let (person, mut options) = (secretive[rng.below(secretive.len())], self.habits(None, None, rng));
        options.retain(|&(craft, _)| {
            self.file.twins && self.people_for(craft) == 1 && weave.secrets.iter().all(|it| it.craft != craft)
        });
        _ = options.into_iter().any(|(craft, hours)| self.add(&mut weave, Secret { who: vec![person], craft, hours }));

        // Each comes in time for a whole day's watching.
        rng.shuffle(&mut clues[1..]);
        let room = self.file.deadline - self.file.begins - f64::from(MINUTES_PER_DAY) - 5.0 * TO_SPARE;
        let gap = (room / clues.len() as f64).max(LEAST_GAP);
        (0..)
            .zip(&mut clues)
            .for_each(|(index, clue)| clue.arrives = self.file.begins + LEAST_GAP + f64::from(index) * gap);
        Ok((weave, clues))
    }

    /// Every craft and hours that agree with what is given, in any order.
    fn habits(&self, craft: Option<CraftId>, hours: Option<Window>, rng: &mut Rng) -> Vec<(CraftId, Window)> {
        let crafts = self.file.crafts.iter().enumerate().filter(|(id, _)| craft.is_none_or(|craft| craft == *id));
        let mut all: Vec<_> =
            crafts.flat_map(|(id, craft)| craft.hours.iter().map(move |&usual| (id, hours.unwrap_or(usual)))).collect();
        rng.shuffle(&mut all);
        all
    }

    fn people_for(&self, craft: CraftId) -> usize {
        1 + usize::from(self.street.residents.activities()[self.file.crafts[craft].activity].joint)
    }

    /// Tries the innocents in order. Those who are chosen go to the front if twins are wanted, and else to the back.
    fn add_decoys(
        &mut self,
        weave: &mut Weave,
        innocents: &mut [PersonId],
        craft: CraftId,
        hours: Window,
    ) -> Option<()> {
        let (people, mut chosen) = (self.people_for(craft), Vec::new());
        for who in innocents.windows(people) {
            let wanted = chosen.len() < self.file.decoys && !who.iter().any(|person| chosen.contains(person));
            if wanted && self.add(weave, Secret { who: who.to_vec(), craft, hours }) {
                chosen.extend(who);
            }
        }
        innocents.sort_by_key(|person| chosen.contains(person) != self.file.twins);
        (chosen.len() >= self.file.decoys).then_some(())
    }

    /// Adds a secret, if there is somewhere in sight for it and time in its people's days.
    fn add(&mut self, weave: &mut Weave, secret: Secret) -> bool {
        let (craft, residents) = (&self.file.crafts[secret.craft], &mut self.street.residents);
        let mut stands =
            residents.stands(&craft.spots, craft.place.unwrap_or(residents.home(secret.who[0])), secret.who.len());
        let shown = |&place: &usize| {
            self.vista.shown(self.standards.vantage, &residents.posed(place, Some(craft.activity)), |_| true)
        };
        stands.retain(|stand| stand.iter().all(|place| shown(place) >= self.standards.shown + LEEWAY));
        if stands.is_empty() {
            return false;
        }
        weave.errands.push(Errand {
            who: secret.who.clone(),
            activity: craft.activity,
            hours: secret.hours,
            minutes: craft.minutes,
            stands,
        });
        let fits = residents.could_fit(&weave.errands);
        weave.secrets.extend(fits.then_some(secret));
        weave.errands.truncate(weave.secrets.len());
        fits
    }

    /// Adds clues until the solver is left with the ring alone. `None` if the case is not fair.
    fn prove(
        &mut self,
        ring: &[PersonId],
        mut clues: Vec<Clue>,
        state: &ResidentsState,
        rng: &mut Rng,
    ) -> Option<(Vec<Clue>, Solution)> {
        let Self { file, standards, vista, fov, .. } = *self;
        let street = &*self.street;
        let Vigil { notebook, looks } = Solver { street, file, standards, vista, fov }.keep_vigil(state);
        let left = |member, clues: &[Clue]| suspects(member, clues, &notebook, Rigour::Proof, street, file);
        for (member, &person) in ring.iter().enumerate() {
            let mut true_hours = hours_of(person, member, street, file, state);
            true_hours.retain(|&clue| suspects(member, &[clue], &notebook, Rigour::Written, street, file).len() > 2);
            rng.shuffle(&mut true_hours);
            while let standing @ 2.. = left(member, &clues).len() {
                let is_new = |clue: &Clue| clues.iter().all(|old| (old.arrives - clue.arrives).abs() >= TO_SPARE);
                let telling = true_hours
                    .iter()
                    .position(|clue| is_new(clue) && left(member, &[&clues[..], &[*clue]].concat()).len() < standing)?;
                clues.push(true_hours.remove(telling));
            }
            clues.extend(true_hours.into_iter().take(file.spare_clues));
        }
        clues.sort_by(|a, b| a.arrives.total_cmp(&b.arrives));

        let answer: Vec<_> = (0..ring.len()).flat_map(|member| left(member, &clues)).collect();
        let none_names = clues
            .iter()
            .all(|&clue| suspects(clue.member, &[clue], &notebook, Rigour::Written, street, file).len() > 1);
        let second_chance = |&person: &PersonId| {
            looks.iter().filter(|look| look.person == person && look.would_do).nth(1).map(|look| look.at)
        };
        let photographed = answer.iter().map(second_chance).try_fold(0.0_f64, |last, at| Some(last.max(at?)))?;
        let settled = |hour: &Hour| {
            (0..ring.len())
                .all(|member| suspects(member, &clues, &notebook.until(*hour), Rigour::Proof, street, file).len() == 1)
        };
        let hours: Vec<Hour> = (0..=notebook.end()).collect();
        let at = ((hours.partition_point(|hour| !settled(hour)) * 60) as f64).max(photographed + TO_SPARE / 4.0);
        (answer == ring && none_names && at + TO_SPARE <= file.deadline)
            .then_some((clues, Solution { answer, at, looks }))
    }
}

/// A clue, sent in good time, for each hour of the case's later part in which one thing is true of someone throughout.
fn hours_of(person: PersonId, member: usize, street: &Street, file: &File, state: &ResidentsState) -> Vec<Clue> {
    let fact_at = |minutes: f64| match street.residents.forecast(state, person, minutes) {
        Forecast::OnTheWay => None,
        Forecast::At(it, _) if street.area_of(it.base) == street.residents.home(person) => {
            Some(if it.activity.is_some_and(|id| street.residents.activities()[id].asleep) {
                Fact::Asleep
            } else {
                Fact::Up
            })
        }
        _ => Some(Fact::Out),
    };
    let [first, last] = [file.begins + 0.4 * (file.deadline - file.begins), file.deadline - 3.0 * TO_SPARE]
        .map(|it| (it / 60.0) as Hour);
    let clue = |hour: Hour| {
        let from = (hour * 60) as f64;
        // From a little before to a little after, since nobody keeps to the minute.
        let mut facts = (-4..=34).map(|step| fact_at(from + f64::from(step) * 2.0));
        let fact = facts.next()??;
        facts.all(|other| other == Some(fact)).then_some(Clue {
            member,
            arrives: from - WARNING,
            says: Says::Hour(hour, fact),
        })
    };
    (first..last).filter_map(clue).collect()
}
