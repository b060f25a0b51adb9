//! One door, which fills x = 0 to 1 in a wall along X and usually swings towards -Z.

use sightline_core::Pose;
use sightline_physics::Solids;

use super::*;
use crate::scenery::PartId;
use crate::{SceneryState, Surroundings};

fn door() -> Door {
    Door {
        part: PartId(0),
        hinge: Vec3::ZERO,
        leaf: Vec3::X,
        floor: 0.0,
        top: 2.0,
        swing: 1.6,
        both_ways: true,
        by_hand: true,
        starts_open: false,
        stuck: false,
        key: None,
        locked_seconds: 3.0,
    }
}

#[test]
fn a_door_opens_for_those_going_through_and_not_for_those_going_past() {
    let wants = |feet: [f32; 3], ahead: [f32; 3], open: bool| {
        let passer = Passer { feet: feet.into(), ahead: ahead.into(), awake: true, keys: Keys::ALL };
        door().is_wanted_by(&passer, &Swing { now: open.into(), ..Swing::default() })
    };
    assert!(wants([1.5, 0.0, 0.6], [0.5, 0.0, -0.4], false));
    assert!(!wants([0.5, 0.0, 0.3], [2.5, 0.0, 0.3], false), "along the corridor");
    assert!(!wants([2.0, 0.0, 0.6], [3.0, 0.0, -0.6], false), "into the next room");
    assert!(!wants([0.5, 3.0, 0.6], [0.5, 3.0, -1.0], false), "a storey up");
    assert!(wants([0.5, 0.0, -0.7], [0.5, 0.0, -2.5], true), "still in its sweep");
    assert!(!wants([0.5, 0.0, 0.7], [0.5, 0.0, 2.5], true), "clear of it");
}

#[test]
fn by_hand_it_needs_reach_and_its_key_and_swings_away_from_either_side() {
    let (mut scenery, solids) = (Scenery::default(), Solids::default());
    (scenery.doors.doors, scenery.doors.keys) =
        (vec![Door { key: Some(0), ..door() }], vec![Name::new(0..0, "brass".into())]);
    for side in [1.0, -1.0] {
        let mut state: SceneryState = scenery.start(Default::default(), false, &[]);
        let (feet, around) =
            (Vec3::new(0.5, 0.0, side), Surroundings { solids: &solids, scenery: &scenery, state: &state });
        let seen = |x: f32, reach| around.door_seen(Pose::looking_at(feet + Vec3::Y, Vec3::new(x, 1.0, 0.0)), reach);
        assert_eq!([seen(0.5, 0.99), seen(1.01, 9.0)], [None; 2]);
        let id = seen(0.5, 1.01).unwrap();
        assert_eq!(around.barriers(false).count(), 1);
        assert_eq!([Keys::NONE, Keys::ALL].map(|keys| around.missing_key(id, keys)), [Some("brass"), None]);
        assert_eq!(
            scenery.work_door(&mut state, id, feet, Keys::NONE),
            Err(Locked { key: "brass".into(), seconds: 3.0 })
        );

        scenery.work_door(&mut state, id, feet, Keys::ALL).unwrap();
        state.doors[0].now = 1.0;
        assert!(scenery.leaf(&state, id).0.point(Vec3::X).z * side < -0.99);
        assert_eq!(Surroundings { solids: &solids, scenery: &scenery, state: &state }.barriers(false).count(), 0);
    }
}

#[test]
fn one_that_shuts_on_a_body_lets_it_out_and_never_moves_it() {
    let doors = Doors { doors: vec![door()], ..Doors::default() };
    let left = |z: f32, by: f32| doors.bar(&doors.start(), Vec3::new(0.5, 0.0, z), Vec3::Z * by, 0.3, Keys::NONE).0.z;
    assert_eq!([left(0.1, 0.0), left(0.1, 0.05), left(0.1, -0.05), left(0.0, -0.05)], [0.0, 0.05, 0.0, -0.05]);
    assert!((left(0.35, -1.0) + 0.05).abs() < 1e-5);
}
