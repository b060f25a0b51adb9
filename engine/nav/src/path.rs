//! Finding a way over the mesh: A* from polygon to polygon.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{Vec3, Vec3Swizzles};

use crate::funnel::Funnel;
use crate::mesh::{Edge, PolygonId};
use crate::plane::{nearest_share, side};
use crate::{Location, NavMesh};

/// What came of looking for a way between two points.
#[derive(Clone, Debug, PartialEq)]
pub enum Path {
    /// It reaches the goal.
    Complete(Route),
    /// Nothing joins the two, and it stops as near to the goal as it can.
    Partial(Route),
    /// One of the two is nowhere near the mesh.
    Failed,
}

/// A line to walk along.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The start, each corner, and the end. Heights between them are the floor's, not the line's.
    pub points: Vec<Vec3>,
}

impl Route {
    /// Metres from end to end.
    pub fn length(&self) -> f32 {
        self.points.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    /// The search that last wrote it, which saves clearing every visit for each search.
    search: u64,
    /// Where the best way so far enters the polygon, from which other, and after how many metres.
    entry: Vec3,
    from: PolygonId,
    cost: f32,
    closed: bool,
}

/// The memory that searches work in. Keep one, and they allocate nothing after the first few.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// Lines on the floor that no way may cross, such as the foot of a locked door.
    pub barriers: Vec<[Vec3; 2]>,
    count: u64,
    visits: Vec<Visit>,
    /// Estimated lengths as bits, which sort as positive floats do.
    open: BinaryHeap<Reverse<(u32, PolygonId)>>,
}

impl Search {
    /// Fills `corridor` with the polygons from `to` back to `from`. Returns where it ends: at `to`, or as near to it
    /// as can be reached.
    pub(crate) fn corridor(
        &mut self,
        mesh: &NavMesh,
        from: Location,
        to: Location,
        corridor: &mut Vec<PolygonId>,
    ) -> Location {
        self.explore(mesh, from, to);
        let last = self.visits[to.polygon as usize];
        let reached = last.search == self.count && !is_barred(&self.barriers, last.entry, to.point);
        let end = if reached { to } else { self.nearest_reached(mesh, to.point).unwrap_or(from) };
        corridor.clear();
        let back = |&polygon: &PolygonId| (polygon != from.polygon).then(|| self.visits[polygon as usize].from);
        corridor.extend(std::iter::successors(Some(end.polygon), back));
        end
    }

    fn explore(&mut self, mesh: &NavMesh, from: Location, to: Location) {
        self.count += 1;
        self.visits.resize(mesh.polygons.len(), Visit::default());
        self.visits[from.polygon as usize] = Visit { search: self.count, entry: from.point, ..Visit::default() };
        self.open.clear();
        self.open.push(Reverse((0, from.polygon)));
        while let Some(Reverse((_, polygon))) = self.open.pop().filter(|next| next.0.1 != to.polygon) {
            let here = self.visits[polygon as usize];
            if std::mem::replace(&mut self.visits[polygon as usize].closed, true) {
                continue;
            }
            for edge in &mesh.polygon(polygon).edges {
                let Some(beyond) = edge.beyond else { continue };
                let known = &mut self.visits[beyond as usize];
                let seen = known.search == self.count;
                if seen && known.closed {
                    continue;
                }
                let entry = crossing(edge, here.entry, to.point);
                if is_barred(&self.barriers, here.entry, entry) {
                    continue;
                }
                let (cost, rest) = (here.cost + here.entry.distance(entry), entry.distance(to.point));
                if !seen || cost + rest < known.cost + known.entry.distance(to.point) {
                    *known = Visit { search: self.count, entry, from: polygon, cost, closed: false };
                    self.open.push(Reverse(((cost + rest).to_bits(), beyond)));
                }
            }
        }
    }

    fn nearest_reached(&self, mesh: &NavMesh, goal: Vec3) -> Option<Location> {
        let reached = (0..).zip(&self.visits).filter(|(_, visit)| visit.search == self.count);
        let nearest = reached.map(|(polygon, visit)| {
            let nearest = mesh.locate(polygon, mesh.polygon(polygon).nearest(goal.xz()));
            if is_barred(&self.barriers, visit.entry, nearest.point) {
                mesh.locate(polygon, visit.entry.xz())
            } else {
                nearest
            }
        });
        nearest.min_by(|a, b| a.point.distance_squared(goal).total_cmp(&b.point.distance_squared(goal)))
    }
}

fn is_barred(barriers: &[[Vec3; 2]], from: Vec3, to: Vec3) -> bool {
    /// Metres above or below a barrier at which a way is on another storey.
    const STOREY: f32 = 1.5;
    /// Metres to each side of it that it takes up, so that a walk cannot end on it and go on from there.
    const THICKNESS: f32 = 0.05;
    barriers.iter().any(|&[a, b]| {
        let [here, there] = [from, to].map(|point| side(a.xz(), b.xz(), point.xz()) / a.distance(b));
        let share = (here / (here - there)).clamp(0.0, 1.0);
        let crossing = from.lerp(to, share);
        let meets = here * there < 0.0 || there.abs() < THICKNESS.min(here.abs());
        meets && (crossing.y - a.y).abs() < STOREY && nearest_share(crossing.xz(), a.xz(), b.xz()).fract() > 0.0
    })
}

/// Where a walk from `from` to `goal` is likely to cross an edge: on the straight line, or else at once.
fn crossing(edge: &Edge, from: Vec3, goal: Vec3) -> Vec3 {
    let (left, right) = (side(from.xz(), goal.xz(), edge.left.xz()), side(from.xz(), goal.xz(), edge.right.xz()));
    let share = if left < 0.0 && right > 0.0 {
        left / (left - right)
    } else {
        nearest_share(from.xz(), edge.left.xz(), edge.right.xz())
    };
    edge.left.lerp(edge.right, share)
}

impl NavMesh {
    /// The way between two points, each of which may be up to `reach` metres off the mesh.
    pub fn path(&self, search: &mut Search, from: Vec3, to: Vec3, reach: f32) -> Path {
        let Some((from, to)) = self.nearest(from, reach).zip(self.nearest(to, reach)) else { return Path::Failed };
        let route = self.route(search, from, to);
        if route.points.last() == Some(&to.point) { Path::Complete(route) } else { Path::Partial(route) }
    }

    /// The way from one place to another, or towards it if the mesh does not [connect](Self::connects) them.
    pub fn route(&self, search: &mut Search, from: Location, to: Location) -> Route {
        let mut corridor = Vec::new();
        let end = search.corridor(self, from, to, &mut corridor);
        Route {
            points: std::iter::once(from.point).chain(Funnel::new(self, &corridor, from.point, end.point)).collect(),
        }
    }
}
