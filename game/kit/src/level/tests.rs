//! Levels written to a scratch folder, and what is said about them.

use serde::Deserialize;
use sightline_assets::Source;
use sightline_core::TimeOfDay;

use super::{Level, Name};

pub(crate) const HEAD: &str = "format = 1\nmode = 'demo'\n";

/// What `load` makes of the level that is the first of these files.
pub(crate) fn read<T>(files: &[(&str, &[u8])], load: impl FnOnce(&mut Level) -> Option<T>) -> Result<T, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let read = Level::read(&Source::folder(folder.path()), files[0].0, "demo", load);
    read.map(|(loaded, _)| loaded).map_err(|problems| problems.to_string())
}

/// What `load` makes of a level of one file.
pub(crate) fn load<T>(text: &str, load: impl FnOnce(&mut Level) -> Option<T>) -> Result<T, String> {
    read(&[("level.toml", format!("{HEAD}{text}").as_bytes())], load)
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bell {
    name: String,
    at: TimeOfDay,
    size: f32,
}

fn bells(files: &[(&str, &[u8])]) -> Result<Vec<Bell>, String> {
    read(files, |level| Some(level.list("demo.bell")))
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = format!("{HEAD}[[demo.bell]]\nname = 'Zoë'\nat = '08:00'\nsize = 2.0\n");
    let typed = format!("\u{feff}{}", clean.replace("08:", "8:").replace("2.0", "2").replace('\n', "\r\n"));
    assert_eq!(bells(&[("a.toml", typed.as_bytes())]).unwrap(), bells(&[("a.toml", clean.as_bytes())]).unwrap());
}

#[test]
fn included_lists_are_joined_and_the_including_file_has_the_last_word() {
    let main = format!("{HEAD}include = ['b.toml']\nsize = 1\n[[bell]]\nname = 'a'\nat = '1:00'\nsize = 1\n");
    let other = b"size = 2\n[[bell]]\nname = 'b'\nat = '2:00'\nsize = 2\n";
    let load = |level: &mut Level| Some((level.section::<u32>("size")?, level.list::<Bell>("bell")));
    let (size, bells) = read(&[("a.toml", main.as_bytes()), ("b.toml", other)], load).unwrap();
    assert_eq!((size, bells.iter().map(|bell| bell.name.as_str()).collect()), (1, "ab".to_string()));
}

#[test]
fn every_problem_is_told_with_its_own_file_and_line() {
    let main = format!("{HEAD}include = ['b.toml']\n[[demo.bell]]\nname = 'é'\nat = '25:00'\nsize = 1\n");
    let other = b"\n[[demo.bell]]\nname = 'b'\nat = '2:00'\nsise = 2\n[demo.bel]\n";
    let told = bells(&[("a.toml", main.as_bytes()), ("b.toml", other)]).unwrap_err();
    for expected in
        ["a.toml:6:6: `25:00` is not a time", "b.toml:5:1: unknown field `sise`", "b.toml:6:7: nothing uses `bel`"]
    {
        assert!(told.contains(expected), "{told}");
    }
}

#[test]
fn files_that_cannot_be_a_level_are_refused_with_the_cause() {
    let cases: [(Vec<u8>, &str); 11] = [
        (b"format = 2\nmode = 'demo'".into(), "a.toml:1:10: this is level format 2"),
        (b"format = 1\nmode = 'other'".into(), "a.toml:2:8: this is a level for `other`"),
        (b"mode = 'demo'".into(), "a.toml: the level has no `format`"),
        (b"\xff\xfef\0".into(), "not saved as UTF-8"),
        (format!("{HEAD}x = nan").into(), "a.toml:3:5: nan is not a number from"),
        (format!("{HEAD}x = [0, -1e30]").into(), "a.toml:3:9: -1e30 is not a number from -1000000 to 1000000"),
        (format!("{HEAD}x = 1_000_000_000").into(), "a.toml:3:5: 1000000000 is not a number from"),
        (format!("{HEAD}x = [").into(), "a.toml:3:6"),
        (format!("{HEAD}include = ['a.toml']").into(), "already part of this level"),
        (format!("{HEAD}x = {}", "[".repeat(5000)).into(), "a.toml:3:"),
        (vec![b' '; 9 << 20], "8 MiB of text"),
    ];
    for (bytes, expected) in cases {
        let told = bells(&[("a.toml", &bytes)]).unwrap_err();
        assert!(told.contains(expected), "{told}");
    }
}

#[test]
fn a_missing_model_is_blamed_on_the_line_that_names_it() {
    let told = load("model = 'gone.glb'", |level| level.section::<Name>("model").and_then(|path| level.model(&path)));
    let told = told.unwrap_err();
    assert!(told.contains("level.toml:3:9: ") && told.ends_with("gone.glb: there is no such file"), "{told}");
}

#[test]
fn ids_that_are_blank_or_repeated_are_told() {
    let ids = |level: &mut Level| level.section::<Vec<Name>>("ids").and_then(|ids| level.unique("a bell", &ids));
    assert_eq!(load("ids = ['a', 'b']", ids), Ok(()));
    let told = load("ids = ['a', ' ', 'a']", ids).unwrap_err();
    assert!(
        told.contains(":3:13: a bell needs a name") && told.contains(":3:18: there is already a bell `a`"),
        "{told}"
    );
}

#[test]
fn a_box_must_have_some_size_along_every_axis() {
    let bounds = |level: &mut Level| level.section("box").and_then(|bounds| level.bounds(&bounds));
    for (max, usable) in [("[1, 1, 1]", true), ("[1, 0, 1]", false), ("[1, 1, -1]", false)] {
        assert_eq!(load(&format!("box = {{ min = [0, 0, 0], max = {max} }}"), bounds).is_ok(), usable, "{max}");
    }
}
