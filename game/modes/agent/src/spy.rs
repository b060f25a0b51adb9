//! The player: getting about at three paces, the noise of that, and what he does with his hands.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::{Guise, Noise, NoiseKind, Target};
use sightline_core::{ClipId, DesktopInput, Effects, Frame, Pose, TICK_SECONDS, heading, turn_towards, yaw_of};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Actor, Animator, Buttons, Hideout, Keys, Level, Passer, Sound, SoundSpec};
use sightline_physics::{Footing, Mover};

use crate::facts::Rule;
use crate::mission::Showing;
use crate::site::{EYES, Site, State};
use crate::stock::{FADE, Gesture, Pace, Sfx, Stock};

/// Metres a second under which he is standing still.
const STILL: f32 = 0.05;
/// Metres ahead of him at which doors open.
const FORESIGHT: f32 = 1.1;
/// Seconds for which he goes on facing along a diagonal, as two keys are never let go at once.
const STRAGGLE: f32 = 0.12;
const PACES: [&str; 3] = ["sneak", "walk", "run"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    /// Metres a second, each second.
    #[serde(deserialize_with = "positive")]
    acceleration: f32,
    /// Degrees a second.
    #[serde(deserialize_with = "positive")]
    turning: f32,
    /// Metres at which he can touch a wall.
    #[serde(deserialize_with = "positive")]
    arm: f32,
    /// Metres that a knock carries.
    #[serde(deserialize_with = "positive")]
    knock: f32,
    /// Seconds that it takes to do anything with his hands, or to climb into a hideout in full view.
    #[serde(deserialize_with = "positive")]
    fumble: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FloorSpec {
    /// Multiplies how far a footfall carries.
    #[serde(deserialize_with = "up_to::<_, 100>")]
    noise: f32,
    sound: SoundSpec,
}

pub(crate) struct Spy {
    tuning: Tuning,
    mover: Mover,
    /// Slowest first.
    paces: [Pace; 3],
    /// By the name of the ground. Any other is silent.
    floors: BTreeMap<String, (f32, Sound)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Doing {
    Free,
    /// With the seconds that are left.
    Fumbling(f32),
    Entering(usize, f32),
    Hidden(usize),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SpyState {
    /// In a hideout, this is where he got in from.
    footing: Footing,
    velocity: Vec3,
    yaw: f32,
    /// The last diagonal that he went along, with what is left of its [`STRAGGLE`].
    diagonal: (Vec3, f32),
    before: Pose,
    pace: usize,
    /// Metres since the last footfall.
    strode: f32,
    doing: Doing,
    animator: Animator,
    buttons: Buttons,
    /// The key of the door that he is pushing at in vain.
    pub locked_out: Option<String>,
}

/// What is in reach of his hand.
#[derive(Clone, Copy)]
pub(crate) enum Reach {
    Out,
    Hideout(usize),
    Switch(usize),
}

impl Spy {
    pub(crate) fn load(level: &mut Level, stock: &Stock, body: sightline_nav::Body) -> Option<Self> {
        let [sneak, walk, run] = PACES.map(|name| Pace::load(level, &format!("agent.paces.{name}"), stock));
        let floors: BTreeMap<String, FloorSpec> = level.section("agent.floors")?;
        let floors = floors.into_iter().map(|(name, it)| Some((name, (it.noise, level.sound(&it.sound)?))));
        Some(Self {
            floors: floors.collect::<Option<_>>()?,
            tuning: level.section("agent.spy")?,
            mover: Mover { radius: body.radius, height: body.height, step: body.step, gravity: 10.0 },
            paces: [sneak?, walk?, run?],
        })
    }

    /// The pace that a trace names.
    pub(crate) fn likeness(&self, state: &str) -> Option<Pace> {
        PACES.iter().position(|&name| name == state).map(|pace| self.paces[pace])
    }
}

pub(crate) fn tick(site: &Site, state: &mut State, input: DesktopInput, effects: &mut Effects) {
    let pressed = state.spy.buttons.tick(input);
    state.spy.before = state.spy.pose();
    let free = state.spy.doing == Doing::Free;
    if pressed.grab || pressed.jump {
        reach(site, state, effects);
    } else if pressed.using && free {
        knock(site, state, effects);
    } else if pressed.throw && free {
        if site.ducks.throw(site, state, effects) {
            state.spy.fumble(site.stock[Gesture::Throw], &site.spy);
        } else {
            effects.cues.push(site.stock[Sfx::Refuse].all_around());
        }
    }
    state.spy.doing = match state.spy.doing {
        Doing::Fumbling(left) if left > 0.0 => Doing::Fumbling(left - TICK_SECONDS),
        Doing::Fumbling(_) => Doing::Free,
        Doing::Entering(hideout, left) if left > 0.0 => Doing::Entering(hideout, left - TICK_SECONDS),
        Doing::Entering(hideout, _) => Doing::Hidden(hideout),
        steady => steady,
    };
    if state.spy.doing == Doing::Free {
        walk(site, state, input, effects);
    } else {
        state.spy.velocity = Vec3::ZERO;
        state.spy.animator.tick(1.0);
    }
}

fn walk(site: &Site, state: &mut State, input: DesktopInput, effects: &mut Effects) {
    let (Spy { tuning, mover, paces, floors }, State { spy, scenery, quest, noises, .. }) = (&site.spy, state);
    let Vec2 { x, y } = input.walk.clamp_length_max(1.0);
    let wish = Vec3::new(x, 0.0, -y) * paces[if input.crouch { 0 } else { 1 + usize::from(input.run) }].speed;
    spy.velocity = spy.velocity.move_towards(wish, tuning.acceleration * TICK_SECONDS);
    spy.turn(wish, tuning.turning.to_radians() * TICK_SECONDS);
    let around = site.around(scenery);
    let motion = around.through_doorways(mover, spy.feet(), spy.velocity * TICK_SECONDS);
    let barred = around.walk(mover, &mut spy.footing, motion, site.quest.keys(quest));
    if barred != spy.locked_out.as_deref() {
        effects.cues.extend(barred.map(|_| site.stock[Sfx::Locked].all_around()));
        spy.locked_out = barred.map(String::from);
    }

    // His pace is how fast he really goes, so a stick pushed half way is a sneak.
    let speed = spy.feet().distance(spy.before.position) / TICK_SECONDS;
    spy.pace = paces.iter().position(|pace| speed < pace.speed + STILL).unwrap_or(paces.len() - 1);
    let pace = paces[spy.pace];
    if speed < STILL {
        spy.animator.play(site.stock[Gesture::Idle], 0.0, FADE);
        return spy.animator.tick(1.0);
    }
    pace.animate(&mut spy.animator, speed);
    spy.strode += speed * TICK_SECONDS;
    if spy.strode >= pace.stride {
        spy.strode = 0.0;
        if let Some((factor, sound)) = floors.get(site.scenery.ground(spy.feet()).unwrap_or("bare")) {
            let (at, mut cue) = (spy.feet() + EYES, sound.all_around());
            noises.push(Noise { at, kind: NoiseKind::Step, loudness: pace.noise * factor });
            cue.volume *= (pace.noise / paces[1].noise.max(f32::EPSILON)).sqrt();
            effects.cues.push(cue);
        }
    }
}

fn reach(site: &Site, state: &mut State, effects: &mut Effects) {
    let (stock, spy) = (&site.stock, &mut state.spy);
    match spy.reach(site) {
        Some(Reach::Out) => {
            spy.doing = Doing::Free;
            effects.cues.push(stock[Sfx::Unhide].all_around());
        }
        Some(Reach::Hideout(hideout)) => {
            spy.fumble(stock[Gesture::Reach], &site.spy);
            spy.yaw = yaw_of(site.hideouts[hideout].at - spy.feet());
            spy.doing = Doing::Entering(hideout, site.spy.tuning.fumble);
            state.quest.set(Rule::HasHidden.fact(), true);
            effects.cues.push(stock[Sfx::Hide].all_around());
            effects.event("hide", "player");
        }
        Some(Reach::Switch(switch)) => {
            spy.fumble(stock[Gesture::Reach], &site.spy);
            site.lighting.flip(switch, site, state, effects);
        }
        None => {}
    }
}

fn knock(site: &Site, state: &mut State, effects: &mut Effects) {
    let (tuning, at) = (&site.spy.tuning, state.spy.feet() + EYES);
    let Some(wall) = site.solids.nearest(at, tuning.arm) else {
        return effects.cues.push(site.stock[Sfx::Refuse].all_around());
    };
    state.spy.yaw = yaw_of(wall.point - at);
    state.spy.fumble(site.stock[Gesture::Knock], &site.spy);
    state.noises.push(Noise { at, kind: NoiseKind::Knock, loudness: tuning.knock });
    state.quest.set(Rule::HasKnocked.fact(), true);
    effects.cues.push(site.stock[Sfx::Knock].all_around());
}

impl SpyState {
    pub(crate) fn new(feet: Vec3, stock: &Stock) -> Self {
        Self {
            footing: Footing { feet, falling: 0.0 },
            velocity: Vec3::ZERO,
            yaw: std::f32::consts::PI,
            diagonal: (Vec3::ZERO, 0.0),
            before: Pose::upright(feet, std::f32::consts::PI),
            pace: 0,
            strode: 0.0,
            doing: Doing::Free,
            animator: Animator::new(stock[Gesture::Idle], 0.0),
            buttons: Buttons::default(),
            locked_out: None,
        }
    }

    pub(crate) fn feet(&self) -> Vec3 {
        self.footing.feet
    }

    pub(crate) fn pose(&self) -> Pose {
        Pose::upright(self.feet(), self.yaw)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.feet().distance(self.before.position) > STILL * TICK_SECONDS
    }

    pub(crate) fn hideout(&self) -> Option<usize> {
        if let Doing::Hidden(hideout) | Doing::Entering(hideout, _) = self.doing { Some(hideout) } else { None }
    }

    pub(crate) fn is_hidden(&self) -> bool {
        matches!(self.doing, Doing::Hidden(_))
    }

    pub(crate) fn reach(&self, site: &Site) -> Option<Reach> {
        match self.doing {
            Doing::Hidden(_) => Some(Reach::Out),
            Doing::Free => {
                let switch = site.lighting.near(self.feet()).map(Reach::Switch);
                switch.or(Hideout::near(&site.hideouts, self.feet()).map(Reach::Hideout))
            }
            Doing::Fumbling(_) | Doing::Entering(..) => None,
        }
    }

    pub(crate) fn passer(&self, keys: Keys) -> Passer {
        let ahead = if self.velocity == Vec3::ZERO { 0.0 } else { FORESIGHT };
        Passer { feet: self.feet(), ahead: self.feet() + heading(self.yaw) * ahead, awake: true, keys }
    }

    pub(crate) fn showing(&self, lux: f32) -> Showing {
        let guise = if self.is_hidden() { Guise::Hidden } else { Guise::Plain };
        let target = Target { at: self.feet() + EYES, lux, exposed: 1.0, guise, moving: self.is_moving() };
        Showing { target, entering: self.hideout().filter(|_| !self.is_hidden()) }
    }

    /// Turns him by up to so many `radians`, to the way that he wishes to go.
    fn turn(&mut self, wish: Vec3, radians: f32) {
        let (way, left) = &mut self.diagonal;
        (*way, *left) = if wish.x * wish.z != 0.0 { (wish, STRAGGLE) } else { (*way, (*left - TICK_SECONDS).max(0.0)) };
        let facing = if *left > 0.0 && way.dot(wish) >= 0.0 { *way } else { wish };
        if facing != Vec3::ZERO {
            self.yaw = turn_towards(self.yaw, yaw_of(facing), radians);
        }
    }

    fn fumble(&mut self, clip: ClipId, spy: &Spy) {
        self.doing = Doing::Fumbling(spy.tuning.fumble);
        self.animator.play(clip, 0.0, FADE);
    }

    /// Strikes his last pose, to the camera.
    pub(crate) fn end(&mut self, won: bool, stock: &Stock) {
        (self.doing, self.yaw, self.locked_out) = (Doing::Free, std::f32::consts::PI, None);
        self.animator.play(stock[if won { Gesture::Cheer } else { Gesture::Caught }], 0.0, FADE);
    }

    pub(crate) fn mark_time(&mut self) {
        self.before = self.pose();
        self.animator.tick(1.0);
    }

    /// What he is doing, in a word.
    pub(crate) fn word(&self) -> &'static str {
        match self.doing {
            Doing::Free if self.is_moving() => PACES[self.pace],
            Doing::Free | Doing::Fumbling(_) => "still",
            Doing::Entering(..) | Doing::Hidden(_) => "hidden",
        }
    }

    pub(crate) fn actor(&self) -> Actor {
        Actor::player(self.feet(), self.word())
    }

    /// His feet, between the last two ticks.
    pub(crate) fn shown(&self, blend: f32) -> Vec3 {
        self.before.position.lerp(self.feet(), blend)
    }

    pub(crate) fn present(&self, site: &Site, blend: f32, frame: &mut Frame) {
        let mut pose = self.before.lerp(&self.pose(), blend);
        match self.doing {
            Doing::Hidden(hideout) => return site.hideouts[hideout].show_full(frame),
            Doing::Entering(hideout, left) => {
                let gone = (1.0 - left / site.spy.tuning.fumble).clamp(0.0, 1.0);
                pose.position =
                    pose.position.lerp(site.hideouts[hideout].at, gone) + Vec3::Y * 3.0 * gone * (1.0 - gone);
            }
            Doing::Free | Doing::Fumbling(_) => {}
        }
        frame.things.push(site.stock.pieces.spy.posed(pose, &self.animator, blend));
    }
}
