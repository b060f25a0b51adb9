//! Everything in the flat that can be worked, and what working it does.

use glam::Vec3;
use sightline_ai::PersonId;
use sightline_core::{Action, Input, Pose, Side, Words, words};
use sightline_kit::{Handle, Held, LooseId, Needs, glide};
use smallvec::SmallVec;

use super::{Layout, Leaf, Spot};
use crate::case::verdict::Role;
use crate::case::{ALARM_BEFORE, Case, Inquiry, Turn};
use crate::street::{State, Street};

/// Seconds in which the blind runs down, the player sits back, and a fax comes out.
const SECONDS: [f32; 3] = [0.8, 0.6, 2.0];
/// Where a thing comes back from, once the hand that pocketed it is free: metres from the eyes.
const POCKET: Vec3 = Vec3::new(0.2, -0.35, -0.1);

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

/// The buttons that have just gone down, by what they do to a thing that is held.
#[derive(Clone, Copy, Default)]
pub(super) struct Presses {
    pub main: bool,
    pub zoom: bool,
    pub flash: bool,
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
                let next = Words::lower(record.roles[person].next().word());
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

/// Whether any button has gone down that was not, or the player walks.
fn stirs(before: &Input, now: &Input) -> bool {
    match (before, now) {
        (Input::Desktop(a), Input::Desktop(b)) => {
            let mut pressed = b.pressed_since(*a);
            Action::ALL.into_iter().any(|action| pressed.button(action).is_some_and(|down| *down))
                || b.walk != a.walk && b.walk.length() > 0.0
        }
        (Input::Headset(a), Input::Headset(b)) => {
            a.hands.iter().zip(&b.hands).any(|(a, b)| b.grab && !a.grab || b.using && !a.using)
        }
        _ => true,
    }
}

impl Inquiry {
    fn is_seated(&self) -> bool {
        self.dozing || self.fittings.seated > 0.0
    }

    /// Whether nothing can be worked: in the armchair, and once the case has ended.
    pub(super) fn is_at_rest(&self) -> bool {
        self.is_seated() || self.ending.is_some()
    }
}

impl Turn<'_> {
    /// Moves the player, and works whatever they work.
    pub(in crate::case) fn handle(&mut self, input: &Input) {
        let seated = self.inquiry.is_seated();
        let (handles, uses) = self.case.handles(self.street, self.state, self.inquiry);
        self.inquiry.dozing &= !stirs(&self.inquiry.last_input, input);
        self.inquiry.fittings.room_width =
            if let Input::Headset(input) = input { Some(input.play_area.x) } else { None };
        // In the armchair, the mouse does nothing but wake. Nor does the press that wakes, or it would sit them down again.
        let given = if seated && matches!(input, Input::Desktop(_)) { Input::default() } else { *input };
        let touch = self.street.player.tick(&mut self.state.player, &given, &handles, self.effects);
        let touched = touch.map(|touch| (uses[touch.handle], handles[touch.handle].at, touch.hand));
        let worked = touched.or_else(|| self.work_from_afar(input).filter(|_| !seated));
        if let Some((what, at, hand)) = worked {
            self.work(what, at, hand);
        }

        let desk = &self.case.desk;
        let [camera, notebook, handset] = [desk.camera, desk.notebook, desk.handset]
            .map(|thing| self.street.player.held(&self.state.player).find(|held| held.thing == thing));
        self.work_camera(camera, input, worked.is_some());
        self.leaf_through(notebook, input);
        match handset {
            Some(_) => self.inquiry.telephone.pick_up(),
            None if self.state.player.is_about(desk.handset) => {
                self.state.player.put_away(desk.handset);
                self.effects.cues.push(desk.sounds.stamp.at(desk.places.cradle.position));
            }
            None => {}
        }
        self.tidy();
        self.unpocket();

        let Inquiry { fittings, blind_is_down, dozing, .. } = &mut *self.inquiry;
        let moving =
            [(&mut fittings.blind, *blind_is_down), (&mut fittings.seated, *dozing), (&mut fittings.printing, false)];
        for ((share, on), seconds) in moving.into_iter().zip(SECONDS) {
            *share = glide(*share, on, seconds);
        }
    }

    /// What has just been pressed for a thing that is in hand: at a flat screen while it is raised, or else with `use`.
    pub(super) fn presses(&self, held: &Held, input: &Input) -> Presses {
        match (&self.inquiry.last_input, input, held.hand) {
            (Input::Desktop(a), Input::Desktop(b), _) if held.raised => {
                Presses { main: b.grab && !a.grab, zoom: b.zoom && !a.zoom, flash: b.throw && !a.throw }
            }
            (Input::Headset(before), _, Some(side)) => {
                Presses { main: held.using && !before.hands[side as usize].using, ..Default::default() }
            }
            _ => Presses::default(),
        }
    }

