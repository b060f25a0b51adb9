//! The four tools. Each is found once, and can be picked up again wherever it has done its work.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::{Noise, NoiseKind};
use sightline_core::{
    Colour, DesktopInput, Effects, Falloff, Frame, Light, Pose, TICK_SECONDS, Thing, heading, yaw_of,
};
use sightline_kit::tuning::{positive, positive_up_to};
use sightline_kit::{DoorId, Fact, Level, Name, Quest};
use sightline_nav::Location;

use crate::facts::Rule;
use crate::house::{EARS, House, State};
use crate::hunter::Blow;
use crate::rabbit::Aim;
use crate::stock::{Item, Sfx};

/// Ticks between the decoy's noises.
const CHEEPS_EVERY: u32 = 30;
/// Metres ahead of the decoy at which it stops for something.
const BEAK: f32 = 0.3;
/// From the eyes to the paw.
const IN_HAND: Vec3 = Vec3::new(0.5, -0.52, -0.85);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tool {
    #[default]
    Decoy,
    Marbles,
    Doorstop,
    Torch,
}

impl Tool {
    const ALL: [Self; 4] = [Self::Decoy, Self::Marbles, Self::Doorstop, Self::Torch];

    fn item(self) -> Item {
        [Item::Decoy, Item::Marbles, Item::Doorstop, Item::Torch][self as usize]
    }

    fn used(self) -> Rule {
        [Rule::UsedDecoy, Rule::UsedMarbles, Rule::UsedDoorstop, Rule::UsedTorch][self as usize]
    }

    /// What using it does.
    pub(crate) fn verb(self) -> &'static str {
        ["set the chick going", "spill the marbles", "wedge a shut door", "torch"][self as usize]
    }
}

/// Lengths are metres and times are seconds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    /// The fact that gives each.
    found: [Name; 4],
    /// At which one is picked up, the decoy is trodden on, and he steps on the marbles.
    #[serde(deserialize_with = "positive")]
    reach: f32,
    /// The decoy: how long it waits and then runs, its speed, and how far it is heard.
    #[serde(deserialize_with = "positive")]
    fuse: f32,
    #[serde(deserialize_with = "positive")]
    spring: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 10>")]
    waddle: f32,
    #[serde(deserialize_with = "positive")]
    cheep: f32,
    /// The torch: its light, with the degrees from its axis to its edge; and how near and how long it must be in his face.
    colour: Colour,
    #[serde(deserialize_with = "positive")]
    candela: f32,
    #[serde(deserialize_with = "positive")]
    range: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 60>")]
    cone: f32,
    #[serde(deserialize_with = "positive")]
    dazzles_within: f32,
    #[serde(deserialize_with = "positive")]
    dazzles_after: f32,
    /// For which he is then wise to it.
    #[serde(deserialize_with = "positive")]
    wary: f32,
}

pub(crate) struct Tools {
    tuning: Tuning,
    found: Vec<Fact>,
}

/// Where a tool is that has been found and is not in a pocket.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Out {
    /// With its yaw, and the seconds since it was put down.
    Waddling(Location, f32, f32),
    Spilt(Vec3),
    Wedging(DoorId, Pose),
    Lying(Pose),
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Pockets {
    pub out: [Option<Out>; 4],
    chosen: Tool,
    lit: bool,
    /// Seconds for which the torch has been in his face. Below zero while he is wise to it.
    glare: f32,
    /// The stuck door that the decoy has gone under.
    under: Option<DoorId>,
}

impl Pockets {
    /// Puts the torch in hand, which is the one tool that a stray press cannot spend.
    pub(crate) fn choose_the_torch(&mut self) {
        self.chosen = Tool::Torch;
    }

    /// Whether the decoy has run down beyond a stuck door.
    pub(crate) fn is_stranded(&self, door: DoorId) -> bool {
        self.under == Some(door) && matches!(self.out[Tool::Decoy as usize], Some(Out::Lying(_)))
    }

    /// Takes it back if so, and says whether it had. Otherwise there might be no way to bring him to that door.
    pub(crate) fn fish_out(&mut self, door: DoorId) -> bool {
        self.is_stranded(door) && self.out[Tool::Decoy as usize].take().is_some()
    }
}

