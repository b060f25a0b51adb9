//! The actions that the soldier's tree is made of. They read and write his mind, and give his body an order.

use std::cmp::Reverse;

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::{Agent, Knowledge, Query, Status};
use sightline_core::{TICK_SECONDS, heading};
use sightline_nav::{Crowd, Intent, Location};

use super::mind::{Key, Mind};
use super::senses::Who;
use crate::house::House;
use crate::stock::Drill;

/// Metres from open floor at which a place is still worth going towards, and from a place at which he is there.
const NEAR_ENOUGH: f32 = 2.0;
const THERE: f32 = 0.9;
/// Metres that a target must move before he finds a new way to it.
const RETHINK: f32 = 0.3;
/// Degrees a second at which he turns as he scans.
const SCANNING: f32 = 110.0;

/// Those that only strike a pose run for ever, so the tree gives each its time.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Action {
    Stand,
    /// Follows his spline, from the nearest place on it.
    Patrol,
    /// Marches to the furthest place on it.
    Withdraw,
    /// Two go to his post, and the third turns the way that it faces. They fail if the level has none.
    RunToPost,
    MarchToPost,
    StandGuard,
    Slip,
    Stagger,
    Dazzle,
    /// Gets over any of those three.
    Recover,
    /// Marches to his lair, and lets go of his prize.
    CarryOff,
    PutAway,
    /// Runs at the target, and lays hands on it.
    Chase,
    Seize,
    /// Sets or clears `dart-next`, by seeded chance.
    ChooseAbility,
    /// The wind-ups, which keep him facing the target, and what follows each.
    Aim,
    Fire,
    Crouch,
    Dash,
    /// Runs to the end of the trail, where it becomes `lost`.
    Pursue,
    /// Turns to the noise, and marches to it, where it becomes `wondering`.
    Listen,
    Investigate,
    /// Turns on the spot.
    Scan,
    /// Each sets `hunch` from its query.
    AskHunch,
    AskNoise,
    FollowHunch,
    /// Counts a hunch, and gives up after the last.
    Tire,
    GiveUp,
    /// May set `suspect`.
    PickHideout,
    /// These take the bolt-hole, or else the suspect.
    GoToHideout,
    Loom,
    Rummage,
    LookInside,
}

/// What he does at one tick, besides moving.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    Seize(Who),
    /// At where he last saw their chest.
    Fire(Who, Vec3),
    /// With whether he saw anyone get in.
    LookInside(usize, bool),
    PutAway,
}

/// All that his brain gives out.
pub(super) struct Order {
    pub intent: Intent,
    pub drill: Drill,
    pub deed: Option<Deed>,
}

/// The crowd is asked where he is and which ways are open, and is not ordered here.
pub(super) fn think(house: &House, mind: &mut Mind, crowd: &mut Crowd) -> Order {
    let mut cursor = std::mem::take(&mut mind.cursor);
    let mut brain =
        Brain { house, mind, crowd, order: Order { intent: Intent::Stop, drill: Drill::Stand, deed: None } };
    house.hunter.tuning.tree.tick(&mut cursor, &mut brain);
    brain.mind.cursor = cursor;
    brain.order
}

/// Of the house he uses only what he has always known: the floors, the hideouts and his own habits.
struct Brain<'a> {
    house: &'a House,
    mind: &'a mut Mind,
    crowd: &'a mut Crowd,
    order: Order,
}

