//! A player who follows a list of steps, with the inputs that a person has and nothing else.

mod steps;

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use sightline_core::{DesktopInput, Input, Pose, TICKS_PER_SECOND, turn_towards, yaw_of};

use crate::Mode;
pub use steps::{Sign, Step};

/// Radians that a wrist turns the view in a tick, and radians and metres that are near enough.
const FASTEST_TURN: f32 = 0.15;
const AIMED: f32 = 0.002;
const THERE: f32 = 0.06;
/// Ticks after which a turn that has not got there, or a walk that has got no nearer, is given up.
const PATIENCE: u32 = 6 * TICKS_PER_SECOND;

/// Turns steps into inputs.
pub struct Walkthrough {
    /// The last is next.
    steps: Vec<Step>,
    held: DesktopInput,
    ticks: u32,
    ticks_of_step: u32,
    /// The nearest that a walk has come to its end, in metres.
    nearest: f32,
}

impl Walkthrough {
    /// For a run that is just beginning.
    pub fn new(mut steps: Vec<Step>) -> Self {
        steps.reverse();
        Self { steps, held: DesktopInput::default(), ticks: 0, ticks_of_step: 0, nearest: f32::INFINITY }
    }

    /// The step that it is at, if any is left.
    pub fn step(&self) -> Option<&Step> {
        self.steps.last()
    }

    /// The next tick's input. Of the run it asks only what a player can see.
    pub fn input(&mut self, run: &dyn Mode) -> Input {
        let (head, mut input) = (run.head(), self.held);
        (self.ticks, self.ticks_of_step) = (self.ticks + 1, self.ticks_of_step + 1);
        let (yaw, passed) =
            (yaw_of(head.forward()), |ticks: u32, seconds| ticks as f32 >= seconds * TICKS_PER_SECOND as f32);
        let way_to = |point| Pose::upright(run.body(), yaw).inverse().point(point).with_y(0.0);
        let done = match self.steps.last() {
            None => false,
            Some(&Step::Walk(to)) => {
                let way = way_to(to);
                input.walk = (Vec2::new(way.x, -way.z) * 4.0).clamp_length_max(1.0);
                if way.length() < self.nearest - THERE {
                    (self.nearest, self.ticks_of_step) = (way.length(), 0);
                }
                way.length() < THERE || self.ticks_of_step > PATIENCE
            }
            Some(&Step::Lean(towards, seconds)) => {
                let way = way_to(towards).normalize_or_zero();
                input.walk = Vec2::new(way.x, -way.z);
                passed(self.ticks_of_step, seconds)
            }
            Some(&Step::Face(point)) => {
                let (wanted, pitch) = (point - head.position, |way: Vec3| libm::asinf(way.normalize_or_zero().y));
                let turn =
                    Vec2::new(-turn_towards(0.0, yaw_of(wanted) - yaw, PI), pitch(wanted) - pitch(head.forward()));
                input.look = turn.clamp_length_max(FASTEST_TURN);
                turn.length() < AIMED || self.ticks_of_step > PATIENCE
            }
            Some(&Step::Press(action)) => {
                input.button(action).into_iter().for_each(|down| *down = self.ticks_of_step == 1);
                self.ticks_of_step > 1
            }
            Some(&Step::Hold(action, held)) => {
                self.held.button(action).into_iter().for_each(|down| *down = held);
                true
            }
            Some(&Step::Wait(seconds)) => passed(self.ticks_of_step, seconds),
            Some(&Step::Until(seconds)) => passed(self.ticks, seconds),
            Some(&Step::Await(fact, wanted)) => run.holds(fact) == wanted,
            Some(Step::Watch(sign)) => run.actors().iter().any(|actor| sign.is_given_by(actor)),
        };
        if done {
            self.steps.pop();
            (self.ticks_of_step, self.nearest) = (0, f32::INFINITY);
        }
        Input::Desktop(input)
    }
}
