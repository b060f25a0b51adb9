//! The page of the levels that the player has made or been given.

use super::menu::Menu;
use super::pages::{Act, Page};
use super::{Catalogue, Listing, Shell};

const PER_PAGE: usize = 8;
/// The most letters of a title that fit in the list, and of a title and a blurb beside it.
const LETTERS: [usize; 3] = [20, 34, 600];

/// A level that is not a shipped one.
pub struct OwnLevel {
    /// Of its file.
    pub path: String,
    /// `None` if that cannot be made out.
    pub mode: Option<&'static Listing>,
    /// In menus.
    pub title: String,
    /// What it says of itself, or what is wrong with it.
    pub blurb: String,
}

fn cut(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some(_) => text.chars().take(letters - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

impl<C: Catalogue> Shell<C> {
    /// Those that can be offered now.
    pub(super) fn own_levels(&self) -> impl Iterator<Item = &OwnLevel> {
        self.own.iter().filter(|level| !self.in_headset || level.mode.is_some_and(|mode| mode.headset.is_some()))
    }

    /// Lists them from the `first`.
    pub(super) fn own_page(&self, first: usize, chosen: usize, menu: &mut Menu) {
        menu.title = "Your levels".into();
        let shown = || self.own_levels().skip(first).take(PER_PAGE);
        for OwnLevel { path, mode, title, blurb } in shown() {
            let (value, act) = match mode {
                Some(mode) => (mode.title, Act::Play(mode.name.into(), path.clone())),
                None => ("broken", Act::Open(Page::Message(blurb.clone()))),
            };
            menu.add(cut(title, LETTERS[0]), value, act);
        }
        if self.own_levels().count() > first + PER_PAGE {
            menu.add("More", "", Act::Open(Page::Own(first + PER_PAGE)));
        }
        menu.add("Back", "", Act::Back);
        if let Some(OwnLevel { path, mode, title, blurb }) = shown().nth(chosen) {
            let best = mode.and_then(|mode| self.grades.best(mode.name, path));
            let best = best.map(|grade| format!("Your best: {}", grade.mark));
            let parts = [Some(cut(blurb, LETTERS[2])), best, Some(path.clone())];
            let parts = Vec::from_iter(parts.into_iter().flatten().filter(|part| !part.is_empty()));
            (menu.heading, menu.text) = (cut(title, LETTERS[1]), parts.join("\n\n"));
        }
    }
}
