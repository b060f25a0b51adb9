//! Finds the fixed things that are near a place, without looking at the rest.

use glam::Vec3;
use sightline_core::Aabb;

/// Things filed under the squares of ground that their boxes cover. Height is ignored.
#[derive(Clone, Debug)]
pub struct PlaceIndex<T> {
    square_size: f32,
    /// Sorted, with one entry for each of `things`.
    squares: Vec<[i32; 2]>,
    things: Vec<T>,
}

impl<T: Clone> PlaceIndex<T> {
    /// Files each thing under its box. Squares about as wide as the boxes, in metres, serve best.
    pub fn new(square_size: f32, things: impl IntoIterator<Item = (Aabb, T)>) -> Self {
        let mut filed = Vec::new();
        for (bounds, thing) in things {
            let ([left, back], [right, front]) = (square(bounds.min, square_size), square(bounds.max, square_size));
            let covered = (left..=right).flat_map(|x| (back..=front).map(move |z| [x, z]));
            filed.extend(covered.map(|square| (square, thing.clone())));
        }
        filed.sort_by_key(|&(square, _)| square);
        let (squares, things) = filed.into_iter().unzip();
        Self { square_size, squares, things }
    }

    /// Everything whose box is over or under `place`, and perhaps some neighbours, in the order given.
    pub fn near(&self, place: Vec3) -> &[T] {
        let wanted = square(place, self.square_size);
        let start = self.squares.partition_point(|&square| square < wanted);
        let count = self.squares[start..].iter().take_while(|&&square| square == wanted).count();
        &self.things[start..start + count]
    }
}

fn square(place: Vec3, size: f32) -> [i32; 2] {
    [place.x, place.z].map(|metres| (metres / size).floor() as i32)
}

#[cfg(test)]
mod tests {
    use sightline_core::Rng;

    use super::*;

    #[test]
    fn finds_what_a_full_search_finds_and_little_else() {
        let mut rng = Rng::new(1, "places");
        let mut anywhere = || Vec3::new(rng.between(-50.0..50.0), 0.0, rng.between(-50.0..50.0));
        let boxes: Vec<_> = (0..500).map(|_| Aabb::around([anywhere()]).grown(2.0)).collect();
        let index = PlaceIndex::new(3.0, boxes.iter().map(|&bounds| (bounds, bounds)));
        for place in (0..500).map(|_| anywhere()) {
            let near = index.near(place);
            assert!(boxes.iter().filter(|bounds| bounds.contains(place)).all(|bounds| near.contains(bounds)));
            assert!(near.iter().all(|bounds| bounds.grown(3.0).contains(place)));
        }
    }
}
