//! `sightline levels`.

use clap::ValueEnum;
use serde::Serialize;

use crate::catalogue::ModeName;
use crate::say;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    mode: &'static str,
    level: &'static str,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let of_mode =
        |mode: &ModeName| mode.levels().iter().map(|level| Entry { mode: mode.name(), level }).collect::<Vec<_>>();
    let entries: Vec<Entry> = ModeName::value_variants().iter().flat_map(of_mode).collect();
    if arguments.json {
        return say(serde_json::to_string(&entries)?);
    }
    entries.iter().try_for_each(|Entry { mode, level }| say(format_args!("{mode:10} {level}")))
}
