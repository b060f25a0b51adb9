//! The command line, as scripts outside the project rely on it.

use std::collections::BTreeSet;

use serde_json::json;

use crate::program::{Ended, Program, actors};

const STREET: &str = include_str!("../../assets/stakeout/street.toml");

#[test]
fn every_listed_level_can_be_simulated_with_no_graphics_driver() {
    let program = Program::new();
    let levels = program.run("levels --json").json();
    assert!(levels.as_array().unwrap().contains(&json!({"mode": "stakeout", "level": "street"})));
    for entry in levels.as_array().unwrap() {
        let [mode, level] = ["mode", "level"].map(|key| entry[key].as_str().unwrap());
        let mut command = program.command(&format!("sim {mode} --level {level} --seed 7 --seconds 2.5"));
        let line = Ended::of(command.env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none")).json();
        let expected =
            json!({"mode": mode, "level": level, "seed": 7, "outcome": "running", "seconds": 2.5, "ticks": 150});
        assert!(expected.as_object().unwrap().iter().all(|(key, value)| line[key] == *value), "{line}");
        assert!(line["tick_us"]["median"].as_u64().unwrap() <= line["tick_us"]["p99"].as_u64().unwrap());
    }
}

#[test]
fn a_mode_and_a_shipped_level_go_by_their_own_names_however_they_are_typed() {
    let line = Program::new().run("sim Agent --level LOBBY --seconds 0").json();
    assert_eq!([&line["mode"], &line["level"]], ["agent", "lobby"]);
}

#[test]
fn what_a_game_adds_to_the_line_has_counts_as_numbers_and_lists_as_lists() {
    let line = |words: &str| Program::new().run(&format!("sim {words} --seconds 1")).json();
    let (agent, vampire) = (line("agent"), line("vampire"));
    assert_eq!([&agent["alarms"], &vampire["holy"], &vampire["health"]], [&json!(0), &json!(0), &json!(1.0)]);
    assert!(vampire["facts"].is_array() && vampire["clock"].is_string(), "{vampire}");
    assert!(line("stakeout --level tutorial")["spy"].is_string());
}

#[test]
fn the_same_seed_gives_the_same_hash_and_another_seed_or_player_another() {
    let program = Program::new();
    let hash = |flags: &str| program.run(&format!("sim stakeout --seconds 20 {flags}")).json()["state_hash"].clone();
    let first = hash("--seed 1 --player random");
    assert_eq!(first, hash("--seed 1 --player random --trace t.jsonl"));
    assert_ne!(first, hash("--seed 1"));
    assert_ne!(hash("--seed 1"), hash("--seed 2"));
}

#[test]
fn a_trace_has_ten_lines_a_second_and_shows_the_street_alive() {
    let program = Program::new();
    program.run("sim stakeout --seconds 90 --trace t.jsonl").json();
    let trace = program.trace("t.jsonl");
    assert_eq!((trace.len(), &trace[122]["t"]), (900, &json!(12.3)));
    let all = |kind, key| {
        trace.iter().flat_map(|line| actors(line, kind)).map(|a| a[key].as_str().unwrap()).collect::<BTreeSet<_>>()
    };
    assert!(all("player", "id").len() == 1 && all("resident", "id").len() >= 12 && all("car", "id").len() >= 6);
    assert!(all("resident", "state").len() >= 8, "{:?}", all("resident", "state"));
    assert!(all("bird", "state").is_superset(&["flying", "perched"].into()));
    assert!(trace.iter().any(|line| line["events"][0]["kind"].is_string() && line["events"][0]["by"].is_string()));
}

#[test]
fn the_street_can_be_made_out_by_day_at_dusk_and_at_night() {
    let program = Program::new();
    let brightness = ["12:00", "18:20", "2:00"].map(|start| {
        program.write("hour.toml", format!("include = ['street.toml']\nday.start = '{start}'"));
        program.run("sim stakeout --level hour.toml --seconds 1 --screenshot shot.png --size 320x180").json();
        let picture = image::open(program.path("shot.png")).unwrap();
        assert!(picture.to_rgb8().pixels().map(|pixel| pixel.0).collect::<BTreeSet<_>>().len() > 24, "at {start}");
        let mut greys = picture.to_luma8().into_raw();
        greys.sort_unstable();
        assert!(
            greys[greys.len() / 4] > 20 && greys[greys.len() * 199 / 200] > 130,
            "dark is not black, and lamps show, at {start}"
        );
        greys[greys.len() / 2]
    });
    assert!(brightness[0] > brightness[1] && brightness[1] > brightness[2], "{brightness:?}");
}

#[test]
fn a_copy_of_a_level_as_windows_would_save_it_gives_the_same_run() {
    let program = Program::new();
    program.write("ma_rué.toml", format!("\u{feff}{}", STREET.replace("\"6:00\"", "\"06:00\"").replace('\n', "\r\n")));
    let hash = |level| program.run(&format!("sim stakeout --seconds 3 --level {level}")).json()["state_hash"].clone();
    assert_eq!(hash("ma_rué.toml"), hash("street"));
}

#[test]
fn a_missing_or_malformed_level_or_model_is_named_with_the_place_and_the_cause() {
    let program = Program::new();
    program.run("sim stakeout --level nowhere.toml").assert_failed(1, &["nowhere.toml", "no such file", "street"]);
    program.write("cut.glb", &include_bytes!("../../assets/stakeout/pigeon.glb")[..900]);
    let cases: [(&str, &[&str]); 6] = [
        ("day.start = '25:61'", &["mine.toml:2:13", "`25:61` is not a time"]),
        ("[day\n", &["mine.toml:2:5"]),
        ("[[prop]]\nmodel = 'gone.glb'", &["mine.toml:3:9", "gone.glb: there is no such file"]),
        ("[[prop]]\nmodel = 'cut.glb'", &["mine.toml:3:9", "cut.glb: it is not a whole glTF file"]),
        ("[[prop]]\nmodel = '../../../etc/hosts'", &["mine.toml:3:9", "outside"]),
        (
            "[[glow]]\npart = 'moon'\nwhen = 'dark'\n[[door]]\npart = 'hatch'\nswing = 9",
            &["mine.toml:3:8", "`moon`", "mine.toml:6:8", "`hatch`"],
        ),
    ];
    for (text, told) in cases {
        program.write("mine.toml", format!("include = ['street.toml']\n{text}"));
        program.run("sim stakeout --level mine.toml").assert_failed(1, told);
    }
    program.run("bench cut.glb").assert_failed(1, &["cut.glb: it is not a whole glTF file"]);
    program.run("bench gone.glb").assert_failed(1, &["gone.glb: there is no such file"]);
}

#[test]
fn a_wrong_call_exits_with_2() {
    let program = Program::new();
    for words in [
        "sim chess",
        "sim stakeout --seconds nan",
        "sim stakeout --seed x",
        "bench a.glb --size 0x9",
        "bench a.glb --msaa 2",
    ] {
        program.run(words).assert_failed(2, &["invalid value"]);
    }
}

#[test]
fn what_the_machine_lacks_is_said_plainly() {
    let program = Program::new();
    #[cfg(target_os = "linux")]
    program.run("play stakeout").assert_failed(1, &["cannot open a window"]);
    program.run("sim stakeout --seconds 0 --trace no/such/t.jsonl").assert_failed(1, &["cannot write no/such/t.jsonl"]);
    program
        .run("sim stakeout --seconds 0 --screenshot a.png --adapter abacus")
        .assert_failed(1, &["`abacus`", "There are: "]);
    let mut no_driver = program.command("sim stakeout --seconds 0 --screenshot a.png");
    Ended::of(no_driver.env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none"))
        .assert_failed(1, &["no graphics adapter"]);
    Ended::of(program.command("play stakeout --vr").env("XR_RUNTIME_JSON", "none"))
        .assert_failed(1, &["OpenXR", "To play flat"]);
}

#[test]
fn doctor_names_a_fault_in_the_settings_and_leaves_them_alone() {
    let program = Program::new();
    let report = || {
        let ended = Ended::of(program.command("doctor").env("XR_RUNTIME_JSON", "none"));
        assert_eq!(ended.code, Some(0), "{ended:?}");
        ended.out
    };
    assert!(!report().contains("settings"));
    program.write("settings.toml", "volume = 0.5");
    assert!(!report().contains("settings"));
    for (text, told) in [("\nvolum = 1", "on line 2"), ("volume = 7", "from 0 to 1"), ("format = 2", "newer")] {
        program.write("settings.toml", text);
        let report = report();
        assert!(report.contains("settings.toml cannot be used") && report.contains(told), "{report}");
        assert_eq!(std::fs::read_to_string(program.path("settings.toml")).unwrap(), text);
    }
}
