//! Who is near whom: a spatial hash, filled afresh each tick, so that the cost grows with the crowd and not its square.

use glam::{IVec3, Vec3};

use super::Walker;
use super::avoid::Other;

/// Metres within which people take notice of each other.
const REACH: f32 = 2.5;
/// A cell is as wide as the box that is searched, which so touches at most eight.
const CELL: f32 = 2.0 * REACH;
/// Only this many of the nearest are avoided.
const MOST: usize = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Nearby {
    /// The last walker filed in each bucket.
    buckets: Vec<Option<u32>>,
    /// For each walker, its cell and the walker filed before it in the same bucket.
    links: Vec<(IVec3, Option<u32>)>,
    found: Vec<Other>,
}

impl Nearby {
    pub(super) fn fill(&mut self, walkers: &[Walker]) {
        self.buckets.clear();
        self.buckets.resize((2 * walkers.len()).next_power_of_two(), None);
        self.links.clear();
        for (index, walker) in (0..).zip(walkers) {
            let cell = cell_of(walker.feet());
            let bucket = self.bucket(cell);
            self.links.push((cell, self.buckets[bucket].replace(index)));
        }
    }

    /// Those near a walker whose feet are less than half of `height` above or below its own.
    pub(super) fn others(&mut self, index: usize, walkers: &[Walker], height: f32) -> &[Other] {
        let feet = walkers[index].feet();
        let first = cell_of(feet - REACH);
        self.found.clear();
        for corner in 0..8 {
            let cell = first + IVec3::new(corner & 1, corner >> 1 & 1, corner >> 2);
            let mut next = self.buckets[self.bucket(cell)];
            while let Some(other) = next.map(|other| other as usize) {
                next = self.links[other].1;
                let offset = walkers[other].feet() - feet;
                // On a stair, someone a few paces ahead is well above or below.
                let level = offset.y.abs() < height / 2.0 + offset.with_y(0.0).length() / 4.0;
                if other != index && self.links[other].0 == cell && level && offset.length() < REACH {
                    self.found.push(walkers[other].seen_from(feet));
                }
            }
        }
        self.found.sort_by(|a, b| a.offset.length_squared().total_cmp(&b.offset.length_squared()));
        &self.found[..self.found.len().min(MOST)]
    }

    fn bucket(&self, cell: IVec3) -> usize {
        let mixed = cell.wrapping_mul(IVec3::new(73_856_093, 19_349_663, 83_492_791));
        (mixed.x ^ mixed.y ^ mixed.z) as usize & (self.buckets.len() - 1)
    }
}

fn cell_of(point: Vec3) -> IVec3 {
    // Truncating is far cheaper than a software floor; the offset keeps every level's coordinates positive.
    (point / CELL + 16_384.0).as_ivec3()
}
