//! The player's best win of each level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Choice, Storage, Unusable};

const FILE: &str = "grades.json";
const FORMAT: u32 = 1;

/// How good a win was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    /// A word or two, for the list of levels.
    pub mark: String,
    /// Of two wins of one level, the one with more is the better.
    pub merit: i64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Grades {
    format: u32,
    /// By mode, and then by level.
    #[serde(default)]
    best: BTreeMap<String, BTreeMap<String, Grade>>,
}

impl Grades {
    pub(crate) fn read(storage: &Storage) -> Self {
        let decode = |bytes: &[u8]| match serde_json::from_slice(bytes) {
            Ok(Self { format, .. }) if format > FORMAT => Err(Unusable::Newer(format)),
            read => read.map_err(|_| Unusable::Damaged),
        };
        storage.read(FILE, decode).unwrap_or(Self { format: FORMAT, best: BTreeMap::new() })
    }

    pub(crate) fn best(&self, mode: &str, level: &str) -> Option<&Grade> {
        self.best.get(mode)?.get(level)
    }

    /// Stores it, unless there is a better.
    pub(crate) fn keep(&mut self, Choice { mode, level, .. }: &Choice, grade: Grade, storage: &Storage) {
        if self.best(mode, level).is_none_or(|best| best.merit < grade.merit) {
            self.best.entry(mode.clone()).or_default().insert(level.clone(), grade);
            let bytes = serde_json::to_vec_pretty(self).expect("grades are plain data");
            storage.write(FILE, move || bytes);
        }
    }
}
