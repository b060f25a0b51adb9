//! Plays one clip at a time, and fades from each into the next.

use serde::{Deserialize, Serialize};
use sightline_core::{ClipId, Layer, ModelId, Pose, TICK_SECONDS, Thing};

use crate::ease;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Track {
    clip: u32,
    /// Seconds into the clip at the last tick, and how many that tick added.
    seconds: f32,
    step: f32,
    /// From 0 to 1 as it fades in, and how much a tick adds. It passes 1 by a tick, so that blending ends at 1.
    faded: f32,
    fade_step: f32,
}

/// The clips that one character is playing. The last few are kept, so that a change in mid-fade does not snap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animator {
    /// Oldest first. The last is the one playing.
    tracks: [Track; 3],
}

impl Animator {
    /// Playing `clip`, from `seconds` into it.
    pub fn new(clip: ClipId, seconds: f32) -> Self {
        Self { tracks: [Track { clip: clip.0, seconds, step: 0.0, faded: 2.0, fade_step: 1.0 }; 3] }
    }

    /// The clip that is playing, or fading in.
    pub fn clip(&self) -> ClipId {
        ClipId(self.tracks[2].clip)
    }

    /// Fades into `clip`, from `seconds` into it, over `fade_seconds`. Does nothing if it is playing already.
    pub fn play(&mut self, clip: ClipId, seconds: f32, fade_seconds: f32) {
        if clip != self.clip() {
            let fade_step = TICK_SECONDS / fade_seconds.max(TICK_SECONDS);
            self.tracks.rotate_left(1);
            self.tracks[2] = Track { clip: clip.0, seconds, step: 0.0, faded: 0.0, fade_step };
        }
    }

    /// Moves on by one tick, in which the playing clip runs at `rate`: 1 is as it was made. For a walk, give the
    /// body's speed over the clip's own, and the feet will not skate. Clips that are fading out keep their last rate.
    pub fn tick(&mut self, rate: f32) {
        self.tracks[2].step = rate * TICK_SECONDS;
        for track in &mut self.tracks {
            track.seconds += track.step;
            track.faded = (track.faded + track.fade_step).min(1.0 + track.fade_step);
        }
    }

    /// Whether `clip` is playing, and has got so many `seconds` in. The tick that makes this true is an event in the clip,
    /// which comes when it is seen to, at any rate.
    pub fn has_reached(&self, clip: ClipId, seconds: f32) -> bool {
        clip == self.clip() && self.tracks[2].seconds >= seconds
    }

    /// A `model` at a pose and in these clips, `blend` of the way from the tick before last to the last.
    pub fn thing(&self, model: ModelId, pose: Pose, blend: f32) -> Thing {
        Thing { layers: self.layers(blend), moving: true, ..Thing::new(model, pose.affine()) }
    }

    /// A thing's layers, `blend` of the way from the tick before last to the last.
    pub fn layers(&self, blend: f32) -> [Option<Layer>; 3] {
        let faded = self.tracks.map(|track| (track.faded - (1.0 - blend) * track.fade_step).clamp(0.0, 1.0));
        let base = faded.iter().rposition(|&faded| faded >= 1.0).unwrap_or(0);
        std::array::from_fn(|index| {
            let (track, weight) = (self.tracks[index], if index == base { 1.0 } else { ease(faded[index]) });
            let seconds = track.seconds - (1.0 - blend) * track.step;
            (index >= base).then_some(Layer { clip: ClipId(track.clip), seconds, weight })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weights(animator: &Animator) -> Vec<(u32, f32)> {
        animator.layers(1.0).into_iter().flatten().map(|layer| (layer.clip.0, (layer.weight * 100.0).round())).collect()
    }

    #[test]
    fn a_change_in_mid_fade_keeps_the_pose_and_a_finished_fade_leaves_one_layer() {
        let mut animator = Animator::new(ClipId(0), 0.0);
        animator.play(ClipId(1), 0.0, 1.0);
        (0..30).for_each(|_| animator.tick(1.0));
        animator.play(ClipId(2), 0.0, 1.0);
        assert_eq!(weights(&animator), [(0, 100.0), (1, 50.0), (2, 0.0)]);
        (0..62).for_each(|_| animator.tick(2.0));
        assert_eq!(weights(&animator), [(2, 100.0)]);
        assert!((animator.layers(0.5)[2].unwrap().seconds - 2.0 * 61.5 * TICK_SECONDS).abs() < 1e-4);
    }
}
