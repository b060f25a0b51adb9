//! The facts that the rules set, for a level's prompts, locks and walkthrough.

use serde::Deserialize;
use sightline_core::Window;
use sightline_kit::{Name, facts};

use crate::abbey::{Abbey, State};

/// Metres from him, level and up or down, within which he is near.
const NEAR: [f32; 2] = [12.0, 3.0];
/// The health under which one is hurt, and at which one no longer is.
const HURT: [f32; 2] = [0.6, 0.95];

facts! {
    Rule {
        Hunted "hunted", Chased "chased", Near "near", Safe "safe", Burning "burning", Hurt "hurt", Moonlit "moonlit",
        Day "day", Ready "ready", Armed "armed",
        HasSnuffed "has-snuffed", HasThrown "has-thrown", HasSlept "has-slept", HasMapped "has-mapped",
    }
}

/// A fact that is so at some hours.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HoursSpec {
    /// The fact that is so during those hours.
    pub id: Name,
    pub hours: Window,
}

/// Sets those that come and go.
pub(crate) fn tick(abbey: &Abbey, state: &mut State) {
    let State { player, paladin, quest, clock, .. } = state;
    let (gap, hurt) = (paladin.feet() - player.body.feet(), quest.holds(Rule::Hurt.fact()));
    for (rule, holds) in [
        (Rule::Hunted, paladin.mind.is_hunting()),
        (Rule::Chased, paladin.mind.is_chasing()),
        (Rule::Near, !paladin.mind.is_asleep() && gap.length() < NEAR[0] && gap.y.abs() < NEAR[1]),
        (Rule::Safe, state.shelter.inside.is_some()),
        (Rule::Burning, abbey.player.skin.harm(&player.flesh) > 0.0),
        (Rule::Hurt, player.flesh.health < HURT[usize::from(hurt)]),
        (Rule::Moonlit, player.flesh.is_moonlit()),
        (Rule::Day, abbey.daylight.is_day(clock.time())),
        (Rule::Ready, player.cooling == 0.0),
        (Rule::Armed, state.pocket.stones > 0),
    ] {
        quest.set(rule.fact(), holds);
    }
    abbey.hours.iter().for_each(|&(fact, hours)| quest.set(fact, hours.contains(clock.time())));
}
