//! Everything round a run: the splash, the menus, settings, autosaves, and watching a recording. It is a [`Game`] itself.

mod benchmark;
mod browsing;
mod catalogue;
mod comfort;
mod debriefing;
mod hud;
mod menu;
mod own;
mod pages;
mod reloading;
mod runs;
mod salvage;
mod secrets;
mod sliders;
mod workbench;

use glam::{Quat, Vec2};
use sightline_assets::{Image, Library};
use sightline_core::{
    Colour, Cue, Effects, Frame, Game, Input, Look, Notice, Patch, Picture, Pose, Preferences, Sheet, SoundId,
    TICKS_PER_SECOND, words,
};

use crate::stored::{Grades, settings};
use crate::{Choice, Outcome, Recording, Storage};
use benchmark::Benchmark;
pub use benchmark::Progress;
pub use catalogue::{Catalogue, Listing, Loaded};
use comfort::Comfort;
pub use hud::Hud;
pub use own::OwnLevel;
use pages::Page;
use reloading::Reloading;
use runs::{Hands, Run};
use secrets::Secrets;
use workbench::Workbench;

const SECOND: usize = TICKS_PER_SECOND as usize;
const SPLASH_TICKS: usize = 3 * SECOND;
const HELP_TICKS: usize = 10 * SECOND;
const AUTOSAVE_TICKS: usize = 30 * SECOND;
/// The share of a turn of the head that floating text makes up in each tick.
const TEXT_FOLLOWS: f32 = 0.08;

/// What frames are to be drawn with from now on.
pub struct Scene {
    /// Models, sounds and pictures.
    pub library: Library,
    /// Inks.
    pub look: Look,
    /// What a saved run had taken, by number.
    pub photographs: Vec<(u32, Image)>,
}

/// How a shell begins.
pub enum Opening {
    /// With the splash, and then the main menu.
    Menu,
    /// Straight in play.
    Play,
    /// Showing a recording of the run.
    Watch(Box<Recording>),
    /// In the debrief of a run that had these inputs.
    Debrief(Vec<Input>),
}

/// The games of a catalogue, with their menus.
pub struct Shell<C> {
    catalogue: C,
    storage: Storage,
    preferences: Preferences,
    run: Run,
    scene: Option<Scene>,
    hud: Hud,
    comfort: Comfort,
    /// The open pages, each with its marked entry. The last is on top.
    pages: Vec<(Page, usize)>,
    posters: Vec<Option<Picture>>,
    /// What a menu answers with, and whether it should.
    tick_sound: Option<SoundId>,
    ticked: bool,
    /// For the next run that begins.
    seed: u64,
    /// The mode and level of the last save, and the levels on show that have one.
    latest: Option<(String, String)>,
    begun: Vec<&'static str>,
    own: Vec<OwnLevel>,
    reloading: Reloading,
    grades: Grades,
    secrets: Secrets,
    benchmark: Benchmark,
    workbench: Workbench,
    in_headset: bool,
    /// The window's width over its height, and the point of the menu that is aimed at.
    shape: f32,
    pointer: Option<Vec2>,
    /// In a headset: where the menu was opened, the menu and use buttons, and which way text floats.
    anchor: Option<Pose>,
    buttons: [bool; 2],
    gaze: Quat,
    finished: bool,
}

impl<C: Catalogue> Shell<C> {
    /// Begins with a run of `choice` that has been loaded.
    pub fn new(catalogue: C, storage: Storage, choice: Choice, loaded: Loaded, opening: Opening) -> Self {
        let debriefs = matches!(opening, Opening::Debrief(_));
        let (hands, pages) = match opening {
            Opening::Debrief(inputs) => (Hands::Repeating(inputs), Vec::new()),
            Opening::Menu => (Hands::Idle, vec![(Page::Main, 0), (Page::Splash, 0)]),
            Opening::Play => (Hands::Player, Vec::new()),
            Opening::Watch(it) => (it.inputs(loaded.rules).map_or(Hands::Showing(it), Hands::Repeating), Vec::new()),
        };
        let (run, scene) = Run::new(choice, loaded, hands);
        let mut shell = Self {
            preferences: storage.read(settings::FILE, settings::from_bytes).unwrap_or_default(),
            grades: Grades::read(&storage),
            seed: catalogue.new_seed(),
            catalogue,
            storage,
            run,
            scene: None,
            hud: Hud::default(),
            comfort: Comfort::default(),
            pages,
            posters: Vec::new(),
            tick_sound: None,
            ticked: false,
            latest: None,
            begun: Vec::new(),
            own: Vec::new(),
            reloading: Reloading::default(),
            secrets: Secrets::default(),
            benchmark: Benchmark::default(),
            workbench: Workbench::default(),
            in_headset: false,
            shape: 1.0,
            pointer: None,
            anchor: None,
            buttons: [true; 2],
            gaze: Quat::IDENTITY,
            finished: false,
        };
        shell.furnish(scene);
        if debriefs {
            shell.skip_to_review();
        }
        shell
    }

