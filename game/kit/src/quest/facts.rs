//! Named things that are so or are not. Everything in a quest turns on them.

use serde::{Deserialize, Serialize};

/// One of a quest's facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(pub(super) usize);

impl Fact {
    /// The most that a quest may have.
    pub(super) const MOST: usize = 128;

    /// The one at that place among the names that a mode gave to [`Quest::load`](crate::Quest::load).
    pub const fn of_mode(index: usize) -> Self {
        Self(index)
    }
}

/// A set of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Facts(u128);

impl Facts {
    pub(super) fn has(self, fact: Fact) -> bool {
        self.0 >> fact.0 & 1 == 1
    }

    pub(super) fn has_all(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub(super) fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(super) fn set(&mut self, fact: Fact, holds: bool) {
        self.0 = self.0 & !(1 << fact.0) | u128::from(holds) << fact.0;
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        Self(facts.into_iter().fold(0, |bits, fact| bits | 1 << fact.0))
    }
}
