//! The player's body and hands, at a flat screen or in a headset, and the loose things that they pick up.
//!
//! A mode makes a tool of a loose thing by asking [`Player::held`] what is in use, and where it points.

mod desktop;
mod easing;
mod headset;
mod loose;
mod optics;
mod tuning;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Effects, Frame, Input, Pose, Rng, Side};
use sightline_physics::Solids;
use toml::Spanned;

use crate::{Actor, Level, Placement, Scenery, Sound};
use desktop::Desktop;
use headset::{Gloves, Headset};
use loose::{Loose, LooseState};
use tuning::{BodyTuning, CarryTuning, HandTuning, HeadTuning, PlayerSpec, SoundsSpec, ViewTuning};

/// The player's id in traces.
const ID: &str = "player";
/// The share of a walking pace from which a trace calls it walking.
const WALKING: f32 = 0.15;

/// A level's `[player]` and `[[loose]]`.
#[derive(Debug)]
pub struct Player {
    solids: Solids,
    room: Aabb,
    start: Placement,
    /// Where a headset's stage lies in the world.
    stage: Pose,
    body: BodyTuning,
    view: ViewTuning,
    carry: CarryTuning,
    head: HeadTuning,
    hands: HandTuning,
    gloves: Gloves,
    sounds: Sounds,
    loose: Loose,
}

/// Where the player is, what they hold, and where every loose thing lies.
#[derive(Debug, Serialize, Deserialize)]
pub struct PlayerState {
    /// Both are kept, so that a saved run can go on with either. Only the one in use holds anything.
    desktop: Desktop,
    headset: Headset,
    in_headset: bool,
    loose: LooseState,
    rng: Rng,
}

/// A loose thing that the player has in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held<'a> {
    /// Its id in the level.
    pub id: &'a str,
    /// Where its middle is.
    pub pose: Pose,
    /// Which hand, in a headset.
    pub hand: Option<Side>,
    /// Whether the use button is down. With a controller of one button, it always is.
    pub using: bool,
}

#[derive(Debug)]
struct Sounds {
    steps: Vec<Sound>,
    grab: Sound,
    throw: Sound,
    focus: Sound,
}

/// What a trace says of a body.
struct Posture {
    feet: Vec3,
    speed: f32,
    crouching: bool,
    watching: bool,
}

impl Sounds {
    fn load(level: &mut Level, spec: &SoundsSpec) -> Option<Self> {
        let steps = spec.steps.iter().filter_map(|step| level.sound(step)).collect();
        let [grab, throw, focus] = [&spec.grab, &spec.throw, &spec.focus].map(|sound| level.sound(sound));
        Some(Self { steps, grab: grab?, throw: throw?, focus: focus? })
    }
}

impl Player {
    /// Reads them from the level.
    pub fn load(level: &mut Level, scenery: &Scenery) -> Option<Self> {
        let PlayerSpec { room, start, stage, body, view, carry, head, hands, gloves, things, sounds } =
            level.section("player")?;
        let room = scenery.room(level, &room).map(|room| scenery.rooms()[room].bounds)?;
        let solids = Solids::new(scenery.triangles());
        let [start, stage] = [start, stage].map(|place| standing_place(level, &solids, &body, room, &place));
        let in_reach = carry.at.get_ref().length() <= carry.reach;
        level.require(in_reach, carry.at.span(), "a thing must be carried within `reach`");
        let (gloves, sounds) = (Gloves::load(level, &gloves), Sounds::load(level, &sounds));
        let loose = Loose::load(level, &solids, room, things);
        let (start, stage, gloves, sounds) = (start?, stage?.pose(), gloves?, sounds?);
        Some(Self { solids, room, start, stage, body, view, carry, head, hands, gloves, sounds, loose })
    }

    /// How things stand as a run begins.
    pub fn start(&self, seed: u64) -> PlayerState {
        PlayerState {
            desktop: Desktop::new(self),
            headset: Headset::new(self),
            in_headset: false,
            loose: self.loose.start(&self.solids),
            rng: Rng::new(seed, ID),
        }
    }

    /// Moves the player, and then the loose things.
    pub fn tick(&self, state: &mut PlayerState, input: &Input, effects: &mut Effects) {
        let PlayerState { desktop, headset, in_headset, loose, rng } = state;
        *in_headset = matches!(input, Input::Headset(_));
        match input {
            Input::Desktop(input) => {
                headset.let_go(loose, effects);
                desktop.tick(self, loose, input, rng, effects);
            }
            Input::Headset(input) => {
                desktop.let_go(self, loose, effects);
                headset.tick(self, loose, input, effects);
            }
        }
        self.loose.tick(loose, &self.solids, rng, effects);
    }

    /// Gives the frame its camera and lens, the loose things, the hands and the prompts. The view and what is held
    /// follow `latest`, as [`Game::present`](sightline_core::Game::present) has it.
    pub fn present(&self, state: &PlayerState, blend: f32, latest: &Input, frame: &mut Frame) {
        frame.camera.world_from_stage = self.stage;
        self.loose.present(&state.loose, blend, frame);
        match latest {
            Input::Desktop(latest) => state.desktop.present(self, &state.loose, blend, latest.look, frame),
            Input::Headset(latest) => state.headset.present(self, blend, latest, frame),
        }
    }

    /// What the player has in hand.
    pub fn held(&self, state: &PlayerState) -> impl Iterator<Item = Held<'_>> + use<'_> {
        state.headset.held(self).into_iter().chain([state.desktop.held(self)]).flatten()
    }

    /// Adds the player, and each loose thing as a `prop`.
    pub fn actors(&self, state: &PlayerState, actors: &mut Vec<Actor>) {
        let posture = if state.in_headset { state.headset.posture(self) } else { state.desktop.posture() };
        let doings = [
            (state.in_headset && state.headset.is_faded(self), "faded"),
            (posture.watching, "watching"),
            (self.held(state).next().is_some(), "holding"),
            (posture.crouching, "crouching"),
            (posture.speed > WALKING * self.body.standing.speed, "walking"),
        ];
        let doing = doings.into_iter().find(|(is, _)| *is).map_or("standing", |(_, doing)| doing);
        actors.push(Actor { id: ID.into(), kind: "player", pos: posture.feet, state: doing.into() });
        actors.extend(self.loose.items.iter().enumerate().map(|(thing, item)| {
            let held = self.held(state).find(|held| held.id == item.id);
            self.loose.actor(&state.loose, thing, held.map(|held| held.pose.position))
        }));
    }
}

impl PlayerState {
    /// The player's eyes, as of the last tick.
    pub fn head(&self) -> Pose {
        if self.in_headset { self.headset.head() } else { self.desktop.head() }
    }

    /// Where loose things flew fast or landed loudly in the last tick: enough to startle an animal.
    pub fn commotion(&self) -> &[Vec3] {
        &self.loose.commotion
    }
}

/// The place, if it is on the floor of the room with space to stand.
fn standing_place(
    level: &mut Level,
    solids: &Solids,
    body: &BodyTuning,
    room: Aabb,
    place: &Spanned<Placement>,
) -> Option<Placement> {
    let (mover, feet) = (body.mover(body.standing), place.get_ref().at);
    let waist = feet + Vec3::Y * mover.height / 2.0;
    let clear = room.contains(waist) && !solids.contains(waist) && mover.fits(solids, feet);
    let cause = "the player cannot stand here: it must be on the floor of their room, with space for their body";
    level.require(clear && mover.ground(solids, feet, mover.step).is_some(), place.span(), cause)?;
    Some(*place.get_ref())
}
