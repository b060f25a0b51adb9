//! The tools, and the neighbours' looking back, at a flat screen.

use glam::Vec3;
use sightline_core::{Action, DesktopInput, Frame, Game, Input, Pose};
use sightline_kit::{Mode, Step};

use super::Play;
use crate::case::desk::{Layout, Leaf, Spot};
use crate::case::notebook::Seen;
use crate::case::verdict::{Ending, Role};

const CLICK: Step = Step::Press(Action::Grab);
const SETTLE: Step = Step::Wait(0.5);

impl Play {
    fn prompts(&self) -> Vec<String> {
        let mut frame = Frame::default();
        self.run.present(1.0, &Input::default(), &mut frame);
        frame.overlay.lines().map(|(_, line)| line.to_owned()).collect()
    }

    fn take_the_camera(&mut self) {
        let camera =
            self.run.street.player.drawn_at(&self.run.state.player, self.case().desk.camera, (1.0, &Input::default()));
        self.follow([Step::Face(camera.unwrap().position), CLICK], 2.0);
    }

    fn spot_of(&self, leaf: Leaf) -> Spot {
        self.inquiry().record.leaves.iter().find(|(its, _)| *its == leaf).unwrap().1
    }

    fn holds_the_camera(&self) -> bool {
        self.run.street.player.held(&self.run.state.player).any(|held| held.thing == self.case().desk.camera)
    }

    /// Photographs a point, after pressing some buttons at the eye, and returns what the handler says of it.
    fn fax_a_picture_of(&mut self, point: Vec3, buttons: &[Action]) -> String {
        let mut steps = vec![Step::Face(point), Step::Hold(Action::Use, true), SETTLE];
        steps.extend(buttons.iter().map(|&button| Step::Press(button)));
        steps.extend([
            Step::Face(point),
            CLICK,
            Step::Hold(Action::Use, false),
            SETTLE,
            Step::Face(self.case().desk.places.fax.position),
            CLICK,
        ]);
        self.run.case.as_mut().unwrap().1.telephone = Default::default();
        self.follow(steps, 3.5);
        self.all("say").last().unwrap().to_string()
    }

    /// Waits until someone has settled to something at home and awake, or asleep, and returns where.
    fn find(&mut self, asleep: bool) -> Vec3 {
        loop {
            let (street, state) = (&self.run.street, &self.run.state);
            let mut glimpses = (0..15).filter_map(|person| street.residents.glimpse(&state.residents, person));
            let plain = |it: &crate::residents::Glimpse| {
                let lens = Pose::looking_at(state.player.head().position, it.chest());
                self.run
                    .appraise(lens, 0.05)
                    .iter()
                    .any(|(_, likeness)| likeness.shown > 0.7 && (likeness.lux < 8.0) == asleep)
            };
            match glimpses.find(|it| it.activity.is_some() && street.is_asleep(it) == asleep && plain(it)) {
                Some(it) => return it.chest(),
                None => self.follow([], 5.0),
            }
        }
    }
}

#[test]
fn the_handler_says_why_a_photograph_is_no_good() {
    let mut play = Play::new("nightingale", 1);
    play.take_the_camera();
    assert_eq!(play.fax_a_picture_of(Vec3::new(0.0, 25.0, -14.0), &[]), "empty");
    let someone = play.find(false);
    assert_eq!(play.fax_a_picture_of(someone, &[]), "small");
    assert_eq!(play.fax_a_picture_of(someone, &[Action::Zoom, Action::Zoom]), "ordinary");
    play.follow([Step::Face(Vec3::new(1.1, 8.2, 0.36)), CLICK], 1.5);
    assert_eq!(play.fax_a_picture_of(someone, &[]), "hidden");
    play.follow([Step::Face(Vec3::new(1.1, 8.2, 0.36)), CLICK], 1.5);
    let sleeper = play.find(true);
    assert_eq!(play.fax_a_picture_of(sleeper, &[]), "dark");
    assert_eq!(play.fax_a_picture_of(sleeper, &[Action::Throw]), "ordinary", "with the flash");
    assert_eq!(play.effects.exposures.len(), 6);
}

