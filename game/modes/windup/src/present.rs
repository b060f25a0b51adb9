//! Describing a moment: the room, everyone in it, and the camera.

use glam::Vec2;
use sightline_core::{Camera, Frame, Notice, Pose};
use sightline_kit::{Moment, QuestState};

use crate::nursery::{Nursery, State};
use crate::rabbit::Fate;

/// Metres from the rabbit at which a wall that pushes the camera in begins to widen its view, and has done so fully.
const CROWDED: [f32; 2] = [2.6, 1.0];
/// The share by which it does.
const WIDENING: f32 = 0.3;
/// Metres from the rabbit within which the camera is between its ears, and so it is not drawn.
const TOO_CLOSE: f32 = 0.8;

impl Nursery {
    pub(crate) fn present(&self, state: &State, blend: f32, look: Vec2, frame: &mut Frame) {
        let (feet, head) = (self.rabbit.shown(&state.rabbit, blend).position, self.view(state, blend, look));
        let (ears, room) = (Pose { position: self.rabbit.middle(feet), ..head }, self.room(&state.toys));
        let distance = head.position.distance(ears.position);
        self.present_scene(state, blend, distance > TOO_CLOSE, frame);

        let fov = self.camera.fov() * (1.0 + WIDENING * ramp(CROWDED, distance));
        frame.camera = Camera { head, ears: Some(ears), fov, ..Camera::default() };
        frame.emitters.iter_mut().for_each(|emitter| room.muffle(&mut emitter.cue, ears.position));
        if state.rabbit.fate().is_none() {
            frame.notices.extend(self.watcher.caption(&state.watcher).map(|it| (Notice::Caption, it.into())));
            self.advise(state, feet, blend, frame);
        }
    }

    /// All that is seen and heard, wherever the camera is.
    pub(crate) fn present_scene(&self, state: &State, blend: f32, with_rabbit: bool, frame: &mut Frame) {
        self.present_room(frame);
        self.toys.present(&state.toys, &state.quest, blend, frame);
        frame.things.push(self.toys.balloon.thing(flown(state, blend)));
        self.watcher.present(&state.watcher, blend, frame);
        frame.things.extend(with_rabbit.then(|| self.rabbit.thing(&state.rabbit, blend)));
        frame.emitters.extend(self.rabbit.sizzle(&state.rabbit));
    }

    /// The camera, with a `look` that no tick has had yet.
    pub(crate) fn view(&self, state: &State, blend: f32, look: Vec2) -> Pose {
        let (room, feet) = (self.room(&state.toys), self.rabbit.shown(&state.rabbit, blend).position);
        let chasing = self.camera.pose(&state.camera, self.rabbit.middle(feet), blend, look, room.leeway());
        flown(state, blend).map_or(chasing, |seconds| self.toys.balloon.view(chasing, seconds))
    }

    /// Shows a recording's track: everyone is drawn where it says, and no rule runs.
    pub(crate) fn reenact(&self, moment: &Moment, frame: &mut Frame) {
        let actor = |id: &str| moment.actors.iter().find(|actor| actor.0 == id);
        let (quest, mut toys) = (QuestState::default(), self.toys.start(&QuestState::default()));
        for (cart, along) in self.toys.carts.iter().zip(&mut toys.carts) {
            *along = [actor(&cart.name).map_or(0.0, |actor| cart.along(actor.2)); 2];
        }
        self.present_room(frame);
        self.toys.present(&toys, &quest, 1.0, frame);
        frame.things.push(self.toys.balloon.thing(None));
        self.watcher.reenact(|id| actor(id).map(|actor| (actor.1, actor.2)), moment.seconds, frame);
        let rabbit =
            actor("player").map(|&(_, doing, at, going)| self.rabbit.likeness(doing, at, going, moment.seconds));
        frame.things.extend(rabbit);
        frame.camera = Camera { head: moment.head, fov: self.camera.fov(), ..Camera::default() };
    }

    fn present_room(&self, frame: &mut Frame) {
        self.scenery.present(&self.lamps, 1.0, frame);
        self.daylight.present(self.time, frame);
        self.ambience.present(self.time, frame);
    }
}

/// From 0, where `value` is at `from`, to 1, where it is at `to`.
pub(crate) fn ramp([from, to]: [f32; 2], value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Seconds since the balloon was untied, if it has been.
fn flown(state: &State, blend: f32) -> Option<f32> {
    (state.rabbit.fate() == Some(Fate::Escaped)).then(|| state.rabbit.seconds(blend))
}
