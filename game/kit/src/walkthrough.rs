//! A player who follows a list of steps, with a keyboard and mouse and nothing else.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use sightline_core::{Action, DesktopInput, Input, Pose, TICKS_PER_SECOND, turn_towards, yaw_of};

/// Radians that a wrist turns the view in a tick, and radians and metres that are near enough.
const FASTEST_TURN: f32 = 0.15;
const AIMED: f32 = 0.002;
const THERE: f32 = 0.06;
/// Ticks after which a walk or a turn that has not got there is given up.
const PATIENCE: u32 = 6 * TICKS_PER_SECOND;

/// One thing for a walkthrough to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Goes in a straight line until the head is over a point.
    Walk(Vec3),
    /// Puts the crosshair on a point.
    Face(Vec3),
    /// Presses a button and lets it go.
    Press(Action),
    /// Holds the use button down, or lets it go.
    Use(bool),
    /// Does nothing for so many seconds.
    Wait(f32),
    /// Does nothing until the run is so many seconds old.
    Until(f32),
}

/// Turns steps into inputs.
pub struct Walkthrough {
    /// The last is next.
    steps: Vec<Step>,
    using: bool,
    ticks: u32,
    ticks_of_step: u32,
}

impl Walkthrough {
    /// For a run that is just beginning.
    pub fn new(mut steps: Vec<Step>) -> Self {
        steps.reverse();
        Self { steps, using: false, ticks: 0, ticks_of_step: 0 }
    }

    /// The next tick's input, for a player whose eyes are at `head`.
    pub fn input(&mut self, head: Pose) -> Input {
        let mut input = DesktopInput { using: self.using, ..Default::default() };
        (self.ticks, self.ticks_of_step) = (self.ticks + 1, self.ticks_of_step + 1);
        let (yaw, passed) =
            (yaw_of(head.forward()), |ticks: u32, seconds| ticks as f32 >= seconds * TICKS_PER_SECOND as f32);
        let done = match self.steps.last().copied() {
            None => false,
            Some(Step::Walk(to)) => {
                let way = Pose::upright(head.position, yaw).inverse().point(to).with_y(0.0);
                input.walk = (Vec2::new(way.x, -way.z) * 4.0).clamp_length_max(1.0);
                way.length() < THERE || self.ticks_of_step > PATIENCE
            }
            Some(Step::Face(point)) => {
                let (wanted, pitch) = (point - head.position, |way: Vec3| libm::asinf(way.normalize_or_zero().y));
                let turn =
                    Vec2::new(-turn_towards(0.0, yaw_of(wanted) - yaw, PI), pitch(wanted) - pitch(head.forward()));
                input.look = turn.clamp_length_max(FASTEST_TURN);
                turn.length() < AIMED || self.ticks_of_step > PATIENCE
            }
            Some(Step::Press(action)) => {
                let is = |button| self.ticks_of_step == 1 && action == button;
                (input.grab, input.throw, input.zoom) = (is(Action::Grab), is(Action::Throw), is(Action::Zoom));
                self.ticks_of_step > 1
            }
            Some(Step::Use(down)) => {
                self.using = down;
                true
            }
            Some(Step::Wait(seconds)) => passed(self.ticks_of_step, seconds),
            Some(Step::Until(seconds)) => passed(self.ticks, seconds),
        };
        if done {
            self.steps.pop();
            self.ticks_of_step = 0;
        }
        Input::Desktop(input)
    }
}
