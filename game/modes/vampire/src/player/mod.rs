//! The vampire: getting about, the hands, and the power that puts lights out.

mod aim;
mod skin;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::{Noise, NoiseKind};
use sightline_core::{Cue, DesktopInput, Effects, TICK_SECONDS};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Actor, Animator, Buttons, FirstPerson, Placement, Stride, Strider};

use crate::abbey::{Abbey, EARS, State};
use crate::facts::Rule;
use crate::lights::Snuffed;
use crate::stock::{FADE, Gesture, Sfx, Stock};
pub(crate) use aim::{Refusal, Touch, is_out_of_reach, is_sealed, refusal, room_beyond};
pub(crate) use skin::{Flesh, Skin, Source};

/// Metres from the paladin within which one cannot walk towards him.
const ARMOUR: f32 = 0.85;

/// Metres and seconds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Power {
    #[serde(deserialize_with = "positive")]
    pub range: f32,
    #[serde(deserialize_with = "positive")]
    pub cooldown: f32,
    /// Into its clip, at which the fist closes and the light goes out.
    #[serde(deserialize_with = "positive")]
    closes: f32,
}

/// A level's `[vampire.player]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    pub legs: FirstPerson,
    pub skin: Skin,
    pub power: Power,
    /// Metres that a footfall carries: crouching, walking and sprinting.
    footfalls: [f32; 3],
    /// Metres at which a thing can be reached, and at which a door is heard.
    #[serde(deserialize_with = "positive")]
    pub reach: f32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    door_noise: f32,
    /// Seconds for which the hands keep to a gesture.
    #[serde(deserialize_with = "positive")]
    gesture: f32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlayerState {
    pub body: Strider,
    pub flesh: Flesh,
    pub hands: Animator,
    /// What the crosshair is on.
    pub lamp: Option<usize>,
    pub touch: Option<Touch>,
    pub buttons: Buttons,
    /// Seconds until the power is back, and since the last blow.
    pub cooling: f32,
    pub reeling: f32,
    /// The light that the fist is closing on, and what the hands are doing, with the seconds that are left of each.
    grip: Option<(usize, f32)>,
    gesture: Option<(Gesture, f32)>,
    steps: u32,
}

impl Player {
    pub(crate) fn start(&self, place: Placement, stock: &Stock) -> PlayerState {
        PlayerState {
            body: self.legs.start(place),
            flesh: Flesh::WHOLE,
            hands: Animator::new(stock[Gesture::Rest], 0.0),
            lamp: None,
            touch: None,
            buttons: Buttons::default(),
            cooling: 0.0,
            reeling: f32::MAX,
            grip: None,
            gesture: None,
            steps: 0,
        }
    }

    /// Returns the light that went out, if one did.
    pub(crate) fn tick(
        &self,
        abbey: &Abbey,
        state: &mut State,
        [input, pressed]: [DesktopInput; 2],
        effects: &mut Effects,
    ) -> Option<Snuffed> {
        self.walk(abbey, state, input, effects);
        (state.player.lamp, state.player.touch) = (aim::light(abbey, state), aim::touch(abbey, state));
        if let Some(lamp) = aim::discovery(abbey, state) {
            state.flames[lamp].found = true;
            effects.cues.push(abbey.stock[Sfx::Map].all_around());
            state.telling.remarks.caption(&format!("{} is on your map", abbey.lights.group(lamp).name));
        }
        let answer = match pressed {
            DesktopInput { using: true, .. } => Some(self.cast(abbey, state)),
            DesktopInput { throw: true, .. } => Some(throw(abbey, state)),
            DesktopInput { grab: false, jump: false, .. } => None,
            _ if is_out_of_reach(abbey, state) => Some((Gesture::Refuse, Some(Sfx::PowerFar))),
            _ => state.player.touch.map(|it| self.work(it, abbey, state, effects)),
        };
        if let Some((gesture, sound)) = answer {
            effects.cues.extend(sound.map(|sound| abbey.stock[sound].all_around()));
            // Nothing but another cast cuts one short.
            if state.player.grip.is_none() || gesture == Gesture::Snuff {
                state.player.gesture = Some((gesture, self.gesture));
            }
        }
        self.feel(abbey, state, effects);
        let (lamp, _) = state.player.grip.take_if(|(_, left)| {
            *left -= TICK_SECONDS;
            *left <= 0.0
        })?;
        state.flames[lamp].out.is_none().then(|| abbey.lights.snuff(lamp, state))
    }

