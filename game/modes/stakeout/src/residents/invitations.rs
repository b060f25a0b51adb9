//! Answering invitations, all together, once everyone has thought.
//!
//! To accept is to have the task written in the diary. The guests' minds find it there when it is time to leave, and
//! drop what they are doing. It is for all or none: one guest who is busy, with a joint task or a must, refuses it.

use sightline_core::Effects;

use super::brain::Standing;
use super::{Residents, ResidentsState};

/// Of invitations that cross, the one whose host comes first in the cast is accepted, and the guest's own lapses.
pub(super) fn answer(residents: &Residents, state: &mut ResidentsState, now: f64, effects: &mut Effects) {
    let ResidentsState { diary, minds, .. } = state;
    for host in 0..minds.len() {
        let Some(task) = minds[host].task.filter(|_| minds[host].standing == Standing::Sent) else { continue };
        if diary.book(&residents.schedule, task, now).is_none() {
            minds[host].take_up(None, Standing::Booked);
            effects.event("refused", &residents.cast[host].id);
            continue;
        }
        for &person in &residents.schedule.rules()[task.rule].who {
            if minds[person].standing != Standing::Booked {
                // Whoever has the shorter walk finds something else to do until it is time.
                minds[person].take_up(diary.due(person, now).map(|entry| entry.task), Standing::Booked);
            }
            if person != host {
                effects.event("accept", &residents.cast[person].id);
            }
        }
    }
}