impl Tools {
    pub(crate) fn load(level: &mut Level, quest: &Quest) -> Option<Self> {
        let tuning: Tuning = level.section("dollhouse.tools")?;
        Some(Self { found: quest.facts(level, &tuning.found)?, tuning })
    }

    /// Those in a pocket, from the one that is chosen on.
    pub(crate) fn carried<'a>(&'a self, state: &'a State) -> impl Iterator<Item = Tool> {
        let round = Tool::ALL.into_iter().cycle().skip(state.pockets.chosen as usize).take(Tool::ALL.len());
        round.filter(|&tool| state.quest.holds(self.found[tool as usize]) && state.pockets.out[tool as usize].is_none())
    }

    /// Whether they lie spilt within reach of some `feet`.
    pub(crate) fn are_marbles_at(&self, feet: Vec3, pockets: &Pockets) -> bool {
        matches!(pockets.out[Tool::Marbles as usize], Some(Out::Spilt(at)) if at.distance(feet) < self.tuning.reach)
    }

    /// Changes the tool in hand, or uses it.
    pub(crate) fn handle(&self, house: &House, state: &mut State, pressed: DesktopInput, effects: &mut Effects) {
        let Some(tool) = self.carried(state).nth(usize::from(pressed.zoom)) else { return };
        if std::mem::replace(&mut state.pockets.chosen, tool) != tool {
            state.pockets.lit = false;
            effects.cues.push(house.stock[Sfx::Click].all_around());
        }
        if !pressed.throw || state.rabbit.hiding.is_some() && tool != Tool::Torch {
            return;
        }
        let (feet, yaw) = (state.rabbit.body.feet(), yaw_of(state.rabbit.body.head().forward()));
        let (out, sound) = match (tool, state.rabbit.aim) {
            (Tool::Decoy, _) => {
                state.pockets.under = None;
                (house.mesh.nearest(feet, 1.0).map(|at| Out::Waddling(at, yaw, 0.0)), Sfx::Click)
            }
            (Tool::Marbles, _) => (Some(Out::Spilt(feet)), Sfx::Spill),
            (Tool::Doorstop, Some(Aim::Door(door))) if !house.scenery.is_stuck(door) && state.scenery.wedge(door) => {
                let (leaf, [width, _]) = house.scenery.leaf(&state.scenery, door);
                let side = (feet - leaf.position).dot(leaf.forward()).signum();
                (
                    Some(Out::Wedging(door, leaf * Pose::upright(Vec3::new(0.7 * width, 0.0, -0.25 * side), 0.0))),
                    Sfx::Wedge,
                )
            }
            (Tool::Doorstop, _) => {
                effects.cues.push(house.stock[Sfx::Locked].all_around());
                return state.telling.remarks.caption("the doorstop needs a shut door that opens");
            }
            (Tool::Torch, _) => {
                state.pockets.lit ^= true;
                (None, Sfx::Click)
            }
        };
        state.pockets.out[tool as usize] = out;
        state.quest.set(tool.used().fact(), true);
        effects.cues.push(house.stock[sound].all_around());
        effects.event("tool", "player");
    }

    pub(crate) fn tick(&self, house: &House, state: &mut State, effects: &mut Effects) {
        let (tuning, feet, boots) = (&self.tuning, state.rabbit.body.feet(), state.hunter.feet());
        for index in 0..Tool::ALL.len() {
            state.pockets.out[index] = match state.pockets.out[index] {
                Some(Out::Waddling(at, yaw, age))
                    if age > tuning.fuse + tuning.spring || at.point().distance(boots) < tuning.reach =>
                {
                    Some(Out::Lying(Pose::upright(at.point(), yaw)))
                }
                Some(Out::Waddling(at, yaw, age)) => Some(self.waddle(house, state, at, yaw, age)),
                Some(Out::Spilt(at)) if at.distance(boots) < tuning.reach && state.hunter.mind.suffer(Blow::Slip) => {
                    state.quest.set(Rule::Floored.fact(), true);
                    Some(Out::Lying(Pose::upright(at, 0.0)))
                }
                Some(Out::Wedging(door, pose)) if !state.scenery.is_wedged(door) => Some(Out::Lying(pose)),
                Some(Out::Lying(pose)) if pose.position.distance(feet) < 1.5 * tuning.reach => {
                    effects.cues.push(house.stock[Sfx::Pickup].all_around());
                    None
                }
                unchanged => unchanged,
            };
        }
        self.shine(house, state);
    }

    fn waddle(&self, house: &House, state: &mut State, at: Location, yaw: f32, age: f32) -> Out {
        let (going, middle) = (age > self.tuning.fuse, at.point() + EARS / 2.0);
        if going && state.ticks.is_multiple_of(CHEEPS_EVERY) {
            state.noises.push(Noise { at: at.point() + EARS, kind: NoiseKind::Mechanism, loudness: self.tuning.cheep });
        }
        // Only once, as it would crowd out his boots.
        if !going && age + TICK_SECONDS > self.tuning.fuse {
            state.telling.remarks.caption("the chick cheeps");
        }
        let around = house.around(&state.scenery);
        let gap = around.door_seen(Pose::upright(middle, yaw), BEAK).filter(|&door| house.scenery.is_stuck(door));
        let free = going && (gap.is_some() || around.is_clear(middle, middle + heading(yaw) * BEAK));
        state.pockets.under = gap.or(state.pockets.under);
        let step = heading(yaw) * self.tuning.waddle * TICK_SECONDS * f32::from(free);
        Out::Waddling(house.mesh.slide(at, step), yaw, age + TICK_SECONDS)
    }

    /// The light that dazzles him is the one that is drawn.
    fn shine(&self, house: &House, state: &mut State) {
        let (light, face) = (self.torch(state, state.rabbit.head(house)), state.hunter.eyes(house));
        let (way, distance) = (light.pose.position - face.position).normalize_and_length();
        let in_his_face = distance < self.tuning.dazzles_within
            && way.dot(face.forward()) > 0.0
            && light.illuminance(face.position) != Vec3::ZERO
            && house.around(&state.scenery).is_clear(light.pose.position, face.position);
        let glare = &mut state.pockets.glare;
        *glare = if in_his_face || *glare < 0.0 { *glare + TICK_SECONDS } else { 0.0 };
        if *glare >= self.tuning.dazzles_after && state.hunter.mind.suffer(Blow::Dazzle) {
            *glare = -self.tuning.wary;
        }
    }

    fn torch(&self, state: &State, head: Pose) -> Light {
        let Tuning { colour, candela, range, cone, .. } = self.tuning;
        let (intensity, outer) = (colour.linear() * candela * f32::from(state.pockets.lit), cone.to_radians());
        let pose = head * Pose::upright(Vec3::new(0.1, -0.1, 0.0), 0.0);
        Light { pose, intensity, range, inner: 0.6 * outer, outer, falloff: Falloff::Physical, indoors: None }
    }

    /// Call it once the frame has its camera.
    pub(crate) fn present(&self, house: &House, state: &State, seconds: f32, frame: &mut Frame) {
        let (head, stock) = (frame.camera.head, &house.stock);
        frame.lights.push(self.torch(state, head));
        if let Some(tool) =
            self.carried(state).next().filter(|_| state.rabbit.hiding.is_none() && state.telling.ending.is_none())
        {
            // Small and close, so that it keeps out of walls and out of the torch's beam.
            let paw = head.affine() * Affine3A::from_scale(Vec3::splat(0.4));
            let parts = [Item::Paw, tool.item()].map(|item| stock.item(item, Pose::upright(IN_HAND, 0.15)));
            frame.things.extend(parts.map(|it| Thing { world_from_model: paw * it.world_from_model, ..it }));
        }
        for (tool, out) in Tool::ALL.into_iter().zip(state.pockets.out) {
            frame.things.extend(out.map(|out| match out {
                Out::Waddling(at, yaw, age) => {
                    let going = age > self.tuning.fuse;
                    let mut cheeping = stock[Sfx::Decoy].looped(0, at.point() + EARS);
                    house.around(&state.scenery).muffle(&mut cheeping.cue, head.position, house.muffling);
                    frame.emitters.extend(going.then_some(cheeping));
                    stock.item(
                        Item::Decoy,
                        Pose::upright(at.point(), yaw + 0.3 * f32::from(going) * (14.0 * seconds).sin()),
                    )
                }
                Out::Spilt(at) => stock.item(Item::Spilt, Pose::upright(at, 0.0)),
                Out::Wedging(_, pose) | Out::Lying(pose) => stock.item(tool.item(), pose),
            }));
        }
    }
}
