//! The other toys: carts to push, decoys to set going, things that ring underfoot, stars, and the balloon.

mod balloon;
mod cart;
mod decoy;
mod rattle;

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::NoiseKind;
use sightline_core::{Aabb, Frame, ModelId, NodeId, Parts, Pose, Thing};
use sightline_kit::tuning::positive;
use sightline_kit::{Actor, Fact, Level, Name, Quest, QuestState, Sound};
use sightline_physics::Solids;

use crate::racket::{self, Racket};
use balloon::Balloon;
pub(crate) use cart::Cart;
use decoy::Decoy;
use rattle::Rattle;

/// One root node of the toys' model.
#[derive(Clone, Debug)]
struct Shape {
    model: ModelId,
    node: NodeId,
    triangles: Vec<[Vec3; 3]>,
    bounds: Aabb,
}

impl Shape {
    fn load(level: &mut Level, model: ModelId, name: &Name) -> Option<Self> {
        let node = level.node(model, name)?;
        let triangles: Vec<_> = level.library().model(model).triangles(node).collect();
        level.require(!triangles.is_empty(), name.span(), format!("`{name}` has nothing to draw"))?;
        Some(Self { model, node, bounds: level.library().model(model).bounds(node), triangles })
    }

    fn placed(&self, pose: Pose) -> impl Iterator<Item = [Vec3; 3]> {
        self.triangles.iter().map(move |corners| corners.map(|corner| pose.point(corner)))
    }

    fn thing(&self, world_from_model: Affine3A, moving: bool) -> Thing {
        Thing { parts: Parts::one(self.node), moving, ..Thing::new(self.model, world_from_model) }
    }
}

/// Something that the rabbit can work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Usable {
    Decoy(usize),
    Balloon,
}

/// What it takes to work one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Handling {
    /// What the player is offered.
    pub prompt: String,
    /// Metres from the toy within which they are.
    #[serde(deserialize_with = "positive")]
    reach: f32,
    #[serde(deserialize_with = "positive")]
    pub seconds: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StarSpec {
    node: Name,
    at: Vec3,
    /// The fact that makes it shine.
    lit_by: Name,
}

/// Marks a checkpoint, and shines once it has been reached.
#[derive(Debug)]
struct Star {
    shape: Shape,
    at: Vec3,
    lit_by: Fact,
}

#[derive(Debug)]
pub(crate) struct Toys {
    pub carts: Vec<Cart>,
    pub balloon: Balloon,
    decoys: Vec<Decoy>,
    rattles: Vec<Rattle>,
    stars: Vec<Star>,
    rolling: Sound,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ToysState {
    /// Metres that each has gone along its track, at the last two ticks.
    pub carts: Vec<[f32; 2]>,
    /// Ticks since each was set going, until it stops.
    decoys: Vec<Option<u32>>,
    /// The rattle that the rabbit is on.
    trodden: Option<usize>,
}

impl Toys {
    pub(crate) fn load(level: &mut Level, quest: &Quest) -> Option<Self> {
        let model = level.section("windup.toys").and_then(|path| level.model(&path))?;
        let carts = level.list("windup.cart").into_iter().filter_map(|spec| Cart::load(level, model, spec, quest));
        let carts = carts.collect();
        let decoys = level.list("windup.decoy").into_iter().filter_map(|it| Decoy::load(level, model, it)).collect();
        let rattles = level.list("windup.rattle").into_iter().filter_map(|spec| Rattle::load(level, spec)).collect();
        let stars = level.list("windup.star").into_iter().filter_map(|StarSpec { node, at, lit_by }| {
            Some(Star { shape: Shape::load(level, model, &node)?, at, lit_by: quest.fact(level, &lit_by)? })
        });
        let stars = stars.collect();
        let (balloon, rolling) = (Balloon::load(level, model), racket::sound(level, "roll"));
        Some(Self { carts, balloon: balloon?, decoys, rattles, stars, rolling: rolling? })
    }

    /// The drawn triangles of those that stay where they are.
    pub(crate) fn cover(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.decoys.iter().flat_map(Decoy::triangles).chain(self.balloon.triangles())
    }

