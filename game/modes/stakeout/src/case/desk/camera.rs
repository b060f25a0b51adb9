//! The camera: its zoom, flash and shutter, and the judging of what it takes.
//!
//! In a headset it needs one button. At the eye, a tap is the shutter and a long press zooms; away from it, a tap works the
//! flash's switch. A controller whose one button is also its grip takes a picture by holding still at the eye.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Exposure, Frame, Input, Lens, Light, Pose, TICK_SECONDS};
use sightline_kit::Held;

use super::hands::Presses;
use super::{Leaf, Spot};
use crate::case::verdict::{Photograph, Subject};
use crate::case::vista::{Likeness, Vista};
use crate::case::{Case, Inquiry, Turn};
use crate::street::{State, Street};

/// Which zoom is enough for anywhere in the building.
pub(in crate::case) const WORKING_ZOOM: usize = 1;
/// Where a new print stands, from the camera's middle.
pub(super) const PRINT: Pose = Pose { position: Vec3::new(0.0, 0.15, 0.05), rotation: Quat::IDENTITY };
/// Seconds: that a flash burns, between two pictures, of a long press, and at the eye before a one-button shutter goes.
const FLASH_SECONDS: f32 = 0.12;
const WIND_SECONDS: f32 = 1.0;
const LONG_PRESS: f32 = 0.5;
const SELF_TIMER: f32 = 2.5;
/// The share of anyone that shows between the slats of the blind.
const THROUGH_SLATS: f32 = 0.4;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::case) struct Camera {
    pub(super) zoom: usize,
    pub(super) flash_is_on: bool,
    /// Whether it has gone off since the neighbours last looked.
    pub flashed: bool,
    /// Where the last picture was taken from, whether with the flash, and how many seconds ago.
    pub(super) last: Option<(Pose, bool, f32)>,
    /// Seconds for which `use` has been down, if it went down while the camera was held.
    pressed: Option<f32>,
    /// Seconds at the eye with `use` down from before that.
    waited: f32,
}

impl Camera {
    /// What a tracked hand's one button comes to in this tick.
    fn interpret(&mut self, held: &Held, went_down: bool, began: bool) -> Presses {
        let before = self.pressed;
        self.pressed = if went_down && !began {
            Some(0.0)
        } else {
            before.filter(|_| held.using).map(|seconds| seconds + TICK_SECONDS)
        };
        let tapped = !held.using && before.is_some_and(|seconds| seconds < LONG_PRESS);
        let presses_of =
            |seconds: Option<f32>| seconds.map_or(0, |seconds| (seconds / LONG_PRESS / 1.5 + 1.0 / 3.0) as u32);
        let waiting = held.raised && held.using && self.pressed.is_none();
        let waited = self.waited;
        self.waited = if waiting { waited + TICK_SECONDS } else { 0.0 };
        let passed = |seconds| waited < seconds && self.waited >= seconds;
        Presses {
            main: held.raised && tapped || passed(SELF_TIMER),
            zoom: held.raised && presses_of(self.pressed) > presses_of(before)
                || passed(LONG_PRESS) && self.zoom < WORKING_ZOOM,
            flash: !held.raised && tapped,
        }
    }
}

impl Case {
    /// The flash, lit or not. It keeps its place among a frame's lights.
    pub(in crate::case) fn flash(&self, inquiry: &Inquiry) -> Light {
        match inquiry.camera.last {
            Some((pose, true, ..FLASH_SECONDS)) => {
                Light { pose: pose * Pose::upright(Vec3::new(-0.08, 0.04, -0.3), 0.0), ..self.desk.flash }
            }
            _ => Light { intensity: Vec3::ZERO, ..self.desk.flash },
        }
    }

