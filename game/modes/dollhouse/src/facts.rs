//! The facts that the rules set, for a level's prompts and walkthrough. Each friend has a few more of their own.

use sightline_kit::facts;

use crate::house::{ANOTHER_FLOOR, House, State};

/// Metres within which he is near, if he is on the same floor.
const NEAR: f32 = 5.0;

facts! {
    Rule {
        Hidden "hidden", Hunted "hunted", Marked "marked", Near "near", HasHidden "has-hidden", Floored "floored",
        UsedDecoy "used-decoy", UsedMarbles "used-marbles", UsedDoorstop "used-doorstop", UsedTorch "used-torch",
        Asleep "soldier-asleep", Patrolling "soldier-patrol", Investigating "soldier-investigate",
        FallingIn "soldier-fall-in", Guarding "soldier-guard",
    }
}

/// Sets those that come and go.
pub(crate) fn tick(house: &House, State { rabbit, hunter, quest, .. }: &mut State) {
    let (gap, doing) = (hunter.feet() - rabbit.body.feet(), house.hunter.doing(hunter));
    for (rule, holds) in [
        (Rule::Hidden, rabbit.is_hidden()),
        (Rule::Hunted, hunter.mind.is_after_the_rabbit()),
        (Rule::Marked, rabbit.marked > 0.0),
        (Rule::Near, gap.length() < NEAR && gap.y.abs() < ANOTHER_FLOOR),
        (Rule::Asleep, doing == "asleep"),
        (Rule::Patrolling, doing == "patrol"),
        (Rule::Investigating, doing == "investigate"),
        (Rule::FallingIn, doing == "fall-in"),
        (Rule::Guarding, doing == "guard"),
    ] {
        quest.set(rule.fact(), holds);
    }
}