impl Brain<'_> {
    fn feet(&self) -> Vec3 {
        self.crowd[0].feet()
    }

    fn hold(&mut self, drill: Drill, facing: Option<Vec3>) -> Status {
        (self.order.drill, self.order.intent) = (drill, self.crowd[0].facing(facing));
        Status::Running
    }

    /// Succeeds within `close` metres of a place, or as near as he can get.
    fn go(&mut self, drill: Drill, there: Option<Location>, close: f32) -> Status {
        let Some(there) = there else { return Status::Success };
        let intent = Intent::GoTo(self.crowd[0].goal_near(there, RETHINK));
        (self.order.drill, self.order.intent) = (drill, intent);
        let done = self.crowd[0].intent() == intent && self.crowd[0].is_done();
        if done || there.point().distance(self.feet()) < close { Status::Success } else { Status::Running }
    }

    fn go_to_key(&mut self, drill: Drill, key: Key, close: f32) -> Status {
        let there = self.mind.board.place(key).and_then(|place| self.house.mesh.nearest(place, NEAR_ENOUGH));
        self.go(drill, there, close)
    }

    /// Goes to the place of one key, which then becomes the place of another.
    fn arrive(&mut self, drill: Drill, [from, to]: [Key; 2]) -> Status {
        if self.go_to_key(drill, from, THERE) == Status::Success {
            self.mind.board.set_place(to, self.mind.board.place(from));
            self.mind.board.forget(from);
        }
        Status::Running
    }

    /// The station that is the least, or the most, metres from him.
    fn station(&self, sign: f32) -> usize {
        // Floors are nearer to each other than the way between them is.
        let stations = self.house.hunter.beat.stations.iter();
        let gaps = stations.map(|it| sign * ((it.point() - self.feet()) * Vec3::new(1.0, 4.0, 1.0)).length());
        gaps.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |it| it.0)
    }

    fn patrol(&mut self, ticks: u32) -> Status {
        let stations = &self.house.hunter.beat.stations;
        let station = self.mind.board.index(Key::Station).filter(|_| ticks > 0).unwrap_or_else(|| self.station(1.0));
        let passed = self.go(Drill::March, Some(stations[station]), THERE) == Status::Success;
        self.mind.board.set_index(Key::Station, Some((station + usize::from(passed)) % stations.len()));
        Status::Running
    }

    fn withdraw(&mut self, ticks: u32) -> Status {
        let station = self.mind.board.index(Key::Station).filter(|_| ticks > 0).unwrap_or_else(|| self.station(-1.0));
        self.mind.board.set_index(Key::Station, Some(station));
        self.go(Drill::March, Some(self.house.hunter.beat.stations[station]), THERE);
        Status::Running
    }

    fn at_post(&mut self, action: Action) -> Status {
        let Some(post) = &self.house.hunter.beat.post else { return Status::Failure };
        match action {
            Action::RunToPost => self.go(Drill::Run, Some(post.at), THERE),
            Action::MarchToPost => self.go(Drill::March, Some(post.at), RETHINK),
            _ => self.hold(Drill::Stand, Some(self.feet() + heading(post.yaw))),
        }
    }

    fn ask(&mut self, query: &Query) -> Status {
        let Mind { board, hunt, glances, .. } = &*self.mind;
        let known = Knowledge {
            feet: self.feet(),
            last_known: board.place(Key::Lost),
            heading: hunt.heading,
            noise: hunt.noise,
            glances,
        };
        self.mind.scored = query.run(&self.house.mesh, self.crowd.search(), known);
        self.mind.board.set_place(Key::Hunch, self.mind.scored.first().map(|best| best.at.point()));
        Status::Success
    }

    /// Of those near by, a kind that has taught him most comes first, and is never passed over.
    fn pick_hideout(&mut self) -> Status {
        let (House { hideouts, thresholds, mesh, hunter, .. }, feet) = (self.house, self.feet());
        let Mind { hunt, lessons, rng, board, .. } = &mut *self.mind;
        let near =
            |&it: &usize| !hunt.searched.contains(&it) && hideouts[it].at.distance(feet) < hunter.tuning.search_within;
        let ranked = (0..hideouts.len()).filter(near).filter_map(|it| {
            let walk = self
                .crowd
                .way(0, thresholds[it].point(), THERE, mesh)
                .filter(|&walk| walk < hunter.tuning.search_within)?;
            Some((lessons.get(&hideouts[it].name).copied().unwrap_or(0), Reverse(walk.to_bits()), it))
        });
        if let Some((lessons, _, hideout)) = ranked.max().filter(|_| hunt.searched.len() < hunter.tuning.searches) {
            hunt.searched.push(hideout);
            board.set_index(Key::Suspect, (lessons > 0 || rng.chance(hunter.tuning.search_chance)).then_some(hideout));
        }
        Status::Success
    }

    fn at_hideout(&mut self, action: Action) -> Status {
        let (board, House { hideouts, thresholds, .. }) = (&mut self.mind.board, self.house);
        let sure = board.is_set(Key::BoltHole);
        let Some(hideout) = board.index(Key::BoltHole).or(board.index(Key::Suspect)) else { return Status::Failure };
        match action {
            Action::GoToHideout => {
                self.go(if sure { Drill::Run } else { Drill::March }, Some(thresholds[hideout]), 0.6)
            }
            Action::Loom => self.hold(Drill::Loom, Some(hideouts[hideout].at)),
            Action::Rummage => self.hold(Drill::Rummage, Some(hideouts[hideout].at)),
            _ => {
                board.forget(if sure { Key::BoltHole } else { Key::Suspect });
                self.mind.hunt.searched.push(hideout);
                let in_reach = hideouts[hideout].at.distance(self.feet()) < 1.5 * hideouts[hideout].reach;
                self.order.deed = in_reach.then_some(Deed::LookInside(hideout, sure));
                Status::Success
            }
        }
    }

    fn deed(&mut self, deed: Option<Deed>) -> Status {
        self.order.deed = deed;
        if deed.is_some() { Status::Success } else { Status::Failure }
    }
}

