//! What is on each page of the menus.

use sightline_core::Action;

use super::menu::Menu;
use super::{Catalogue, Shell};
use crate::stored::knobs::{Knob, PAGES};
use crate::{Outcome, controls};

const CREDITS: &str =
    "Every model, sound and word is made by the scripts in this game's source, which is under the MIT licence.

The voice on the telephone is synthesised with Piper. The letters are the DejaVu fonts.

It stands on wgpu, winit, OpenXR, glam, Rapier, Kira, Symphonia, gltf, rerecast and other free Rust libraries.";

const SEED: &str = "The same seed gives the same game, so pass it on. Type a number, or choose this for a new one.";

const ACTIONS: [(Action, &str); 13] = [
    (Action::Forward, "Forwards"),
    (Action::Back, "Backwards"),
    (Action::Left, "Left"),
    (Action::Right, "Right"),
    (Action::Crouch, "Keep low"),
    (Action::Run, "Run"),
    (Action::Jump, "Jump"),
    (Action::Grab, "Take, press"),
    (Action::Use, "Use"),
    (Action::Throw, "Throw, flash"),
    (Action::Zoom, "Zoom"),
    (Action::Journal, "Journal"),
    (Action::Retry, "Last checkpoint"),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Page {
    Splash,
    Main,
    /// Of the mode at that place in the catalogue.
    Levels(usize),
    /// The player's own levels, from that one on.
    Own(usize),
    Pause,
    /// Asks before a run is thrown away.
    StartOver,
    Settings,
    /// One of `PAGES`.
    Knobs(usize),
    /// With the action that is waiting for a button.
    Keys(Option<Action>),
    Benchmark,
    Credits,
    /// The developer's list of every level.
    Tools,
    /// Those of the level that is being played.
    Checkpoints,
    Ended,
    /// It has no menu: see `debriefing`.
    Debrief,
    Message(String),
}

/// What choosing an entry does.
#[derive(Clone)]
pub(super) enum Act {
    Open(Page),
    Back,
    /// Takes up a mode's level where it was left, or else begins it.
    Play(String, String),
    /// Begins a level of the mode that is running, with a new seed.
    Begin(String),
    /// Goes back to the run's last checkpoint.
    Retry,
    Review,
    Leave,
    Quit,
    Turn(Knob),
    /// Goes to some progress of the run, as a retry does.
    Skip(String),
    /// Begins any mode's level, whether or not it has been begun.
    Start(String, String),
    Rebind(Action),
    Reseed,
    Benchmark,
}

impl<C: Catalogue> Shell<C> {
    /// What the top page shows.
    pub(super) fn menu(&self) -> Option<Menu> {
        let mut menu = Menu::default();
        match self.pages.last()? {
            (Page::Splash, _) => {
                (menu.title, menu.heading) = ("Sightline".into(), "Games about seeing and being seen".into())
            }
            (Page::Main, chosen) => self.main(*chosen, &mut menu),
            (Page::Levels(mode), chosen) => self.levels(*mode, *chosen, &mut menu),
            (Page::Own(first), chosen) => self.own_page(*first, *chosen, &mut menu),
            (Page::Pause, _) => {
                let choice = &self.run.choice;
                menu.title = "Paused".into();
                menu.add("Resume", self.of_seed(format!("seed {}", choice.seed)), Act::Back);
                menu.add("Settings", "", Act::Open(Page::Settings));
                menu.add(self.name_of_keys(), "", Act::Open(Page::Keys(None)));
                if self.run.mode.checkpoint().is_some() {
                    self.offer_retry(&mut menu);
                }
                if self.secrets.tools {
                    menu.add("Checkpoints", "", Act::Open(Page::Checkpoints));
                }
                menu.add("Start over", "", Act::Open(Page::StartOver));
                menu.add("Main menu", "", Act::Leave);
                menu.add("Quit", "", Act::Quit);
            }
            (Page::StartOver, _) => {
                menu.title = "Start over?".into();
                menu.add("No, keep this game", "", Act::Back);
                menu.add("Yes, lose it", self.of_seed("new seed".into()), Act::Begin(self.run.choice.level.clone()));
            }
            (Page::Settings, _) => {
                menu.title = "Settings".into();
                menu.add(self.name_of_keys(), "", Act::Open(Page::Keys(None)));
                (0..PAGES.len()).for_each(|page| menu.add(PAGES[page].0, "", Act::Open(Page::Knobs(page))));
                menu.add("Back", "", Act::Back);
            }
            (Page::Knobs(page), _) => {
                let ((title, knobs), mut preferences) = (PAGES[*page], self.preferences.clone());
                menu.title = title.into();
                knobs.iter().for_each(|&(name, knob)| {
                    menu.add(name, format!("< {} >", knob.reading(&mut preferences)), Act::Turn(knob))
                });
                menu.add("Back", "", Act::Back);
            }
            (Page::Keys(waiting), _) => self.keys(*waiting, &mut menu),
            (Page::Credits, _) => {
                (menu.title, menu.heading, menu.text) = ("Credits".into(), "Sightline".into(), CREDITS.into());
                menu.add("Back", "", Act::Back);
            }
            (Page::Benchmark, _) => self.benchmark_page(&mut menu),
            (Page::Tools, _) => self.tools(&mut menu),
            (Page::Checkpoints, _) => {
                menu.title = "Checkpoints".into();
                self.run.mode.checkpoints().into_iter().for_each(|(name, it)| menu.add(name, "", Act::Skip(it)));
                menu.add("Back", "", Act::Back);
            }
            (Page::Ended, _) => self.ended(&mut menu),
            (Page::Debrief, _) => return None,
            (Page::Message(text), _) => {
                (menu.title, menu.heading, menu.text) = ("Note".into(), "Something went wrong".into(), text.clone());
                menu.add("Resume", "", Act::Back);
            }
        }
        Some(menu)
    }

    fn main(&self, chosen: usize, menu: &mut Menu) {
        menu.title = "Sightline".into();
        if let Some((mode, level)) = &self.latest {
            menu.add("Continue", "", Act::Play(mode.clone(), level.clone()));
        }
        let (first, modes) = (menu.entries.len(), self.catalogue.modes());
        let offered: Vec<_> =
            (0..modes.len()).filter(|&mode| modes[mode].headset.is_some() || !self.in_headset).collect();
        offered.iter().for_each(|&mode| menu.add(modes[mode].title, "", Act::Open(Page::Levels(mode))));
        if self.own_levels().next().is_some() {
            menu.add("Your levels", "", Act::Open(Page::Own(0)));
        }
        if self.secrets.tools {
            menu.add("Developer", "", Act::Open(Page::Tools));
        }
        menu.add("Settings", "", Act::Open(Page::Settings));
        if !self.in_headset && self.catalogue.benchmark().is_some() {
            menu.add("Benchmark", "", Act::Open(Page::Benchmark));
        }
        menu.add("Credits", "", Act::Open(Page::Credits));
        menu.add("Quit", "", Act::Quit);
        let latest = self.latest.as_ref().filter(|_| chosen < first);
        let continued = latest.and_then(|(name, _)| modes.iter().position(|mode| mode.name == name));
        let shown = continued.or(offered.get(chosen.saturating_sub(first)).copied()).unwrap_or(0);
        (menu.picture, menu.heading, menu.text) =
            (self.posters[shown], modes[shown].title.into(), modes[shown].blurb.into());
    }

    fn levels(&self, mode: usize, chosen: usize, menu: &mut Menu) {
        let mode = &self.catalogue.modes()[mode];
        menu.title = mode.title.into();
        for [name, title, _] in mode.levels {
            let begun = self.begun.iter().any(|begun| begun == name);
            let best = self.grades.best(mode.name, name).map_or("", |grade| &grade.mark);
            menu.add(*title, if begun { "resume" } else { best }, Act::Play(mode.name.into(), (*name).into()));
        }
        if mode.seeded {
            menu.add("Seed", self.seed.to_string(), Act::Reseed);
        }
        menu.add("Back", "", Act::Back);
        let otherwise = if mode.seeded { ["", "Seed", SEED] } else { ["", mode.title, mode.blurb] };
        let [_, heading, text] = mode.levels.get(chosen).unwrap_or(&otherwise);
        (menu.heading, menu.text) = ((*heading).into(), (*text).into());
    }

    fn name_of_keys(&self) -> &'static str {
        if self.in_headset { "Controls" } else { "Keys" }
    }

    /// In a run, only those that its game uses. A headset's are its runtime's to change.
    fn keys(&self, waiting: Option<Action>, menu: &mut Menu) {
        menu.title = self.name_of_keys().into();
        if self.in_headset {
            let mut modes = self.listing().into_iter().chain(self.catalogue.modes());
            let (heading, text) = modes.find_map(|mode| Some((mode.title, mode.headset?))).unwrap_or_default();
            (menu.heading, menu.text) = (heading.into(), text.into());
            return menu.add("Back", "", Act::Back);
        }
        let is_used = |action| self.listing().is_none_or(|mode| controls::mentions(mode.controls, action));
        for (action, name) in ACTIONS.into_iter().filter(|it| is_used(it.0)) {
            let button = self.hud.button(action, &self.preferences);
            menu.add(name, if waiting == Some(action) { "press one..." } else { &button }, Act::Rebind(action));
        }
        menu.add("Back", "", Act::Back);
        if let Some(mode) = self.listing() {
            (menu.heading, menu.text) =
                (mode.title.into(), self.hud.spell(mode.controls, &self.preferences).to_string());
        }
    }

    fn tools(&self, menu: &mut Menu) {
        (menu.title, menu.heading) = ("Developer".into(), "In play".into());
        menu.text =
            "F3: the debug overlay, which lists its own keys\nF4: the free camera\n\nThe pause menu now lists the level's checkpoints.".into();
        for mode in self.catalogue.modes().iter().filter(|mode| mode.headset.is_some() || !self.in_headset) {
            mode.levels
                .iter()
                .for_each(|[level, ..]| menu.add(*level, mode.name, Act::Start(mode.name.into(), (*level).into())));
        }
        menu.add("Back", "", Act::Back);
    }

    fn ended(&self, menu: &mut Menu) {
        let (debrief, choice) = (self.run.mode.debrief().unwrap_or_default(), &self.run.choice);
        let outcome = self.run.mode.outcome();
        menu.title = ["The end", "Well done", "Bad luck"][outcome as usize].into();
        (menu.heading, menu.text) =
            [debrief.headline, debrief.story].map(|text| self.hud.spell(&text, &self.preferences).to_string()).into();
        if let Some(next) = debrief.next.filter(|_| outcome == Outcome::Won) {
            menu.add("Next level", "", Act::Begin(next));
        }
        if self.run.mode.checkpoint().is_some() && outcome == Outcome::Lost {
            self.offer_retry(menu);
        }
        if self.can_review() {
            menu.add("See what happened", "", Act::Review);
        }
        menu.add("Start over", self.of_seed(format!("seed was {}", choice.seed)), Act::Begin(choice.level.clone()));
        menu.add("Main menu", "", Act::Leave);
        menu.add("Quit", "", Act::Quit);
    }

    /// Words about the run's seed, or none if its game has no use for one.
    fn of_seed(&self, words: String) -> String {
        let seeded = self.catalogue.modes().iter().any(|mode| mode.name == self.run.choice.mode && mode.seeded);
        if seeded { words } else { String::new() }
    }

    fn offer_retry(&self, menu: &mut Menu) {
        menu.add("Back to checkpoint", &*self.hud.button(Action::Retry, &self.preferences), Act::Retry);
    }
}
