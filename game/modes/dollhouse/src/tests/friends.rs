//! One friend, who lives behind the screen.

use super::*;

const MOUSE: &str = "
[[dollhouse.friend]]
id = 'mouse'
name = 'Mouse'
body = 'mouse'
voice = { file = 'sounds/voice-mouse.ogg', volume = 1, range = 9 }
haunts = [[14, 0, 0.8], [16, 0, 0.8]]
stage = [15, 0, 6]
nerves = 5
follow = 'Coming.'
wait = 'Staying.'
farewell = 'Must I?'
taken = 'She is gone.'
parting_gifts = ['brass-key']
line = [{ after = ['asked'], say = 'Take this.', gives = ['torch'] }, { say = 'Help.', gives = ['asked'] }]
tree.select = [
    { name = 'call', if = 'sent', sequence = [{ do = 'go-to-stage' }, { do = 'call' }] },
    { if = 'afraid', sequence = [{ name = 'flee', do = 'flee' }, { name = 'hide', do = 'hide' }] },
    { name = 'talk', if = 'talking', do = 'talk' },
    { name = 'follow', if = 'following', do = 'follow' },
    { name = 'wait', if = 'waiting', do = 'watch' },
    { name = 'potter', sequence = [{ do = 'potter', for = 2 }, { do = 'wander' }] },
]";

#[test]
fn she_potters_talks_follows_through_a_door_and_waits() {
    let mut play = Play::new(&format!("{ASLEEP}{MOUSE}"), 0);
    assert!((0..40).any(|_| play.seconds(1).at("mouse").x > 15.3));

    let steps =
        "walkthrough = [{ wait = 0.05 }, { press = 'grab' }, { press = 'grab' }, { press = 'use' }, { wait = 2 }]\n";
    let mut play = Play::new(&format!("{ASLEEP}{steps}{MOUSE}"), 0);
    play.put(14.0, 2.5, 0.0).seconds(1).put(25.0, 4.0, 90.0);
    assert_eq!(
        (play.doing("mouse").unwrap(), play.run.house.tools.carried(&play.run.state).count()),
        ("talk".into(), 1)
    );
    assert!(play.seconds(10).at("mouse").distance(play.run.body()) < 2.0);
    play.player = Walkthrough::new(vec![sightline_kit::Step::Press(sightline_core::Action::Use)]);
    let left_at = play.seconds(1).put(1.0, 1.0, 0.0).at("mouse");
    assert_eq!((play.seconds(5).at("mouse"), play.doing("mouse").unwrap()), (left_at, "wait".into()));
}

#[test]
fn she_hides_from_his_boots_and_comes_out_when_they_stop() {
    let beat = "dollhouse.beat.spline = [[0.5, 0, 0.8], [0.5, 0, 0.8], [0.5, 0, 0.8], [9, 0, 0.8], [9, 0, 0.8], [9, 0, 0.8]]\n";
    let mut play =
        Play::new(&format!("{beat}dollhouse.dolls.eyes.range = 1\n{MOUSE}").replace("nerves = 5", "nerves = 2"), 0);
    ["flee", "hide", "potter"].into_iter().for_each(|state| _ = play.until("mouse", state));
    assert_eq!(play.story(), "patrol");
}

#[test]
fn sent_to_him_she_leaves_her_key_and_buys_time_and_the_ending_is_another() {
    for (held, ending, story) in [(1.4, "Both", "patrol"), (1.6, "One", "carry gloat")] {
        let steps = format!("walkthrough = [{{ hold = 'throw' }}, {{ wait = {held} }}, {{ release = 'throw' }}]\n");
        let mut play = Play::new(
            &format!(
                "dollhouse.hunter.eyes.range = 5\ndollhouse.dolls.eyes.range = 1\ndollhouse.dolls.ears.step = 0\n{steps}{MOUSE}"
            ),
            0,
        );
        play.put(14.0, 1.9, 0.0).ticks(100).put(26.0, 7.0, 0.0);
        assert!(play.seconds(30).story().ends_with(story), "{}", play.story());
        assert_eq!(play.put(26.5, 0.5, 0.0).seconds(5).headline(), ending);
    }
}