    fn walk(&self, abbey: &Abbey, state: &mut State, input: DesktopInput, effects: &mut Effects) {
        let (player, keys) = (&mut state.player, abbey.quest.keys(&state.quest));
        let (to_him, facing) = (state.paladin.feet() - player.body.feet(), player.body.head().forward().with_y(0.0));
        let towards = Vec2::new(to_him.dot(facing.cross(Vec3::Y)), to_him.dot(facing)).normalize_or_zero();
        let into_him = if to_him.length() < ARMOUR { input.walk.dot(towards).max(0.0) } else { 0.0 };
        // The button that peeks in other games is the power here.
        let input = DesktopInput { walk: input.walk - towards * into_him, using: false, ..input };
        if self.legs.tick(&mut player.body, input, abbey.around(&state.scenery), keys) {
            let loudness = self.footfalls[player.body.stride() as usize];
            let cue = abbey.stock[[Sfx::LeftStep, Sfx::RightStep][player.steps as usize % 2]].all_around();
            player.steps += 1;
            state.noises.push(Noise { at: player.body.feet() + EARS, kind: NoiseKind::Step, loudness });
            effects.cues.push(Cue { volume: cue.volume * (loudness / self.footfalls[1].max(0.1)).sqrt(), ..cue });
        }
        if player.body.is_moving() && player.body.stride() != Stride::Crouch {
            abbey.devices.bump(player.body.feet(), state, effects);
        }
    }

    fn cast(&self, abbey: &Abbey, state: &mut State) -> (Gesture, Option<Sfx>) {
        let sound = match state.player.lamp.map(|lamp| (lamp, refusal(abbey, state, lamp))) {
            Some((lamp, None)) => {
                (state.player.grip, state.player.cooling) = (Some((lamp, self.power.closes)), self.power.cooldown);
                return (Gesture::Snuff, Some(Sfx::Power));
            }
            Some((_, Some(Refusal::Locked))) => Sfx::PowerLocked,
            Some((_, Some(Refusal::Cooling))) => Sfx::PowerCooling,
            Some((_, Some(Refusal::Far))) | None => Sfx::PowerFar,
        };
        (Gesture::Refuse, Some(sound))
    }

    fn work(&self, touch: Touch, abbey: &Abbey, state: &mut State, effects: &mut Effects) -> (Gesture, Option<Sfx>) {
        let (feet, locked) = (state.player.body.feet(), (Gesture::Refuse, Some(Sfx::Locked)));
        let sound = match touch {
            Touch::Door(door) => {
                state.noises.push(Noise { at: feet + EARS, kind: NoiseKind::Door, loudness: self.door_noise });
                effects.event("door", "player");
                if abbey.scenery.work_door(&mut state.scenery, door, feet, abbey.quest.keys(&state.quest)).is_err() {
                    return locked;
                }
                None
            }
            Touch::Device(device) if !abbey.devices.list[device].lock.is_open(&state.quest) => return locked,
            Touch::Device(device) => {
                abbey.devices.set_off(device, state, effects);
                abbey.devices.list[device].is_slow().then_some(Sfx::Lever)
            }
            Touch::Heap => {
                abbey.stones.fill(&mut state.pocket);
                Some(Sfx::StoneTake)
            }
            Touch::Coffin if state.paladin.mind.is_hunting() => return locked,
            Touch::Coffin => {
                state.shelter.lie_down();
                Some(Sfx::Coffin)
            }
        };
        (Gesture::Use, sound)
    }

    /// Takes the light, gets the power back, and moves the hands.
    fn feel(&self, abbey: &Abbey, state: &mut State, effects: &mut Effects) {
        let was_burning = self.skin.harm(&state.player.flesh) > 0.0;
        self.skin.tick(abbey, state);
        let (player, stock) = (&mut state.player, &abbey.stock);
        let burning = self.skin.harm(&player.flesh) > 0.0;
        if burning && !was_burning {
            effects.cues.push(stock[Sfx::Burn].all_around());
            effects.event("burn", "player");
        }
        let ready = 0.0 < player.cooling && player.cooling <= TICK_SECONDS;
        effects.cues.extend(ready.then(|| stock[Sfx::PowerReady].all_around()));
        (player.cooling, player.reeling) = ((player.cooling - TICK_SECONDS).max(0.0), player.reeling + TICK_SECONDS);
        player.gesture = player.gesture.map(|(it, left)| (it, left - TICK_SECONDS)).filter(|it| it.1 > 0.0);
        let usual = if player.body.is_moving() { Gesture::Walk } else { Gesture::Rest };
        let gesture = player.gesture.map_or(if burning { Gesture::Shield } else { usual }, |it| it.0);
        player.hands.play(stock[gesture], 0.0, if player.gesture.is_some() { FADE / 3.0 } else { FADE });
        player.hands.tick(1.0);
    }
}

fn throw(abbey: &Abbey, state: &mut State) -> (Gesture, Option<Sfx>) {
    if !abbey.stones.throw(&mut state.pocket, state.player.body.head()) {
        return (Gesture::Refuse, Some(Sfx::PowerCooling));
    }
    state.quest.set(Rule::HasThrown.fact(), true);
    (Gesture::Throw, Some(Sfx::StoneThrow))
}

impl PlayerState {
    /// What the player is doing, in a word.
    pub(crate) fn word(&self) -> &'static str {
        match self.grip {
            Some(_) => "snuff",
            None => self.body.word(),
        }
    }

    pub(crate) fn actor(&self) -> Actor {
        Actor::player(self.body.feet(), self.word())
    }
}