impl Agent for Brain<'_> {
    type Key = Key;
    type Action = Action;

    fn holds(&self, key: Key) -> bool {
        self.mind.board.is_set(key)
    }

    fn distance(&self, to: Key) -> Option<f32> {
        self.mind.board.place(to).map(|place| place.distance(self.feet()))
    }

    fn act(&mut self, &action: &Action, ticks: u32) -> Status {
        let (hunter, quarry, trail) = (&self.house.hunter, self.mind.hunt.quarry, self.mind.board.place(Key::Trail));
        match action {
            Action::Stand => return self.hold(Drill::Stand, None),
            Action::Patrol => return self.patrol(ticks),
            Action::Withdraw => return self.withdraw(ticks),
            Action::RunToPost | Action::MarchToPost | Action::StandGuard => return self.at_post(action),
            Action::Slip => return self.hold(Drill::Slip, None),
            Action::Stagger => return self.hold(Drill::Stagger, None),
            Action::Dazzle => return self.hold(Drill::Dazzle, None),
            Action::CarryOff => return self.go(Drill::Carry, Some(hunter.beat.lair), THERE),
            Action::PutAway => return self.deed(Some(Deed::PutAway)),
            Action::Seize => return self.deed(quarry.map(|(who, _)| Deed::Seize(who))),
            Action::Aim => return self.hold(Drill::Aim, trail),
            Action::Fire => return self.deed(quarry.map(|(who, chest)| Deed::Fire(who, chest))),
            Action::Crouch => return self.hold(Drill::Crouch, trail),
            Action::Dash => return self.hold(Drill::Dash, None),
            Action::Pursue => return self.arrive(Drill::Run, [Key::Trail, Key::Lost]),
            Action::Listen => return self.hold(Drill::Scan, self.mind.board.place(Key::Noise)),
            Action::Investigate => return self.arrive(Drill::March, [Key::Noise, Key::Wondering]),
            Action::AskHunch => return self.ask(&hunter.tuning.queries.hunch),
            Action::AskNoise => return self.ask(&hunter.tuning.queries.noise),
            Action::FollowHunch => return self.go_to_key(Drill::March, Key::Hunch, THERE),
            Action::PickHideout => return self.pick_hideout(),
            Action::GoToHideout | Action::Loom | Action::Rummage | Action::LookInside => {
                return self.at_hideout(action);
            }
            Action::Chase => {
                self.go_to_key(Drill::Run, Key::Target, 0.0);
                return Status::Running;
            }
            Action::Scan => {
                // His body eases into a turn, so it is always asked for a little more than it has done.
                self.order.intent = Intent::Face(self.crowd[0].yaw() + 6.0 * SCANNING.to_radians() * TICK_SECONDS);
                self.order.drill = Drill::Scan;
                return Status::Running;
            }
            Action::Recover => self.mind.recover(),
            Action::ChooseAbility => {
                self.mind.board.set_flag(Key::DartNext, self.mind.rng.chance(hunter.tuning.dart_chance))
            }
            Action::Tire if self.mind.hunt.hunches + 1 < hunter.tuning.hunches => self.mind.hunt.hunches += 1,
            Action::Tire | Action::GiveUp => self.mind.give_up(),
        }
        Status::Success
    }
}
