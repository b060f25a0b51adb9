//! The last moments of a run: in his hands, or looking back from outside at whoever is left.

use glam::Vec3;
use serde::Deserialize;
use sightline_core::{Align, ClipId, Colour, Falloff, Frame, Label, Light, Pose, TICK_SECONDS, Thing, yaw_of};
use sightline_kit::tuning::positive;
use sightline_kit::{Animator, Level, Name, Placement};

use crate::endings::Ending;
use crate::house::{House, State};
use crate::stock::{Drill, Sfx, Stock};

/// Seconds in which the picture goes dark for the look back, and in which it clears.
const BLINK: f32 = 0.4;
/// How dark it is left, behind the debrief.
const LAST_FADE: f32 = 0.6;
/// From the view to the light that they are seen by.
const LAMP: Vec3 = Vec3::new(0.4, 0.7, 0.0);

/// A level's `[dollhouse.parting]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Parting {
    view: Placement,
    /// Where each friend stands, in the order of the cast.
    friends: Vec<Vec3>,
    /// What they are lit by, from just over the view.
    colour: Colour,
    #[serde(deserialize_with = "positive")]
    candela: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CameoSpec {
    at: Vec3,
    facing: f32,
    /// He plays it once, as the story's last paragraph begins.
    clip: Name,
}

/// The soldier's part in one ending.
pub(crate) struct Cameo {
    pose: Pose,
    clip: ClipId,
    /// Seconds into that at which he stays.
    end: f32,
}

impl Cameo {
    pub(crate) fn load(level: &mut Level, spec: &CameoSpec, stock: &Stock) -> Option<Self> {
        let pose = Pose::upright(spec.at, spec.facing.to_radians());
        let clip = level.clip(stock.soldier, &spec.clip)?;
        Some(Self {
            pose,
            clip,
            end: level.library().model(stock.soldier).clips[clip.0 as usize].seconds - TICK_SECONDS,
        })
    }

    /// So many `seconds` into the look back, with those for which he has been `acting`, if he has begun.
    fn thing(&self, stock: &Stock, seconds: f32, acting: Option<f32>) -> Thing {
        let (clip, seconds) = acting.map_or((stock[Drill::Stand], seconds), |acting| (self.clip, acting.min(self.end)));
        Animator::new(clip, seconds).thing(stock.soldier, self.pose, 1.0)
    }
}

/// Adds the look back, if it is time for one, and says whether it was. The scenery must be in the frame, and no people.
pub(crate) fn look_back(house: &House, state: &State, frame: &mut Frame) -> bool {
    let (Some((Ending::Out, seconds @ BLINK..)), Some(parting)) = (state.telling.ending, &house.endings.parting) else {
        return false;
    };
    let (seconds, stock, finale) = (seconds - BLINK, &house.stock, house.endings.finale(state));
    (frame.camera.head, frame.camera.bob) = (parting.view.pose(), Vec3::ZERO);
    frame.camera.fade = 1.0 - (seconds / BLINK).min(1.0);
    let colour = finale.and_then(|finale| finale.colour).unwrap_or(parting.colour);
    let (pose, intensity) = (frame.camera.head * Pose::upright(LAMP, 0.0), colour.linear() * parting.candela);
    let (inner, outer, falloff) = (0.85, 1.2, Falloff::Physical);
    frame.lights.push(Light { pose, intensity, range: 9.0, inner, outer, falloff, indoors: None });
    for (friend, &at) in parting.friends.iter().enumerate() {
        let pose = Pose::upright(at, yaw_of(parting.view.at - at));
        frame.things.extend(house.friends.survivor(friend, &state.company, stock, pose, seconds));
    }
    if let Some(finale) = finale {
        let (begun, since) = state.telling.paragraphs;
        let acting = (begun == finale.paragraphs().count()).then_some(since);
        frame.things.extend(finale.soldier.as_ref().map(|cameo| cameo.thing(stock, seconds, acting)));
    }
    frame.emitters.extend(stock[Sfx::Lullaby].looped_all_around(1.0));
    if let Some((paragraph, _)) = state.telling.remarks.speech() {
        frame.overlay.paragraph(Label { backed: true, ..Label::centred(0.5, 0.85, 0.028) }, 80, paragraph);
        let corner = Label { align: Align::Right, backed: true, opacity: 0.8, ..Label::centred(0.98, 0.975, 0.021) };
        frame.overlay.write(corner, "{grab}: go on");
    }
    true
}

/// He turns the rabbit to his face and lifts it, or it is out and shuts its eyes.
pub(crate) fn present(house: &House, state: &State, (ending, seconds): (Ending, f32), frame: &mut Frame) {
    if ending == Ending::Out {
        frame.camera.fade = (seconds / BLINK).min(if house.endings.parting.is_some() { 1.0 } else { LAST_FADE });
        return;
    }
    let (face, gone) = (state.hunter.eyes(house), seconds / ending.seconds());
    let held = face.point(Vec3::new(0.02 * (40.0 * gone).sin(), 0.3 * gone - 0.4, 0.15 * gone - 1.0));
    let head = Pose::looking_at(held, face.point(Vec3::new(0.0, 0.2 * gone - 0.25, -0.3)));
    let taken = (4.0 * gone).min(1.0);
    frame.camera.head = frame.camera.head.lerp(&head, taken * (2.0 - taken));
    frame.camera.fade = (5.0 * gone - 4.0).clamp(0.0, LAST_FADE);
}
