//! The ground that vehicles sweep: which lanes are near a place, and the proof that no two lanes meet.

use glam::Vec3;
use sightline_ai::PlaceIndex;
use sightline_core::Aabb;
use sightline_kit::Level;

use super::lane::{Lane, metres};
use super::make::Make;

/// Metres across a square of the index, and between the places of a lane that are filed in it.
const SQUARE: f32 = 3.0;
const FILING_STEP: usize = 2;
/// Metres of height within which two lanes are on the same level.
const HEADROOM: f32 = 4.0;

/// Metres along the centre of one lane.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    lane: usize,
    distance: f32,
    place: Vec3,
}

#[derive(Debug)]
pub(super) struct Road(PlaceIndex<Stretch>);

impl Road {
    /// Finds the ground within `berth` of where any vehicle may be, and reports lanes whose vehicles could collide.
    pub(super) fn survey(level: &mut Level, lanes: &[Lane], makes: &[Make], berth: f32) -> Self {
        let ribbons: Vec<_> = lanes.iter().map(|lane| Ribbon::swept(lane, makes)).collect();
        let stretches = ribbons.iter().enumerate().flat_map(|(lane, ribbon)| {
            metres(&ribbon.lane.centre).step_by(FILING_STEP).map(move |distance| {
                let (place, [left, right]) = (ribbon.lane.centre.point(distance), ribbon.edges[distance as usize]);
                let reach = right.max(-left) + berth + FILING_STEP as f32;
                (Aabb::around([place]).grown(reach), Stretch { lane, distance, place })
            })
        });
        let road = Self(PlaceIndex::new(SQUARE, stretches));
        for (index, lane) in lanes.iter().enumerate() {
            if let Some((other, place)) = road.meeting(index, &ribbons) {
                let (id, other, place) = (&lane.id, &lanes[other].id, place.round());
                level.report::<()>(id.span(), format!("vehicles in `{id}` would hit those in `{other}` near {place}"));
            }
        }
        road
    }

    /// Each lane that passes near a place, and about how far along it that is.
    pub(super) fn lanes_near(&self, place: Vec3) -> impl Iterator<Item = (usize, f32)> {
        self.0.near(place).chunk_by(|a, b| a.lane == b.lane).filter_map(move |stretches| {
            let gap = |stretch: &Stretch| stretch.place.distance_squared(place);
            stretches.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|stretch| (stretch.lane, stretch.distance))
        })
    }

    /// An earlier lane, or an earlier part of itself, that lane number `index` runs into, and where.
    fn meeting(&self, index: usize, ribbons: &[Ribbon]) -> Option<(usize, Vec3)> {
        let ribbon = &ribbons[index];
        ribbon.outline().find_map(|(distance, place)| {
            let [left, right] = ribbon.edges[distance as usize];
            let behind = distance - 2.0 * (right - left);
            let earlier = |it: &&Stretch| it.lane < index || it.lane == index && it.distance < behind;
            let mut stretches = self.0.near(place).iter().filter(earlier);
            stretches.find(|it| ribbons[it.lane].covers(place, it.distance)).map(|it| (it.lane, place))
        })
    }
}

/// The strip that one lane's vehicles sweep. It is widest in bends, where a long body swings out.
struct Ribbon<'l> {
    lane: &'l Lane,
    /// For each metre along the centre, how far to the right of it the strip's left and right edges are.
    edges: Vec<[f32; 2]>,
}

impl<'l> Ribbon<'l> {
    fn swept(lane: &'l Lane, makes: &[Make]) -> Self {
        let mut ribbon = Self { lane, edges: metres(&lane.centre).map(|_| [0.0; 2]).collect() };
        for line in &lane.lines {
            for make in makes.iter().filter(|make| make.calls == line.stop.is_some()) {
                for distance in metres(&line.spline) {
                    let pose = make.pose(&line.spline, distance);
                    for [right, ahead] in [-1.0, 0.0, 1.0].into_iter().flat_map(|ahead| [[-1.0, ahead], [1.0, ahead]]) {
                        let corner = pose.point(Vec3::new(right * make.half_width, 0.0, -ahead * make.half_length));
                        ribbon.widen(corner, distance + ahead * make.half_length);
                    }
                }
            }
        }
        ribbon
    }

    fn widen(&mut self, place: Vec3, guess: f32) {
        let (along, right, _) = self.coordinates(place, guess);
        for edges in self.edges.iter_mut().skip(along as usize).take(2) {
            *edges = [edges[0].min(right), edges[1].max(right)];
        }
    }

    /// Metres along the centre, to the right of it and above it.
    fn coordinates(&self, place: Vec3, guess: f32) -> (f32, f32, f32) {
        let centre = &self.lane.centre;
        let along = centre.locate_from(place, guess);
        let offset = place - centre.point(along);
        (along, offset.dot(centre.direction(along).cross(Vec3::Y)), offset.y)
    }

    /// Whether a place is on the part of the strip that is filed under `distance`.
    fn covers(&self, place: Vec3, distance: f32) -> bool {
        let (along, right, above) = self.coordinates(place, distance);
        let within = self.edges.get(along.round() as usize).is_some_and(|edges| (edges[0]..edges[1]).contains(&right));
        within && above.abs() < HEADROOM && (along - distance).abs() <= FILING_STEP as f32
    }

    /// Both edges and the centre at every metre, with how far along that is.
    fn outline(&self) -> impl Iterator<Item = (f32, Vec3)> {
        let centre = &self.lane.centre;
        metres(centre).zip(&self.edges).flat_map(move |(distance, &[left, right])| {
            let (middle, across) = (centre.point(distance), centre.direction(distance).cross(Vec3::Y));
            [left, 0.0, right].map(|offset| (distance, middle + across * offset))
        })
    }
}
