//! A quest of zones along the X axis.

use super::*;
use crate::Scenery;
use crate::level::tests::load;

const ERRAND: &str = "
zone = [
    { id = 'well', between = [[4, -1, -1], [5, 1, 1]], checkpoint = { at = [4.5, 0, 0] } },
    { id = 'shop', between = [[8, -1, -1], [9, 1, 1]] },
    { id = 'home', between = [[0, -1, -1], [1, 1, 1]], after = ['shop'] },
]
objective = [{ text = 'Go', until = 'shop' }, { text = 'Return', until = 'home' }]
prompt = [{ text = 'Drink', between = [[3, -1, -1], [6, 1, 1]], after = ['thirsty'], until = 'shop' }]
";

fn quest(text: &str) -> Result<Quest, String> {
    load(text, |level| Quest::load(level, &Scenery::default(), &["thirsty"]))
}

#[test]
fn objectives_and_prompts_follow_the_facts() {
    let (quest, mut state) = (quest(ERRAND).unwrap(), QuestState::default());
    for (x, thirsty, objective, prompts) in [
        (0.5, true, Some("Go"), 0),
        (3.5, false, Some("Go"), 0),
        (3.5, true, Some("Go"), 1),
        (7.99, true, Some("Go"), 0),
        (8.01, true, Some("Return"), 0),
        (3.5, true, Some("Return"), 0),
        (0.5, true, None, 0),
    ] {
        let mut frame = Frame::default();
        state.set(Fact::of_mode(0), thirsty);
        quest.tick(&mut state, Vec3::X * x, &mut Effects::default());
        quest.present(&state, Vec3::X * x, 0.0, &mut frame);
        assert_eq!((quest.objective(&state), frame.notices.len()), (objective, prompts), "at {x}");
        assert_eq!(quest.is_done(&state), objective.is_none());
    }
}

#[test]
fn a_checkpoint_keeps_what_was_so_then_and_outlasts_an_edit_of_the_level() {
    let (first, mut state) = (quest(ERRAND).unwrap(), QuestState::default());
    assert_eq!(first.resume(&first.checkpoint(&state)), Ok((state, None)));
    [4.5, 8.5].into_iter().for_each(|x| first.tick(&mut state, Vec3::X * x, &mut Effects::default()));
    let edited =
        quest(&ERRAND.replace("zone = [", "zone = [{ id = 'new', between = [[0, 5, 0], [1, 6, 1]] },")).unwrap();
    let (resumed, placement) = edited.resume(&first.checkpoint(&state)).unwrap();
    assert_eq!((edited.objective(&resumed), placement.unwrap().at.x), (Some("Go"), 4.5));
    assert_eq!(edited.checkpoint(&resumed), r#"{"checkpoint":"well","facts":["well"]}"#);
    let renamed = quest(&ERRAND.replace("'well'", "'pump'")).unwrap();
    assert!(renamed.resume(&first.checkpoint(&state)).unwrap_err().contains("`well`"));
}

#[test]
fn a_checkpoint_that_is_skipped_to_has_all_that_the_earlier_ones_need() {
    let text = ERRAND.replace("[9, 1, 1]] }", "[9, 1, 1]], checkpoint = { at = [8.5, 0, 0] } }");
    let quest = quest(&text.replace("id = 'well',", "id = 'well', after = ['thirsty'],")).unwrap();
    let states = Vec::from_iter(quest.checkpoints().map(|(_, it)| quest.resume(&it).unwrap().0));
    assert_eq!(quest.names_of(&states[0]), ["thirsty", "well"]);
    assert_eq!(quest.names_of(&states[1]), ["thirsty", "well", "shop"]);
}

#[test]
fn a_fact_that_nothing_makes_so_is_told() {
    let told = quest(&ERRAND.replace("until = 'home'", "until = 'hoem'")).unwrap_err();
    assert!(told.contains("there is no fact `hoem`: did you mean `home`?"), "{told}");
}
