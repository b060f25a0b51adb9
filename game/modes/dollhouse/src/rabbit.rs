//! The player: getting about, hiding, and whatever the crosshair is on.

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::{Guise, Noise, NoiseKind};
use sightline_core::{Camera, DesktopInput, Effects, Pose, TICK_SECONDS};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Actor, Buttons, DoorId, FirstPerson, Hideout, Locked, Placement, Strider, ease, glide};

use crate::facts::Rule;
use crate::house::{EARS, House, State};
use crate::hunter::{Prey, Who};
use crate::stock::Sfx;
use crate::tools::Tool;

/// Seconds within which the button that betrays, let go, uses a tool as it does anywhere else.
pub(crate) const TAP: f32 = 0.35;

/// Radians to either side, and up or down, that one can look from a hideout.
const PEERING: Vec2 = Vec2::new(0.6, 0.35);
/// The cosines of the angles from the crosshair within which each is aimed at.
const ON_A_FRIEND: f32 = 0.9;
const ON_A_HIDEOUT: f32 = 0.5;
const ON_A_FITTING: f32 = 0.9;
/// And within which a fitting will do, for want of anything better: one at the feet, or on a locked door.
const BY_A_FITTING: f32 = 0.1;

/// A level's `[dollhouse.rabbit]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rabbit {
    pub legs: FirstPerson,
    /// Metres that a footfall carries: crouching, walking and sprinting.
    footfalls: [f32; 3],
    /// Metres at which a door, a fitting or a friend can be reached, and that a door is heard.
    #[serde(deserialize_with = "positive")]
    pub reach: f32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    door_noise: f32,
    /// Seconds that it takes to get into a hideout or out, and to make up one's mind to send a friend to him.
    #[serde(deserialize_with = "positive")]
    climb: f32,
    #[serde(deserialize_with = "positive")]
    pub betrayal: f32,
}