#[test]
fn clicks_on_the_fax_machine_go_through_its_papers_and_then_give_the_camera_back() {
    let mut play = Play::new("nightingale", 1);
    play.take_the_camera();
    play.follow([], 6.0);
    play.follow([Step::Face(play.case().desk.places.fax.position), CLICK], 2.0);
    assert!(matches!(play.spot_of(Leaf::Brief), Spot::Carried(_)) && !play.holds_the_camera());
    play.follow([CLICK], 1.0);
    assert!(matches!([Leaf::Brief, Leaf::Clue(0)].map(|leaf| play.spot_of(leaf)), [Spot::Board(_), Spot::Carried(_)]));
    play.follow([CLICK], 1.0);
    assert!(matches!(play.spot_of(Leaf::Clue(0)), Spot::Board(_)) && play.holds_the_camera());
    play.follow([CLICK], 1.0);
    assert!(play.holds_the_camera(), "it must not be put down behind the machine");
    assert!(!play.all("say").contains(&"not-wanted"));
}

#[test]
fn the_accusation_is_taken_down_with_the_camera_in_hand() {
    let mut play = Play::new("nightingale", 1);
    play.take_the_camera();
    play.follow([Step::Face(Layout::new(&play.case().desk, None).slot(0).position), CLICK], 2.0);
    assert!(matches!(play.spot_of(Leaf::Form), Spot::Carried(_)) && !play.holds_the_camera());
    play.follow([Step::Face(play.case().desk.places.fax.position), CLICK], 2.0);
    assert!(play.all("say").contains(&"no-name") && play.holds_the_camera());
}

#[test]
fn a_tool_is_taken_in_place_of_a_paper_or_of_another_tool() {
    let mut play = Play::new("nightingale", 1);
    let (camera, binoculars) = (play.place_of("camera"), play.place_of("binoculars"));
    play.follow([Step::Face(Vec3::new(1.5, 7.9, 1.28)), CLICK], 2.0);
    assert!(matches!(play.spot_of(Leaf::Brief), Spot::Carried(_)));
    play.follow([Step::Face(binoculars), CLICK], 2.0);
    assert!(matches!(play.spot_of(Leaf::Brief), Spot::Board(_)));
    play.take_the_camera();
    assert!(play.holds_the_camera() && play.place_of("binoculars").distance(camera) < 0.25);
}

#[test]
fn the_binoculars_have_a_mark_in_the_middle() {
    let mut play = Play::new("nightingale", 1);
    play.follow([Step::Face(play.place_of("binoculars")), CLICK], 2.0);
    assert!(!play.prompts().contains(&"+".into()));
    let raise = Input::Desktop(DesktopInput { using: true, ..Default::default() });
    (0..60).for_each(|_| play.run.tick(&raise, &mut play.effects));
    assert!(play.prompts().contains(&"+".into()));
}

#[test]
fn the_journal_button_counts_as_consulting_the_notebook() {
    let mut play = Play::new("tutorial", 1);
    play.run.tick(&Input::Desktop(DesktopInput { journal: true, ..Default::default() }), &mut play.effects);
    assert_eq!(play.all("consult"), ["player"]);
}

#[test]
fn the_armchair_warns_of_a_clue_s_hours_and_wakes_before_each_of_them() {
    let mut play = Play::new("tutorial", 1);
    play.follow([Step::Face(play.case().desk.places.switch), CLICK], 2.0);
    play.run.state.clock = play.run.state.clock.at(44.1 * 60.0);
    play.run.street.residents.skip_to(&mut play.run.state.residents, 44.1 * 60.0);
    play.follow([Step::Face(Vec3::new(-1.55, 7.45, 1.36))], 2.0);
    assert!(play.prompts().iter().any(|line| line.contains("miss an hour that clue")), "{:?}", play.prompts());
    play.follow([CLICK], 1.0);
    while play.inquiry().dozing {
        play.follow([], 0.1);
    }
    assert_eq!(play.run.state.clock.time().to_string(), "20:50");
}

#[test]
fn any_button_leaves_the_armchair() {
    for action in [Action::Journal, Action::Zoom, Action::Crouch] {
        let mut play = Play::new("tutorial", 1);
        play.follow([Step::Face(Vec3::new(-1.55, 7.45, 1.36)), CLICK], 2.0);
        assert!(play.inquiry().dozing);
        play.follow([Step::Press(action)], 0.2);
        assert!(!play.inquiry().dozing, "{action:?}");
    }
}

