//! His blow: when it lands, how it is dodged, and how often it comes.

use sightline_assets::Posture;

use super::*;

impl Play {
    /// As he raises the sword at someone who stands before him, and whom his lantern does not hurt.
    fn at_the_wind_up(more: &str) -> Self {
        let mut play = Self::awake(&format!("vampire.paladin.lantern.danger = 0\n{more}"));
        play.put([7.0, 5.0]).when(|play| play.played(Sfx::SwordRaise) == 1);
        play
    }

    /// The way that his sword points as it is drawn.
    fn blade(&self) -> Vec3 {
        let (frame, mut posture) = (self.frame(), Posture::default());
        let him = frame.things.iter().find(|it| it.model == self.run.abbey.stock.paladin).unwrap();
        let model = self.library.model(him.model);
        posture.pose(model, him.layers.into_iter().flatten());
        let sword = model.nodes.iter().position(|node| node.name == "sword").unwrap();
        (him.world_from_model * posture.model_from_node(sword)).transform_vector3(Vec3::Y)
    }
}

#[test]
fn the_harm_is_done_as_the_blade_that_is_drawn_comes_level_at_any_rate() {
    for (rate, ticks) in [(0.8, 67), (1.2, 45), (1.8, 30)] {
        let mut play = Play::at_the_wind_up(&format!("vampire.paladin.blow.rate = {rate}"));
        assert!(play.ticks(ticks * 3 / 4).blade().y > 0.3 && play.health() == 1.0);
        assert!(play.when(|play| play.health() < 1.0).abs_diff(ticks - ticks * 3 / 4) <= 1);
        assert!(play.blade().x > 0.8, "{}", play.blade());
        assert_near(play.seconds(1).health(), 0.66, 1e-4);
    }
}

#[test]
fn it_misses_whoever_has_gone_by_the_tick_before_and_a_sidestep_dodges_it() {
    let mut play = Play::at_the_wind_up("");
    let lands = play.when(|play| play.count("blow") == 1);
    let mut play = Play::at_the_wind_up("");
    assert_eq!((play.ticks(lands - 1).put([7.0, 7.0]).ticks(1).count("miss"), play.health()), (1, 1.0));

    let blows = |wait: f32| {
        let steps = [Step::Wait(wait), Step::Lean(floor([7.0, 0.0]), 0.8 - wait)];
        Play::at_the_wind_up("").follow(&steps).count("blow")
    };
    assert_eq!([0.3, 0.6].map(blows), [0, 1]);
}

#[test]
fn blows_come_no_faster_than_the_cooldown_and_three_kill() {
    let mut play = Play::at_the_wind_up("");
    play.when(|play| play.count("blow") == 1);
    assert!(play.when(|play| play.count("blow") == 2).abs_diff(141) <= 2, "1.35 s of blow and 1 s of cooldown");
    assert_eq!((play.seconds(5).headline().as_str(), play.count("blow")), ("He cut you down", 3));
    assert_eq!(play.run.outcome(), Outcome::Lost);
    assert!(play.run.debrief().unwrap().story.ends_with("stays solved."));
}

#[test]
fn the_blade_is_heard_to_fall_once_just_before_it_lands() {
    let mut play = Play::at_the_wind_up("");
    play.when(|play| play.played(Sfx::SwordSwish) == 1);
    assert!((5..15).contains(&play.when(|play| play.count("blow") == 1)));
    assert_eq!(play.played(Sfx::SwordSwish), 1);
}
