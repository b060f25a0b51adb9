//! The player's body and hands, at a flat screen or in a headset, and the loose things that they pick up.
//!
//! A mode makes a tool of a loose thing by asking [`Player::held`] what is in use, and where it points.

mod desktop;
mod handles;
mod headset;
mod item;
mod loose;
mod optics;
mod tuning;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Effects, Frame, Input, Lens, Pose, Rng, Side, Words};
use sightline_physics::Solids;
use toml::Spanned;

use crate::{Actor, Level, Name, Placement, Scenery, Sound};
use desktop::Desktop;
pub use handles::{Handle, LooseId, Needs, Touch};
use headset::{Gloves, Headset};
use loose::{Loose, LooseState};
use tuning::{BodyTuning, CarryTuning, HandTuning, HeadTuning, PlayerSpec, SoundsSpec, ViewTuning};

/// The player's id in traces.
const ID: &str = "player";
/// The share of a walking pace from which a trace calls it walking.
const WALKING: f32 = 0.15;
/// Metres over the floor under which a headset's wearer, who may be in a chair, is not asked to reach.
const STOOP: f32 = 0.25;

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
pub struct Held {
    /// Which thing.
    pub thing: LooseId,
    /// Where its middle is.
    pub pose: Pose,
    /// Which hand, in a headset.
    pub hand: Option<Side>,
    /// Whether the use button is down. With a controller of one button, it always is.
    pub using: bool,
    /// Whether it is at the eyes.
    pub raised: bool,
    /// What it takes in, if it has optics.
    pub lens: Option<Lens>,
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
        let PlayerSpec { room, start, stage, body, view, carry, head, hands, gloves, things, sounds, without } =
            level.section("player")?;
        let room = scenery.room(level, &room).map(|room| scenery.rooms()[room].bounds)?;
        let solids = Solids::new(scenery.triangles());
        let [start, stage] = [start, stage].map(|place| standing_place(level, &solids, &body, room, &place));
        let in_reach = carry.at.get_ref().length() <= carry.reach;
        level.require(in_reach, carry.at.span(), "a thing must be carried within `reach`");
        let (gloves, sounds) = (Gloves::load(level, &gloves), Sounds::load(level, &sounds));
        let loose = Loose::load(level, &solids, room, things, &without);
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

    /// Puts the player where an `earlier` one was at a desk, if there is still room to stand there.
    pub fn carry_over(&self, state: &mut PlayerState, earlier: PlayerState) {
        state.desktop.carry_over(self, earlier.desktop);
    }

    /// The loose thing that a level names.
    pub fn thing(&self, level: &mut Level, id: &Name) -> Option<LooseId> {
        level.find("loose thing", id, self.loose.items.iter().map(|item| item.id.as_str())).map(LooseId)
    }

    /// Radians across the picture of a thing's optics, if it has any, before any zoom.
    pub fn field_of(&self, LooseId(thing): LooseId) -> Option<f32> {
        self.loose.items[thing].optics.map(|optics| optics.at_eyes(Pose::IDENTITY).fov)
    }

    /// Where a headset's stage lies in the world.
    pub fn stage(&self) -> Pose {
        self.stage
    }

    /// Moves the player, and then the loose things. Returns which of the `handles` was worked.
    pub fn tick(
        &self,
        state: &mut PlayerState,
        input: &Input,
        handles: &[Handle],
        effects: &mut Effects,
    ) -> Option<Touch> {
        let PlayerState { desktop, headset, in_headset, loose, rng } = state;
        *in_headset = matches!(input, Input::Headset(_));
        let touch = match input {
            Input::Desktop(input) => {
                headset.let_go(loose, effects);
                desktop.tick(self, loose, input, handles, rng, effects).map(|handle| Touch { handle, hand: None })
            }
            Input::Headset(input) => {
                desktop.let_go(self, loose, effects);
                headset.tick(self, loose, input, handles, effects)
            }
        };
        // A play area lies wherever its player has been put, so it is measured from their head.
        let (head, across) = (
            headset.head().position,
            if let Input::Headset(input) = input { input.play_area.min_element() } else { 0.0 },
        );
        let is_near = |point: Vec3| (point - head).with_y(0.0).length() < across;
        let in_reach = |point: Vec3| across == 0.0 || is_near(point) && point.y > self.stage.position.y + STOOP;
        self.loose.tick(loose, &self.solids, in_reach, rng, effects);
        touch
    }

