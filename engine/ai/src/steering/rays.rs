//! A tick's allowance of questions about what is solid.

use glam::Vec3;
use sightline_physics::{Hit, Solids};

/// So many questions, and no more. Each costs about as much as a ray.
#[derive(Debug)]
pub struct Rays<'s> {
    solids: &'s Solids,
    left: u32,
}

impl<'s> Rays<'s> {
    /// Lets `askers` take turns, starting with number `*next`, until `budget` questions are asked or all have had a
    /// turn. Each turn has one question, which `ask` need not use. Returns how many were asked, and leaves `*next` at
    /// whoever is first next time, so that all are served alike.
    pub fn share(
        solids: &'s Solids,
        budget: u32,
        askers: usize,
        next: &mut usize,
        mut ask: impl FnMut(usize, &mut Self),
    ) -> u32 {
        let mut asked = 0;
        for _ in 0..askers {
            if asked == budget {
                break;
            }
            let (asker, mut turn) = (*next % askers, Self { solids, left: 1 });
            ask(asker, &mut turn);
            asked += 1 - turn.left;
            *next = asker + 1;
        }
        asked
    }

    /// Asks something of the solids. `None` if the allowance is spent.
    pub fn ask<T>(&mut self, question: impl FnOnce(&Solids) -> T) -> Option<T> {
        self.left = self.left.checked_sub(1)?;
        Some(question(self.solids))
    }
}

/// A place on a surface, as a flier remembers it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct Touch {
    pub point: Vec3,
    /// Towards the open air.
    pub normal: Vec3,
}

impl From<Hit> for Touch {
    fn from(hit: Hit) -> Self {
        Self { point: hit.point, normal: hit.normal }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn greedy_askers_share_the_budget_evenly_and_idle_ones_cost_nothing() {
        let (solids, mut next, mut answers) = (Solids::default(), 0, [0; 10]);
        for _ in 0..50 {
            let asked = Rays::share(&solids, 3, answers.len(), &mut next, |asker, rays| {
                while asker % 2 == 0 && rays.ask(|_| answers[asker] += 1).is_some() {}
            });
            assert_eq!(asked, 3);
        }
        assert_eq!(answers, [30, 0, 30, 0, 30, 0, 30, 0, 30, 0]);
    }
}
