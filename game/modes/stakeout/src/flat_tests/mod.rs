//! The player in the shipped flat, driven by a person's inputs and judged by frames and traces.

mod desktop;
mod headset;

use std::sync::LazyLock;

use glam::Vec3;
use sightline_core::{Effects, Frame, Input, Parts, Thing};
use sightline_kit::{Actor, Masher, Player, PlayerState};
use sightline_physics::Solids;

use crate::test_level::TestLevel;

static LEVEL: LazyLock<TestLevel<Player>> = LazyLock::new(|| TestLevel::load("", Player::load).unwrap());
static SOLIDS: LazyLock<Solids> = LazyLock::new(|| Solids::new(LEVEL.scenery.triangles()));

struct Flat {
    state: PlayerState,
    /// Everything given out since the start.
    effects: Effects,
}

impl Flat {
    fn new() -> Self {
        Self { state: LEVEL.system.start(1), effects: Effects::default() }
    }

    fn run(&mut self, input: Input, ticks: u32) {
        (0..ticks).for_each(|_| _ = LEVEL.system.tick(&mut self.state, &input, &[], &mut self.effects));
    }

    fn frame(&self, blend: f32, latest: Input) -> Frame {
        let mut frame = Frame::default();
        LEVEL.system.present(&self.state, (blend, &latest), &[], |_| Default::default(), &mut frame);
        frame
    }

    fn actors(&self) -> Vec<Actor> {
        let mut actors = Vec::new();
        LEVEL.system.actors(&self.state, &mut actors);
        actors
    }

    fn actor(&self, id: &str) -> Actor {
        self.actors().into_iter().find(|actor| actor.id == id).unwrap()
    }

    fn events(&self) -> Vec<&str> {
        self.effects.events.iter().map(|event| event.kind).collect()
    }

    /// The thing in a frame that draws the node of that name.
    fn drawn(&self, frame: &Frame, name: &str) -> Option<Thing> {
        let node = |thing: &Thing| LEVEL.library.model(thing.model).node(name);
        frame.things.iter().copied().find(|thing| node(thing).map(Parts::one) == Some(thing.parts))
    }

    /// Whether any corner of a drawn thing is more than a few millimetres inside the level.
    fn is_sunk(&self, thing: &Thing) -> bool {
        let Parts::Only([Some(node), ..]) = thing.parts else { panic!("a loose thing is one node") };
        let corners = LEVEL.library.model(thing.model).triangles(node).map(|[corner, ..]| corner);
        let sunk = |point| SOLIDS.contains(point) && SOLIDS.nearest(point, 0.006).is_none();
        corners.map(|corner| thing.world_from_model.transform_point3(corner)).any(sunk)
    }
}

#[test]
fn everything_begins_asleep_on_the_furniture_and_an_idle_player_hears_nothing() {
    let mut flat = Flat::new();
    let before = flat.actors();
    flat.run(Input::default(), 120);
    assert_eq!(flat.actors(), before);
    assert!(flat.effects.cues.is_empty() && flat.effects.events.is_empty());
    assert!(before.len() >= 9 && before[1..].iter().all(|it| it.state == "resting" && it.pos.y > 7.65), "{before:?}");
    assert!(flat.frame(1.0, Input::default()).things.iter().all(|thing| !thing.moving && !flat.is_sunk(thing)));
}

#[test]
fn a_run_that_is_saved_and_loaded_goes_on_as_one_that_was_not() {
    let play = |saving: bool| {
        let (mut flat, mut masher) = (Flat::new(), Masher::new(3));
        flat.pick_up("mug");
        for tick in 0..1500 {
            flat.run(masher.input(), 1);
            if saving && tick % 23 == 0 {
                flat.state = postcard::from_bytes(&postcard::to_stdvec(&flat.state).unwrap()).unwrap();
            }
        }
        assert!(flat.events().len() >= 2);
        postcard::to_stdvec(&flat.state).unwrap()
    };
    assert!(play(false) == play(true));
}

#[test]
fn mashing_the_controls_never_takes_the_player_out_of_the_flat_or_into_anything() {
    let mut flat = Flat::new();
    let mut masher = Masher::new(1);
    let mut eyes = flat.state.head().position;
    for _ in 0..30_000 {
        flat.run(masher.input(), 1);
        let (feet, before) = (flat.actor("player").pos, std::mem::replace(&mut eyes, flat.state.head().position));
        assert!(feet.x.abs() < 2.3 && (0.3..4.6).contains(&feet.z) && (feet.y - 6.9).abs() < 0.01, "{feet}");
        // The first tick of a crouch drops the eyes 11 cm, and a tick of walking carries them 3 cm.
        assert!(SOLIDS.nearest(eyes, 0.19).is_none() && eyes.distance(before) < 0.14, "{before} to {eyes}");
    }
}

#[test]
fn a_designer_s_slips_are_reported_where_they_were_made() {
    let thing = |rest: &str| {
        format!(
            "[[loose]]\nname = 'x'\nmodel = 'loose.glb'\nshape = 'Box'\nmass = 1\nbounce = 0\n\
             knock = {{ file = '../common/sounds/grab.ogg', volume = 1, range = 1 }}\n{rest}"
        )
    };
    let cases = [
        ("[player.body]\nradius = 0".into(), "changed.toml:3:10: this must be from 0.001 to 100, not 0"),
        ("[player.view]\nfov = 400".into(), "changed.toml:3:7: this must be from 0.001 to 170, not 400"),
        ("[player]\nroom = 'attic'".into(), "changed.toml:3:8: there is no room `attic`"),
        ("[player.body]\nradius = 3".into(), "the player cannot stand here"),
        ("[player.gloves]\nfist = 'wave'".into(), "changed.toml:3:8: the model has no clip `wave`"),
        (thing("id = 'anvil'\nat = [0, 7, 2]"), "changed.toml:9:6: the model has no node `anvil`"),
        (thing("id = 'mug'\nat = [0, 7, 2]"), "there is already a loose thing `mug`"),
        (thing("id = 'b'\nnode = 'mug'\nat = [0, 1e6, 2]"), "changed.toml:11:6: `b` must begin in the player's room"),
    ];
    for (changes, expected) in cases {
        let told = TestLevel::load(&changes, Player::load).err().expect(expected);
        assert!(told.contains(expected), "{told}");
    }
}

/// The angle between two directions, in degrees, true even when it is tiny.
fn degrees_between(a: Vec3, b: Vec3) -> f32 {
    a.cross(b).length().atan2(a.dot(b)).to_degrees()
}
