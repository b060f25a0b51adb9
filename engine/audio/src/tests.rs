//! Drives a mixer as the host does, and measures the samples that a device would be given.

mod shipped;

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3};
use sightline_assets::Sound;
use sightline_core::{Rng, SoundId};

use super::*;
use crate::playback::Playback;
use crate::recording::Recording;

const RATE: u32 = 48_000;
/// A second of 250 Hz at an amplitude of 0.5, a second of white noise, and a file that would not decode.
const TONE: SoundId = SoundId(0);
const NOISE: SoundId = SoundId(1);
const BROKEN: SoundId = SoundId(2);
const TONE_RMS: f32 = 0.3536;
/// The most that the tone changes from one sample to the next, in the nearer ear. A click is a greater step.
const TONE_STEP: f32 = 1.4 * 0.5 * TAU * 250.0 / RATE as f32;

struct Rig {
    mixer: Mixer,
    playback: Playback,
}

impl Rig {
    fn new() -> Self {
        let mut rng = Rng::new(1, "noise");
        let tone = (0..32_000).map(|i| 0.5 * (TAU * (i % 128) as f32 / 128.0).sin()).collect();
        let noise = (0..32_000).map(|_| rng.between(-0.2..0.2)).collect();
        let mut recordings = Vec::from([tone, noise].map(|samples| Recording { samples, rate: 32_000.0 }));
        recordings.push(Recording::decode(Sound { name: "broken.ogg".into(), bytes: b"OggS and no more".into() }));
        let orders = Arc::default();
        let playback = Playback::new(recordings, Arc::clone(&orders));
        Self { mixer: Mixer { orders, _keeper: None }, playback }
    }

    fn listen(&self, seconds: f32) -> Vec<Vec2> {
        let mut out = vec![0.0; 2 * (seconds * RATE as f32) as usize];
        out.chunks_mut(1024).for_each(|buffer| self.playback.render(buffer, 2));
        out.chunks(2).map(Vec2::from_slice).collect()
    }

    /// What is heard once the fades are over.
    fn settle(&mut self, listener: Pose, emitters: &[Emitter]) -> Vec<Vec2> {
        self.mixer.update(listener, emitters);
        self.listen(0.4);
        self.listen(0.2)
    }
}

fn cue(sound: SoundId, at: Option<Vec3>) -> Cue {
    Cue { sound, at, volume: 1.0, rate: 1.0, range: 40.0 }
}

fn emitter(sound: SoundId, at: Vec3) -> Emitter {
    Emitter { key: 0, cue: cue(sound, Some(at)) }
}

fn heard(sound: SoundId, at: Vec3) -> Vec<Vec2> {
    Rig::new().settle(Pose::IDENTITY, &[emitter(sound, at)])
}

fn rms(sound: &[Vec2]) -> Vec2 {
    (sound.iter().map(|frame| frame * frame).sum::<Vec2>() / sound.len() as f32).map(f32::sqrt)
}

fn peak(sound: &[Vec2]) -> f32 {
    sound.iter().map(|frame| frame.abs().max_element()).fold(0.0, f32::max)
}

