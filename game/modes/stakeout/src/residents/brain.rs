//! What a resident's behaviour tree can ask and do. A brain moves nothing: it only leaves a [`Wish`] with its body.

use serde::{Deserialize, Serialize};
use sightline_ai::{Agent, Cursor, Diary, Key, PersonId, Schedule, Status, Task};
use sightline_core::Effects;

use super::body::{Then, Wish};
use super::{Residents, ResidentsState};

/// Minutes on the clock between tries, for someone who can think of nothing to do.
const PONDERING: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Condition {
    JointTask,
    SoloTask,
}

impl Key for Condition {}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Action {
    /// Takes up what the plan has due, or else picks among the rules allowed now. With nothing to do, it still gives
    /// up a place that is booked for someone else.
    Decide,
    /// Asks the task's companions, unless they are booked already, and waits for the answer.
    Invite,
    /// Walks to the task's place, and faces its way.
    Go,
    /// Waits until all the companions are at theirs. Calls the task off if they take too long.
    WaitForCompany,
    /// Does the activity until the task ends.
    Perform,
}

/// How far a task is agreed on by all whom it takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Standing {
    /// It is in the diary.
    #[default]
    Booked,
    /// It has only been thought of.
    Idea,
    /// The invitation is out, and is answered at the end of this tick.
    Sent,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mind {
    pub task: Option<Task>,
    pub standing: Standing,
    pub cursor: Cursor,
    /// The time before which it does not try again to think of something.
    pondering_until: f64,
}

impl Mind {
    pub(super) fn take_up(&mut self, task: Option<Task>, standing: Standing) {
        (self.task, self.standing) = (task, standing);
    }

    /// Lets go of a task that is over or called off, and drops a solo one when it is time to leave for a joint one.
    pub(super) fn notice(&mut self, schedule: &Schedule, diary: &Diary, person: PersonId, now: f64) {
        let Some(task) = self.task else { return };
        let is_joint = |task: &Task| schedule.rules()[task.rule].is_joint();
        let due = diary.due(person, now).map(|entry| entry.task);
        let called_off = is_joint(&task) && self.standing == Standing::Booked && !due.is_some_and(|due| due.is(&task));
        if now >= task.end || called_off {
            self.take_up(None, Standing::Booked);
        } else if !is_joint(&task) && due.as_ref().is_some_and(is_joint) {
            self.take_up(due, Standing::Booked);
        }
    }
}

/// One resident, thinking.
struct Brain<'a> {
    residents: &'a Residents,
    state: &'a mut ResidentsState,
    effects: &'a mut Effects,
    person: PersonId,
    now: f64,
}

/// Runs one resident's tree for a tick.
pub(super) fn think(
    residents: &Residents,
    state: &mut ResidentsState,
    person: PersonId,
    now: f64,
    effects: &mut Effects,
) {
    let mut cursor = std::mem::take(&mut state.minds[person].cursor);
    residents.tree.tick(&mut cursor, &mut Brain { residents, state, effects, person, now });
    state.minds[person].cursor = cursor;
}

impl Agent for Brain<'_> {
    type Key = Condition;
    type Action = Action;

    fn holds(&self, condition: Condition) -> bool {
        let task = self.state.minds[self.person].task;
        let joint = task.map(|task| self.residents.schedule.rules()[task.rule].is_joint());
        joint == Some(matches!(condition, Condition::JointTask))
    }

    fn act(&mut self, action: &Action, _: u32) -> Status {
        match (action, self.state.minds[self.person].task) {
            (Action::Decide, None) => self.decide(),
            (Action::Decide, Some(_)) => Status::Success,
            (_, None) => Status::Failure,
            (Action::Invite, Some(task)) => self.invite(&task),
            (Action::Go, Some(task)) => self.go(&task),
            (Action::WaitForCompany, Some(task)) => self.wait_for_company(&task),
            (Action::Perform, Some(task)) => self.perform(&task),
        }
    }

    fn halt(&mut self, _: &Action) {
        // Until there is something else to do, a reader may as well read on. Nobody quarrels on alone.
        let wish = &mut self.state.bodies[self.person].wish;
        if !matches!(*wish, Wish::GoTo(_, Then::Perform(id)) if !self.residents.repertoire.activities[id].joint) {
            *wish = Wish::Stop;
        }
    }
}

impl Brain<'_> {
    fn decide(&mut self) -> Status {
        let (schedule, ResidentsState { diary, minds, bodies, rng, plans_are_fixed, .. }) =
            (&self.residents.schedule, &mut *self.state);
        let mind = &mut minds[self.person];
        if let Some(entry) = diary.due(self.person, self.now) {
            mind.take_up(Some(entry.task), Standing::Booked);
        } else if self.now >= mind.pondering_until {
            mind.pondering_until = self.now + PONDERING;
            match diary.choose(schedule, self.person, self.now, rng) {
                Some(task) if schedule.rules()[task.rule].is_joint() => {
                    mind.take_up(Some(task).filter(|_| !*plans_are_fixed), Standing::Idea);
                }
                task => mind.take_up(task.and_then(|task| diary.book(schedule, task, self.now)), Standing::Booked),
            }
            if let (None, Some(next)) = (mind.task, diary.make_way(schedule, self.person, self.now)) {
                bodies[self.person].wish = Wish::GoTo(next, Then::Hover);
            }
        }
        if mind.task.is_some() { Status::Success } else { Status::Failure }
    }

    fn invite(&mut self, task: &Task) -> Status {
        let mind = &mut self.state.minds[self.person];
        if mind.standing == Standing::Booked {
            self.effects.event("join", &self.residents.cast[self.person].id);
            return Status::Success;
        }
        mind.take_up(Some(*task), Standing::Sent);
        self.effects.event("invite", &self.residents.cast[self.person].id);
        Status::Running
    }

    fn go(&mut self, task: &Task) -> Status {
        self.wish(task, Then::Arrive);
        if self.has_arrived(task, self.person) { Status::Success } else { Status::Running }
    }

    fn wait_for_company(&mut self, task: &Task) -> Status {
        let schedule = &self.residents.schedule;
        if schedule.rules()[task.rule].who.iter().all(|&person| self.has_arrived(task, person)) {
            return Status::Success;
        }
        if self.now < task.start + f64::from(self.residents.walking.company_patience) {
            self.wish(task, Then::Wait);
            return Status::Running;
        }
        self.state.diary.call_off(schedule, task, self.now);
        self.state.minds[self.person].take_up(None, Standing::Booked);
        self.state.bodies[self.person].wish = Wish::Stop;
        self.effects.event("call-off", &self.residents.cast[self.person].id);
        Status::Failure
    }

    fn perform(&mut self, task: &Task) -> Status {
        self.wish(task, self.residents.purposes[task.rule].activity.map_or(Then::Stand, Then::Perform));
        Status::Running
    }

    fn wish(&mut self, task: &Task, then: Then) {
        self.state.bodies[self.person].wish = Wish::GoTo(task.place(&self.residents.schedule, self.person), then);
    }

    fn has_arrived(&self, task: &Task, person: PersonId) -> bool {
        self.state.minds[person].task.is_some_and(|theirs| theirs.is(task))
            && self.state.bodies[person].is_at(task.place(&self.residents.schedule, person))
    }
}
