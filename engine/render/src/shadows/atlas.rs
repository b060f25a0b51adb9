//! Hands out square tiles of the shadow atlas, whose sides are powers of two.

use glam::{UVec2, UVec4};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    /// Its top left texel.
    pub at: UVec2,
    pub side: u32,
}

impl Tile {
    /// Left, top, right and bottom.
    pub(super) fn edges(self) -> UVec4 {
        UVec4::from((self.at, self.at + self.side))
    }

    fn quarters(self) -> [Self; 4] {
        let side = self.side / 2;
        [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|corner| Self { at: self.at + corner * side, side })
    }
}

/// A buddy allocator: tiles are split in four as needed, and joined again when all four are free.
pub(super) struct Atlas {
    pub side: u32,
    free: Vec<Tile>,
}

impl Atlas {
    pub(super) fn new(side: u32) -> Self {
        Self { side, free: vec![Tile { at: UVec2::ZERO, side }] }
    }

    pub(super) fn take(&mut self, side: u32) -> Option<Tile> {
        let fitting = self.free.iter().enumerate().filter(|(_, tile)| tile.side >= side);
        let mut tile = self.free.swap_remove(fitting.min_by_key(|(_, tile)| tile.side)?.0);
        while tile.side > side {
            let [first, rest @ ..] = tile.quarters();
            self.free.extend(rest);
            tile = first;
        }
        Some(tile)
    }

    pub(super) fn give_back(&mut self, tile: Tile) {
        let parent = Tile { at: tile.at / (tile.side * 2) * (tile.side * 2), side: tile.side * 2 };
        let family = parent.quarters();
        if family.iter().all(|member| *member == tile || self.free.contains(member)) {
            self.free.retain(|free| !family.contains(free));
            self.give_back(parent);
        } else {
            self.free.push(tile);
        }
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::Rng;

    use super::*;

    #[test]
    fn tiles_never_overlap_and_all_space_comes_back() {
        let (mut atlas, mut rng, mut taken) = (Atlas::new(64), Rng::new(1, "atlas"), Vec::<Tile>::new());
        for _ in 0..2000 {
            if rng.chance(0.45) && !taken.is_empty() {
                atlas.give_back(taken.swap_remove(rng.below(taken.len())));
            } else if let Some(tile) = atlas.take(2 << rng.below(4)) {
                let apart =
                    |other: &Tile| (tile.at.cmpge(other.at + other.side) | other.at.cmpge(tile.at + tile.side)).any();
                assert!(taken.iter().all(apart) && tile.edges().max_element() <= 64);
                taken.push(tile);
            }
        }
        taken.into_iter().for_each(|tile| atlas.give_back(tile));
        assert_eq!(atlas.take(64), Some(Tile { at: UVec2::ZERO, side: 64 }));
    }
}
