//! A monster's next step, from what objects declare and without calling any plugin.

mod field;

use std::cmp::Reverse;

use field::DistanceField;
use waydown_plugin::{Direction, Pos, Whom};

use crate::World;
use crate::sight::NearbyTiles;

/// Fields that are kept, so that all who hunt the hero share one.
const KEPT_FIELDS: usize = 6;
/// Within this distance, monsters spread out round their target instead of queueing.
const SURROUNDING_RANGE: u32 = 6;

/// A cache: what it holds never changes an answer.
#[derive(Default)]
pub struct Paths {
    /// Each with whom, which target and which state of the obstacles it is for. The most recently used
    /// comes last.
    fields: Vec<((Whom, Pos, u64), DistanceField)>,
}

impl Paths {
    pub fn step_toward(
        &mut self,
        world: &World,
        whom: Whom,
        from: Pos,
        target: Pos,
    ) -> Option<Direction> {
        let field = self.field(world, whom, target)?;
        let mine = field.reach(world.barriers(), from).filter(|&distance| distance > 0)?;
        let nearer =
            |at: Pos| field.distance(world.barriers(), at).filter(|&distance| distance < mine);
        let target_is_taken = !world.is_open(whom, target);
        if target_is_taken && from.distance(target) == 1 {
            return None;
        }
        let surround = || detour(world, whom, from, 96, |at| at.distance(target) == 1);
        let straight = || {
            let open = Direction::ALL.into_iter().filter(|&it| world.is_open(whom, from.step(it)));
            let steps = open.filter_map(|it| {
                Some((nearer(from.step(it))?, Some(it) != from.direction_to(target), it))
            });
            steps.min().map(|(.., direction)| direction)
        };
        let sidestep = || detour(world, whom, from, 24, |at| nearer(at).is_some());
        (target_is_taken && mine <= SURROUNDING_RANGE)
            .then(surround)
            .flatten()
            .or_else(straight)
            .or_else(sidestep)
    }

    pub fn distance(&mut self, world: &World, whom: Whom, from: Pos, target: Pos) -> Option<u32> {
        self.field(world, whom, target)
            .filter(|_| world.tiles.is_floor(target))?
            .reach(world.barriers(), from)
    }

    pub fn step_away(
        &mut self,
        world: &World,
        whom: Whom,
        from: Pos,
        threat: Pos,
    ) -> Option<Direction> {
        let field = self.field(world, whom, threat)?;
        let connected = field.reach(world.barriers(), from).is_some();
        let distance = |at: Pos| {
            if connected {
                field.distance(world.barriers(), at)
            } else {
                Some(at.distance(threat) as u32)
            }
        };
        let ways_on =
            |at: Pos| at.neighbours().into_iter().filter(|&next| world.is_open(whom, next)).count();
        let further = Direction::ALL.into_iter().filter(|&it| {
            world.is_safe(whom, from.step(it)) && distance(from.step(it)) > distance(from)
        });
        further.min_by_key(|&it| Reverse(ways_on(from.step(it))))
    }

    fn field(&mut self, world: &World, whom: Whom, target: Pos) -> Option<&mut DistanceField> {
        if !world.tiles.contains(target) {
            return None;
        }
        let purpose = (whom, target, world.obstacle_version());
        match self.fields.iter().rposition(|(own, _)| *own == purpose) {
            Some(index) => self.fields[index..].rotate_left(1),
            None => {
                let mut field = if self.fields.len() == KEPT_FIELDS {
                    self.fields.remove(0).1
                } else {
                    DistanceField::default()
                };
                field.start(world.barriers(), whom, target);
                self.fields.push((purpose, field));
            }
        }
        self.fields.last_mut().map(|(_, field)| field)
    }
}

/// The first step of the shortest safe way round other creatures to a goal, among a few tiles.
fn detour(
    world: &World,
    whom: Whom,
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
            if world.is_safe(whom, next) && reached.insert(next) {
                if is_goal(next) {
                    return first.or(Some(direction));
                }
                queue.push((next, first.or(Some(direction))));
            }
        }
    }
    None
}
