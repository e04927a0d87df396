//! A monster's next step, from what objects declare and without calling any plugin.

mod field;

use std::cmp::Reverse;

use field::DistanceField;
use waydown_content::Body;
use waydown_plugin::{Direction, Pos};

use crate::World;
use crate::sight::NearbyTiles;
use crate::terrain::{Footing, Mover};

/// Fields that are kept, so that all who hunt the hero share one.
const KEPT_FIELDS: usize = 6;
/// Within this distance, monsters spread out round their target instead of queueing.
const SURROUNDING_RANGE: u32 = 6;

/// A cache: what it holds never changes an answer.
#[derive(Default)]
pub struct Paths {
    /// Each with the mover, which target and which state of the obstacles it is for. The most recently used
    /// comes last.
    fields: Vec<((Mover, Pos, u64), DistanceField)>,
}

impl Paths {
    pub fn step_toward(
        &mut self,
        world: &World,
        mover: Mover,
        from: Pos,
        target: Pos,
    ) -> Option<Direction> {
        let mover = self.as_guide(world, mover, from, target);
        let (field, mine) = self.reaching(world, mover, from, target)?;
        let mine = mine.filter(|&distance| distance > 0)?;
        let nearer =
            |at: Pos| field.distance(world.barriers(), at).filter(|&distance| distance < mine);
        let target_is_taken = !world.is_open(mover, target);
        if target_is_taken && from.distance(target) == 1 {
            return None;
        }
        let surround = || detour(world, mover, from, 96, |at| at.distance(target) == 1);
        let straight = || {
            // It waits for a fire to pass, unless it is in one.
            let is_shunned = |at| {
                world.is_worth_waiting_out(mover, at)
                    && world.terrain.footing(mover, from) == Footing::Clear
            };
            let is_fit = |at| world.is_open(mover, at) && !is_shunned(at);
            let open = Direction::ALL.into_iter().filter(|&it| is_fit(from.step(it)));
            let steps = open.filter_map(|it| {
                Some((nearer(from.step(it))?, Some(it) != from.direction_to(target), it))
            });
            steps.min().map(|(.., direction)| direction)
        };
        let sidestep = || {
            let is_by_fire =
                from.neighbours().into_iter().any(|at| world.is_worth_waiting_out(mover, at));
            detour(world, mover, from, if is_by_fire { 96 } else { 24 }, |at| nearer(at).is_some())
        };
        (target_is_taken && mine <= SURROUNDING_RANGE)
            .then(surround)
            .flatten()
            .or_else(straight)
            .or_else(sidestep)
    }

    /// A cloud passes any terrain, but keeps to a way that a walker could follow if there is one.
    fn as_guide(&mut self, world: &World, mover: Mover, from: Pos, target: Pos) -> Mover {
        let mut walker = mover;
        walker.body = Body::Walker;
        let is_led = mover.body == Body::Cloud && world.terrain.has_hazards();
        if is_led && self.distance(world, walker, from, target).is_some() { walker } else { mover }
    }

    pub fn distance(&mut self, world: &World, mover: Mover, from: Pos, target: Pos) -> Option<u32> {
        world.tiles.is_floor(target).then(|| self.reaching(world, mover, from, target)?.1)?
    }

    /// Whether a step makes the way to `foe` longer.
    pub fn is_retreat(
        &mut self,
        world: &World,
        mover: Mover,
        (from, step): (Pos, Direction),
        foe: Pos,
    ) -> bool {
        self.distance(world, mover, from.step(step), foe) > self.distance(world, mover, from, foe)
    }

    pub fn step_away(
        &mut self,
        world: &World,
        mover: Mover,
        from: Pos,
        threat: Pos,
    ) -> Option<Direction> {
        let (field, mine) = self.reaching(world, mover, from, threat)?;
        let connected = mine.is_some();
        let distance = |at: Pos| {
            if connected {
                field.distance(world.barriers(), at)
            } else {
                Some(at.distance(threat) as u32)
            }
        };
        let ways_on = |at: Pos| {
            at.neighbours().into_iter().filter(|&next| world.is_open(mover, next)).count()
        };
        let further = Direction::ALL.into_iter().filter(|&it| {
            world.is_safe(mover, from.step(it)) && distance(from.step(it)) > distance(from)
        });
        further.min_by_key(|&it| Reverse(ways_on(from.step(it))))
    }

    /// The field of a target, spread as far as `from`, and the distance there.
    #[inline]
    fn reaching(
        &mut self,
        world: &World,
        mover: Mover,
        from: Pos,
        target: Pos,
    ) -> Option<(&DistanceField, Option<u32>)> {
        let field = self.field(world, mover, target)?;
        let distance =
            field.reach(world.barriers(), from, &|at| world.terrain.lasting_footing(mover, at));
        Some((field, distance))
    }

    fn field(&mut self, world: &World, mover: Mover, target: Pos) -> Option<&mut DistanceField> {
        if !world.tiles.contains(target) {
            return None;
        }
        let purpose = (mover, target, world.obstacle_version());
        match self.fields.iter().rposition(|(own, _)| *own == purpose) {
            Some(index) => self.fields[index..].rotate_left(1),
            None => {
                let mut field = if self.fields.len() == KEPT_FIELDS {
                    self.fields.remove(0).1
                } else {
                    DistanceField::default()
                };
                field.start(world.barriers(), mover.whom, target);
                self.fields.push((purpose, field));
            }
        }
        self.fields.last_mut().map(|(_, field)| field)
    }
}

/// The first step of the shortest safe way round other creatures to a goal, among a few tiles.
fn detour(
    world: &World,
    mover: Mover,
    from: Pos,
    most_tiles: usize,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Direction> {
    let mut reached = NearbyTiles::around(from);
    reached.insert(from);
    let mut queue: smallvec::SmallVec<[(Pos, Option<Direction>); 32]> =
        smallvec::smallvec![(from, None)];
    for index in 0..most_tiles {
        let &(at, first) = queue.get(index)?;
        for direction in Direction::ALL {
            let next = at.step(direction);
            if world.is_safe(mover, next) && reached.insert(next) {
                if is_goal(next) {
                    return first.or(Some(direction));
                }
                queue.push((next, first.or(Some(direction))));
            }
        }
    }
    None
}
