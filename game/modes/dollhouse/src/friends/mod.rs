//! The other dolls. Each has a tree of its own, things to say, and a quest; and each can be lost, or given up.

mod brain;
mod cast;
mod talk;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Guise, Noise, NoiseKind, Target};
use sightline_core::{Effects, Frame, Parts, Pose, Thing, yaw_of};
use sightline_kit::{Actor, Animator, Keys, Passer, Sketch};
use sightline_nav::{Crowd, NavMesh, Walker};

use crate::house::{ANOTHER_FLOOR, EARS, House, State};
use crate::hunter::{Prey, Who};
use crate::stock::{FADE, Play, Sfx, Stock};
use brain::{Key, Mind, Order};
use cast::{Friend, Tuning};

/// Metres along their way at which they open a door.
const OPENS_AT: f32 = 1.5;
/// Metres a second under which they are standing.
const STANDING: f32 = 0.15;
/// Ticks between the cries of one who calls to him, and that it takes to get into a hideout.
const CALLS_EVERY: u32 = 60;
const CLIMB_TICKS: u32 = 20;
/// Metres from the rabbit's eyes: within which one is drawn giving way, and within which they would be inside a head.
const ELBOW_ROOM: f32 = 1.4;
const INSIDE: f32 = 0.45;
/// The share of the missing elbow room that they give.
const GIVE: f32 = 0.6;

pub(crate) struct Friends {
    tuning: Tuning,
    all: Vec<Friend>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Fate {
    Free,
    Carried,
    Gone,
}

#[derive(Serialize, Deserialize)]
struct Doll {
    mind: Mind,
    fate: Fate,
    /// At the last two ticks.
    poses: [Pose; 2],
    play: Play,
    /// With the ticks since they began to get in.
    hideout: Option<(usize, u32)>,
    animator: Animator,
}

/// What ticks change. There is a doll and a walker for each friend.
#[derive(Serialize, Deserialize)]
pub(crate) struct Company {
    dolls: Vec<Doll>,
    crowd: Crowd,
}

impl Doll {
    fn is_left(&self) -> bool {
        self.fate == Fate::Free && !self.mind.board.is_set(Key::Sent)
    }

    fn is_hidden(&self) -> bool {
        self.hideout.is_some_and(|(_, ticks)| ticks >= CLIMB_TICKS)
    }
}

impl Friends {
    pub(crate) fn start(&self, seed: u64, stock: &Stock) -> Company {
        let mut crowd = Crowd::default();
        let dolls = self.all.iter().map(|friend| {
            crowd.add(Walker::new(friend.haunts[0], 0.0, self.tuning.walk.speed));
            let (poses, animator) =
                ([Pose::upright(friend.haunts[0].point(), 0.0); 2], Animator::new(stock[Play::Idle], 0.0));
            Doll {
                mind: Mind::new(seed, &friend.id),
                fate: Fate::Free,
                poses,
                play: Play::Idle,
                hideout: None,
                animator,
            }
        });
        Company { dolls: dolls.collect(), crowd }
    }

    /// Those who were lost or given up at a checkpoint are gone, and those who had been led somewhere wait there.
    pub(crate) fn resume(&self, house: &House, State { company, quest, .. }: &mut State) {
        for (index, (friend, doll)) in self.all.iter().zip(&mut company.dolls).enumerate() {
            let arrived = friend.arrivals.iter().rfind(|it| quest.holds(it.1));
            if quest.holds(friend.lost) || quest.holds(friend.betrayed) {
                quest.set(friend.lost, true);
                doll.fate = Fate::Gone;
            } else if let Some(at) =
                arrived.and_then(|(it, _)| house.mesh.nearest(it.centre(), it.half_size().length()))
            {
                company.crowd[index] = Walker::new(at, 0.0, self.tuning.walk.speed);
                doll.poses = [Pose::upright(at.point(), 0.0); 2];
                doll.mind.board.set_flag(Key::Waiting, true);
            }
        }
    }

