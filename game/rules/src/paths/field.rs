//! Distances to one tile, worked out only as far as someone has asked.

use std::collections::VecDeque;

use waydown_content::Grid;
use waydown_plugin::{Pos, Whom};

use crate::World;

/// How many plain steps a mover would rather take than one harmful one.
const HARM_COST: u32 = 8;

pub struct Field {
    whom: Whom,
    target: Pos,
    version: u64,
    /// A distance counts only if its stamp is the current one, so that reuse needs no clearing.
    cells: Grid<(u32, u32)>,
    stamp: u32,
    /// Tiles to spread from, plain and costly ones apart, which keeps each queue sorted.
    frontier: [VecDeque<(u32, Pos)>; 2],
}

impl Field {
    pub fn start(world: &World, whom: Whom, target: Pos, spare: Option<Self>) -> Self {
        let fits = |it: &Self| {
            (it.cells.width(), it.cells.height()) == (world.tiles.width(), world.tiles.height())
                && it.stamp < u32::MAX
        };
        let (mut cells, stamp) = spare
            .filter(fits)
            .map_or_else(|| (world.tiles.like((0, 0)), 1), |it| (it.cells, it.stamp + 1));
        cells.set(target, (stamp, 0));
        Self {
            whom,
            target,
            version: world.obstacle_version(),
            cells,
            stamp,
            frontier: [VecDeque::from([(0, target)]), VecDeque::new()],
        }
    }

    pub fn serves(&self, world: &World, whom: Whom, target: Pos) -> bool {
        (self.whom, self.target, self.version) == (whom, target, world.obstacle_version())
    }

    pub fn distance(&self, at: Pos) -> Option<u32> {
        self.cells.get(at).filter(|(stamp, _)| *stamp == self.stamp).map(|(_, distance)| *distance)
    }

    /// Spreads until `at`, its neighbours and everything nearer have their distances.
    pub fn reach(&mut self, world: &World, at: Pos) -> Option<u32> {
        loop {
            let fronts = self
                .frontier
                .iter()
                .enumerate()
                .filter_map(|(index, queue)| Some((*queue.front()?, index)));
            let Some(((distance, from), queue)) = fronts.min() else { return self.distance(at) };
            if self.distance(at).is_some_and(|known| known < distance) {
                return self.distance(at);
            }
            self.frontier[queue].pop_front();
            for next in from.neighbours() {
                if self.distance(next).is_none()
                    && let Some(cost) = self.cost(world, next)
                {
                    self.cells.set(next, (self.stamp, distance + cost));
                    self.frontier[usize::from(cost > 1)].push_back((distance + cost, next));
                }
            }
        }
    }

    fn cost(&self, world: &World, at: Pos) -> Option<u32> {
        let presence = world.obstacle(at).presence;
        // A cloud passes anything, but prefers a way on which the hero can follow it.
        let shunned = if self.whom == Whom::NOBODY {
            (presence.blocks | presence.harms).overlaps(Whom::HERO)
        } else {
            presence.harms.overlaps(self.whom)
        };
        (world.tiles.is_floor(at) && !presence.blocks.overlaps(self.whom)).then_some(if shunned {
            HARM_COST
        } else {
            1
        })
    }
}
