//! The debug overlay: lines and words in the world, drawn over everything, that show what brains sense and think.

use std::f32::consts::TAU;
use std::fmt::Display;

use glam::{Quat, Vec2, Vec3};
use sightline_ai::{Noise, Scored};
use sightline_core::{Colour, Frame, Label, Patch, Pose, Sheet, heading};
use sightline_nav::{NavMesh, Walker};

/// A line's width, and the height of writing, as shares of the view's height.
const WIDTH: f32 = 0.002;
const WRITING: f32 = 0.019;
const MOST_LINES: f32 = 12.0;
const SEGMENTS: usize = 24;
const SIGHT: Colour = Colour([0xff, 0xd8, 0x40]);
const NOISE: Colour = Colour([0xff, 0x60, 0xc0]);
const PATH: Colour = Colour([0xff, 0x80, 0x30]);
const MESH: Colour = Colour([0x40, 0x90, 0xff]);

/// Draws on a frame whose camera has been placed.
pub struct Sketch<'f>(&'f mut Frame);

impl<'f> Sketch<'f> {
    /// Over all that the frame has so far.
    pub fn over(frame: &'f mut Frame) -> Self {
        Self(frame)
    }

    /// The edges of a view that reaches `range` metres, and `half_angle` radians from its axis, cut level.
    pub fn cone(&mut self, eye: Pose, half_angle: f32, range: f32) {
        let edge = |step: usize| {
            let turn = half_angle * (2.0 * step as f32 / SEGMENTS as f32 - 1.0);
            eye.point(heading(turn) * range)
        };
        self.outline((0..=SEGMENTS).map(edge).chain([eye.position]), SIGHT);
    }

    /// How far a noise carries with nothing in its way.
    pub fn noise(&mut self, noise: &Noise) {
        let edge = |step| noise.at + heading(TAU * step as f32 / SEGMENTS as f32) * noise.loudness;
        self.outline((0..SEGMENTS).map(edge), NOISE);
        self.write(noise.at, format_args!("{:?} {:.1} m", noise.kind, noise.loudness));
    }

    /// Every polygon.
    pub fn navmesh(&mut self, mesh: &NavMesh) {
        mesh.outlines().for_each(|corners| self.outline(corners, MESH));
    }

    /// A walker's next corners.
    pub fn walk(&mut self, walker: &Walker) {
        self.path(std::iter::once(walker.feet()).chain(walker.corners()));
    }

    /// Lines from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>) {
        self.lines(points, PATH);
    }

    /// A brain's running branch, and under it what it knows, such as its blackboard.
    pub fn brain<'a>(&mut self, at: Vec3, branch: impl Iterator<Item = &'a str>, knows: impl Display) {
        self.write(at, format_args!("{}\n{knows}", branch.collect::<Vec<_>>().join(" > ")));
    }

    /// Each point of a place query, as a post as high as its score.
    pub fn scores(&mut self, scored: &[Scored]) {
        for Scored { at, score } in scored {
            let top = at.point() + Vec3::Y * score / 2.0;
            self.lines([at.point(), top], SIGHT);
            self.write(top, format_args!("{score:.2}"));
        }
    }

    fn write(&mut self, at: Vec3, text: impl Display) {
        let size = Vec2::splat(self.view_height(at) * WRITING * MOST_LINES * 2.0);
        let pose = Pose { position: at, ..self.0.camera.head };
        let overlay = self.0.sheets.add(Sheet { pose, size, light: 1.0, in_front: true });
        let label = Label { backed: true, ..Label::centred(0.5, 0.5, 0.5 / MOST_LINES) };
        overlay.paragraph(label, 60, &text.to_string());
    }

    fn outline(&mut self, corners: impl Iterator<Item = Vec3>, colour: Colour) {
        let mut corners = corners.peekable();
        let first = corners.peek().copied();
        self.lines(corners.chain(first), colour);
    }

    /// Each is a thin sheet, turned to face the camera.
    fn lines(&mut self, points: impl IntoIterator<Item = Vec3>, colour: Colour) {
        points.into_iter().reduce(|from, to| {
            let (position, (along, length)) = (from.midpoint(to), (to - from).normalize_and_length());
            let towards = (self.0.camera.head.position - position).reject_from_normalized(along).try_normalize();
            if let Some(towards) = towards.filter(|_| length > 0.0) {
                let pose = Pose { position, rotation: Quat::from_rotation_axes(along, towards.cross(along), towards) };
                let size = Vec2::new(length, self.view_height(position) * WIDTH);
                let overlay = self.0.sheets.add(Sheet { pose, size, light: 1.0, in_front: true });
                overlay.patches.push(Patch::plain([0.0, 0.0, 1.0, 1.0], colour));
            }
            to
        });
    }

    /// Metres from the bottom of the view to its top, as far away as a point is.
    fn view_height(&self, at: Vec3) -> f32 {
        2.0 * (self.0.camera.fov / 2.0).tan() * at.distance(self.0.camera.head.position)
    }
}
