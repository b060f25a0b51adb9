//! The words on the screen: those that float over the level, and those at its edges.

use glam::{Vec2, Vec3};
use sightline_core::{Align, Colour, Frame, Label, Notice, Pose, Sheet, Words, words};

use crate::cones::Gaze;
use crate::facts::Rule;
use crate::score::clock;
use crate::site::{EYES, Site, State};
use crate::spy::Reach;
use crate::{ducks, present};

/// The shares of the screen's height that advice may take, at its top, and that the ledger takes, at its bottom.
const ADVICE: f32 = 0.2;
const LEDGER: f32 = 0.15;
/// Metres from the spy's middle to his outline.
const SPY: f32 = 0.4;
/// The size of the slip that a word stands on, less the word's own width, in heights of its letters.
const SLIP: Vec2 = Vec2::new(1.3, 1.7);
const PALE: Colour = Colour([0xd8, 0xf8, 0xc0]);

/// A word at a place in the level.
#[derive(Clone, Copy)]
struct Floating<'a> {
    text: &'a str,
    at: Vec3,
    /// The height of its letters.
    metres: f32,
}

impl Floating<'_> {
    /// How far down the screen it is, from 0 to 1.
    fn down(self, frame: &Frame) -> f32 {
        let seen = frame.camera.head.inverse().point(self.at);
        0.5 + 0.5 * seen.y / (seen.z * (frame.camera.fov / 2.0).tan())
    }

    fn covers_spy(self, state: &State, frame: &Frame) -> bool {
        let [word, spy] = [self.at, state.spy.feet() + EYES / 2.0].map(|at| frame.camera.head.inverse().point(at));
        let size = (SLIP + Vec2::X * self.text.chars().count() as f32 * Label::TYPED_WIDTH) * self.metres;
        (word - spy * word.z / spy.z).truncate().abs().cmplt(size / 2.0 + SPY).all()
    }

    fn write(self, frame: &mut Frame) {
        let pose = Pose { position: self.at, ..frame.camera.head };
        let sheet = Sheet { pose, size: Vec2::splat(8.0 * self.metres), light: 1.0, in_front: true };
        frame.sheets.add(sheet).write(centred(0.5, 1.0 / 8.0), self.text);
    }
}

fn centred(y: f32, size: f32) -> Label {
    Label { colour: PALE, backed: true, typed: true, ..Label::centred(0.5, y, size) }
}

pub(crate) fn present(site: &Site, state: &State, blend: f32, frame: &mut Frame) {
    present::gazes(site, state, blend).for_each(|gaze| alertness(gaze, state, frame));
    if state.score.ending.is_none() {
        tags(site, state, frame);
        pointer(site, state, frame);
        countdown(site, state, frame);
        prompt(site, state, frame);
    }
    ledger(site, state, frame);
}

/// Over a guard or a camera, or under them if the spy is in the way.
fn alertness(Gaze { eye, alertness, .. }: Gaze, state: &State, frame: &mut Frame) {
    let Some(text) = [None, Some("?"), Some("?!"), Some("!")][alertness as usize] else { return };
    let [over, under] = [Vec3::new(0.0, 0.9, -0.9), Vec3::new(0.0, -EYES.y, 1.0)].map(|offset| Floating {
        text,
        at: eye.position + offset,
        metres: 0.6,
    });
    if over.covers_spy(state, frame) { under } else { over }.write(frame);
}

/// Each gives way to the advice, the ledger and the spy.
fn tags(site: &Site, state: &State, frame: &mut Frame) {
    let advised = frame.notices.iter().any(|notice| notice.0 == Notice::Advice);
    let free = if advised { ADVICE } else { f32::MIN }..1.0 - LEDGER;
    for tag in site.tags.iter().filter(|tag| tag.until.is_none_or(|until| !state.quest.holds(until))) {
        let word = Floating { text: &tag.text, at: tag.at + Vec3::Y * 1.6, metres: 0.5 };
        if free.contains(&word.down(frame)) && !word.covers_spy(state, frame) {
            word.write(frame);
        }
    }
}

/// Points the spy out when he is still, and during an alarm, when the cones are as pale as he is.
fn pointer(site: &Site, state: &State, frame: &mut Frame) {
    if !state.spy.is_moving() || state.quest.holds(Rule::Alarm.fact()) {
        let at = state.spy.hideout().map_or(state.spy.feet(), |hideout| site.hideouts[hideout].at);
        Floating { text: "▼", at: at + Vec3::new(0.0, 1.9, -1.0), metres: 0.45 }.write(frame);
    }
}

/// For the last switch to be thrown of those that will spring back. It is between the ledger's corners, off the level.
fn countdown(site: &Site, state: &State, frame: &mut Frame) {
    let switches = site.lighting.switches.iter().zip(&state.switches);
    let running = switches.filter_map(|(switch, &off)| Some((off?, switch.works(), switch.seconds_left(off)?.ceil())));
    if let Some((_, works, left)) = running.min_by_key(|it| it.0) {
        frame.overlay.write(centred(0.96, 0.04), format_args!("{works} back on in {left}"));
    }
}

/// What he can do where he stands.
fn prompt(site: &Site, state: &State, frame: &mut Frame) {
    let prompt = match (state.spy.reach(site), &state.spy.locked_out) {
        (_, Some(key)) => words!("Locked. It needs {}", Words::spaced(key)),
        (Some(Reach::Out), _) => "{jump}: come out".into(),
        (Some(Reach::Hideout(hideout)), _) => words!("{{jump}}: hide in {}", site.hideouts[hideout].name),
        (Some(Reach::Switch(index)), _) => {
            let way = if state.switches[index].is_some() { "on" } else { "off" };
            words!("{{jump}}: switch the {} {way}", site.lighting.switches[index].works())
        }
        (None, None) => return,
    };
    frame.overlay.write(centred(0.84, 0.032), prompt);
}

/// In the bottom corners: the objective under what he carries, and the clock under the checkpoints that he has passed.
fn ledger(site: &Site, state: &State, frame: &mut Frame) {
    let line =
        |x, y, align| Label { at: Vec2::new(x, y), align, colour: PALE, backed: true, ..Label::typed(0.0, 0.0, 0.03) };
    if let Some(objective) = site.quest.objective(&state.quest) {
        frame.overlay.write(line(0.02, 0.955, Align::Left), objective);
    }
    let facts = || site.quest.so(&state.quest);
    let keys = facts().filter_map(|fact| fact.strip_prefix("key-")).map(|letter| words!("Key {letter}"));
    let held = ducks::carried(state);
    for (row, thing) in (held > 0).then(|| words!("Ducks: {held}  ({{throw}})")).into_iter().chain(keys).enumerate() {
        frame.overlay.write(line(0.02, 0.9 - 0.055 * row as f32, Align::Left), thing);
    }
    if let passed @ 1.. = facts().filter(|&fact| site.checkpoints.iter().any(|name| name == fact)).count() {
        let all = site.checkpoints.len();
        frame.overlay.write(line(0.98, 0.9, Align::Right), format_args!("Checkpoint {passed} of {all}"));
    }
    let (time, par) = (clock(state.score.seconds()), clock(site.brief.par));
    let seen = if state.score.alarms == 0 { "unseen" } else { "seen" };
    let stars =
        if state.score.resumed { words!("retry: one star at most  {time}") } else { words!("{seen}  {time} / {par}") };
    frame.overlay.write(line(0.98, 0.955, Align::Right), stars);
}
