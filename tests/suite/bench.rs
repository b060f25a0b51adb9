//! `sightline bench`: its lines, its report and its comparisons.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::program::Program;

const BUS: &[u8] = include_bytes!("../../assets/stakeout/bus.glb");

#[test]
fn it_prints_the_peers_keys_and_saves_both_views() {
    let program = Program::new();
    program.write("bus.glb", BUS);
    let line = program.run("bench bus.glb --json --size 64x48 --frames 3 --warmup 1 --stereo --msaa 4 --dither 1bit --screenshot b.png").json();
    let expected = json!({"scene": "bus", "width": 64, "height": 48, "views": 2, "msaa": 4, "shadow_size": 1024, "spotlights": 0, "warmup": 1, "frames": 3});
    assert!(expected.as_object().unwrap().iter().all(|(key, value)| line[key] == *value), "{line}");
    assert!(line["adapter"].is_string() && line["driver"].is_string() && line["first_frame_ms"].is_f64());
    let ms = |key: &str| line["frame_ms"][key].as_f64().unwrap();
    assert!(["p25", "median", "p75", "p99", "worst"].map(ms).is_sorted() && ms("mean") <= ms("worst"), "{line}");
    assert!(line["gpu_ms"]["forward"].as_f64() > Some(0.0) && line["triangles"].as_u64() > Some(0), "{line}");
    let picture = image::open(program.path("b.png")).unwrap().into_luma8();
    assert_eq!((picture.dimensions(), picture.iter().copied().collect::<BTreeSet<_>>()), ((128, 48), [0, 255].into()));
}

#[test]
fn the_suite_tours_every_game_sweeps_the_yard_and_keeps_a_run_that_can_be_compared() {
    let program = Program::new();
    let ended = program.run("bench --json --size 64x36 --shadow-size 64 --frames 1 --warmup 0");
    let lines: Vec<Value> = ended.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let scene =
        |name: &str| lines.iter().find(|line| line["scene"] == name).unwrap_or_else(|| panic!("{name} in {ended:?}"));
    for level in program.run("levels --json").json().as_array().unwrap() {
        assert!(scene(level["mode"].as_str().unwrap())["draws"].as_u64() > Some(0));
    }
    let changes = [
        ("lights-256", "spotlights", json!(256)),
        ("resolution-200", "width", json!(128)),
        ("msaa-4", "msaa", json!(4)),
        ("views-2", "views", json!(2)),
        ("dither-1bit", "dither", json!("1bit")),
    ];
    for (name, key, value) in changes {
        assert!(scene(name)[key] == value && scene("yard")[key] != value, "{name}");
    }
    assert!(
        ["objects-100", "yard", "objects-100000"]
            .map(|name| scene(name)["triangles"].as_u64())
            .is_sorted_by(|a, b| a < b)
    );

    let page = std::fs::read_to_string(program.path("benchmarks/run-1.html")).unwrap();
    assert_eq!([page.matches("<img").count(), page.matches("<svg").count()], [lines.len(), lines.len() + 8]);
    // A picture's base64 may spell anything.
    let words = String::from_iter(page.split('"').filter(|piece| !piece.starts_with("data:")));
    assert!(!words.contains("NaN") && !words.contains("://") && ended.err.contains("run-1.html"));

    let slower = lines.iter().cloned().map(|mut line| {
        line["frame_ms"]["median"] =
            json!(line["frame_ms"]["median"].as_f64().unwrap() * if line["scene"] == "yard" { 100.0 } else { 1.0 });
        format!("{line}\r\n")
    });
    program.write("after.jsonl", format!("\u{feff}{}", slower.collect::<String>()));
    let compared = program.run("bench --compare benchmarks/run-1.jsonl after.jsonl").out;
    assert_eq!([compared.matches("slower").count(), compared.matches("the same").count()], [1, lines.len() - 1]);
    program.run("bench --compare benchmarks/run-1.html after.jsonl").assert_failed(1, &["run-1.html", "line 1"]);
    program.run("bench yrad").assert_failed(1, &["yrad", "lights-64"]);
}

#[cfg(unix)]
#[test]
fn a_name_stays_text_in_the_report_and_on_a_terminal() {
    let (program, name) = (Program::new(), "<b>\"é&\u{1b}.glb");
    program.write(name, BUS);
    let table = program.run(&format!("bench {name} --size 32x32 --frames 1 --warmup 0 --report r.html")).out;
    let page = std::fs::read_to_string(program.path("r.html")).unwrap();
    assert!(
        table.contains("<b>\"é&?") && page.contains("alt=\"&lt;b&gt;&quot;é&amp;") && !page.contains("<b>"),
        "{table}"
    );
}

#[test]
fn a_headset_is_drawn_at_its_own_size_and_gets_a_verdict() {
    let program = Program::new();
    program.write("bus.glb", BUS);
    let line = program.run("bench bus.glb --json --headset Rift --frames 1 --warmup 0").json();
    assert_eq!([&line["width"], &line["height"], &line["views"], &line["headset"]["hz"]], [1344, 1600, 2, 90]);
    let tried = line["headset"]["p99_ms"].as_array().unwrap();
    let held = tried.iter().find(|it| it[1].as_f64() <= Some(1e3 / 90.0)).map_or(&Value::Null, |it| &it[0]);
    assert!(
        tried[0][0] == "high" && line["headset"]["holds_at"] == *held && (tried.len() == 3 || !held.is_null()),
        "{line}"
    );
}
