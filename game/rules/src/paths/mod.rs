//! A monster's next step, from what objects declare and without calling any plugin.

mod excerpts;
mod field;
mod straight;
mod tolls;

use std::cmp::Reverse;

use excerpts::Excerpts;
use field::DistanceField;
use tolls::{CLOSED, Ground, OPEN, Tolls};
use waydown_content::Body;
use waydown_plugin::{Direction, Pos};

use crate::World;
use crate::sight::NearbyTiles;
use crate::terrain::{Footing, Mover};

/// Fields that are kept, so that all who hunt the hero share one.
const KEPT_FIELDS: usize = 6;
/// Within this distance, monsters spread out round their target instead of queueing.
const SURROUNDING_RANGE: u32 = 6;

/// What a field is for.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Purpose {
    mover: Mover,
    target: Pos,
    /// The state of the obstacles.
    version: u64,
}

impl Purpose {
    fn new(world: &World, mover: Mover, target: Pos) -> Self {
        Self { mover, target, version: world.obstacle_version() }
    }
}

struct KeptField {
    purpose: Purpose,
    field: DistanceField,
    /// The tile that it was last asked about.
    asker: Pos,
}

/// A cache: what it holds never changes an answer.
#[derive(Default)]
pub struct Paths {
    /// In both, the most recently used comes last.
    fields: Vec<KeptField>,
    /// As many are kept as of fields, so each field that can still be asked for has its own.
    tolls: Vec<((Mover, u64), Tolls)>,
    excerpts: Excerpts,
    /// That of the last step that was sought without a field. A second asker gets one, to share.
    last_unshared: Option<Purpose>,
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
        let purpose = Purpose::new(world, mover, target);
        if from.distance(target) as u32 > SURROUNDING_RANGE
            && self.fields.iter().rev().all(|it| it.purpose != purpose)
            && let Some(step) = self.step_without_field(world, purpose, from)
        {
            return Some(step);
        }
        let (field, mine) = self.reaching(world, mover, from, target)?;
        let mine = mine.filter(|&distance| distance > 0)?;
        let nearer =
            |at: Pos| field.distance(world.barriers(), at).filter(|&distance| distance < mine);
        let is_crowding = mine <= SURROUNDING_RANGE || from.distance(target) == 1;
        let target_is_taken = is_crowding && !world.is_open(mover, target);
        if target_is_taken && from.distance(target) == 1 {
            return None;
        }
        let surround = || detour(world, mover, from, 96, |at| at.distance(target) == 1);
        let sidestep = || {
            let is_by_fire =
                from.neighbours().into_iter().any(|at| world.is_worth_waiting_out(mover, at));
            detour(world, mover, from, if is_by_fire { 96 } else { 24 }, |at| nearer(at).is_some())
        };
        target_is_taken
            .then(surround)
            .flatten()
            .or_else(|| best_step(world, purpose, from, nearer))
            .or_else(sidestep)
    }

    /// The step that a field would give, if that can be told without one.
    fn step_without_field(
        &mut self,
        world: &World,
        purpose: Purpose,
        from: Pos,
    ) -> Option<Direction> {
        let Purpose { mover, target, .. } = purpose;
        if let Some(excerpt) = self.excerpts.covering(purpose, from) {
            let mine = excerpt.distance(from)?;
            return best_step(world, purpose, from, |at| {
                excerpt.distance(at).filter(|&it| it < mine)
            });
        }
        if self.last_unshared.replace(purpose) == Some(purpose) {
            return None;
        }
        let (map, footing) = (world.barriers(), &|at| world.terrain.lasting_footing(mover, at));
        let ground = Ground { map, whom: mover.whom, footing };
        let toll = |at| map.index(at).map_or(CLOSED, |it| ground.toll(it));
        let leads_on = |at: Pos| at.distance(target) < from.distance(target) && toll(at) == OPEN;
        let step = best_step(world, purpose, from, |at| leads_on(at).then_some(0))?;
        (toll(from) != CLOSED && straight::finds_way(ground, from.step(step), target))
            .then_some(step)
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
        if !world.tiles.contains(target) {
            return None;
        }
        let purpose = Purpose::new(world, mover, target);
        if self.fields.last().is_none_or(|it| it.purpose != purpose) {
            self.bring_to_front(world, purpose);
        }
        let (kept, (_, tolls)) = self.fields.last_mut().zip(self.tolls.last_mut())?;
        let footing = &|at| world.terrain.lasting_footing(mover, at);
        let distance = kept.field.reach(
            Ground { map: world.barriers(), whom: mover.whom, footing },
            tolls,
            from,
        );
        kept.asker = from;
        Some((&kept.field, distance))
    }

    /// Makes the field and the tolls for a purpose the last in their lists.
    fn bring_to_front(&mut self, world: &World, purpose: Purpose) {
        let (map, sort) = (world.barriers(), (purpose.mover, purpose.version));
        match self.tolls.iter().rposition(|(own, _)| *own == sort) {
            Some(index) => self.tolls[index..].rotate_left(1),
            None => {
                let is_spare = self.tolls.len() == KEPT_FIELDS
                    || self.tolls.first().is_some_and(|(own, _)| own.1 != purpose.version);
                let mut tolls = if is_spare { self.tolls.remove(0).1 } else { Tolls::default() };
                tolls.forget(map);
                self.tolls.push((sort, tolls));
            }
        }
        if let Some(index) = self.fields.iter().rposition(|it| it.purpose == purpose) {
            return self.fields[index..].rotate_left(1);
        }
        let mut field = DistanceField::default();
        if self.fields.len() == KEPT_FIELDS {
            let old = self.fields.remove(0);
            if old.purpose.version == purpose.version {
                self.excerpts.keep(map, old.purpose, &old.field, old.asker);
            }
            field = old.field;
        }
        field.start(map, purpose.target);
        self.fields.push(KeptField { purpose, field, asker: purpose.target });
    }
}

/// The free step to the tile with the least distance, of those that `nearer` gives one.
#[inline]
fn best_step(
    world: &World,
    Purpose { mover, target, .. }: Purpose,
    from: Pos,
    nearer: impl Fn(Pos) -> Option<u32>,
) -> Option<Direction> {
    // It waits for a fire to pass, unless it is in one.
    let is_shunned = |at| {
        world.is_worth_waiting_out(mover, at)
            && world.terrain.footing(mover, from) == Footing::Clear
    };
    let (straightest, mut best) = (from.direction_to(target), None);
    for step in Direction::ALL {
        let at = from.step(step);
        let Some(rank) = nearer(at).map(|distance| (distance, Some(step) != straightest, step))
        else {
            continue;
        };
        if best.is_none_or(|it| rank < it) && world.is_open(mover, at) && !is_shunned(at) {
            best = Some(rank);
        }
    }
    best.map(|(.., step)| step)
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