    /// Adds what the menus need to a new run's scene, and has it taken up.
    fn furnish(&mut self, mut scene: Scene) {
        let source = self.catalogue.source();
        let poster = |mode: &Listing| scene.library.load_picture(&source, &format!("{}/poster.jpg", mode.name)).ok();
        self.posters = self.catalogue.modes().iter().map(poster).collect();
        self.tick_sound = scene.library.load_sound(&source, "common/sounds/switch.ogg").ok();
        self.hud.suit(&scene.look);
        self.scene = Some(scene);
        self.survey();
    }

    /// The scene, if it has changed since it was last taken.
    pub fn take_scene(&mut self) -> Option<Scene> {
        self.scene.take()
    }

    /// The player's settings.
    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// Whether a menu or the sliders have the keys and the cursor.
    pub fn is_in_menu(&self) -> bool {
        !self.pages.is_empty() || self.workbench.sliders.is_some()
    }

    /// Whether the run stands still for a menu.
    pub fn is_paused(&self) -> bool {
        self.pages.first().is_some_and(|(page, _)| !matches!(page, Page::Main | Page::Ended)) || self.is_benchmarking()
    }

    /// Whether the run is ticked: in play, or behind the main menu.
    fn is_running(&self) -> bool {
        self.pages.first().is_none_or(|(page, _)| *page == Page::Main) && !self.is_benchmarking()
    }

    /// Whether the player has asked to quit.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Saves the run, and gives the catalogue back, with the reason if anything could not be kept.
    pub fn close(mut self) -> (C, Result<(), String>) {
        self.close_review();
        self.save();
        self.catalogue.left(&*self.run.mode);
        (self.catalogue, self.storage.settle())
    }

    /// Of the mode that the player is playing.
    fn listing(&self) -> Option<&'static Listing> {
        let played = |mode: &&Listing| mode.name == self.run.choice.mode && matches!(self.run.hands, Hands::Player);
        self.catalogue.modes().iter().find(played)
    }

    /// One tick of the clock, which is several of a run that is letting time pass.
    fn advance(&mut self, input: &Input, effects: &mut Effects) {
        for _ in 0..self.run.mode.pace() {
            let Run { mode, hands, ticks, chronicle, .. } = &mut self.run;
            let (input, last) = match hands {
                Hands::Player => (Some(*input), usize::MAX),
                Hands::Idle => (Some(Input::default()), usize::MAX),
                Hands::Repeating(inputs) => (inputs.get(*ticks).copied(), inputs.len()),
                Hands::Showing(recording) => (None, recording.ticks()),
            };
            let earlier = effects.events.len();
            if let Some(input) = input {
                match hands {
                    Hands::Idle => mode.tick(&input, effects),
                    _ => chronicle.tick(&mut **mode, &input, effects),
                }
                self.catalogue.ticked(&**mode, &input, &effects.events[earlier..]);
            }
            *ticks += 1;
            if mode.outcome() != Outcome::Running || *ticks >= last {
                tracing::info!("the run is {:?}", mode.outcome());
                self.save();
                self.keep_grade();
                return self.pages.push((Page::Ended, 0));
            }
            let at_a_checkpoint = effects.events[earlier..].iter().any(|event| event.kind == "checkpoint");
            if at_a_checkpoint || ticks.is_multiple_of(AUTOSAVE_TICKS) {
                self.save();
            }
        }
    }

    /// What the run's frame is to follow: the player's newest input, or the recorded one.
    fn latest_input(&self, latest: &Input) -> Input {
        match (&self.run.hands, latest) {
            (_, Input::Headset(input)) => Input::Headset(self.comfort.place(input, &self.preferences)),
            (Hands::Player, _) if self.pages.is_empty() && self.secrets.camera().is_none() => *latest,
            (Hands::Repeating(inputs), _) => {
                inputs.get(self.run.ticks).copied().filter(|it| matches!(it, Input::Headset(_))).unwrap_or_default()
            }
            _ => Input::default(),
        }
    }

    fn present_menu(&self, in_headset: bool, frame: &mut Frame) {
        let Some((menu, (page, chosen))) = self.menu().zip(self.pages.last()) else { return };
        if *page == Page::Splash {
            frame.camera.fade = 1.0 - 0.6 * self.run.ticks as f32 / SPLASH_TICKS as f32;
        }
        let Some(sheet) = (if in_headset {
            self.anchor.map(|anchor| menu.panel(anchor))
        } else {
            Some(menu::screen(frame, self.shape))
        }) else {
            return;
        };
        menu.present(sheet, *chosen, frame);
        if in_headset {
            menu.explain(sheet, frame);
        }
        self.present_gaze(sheet, frame);
    }

    /// Marks the point of a sheet that a headset is aimed at.
    fn present_gaze(&self, sheet: Sheet, frame: &mut Frame) {
        if let Some(Vec2 { x, y }) = self.pointer.filter(|_| self.in_headset) {
            let dot = |size: f32, colour| Patch::plain([x - size, y - 1.8 * size, x + size, y + 1.8 * size], colour);
            frame.sheets.add(sheet).patches.extend([dot(0.005, Colour::PAPER), dot(0.003, Colour::INK)]);
        }
    }
}