#[test]
fn the_journal_button_shows_the_last_four_hours_and_who_lives_where() {
    let mut play = Play::new("nightingale", 1);
    play.run.state.clock = play.run.state.clock.at(24.5 * 60.0);
    let in_front = |journal| {
        let mut frame = Frame::default();
        play.run.present(1.0, &Input::Desktop(DesktopInput { journal, ..Default::default() }), &mut frame);
        let sheets = frame.sheets.iter().filter(|(sheet, _)| sheet.in_front);
        sheets.flat_map(|(_, page)| page.lines().map(|(_, line)| line.to_owned())).collect::<Vec<_>>()
    };
    let page = in_front(true);
    assert!(["21:00", "00:00", "2c Mr Finch"].iter().all(|wanted| page.iter().any(|line| line == wanted)), "{page:?}");
    assert!(in_front(false).is_empty());
}

#[test]
fn a_lit_room_is_stared_at_then_curtained_then_talked_of_and_only_then_is_the_cover_blown() {
    let mut play = Play::new("nightingale", 1);
    play.follow([Step::Face(play.case().desk.places.switch), CLICK], 300.0);
    let Some(Ending::Blown(person)) = play.inquiry().ending else { panic!("{:?}", play.inquiry().record.neighbours) };
    let steps = play.effects.events.iter().filter(|event| event.by == play.run.street.residents.cast()[person].id);
    let steps: Vec<_> =
        steps.map(|event| event.kind).filter(|kind| ["stare", "curtains", "talk"].contains(kind)).collect();
    assert!(steps.ends_with(&["stare", "curtains", "talk"]) && play.all("say").contains(&"last-warning"), "{steps:?}");
}

#[test]
fn someone_who_is_kept_in_a_lens_notices_and_forgets_once_left_alone() {
    let mut play = Play::new("conductor", 1);
    play.take_the_camera();
    let someone = play.find(false);
    let zoom = Step::Press(Action::Zoom);
    play.follow([Step::Face(someone), Step::Hold(Action::Use, true), SETTLE, zoom.clone(), zoom], 24.0);
    assert!(
        (1..=2).contains(&play.all("stare").len()) && play.run.actors().iter().any(|actor| actor.state == "staring")
    );
    play.follow([], 60.0);
    assert!(play.inquiry().ending.is_none() && play.inquiry().record.neighbours.iter().all(|it| it.suspicion.0 == 0.0));
}

#[test]
fn the_armchair_passes_time_unseen_until_a_fax_or_an_hour_that_a_clue_names() {
    let mut play = Play::new("tutorial", 1);
    play.follow([Step::Face(play.case().desk.places.switch), CLICK], 10.0);
    let woken = [(); 2].map(|()| {
        play.follow([Step::Wait(0.7), Step::Face(Vec3::new(-1.55, 7.45, 1.36)), CLICK], 1.7);
        while play.inquiry().dozing {
            play.follow([], 0.1);
        }
        (play.run.state.clock.time().to_string(), play.inquiry().record.clues)
    });
    assert_eq!(woken, [("19:35".into(), 2), ("19:50".into(), 2)]);
    assert!(
        (0..15).all(|person| play.inquiry().record.notebook.entry(19, person).is_none_or(|entry| !entry.is_whole()))
    );
}

#[test]
fn time_hurries_only_while_the_handler_is_quiet_and_the_street_is_no_noisier_for_it() {
    let cues = |dozing| {
        let mut play = Play::new("tutorial", 1);
        (0..1600).for_each(|_| {
            let inquiry = &mut play.run.case.as_mut().unwrap().1;
            (inquiry.dozing, inquiry.telephone) = (dozing, Default::default());
            play.run.tick(&Input::default(), &mut play.effects);
        });
        (play.effects.cues.len(), play)
    };
    let ((awake, _), (dozing, mut play)) = (cues(false), cues(true));
    assert!(4 * dozing < awake, "{dozing} against {awake}");
    let line = play.case().lines.stock("late");
    play.run.case.as_mut().unwrap().1.dozing = true;
    assert!(play.run.pace() > 1);
    play.run.case.as_mut().unwrap().1.telephone.say(line);
    assert_eq!(play.run.pace(), 1);
}