    fn leaf_through(&mut self, notebook: Option<Held>, input: &Input) {
        let reads = notebook.as_ref().is_some_and(|held| held.raised || held.hand.is_some());
        let glances = matches!(input, Input::Desktop(keys) if keys.journal);
        if (reads || glances) && !self.inquiry.record.deeds.contains("consult") {
            self.did("consult");
        }
        let Some(held) = notebook else { return self.inquiry.fittings.pages_back = 0 };
        let (presses, pages) = (self.presses(&held, input), self.case.pages(self.state.clock.minutes()).len());
        if presses.main || presses.zoom {
            let back = &mut self.inquiry.fittings.pages_back;
            *back = (*back + if presses.main { 1 } else { pages - 1 }) % pages;
            self.effects.cues.push(self.case.desk.sounds.page.at(held.pose.position));
            self.buzz(held.hand, 0.2);
        }
    }

    /// Empties a flat screen's hand: a paper goes on the board, and anything else out of the world.
    fn pocket(&mut self) {
        let Some(held) = self.street.player.held(&self.state.player).find(|held| held.hand.is_none()) else { return };
        match self.case.desk.carriers.iter().position(|&carrier| carrier == held.thing) {
            Some(carrier) => self.pin(Spot::Carried(carrier), None),
            None => self.state.player.put_away(held.thing),
        }
    }

    /// Takes a tool in place of what a flat screen's hand holds: a paper goes on the board, and anything else where the tool lay.
    fn swap(&mut self, tool: LooseId, pose: Pose, hand: Option<Side>) {
        if self.street.player.held(&self.state.player).any(|held| self.case.desk.carriers.contains(&held.thing)) {
            self.pocket();
        }
        self.street.player.hand_over(&mut self.state.player, tool, pose, hand, self.effects);
    }

    /// Gives an empty hand back what it pocketed.
    fn unpocket(&mut self) {
        let (player, state) = (&self.street.player, &mut self.state.player);
        let pocketed = self.case.desk.belongings.iter().find(|&&thing| !state.is_about(thing));
        if let Some(&thing) = pocketed.filter(|_| player.held(state).next().is_none()) {
            let pose = state.head() * Pose::upright(POCKET, 0.0);
            player.hand_over(state, thing, pose, None, self.effects);
        }
    }

    fn work(&mut self, what: Use, at: Vec3, hand: Option<Side>) {
        if matches!(what, Use::Take(..) | Use::Telephone) {
            self.pocket();
        }
        let (desk, inquiry) = (&self.case.desk, &mut *self.inquiry);
        let (deed, sound) = match what {
            Use::Take(spot, pose) => return self.take(spot, pose, hand),
            Use::Swap(tool, pose) => return self.swap(tool, pose, hand),
            Use::Idle => return,
            Use::Send(spot) => return self.send(spot),
            Use::Pin(spot, slot) => return self.pin(spot, Some(slot)),
            Use::Telephone | Use::Loudspeaker => {
                if !inquiry.telephone.has_a_call() && inquiry.telephone.is_quiet() {
                    self.hint();
                }
                self.inquiry.telephone.pick_up();
                if what == Use::Telephone {
                    let player = &mut self.state.player;
                    self.street.player.hand_over(player, desk.handset, desk.places.cradle, hand, self.effects);
                }
                ("answer", desk.sounds.switch)
            }
            Use::Lamp => {
                let on = self.state.scenery.is_lit(desk.lamps[0]);
                desk.switch_lamp(&mut self.state.scenery, !on);
                ("lamp", desk.sounds.switch)
            }
            Use::Blind => {
                inquiry.blind_is_down ^= true;
                ("blind", desk.sounds.blind)
            }
            Use::Radio => {
                inquiry.fittings.radio_is_on ^= true;
                ("radio", desk.sounds.switch)
            }
            Use::Armchair => {
                inquiry.dozing = true;
                ("doze", desk.sounds.page)
            }
            Use::Card(person) => {
                inquiry.record.roles[person] = inquiry.record.roles[person].next();
                if inquiry.record.roles[person] == Role::Spy {
                    self.did("suspect");
                }
                ("mark", desk.sounds.stamp)
            }
        };
        self.effects.cues.push(sound.at(at));
        self.did(deed);
    }
}
