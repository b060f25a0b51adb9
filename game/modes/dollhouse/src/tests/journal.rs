//! The journal, and the plan on its other side.

use super::*;

const PLAN: &str = "map.storey = [{ name = 'Below', below = 2 }, { name = 'Above' }]
map.label = [{ text = 'Hall', at = [8, 0, 4] }, { text = 'Loft', at = [8, 3, 4] }, { text = 'Turret', at = [40, 3, 4] }]\n";

/// What is written on the open page after some buttons, and the ticks that the house has had.
fn after(buttons: &[&str]) -> (Vec<String>, u32) {
    let steps = Vec::from_iter(buttons.iter().map(|button| format!("{{ press = '{button}' }}, {{ wait = 0.1 }}")));
    let mut play = Play::new(&format!("{PLAN}walkthrough = [{}]", steps.join(", ")), 0);
    (play.seconds(2).page(), play.run.state.ticks)
}

#[test]
fn it_stops_the_house_and_turns_to_a_plan_that_names_no_room_overhead() {
    let (notes, ticks) = after(&["journal"]);
    assert!(notes.contains(&"To do".into()) && ticks < 3, "{notes:?} after {ticks} ticks");
    assert_eq!(after(&["journal", "zoom"]).0, ["Hall", "Turret", "Below"]);
    assert_eq!(after(&["journal", "zoom", "zoom"]).0, notes);
    assert!(matches!(after(&["journal", "zoom", "journal"]), (page, 60..) if page.is_empty()));
}

#[test]
fn left_at_the_plan_it_opens_there_unless_there_is_news() {
    for (news, first) in [(false, "Hall"), (true, "To do")] {
        let mut play = Play::new(PLAN, 0);
        let telling = &mut play.run.state.telling;
        (telling.at_the_plan, telling.unread) = (true, news);
        telling.turn_to_journal();
        assert_eq!(play.page()[0], first);
    }
}

#[test]
fn a_note_waits_until_a_friend_has_been_heard_out() {
    let mut play = Play::new("dollhouse.entry = [{ kind = 'note', text = 'Bed at seven.', after = ['done'] }]", 0);
    play.give(&["done"]).run.state.telling.remarks.say("Listen.".into());
    let mut said = |seconds| play.seconds(seconds).run.state.telling.remarks.speech().unwrap().0.to_owned();
    assert_eq!([said(2), said(1)], ["Listen.", "“Bed at seven.”"]);
}
