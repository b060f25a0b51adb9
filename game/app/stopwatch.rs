//! The line of JSON that `sim` and `replay --verify` end with, and the timing of ticks for it.

use std::collections::BTreeMap;
use std::time::Instant;

use serde::Serialize;
use sightline_core::{Effects, Input, TICKS_PER_SECOND, fingerprint};
use sightline_kit::{Choice, Mode, Outcome};

use crate::say;

#[derive(Serialize)]
struct Report<'a> {
    mode: &'a str,
    level: &'a str,
    seed: u64,
    outcome: Outcome,
    seconds: f64,
    ticks: u64,
    state_hash: String,
    tick_us: TickTimes,
    #[serde(flatten)]
    findings: BTreeMap<&'a str, serde_json::Value>,
}

#[derive(Serialize)]
struct TickTimes {
    median: u64,
    p99: u64,
}

/// Times ticks, and says how a run went.
#[derive(Default)]
pub(crate) struct Stopwatch {
    pub ticks: u64,
    /// How many ticks took each number of microseconds, which stays small however long the run.
    times: BTreeMap<u64, u64>,
}

impl Stopwatch {
    pub(crate) fn tick(&mut self, run: &mut dyn Mode, input: &Input, effects: &mut Effects) {
        let began = Instant::now();
        run.tick(input, effects);
        *self.times.entry(began.elapsed().as_nanos().div_ceil(1000) as u64).or_default() += 1;
        self.ticks += 1;
    }

    pub(crate) fn report(&self, choice: &Choice, run: &dyn Mode) -> anyhow::Result<()> {
        let Self { ticks, ref times } = *self;
        say(serde_json::to_string(&Report {
            mode: &choice.mode,
            level: &choice.level,
            seed: choice.seed,
            outcome: run.outcome(),
            seconds: ticks as f64 / f64::from(TICKS_PER_SECOND),
            ticks,
            state_hash: format!("{:016x}", fingerprint(&run.snapshot())),
            tick_us: TickTimes {
                median: ranked(times, ticks.div_ceil(2)),
                p99: ranked(times, (ticks * 99).div_ceil(100)),
            },
            findings: run.findings().into_iter().collect(),
        })?)
    }
}

/// The value at a rank, counted from 1, among values that each came up some number of times.
fn ranked(counts: &BTreeMap<u64, u64>, rank: u64) -> u64 {
    let mut passed = 0;
    let reached = counts.iter().find(|&(_, count)| {
        passed += count;
        passed >= rank
    });
    reached.map_or(0, |(&value, _)| value)
}
