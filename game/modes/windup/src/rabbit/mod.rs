//! The player's toy: what it is doing, what that costs its spring, and what the light does to it.

mod climb;
mod figure;
mod legs;
mod spring;
mod tuning;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Guise, NoiseKind};
use sightline_core::{Cue, DesktopInput, Pose, TICK_SECONDS, TICKS_PER_SECOND, turn_towards, yaw_of};
use sightline_kit::{Animator, Level, Placement};
use sightline_physics::{Footing, Solids};

use crate::racket::Racket;
use crate::room::Room;
use crate::toys::{Deeds, Usable};
use climb::Climb;
use figure::Figure;
use spring::{Effort, Spring};
use tuning::{Sounds, Tuning};

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fate {
    Burnt,
    RanDown,
    Fell,
    Escaped,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Doing {
    /// Free to stand, walk, run, jump and push.
    Walking,
    /// One turn of the key.
    Winding,
    Using(Usable),
    /// Which climb, and the metres along it.
    Climbing(usize, f32),
    PlayingDead,
    Rising,
    Ended(Fate),
}

/// How it stands with the watcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Peril {
    Normal,
    /// Alive in the light, and heating.
    Detected,
    PlayingDead,
}

/// One tick of the player's hands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Controls {
    pub held: DesktopInput,
    /// Only the buttons that have just gone down.
    pub pressed: DesktopInput,
    /// The way to go, in the world. No longer than 1.
    pub wish: Vec3,
}

#[derive(Debug)]
pub(crate) struct Rabbit {
    pub tuning: Tuning,
    pub spring: Spring,
    climbs: Vec<Climb>,
    sounds: Sounds,
    figure: Figure,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RabbitState {
    pub footing: Footing,
    pub doing: Doing,
    /// Since it began doing that.
    ticks: u32,
    /// Tension, from 0 to 1.
    pub spring: f32,
    /// Ticks' worth of burning. It holds while the light is on a toy that plays dead, and falls only in the dark.
    heat: f32,
    /// Whether a beam is on it.
    pub lit: bool,
    yaw: f32,
    legs: legs::Legs,
    /// The pose and the key's turn a tick ago.
    before: (Pose, f32),
    animator: Animator,
}

/// The whole ticks that are nearest to a time.
fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

impl RabbitState {
    fn pose(&self) -> Pose {
        Pose::upright(self.footing.feet, self.yaw)
    }

    pub(crate) fn peril(&self) -> Peril {
        match self.doing {
            Doing::PlayingDead => Peril::PlayingDead,
            Doing::Ended(_) => Peril::Normal,
            _ if self.lit => Peril::Detected,
            _ => Peril::Normal,
        }
    }

    /// What it looks like to the watcher.
    pub(crate) fn guise(&self) -> Guise {
        let lifeless = self.doing == Doing::PlayingDead || self.fate().is_some_and(|fate| fate != Fate::Escaped);
        if lifeless { Guise::PlayingDead } else { Guise::Plain }
    }

    pub(crate) fn fate(&self) -> Option<Fate> {
        if let Doing::Ended(fate) = self.doing { Some(fate) } else { None }
    }

    /// Seconds since it began what it is doing, `blend` of the way through the last tick.
    pub(crate) fn seconds(&self, blend: f32) -> f32 {
        (self.ticks as f32 + blend - 1.0).max(0.0) * TICK_SECONDS
    }

    fn begin(&mut self, doing: Doing) {
        (self.doing, self.ticks) = (doing, 0);
    }
}

impl Rabbit {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let (tuning, spring) = (level.section("windup.rabbit"), level.section("windup.spring"));
        let (climbs, sounds, figure) = (Climb::load(level), Sounds::load(level), Figure::load(level));
        Some(Self { tuning: tuning?, spring: spring?, climbs, sounds: sounds?, figure: figure? })
    }

