//! The steps of a walkthrough, and reading them from a level.

use glam::Vec3;
use serde::Deserialize;
use sightline_core::Action;
use toml::Spanned;

use crate::{Actor, Fact, Level, Name, Quest, Scenery, Spot, optional};

/// Metres from a place at which someone who is watched for is there.
const THERE: f32 = 0.5;

/// One thing for a walkthrough to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Goes in a straight line until the body is over a point.
    Walk(Vec3),
    /// Passes a point at full speed, and turns the view towards it on the way.
    Pass(Vec3),
    /// Goes to the handiest of some places, by the [way](crate::Mode::way) that the mode knows.
    Go(Vec<Vec3>),
    /// Makes for a point for so many seconds, whether or not it gets there: to push, or to turn round.
    Lean(Vec3, f32),
    /// Puts the crosshair on a point.
    Face(Vec3),
    /// Presses a button and lets it go.
    Press(Action),
    /// Holds a button down from now on, or lets it go.
    Hold(Action, bool),
    /// Does nothing for so many seconds.
    Wait(f32),
    /// Does nothing until the run is so many seconds old.
    Until(f32),
    /// Does nothing until a fact is so, or until it is not.
    Await(Fact, bool),
    /// Does nothing until someone gives a sign.
    Watch(Box<Sign>),
    /// Repeats some steps, and stops the moment that a fact is so.
    Try(Routine),
    /// From now on, whenever a fact is so, drops everything for some steps. Then the outermost `Try` begins again.
    /// An earlier one of these interrupts a later.
    Whenever(Routine),
}

/// Steps, and the fact that ends or begins them.
#[derive(Clone, Debug, PartialEq)]
pub struct Routine {
    pub(super) fact: Fact,
    pub(super) steps: Vec<Step>,
}

/// Someone being somewhere, or doing something, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct Sign {
    who: String,
    at: Option<Vec3>,
    state: Option<String>,
}

impl Sign {
    /// What to say if none of those on stage is the one who is watched for.
    pub fn absentee(&self, actors: &[Actor]) -> Option<String> {
        let (who, known) = (&self.who, Vec::from_iter(actors.iter().map(|actor| actor.id.as_str())));
        (!known.contains(&who.as_str()))
            .then(|| format!("there is no `{who}` to watch{}", crate::level::advice(who, &known)))
    }

    pub(super) fn is_given_by(&self, actor: &Actor) -> bool {
        actor.id == self.who
            && self.at.is_none_or(|at| at.distance(actor.pos) < THERE)
            && self.state.as_ref().is_none_or(|state| *state == actor.state)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
enum StepSpec {
    /// Goes in straight lines, to a place or to each of some marks.
    Walk(Spanned<Spot>),
    /// Pushes one way, whether or not it gets anywhere.
    Lean {
        towards: Spanned<Spot>,
        /// For how long.
        seconds: f32,
    },
    /// Puts the crosshair on a place.
    Face(Spanned<Spot>),
    /// Presses a button and lets it go.
    Press(Action),
    /// Holds one down.
    Hold(Action),
    /// Lets it go.
    Release(Action),
    /// Does nothing for so many seconds.
    Wait(f32),
    /// Does nothing until a fact is so.
    Until(Name),
    /// Does nothing while it is.
    While(Name),
    /// Does nothing until someone is at a place, in a state, or both.
    Watch {
        /// An id, as a trace has it.
        who: String,
        at: Option<Spanned<Spot>>,
        state: Option<String>,
    },
    /// Finds its own way to the handiest of some places, in a mode that knows one.
    Go(Places),
    /// Repeats some steps.
    Try {
        /// It stops the moment that this fact is so.
        until: Name,
        r#do: Vec<StepSpec>,
    },
    /// From now on, drops everything for some steps.
    Whenever {
        /// It does so whenever this is so.
        fact: Name,
        r#do: Vec<StepSpec>,
    },
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "this is a place, like [1, 0, 2], or a list of them")]
enum Places {
    One(Vec3),
    Any(Vec<Vec3>),
}

impl Step {
    /// Reads a level's `walkthrough`, which may be missing.
    pub fn load(level: &mut Level, scenery: &Scenery, quest: &Quest) -> Vec<Self> {
        let mut all = Vec::new();
        for spec in level.list::<Spanned<StepSpec>>("walkthrough") {
            let (span, steps) = (spec.span(), Self::read(vec![spec.into_inner()], level, scenery, quest));
            level.note_steps(span, steps.len());
            all.extend(steps);
        }
        all
    }

    fn read(specs: Vec<StepSpec>, level: &mut Level, scenery: &Scenery, quest: &Quest) -> Vec<Self> {
        let routine = |level: &mut Level, fact, specs| {
            Some(Routine { steps: Self::read(specs, level, scenery, quest), fact: quest.fact(level, &fact)? })
        };
        let read = |spec| {
            Some(vec![match spec {
                StepSpec::Walk(way) => return Some(scenery.spots(level, &way)?.into_iter().map(Self::Walk).collect()),
                StepSpec::Lean { towards, seconds } => Self::Lean(scenery.spot(level, &towards)?, seconds),
                StepSpec::Face(point) => Self::Face(scenery.spot(level, &point)?),
                StepSpec::Press(action) => Self::Press(action),
                StepSpec::Hold(action) => Self::Hold(action, true),
                StepSpec::Release(action) => Self::Hold(action, false),
                StepSpec::Wait(seconds) => Self::Wait(seconds),
                StepSpec::Until(fact) => Self::Await(quest.fact(level, &fact)?, true),
                StepSpec::While(fact) => Self::Await(quest.fact(level, &fact)?, false),
                StepSpec::Go(Places::One(place)) => Self::Go(vec![place]),
                StepSpec::Go(Places::Any(places)) => Self::Go(places),
                StepSpec::Try { until, r#do } => Self::Try(routine(level, until, r#do)?),
                StepSpec::Whenever { fact, r#do } => Self::Whenever(routine(level, fact, r#do)?),
                StepSpec::Watch { who, at, state } => {
                    let at = optional(at, |at| scenery.spot(level, &at))?;
                    Self::Watch(Box::new(Sign { who, at, state }))
                }
            }])
        };
        specs.into_iter().filter_map(read).flatten().collect()
    }
}