    /// The triangles that stop a body.
    pub(crate) fn solids(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.decoys.iter().flat_map(|decoy| Solids::box_triangles(Aabb::around(decoy.triangles().flatten())))
    }

    /// As they are at the checkpoint that `quest` has reached.
    pub(crate) fn start(&self, quest: &QuestState) -> ToysState {
        let carts = self.carts.iter().map(|cart| [cart.start(quest); 2]).collect();
        ToysState { carts, decoys: vec![None; self.decoys.len()], trodden: None }
    }

    /// What can be worked from `feet`.
    pub(crate) fn in_reach(&self, state: &ToysState, feet: Vec3) -> Option<Usable> {
        let idle = (0..self.decoys.len()).filter(|&index| state.decoys[index].is_none()).map(Usable::Decoy);
        idle.chain([Usable::Balloon]).find(|&usable| {
            let (at, handling) = self.handling(usable);
            at.distance(feet) < handling.reach
        })
    }

    /// Whether a decoy has been started, and has yet to make its din.
    pub(crate) fn is_din_coming(&self, state: &ToysState) -> bool {
        self.decoys.iter().zip(&state.decoys).any(|(decoy, &ticks)| decoy.is_waiting(ticks))
    }

    /// Where it is, and what it takes.
    pub(crate) fn handling(&self, usable: Usable) -> (Vec3, &Handling) {
        match usable {
            Usable::Decoy(index) => self.decoys[index].handling(),
            Usable::Balloon => self.balloon.handling(),
        }
    }

    /// Answers what the rabbit has done, and has everything make its noise.
    pub(crate) fn tick(&self, state: &mut ToysState, deeds: Deeds, racket: &mut Racket) {
        for (index, (cart, along)) in self.carts.iter().zip(&mut state.carts).enumerate() {
            let push = deeds.pushed.filter(|push| push.0 == index).map_or(0.0, |push| push.1);
            *along = [along[1], along[1] + push];
            if push != 0.0 {
                racket.keep_up(self.rolling.at(cart.middle(along[1])), NoiseKind::Mechanism);
            }
        }
        for (index, (decoy, ticks)) in self.decoys.iter().zip(&mut state.decoys).enumerate() {
            if deeds.used == Some(Usable::Decoy(index)) {
                *ticks = Some(0);
                racket.effects.event("decoy", "player");
            }
            decoy.tick(ticks, racket);
        }
        let trodden = self.rattles.iter().position(|rattle| rattle.is_under(deeds.feet));
        if let Some(index) = trodden.filter(|_| trodden != state.trodden) {
            self.rattles[index].ring(deeds.feet, racket);
        }
        state.trodden = trodden;
    }

    /// All but the balloon, which goes with the rabbit.
    pub(crate) fn present(&self, state: &ToysState, quest: &QuestState, blend: f32, frame: &mut Frame) {
        for (key, (cart, &[before, now])) in (0..).zip(self.carts.iter().zip(&state.carts)) {
            frame.things.push(cart.thing(before + (now - before) * blend, before != now));
            frame.emitters.extend((before != now).then(|| self.rolling.looped(key, cart.middle(now))));
        }
        for (key, (decoy, &ticks)) in (0..).zip(self.decoys.iter().zip(&state.decoys)) {
            decoy.present(key, ticks, blend, frame);
        }
        for Star { shape, at, lit_by } in &self.stars {
            let glow = if quest.holds(*lit_by) { 1.6 } else { 0.45 };
            frame.things.push(Thing { glow, ..shape.thing(Affine3A::from_translation(*at), false) });
        }
    }

    pub(crate) fn actors(&self, state: &ToysState) -> impl Iterator<Item = Actor> {
        self.carts.iter().zip(&state.carts).map(|(cart, along)| Actor {
            id: cart.name.clone(),
            kind: "cart",
            pos: cart.pose(along[1]).position,
            state: if along[0] == along[1] { "standing" } else { "rolling" }.into(),
        })
    }
}

/// What the rabbit has done to the toys in a tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deeds {
    pub feet: Vec3,
    /// Which cart, and the metres along its track.
    pub pushed: Option<(usize, f32)>,
    pub used: Option<Usable>,
}
