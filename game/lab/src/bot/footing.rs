//! What the hero knows of the tiles round her.

use waydown_content::Command;
use waydown_plugin::{Direction, Pos, ThingId, Tile, Whom};
use waydown_rules::{Game, Glimpse, World};

use super::fight::Foe;

/// The most steps that it takes to get clear of marks.
const LONGEST_ESCAPE: u32 = 6;
/// The damage that it expects of a threat that states none.
const UNKNOWN_HARM: i32 = 10;

/// Whether a step there would move her, and neither attack nor work anything.
pub fn is_free(world: &World, at: Pos) -> bool {
    let is_taken =
        world.is_visible(at) && world.creature_at(at).is_some_and(|it| !world.is_concealed(it));
    is_passage(world, at) && !is_taken && !world.memory.exits().contains(&at)
}

fn is_passage(world: &World, at: Pos) -> bool {
    let blocks = |it: &Glimpse| it.presence.blocks.overlaps(Whom::HERO);
    world.memory.tile(at) == Some(Tile::Floor)
        && !world.memory.glimpses(at).iter().any(blocks)
        && world.known_hazard(at).is_none_or(|(_, footing)| !footing.bars())
}

pub fn is_safe(world: &World, at: Pos) -> bool {
    is_free(world, at) && !is_threatened(world, at) && !world.is_trap(at)
}

/// The mean damage of the marked blows that fall on a tile during her next `actions`.
fn harm(world: &World, at: Pos, actions: u32) -> i32 {
    let rounds = actions.saturating_mul(100).div_ceil(world.hero().pace().max(1) as u32);
    let felt = world.marks_in_sight().filter(|mark| {
        mark.at == at
            && world.turns_until(mark) as u32 <= rounds
            && !world.is_immune(ThingId::HERO, &mark.kind)
    });
    felt.map(|mark| match mark.damage {
        _ if mark.kind.is_empty() => UNKNOWN_HARM,
        damage => (damage.low + damage.high + 1) / 2,
    })
    .fold(0, i32::saturating_add)
}

/// Whether no blow that would hurt her is marked there, however far off.
fn is_clear(world: &World, at: Pos) -> bool {
    harm(world, at, u32::MAX) == 0
}

/// Whether spending her next action on a tile leaves no time to get clear, with one action to spare.
pub fn is_threatened(world: &World, at: Pos) -> bool {
    let escape = || way(world, (at, 2), LONGEST_ESCAPE, |it| is_clear(world, it));
    !is_clear(world, at) && (harm(world, at, 2) > 0 || escape().is_none())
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
    way(world, (world.hero_at(), 0), most, is_goal)
}

/// As [`short_way`], from where she will be after `spent` actions.
fn way(
    world: &World,
    (from, spent): (Pos, u32),
    most: u32,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Direction> {
    let mut reached = vec![(from, None, 0)];
    for index in 0.. {
        let &(at, first, steps) = reached.get(index).filter(|(.., steps)| *steps < most)?;
        for direction in Direction::ALL {
            let (next, first) = (at.step(direction), first.or(Some(direction)));
            if (is_free(world, next) || next == world.hero_at())
                && !world.is_trap(next)
                && harm(world, next, spent + steps + 1) == 0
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

/// Gets away from a marked blow that is near, out of a fire, or off a trap during a fight.
pub fn dodge(game: &Game, foes: &[Foe], minds_traps: bool) -> Option<Command> {
    let (world, here) = (game.world(), game.world().hero_at());
    let is_in_danger = is_threatened(world, here);
    let is_exposed = is_in_danger
        || world.has_passing_harm(here)
        || (minds_traps && !foes.is_empty() && world.is_trap(here));
    if !is_exposed || game.is_pinned(world.hero().id) {
        return None;
    }
    let beside = |at: Pos| foes.iter().filter(|foe| foe.at.distance(at) == 1).count();
    let nearest = |at: Pos| foes.iter().map(|foe| foe.at.distance(at)).min();
    let safe = Direction::ALL.into_iter().filter(|&it| is_safe(world, here.step(it)));
    let sidestep = safe.min_by_key(|&it| (beside(here.step(it)).max(1), nearest(here.step(it))));
    let escape = || {
        short_way(world, LONGEST_ESCAPE, |at| is_clear(world, at)).or_else(|| lesser_harm(world))
    };
    sidestep.or_else(|| is_in_danger.then(escape)?).map(Command::Step)
}

/// A step to where the next blows are lighter than here.
fn lesser_harm(world: &World) -> Option<Direction> {
    let here = world.hero_at();
    let is_open = |at| is_free(world, at) && !world.is_trap(at);
    let steps = Direction::ALL.into_iter().filter(|&it| is_open(here.step(it)));
    let lightest = steps.min_by_key(|&it| harm(world, here.step(it), 1))?;
    (harm(world, here.step(lightest), 1) < harm(world, here, 1)).then_some(lightest)
}

/// Strikes back at a hidden foe that has attacked her from the next tile.
pub fn grope(game: &Game) -> Option<Command> {
    let (world, here) = (game.world(), game.world().hero_at());
    let foe = world.thing(world.hero().provoker?).filter(|it| world.is_concealed(it))?;
    let at = world
        .place_of(foe.id)
        .filter(|at| at.distance(here) == 1 && foe.side.fights(world.hero().side))?;
    here.direction_to(at).map(Command::Step)
}
