//! Everything in the flat that can be worked: where it is, when it answers, and what it is called.

use glam::Vec3;
use sightline_ai::PersonId;
use sightline_core::{Input, Pose, Words, words};
use sightline_kit::{Handle, LooseId, Needs};
use smallvec::SmallVec;

use super::{Layout, Leaf, Spot};
use crate::case::post::ALARM_BEFORE;
use crate::case::{Case, Inquiry};
use crate::street::{State, Street};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::case) enum Use {
    Telephone,
    /// The telephone from afar, with its handset left where it is.
    Loudspeaker,
    Lamp,
    Blind,
    Radio,
    Armchair,
    Card(PersonId),
    Take(Spot, Pose),
    /// A tool that lies there, for a flat screen's hand that is full or a tracked one that is far off.
    Swap(LooseId, Pose),
    Send(Spot),
    Pin(Spot, usize),
    /// The fax machine with nothing to do, which still takes the click so that no tool is put down behind it.
    Idle,
}

impl Case {
    /// What can be worked just now.
    pub(in crate::case) fn handles(
        &self,
        street: &Street,
        state: &State,
        inquiry: &Inquiry,
    ) -> (SmallVec<[Handle; 128]>, SmallVec<[Use; 128]>) {
        let (desk, record, layout) =
            (&self.desk, &inquiry.record, Layout::new(&self.desk, inquiry.fittings.room_width));
        let (places, mut all) = (&desk.places, (SmallVec::new(), SmallVec::new()));
        if inquiry.is_at_rest() {
            return all;
        }
        let mut add = |at: Vec3, radius, needs, what| all.extend([(Handle { at, radius, needs }, what)]);
        add(places.switch, 0.05, Needs::Nothing, Use::Lamp);
        add(places.cord, 0.07, Needs::Nothing, Use::Blind);
        add(places.radio, 0.09, Needs::Nothing, Use::Radio);
        add(places.armchair, 0.3, Needs::Nothing, Use::Armchair);
        (0..record.roles.len())
            .for_each(|person| add(layout.card(person).position, 0.065, Needs::Nothing, Use::Card(person)));

        let in_hand = |thing| street.player.held(&state.player).find(|held| held.thing == thing);
        // A flat screen has one hand, which empties itself for a paper or the telephone.
        let carried = street.player.held(&state.player).find(|held| held.hand.is_none());
        let free_hand = carried.map_or(Needs::FreeHand, |held| Needs::Holding(held.thing));
        let free_slots = (0..layout.slots()).filter(|&slot| record.at(Spot::Board(slot)).is_none());
        if in_hand(desk.handset).is_none() {
            add(places.cradle.position, 0.11, free_hand, Use::Telephone);
        }
        if carried.is_some() {
            self.lying_tools(street, state, free_hand).for_each(|(it, what)| add(it.at, it.radius, it.needs, what));
        }
        let (mut sending, mut otherwise) = (false, Use::Idle);
        for &(leaf, spot) in &record.leaves {
            let carrier = match spot {
                Spot::Tray => None,
                Spot::Board(slot) => {
                    add(layout.slot(slot).position, 0.065, free_hand, Use::Take(spot, layout.slot(slot)));
                    None
                }
                Spot::Carried(carrier) => in_hand(desk.carriers[carrier]),
                Spot::Camera => in_hand(desk.camera).inspect(|camera| {
                    let pose = camera.pose * super::camera::PRINT;
                    add(pose.position, 0.05, Needs::FreeHand, Use::Take(spot, pose));
                }),
            };
            if let Some(needs) = carrier.map(|held| Needs::Holding(held.thing)) {
                // One that came out of the machine is still under the crosshair, and is not meant to go back.
                if carried.is_none() || matches!(leaf, Leaf::Form | Leaf::Print(_)) {
                    add(places.fax.position, 0.17, needs, Use::Send(spot));
                    sending = carried.is_some();
                } else if let Some(slot) = free_slots.clone().next() {
                    otherwise = Use::Pin(spot, slot);
                }
                free_slots.clone().for_each(|slot| add(layout.slot(slot).position, 0.08, needs, Use::Pin(spot, slot)));
            }
        }
        let waiting = record.at(Spot::Tray).map(|_| Use::Take(Spot::Tray, places.tray));
        if let Some(take) = waiting.filter(|_| !sending) {
            add(places.tray.position, 0.17, free_hand, take);
        }
        if carried.is_some() && !sending {
            add(places.fax.position, 0.17, free_hand, waiting.unwrap_or(otherwise));
        }
        all
    }