impl<C: Catalogue> Game for Shell<C> {
    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        self.secrets.fly(input.flat());
        self.in_headset = matches!(input, Input::Headset(_));
        let (input, heard) = (self.latest_input(input), [effects.cues.len(), effects.speech.len()]);
        if let (Input::Headset(input), true) = (&input, self.in_headset) {
            let head = input.head.map(|head| self.run.mode.stage() * head);
            self.gaze = head.map_or(self.gaze, |head| self.gaze.slerp(head.rotation, TEXT_FOLLOWS));
            self.browse(input, head);
            if self.pages.is_empty() {
                self.comfort.tick(input, &self.preferences);
            }
        }
        self.pages.extend(self.storage.trouble().map(|trouble| (Page::Message(trouble), 0)));
        if self.run.ticks >= SPLASH_TICKS {
            self.pages.retain(|(page, _)| *page != Page::Splash);
        }
        self.follow_benchmark();
        self.follow_sliders();
        self.follow_files();
        self.pass_time(input, effects);
        self.run.review.iter_mut().for_each(|review| review.tick(&mut *self.run.mode, effects));

        let answer = self.tick_sound.filter(|_| std::mem::take(&mut self.ticked));
        effects.cues.extend(answer.map(|sound| Cue { sound, at: None, volume: 0.3, rate: 1.0, range: 1.0 }));
        let Preferences { volume, effects_volume, speech_volume, .. } = self.preferences;
        effects.cues[heard[0]..].iter_mut().for_each(|cue| cue.volume *= volume * effects_volume);
        effects.speech[heard[1]..].iter_mut().for_each(|cue| cue.volume *= volume * speech_volume);
    }

    fn present(&self, blend: f32, latest: &Input, frame: &mut Frame) {
        if let Some(review) = &self.run.review {
            return self.present_review(review, blend, latest, frame);
        }
        let Run { mode, hands, ticks, .. } = &self.run;
        let stopped = self.workbench.is_stopped();
        let blend = if self.is_running() && !stopped { blend } else { 1.0 };
        // A turn that no tick will have must not show.
        let unturned = Input::default();
        let latest = if stopped && matches!(latest, Input::Desktop(_)) { &unturned } else { latest };
        match hands {
            Hands::Showing(it) => {
                it.moment(*ticks as f32 + blend).iter().for_each(|moment| mode.reenact(moment, frame))
            }
            _ => mode.present(blend, &self.latest_input(latest), frame),
        }
        self.secrets.present((*ticks as f32 + blend) / SECOND as f32, frame);
        let headset = if let Input::Headset(input) = latest { Some(input) } else { None };
        if !self.pages.is_empty() {
            frame.overlay.clear();
            frame.notices.retain(|(kind, _)| *kind == Notice::Speech && mode.outcome() != Outcome::Running);
        } else if let Some(listing) = self.listing()
            && !self.workbench.open
            && *ticks < HELP_TICKS
            && frame.camera.raised == 0.0
            && headset.is_none()
        {
            let basics = listing.controls.lines().next().unwrap_or_default();
            frame.notices.insert(0, (Notice::Advice, words!("{basics}   ·   {{pause}}: pause and keys")));
        }
        if self.is_paused() || stopped {
            frame.emitters.clear();
        }
        let gaze = headset.map(|_| Pose { position: frame.camera.head.position, rotation: self.gaze });
        frame.notices.extend(headset.and_then(|_| self.reloading.notice()));
        self.hud.dress(frame, &self.preferences, gaze);
        if headset.is_none() {
            self.reloading.present(self.shape, frame);
        }
        if self.workbench.open && self.pages.is_empty() {
            self.present_workbench(frame);
        }
        self.present_menu(headset.is_some(), frame);
        headset.into_iter().for_each(|input| self.comfort.present(input, &self.preferences, frame));
    }
}
