//! Working the menus, with keys, a cursor, a gamepad, or a head and any button.

use glam::Vec2;
use sightline_core::{Action, Command, HeadsetInput, Pose, yaw_of};

use super::hud::is_on_gamepad;
use super::menu::{under_cursor, under_gaze};
use super::pages::{Act, Page};
use super::sliders::Sliders;
use super::{Catalogue, Shell};
use crate::debrief::Review;
use crate::stored::knobs::Knob;
use crate::stored::settings;

/// Seeds are typed with up to six digits.
const SEEDS: u64 = 1_000_000;

impl<C: Catalogue> Shell<C> {
    /// Takes something that was done at a desktop.
    pub fn command(&mut self, command: Command) {
        self.benchmark.stirred |= matches!(command, Command::Shape(shape) if shape != self.shape);
        match command {
            Command::Shape(shape) => self.shape = shape,
            Command::Pause if self.pages.is_empty() => self.back(),
            Command::Point(cursor) => self.point(Some(under_cursor(cursor, self.shape))),
            Command::Release(button) if button == "MouseLeft" => {
                self.run.review.iter_mut().for_each(Review::let_go);
                self.workbench.sliders.iter_mut().for_each(Sliders::let_go);
            }
            Command::Pause | Command::Release(_) | Command::Scroll(_) => {}
            Command::Press(button, letter) => {
                letter.into_iter().for_each(|letter| self.hud.learn(&button, letter));
                self.hud.on_gamepad = is_on_gamepad(&button);
                self.ticked |= matches!(self.pages[..], [(Page::Main, _)]) && self.secrets.press(letter);
                self.press(&button, letter);
            }
        }
    }

    fn press(&mut self, button: &str, letter: Option<char>) {
        if self.pages.is_empty() && self.press_sliders(button) {
            return;
        }
        let digit = letter.and_then(|letter| letter.to_digit(10));
        let retries =
            self.preferences.buttons.get(&Action::Retry).is_some_and(|it| it.iter().any(|name| name == button));
        match (self.pages.last_mut().map(|page| &mut page.0), button) {
            (Some(Page::Keys(waiting @ Some(_))), _) => {
                if let Some(action) = waiting.take().filter(|_| !matches!(button, "Escape" | "PadStart")) {
                    self.bind(action, button);
                }
            }
            (_, "F2") => self.perform(Act::Turn(Knob::Dither), 1),
            (None, "F4") => self.secrets.toggle_camera(self.run.mode.head(), self.workbench.open),
            (_, "F3") => self.workbench.toggle(),
            (None, _) if self.workbench.press(button, &self.run.draft.numbers) => {}
            (Some(Page::Debrief), _) => self.press_in_review(button, letter),
            (Some(Page::Splash), _) | (_, "Escape" | "PadStart") => self.back(),
            (None | Some(Page::Ended | Page::Pause), _) if retries => self.retry(),
            (None, _) => {}
            (Some(Page::Levels(_)), "Backspace") => self.seed /= 10,
            (Some(Page::Levels(_)), _) if digit.is_some() => {
                self.seed = (self.seed * 10 + digit.map_or(0, u64::from)) % SEEDS
            }
            (_, "ArrowUp" | "KeyW" | "PadUp") => self.step(-1),
            (_, "ArrowDown" | "KeyS" | "Tab" | "PadDown") => self.step(1),
            (_, "ArrowLeft" | "KeyA" | "PadLeft") => self.choose(-1, true),
            (_, "ArrowRight" | "KeyD" | "PadRight") => self.choose(1, true),
            (_, "Enter" | "NumpadEnter" | "Space" | "KeyE" | "PadA") => self.choose(1, false),
            (_, "MouseLeft") => self.click(),
            (_, "MouseRight" | "PadB") => self.back(),
            _ => {}
        }
    }

    /// Puts a button in place of an action's first on the same device, and takes it from any other action.
    fn bind(&mut self, action: Action, button: &str) {
        let buttons = &mut self.preferences.buttons;
        let bound = buttons.entry(action).or_default();
        if let Some(first) = bound.iter().position(|name| is_on_gamepad(name) == is_on_gamepad(button)) {
            bound.remove(first);
        }
        buttons.values_mut().for_each(|names| names.retain(|name| name != button));
        buttons.entry(action).or_default().insert(0, button.into());
        self.keep_settings();
    }