    pub(crate) fn tick(&self, house: &House, state: &mut State, effects: &mut Effects) {
        let State { company: Company { dolls, crowd }, scenery, hunter, rabbit, quest, noises, ticks, .. } = state;
        let around = house.around(scenery);
        crowd.bar(around.barriers(true), &house.mesh);
        crowd.skirt(around.open_leaves());
        let soldier =
            Target { at: hunter.eyes(house).position, lux: f32::MAX, exposed: 1.0, guise: Guise::Plain, moving: true };
        for (index, (friend, doll)) in self.all.iter().zip(dolls.iter_mut()).enumerate() {
            let order = if doll.fate == Fate::Free {
                let head = doll.poses[1] * Pose::upright(EARS, 0.0);
                let seen = self.tuning.eyes.see(head, soldier, |from, to| around.is_clear(from, to));
                let heard = self
                    .tuning
                    .ears
                    .hear(head.position, hunter.footfall.as_slice(), |a, b| around.carry(a, b, house.muffling));
                doll.mind.take_in(
                    seen.map(|it| it.at).or(heard.map(|it| it.noise.at)),
                    rabbit.body.feet(),
                    friend.nerves,
                );
                doll.mind.think(house, friend, crowd, index)
            } else {
                Order { play: Play::Dangle, ..Order::default() }
            };
            let (at, before) = (doll.poses[1].position + EARS, std::mem::replace(&mut doll.play, order.play));
            if order.play == Play::Call && ticks.is_multiple_of(CALLS_EVERY) {
                noises.push(Noise { at, kind: NoiseKind::Alarm, loudness: self.tuning.call });
                effects.cues.push(friend.voice.at(at));
            } else if order.play == Play::Cower && before != Play::Cower && order.hideout.is_none() {
                effects.cues.push(house.stock[Sfx::Squeak].at(at));
            }
            doll.hideout = order.hideout.map(|hideout| (hideout, doll.hideout.map_or(0, |it| it.1 + 1)));
            crowd[index].pace = if order.play == Play::Run { self.tuning.run.speed } else { self.tuning.walk.speed };
            crowd.order(index, order.intent, &house.mesh);

            quest.set(friend.following, doll.fate == Fate::Free && doll.mind.board.is_set(Key::Following));
            quest.set(friend.afraid, doll.fate == Fate::Free && doll.mind.board.is_set(Key::Afraid));
            let arrived =
                friend.arrivals.iter().filter(|it| doll.fate == Fate::Free && it.0.contains(doll.poses[1].position));
            arrived.for_each(|&(_, fact)| quest.set(fact, true));
        }
        crowd.tick(&house.mesh, self.tuning.gait.get_ref());
        for (index, doll) in dolls.iter_mut().enumerate() {
            self.animate(doll, &crowd[index], &house.stock);
        }
    }

    /// Picks a clip from what really happened.
    fn animate(&self, doll: &mut Doll, walker: &Walker, stock: &Stock) {
        doll.poses = [doll.poses[1], Pose::upright(walker.feet(), walker.yaw())];
        let (play, rate) = match doll.play {
            Play::Walk | Play::Run if walker.speed() < STANDING => (Play::Idle, 1.0),
            Play::Walk => (Play::Walk, walker.speed() / self.tuning.walk.made_for),
            Play::Run => (Play::Run, walker.speed() / self.tuning.run.made_for),
            standing => (standing, 1.0),
        };
        doll.animator.play(stock[play], 0.0, FADE);
        doll.animator.tick(rate);
    }

    /// He has caught one.
    pub(crate) fn lose(&self, index: usize, house: &House, state: &mut State, effects: &mut Effects) {
        let (friend, doll) = (&self.all[index], &mut state.company.dolls[index]);
        doll.fate = Fate::Carried;
        state.quest.set(friend.lost, true);
        state.telling.remarks.say(format!("He has taken {}. {}", friend.name, friend.taken));
        effects.cues.push(house.stock[Sfx::Squeak].all_around());
        effects.event("lost", &friend.id);
    }

    pub(crate) fn present(&self, house: &House, state: &State, blend: f32, frame: &mut Frame) {
        for (friend, doll) in self.all.iter().zip(&state.company.dolls) {
            let mut pose = doll.poses[0].lerp(&doll.poses[1], blend);
            match (doll.fate, doll.hideout) {
                (Fate::Gone, _) => continue,
                (Fate::Carried, _) => pose = state.hunter.fist(blend),
                (Fate::Free, Some(_)) if doll.is_hidden() => continue,
                (Fate::Free, Some((hideout, ticks))) => {
                    let inside = 2.0 * house.hideouts[hideout].at - pose.position;
                    pose.position = pose.position.lerp(inside, (ticks as f32 + blend) / CLIMB_TICKS as f32);
                }
                (Fate::Free, None) => {
                    let Some(at) = give_way(&house.mesh, pose.position, frame.camera.head.position) else { continue };
                    pose.position = at;
                }
            }
            frame.things.push(friend.thing(&house.stock, pose, &doll.animator, blend));
        }
    }

    /// One as a trace has them, if `id` is anyone's.
    pub(crate) fn likeness(&self, stock: &Stock, id: &str, at: Vec3, velocity: Vec3, seconds: f32) -> Option<Thing> {
        let animator = Animator::new(stock[if velocity == Vec3::ZERO { Play::Idle } else { Play::Walk }], seconds);
        Some(self.all.iter().find(|it| it.id == id)?.thing(stock, Pose::upright(at, yaw_of(velocity)), &animator, 1.0))
    }

