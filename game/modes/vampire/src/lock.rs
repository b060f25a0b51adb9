//! What a light or a device waits for, and how the player is told of it.

use sightline_kit::{Fact, Level, Name, Quest, QuestState};

pub(crate) struct Lock {
    pub after: Vec<Fact>,
    /// For each of those, or for none.
    words: Vec<String>,
}

impl Lock {
    /// From the `after` and the `locked` of the table that has that `name`.
    pub(crate) fn load(
        level: &mut Level,
        quest: &Quest,
        name: &Name,
        after: &[Name],
        locked: &[String],
    ) -> Option<Self> {
        let paired = locked.is_empty() || locked.len() == after.len();
        level.require(paired, name.span(), "its `locked` needs one text for each fact in its `after`")?;
        Some(Self { after: quest.facts(level, after)?, words: locked.into() })
    }

    pub(crate) fn is_open(&self, quest: &QuestState) -> bool {
        quest.holds_all(&self.after)
    }

    /// The words for each fact that is not so yet.
    pub(crate) fn wants(&self, quest: &QuestState) -> impl Iterator<Item = &str> {
        self.after.iter().zip(&self.words).filter(|it| !quest.holds(*it.0)).map(|it| it.1.as_str())
    }
}
