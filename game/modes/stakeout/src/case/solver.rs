//! A watcher who sits out the whole case before it is played, from what the diary says will happen.
//!
//! They stand at the window and look one way at a time: at the whole building, or through a lens at one oddity, while
//! everything else goes unseen. They know nothing of who is guilty, and fill a notebook just as a player does.

use std::collections::BTreeMap;

use sightline_ai::PersonId;
use sightline_core::{Frame, Pose, TimeOfDay};
use sightline_kit::{Keys, Passer};

use super::file::File;
use super::notebook::{Notebook, Regard, Seen};
use super::vista::{Standards, Vista};
use crate::residents::{Forecast, Glimpse, ResidentsState};
use crate::street::Street;

/// Minutes on the clock: between glances, of one close look, and that are left at each end of a deed for its doer's being late.
const GLANCE: f64 = 2.0;
const LOOK: f64 = 10.0;
const MARGIN: f64 = 6.0;

/// A close look at someone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub at: f64,
    pub person: PersonId,
    pub glimpse: Glimpse,
    /// Whether a photograph would be good enough, with no flash.
    pub would_do: bool,
}

pub(super) struct Vigil {
    pub notebook: Notebook,
    pub looks: Vec<Look>,
}

pub(super) struct Solver<'a> {
    pub street: &'a Street,
    pub file: &'a File,
    pub standards: &'a Standards,
    pub vista: Vista<'a>,
    /// Radians across the camera's picture, at the zoom that is used.
    pub fov: f32,
}

impl Solver<'_> {
    pub(super) fn keep_vigil(&self, residents: &ResidentsState) -> Vigil {
        let (Self { street, file, .. }, people) = (self, self.street.residents.cast().len());
        let times = || (0..).map(|step| file.begins + f64::from(step) * GLANCE).take_while(|&now| now < file.deadline);
        let (mut vigil, mut plain) = (Vigil { notebook: Notebook::new(people), looks: Vec::new() }, BTreeMap::new());
        for now in times() {
            let forecasts: Vec<_> =
                (0..people).map(|person| street.residents.forecast(residents, person, now)).collect();
            if vigil.looks.last().is_none_or(|look| now >= look.at + LOOK) {
                let look = self.next_look(&forecasts, &vigil.looks, now);
                vigil.looks.extend(look);
            }
            let look = vigil.looks.last().filter(|look| now < look.at + LOOK);
            for (person, forecast) in
                forecasts.iter().enumerate().filter(|(person, _)| look.is_none_or(|look| look.person == *person))
            {
                let glimpse = if let Forecast::At(glimpse, _) = *forecast { Some(glimpse) } else { None };
                let mut is_plain = |it: Glimpse| {
                    let key = it.base.extend(it.height).to_array().map(f32::to_bits);
                    *plain.entry(key).or_insert_with(|| self.vista.makes_out(self.standards.vantage, &it))
                };
                let regard = Regard {
                    glimpse: glimpse.map(|it| (it, is_plain(it))),
                    home_in_view: true,
                    home_is_dark: self.is_dark(street.residents.home(person), &forecasts, now),
                    magnified: look.is_some(),
                };
                let seen = regard.learns(person, street, file).filter(|_| *forecast != Forecast::OnTheWay);
                vigil.notebook.note(now, GLANCE as f32, person, seen.unwrap_or(Seen::Unclear));
            }
        }
        vigil
    }

    fn is_dark(&self, room: usize, forecasts: &[Forecast], now: f64) -> bool {
        let lights_it = |forecast: &Forecast| matches!(forecast, Forecast::At(it, _) if self.street.lights(it, room));
        self.street.daylight.is_dark(TimeOfDay::from_minutes(now)) && !forecasts.iter().any(lights_it)
    }

    /// Of the oddities that have not been looked at, the one that will be over soonest.
    fn next_look(&self, forecasts: &[Forecast], looks: &[Look], now: f64) -> Option<Look> {
        let oddities = forecasts.iter().enumerate().filter_map(|(person, forecast)| {
            let Forecast::At(glimpse, [from, to]) = *forecast else { return None };
            let looked = looks.iter().any(|look| look.person == person && look.at >= from);
            self.file
                .craft_of(glimpse.activity)
                .filter(|_| !looked && from + MARGIN <= now && now + LOOK + MARGIN <= to)?;
            Some((to, Look { at: now, person, glimpse, would_do: false }))
        });
        let (_, look) = oddities.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Look { would_do: self.would_do(&look), ..look })
    }

    fn would_do(&self, look: &Look) -> bool {
        let (Street { scenery, daylight, .. }, mut lit) = (self.street, Frame::default());
        let (time, feet) = (TimeOfDay::from_minutes(look.at), look.glimpse.base);
        scenery.present(
            &scenery.start(time, daylight.is_dark(time), &[Passer { feet, ahead: feet, awake: true, keys: Keys::ALL }]),
            1.0,
            &mut lit,
        );
        daylight.present(time, &mut lit);
        let likeness = self.vista.appraise(
            Pose::looking_at(self.standards.vantage, look.glimpse.chest()),
            self.fov,
            &look.glimpse,
            &lit,
        );
        likeness.is_some_and(|likeness| self.standards.flaw(likeness).is_none())
    }
}
