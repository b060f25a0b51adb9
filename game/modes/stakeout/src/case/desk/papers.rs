//! What is written on each paper, print, card and page. Letters in the hand are about a degree high, for a first headset.

use std::ops::Range;

use glam::Vec2;
use sightline_ai::PersonId;
use sightline_core::{Align, Colour, Label, Overlay, Patch, Picture, TimeOfDay, Words, words, wrap};

use super::Leaf;
use crate::case::calendar::{date, weekday};
use crate::case::notebook::Hour;
use crate::case::verdict::Role;
use crate::case::{Case, Inquiry, Record};
use crate::street::Street;

/// Metres, as their models are.
pub(super) const PAPER: Vec2 = Vec2::new(0.22, 0.29);
pub(super) const PRINT: Vec2 = Vec2::new(0.14, 0.17);
pub(super) const NOTEBOOK: Vec2 = Vec2::new(0.32, 0.23);
pub(in crate::case) const PER_DOSSIER: usize = 5;
const HOURS_PER_PAGE: usize = 4;
/// How many letters fit in an hour's column. A longer entry is written smaller.
const COLUMN_LETTERS: f32 = 9.5;
/// The same for the column of flats and names.
const NAME_LETTERS: f32 = 15.0;
const KEY: &str = "* seen for part of the hour   ODD? use a lens   ... unclear";
/// Seconds in which a print comes up.
const DEVELOP_SECONDS: f32 = 3.0;
const WHOLE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];
const PENCIL: Colour = Colour([0x8a, 0x80, 0x70]);
/// The accusation's paper, which tells it from the rest across the room.
const PINK: Colour = Colour([0xf4, 0xa8, 0xa8]);
const GREEN: Colour = Colour([0x2c, 0x6a, 0x48]);

fn centred(y: f32, size: f32, colour: Colour) -> Label {
    Label { align: Align::Centre, colour, ..Label::typed(0.5, y, size) }
}

impl Case {
    pub(in crate::case) fn title(&self, leaf: Leaf) -> Words {
        match leaf {
            Leaf::Brief => "Brief".into(),
            Leaf::Form => "Accusation".into(),
            Leaf::Dossier(page) => words!("Dossier {}", page + 1),
            Leaf::Clue(index) => words!("Clue {}", index + 1),
            Leaf::Letter(index) => self.file.messages[index].letter.iter().map(|letter| &letter[0]).collect(),
            Leaf::Print(index) => words!("Photograph {}", index + 1),
        }
    }

    fn text(&self, leaf: Leaf, street: &Street, record: &Record) -> Words {
        let (Self { file, plot, .. }, cast) = (self, street.residents.cast());
        match leaf {
            Leaf::Brief => {
                let names = file.wanted.iter().zip([("", "spy"), ("; and ", "accomplice")]).take(plot.ring.len());
                let names: Words = names.map(|(it, (and, role))| words!("{and}{}, the {role}", it.codename)).collect();
                words!(
                    "{}\n\n{}\n\nWANTED: {names}.\n\nBY: {}.",
                    Words::upper(&file.title),
                    file.brief,
                    date(file.deadline)
                )
            }
            Leaf::Form => {
                let mut text = Words::from("I name, as marked on my board:\n");
                for role in [Role::Spy, Role::Accomplice].into_iter().take(plot.ring.len()) {
                    let named = record.named(role);
                    text.push(format_args!(
                        "\n{}:\n{}",
                        role.word(),
                        if named.is_empty() { "..............\n" } else { "" }
                    ));
                    for person in named {
                        let picture = if record.has_picture_of(person) { "picture on file" } else { "NO PICTURE YET" };
                        text.push(format_args!("{}\n({picture})\n", cast[person].name));
                    }
                }
                words!("{text}\nFax this when you are sure. You have one try.")
            }
            Leaf::Dossier(page) => {
                let people = cast.iter().enumerate().skip(page * PER_DOSSIER).take(PER_DOSSIER);
                let room = |person| &street.residents.areas()[street.residents.home(person)];
                people
                    .map(|(person, it)| words!("{} {}\n{}\n\n", room(person), Words::upper(&it.name), it.dossier))
                    .collect()
            }
            Leaf::Clue(index) => plot.clues[index].words(file),
            Leaf::Letter(index) => file.messages[index].letter.iter().map(|letter| &letter[1]).collect(),
            Leaf::Print(_) => Words::default(),
        }
    }

    pub(super) fn write_leaf(&self, leaf: Leaf, street: &Street, inquiry: &Inquiry, overlay: &mut Overlay) {
        if let Leaf::Print(index) = leaf {
            return self.write_print(index, street, inquiry, overlay);
        }
        let paper = if leaf == Leaf::Form { PINK } else { Colour::PAPER };
        overlay.patches.extend([Patch::plain(WHOLE, paper), Patch::plain([0.06, 0.145, 0.94, 0.152], Colour::RED)]);
        overlay.write(centred(0.085, 0.09, Colour::RED), Words::upper(&self.title(leaf)));
        let (text, columns) = (self.text(leaf, street, &inquiry.record), |size: f32| {
            (0.88 * PAPER.x / PAPER.y / (size * Label::TYPED_WIDTH)) as usize
        });
        let fits = |size: &f32| 1.25 * size * wrap(&text, columns(*size)).count() as f32 <= 0.81;
        let size = [0.056, 0.05, 0.044, 0.039, 0.034].into_iter().find(fits).unwrap_or(0.03);
        overlay.paragraph(Label::typed(0.06, 0.2, size), columns(size), &text);
    }

