//! Taking up a level again whenever one of its files is saved.

use std::path::{MAIN_SEPARATOR, Path};

use sightline_core::{Colour, Frame, Label, Notice, Patch, Words, wrap};

use super::pages::Page;
use super::runs::{Hands, Run};
use super::{Catalogue, SECOND, Shell};
use crate::Outcome;
use crate::paper::AMBER;

/// Ticks between looks at the files. They are read at the first look that finds them at rest, so not while half written.
const LOOK_EVERY: usize = SECOND / 12;
/// Ticks for which a reload is announced.
const NEWS_TICKS: usize = 2 * SECOND;
/// The most problems that are shown, and the letters in a line of one.
const SHOWN: usize = 3;
const COLUMNS: usize = 96;

#[derive(Default)]
pub(super) struct Reloading {
    ticks: usize,
    is_due: bool,
    /// Whether a model or a sound has changed since the run was loaded.
    remodelled: bool,
    /// What is wrong with the files as they are now.
    trouble: Option<String>,
    /// With the ticks for which it is still to be shown.
    news: Option<(String, usize)>,
}

impl<C: Catalogue> Shell<C> {
    pub(super) fn follow_files(&mut self) {
        let it = &mut self.reloading;
        it.ticks += 1;
        it.news.take_if(|(_, left)| std::mem::replace(left, left.saturating_sub(1)) == 0);
        if !it.ticks.is_multiple_of(LOOK_EVERY) || !matches!(self.run.hands, Hands::Player) {
            return;
        }
        let mut changed = false;
        for file in self.run.draft.files.changes() {
            (changed, it.remodelled) = (true, it.remodelled || file.extension().is_none_or(|kind| kind != "toml"));
        }
        if std::mem::replace(&mut it.is_due, changed) && !changed {
            self.reloading.trouble = self.reload().err();
        }
    }

    /// If the files cannot be used, the run is left as it is, and the first few problems are given.
    pub(super) fn reload(&mut self) -> Result<(), String> {
        let (loaded, files) = self.catalogue.reload(&self.run.choice);
        let (mut run, mut scene) = match loaded {
            Ok(loaded) => Run::new(self.run.choice.clone(), loaded, Hands::Player),
            Err(problems) => {
                tracing::warn!("{problems}");
                self.run.draft.files.join(files);
                return Err(abridge(&problems, &self.run.choice.level));
            }
        };
        let carried = self.carry_over_to(&mut run);
        let is_same_scene = carried.is_ok() && !self.reloading.remodelled && run.draft.scene == self.run.draft.scene;
        if carried.is_ok() {
            run.album = std::mem::take(&mut self.run.album);
        }
        let news = carried.map_or_else(|cause| format!("Reloaded, and begun again: {cause}"), |()| "Reloaded".into());
        tracing::info!("{news}");
        self.catalogue.left(&*self.run.mode);
        if self.pages.first().is_some_and(|(page, _)| *page == Page::Ended) {
            self.pages.clear();
        }
        (run.ticks, self.reloading) =
            (self.run.ticks, Reloading { news: Some((news, NEWS_TICKS)), ..Reloading::default() });
        self.run = run;
        if !is_same_scene {
            scene.photographs = self.photographs(&self.run);
            self.furnish(scene);
        }
        Ok(())
    }

    /// If only tuning has changed, a run goes on exactly. One that is over goes back to its checkpoint or its start.
    fn carry_over_to(&self, next: &mut Run) -> Result<(), String> {
        let Run { mode, draft, first, .. } = &self.run;
        let retuned = !self.reloading.remodelled && (draft.layout, first) == (next.draft.layout, &next.first);
        match (mode.outcome(), mode.checkpoint()) {
            (Outcome::Running, _) if retuned => next.mode.restore(&mode.snapshot()).map_err(|error| error.to_string()),
            (Outcome::Running, _) => next.mode.carry_over(&**mode),
            (Outcome::Lost, Some(checkpoint)) => next.mode.resume(&checkpoint),
            _ => Err("it was over".into()),
        }
    }
}

/// The first few problems, with files named from the level's folder.
fn abridge(problems: &str, level: &str) -> String {
    let folder = Path::new(level).parent().map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display()));
    let short =
        |line: &str| folder.iter().filter(|it| it.len() > 1).fold(line.to_owned(), |line, it| line.replace(it, ""));
    let more = problems.lines().count().saturating_sub(SHOWN);
    let more = (more > 0).then(|| format!("and {more} more, which `sightline check` lists"));
    Vec::from_iter(problems.lines().take(SHOWN).map(short).chain(more)).join("\n")
}

impl Reloading {
    /// A headset has no overlay, so there it is one more notice.
    pub(super) fn notice(&self) -> Option<(Notice, Words)> {
        let text = self.trouble.as_deref().and_then(|it| it.lines().next()).or(self.news.as_ref().map(|it| &*it.0));
        text.map(|text| (Notice::Advice, text.into()))
    }

    /// Draws a slip along the foot of a flat screen, whose width is `shape` times its height.
    pub(super) fn present(&self, shape: f32, frame: &mut Frame) {
        let (heading, text, colour) = match (&self.trouble, &self.news) {
            (Some(trouble), _) => ("Not reloaded. The last good version plays on.", trouble.as_str(), Colour::RED),
            (None, Some((news, _))) => (news.as_str(), "", Colour::PAPER),
            (None, None) => return,
        };
        let size = (0.96 * shape / (COLUMNS as f32 * Label::TYPED_WIDTH)).min(0.028);
        let rows = if text.is_empty() { 0 } else { wrap(text, COLUMNS).count() };
        let top = 1.0 - size * (1.9 + 1.25 * rows as f32);
        // Words are drawn over every patch, so those that it should cover are taken away.
        frame.overlay.reword(|label, text| {
            label.opacity *= f32::from(label.at.y < top);
            text.into()
        });
        frame.overlay.patches.extend([
            Patch::plain([0.0, top, 1.0, 1.0], Colour::INK),
            Patch::plain([0.0, top, 1.0, top + 0.15 * size], colour),
        ]);
        frame.overlay.write(Label { colour: AMBER, ..Label::typed(0.02, top + size, size) }, heading);
        frame.overlay.paragraph(
            Label { colour: Colour::PAPER, ..Label::typed(0.02, top + 2.25 * size, size) },
            COLUMNS,
            text,
        );
    }
}