    /// One who has been neither caught nor sent to him, standing anywhere.
    pub(crate) fn survivor(
        &self,
        index: usize,
        company: &Company,
        stock: &Stock,
        pose: Pose,
        seconds: f32,
    ) -> Option<Thing> {
        let animator = Animator::new(stock[Play::Idle], seconds + index as f32);
        company.dolls.get(index)?.is_left().then(|| self.all[index].thing(stock, pose, &animator, 1.0))
    }

    pub(crate) fn actors<'a>(&'a self, company: &'a Company) -> impl Iterator<Item = Actor> {
        self.all.iter().zip(&company.dolls).filter(|(_, doll)| doll.fate == Fate::Free).map(|(friend, doll)| Actor {
            id: friend.id.clone(),
            kind: "friend",
            pos: doll.poses[1].position,
            state: friend.tree.branch(&doll.mind.cursor).last().unwrap_or("idle").into(),
        })
    }

    /// The name of each, and the place of one who is at large.
    pub(crate) fn whereabouts<'a>(&'a self, company: &'a Company) -> impl Iterator<Item = (&'a str, Option<Vec3>)> {
        let places = company.dolls.iter().map(|doll| (doll.fate == Fate::Free).then_some(doll.poses[1].position));
        self.all.iter().map(|friend| friend.name.as_str()).zip(places)
    }

    pub(crate) fn inspect(&self, company: &Company, sketch: &mut Sketch) {
        for (index, doll) in company.free() {
            sketch.walk(&company.crowd[index]);
            sketch.brain(
                doll.poses[1].position + Vec3::Y,
                self.all[index].tree.branch(&doll.mind.cursor),
                &doll.mind.board,
            );
        }
    }
}

/// Where to draw one who stands at `feet`. The rabbit can walk through a friend, whose head would fill the view.
fn give_way(mesh: &NavMesh, feet: Vec3, eyes: Vec3) -> Option<Vec3> {
    let (away, gap) = (feet - eyes).with_y(0.0).normalize_and_length();
    if gap >= ELBOW_ROOM || (feet + EARS - eyes).y.abs() > ANOTHER_FLOOR {
        return Some(feet);
    }
    let at = mesh.nearest(feet, INSIDE).map_or(feet, |from| mesh.slide(from, away * GIVE * (ELBOW_ROOM - gap)).point());
    ((at - eyes).with_y(0.0).length() > INSIDE).then_some(at)
}

impl Friend {
    fn thing(&self, stock: &Stock, pose: Pose, animator: &Animator, blend: f32) -> Thing {
        Thing { parts: Parts::one(self.body), ..animator.thing(stock.dolls, pose, blend) }
    }
}

impl Company {
    fn free(&self) -> impl Iterator<Item = (usize, &Doll)> {
        self.dolls.iter().enumerate().filter(|(_, doll)| doll.fate == Fate::Free)
    }

    /// How many have been neither caught nor sent to him.
    pub(crate) fn left(&self) -> usize {
        self.dolls.iter().filter(|doll| doll.is_left()).count()
    }

    /// Each who can be spoken to, and where.
    pub(crate) fn approachable(&self) -> impl Iterator<Item = (usize, Vec3)> {
        let about = self.free().filter(|(_, doll)| doll.hideout.is_none() && !doll.mind.board.is_set(Key::Sent));
        about.map(|(index, doll)| (index, doll.poses[1].position))
    }

    pub(crate) fn prey(&self) -> impl Iterator<Item = Prey> {
        self.free().map(|(index, doll)| Prey {
            who: Who::Friend(index),
            feet: doll.poses[1].position,
            chest: doll.poses[1].position + EARS * if doll.play == Play::Cower { 0.5 } else { 0.9 },
            guise: if doll.is_hidden() { Guise::Hidden } else { Guise::Plain },
            moving: self.crowd[index].speed() > STANDING,
            hideout: doll.hideout.map(|it| it.0),
            marked: false,
            calling: doll.mind.board.is_set(Key::Sent),
        })
    }

    pub(crate) fn passers(&self) -> impl Iterator<Item = Passer> {
        let walkers = self.free().map(|(index, _)| &self.crowd[index]).filter(|walker| !walker.is_done());
        walkers.map(|it| Passer::walking(it, OPENS_AT, Keys::NONE))
    }

    /// Whoever he is carrying is seen no more.
    pub(crate) fn put_away(&mut self) {
        self.dolls.iter_mut().filter(|doll| doll.fate == Fate::Carried).for_each(|doll| doll.fate = Fate::Gone);
    }
}
