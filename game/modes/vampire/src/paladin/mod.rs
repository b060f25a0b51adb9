//! The paladin. Each tick the director sets his mood, and he senses, thinks and is moved, in that order.

mod actions;
mod body;
mod mind;
mod present;
mod senses;
mod tuning;
mod voice;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{Direction, Pacing};
use sightline_core::{Aabb, Effects};
use sightline_kit::{Actor, Fact, Level, Name, Passer, Quest, all};
use sightline_nav::{Location, NavMesh};
use toml::Spanned;

use crate::abbey::{Abbey, EARS, State, floor_at};
use crate::lights::Out;
use crate::stock::{Sfx, Stock};
use actions::Deed;
use body::{Beat, Body};
use mind::Mind;
use tuning::Tuning;
use voice::Voice;

/// Where he kneels until the level wakes him.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PostSpec {
    pub at: Spanned<Vec3>,
    #[serde(default)]
    facing: f32,
    /// He kneels here until these facts are so.
    #[serde(default)]
    wakes: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WingSpec {
    id: Name,
    /// Two corners of a box.
    between: [Vec3; 2],
    /// The places of his round.
    patrol: Vec<Spanned<Vec3>>,
    /// Facts before which he does not go there.
    #[serde(default)]
    after: Vec<Name>,
}

struct Wing {
    bounds: Aabb,
    /// Never empty.
    round: Vec<Location>,
    after: Vec<Fact>,
}

pub(crate) struct Paladin {
    tuning: Tuning,
    /// With a yaw, in radians.
    post: (Location, f32),
    pub wakes: Vec<Fact>,
    wings: Vec<Wing>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PaladinState {
    pub mind: Mind,
    pub pacing: Pacing,
    /// The first name on his tree's running branch.
    pub doing: String,
    body: Body,
    voice: Voice,
}

impl Paladin {
    pub(crate) fn read(level: &mut Level) -> Option<PostSpec> {
        level.section("vampire.post")
    }

    pub(crate) fn load(level: &mut Level, post: PostSpec, mesh: &NavMesh, quest: &Quest) -> Option<Self> {
        let specs: Vec<WingSpec> = level.list("vampire.wing");
        level.unique("a wing", specs.iter().map(|wing| &wing.id));
        let wings = all(specs.iter().map(|WingSpec { id, between, patrol, after }| {
            level.require(!patrol.is_empty(), id.span(), "a wing's `patrol` needs at least one place")?;
            let round = all(patrol.iter().map(|at| floor_at(level, mesh, at)))?;
            Some(Wing { bounds: Aabb::around(*between), round, after: quest.facts(level, after)? })
        }));
        let tuning: Tuning = level.section("vampire.paladin")?;
        let Tuning { gait, director, .. } = &tuning;
        level.gait(gait)?;
        level.require(director.get_ref().is_usable(), director.span(), "each of these must be above zero")?;
        let wakes = quest.facts(level, &post.wakes)?;
        Some(Self { tuning, post: (floor_at(level, mesh, &post.at)?, post.facing.to_radians()), wakes, wings: wings? })
    }

    pub(crate) fn start(&self, seed: u64, stock: &Stock) -> PaladinState {
        let (body, doing) = (Body::new(self.post.0, self.post.1, stock), "dormant".into());
        PaladinState { mind: Mind::new(seed), pacing: Pacing::default(), doing, body, voice: Voice::default() }
    }

    /// For a run that is taken up in a safe room: if he has been woken, he kneels as far from it as he could have got.
    pub(crate) fn keep_away(&self, abbey: &Abbey, state: &mut State) {
        let (crowd, from) = (&mut state.paladin.body.crowd, state.player.body.feet());
        crowd.bar(abbey.around(&state.scenery).barriers(false), &abbey.mesh);
        let his =
            self.wings.iter().filter(|wing| state.quest.holds_all(&self.wakes) && state.quest.holds_all(&wing.after));
        let open = his.flat_map(|wing| &wing.round).filter(|it| crowd.way(0, it.point(), 1.0, &abbey.mesh).is_some());
        if let Some(&furthest) = open.max_by_key(|it| it.point().distance(from).to_bits()) {
            state.paladin.body = Body::new(furthest, 0.0, &abbey.stock);
        }
    }