    /// The binoculars, the camera and the notebook, unless they are in hand.
    pub(super) fn lying_tools(
        &self,
        street: &Street,
        state: &State,
        needs: Needs,
    ) -> impl Iterator<Item = (Handle, Use)> {
        let (desk, player) = (&self.desk, &street.player);
        let is_tool = move |&thing: &LooseId| thing == desk.notebook || player.field_of(thing).is_some();
        let lies = move |&tool: &LooseId| player.held(&state.player).all(|held| held.thing != tool);
        desk.belongings.iter().copied().filter(is_tool).filter(lies).filter_map(move |tool| {
            let pose = player.drawn_at(&state.player, tool, (1.0, &Input::default()))?;
            Some((Handle { at: pose.position, radius: 0.09, needs }, Use::Swap(tool, pose)))
        })
    }

    /// The name of something, and what working it would do.
    pub(in crate::case) fn describe(&self, what: Use, street: &Street, state: &State, inquiry: &Inquiry) -> [Words; 2] {
        let (record, either) =
            (&inquiry.record, |now: bool, then: &str, otherwise: &str| Words::from(if now { then } else { otherwise }));
        let title = |spot| record.at(spot).map_or(Words::default(), |leaf| self.title(leaf));
        match what {
            Use::Telephone | Use::Loudspeaker => {
                let otherwise = either(inquiry.telephone.is_quiet(), "ring for a hint", "listen");
                ["Telephone".into(), either(inquiry.telephone.has_a_call(), "answer", &otherwise)]
            }
            Use::Lamp => {
                ["Lamp switch".into(), either(state.scenery.is_lit(self.desk.lamps[0]), "switch off", "switch on")]
            }
            Use::Blind => ["Blind".into(), either(inquiry.blind_is_down, "raise", "lower")],
            Use::Radio => ["Radio".into(), either(inquiry.fittings.radio_is_on, "switch off", "switch on")],
            Use::Armchair => match self.clue_naming(state.clock.minutes() + ALARM_BEFORE, record) {
                Some(clue) => ["Armchair".into(), words!("let time pass, and miss an hour that clue {clue} names")],
                None => ["Armchair".into(), "let time pass".into()],
            },
            Use::Card(person) => {
                let next = Words::lower(record.roles[person].next(self.plot.ring.len()).word());
                [
                    Words::from(&street.residents.cast()[person].name),
                    either(next.is_empty(), "rub the mark out", &words!("mark as {next}")),
                ]
            }
            Use::Take(Spot::Tray, _) => ["Fax machine".into(), words!("take {}", Words::lower(&title(Spot::Tray)))],
            Use::Take(spot, _) => [title(spot), "take".into()],
            Use::Swap(tool, _) => {
                let lens = either(tool == self.desk.camera, "Camera", "Binoculars");
                let is_full = street.player.held(&state.player).any(|held| held.hand.is_none());
                [either(tool == self.desk.notebook, "Notebook", &lens), either(is_full, "take instead", "take")]
            }
            Use::Send(spot) => ["Fax machine".into(), words!("send {}", Words::lower(&title(spot)))],
            Use::Pin(spot, _) => [title(spot), "pin up".into()],
            Use::Idle => ["Fax machine".into(), "nothing to take or send".into()],
        }
    }
}
