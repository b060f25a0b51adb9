//! Every change in him can be heard, and is written out for those who cannot hear it.

use serde::{Deserialize, Serialize};
use sightline_core::{Effects, TICK_SECONDS};
use sightline_kit::side_of;

use crate::abbey::{Abbey, EARS, State};
use crate::stock::Sfx;

/// Metres within which his steps are written out, with nothing in the way; and his voice.
const STEPS: f32 = 18.0;
const VOICE: f32 = 30.0;
/// Seconds after he has spoken in which only a chase makes him speak again.
const BREATH: f32 = 1.5;

/// What he says in each state of his tree.
const LINES: [(&str, Sfx, &str); 6] = [
    ("patrol", Sfx::Patrolling, "he chants as he walks"),
    ("investigate", Sfx::Investigating, "he has noticed something"),
    ("chase", Sfx::Chasing, "he cries out, and gives chase"),
    ("search", Sfx::Searching, "he has lost you, and searches"),
    ("wait", Sfx::Waiting, "he waits outside"),
    ("reset", Sfx::Withdrawing, "he gives up, and goes to pray"),
];

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Voice {
    /// The state that he last spoke in, and the seconds since.
    state: String,
    seconds: f32,
}

pub(super) fn tick(abbey: &Abbey, state: &mut State, footfall: bool, effects: &mut Effects) {
    let (at, head, doing) = (state.paladin.feet() + EARS, state.player.body.head(), state.paladin.doing.as_str());
    let within = |metres: f32| {
        let gap = at.distance(head.position);
        gap < metres && gap < metres * abbey.around(&state.scenery).carry(at, head.position, abbey.muffling)
    };
    let voice = &mut state.paladin.voice;
    voice.seconds += TICK_SECONDS;
    let changed = voice.state != doing && (voice.seconds > BREATH || doing == "chase");
    if changed || voice.seconds > abbey.paladin.tuning.mutters {
        let woken = (voice.state == "dormant" && changed).then_some((Sfx::Waking, "armour stirs: he is up"));
        let line = woken.or(LINES.iter().find(|line| line.0 == doing).map(|line| (line.1, line.2)));
        *voice = Voice { state: doing.into(), seconds: 0.0 };
        effects.cues.extend(line.map(|(sound, _)| abbey.stock[sound].at(at)));
        line.into_iter()
            .filter(|_| changed && within(VOICE))
            .for_each(|(_, words)| state.telling.remarks.caption(words));
    } else if footfall && !state.telling.remarks.has_caption() && within(STEPS) {
        state.telling.remarks.caption(&format!("armour, {}", side_of(head, at).0));
    }
}
