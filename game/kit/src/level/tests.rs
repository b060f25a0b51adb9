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
        (vec![b' '; 3 << 20], "limit of 2 MiB"),
    ];
    for (bytes, expected) in cases {
        let told = bells(&[("a.toml", &bytes)]).unwrap_err();
        assert!(told.contains(expected), "{told}");
    }
}

#[test]
fn the_usual_slips_of_typing_are_told_with_their_remedies() {
    for (line, remedy) in [
        (r#"x = "models\car.glb""#, "write a path with `/`"),
        ("x = [8:00, 1]", "put a time in quotes"),
        ("x = 2,5", "with a point"),
        ("x = “a”", "straight quotes"),
        ("x =\u{a0}1", "no-break space"),
        ("x = True", "in small letters"),
    ] {
        let told = load(line, |_| Some(())).unwrap_err();
        assert!(told.contains("level.toml:3:") && told.contains(remedy), "{told}");
    }
    let told = load(r#"x = "sounds\bell.ogg""#, |level| level.section::<Name>("x").and_then(|path| level.model(&path)));
    assert!(told.unwrap_err().contains("write this path with `/`"));
}

#[test]
fn every_fault_of_one_table_is_told_once_and_what_names_it_is_not_blamed() {
    #[derive(Debug, Deserialize)]
    struct Tower {
        id: String,
        #[expect(dead_code, reason = "it is only there to be read")]
        bells: Vec<Bell>,
    }
    let text = "ringer = 'a'\n[[tower]]\nid = 'a'\nbells = 3\n[[tower]]\nid = 'b'\nbells = [
        { nmae = 'x', at = '25:00', size = true },\n{ at = '1:00', size = 1, pitch = 1 },\n]";
    let told = load(text, |level| {
        let (towers, ringer) = (level.list::<Tower>("tower"), level.section("ringer")?);
        level.find("tower", &ringer, towers.iter().map(|tower| &*tower.id))
    });
    let expected = [
        ":6:9: this should be a list",
        ":10:11: unknown field `nmae`: did you mean `name`?",
        ":10:28: `25:00` is not a time",
        ":10:44: this should be a number, not true",
        ":11:1: missing field `name`",
        ":11:26: unknown field `pitch` (there are: name, at, size)",
    ];
    let told = told.unwrap_err();
    assert!(
        told.lines().count() == expected.len() && told.lines().zip(expected).all(|it| it.0.contains(it.1)),
        "{told}"
    );
}

#[test]
fn a_level_past_a_limit_is_refused_and_what_is_told_of_it_is_bounded() {
    for (text, expected) in [
        (format!("x = [{}]", "1,".repeat(4097)), "up to 4096 entries"),
        (format!("x = {}{}", "[".repeat(49), "]".repeat(49)), "up to 48 deep"),
        (format!("x = [{}]", "inf,".repeat(4000)), "there are more problems"),
        (format!("demo.bell = [{}]", "{ a = 1 },".repeat(4000)), "there are more problems"),
        (format!("\"\\u001b{}\" = 1", "x".repeat(99_999)), "\\u{1b}xxx"),
    ] {
        let told = bells(&[("a.toml", format!("{HEAD}{text}").as_bytes())]).unwrap_err();
        assert!(told.contains(expected) && told.len() < 20_000, "{told}");
    }
}

#[test]
fn a_tuning_number_knows_the_file_that_won_and_its_place_in_it() {
    let main = format!("\u{feff}{HEAD}include = ['b.toml']\r\n# é\r\nbell.volume = 0.50 # soft\r\n");
    let other = "bell = { file = 'a.ogg', volume = 1, range = 20 }";
    let load = |level: &mut Level| level.section::<crate::SoundSpec>("bell").map(|_| level.draft().numbers);
    let numbers = read(&[("a.toml", main.as_bytes()), ("b.toml", other.as_bytes())], load).unwrap();
    for (key, (file, text), written, most) in
        [("bell.volume", ("a.toml", &*main), "0.50", 16.0), ("bell.range", ("b.toml", other), "20", 10_000.0)]
    {
        let number = numbers.iter().find(|number| number.key == key).unwrap();
        assert!(number.file.as_ref().unwrap().ends_with(file));
        assert_eq!(number.remark, if key == "bell.volume" { "soft" } else { "" });
        assert_eq!((&text[number.written.1.clone()], *number.range().unwrap().end()), (written, most));
    }
}

#[test]
fn a_name_in_braces_that_is_no_button_is_told_at_its_place_with_those_that_are() {
    let prompts =
        |text: &str| load(&format!("prompts = [\'\'\'{text}\'\'\']"), |level| level.section::<Vec<String>>("prompts"));
    assert!(prompts("{walk}, {Grab} :-{ or {} {a = 1}").is_ok());
    let told = prompts("{grab}: open\nor {crouhc}").unwrap_err();
    assert!(told.contains("level.toml:4:4: `{crouhc}` stands for no button (there are: walk, look,"), "{told}");
    assert!(told.lines().count() == 1 && told.contains(" crouch, grab, "), "{told}");
}

#[test]
fn a_missing_model_is_blamed_on_the_line_that_names_it() {
    let told = load("model = 'gone.glb'", |level| level.section::<Name>("model").and_then(|path| level.model(&path)));
    let told = told.unwrap_err();
    assert!(told.contains("level.toml:3:9: ") && told.ends_with("gone.glb: there is no such file"), "{told}");
}

#[test]
fn a_file_that_is_nearly_named_is_suggested() {
    let main = format!("{HEAD}include = ['Room.toml']");
    let told = bells(&[("a.toml", main.as_bytes()), ("rooms.toml", b"")]).unwrap_err();
    assert!(told.ends_with("there is no such file: did you mean `rooms.toml`?"), "{told}");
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