    /// At a checkpoint, or else at the beginning.
    pub(crate) fn start(&self, checkpoint: Option<Placement>) -> RabbitState {
        let (place, spring) = checkpoint.map_or((self.tuning.start, self.spring.start), |it| (it, self.spring.restart));
        RabbitState {
            footing: Footing { feet: place.at, falling: 0.0 },
            doing: Doing::Walking,
            ticks: 0,
            spring,
            heat: 0.0,
            lit: false,
            yaw: place.facing.to_radians(),
            legs: legs::Legs::new(place.at),
            before: (place.pose(), self.spring.unwound(spring)),
            animator: self.figure.animator(),
        }
    }

    /// The floor under where an `earlier` rabbit was, if there is still room to stand on it.
    pub(crate) fn foothold(&self, earlier: &RabbitState, solids: &Solids) -> Option<Placement> {
        let (mover, feet) = (self.tuning.mover(), earlier.footing.feet);
        let at = feet.with_y(mover.ground(solids, feet, self.tuning.fatal_fall)?);
        mover.fits(solids, at).then_some(Placement { at, facing: earlier.yaw.to_degrees() })
    }

    /// The point that beams must fall on.
    pub(crate) fn heart(&self, state: &RabbitState) -> Vec3 {
        state.footing.feet + Vec3::Y * self.tuning.heart[usize::from(state.guise() == Guise::PlayingDead)]
    }

    /// A point that is always a radius clear of every wall, for the camera to start from.
    pub(crate) fn middle(&self, feet: Vec3) -> Vec3 {
        feet + Vec3::Y * (self.tuning.height - self.tuning.radius)
    }

    /// From 0, for cold, to 1, at which it burns.
    pub(crate) fn heat(&self, state: &RabbitState) -> f32 {
        state.heat / ticks_in(self.tuning.burn_seconds).max(1) as f32
    }

    pub(crate) fn tick(&self, state: &mut RabbitState, controls: Controls, room: Room, racket: &mut Racket) -> Deeds {
        state.before = (state.pose(), self.key_turned(state));
        state.ticks += 1;
        self.choose(state, controls, room, racket);
        let mut deeds = Deeds::default();
        let effort = match state.doing {
            Doing::Walking => self.walk(state, controls, room, &mut deeds, racket),
            Doing::Climbing(index, along) => self.climb(state, index, along, controls),
            Doing::Ended(Fate::Escaped) => self.float(state, room, racket),
            _ => {
                self.carry(state, Vec3::ZERO, room, racket);
                self.work(state, room, &mut deeds, racket)
            }
        };
        self.spend(state, self.spring.cost(effort), racket);
        self.animate(state, effort, racket);
        Deeds { feet: state.footing.feet, ..deeds }
    }

    /// Takes a tick of light, or of darkness.
    pub(crate) fn bask(&self, state: &mut RabbitState, lit: bool, racket: &mut Racket) {
        state.lit = lit;
        if state.peril() == Peril::Detected {
            state.heat += 1.0;
            if self.heat(state) > 1.0 {
                self.end(state, Fate::Burnt, racket);
            }
        } else if !lit {
            state.heat = (state.heat - self.tuning.burn_seconds / self.tuning.cool_seconds).max(0.0);
        }
    }

    /// Begins what the buttons ask for. Playing dead breaks off anything else, at once.
    fn choose(
        &self,
        state: &mut RabbitState,
        Controls { held, pressed, .. }: Controls,
        room: Room,
        racket: &mut Racket,
    ) {
        let free = state.doing == Doing::Walking && state.footing.is_grounded();
        let usable = room.toys.in_reach(room.state, state.footing.feet).filter(|_| free && pressed.grab);
        let (doing, sound) = match (state.doing, usable) {
            (Doing::Ended(_), _) => return,
            (Doing::PlayingDead, _) if held.crouch => return,
            (Doing::PlayingDead, _) => (Doing::Rising, self.sounds.rise),
            _ if held.crouch => (Doing::PlayingDead, self.sounds.flop),
            (Doing::Winding, _) if !held.using => (Doing::Walking, self.sounds.rise),
            (_, Some(usable)) => (Doing::Using(usable), self.sounds.rise),
            _ if free && held.using && !self.spring.is_wound(state.spring) => (Doing::Winding, self.sounds.wind),
            // The key will go no further.
            _ if free && pressed.using => {
                return racket.make(self.sounds.catch.at(self.heart(state)), NoiseKind::Mechanism);
            }
            _ => return,
        };
        state.begin(doing);
        racket.make(sound.at(self.heart(state)), NoiseKind::Mechanism);
    }