    /// Follows a head that is at `head` in the world, and the buttons in its hands.
    pub(super) fn browse(&mut self, input: &HeadsetInput, head: Option<Pose>) {
        let buttons = [input.menu, input.hands.iter().any(|hand| hand.using)];
        let before = std::mem::replace(&mut self.buttons, buttons);
        if matches!(self.pages.last(), Some((Page::Debrief, _))) {
            return self.gaze_in_review(head, [before[0], buttons[0]], [before[1], buttons[1]]);
        }
        match head.zip(self.menu()) {
            Some((head, menu)) => {
                let anchor = *self.anchor.get_or_insert(Pose::upright(head.position, yaw_of(head.forward())));
                self.point(under_gaze(&menu.panel(anchor), head));
            }
            None => self.anchor = None,
        }
        let splash = matches!(self.pages.last(), Some((Page::Splash, _)));
        if buttons[0] && !before[0] || splash && buttons[1] && !before[1] {
            self.back();
        } else if buttons[1] && !before[1] {
            self.click();
        }
    }

    pub(super) fn point(&mut self, pointer: Option<Vec2>) {
        self.pointer = pointer;
        self.run.review.iter_mut().zip(pointer).for_each(|(review, point)| review.drag(point));
        self.workbench.sliders.iter_mut().zip(pointer).for_each(|(it, point)| it.drag(&self.run.draft.numbers, point));
        if let Some((entry, _)) = self.pointed_at() {
            self.mark(entry);
        }
    }

    fn pointed_at(&self) -> Option<(usize, bool)> {
        self.menu()?.entry_at(self.pointer?)
    }

    fn click(&mut self) {
        if let Some((entry, on_the_left)) = self.pointed_at() {
            self.mark(entry);
            self.choose(if on_the_left { -1 } else { 1 }, false);
        }
    }

    fn step(&mut self, by: isize) {
        if let (Some(menu), Some(&(_, chosen))) = (self.menu(), self.pages.last()) {
            self.mark((chosen as isize + by).rem_euclid(menu.entries.len() as isize) as usize);
        }
    }

    fn mark(&mut self, entry: usize) {
        if let Some((_, chosen)) = self.pages.last_mut() {
            self.ticked |= std::mem::replace(chosen, entry) != entry;
        }
    }

    /// Does what the marked entry says. A knob is turned `by` a step.
    fn choose(&mut self, by: i32, only_knobs: bool) {
        let Some((menu, (_, chosen))) = self.menu().zip(self.pages.last()) else { return };
        if let Some(entry) = menu.entries.get(*chosen).filter(|entry| !only_knobs || matches!(entry.act, Act::Turn(_)))
        {
            self.perform(entry.act.clone(), by);
        }
    }

    /// Leaves a page, or the game for the pause menu. There is nothing behind the main menu or an ending.
    pub(super) fn back(&mut self) {
        match self.pages.last() {
            None => {
                self.save();
                self.pages.push((Page::Pause, 0));
            }
            Some((Page::Main | Page::Ended, _)) => {}
            Some(_) => _ = self.pages.pop(),
        }
    }

    fn perform(&mut self, act: Act, by: i32) {
        self.ticked = true;
        match act {
            Act::Open(page) => {
                match page {
                    Page::Levels(mode) => self.look_for_saves(mode),
                    Page::Own(0) => self.own = self.catalogue.own_levels(),
                    _ => {}
                }
                self.pages.push((page, 0));
            }
            Act::Back => self.back(),
            Act::Play(mode, level) => self.play(mode, level, true),
            Act::Begin(level) => self.play(self.run.choice.mode.clone(), level, false),
            Act::Retry => self.retry(),
            Act::Review => self.open_review(),
            Act::Skip(progress) => self.go_to(&progress),
            Act::Start(mode, level) => self.play(mode, level, false),
            Act::Leave => self.leave(),
            Act::Quit => self.finished = true,
            Act::Turn(knob) => {
                knob.turn(by, &mut self.preferences, || self.catalogue.sound_outputs());
                self.keep_settings();
            }
            Act::Rebind(action) => self.pages.last_mut().into_iter().for_each(|page| page.0 = Page::Keys(Some(action))),
            Act::Benchmark => self.start_benchmark(),
            Act::Reseed => self.seed = self.catalogue.new_seed(),
        }
    }

    fn keep_settings(&self) {
        let bytes = settings::to_bytes(&self.preferences);
        self.storage.write(settings::FILE, move || bytes);
    }
}