fn steps(sound: &[Vec2]) -> Vec<Vec2> {
    sound.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn cycles(sound: &[Vec2]) -> usize {
    sound.windows(2).filter(|pair| pair[0].x < 0.0 && pair[1].x >= 0.0).count()
}

#[test]
fn a_sound_on_one_side_is_louder_and_sooner_in_that_ear() {
    let [left, ahead, right] = [Vec3::NEG_X, Vec3::NEG_Z, Vec3::X].map(|way| rms(&heard(TONE, 3.0 * way)));
    assert!(left.x > 2.5 * left.y && right.y > 2.5 * right.x, "{left} {right}");
    assert!(ahead.abs_diff_eq(Vec2::splat(TONE_RMS), 0.01), "{ahead}");

    let sound = heard(NOISE, 3.0 * Vec3::X);
    let likeness = |lag: usize| sound.iter().zip(&sound[lag..]).map(|(now, later)| now.y * later.x).sum::<f32>();
    let lag = (0..100).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap();
    assert!((25..35).contains(&lag), "the left ear is {lag} samples late");
}

#[test]
fn a_sound_behind_is_duller_than_one_ahead() {
    let [ahead, behind] = [-3.0, 3.0].map(|z| rms(&steps(&heard(NOISE, z * Vec3::Z))).x);
    assert!(behind < 0.8 * ahead, "{behind} {ahead}");
}

#[test]
fn distance_halves_a_sound_and_its_range_ends_it() {
    let levels = [0.0, 5.0, 10.0, 20.0, 39.0, 40.0, 500.0].map(|z| rms(&heard(TONE, z * Vec3::NEG_Z)).x / TONE_RMS);
    let expected = [1.0, 0.98, 0.47, 0.19, 0.006, 0.0, 0.0];
    assert!(
        levels.iter().zip(expected).all(|(level, expected)| (level - expected).abs() <= 0.06 * expected),
        "{levels:?}"
    );
}

#[test]
fn turning_the_head_moves_loops_and_cues_without_a_click() {
    for looped in [true, false] {
        let (mut rig, source) = (Rig::new(), emitter(TONE, 3.0 * Vec3::NEG_Z));
        let emitters = if looped { vec![source] } else { vec![] };
        if !looped {
            rig.mixer.play(&source.cue);
        }
        let mut sound = Vec::new();
        for (yaw, balance) in [(0.0, 1.0), (FRAC_PI_2, 3.0), (PI + FRAC_PI_2, 1.0 / 3.0)] {
            rig.mixer.update(Pose::upright(Vec3::ZERO, yaw), &emitters);
            sound.extend(rig.listen(0.3));
            let level = rms(&sound[sound.len() - 1920..]);
            assert!((level.y / level.x / balance - 1.0).abs() < 0.05, "{level} at {yaw}");
        }
        assert!(peak(&steps(&sound)) < TONE_STEP);
    }
}

#[test]
fn a_loop_fades_in_repeats_and_fades_out() {
    let mut rig = Rig::new();
    let mut sound = rig.listen(0.1);
    assert_eq!(peak(&sound), 0.0);
    rig.mixer.update(Pose::IDENTITY, &[emitter(TONE, Vec3::NEG_Z)]);
    // It ends on a crest, where stopping dead would be heard most.
    let playing = rig.listen(2.501);
    assert!(peak(&playing[..96]) < 0.05 && rms(&playing[110_000..]).x > 0.95 * TONE_RMS);
    rig.mixer.update(Pose::IDENTITY, &[]);
    sound.extend([playing, rig.listen(0.4)].concat());
    assert!(peak(&steps(&sound)) < TONE_STEP);
    assert_eq!(peak(&rig.listen(0.1)), 0.0);
}

#[test]
fn a_cue_plays_once_at_its_volume_and_rate() {
    let mut rig = Rig::new();
    rig.mixer.play(&Cue { volume: 0.5, rate: 2.0, ..cue(TONE, None) });
    let sound = rig.listen(0.5);
    assert!(rms(&sound).abs_diff_eq(Vec2::splat(TONE_RMS / 2.0), 0.005));
    assert!(cycles(&sound).abs_diff(250) <= 1);
    assert_eq!(peak(&rig.listen(1.0)[256..]), 0.0);
}

#[test]
fn copies_of_a_loop_add_as_different_sounds_do() {
    let copies = [0, 1, 2, 3].map(|key| Emitter { key, ..emitter(NOISE, Vec3::NEG_Z) });
    let ratio = rms(&Rig::new().settle(Pose::IDENTITY, &copies)).x / rms(&heard(NOISE, Vec3::NEG_Z)).x;
    assert!((ratio - 2.0).abs() < 0.15, "four copies are {ratio} times as loud as one");
}

#[test]
fn a_pause_is_silent_and_keeps_its_place() {
    let mut rig = Rig::new();
    rig.mixer.play(&cue(TONE, None));
    let mut sound = rig.listen(0.301);
    rig.mixer.set_paused(true);
    rig.mixer.play(&cue(NOISE, None));
    sound.extend(rig.listen(0.1));
    assert_eq!(peak(&rig.listen(2.0)), 0.0);
    rig.mixer.set_paused(false);
    sound.extend(rig.listen(1.0));
    assert!(cycles(&sound).abs_diff(250) <= 2, "{}", cycles(&sound));
    assert!(peak(&steps(&sound)) < TONE_STEP);
}

#[test]
fn an_uproar_does_not_clip_and_the_level_comes_back() {
    let mut rig = Rig::new();
    let crowd: Vec<_> = (0..500).map(|key| Emitter { key, ..emitter(NOISE, Vec3::X) }).collect();
    rig.mixer.update(Pose::IDENTITY, &crowd);
    (0..500).for_each(|_| rig.mixer.play(&cue(TONE, None)));
    assert!((0.8..0.91).contains(&peak(&rig.listen(0.5))));
    rig.mixer.update(Pose::IDENTITY, &[]);
    rig.listen(1.5);
    assert!(rms(&rig.settle(Pose::IDENTITY, &[emitter(TONE, Vec3::NEG_Z)])).x > 0.98 * TONE_RMS);
}

#[test]
fn with_too_many_sounds_the_loudest_are_kept() {
    let faint = Cue { volume: 0.001, ..cue(NOISE, None) };
    let mut crowd: Vec<_> = (0..500).map(|key| Emitter { key, cue: faint }).collect();
    let one = rms(&Rig::new().settle(Pose::IDENTITY, &crowd[..1])).x;
    let mut rig = Rig::new();
    let voices = (rms(&rig.settle(Pose::IDENTITY, &crowd)).x / one).powi(2);
    assert!((26.0..38.0).contains(&voices), "{voices}");
    crowd.push(emitter(TONE, Vec3::NEG_Z));
    assert!(rms(&rig.settle(Pose::IDENTITY, &crowd)).x > 0.95 * TONE_RMS);

    let mut rig = Rig::new();
    (0..500).for_each(|_| rig.mixer.play(&faint));
    rig.listen(0.1);
    rig.mixer.play(&cue(TONE, None));
    assert!(rms(&rig.listen(0.2)).x > 0.95 * TONE_RMS);
}

#[test]
fn nonsense_leaves_the_rest_of_the_mix_alone() {
    let good = cue(NOISE, Some(Vec3::X));
    let mut cues = vec![cue(BROKEN, None), cue(SoundId(99), None), cue(NOISE, Some(Vec3::NAN))];
    for bad in [f32::NAN, f32::INFINITY, -1.0, 0.0] {
        cues.extend([Cue { volume: bad, ..good }, Cue { rate: bad, ..good }, Cue { range: bad, ..good }]);
    }
    let mut rig = Rig::new();
    cues.iter().for_each(|cue| rig.mixer.play(cue));
    let emitters: Vec<_> = cues.into_iter().zip(0..).map(|(cue, key)| Emitter { key, cue }).collect();
    let sound = rig.settle(Pose { position: Vec3::NAN, ..Pose::IDENTITY }, &emitters);
    assert!(sound.iter().all(|frame| frame.is_finite()) && peak(&sound) > 0.1);
}

#[test]
fn a_new_device_gets_the_loops_at_their_pitch_and_no_stale_cues() {
    let mut rig = Rig::new();
    rig.mixer.update(Pose::IDENTITY, &[emitter(TONE, Vec3::NEG_Z)]);
    (0..10_000).for_each(|_| rig.mixer.play(&cue(NOISE, None)));
    assert_eq!(lock(&rig.mixer.orders).cues.len(), orders::MOST_CUES);
    rig.playback.restart(RATE / 2);
    assert!(cycles(&rig.listen(0.5)).abs_diff(250) <= 1);
}

#[test]
fn a_line_of_speech_cuts_off_the_last_and_no_other_sound() {
    for (is_speech, left) in [(true, 0.0), (false, TONE_RMS)] {
        let (mut rig, tone) = (Rig::new(), cue(TONE, None));
        if is_speech {
            rig.mixer.say(&tone)
        } else {
            rig.mixer.play(&tone)
        }
        rig.listen(0.1);
        rig.mixer.say(&cue(BROKEN, None));
        rig.listen(0.5);
        assert!((rms(&rig.listen(0.2)).x - left).abs() < 0.01, "{is_speech}");
    }
}

#[test]
fn of_two_lines_between_one_buffer_and_the_next_only_the_second_is_heard() {
    let mut rig = Rig::new();
    [NOISE, TONE].into_iter().for_each(|line| rig.mixer.say(&cue(line, None)));
    assert!(peak(&steps(&rig.listen(0.2))) < TONE_STEP && rms(&rig.listen(0.2)).x > 0.9 * TONE_RMS);
}