#[test]
fn the_street_is_turned_down_while_the_handler_speaks() {
    let mut play = Play::new("tutorial", 1);
    let volume = |play: &Play| {
        let mut frame = Frame::default();
        play.run.present(1.0, &Input::default(), &mut frame);
        frame.emitters[0].cue.volume
    };
    let (before, line) = (volume(&play), play.case().lines.stock("late"));
    play.run.case.as_mut().unwrap().1.telephone.interrupt(line);
    play.follow([], 0.5);
    assert!(volume(&play) < 0.5 * before);
}

#[test]
fn a_card_offers_an_accomplice_only_in_a_case_that_has_one() {
    for (level, third) in [("nightingale", Role::Unmarked), ("conductor", Role::Accomplice)] {
        let mut play = Play::new(level, 1);
        let card = Layout::new(&play.case().desk, None).card(0).position;
        play.follow([Step::Face(card), CLICK, CLICK], 2.0);
        assert_eq!(play.inquiry().record.roles[0], Role::Spy);
        play.follow([CLICK], 1.0);
        assert_eq!(play.inquiry().record.roles[0], third);
    }
}

#[test]
fn a_lens_says_where_someone_has_gone_in_words() {
    let play = Play::new("tutorial", 1);
    let (street, areas) = (&play.run.street, play.run.street.residents.areas());
    let elsewhere = |id| Seen::Elsewhere(areas.iter().position(|area| area == id).unwrap());
    let spelt = ["3b", "cafe"].map(|id| elsewhere(id).spelt_out(street, &play.case().file).to_string());
    assert_eq!(spelt, ["visiting 3b", "in the cafe"]);
}

#[test]
fn a_win_takes_the_view_to_the_spy_who_is_lit_and_named() {
    let mut play = Play::new("tutorial", 2);
    play.follow(play.run.walkthrough(), 900.0);
    play.follow([], 2.0);
    let (street, spy, mut frame) = (&play.run.street, play.case().spy(), Frame::default());
    play.run.present(1.0, &Input::default(), &mut frame);
    let chest = street.residents.glimpse(&play.run.state.residents, spy).unwrap().chest();
    let is_on_them = |pose: Pose| (chest - pose.position).normalize().dot(pose.forward()) > 0.997;
    assert!(is_on_them(frame.camera.head) && frame.lights.iter().any(|light| is_on_them(light.pose)));
    assert!(frame.sheets.iter().any(|(_, tag)| tag.lines().any(|(_, line)| line == "Sparrow")));
}

#[test]
fn progress_alone_brings_a_new_run_to_the_same_hour_with_the_same_findings() {
    let mut play = Play::new("tutorial", 2);
    play.follow(play.run.walkthrough(), 130.0);
    let (progress, mut other) = (play.run.progress().unwrap(), Play::new("tutorial", 2));
    other.run.resume(&progress).unwrap();
    assert_eq!((other.run.state.clock, other.run.photographs()), (play.run.state.clock, play.run.photographs()));
    assert!(other.inquiry().record.has_picture_of(play.case().spy()));
    assert!(Play::new("nightingale", 2).run.resume(&progress).unwrap_err().contains("another case"));

    for (pointer, wrong) in [
        ("/minutes", "1e30"),
        ("/record/roles", "[]"),
        ("/record/neighbours", "[]"),
        ("/record/notebook/hours/0", "[]"),
        ("/record/notebook/last/0/0", r#"{"Craft": 999}"#),
        ("/record/leaves/0/0", r#"{"Print": 999}"#),
        ("/record/leaves/0/1", r#"{"Board": 999}"#),
        ("/record/photographs/0/subjects/0/person", "999"),
        ("/record/clues", "999"),
    ] {
        let mut forged: serde_json::Value = progress.parse().unwrap();
        *forged.pointer_mut(pointer).unwrap() = wrong.parse().unwrap();
        assert!(other.run.resume(&forged.to_string()).unwrap_err().contains("does not have"), "{pointer}");
    }
}
