//! How long a tick of the street takes, and how that grows with ten times the people, cars and birds.
//!
//! The larger street is an ordinary level file, written here: the buildings and their residents stacked ten high,
//! more lanes, and more birds and perches. Run it with `cargo bench --bench ticks`.

use std::path::Path;
use std::time::{Duration, Instant};

use sightline_assets::Source;
use sightline_core::{Effects, Game, Input, TICKS_PER_SECOND};
use sightline_kit::{Level, Mode};
use sightline_stakeout::Stakeout;
use toml::{Table, Value, toml};

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
const TIMES: u32 = 10;
/// Metres between copies of the street.
const RISE: f64 = 30.0;
/// A whole day, so that quiet nights and busy evenings both count.
const SECONDS: u32 = 720;
const KINDS: [&str; 3] = ["resident", "car", "bird"];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("larger.toml");
    std::fs::write(&file, larger_street().to_string()).unwrap();
    let shipped = Source::embedded(|path| std::fs::read(Path::new(ASSETS).join(path)).ok().map(Into::into));
    let (source, larger) = shipped.mount("stakeout", &file).unwrap();

    println!("level    residents   cars  birds   median µs  mean µs   p99 µs  worst µs");
    let [small, large] = [("street", "stakeout/street.toml"), ("larger", &larger)].map(|(name, path)| {
        let load = |level: &mut Level| level.look().and(Stakeout::load(level, 1));
        let (run, _) = Level::read(&source, path, "stakeout", load).unwrap_or_else(|problems| panic!("{problems}"));
        let (mut times, [residents, cars, birds]) = measure(run);
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let figures = [times[times.len() / 2], mean, times[times.len() * 99 / 100], times[times.len() - 1]];
        let [median, mean, p99, worst] = figures.map(|time| time.as_secs_f64() * 1e6);
        println!("{name:8} {residents:9.1} {cars:6.1} {birds:6.1} {median:11.1} {mean:8.1} {p99:8.1} {worst:9.0}");
        (median, mean)
    });
    println!(
        "{TIMES} times the street costs {:.1} times the median and {:.1} times the mean",
        large.0 / small.0,
        large.1 / small.1
    );
}

/// Each tick's time, and how many of each kind of actor were on stage on average.
fn measure(mut run: Stakeout) -> (Vec<Duration>, [f64; 3]) {
    let (mut times, mut counts, mut effects) = (Vec::new(), [0.0; 3], Effects::default());
    for _ in 0..SECONDS {
        for _ in 0..TICKS_PER_SECOND {
            effects.clear();
            let began = Instant::now();
            run.tick(&Input::default(), &mut effects);
            times.push(began.elapsed());
        }
        let actors = run.actors();
        for (count, kind) in counts.iter_mut().zip(KINDS) {
            *count += actors.iter().filter(|actor| actor.kind == kind).count() as f64 / f64::from(SECONDS);
        }
    }
    (times, counts)
}

fn larger_street() -> Table {
    let read = |name: &str| {
        std::fs::read_to_string(format!("{ASSETS}/stakeout/{name}.toml")).unwrap().parse::<Table>().unwrap()
    };
    let [tenement, block, residents, birds] = ["tenement", "block", "residents", "birds"].map(read);
    let copies = |lists: &[&Value]| -> Vec<Value> {
        let entries = || lists.iter().flat_map(|list| list.as_array().unwrap());
        (1..TIMES).flat_map(|copy| entries().map(move |entry| raised("", entry, copy))).collect()
    };
    let prop = |copy: u32, model: &str| toml! { model = model at = [0, (RISE * f64::from(copy)), 0] };
    let props: Vec<Table> =
        (1..TIMES).flat_map(|copy| ["street.glb", "tenement.glb"].map(|model| prop(copy, model))).collect();
    let perch =
        |index: i32| toml! { at = [(f64::from(index % 28 - 14) * 1.5), 26, (f64::from(index / 28 - 14) * 1.5)] };
    let lane = |index: i32| {
        let z = 60 + 5 * index;
        toml! { id = (format!("lane-{index}")) points = [[-55, 0, z], [55, 0, z]] lines = 5 wander = 0.3 every = [4, 14] most = 4 }
    };
    let more = |key: &str| birds["birds"]["manager"][key].as_integer().unwrap() * i64::from(TIMES);
    toml! {
        include = ["street.toml"]
        prop = props
        room = (copies(&[&tenement["room"]]))
        spot = (copies(&[&tenement["spot"], &block["spot"]]))
        perch = ((0..560).map(perch).collect::<Vec<_>>())
        stakeout.resident = (copies(&[&residents["stakeout"]["resident"]]))
        traffic.lane = ((0..25).map(lane).collect::<Vec<_>>())
        birds.manager = { count = (more("count")), rays = (more("rays")) }
    }
}

/// The value of `key` as it is in one copy of the street: places are higher, and names have the copy's number.
fn raised(key: &str, value: &Value, copy: u32) -> Value {
    match (key, value) {
        ("at" | "min" | "max" | "near", _) => {
            let [x, y, z]: [f64; 3] = value.clone().try_into().unwrap();
            vec![x, y + RISE * f64::from(copy), z].into()
        }
        ("id" | "room" | "home" | "place" | "with", Value::String(name)) if name != "street" => {
            format!("{name}-{copy}").into()
        }
        (_, Value::Array(items)) => items.iter().map(|item| raised(key, item, copy)).collect::<Vec<_>>().into(),
        (_, Value::Table(table)) => {
            table.iter().map(|(key, item)| (key.clone(), raised(key, item, copy))).collect::<Table>().into()
        }
        _ => value.clone(),
    }
}
