//! docs/reference.md and docs/level.schema.json, made from the types that levels are read into and from their comments.
//! With `SIGHTLINE_REWRITE` set, the test writes them.

mod comments;
mod page;
mod schema;

use std::collections::{BTreeMap, VecDeque};

use sightline_kit::{Level, Outline, Record, Shape};

use comments::Comments;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The keys that are dealt with before any type is asked, or whose type says too little, with what they are for.
const HEADING: [(&str, &str); 7] = [
    ("format", "Always 1."),
    ("mode", "The game: `stakeout`, `windup`, `dollhouse`, `vampire` or `agent`."),
    ("title", "For the menu."),
    ("blurb", "A sentence or two, for the menu."),
    ("include", "Other files. Lists of tables are joined, and for any other value the file that includes wins."),
    ("facts", "Facts that a mode's own tables give."),
    ("walkthrough", "The steps that `sightline check` plays."),
];

/// Every key that a level may have.
struct Keys {
    sections: BTreeMap<String, Shape>,
    records: BTreeMap<&'static str, Record>,
    /// What each record is called here, in the order that they are met.
    titles: Vec<(&'static str, String)>,
    comments: BTreeMap<&'static str, Comments>,
}

/// Between them, these have every section that is not always asked for.
fn outline() -> Outline {
    type Load = fn(&mut Level) -> Option<()>;
    let levels: [(&str, &str, Load); 5] = [
        ("stakeout", "tutorial", |level| sightline_stakeout::Stakeout::load(level, 0).map(drop)),
        ("windup", "bedroom", |level| sightline_windup::Windup::load(level).map(drop)),
        ("dollhouse", "lights-out", |level| sightline_dollhouse::Dollhouse::load(level, 0).map(drop)),
        ("vampire", "abbey", |level| sightline_vampire::Vampire::load(level, 0).map(drop)),
        ("agent", "launch-pad", |level| sightline_agent::Agent::load(level).map(drop)),
    ];
    let mut all = Outline::default();
    for (mode, name, load) in levels {
        let read = |level: &mut Level| level.look().zip(load(level)).map(|_| level.outline());
        all.join(Level::read(&crate::runs::assets(), &format!("{mode}/{name}.toml"), mode, read).unwrap().0);
    }
    all
}

/// The record that a shape is made of, if it is.
fn record_in(shape: &Shape) -> Option<&'static str> {
    match shape {
        Shape::Record(rust) => Some(rust),
        Shape::List(inner, _) | Shape::Map(inner, _) => record_in(inner),
        _ => None,
    }
}

fn is_for_any_game(rust: &str) -> bool {
    !rust.contains('<') && !std::path::Path::new(&format!("{ROOT}/game/modes/{}", crate_of(rust))).exists()
}

fn crate_of(rust: &str) -> &str {
    rust.trim_start_matches("sightline_").split("::").next().unwrap()
}

impl Keys {
    fn new() -> Self {
        let (mut sections, records) = outline().shapes().unwrap();
        sections.insert("include".into(), Shape::List(Shape::Text.into(), None));
        let mut keys = Self { sections, records, titles: Vec::new(), comments: BTreeMap::new() };
        for (key, shape) in keys.sections.clone() {
            let mut waiting = VecDeque::from([(key, shape, "")]);
            while let Some((key, shape, owner)) = waiting.pop_front() {
                let Some(rust) = record_in(&shape).filter(|rust| !keys.comments.contains_key(rust)) else { continue };
                keys.comments.insert(rust, Comments::of(rust, owner));
                waiting.extend(
                    keys.members(rust)
                        .into_iter()
                        .filter_map(|it| Some((format!("{key}.{}", it.0), it.1?.clone(), rust))),
                );
                keys.titles.push((rust, key));
            }
        }
        keys.name_shared_records();
        keys
    }

    /// One for any game that several others use goes by its own name, and not by the first key that has it.
    fn name_shared_records(&mut self) {
        let inner = self.records.keys().flat_map(|&owner| self.members(owner).into_iter().map(move |it| (owner, it.1)));
        let mut uses: Vec<_> =
            inner.filter_map(|(owner, shape)| record_in(shape?).filter(|&it| it != owner).zip(Some(owner))).collect();
        uses.extend(self.sections.iter().filter_map(|(key, shape)| record_in(shape).zip(key.split('.').next())));
        uses.sort_unstable();
        uses.dedup();
        let shared = Vec::from_iter(uses.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() > 1).map(|it| it[0].0));
        for (rust, title) in self.titles.iter_mut().filter(|it| shared.contains(&it.0) && is_for_any_game(it.0)) {
            *title = rust.rsplit("::").next().unwrap().trim_end_matches("Spec").into();
        }
    }

    fn members(&self, rust: &str) -> Vec<(&'static str, Option<&Shape>)> {
        match &self.records[rust] {
            Record::Table(keys) => keys.iter().map(|(key, shape)| (*key, Some(shape))).collect(),
            Record::Choice(choices) => choices.iter().map(|(name, shape)| (*name, shape.as_ref())).collect(),
        }
    }

    fn title(&self, rust: &str) -> &str {
        &self.titles.iter().find(|it| it.0 == rust).unwrap().1
    }

    /// The words of a choice that is only ever one of them.
    fn words(&self, rust: &str) -> Option<Vec<&'static str>> {
        let members = self.members(rust);
        members.iter().all(|it| it.1.is_none()).then(|| members.iter().map(|it| it.0).collect())
    }
}

fn about(key: &str) -> &'static str {
    HEADING.iter().find(|it| it.0 == key).map_or("", |it| it.1)
}

/// What to call a type that reads values in a way of its own, and its JSON Schema.
fn special(rust: &str) -> (&'static str, serde_json::Value) {
    use serde_json::json;
    let time = json!({ "type": "string", "pattern": r"^\s*\d{1,2}:\d\d\s*$" });
    let point = json!({ "type": "array", "items": { "type": "number" }, "minItems": 3, "maxItems": 3 });
    match rust.trim_end_matches(['>', ')']).rsplit("::").next().unwrap() {
        "TimeOfDay" => ("time", time),
        "TimeOfDay, f32" => ("[time, share]", json!({ "type": "array", "items": [time, { "type": "number" }] })),
        "Colour" => ("colour", json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" })),
        "Dither" => ("`off`, `tones` or `1bit`", json!({ "enum": ["off", "tones", "1bit"] })),
        "Spot" => ("place or mark", json!({ "anyOf": [point, { "type": "string" }] })),
        "Places" => ("place, or list of places", json!({ "anyOf": [point, { "type": "array", "items": point }] })),
        "OutSpec" => (
            "seconds, `for-good`, `until-relit` or `never`",
            json!({ "anyOf": [{ "type": "number" }, { "enum": ["for-good", "until-relit", "never"] }] }),
        ),
        _ => panic!("say here what may be written for a {rust}"),
    }
}

#[test]
fn the_reference_and_the_schema_are_those_of_the_types() {
    let keys = Keys::new();
    for (name, made) in [("reference.md", page::write(&keys)), ("level.schema.json", schema::write(&keys))] {
        let path = format!("{ROOT}/docs/{name}");
        if std::env::var_os("SIGHTLINE_REWRITE").is_some() {
            std::fs::write(&path, &made).unwrap();
        }
        let kept = std::fs::read_to_string(&path).unwrap();
        assert!(kept == made, "docs/{name} is out of date: run this test with SIGHTLINE_REWRITE=1");
    }
}
