//! Seeded chance and hashing that give the same numbers on every platform.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A stream of chance (SplitMix64).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(u64);

impl Rng {
    /// The stream that `seed` gives for one `purpose`, so that one system's draws never disturb another's.
    pub fn new(seed: u64, purpose: &str) -> Self {
        Self(Self(seed).bits() ^ fingerprint(purpose.as_bytes()))
    }

    /// Any 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to, but never, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    /// Evenly within `range`.
    pub fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + self.unit() * (range.end - range.start)
    }

    /// From 0 up to, but never, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// One of the options, each as likely as its weight. `None` if no weight is above zero.
    pub fn weighted<T>(&mut self, options: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
        let mut total = 0.0;
        options.into_iter().filter(|(_, weight)| *weight > 0.0).fold(None, |chosen, (option, weight)| {
            total += weight;
            if self.chance(weight / total) { Some(option) } else { chosen }
        })
    }

    /// Puts the items in any order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A 64-bit hash (FNV-1a), for telling states apart.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_algorithms() {
        assert_eq!(Rng(0).bits(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(fingerprint(b"a"), 0xaf63_dc4c_8601_ec8c);
    }

    #[test]
    fn weights_are_followed() {
        let mut rng = Rng::new(1, "test");
        let mut counts = [0_i32; 3];
        for _ in 0..8000 {
            counts[rng.weighted([(0, 1.0), (1, 0.0), (2, 3.0)]).unwrap()] += 1;
        }
        assert!((counts[0] - 2000).abs() < 150 && counts[1] == 0, "{counts:?}");
        assert_eq!(rng.weighted([((), 0.0)]), None);
    }
}
