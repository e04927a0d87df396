//! What the hero knows of the tiles round her.

use waydown_content::Command;
use waydown_plugin::{Direction, Pos, Tile, Whom};
use waydown_rules::{Game, Glimpse, World};

use super::fight::Foe;

/// Whether a step there would move her, and neither attack nor work anything.
pub fn is_free(world: &World, at: Pos) -> bool {
    let is_taken = world.is_visible(at) && world.creature_at(at).is_some();
    is_passage(world, at) && !is_taken && !world.memory.exits().contains(&at)
}

fn is_passage(world: &World, at: Pos) -> bool {
    let blocks = |it: &Glimpse| it.presence.blocks.overlaps(Whom::HERO);
    world.memory.tile(at) == Some(Tile::Floor) && !world.memory.glimpses(at).iter().any(blocks)
}

pub fn is_safe(world: &World, at: Pos) -> bool {
    is_free(world, at) && !world.is_marked(at) && world.known_trap(at).is_none()
}

/// Whether at most two can get at whoever stands there.
pub fn is_narrow(world: &World, at: Pos) -> bool {
    at.neighbours().into_iter().filter(|&near| is_passage(world, near)).count() <= 2
}

/// Whether it has walls on two opposite sides, so that a crowd comes one by one.
pub fn is_corridor(world: &World, at: Pos) -> bool {
    let [north, east, south, west] = Direction::ALL.map(|it| is_passage(world, at.step(it)));
    !(north || south) || !(east || west)
}

/// The first step of the shortest safe way to a goal within `most` steps.
pub fn short_way(world: &World, most: u32, is_goal: impl Fn(Pos) -> bool) -> Option<Direction> {
    let mut reached = vec![(world.hero_at(), None, 0)];
    for index in 0.. {
        let &(at, first, steps) = reached.get(index).filter(|(.., steps)| *steps < most)?;
        for direction in Direction::ALL {
            let (next, first) = (at.step(direction), first.or(Some(direction)));
            if is_free(world, next)
                && world.known_trap(next).is_none()
                && reached.iter().all(|it| it.0 != next)
            {
                if is_goal(next) {
                    return first;
                }
                reached.push((next, first, steps + 1));
            }
        }
    }
    None
}

/// Gets off a marked tile, or off a trap during a fight.
pub fn dodge(game: &Game, foes: &[Foe]) -> Option<Command> {
    let (world, here) = (game.world(), game.world().hero_at());
    let is_exposed =
        world.is_marked(here) || (!foes.is_empty() && world.known_trap(here).is_some());
    if !is_exposed || game.is_pinned(world.hero().id) {
        return None;
    }
    let beside = |at: Pos| foes.iter().filter(|foe| foe.at.distance(at) == 1).count();
    let nearest = |at: Pos| foes.iter().map(|foe| foe.at.distance(at)).min();
    let safe = Direction::ALL.into_iter().filter(|&it| is_safe(world, here.step(it)));
    let sidestep = safe.min_by_key(|&it| (beside(here.step(it)).max(1), nearest(here.step(it))));
    sidestep
        .or_else(|| short_way(world, 3, |at| world.is_marked(here) && !world.is_marked(at)))
        .map(Command::Step)
}
