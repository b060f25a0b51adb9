//! What the player hears of the soldier, and how it is written out for those who cannot.

use sightline_core::Effects;
use sightline_kit::side_of;

use crate::house::{ANOTHER_FLOOR, EARS, House, State};
use crate::stock::{Drill, Sfx};

/// Metres within which he is written out: through the air, less what walls take, and by the way that he would come.
const THROUGH_THE_AIR: f32 = 6.0;
const ON_FOOT: f32 = 12.0;
/// Metres up or down in a tick beyond which he is on stairs.
const CLIMBING: f32 = 0.002;

/// Every change in him can be heard.
fn announcement(drill: Drill) -> Option<(Sfx, &'static str)> {
    Some(match drill {
        Drill::Scan => (Sfx::Ratchet, "his head ratchets round"),
        Drill::Aim => (Sfx::Aim, "he winds his dart gun"),
        Drill::Crouch => (Sfx::Windup, "he winds up to charge"),
        Drill::Dash => (Sfx::Dash, "he charges"),
        Drill::Stagger => (Sfx::Crash, "he hits the wall"),
        Drill::Slip => (Sfx::Slip, "he slips"),
        Drill::Dazzle => (Sfx::Dazzle, "he is dazzled"),
        Drill::Loom => (Sfx::Creak, "he stops, and creaks"),
        Drill::Rummage => (Sfx::Rummage, "he tears something open"),
        _ => return None,
    })
}

/// Sounds the start of a drill, and says whether it has a sound.
pub(super) fn announce(drill: Drill, house: &House, state: &mut State, effects: &mut Effects) -> bool {
    let Some((sound, words)) = announcement(drill) else { return false };
    effects.cues.push(house.stock[sound].at(state.hunter.feet() + EARS));
    if matches!(drill, Drill::Aim | Drill::Crouch) || is_close(house, state) {
        state.telling.remarks.caption(words);
    }
    true
}

/// Sounds a footfall, in a tick that has taken him `climb` metres up.
pub(super) fn tread(boot: Sfx, climb: f32, house: &House, state: &mut State, effects: &mut Effects) {
    let feet = state.hunter.feet();
    effects.cues.push(house.stock[boot].at(feet + EARS));
    if !state.telling.remarks.has_caption() && is_close(house, state) {
        let (side, _) = side_of(state.rabbit.head(house), feet + EARS);
        state.telling.remarks.caption(&boots(side, feet.y - state.rabbit.body.feet().y, climb));
    }
}

/// A flight of stairs muffles him as much as several walls do, though he is at the top of it in a moment.
fn is_close(house: &House, state: &mut State) -> bool {
    let (his, yours) = (state.hunter.feet(), state.rabbit.body.feet());
    let carry = || house.around(&state.scenery).carry(his + EARS, yours + EARS, house.muffling);
    his.distance(yours) < ON_FOOT
        && (his.distance(yours) < THROUGH_THE_AIR * carry().sqrt()
            || state.hunter.body.crowd.way(0, yours, 1.0, &house.mesh).is_some_and(|way| way < ON_FOOT))
}

/// He is to one `side` of the rabbit, and `above` it by some metres.
fn boots(side: &str, above: f32, climb: f32) -> String {
    if climb.abs() > CLIMBING {
        let verb = if above * climb < 0.0 { "coming" } else { "going" };
        format!("boots, {verb} {} the stairs {side}", if climb > 0.0 { "up" } else { "down" })
    } else if above.abs() > ANOTHER_FLOOR {
        format!("boots, on the floor {}", if above > 0.0 { "above" } else { "below" })
    } else {
        format!("boots, {side}")
    }
}