    fn write_print(&self, index: usize, street: &Street, inquiry: &Inquiry, overlay: &mut Overlay) {
        let (photographs, window) = (&inquiry.record.photographs, [0.05, 0.04, 0.95, 0.04 + 0.9 * PRINT.x / PRINT.y]);
        let age = inquiry.camera.last.filter(|_| index + 1 == photographs.len()).map_or(f32::MAX, |last| last.2);
        let (photograph, opacity) = (&photographs[index], (age / DEVELOP_SECONDS).min(1.0));
        overlay.patches.extend([
            Patch::plain(WHOLE, Colour([0xf4, 0xf0, 0xe4])),
            Patch::plain(window, Colour([0x3c, 0x48, 0x44])),
            Patch { opacity: opacity * opacity, ..Patch::showing(window, Picture::Taken(index as u32 + 1)) },
        ]);
        let known = photograph.subjects.first().filter(|subject| subject.flaw.is_none());
        overlay.write(
            centred(0.84, 0.08, Colour::INK),
            known.map_or("?", |subject| &street.residents.cast()[subject.person].name),
        );
        overlay.write(centred(0.93, 0.07, PENCIL), date(photograph.at));
        if photograph.sent {
            let stamp = if photograph.evidence().next().is_some() { "ON FILE" } else { "NO GOOD" };
            overlay.write(Label { backed: true, ..centred(0.69, 0.09, Colour::PAPER) }, stamp);
        }
    }

    pub(super) fn write_card(&self, person: PersonId, street: &Street, record: &Record, overlay: &mut Overlay) {
        let (resident, role, face) = (&street.residents.cast()[person], record.roles[person], [0.06, 0.04, 0.94, 0.64]);
        overlay.patches.push(Patch::plain(WHOLE, Colour::PAPER));
        overlay.patches.extend(resident.portrait.map(|portrait| Patch::showing(face, portrait)));
        overlay.write(Label::typed(0.09, 0.1, 0.11), &street.residents.areas()[street.residents.home(person)]);
        overlay.paragraph(centred(0.74, 0.115, Colour::INK), 9, &resident.name);
        if role != Role::Unmarked {
            overlay
                .patches
                .push(Patch::plain([0.0, 0.5, 1.0, 0.65], if role == Role::Cleared { GREEN } else { Colour::RED }));
            overlay.write(centred(0.575, 0.11, Colour::PAPER), role.word());
        }
    }

    /// The notebook's pages so far. Each is four hours.
    pub(super) fn pages(&self, now: f64) -> Range<usize> {
        let page = |minutes: f64| (minutes / 60.0) as Hour / HOURS_PER_PAGE;
        page(self.file.begins)..page(now) + 1
    }

    pub(super) fn write_page(&self, page: usize, street: &Street, record: &Record, overlay: &mut Overlay) {
        self.write_hours(page * HOURS_PER_PAGE, street, record, overlay);
    }

    /// A page that ends with this hour, or else begins with the case.
    pub(super) fn write_latest(&self, now: f64, street: &Street, record: &Record, overlay: &mut Overlay) {
        let [begins, now] = [self.file.begins, now].map(|minutes| (minutes / 60.0) as Hour);
        self.write_hours((now + 1).saturating_sub(HOURS_PER_PAGE).max(begins), street, record, overlay);
    }

    fn write_hours(&self, first: Hour, street: &Street, record: &Record, overlay: &mut Overlay) {
        let (cast, hours) = (street.residents.cast(), first..first + HOURS_PER_PAGE);
        let (row, column) = (0.85 / cast.len() as f32, |hour: Hour| 0.29 + 0.178 * (hour - hours.start) as f32);
        let size = (0.72 * row).min(0.04);
        overlay
            .patches
            .extend([Patch::plain(WHOLE, Colour::PAPER), Patch::plain([0.278, 0.0, 0.281, 0.94], Colour::RED)]);
        overlay.write(
            Label { colour: Colour::RED, ..Label::typed(0.015, 0.05, 0.05) },
            weekday((hours.start * 60) as f64),
        );
        hours.clone().for_each(|hour| {
            overlay.write(Label::typed(column(hour), 0.05, 0.05), TimeOfDay::from_minutes((hour * 60) as f64))
        });
        for (person, resident) in cast.iter().enumerate() {
            let y = 0.09 + row * (person as f32 + 0.5);
            overlay.patches.push(Patch {
                opacity: 0.12 * (person % 2) as f32,
                ..Patch::plain([0.0, y - row / 2.0, 1.0, y + row / 2.0], PENCIL)
            });
            let colour = if record.roles[person] == Role::Cleared { PENCIL } else { Colour::INK };
            let name = words!("{} {}", street.residents.areas()[street.residents.home(person)], resident.name);
            let cramped = (NAME_LETTERS / name.chars().count() as f32).min(1.0);
            overlay.write(Label { colour, ..Label::typed(0.012, y, size * cramped) }, name);
            for (hour, entry) in hours.clone().filter_map(|hour| Some((hour, record.notebook.entry(hour, person)?))) {
                let Some((seen, _)) = entry.headline() else { continue };
                let colour = match (seen.is_suspicious(), entry.is_whole()) {
                    (true, _) => Colour::RED,
                    (false, true) => Colour::INK,
                    (false, false) => PENCIL,
                };
                let words = words!("{}{}", seen.words(street, &self.file), if entry.is_whole() { "" } else { "*" });
                let cramped = (COLUMN_LETTERS / words.chars().count() as f32).min(1.0);
                overlay.write(Label { colour, ..Label::typed(column(hour), y, size * cramped) }, words);
            }
        }
        overlay.write(Label { colour: PENCIL, ..Label::typed(0.012, 0.968, 0.034) }, KEY);
    }
}