    /// Brings a thing to `pose`, and into the `hand` that has just worked a handle.
    pub fn hand_over(
        &self,
        state: &mut PlayerState,
        LooseId(thing): LooseId,
        pose: Pose,
        hand: Option<Side>,
        effects: &mut Effects,
    ) {
        state.loose.bodies.place(thing, pose);
        match hand {
            Some(side) => state.headset.receive(self, &mut state.loose, side, thing, effects),
            None => state.desktop.receive(self, &mut state.loose, thing, effects),
        }
    }

    /// Gives the frame its camera and lens, the loose things, the hands and the prompts. The view and what is held
    /// follow `latest`, as [`Game::present`](sightline_core::Game::present) has it.
    ///
    /// `describe` gives the name of one of the `handles`, and what working it would do.
    pub fn present(
        &self,
        state: &PlayerState,
        (blend, latest): (f32, &Input),
        handles: &[Handle],
        describe: impl FnOnce(usize) -> [Words; 2],
        frame: &mut Frame,
    ) {
        frame.camera.world_from_stage = self.stage;
        self.loose.present(&state.loose, blend, frame);
        match latest {
            Input::Desktop(latest) => {
                if let Some([name, verb]) =
                    state.desktop.present(self, &state.loose, (blend, latest.look), handles, frame).map(describe)
                {
                    desktop::prompts::offer(&name, &verb, &mut frame.overlay);
                }
            }
            Input::Headset(latest) => {
                state.headset.present(self, &state.loose, blend, latest, frame);
                if let Some(handle) = state.headset.at_handle(self, handles) {
                    let [name, verb] = describe(handle);
                    handles::tag(&handles[handle], &name, &verb, frame);
                }
            }
        }
    }

    /// Where [`present`](Self::present) draws a thing, if it does.
    pub fn drawn_at(
        &self,
        state: &PlayerState,
        LooseId(thing): LooseId,
        (blend, latest): (f32, &Input),
    ) -> Option<Pose> {
        self.loose.lying(&state.loose, thing, blend).or_else(|| match latest {
            Input::Desktop(latest) => state.desktop.carried(self, &state.loose, thing, blend, latest.look),
            Input::Headset(latest) => state.headset.carried(self, thing, latest),
        })
    }

    /// What the player has in hand.
    pub fn held(&self, state: &PlayerState) -> impl Iterator<Item = Held> + use<> {
        state.headset.held(self, &state.loose).into_iter().chain([state.desktop.held(self, &state.loose)]).flatten()
    }

    /// Adds the player, and each loose thing as a `prop`.
    pub fn actors(&self, state: &PlayerState, actors: &mut Vec<Actor>) {
        let posture = if state.in_headset { state.headset.posture(self) } else { state.desktop.posture(self) };
        let doings = [
            (state.in_headset && state.headset.is_faded(self), "faded"),
            (posture.watching, "watching"),
            (self.held(state).next().is_some(), "holding"),
            (posture.crouching, "crouching"),
            (posture.speed > WALKING * self.body.standing.speed, "walking"),
        ];
        let doing = doings.into_iter().find(|(is, _)| *is).map_or("standing", |(_, doing)| doing);
        actors.push(Actor::player(posture.feet, doing));
        actors.extend((0..self.loose.items.len()).filter(|&thing| !state.loose.is_away(thing)).map(|thing| {
            let held = self.held(state).find(|held| held.thing == LooseId(thing));
            self.loose.actor(&state.loose, thing, held.map(|held| held.pose.position))
        }));
    }
}

impl PlayerState {
    /// The player's eyes, as of the last tick.
    pub fn head(&self) -> Pose {
        if self.in_headset { self.headset.head() } else { self.desktop.head() }
    }

    /// Takes a thing out of the player's hands and out of the world, until it is handed over again.
    pub fn put_away(&mut self, LooseId(thing): LooseId) {
        self.desktop.give_up(thing);
        self.headset.give_up(thing);
        self.loose.put_away(thing);
    }

    /// Whether a thing is in the world, and not put away.
    pub fn is_about(&self, LooseId(thing): LooseId) -> bool {
        !self.loose.is_away(thing)
    }

    /// Multiplies the magnification of a thing's optics.
    pub fn set_zoom(&mut self, LooseId(thing): LooseId, zoom: f32) {
        self.loose.set_zoom(thing, zoom);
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