/// What the crosshair is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aim {
    Friend(usize),
    Fitting(usize),
    Door(DoorId),
    Hideout(usize),
    /// Spilt, and not yet trodden on.
    Marbles,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Hiding {
    pub hideout: usize,
    /// From 0, outside, to 1, at the last two ticks.
    depth: [f32; 2],
    leaving: bool,
    peering: Vec2,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RabbitState {
    pub body: Strider,
    pub hiding: Option<Hiding>,
    pub aim: Option<Aim>,
    pub buttons: Buttons,
    /// With the seconds that are left of saying so.
    pub locked_out: Option<Locked>,
    /// Seconds: for which a dart will stay in, and for which the button that betrays has been held.
    pub marked: f32,
    pub wavering: f32,
}

impl Rabbit {
    pub(crate) fn start(&self, place: Placement) -> RabbitState {
        let (body, buttons) = (self.legs.start(place), Buttons::default());
        RabbitState { body, hiding: None, aim: None, buttons, locked_out: None, marked: 0.0, wavering: 0.0 }
    }
}

pub(crate) fn tick(
    house: &House,
    state: &mut State,
    input: DesktopInput,
    pressed: DesktopInput,
    effects: &mut Effects,
) {
    let (aimed, rabbit) = (state.rabbit.aim, &mut state.rabbit);
    rabbit.marked = (rabbit.marked - TICK_SECONDS).max(0.0);
    rabbit.locked_out.take_if(|locked| {
        locked.seconds -= TICK_SECONDS;
        locked.seconds <= 0.0
    });
    if rabbit.hiding.is_some() {
        rabbit.lie_low(house, input.look, pressed.grab || pressed.jump, effects);
    } else {
        walk(house, state, input, effects);
        state.rabbit.aim = aim(house, state);
        if pressed.grab || pressed.jump {
            work(house, state, effects);
        }
        if let Some(Aim::Fitting(fitting)) = state.rabbit.aim
            && (input.grab || input.jump)
            && house.fittings.is_ready(fitting, state)
        {
            house.fittings.work(fitting, house, state, effects);
        }
    }
    if let Some(Aim::Friend(friend)) = state.rabbit.aim.filter(|_| pressed.using) {
        house.friends.beckon(friend, state, effects);
    }
    let throw = waver(house, state, input.throw && state.rabbit.aim == aimed, pressed.throw, effects);
    house.tools.handle(house, state, DesktopInput { throw, ..pressed }, effects);
}

/// The button that uses a tool sends a friend to him, if it is pressed at them and `held` at them for long enough.
/// Returns whether it was meant for a tool.
fn waver(house: &House, state: &mut State, held: bool, pressed: bool, effects: &mut Effects) -> bool {
    let seconds = std::mem::take(&mut state.rabbit.wavering);
    match state.rabbit.aim {
        Some(Aim::Friend(friend)) if pressed || held && seconds > 0.0 => {
            state.rabbit.wavering = seconds + TICK_SECONDS;
            if state.rabbit.wavering >= house.rabbit.betrayal {
                house.friends.betray(friend, state, effects);
            }
            false
        }
        _ => pressed || seconds > 0.0 && seconds < TAP,
    }
}

fn walk(house: &House, state: &mut State, input: DesktopInput, effects: &mut Effects) {
    let (Rabbit { legs, footfalls, .. }, body) = (&house.rabbit, &mut state.rabbit.body);
    if legs.tick(body, input, house.around(&state.scenery), house.quest.keys(&state.quest)) {
        let (loudness, mut cue) = (footfalls[body.stride() as usize], house.stock[Sfx::Paw].all_around());
        state.noises.push(Noise { at: body.feet() + EARS, kind: NoiseKind::Step, loudness });
        cue.volume *= (loudness / footfalls[1].max(f32::EPSILON)).sqrt();
        effects.cues.push(cue);
    }
}

fn aim(house: &House, state: &State) -> Option<Aim> {
    let (eye, feet, around) = (state.rabbit.body.head(), state.rabbit.body.feet(), house.around(&state.scenery));
    let facing =
        |at: Vec3| (at - feet).with_y(0.0).normalize_or_zero().dot(eye.forward().with_y(0.0).normalize_or_zero());
    let near = |at: Vec3| at.distance(feet) < house.rabbit.reach && around.is_clear(eye.position, at + EARS);
    let friend = state.company.approachable().find(|&(_, at)| facing(at) > ON_A_FRIEND && near(at));
    let hideout = Hideout::near(&house.hideouts, feet).filter(|&it| {
        facing(house.hideouts[it].at) > ON_A_HIDEOUT
            && around.is_clear(feet + EARS, house.thresholds[it].point() + EARS)
    });
    let door = around.door_seen(eye, house.rabbit.reach);
    let opens = |&door: &DoorId| around.missing_key(door, house.quest.keys(&state.quest)).is_none();
    let nearest = house.fittings.nearest(house, state, eye);
    let fitting = |within| nearest.filter(|it| it.1 > within).map(|it| Aim::Fitting(it.0));
    let in_order = [
        friend.map(|(friend, _)| Aim::Friend(friend)),
        fitting(ON_A_FITTING),
        door.filter(opens).map(Aim::Door),
        hideout.map(Aim::Hideout).filter(|_| door.is_none()),
        fitting(BY_A_FITTING),
        door.map(Aim::Door),
        house.tools.are_marbles_at(feet, &state.pockets).then_some(Aim::Marbles),
    ];
    in_order.into_iter().flatten().next()
}

fn work(house: &House, state: &mut State, effects: &mut Effects) {
    let feet = state.rabbit.body.feet();
    match state.rabbit.aim {
        Some(Aim::Friend(friend)) => house.friends.talk(friend, state, effects),
        Some(Aim::Fitting(fitting)) => {
            effects
                .cues
                .extend((!house.fittings.is_ready(fitting, state)).then(|| house.stock[Sfx::Locked].all_around()));
        }
        Some(Aim::Door(door)) if house.scenery.is_stuck(door) => {
            let sound = if state.pockets.fish_out(door) { Sfx::Pickup } else { Sfx::Locked };
            effects.cues.push(house.stock[sound].all_around());
        }
        Some(Aim::Door(door)) => {
            state.rabbit.locked_out =
                house.scenery.work_door(&mut state.scenery, door, feet, house.quest.keys(&state.quest)).err();
            effects.cues.extend(state.rabbit.locked_out.as_ref().map(|_| house.stock[Sfx::Locked].all_around()));
            state.noises.push(Noise { at: feet + EARS, kind: NoiseKind::Door, loudness: house.rabbit.door_noise });
            effects.event("door", "player");
        }
        Some(Aim::Hideout(hideout)) => {
            state.rabbit.hiding = Some(Hiding { hideout, depth: [0.0; 2], leaving: false, peering: Vec2::ZERO });
            state.rabbit.aim = None;
            state.quest.set(Rule::HasHidden.fact(), true);
            effects.cues.push(house.stock[Sfx::Hide].all_around());
            effects.event("hide", "player");
        }
        Some(Aim::Marbles) => {
            state.pockets.out[Tool::Marbles as usize] = None;
            effects.cues.push(house.stock[Sfx::Pickup].all_around());
        }
        None => {}
    }
}

impl Hiding {
    /// From 0 to 1, eased.
    pub(crate) fn depth(&self, blend: f32) -> f32 {
        ease(self.depth[0] + (self.depth[1] - self.depth[0]) * blend)
    }

    fn peered(&self, look: Vec2) -> Vec2 {
        (self.peering + look * Vec2::new(-1.0, 1.0)).clamp(-PEERING, PEERING)
    }

    /// Where one looks from, and out to, before peering about.
    pub(crate) fn view(&self, house: &House) -> Placement {
        let hideout = &house.hideouts[self.hideout];
        hideout.view.unwrap_or(Placement { at: hideout.at + EARS, facing: 0.0 })
    }
}

impl RabbitState {
    fn lie_low(&mut self, house: &House, look: Vec2, leave: bool, effects: &mut Effects) {
        let Some(hiding) = &mut self.hiding else { return };
        self.body.rest(&house.rabbit.legs);
        hiding.peering = hiding.peered(look);
        if leave && hiding.depth[1] == 1.0 {
            hiding.leaving = true;
            self.body.face(hiding.view(house).facing.to_radians() + hiding.peering.x);
            effects.cues.push(house.stock[Sfx::Hide].all_around());
        }
        hiding.depth = [hiding.depth[1], glide(hiding.depth[1], !hiding.leaving, house.rabbit.climb)];
        self.hiding.take_if(|hiding| hiding.depth[1] == 0.0);
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.hiding.is_some_and(|hiding| hiding.depth[1] == 1.0)
    }

    pub(crate) fn camera(&self, house: &House, blend: f32, look: Vec2) -> Camera {
        let Some(hiding) = self.hiding else { return house.rabbit.legs.camera(&self.body, blend, look) };
        let (outside, Vec2 { x: yaw, y: pitch }) =
            (house.rabbit.legs.camera(&self.body, 1.0, Vec2::ZERO), hiding.peered(look));
        let turn = Pose { position: Vec3::ZERO, rotation: Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch) };
        Camera {
            head: outside.head.lerp(&(hiding.view(house).pose() * turn), hiding.depth(blend)),
            bob: Vec3::ZERO,
            ..outside
        }
    }

    pub(crate) fn head(&self, house: &House) -> Pose {
        self.camera(house, 1.0, Vec2::ZERO).head
    }

    /// Someone who peeks shows nothing more: it is the chest that is seen.
    pub(crate) fn prey(&self) -> Prey {
        let feet = self.body.feet();
        Prey {
            who: Who::Rabbit,
            feet,
            chest: feet.with_y(feet.y + 0.85 * (self.body.head().position.y - feet.y)),
            guise: if self.is_hidden() { Guise::Hidden } else { Guise::Plain },
            moving: self.body.is_moving(),
            hideout: self.hiding.filter(|hiding| !hiding.leaving).map(|hiding| hiding.hideout),
            marked: self.marked > 0.0,
            calling: false,
        }
    }

    /// What the player is doing, in a word.
    pub(crate) fn word(&self) -> &'static str {
        match self.hiding {
            Some(_) => "hidden",
            None => self.body.word(),
        }
    }

    pub(crate) fn actor(&self) -> Actor {
        Actor::player(self.body.feet(), self.word())
    }
}
