//! The traffic lights at the crossing.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sightline_ai::Spline;
use sightline_core::{Aabb, Effects, Frame, TICK_SECONDS};
use sightline_kit::tuning::{positive, span, up_to};
use sightline_kit::{Level, Name, PartId, Passer, Scenery, Sound, SoundSpec};
use toml::Spanned;

/// Seconds in one blink of the walk sign, as it warns people not to start.
const BLINK: f32 = 0.7;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Timing {
    #[serde(deserialize_with = "span")]
    green: Range<f32>,
    #[serde(deserialize_with = "positive")]
    amber: f32,
    #[serde(deserialize_with = "positive")]
    red: f32,
    #[serde(deserialize_with = "positive")]
    walk: f32,
    #[serde(deserialize_with = "span")]
    hurry: Range<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SignalSpec {
    crossing: Spanned<Aabb>,
    #[serde(deserialize_with = "up_to::<_, 50>")]
    stop_line: f32,
    #[serde(deserialize_with = "up_to::<_, 50>")]
    called_within: f32,
    seconds: Timing,
    red: Name,
    amber: Name,
    green: Name,
    walk: Name,
    relay: SoundSpec,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Phase {
    #[default]
    Green,
    Amber,
    /// Red, until the last vehicle is off the crossing.
    Red,
    /// Red, and people may start across.
    Walk,
    /// Red, until the last person is off the crossing.
    Hurry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SignalState {
    pub phase: Phase,
    /// Since the phase began.
    seconds: f32,
}

#[derive(Debug)]
pub(super) struct Signal {
    crossing: Aabb,
    stop_line: f32,
    /// Someone who stands in this cuts the green short.
    kerbs: Aabb,
    seconds: Timing,
    /// Red, amber, green and walk.
    lenses: [PartId; 4],
    relay: Sound,
}

impl Signal {
    pub(super) fn load(level: &mut Level, scenery: &Scenery) -> Option<Self> {
        let spec: SignalSpec = level.section("traffic.signal")?;
        let [red, amber, green, walk] = [spec.red, spec.amber, spec.green, spec.walk].map(|n| scenery.part(level, &n));
        let (relay, crossing) = (level.sound(&spec.relay), level.bounds(&spec.crossing)?);
        Some(Self {
            crossing,
            stop_line: spec.stop_line,
            kerbs: crossing.grown(spec.called_within),
            seconds: spec.seconds,
            lenses: [red?, amber?, green?, walk?],
            relay: relay?,
        })
    }

    /// The distances along a line from its stop line to the far side of the crossing, if it goes that way.
    pub(super) fn stretch_of(&self, line: &Spline) -> Option<Range<f32>> {
        const STEP: f32 = 0.05;
        let distances = (0..(line.length() / STEP) as usize).map(|step| step as f32 * STEP);
        let mut inside = distances.filter(|&distance| self.crossing.contains(line.point(distance)));
        let first = inside.next()?;
        Some(first - STEP - self.stop_line..inside.next_back().unwrap_or(first) + STEP)
    }

    /// Seconds that a vehicle has left to pass its stop line: none at red, and without end at green.
    pub(super) fn time_to_pass(&self, state: SignalState) -> f32 {
        match state.phase {
            Phase::Green => f32::INFINITY,
            Phase::Amber => self.seconds.amber - state.seconds,
            Phase::Red | Phase::Walk | Phase::Hurry => 0.0,
        }
    }

    /// `driven_over` says whether any vehicle is past its stop line and not yet clear of the crossing.
    pub(super) fn tick(&self, state: &mut SignalState, driven_over: bool, people: &[Passer], effects: &mut Effects) {
        state.seconds += TICK_SECONDS;
        let called = || people.iter().any(|person| person.ahead == person.feet && self.kerbs.contains(person.feet));
        let walked_over = || people.iter().any(|person| self.crossing.contains(person.feet));
        let (timing, past) = (&self.seconds, |seconds: f32| state.seconds >= seconds);
        let phase = match state.phase {
            Phase::Green if past(timing.green.end) || past(timing.green.start) && called() => Phase::Amber,
            Phase::Amber if past(timing.amber) => Phase::Red,
            Phase::Red if past(timing.red) && !driven_over => Phase::Walk,
            Phase::Walk if past(timing.walk) => Phase::Hurry,
            Phase::Hurry if past(timing.hurry.end) || past(timing.hurry.start) && !walked_over() => Phase::Green,
            _ => return,
        };
        *state = SignalState { phase, seconds: 0.0 };
        effects.cues.push(self.relay.at(self.crossing.centre()));
    }

    pub(super) fn present(&self, state: SignalState, frame: &mut Frame) {
        let lit = match state.phase {
            Phase::Green => [false, false, true, false],
            Phase::Amber => [false, true, false, false],
            Phase::Red => [true, false, false, false],
            Phase::Walk => [true, false, false, true],
            Phase::Hurry => [true, false, false, state.seconds % BLINK > BLINK / 2.0],
        };
        for (lens, lit) in self.lenses.into_iter().zip(lit) {
            lens.thing(frame).glow = f32::from(lit);
        }
    }
}
