//! What the player's hands do in a tick, and what comes of working each thing.

use glam::Vec3;
use sightline_core::{Action, Input, Pose, Side};
use sightline_kit::{Held, LooseId, glide};

use super::{Spot, Use};
use crate::case::verdict::Role;
use crate::case::{Inquiry, Turn};

/// Seconds in which the blind runs down, the player sits back, and a fax comes out.
const SECONDS: [f32; 3] = [0.8, 0.6, 2.0];
/// Where a thing comes back from, once the hand that pocketed it is free: metres from the eyes.
const POCKET: Vec3 = Vec3::new(0.2, -0.35, -0.1);

/// The buttons that have just gone down, by what they do to a thing that is held.
#[derive(Clone, Copy, Default)]
pub(super) struct Presses {
    pub main: bool,
    pub zoom: bool,
    pub flash: bool,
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
        // An arrest has a flat screen's view, too.
        let given = if (seated || self.inquiry.is_won()) && matches!(input, Input::Desktop(_)) {
            Input::default()
        } else {
            *input
        };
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
                inquiry.record.roles[person] = inquiry.record.roles[person].next(self.case.plot.ring.len());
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