    pub(crate) fn tick(&self, abbey: &Abbey, state: &mut State, effects: &mut Effects) {
        let (Tuning { director, fury, .. }, [out, _]) = (&self.tuning, abbey.lights.tally(&state.flames));
        let direction = self.direct(&mut state.paladin, effects);
        let (scales, out) = (director.get_ref().scales(state.paladin.pacing.mood()), out as f32);
        let threshold = (self.tuning.threshold * scales.threshold / (1.0 + fury.threshold * out)).min(1.0);

        let observed = senses::sense(abbey, state, direction == Some(Direction::Hint));
        state.last_noise = state.noises.drain(..).next_back().or(state.last_noise);
        let (PaladinState { mind, body, doing, .. }, quest) = (&mut state.paladin, &state.quest);
        let was_hunting = mind.is_hunting();
        observed.heard.iter().for_each(|_| effects.event("noise", "player"));
        mind.take_in(abbey, observed, quest.holds_all(&self.wakes), threshold);
        state.telling.chases += u32::from(mind.is_hunting() && !was_hunting);
        if body.is_stuck(self.tuning.stuck) || direction == Some(Direction::Withdraw) {
            mind.break_off();
        }

        body.crowd.bar(abbey.around(&state.scenery).barriers(false), &abbey.mesh);
        let order = actions::think(abbey, mind, &mut body.crowd, &|wing| quest.holds_all(&self.wings[wing].after));
        self.tuning.tree.branch(&mind.cursor).take(1).for_each(|name| name.clone_into(doing));
        let Beat { footfall, done } = body.obey(order, scales.speed * (1.0 + fury.speed * out), abbey, effects);
        match done {
            Some(Deed::Blow { .. }) => self.land_the_blow(abbey, state, effects),
            Some(Deed::Relight(lamp)) if state.flames[lamp].out == Some(Out::UntilRelit) => {
                abbey.lights.set(lamp, None, state);
                effects.cues.push(abbey.stock[Sfx::Relight].at(abbey.lights.lamps[lamp].at));
                effects.event("relight", "paladin");
            }
            _ => {}
        }
        voice::tick(abbey, state, footfall, effects);
    }

    /// The director's clock starts when he wakes.
    fn direct(&self, PaladinState { mind, pacing, .. }: &mut PaladinState, effects: &mut Effects) -> Option<Direction> {
        let (director, was) = (Some(self.tuning.director.get_ref()).filter(|_| !mind.is_asleep())?, pacing.mood());
        let direction = director.tick(pacing, mind.alarm(), mind.is_hunting());
        if pacing.mood() != was {
            let names = ["mood-calm", "mood-building", "mood-high-alert", "mood-cooldown"];
            effects.event(names[pacing.mood() as usize], "director");
        }
        direction.inspect(|&it| effects.event(if it == Direction::Hint { "hint" } else { "call-off" }, "director"))
    }

    /// Here the sword meets the truth.
    fn land_the_blow(&self, abbey: &Abbey, state: &mut State, effects: &mut Effects) {
        let (blow, pose, feet) = (&self.tuning.blow, state.paladin.body.pose(1.0), state.player.body.feet());
        let Vec3 { x: aside, y: above, z: behind } = pose.inverse().point(feet);
        let under_it = (-blow.reach..=0.0).contains(&behind) && aside.abs() <= blow.width && above.abs() < EARS.y;
        if under_it
            && state.shelter.inside.is_none()
            && abbey.around(&state.scenery).is_clear(pose.position + EARS, feet + EARS)
        {
            (state.player.flesh.health, state.player.reeling) = ((state.player.flesh.health - blow.harm).max(0.0), 0.0);
            effects.cues.extend([Sfx::SwordHit, Sfx::Hurt].map(|sound| abbey.stock[sound].all_around()));
            effects.event("blow", "paladin");
        } else {
            effects.cues.push(abbey.stock[Sfx::SwordMiss].at(pose.position + EARS));
            effects.event("miss", "paladin");
        }
    }

    pub(crate) fn passer(&self, state: &PaladinState) -> Passer {
        state.body.passer(self.tuning.opens)
    }
}

impl PaladinState {
    pub(crate) fn feet(&self) -> Vec3 {
        self.body.pose(1.0).position
    }

    pub(crate) fn actor(&self) -> Actor {
        Actor { id: "paladin".into(), kind: "paladin", pos: self.feet(), state: self.doing.clone() }
    }
}