    /// Goes on with whatever is done on the spot.
    fn work(&self, state: &mut RabbitState, room: Room, deeds: &mut Deeds, racket: &mut Racket) -> Effort {
        let lasted = |seconds| state.ticks + 1 >= ticks_in(seconds);
        match state.doing {
            Doing::Rising if lasted(self.tuning.rise_seconds) => state.begin(Doing::Walking),
            Doing::Winding if lasted(self.spring.turn_seconds) => {
                state.spring = (state.spring + self.spring.turn).min(1.0);
                state.begin(Doing::Walking);
                // The click rises with the tension, so that it can be wound by ear.
                let cue = Cue { rate: 0.7 + 0.6 * state.spring, ..self.sounds.catch.at(self.heart(state)) };
                racket.make(cue, NoiseKind::Mechanism);
                racket.effects.event("wind", "player");
            }
            Doing::Using(usable) => {
                let (at, handling) = room.toys.handling(usable);
                if lasted(handling.seconds) {
                    deeds.used = Some(usable);
                    state.begin(Doing::Walking);
                    racket.make(self.sounds.catch.at(self.heart(state)), NoiseKind::Mechanism);
                }
                if deeds.used == Some(Usable::Balloon) {
                    self.end(state, Fate::Escaped, racket);
                }
                self.face(state, at - state.footing.feet);
                return Effort::Using;
            }
            _ => {}
        }
        Effort::Standing
    }

    /// Hops on to the balloon's string, and hangs with its feet at the end. The watcher hears the tune, too late.
    fn float(&self, state: &mut RabbitState, room: Room, racket: &mut Racket) -> Effort {
        racket.keep_up(self.sounds.fates[Fate::Escaped as usize].at(self.heart(state)), NoiseKind::Alarm);
        let hanging = room.toys.balloon.string(state.seconds(1.0));
        let slack = state.footing.feet - room.toys.balloon.string(state.seconds(0.0));
        state.footing.feet = hanging + slack.move_towards(Vec3::ZERO, self.tuning.walk * TICK_SECONDS);
        self.face(state, room.toys.balloon.string(0.0) - hanging);
        Effort::Standing
    }

    fn spend(&self, state: &mut RabbitState, cost: f32, racket: &mut Racket) {
        if state.fate().is_some() {
            return;
        }
        let before = self.spring.ticked(state.spring);
        state.spring -= cost;
        let ticked = self.spring.ticked(state.spring);
        if state.spring <= 0.0 {
            self.end(state, Fate::RanDown, racket);
        } else if ticked > before {
            let rate = (0.7 + 0.3 * self.spring.vigour(state.spring)) * [1.0, 0.84][ticked as usize % 2];
            racket.make(Cue { rate, ..self.sounds.tick.at(self.heart(state)) }, NoiseKind::Mechanism);
        }
    }

    fn end(&self, state: &mut RabbitState, fate: Fate, racket: &mut Racket) {
        if state.fate().is_none() {
            state.begin(Doing::Ended(fate));
            racket.effects.cues.push(self.sounds.fates[fate as usize].all_around());
        }
    }

    fn face(&self, state: &mut RabbitState, way: Vec3) {
        if way.with_y(0.0) != Vec3::ZERO {
            state.yaw = turn_towards(state.yaw, yaw_of(way), self.tuning.turning.to_radians() * TICK_SECONDS);
        }
    }

    /// From 0 to 1. In the course of a turn the key is hauled back, though the spring has nothing until it clicks.
    fn key_turned(&self, state: &RabbitState) -> f32 {
        let share = if state.doing == Doing::Winding { state.seconds(1.0) / self.spring.turn_seconds } else { 0.0 };
        self.spring.unwound(state.spring + self.spring.turn * share * share)
    }
}