#[test]
fn of_two_in_sight_he_goes_for_the_nearer() {
    for (rabbit_x, caught) in [(5.0, "He ran you down"), (9.0, "")] {
        let still =
            MOUSE.replace("[[14, 0, 0.8], [16, 0, 0.8]]", "[[7, 0, 5]]").replace("if = 'afraid'", "if = 'sent'");
        let mut play = Play::new(&still, 0);
        assert_eq!(
            (play.put(rabbit_x, 3.5, 0.0).seconds(4).headline(), play.count("lost")),
            (caught.into(), usize::from(caught.is_empty()))
        );
    }
}

#[test]
fn her_prompt_is_over_her_head_and_her_loss_is_told_by_name() {
    let mut play = Play::new(&format!("{ASLEEP}{MOUSE}"), 0);
    let frame = play.put(14.0, 2.5, 0.0).ticks(2).frame();
    assert!(frame.overlay.lines().any(|(label, text)| text == "Mouse" && label.at.y < 0.3));
    let Dollhouse { house, state, .. } = &mut play.run;
    house.friends.lose(0, house, state, &mut play.effects);
    assert_eq!(state.telling.remarks.speech().unwrap().0, "He has taken Mouse. She is gone.");
}

#[test]
fn at_her_a_tap_uses_the_tool_and_a_hold_warns_instead() {
    for (held, lit, warned) in [(0.1, true, false), (1.0, false, true)] {
        let steps = format!("walkthrough = [{{ hold = 'throw' }}, {{ wait = {held} }}, {{ release = 'throw' }}]\n");
        let mut play = Play::new(&format!("{ASLEEP}{steps}{MOUSE}"), 0);
        let frame = play.give(&["torch"]).put(14.0, 1.9, 0.0).ticks(40).frame();
        assert_eq!(frame.overlay.lines().any(|line| line.1 == "Mouse will not come back"), warned);
        assert_eq!((play.seconds(1).run.facts().contains(&"used-torch"), play.count("betray")), (lit, 0));
    }
}

#[test]
fn a_press_that_began_away_from_her_does_not_send_her() {
    let steps = "walkthrough = [{ hold = 'throw' }, { wait = 9 }]\n";
    let mut play = Play::new(&format!("{ASLEEP}{steps}{MOUSE}"), 0);
    play.put(14.0, 1.9, 180.0).ticks(5).put(14.0, 1.9, 0.0).ticks(100);
    assert!(play.run.state.rabbit.aim.is_some() && play.count("betray") == 0);
}

#[test]
fn one_hold_sends_only_one_of_two_who_stand_together() {
    let other = MOUSE.replace("id = 'mouse'", "id = 'other'").replace("[[14, 0, 0.8]", "[[14.5, 0, 0.8]");
    let mut play = Play::new(&format!("{ASLEEP}walkthrough = [{{ hold = 'throw' }}, {{ wait = 9 }}]{MOUSE}{other}"), 0);
    play.put(14.25, 2.5, 0.0).ticks(110);
    assert_eq!((play.count("betray"), play.run.state.rabbit.aim), (1, Some(crate::rabbit::Aim::Friend(1))));
}

#[test]
fn she_is_drawn_giving_way_to_a_rabbit_who_comes_close() {
    let drawn = |x, z| {
        let mut play = Play::new(&format!("{ASLEEP}{MOUSE}"), 0);
        let frame = play.put(x, z, 0.0).ticks(2).frame();
        let doll = frame.things.iter().find(|it| it.model == play.run.house.stock.dolls);
        doll.map(|it| (10.0 * it.world_from_model.translation.x).round())
    };
    assert_eq!([drawn(12.0, 0.8), drawn(13.6, 0.8)], [Some(140.0), Some(146.0)]);
}

#[test]
fn the_rabbit_is_not_hunted_while_he_is_after_her() {
    let still = MOUSE.replace("[[14, 0, 0.8], [16, 0, 0.8]]", "[[7, 0, 5]]").replace("if = 'afraid'", "if = 'sent'");
    for (rabbit_x, hunted, whom) in [(5.0, true, "you"), (26.0, false, "another doll")] {
        let mut play = Play::new(&format!("{ROOTED}{still}"), 0);
        play.put(rabbit_x, 3.5, 0.0).until("soldier", "chase");
        assert_eq!(play.run.facts().contains(&"hunted"), hunted);
        assert_eq!(play.caption().unwrap(), format!("a drum roll: he has seen {whom}"));
    }
}