    /// How each resident would come out in a photograph taken now.
    pub(crate) fn appraise(
        &self,
        street: &Street,
        state: &State,
        inquiry: &Inquiry,
        lens: Pose,
        fov: f32,
    ) -> Vec<Option<Likeness>> {
        let mut lit = Frame::default();
        street.present_lights(state, 1.0, &mut lit);
        lit.lights.push(self.flash(inquiry));
        let people = || {
            (0..street.residents.cast().len())
                .map(|person| (person, street.residents.glimpse(&state.residents, person)))
        };
        let of = |(person, glimpse): (usize, Option<_>)| {
            let others = people().filter(|other| other.0 != person).filter_map(|(_, other)| other);
            let bodies = others
                .map(|it| Aabb::around([it.base + Vec3::Y * 0.2, it.base + Vec3::Y * (it.height - 0.2)]).grown(0.18));
            let passing: Vec<_> = self.obstacles(street, state, &inquiry.curtains).into_iter().chain(bodies).collect();
            let likeness = Vista { scenery: &self.scenery, passing: &passing }.appraise(lens, fov, &glimpse?, &lit)?;
            Some(Likeness {
                shown: likeness.shown * if inquiry.blind_is_down { THROUGH_SLATS } else { 1.0 },
                ..likeness
            })
        };
        people().map(of).collect()
    }
}

impl Turn<'_> {
    /// `busy` is whether this tick's press has gone to a handle.
    pub(super) fn work_camera(&mut self, camera: Option<Held>, input: &Input, busy: bool) {
        let desk = &self.case.desk;
        self.inquiry.camera.last.iter_mut().for_each(|last| last.2 += TICK_SECONDS);
        let Some((held, lens)) = camera.and_then(|held| Some((held, held.lens?))) else {
            return self.inquiry.camera.pressed = None;
        };
        let (mut presses, camera) = (self.presses(&held, input), &mut self.inquiry.camera);
        if let (Some(side), Input::Headset(before)) = (held.hand, &self.inquiry.last_input) {
            presses = camera.interpret(&held, presses.main, busy || !before.hands[side as usize].grab);
        }
        camera.zoom = (camera.zoom + usize::from(presses.zoom)) % desk.zooms.len();
        camera.flash_is_on ^= presses.flash;
        self.state.player.set_zoom(desk.camera, desk.zooms[camera.zoom]);
        if presses.main && camera.last.is_none_or(|last| last.2 >= WIND_SECONDS) {
            self.shoot(&held, lens);
        } else if presses.zoom || presses.flash {
            self.effects
                .cues
                .push(if presses.zoom { desk.sounds.zoom } else { desk.sounds.switch }.at(held.pose.position));
            self.buzz(held.hand, 0.25);
        }
    }

    fn shoot(&mut self, held: &Held, Lens { objective, fov, .. }: Lens) {
        let (case, flash) = (self.case, self.inquiry.camera.flash_is_on);
        self.pin(Spot::Camera, None);
        self.inquiry.camera.last = Some((objective, flash, 0.0));
        self.inquiry.camera.flashed |= flash;

        let likenesses = case.appraise(self.street, self.state, self.inquiry, objective, fov);
        let found =
            likenesses.into_iter().zip(self.glimpses()).enumerate().filter_map(|(person, (likeness, glimpse))| {
                let (likeness, glimpse) = likeness.zip(glimpse)?;
                let off_centre = (glimpse.chest() - objective.position).normalize().distance(objective.forward());
                Some((
                    off_centre,
                    Subject {
                        person,
                        craft: case.file.craft_of(glimpse.activity),
                        flaw: case.standards.flaw(likeness),
                    },
                ))
            });
        let mut found: Vec<_> = found.collect();
        found.sort_by_key(|(off_centre, subject)| (subject.craft.is_none(), off_centre.to_bits()));

        let record = &mut self.inquiry.record;
        record.leaves.push((Leaf::Print(record.photographs.len()), Spot::Camera));
        record.photographs.push(Photograph {
            at: self.state.clock.minutes(),
            subjects: found.into_iter().map(|it| it.1).collect(),
            sent: false,
        });
        self.effects.exposures.push(Exposure { number: record.photographs.len() as u32, pose: objective, fov });
        let sounds = [Some(case.desk.sounds.shutter), flash.then_some(case.desk.sounds.flash)];
        self.effects.cues.extend(sounds.into_iter().flatten().map(|sound| sound.at(held.pose.position)));
        self.buzz(held.hand, 0.7);
        self.did("photograph");
    }
}
