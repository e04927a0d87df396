//! Checking that a pack's levels and rooms can be made, and finished.

use std::sync::Arc;

use waydown_content::{Campaign, Level, LevelMap, Problem, Recipe, Room};
use waydown_plugin::{Role, Roll};
use waydown_rules::Profiles;
use waydown_rules::level::{Planner, Unsolvable, fits};
use waydown_runtime::Registry;

/// Seeds that each recipe is tried with.
const SEEDS: u64 = 3;

/// The problems that only the generator and the solver can find.
pub fn audit(registry: &Registry, pack: &str) -> Vec<Problem> {
    let catalog = &registry.catalog;

    let (Some(own), Some(campaign)) = (catalog.pack(pack), catalog.campaign_for(pack)) else {
        return Vec::new();
    };
    // A pack's own things are told by their files, since one that replaces another pack's has that pack's id.
    let folder = own.files.label_of("");
    let levels = catalog.levels.values().filter(|level| level.place.file.starts_with(&*folder));
    let rooms = catalog.rooms.values().filter(|room| room.layout.place.file.starts_with(&*folder));

    let exit = Profiles::new(registry).of(&campaign.exit);
    if !exit.is_some_and(|it| it.has(&Role::Exit)) {
        return vec![own.manifest.place.error(format!(
            "with this pack, the campaign's exit `{}` has no behaviour that leads down",
            campaign.exit.id
        ))];
    }
    let mut planner = Planner::new(registry, campaign);
    let mut problems: Vec<Problem> =
        levels.filter_map(|level| level_problem(&mut planner, campaign, level)).collect();
    for layout in rooms.clone().map(|room| &room.layout) {
        let locks = planner.reachable(layout).map(|it| it.self_locked).unwrap_or_default();
        problems.extend(locks.iter().take(10).map(|lock| {
            layout
                .place
                .warning(format!("this room's only key for {lock} is locked away behind it"))
        }));
    }
    problems.extend(rooms.filter_map(|room| {
        room_problem(&mut planner, room)
            .or_else(|| left_to_chance(&mut planner, room))
            .or_else(|| too_large(registry, room))
    }));
    problems
}

fn level_problem(planner: &mut Planner, campaign: &Campaign, level: &Level) -> Option<Problem> {
    let depth = campaign.depth_of(&level.id);
    let LevelMap::Drawn(layout) = &level.map else {
        return (0..SEEDS).find_map(|seed| planner.level(level, seed, depth).err());
    };
    match planner.level(level, 0, depth).map(|plan| planner.solve_on_arrival(&plan, depth)) {
        Ok(Ok(())) => None,
        Ok(Err(cause @ Unsolvable::TooManyLocks)) => Some(layout.place.warning(cause)),
        Ok(Err(cause)) => Some(
            layout.place.error(format!("the level `{}` cannot be finished: {cause}", level.id)),
        ),
        Err(problem) => Some(problem),
    }
}

/// Any room can be played alone, though it need not have a way down.
fn left_to_chance(planner: &mut Planner, room: &Room) -> Option<Problem> {
    let plan = planner.drawn(&room.name, &room.layout, 0).ok()?;
    let cause =
        planner.solve(&plan).err().filter(|it| matches!(it, Unsolvable::LeftToChance(_)))?;
    Some(
        room.layout
            .place
            .warning(format!("the room `{}` cannot always be finished: {cause}", room.id)),
    )
}

fn too_large(registry: &Registry, room: &Room) -> Option<Problem> {
    room.rarity?;
    let fits = |level: &Arc<Level>| matches!(&level.map, LevelMap::Generated(recipe) if fits(room, recipe.size));
    (!registry.catalog.levels.values().any(fits)).then(|| {
        room.layout.place.warning(format!(
            "the room `{}` is too large for every generated level, so it never turns up",
            room.id
        ))
    })
}

/// Stamps a room that turns up by chance into an otherwise empty level.
fn room_problem(planner: &mut Planner, room: &Room) -> Option<Problem> {
    room.rarity?;
    let none = Roll::new(0, 0);
    let usual = Recipe {
        authored: none,
        monsters: none,
        loot: none,
        rooms: Roll::new(3, 3),
        include: vec![room.id.clone()],
        ..Recipe::default()
    };
    let longest = room.layout.tiles.width().max(room.layout.tiles.height());
    let side = (longest + usual.size.0).min(waydown_content::limits::LAYOUT_SIDE);
    let map = LevelMap::Generated(Recipe { size: (side, side), ..usual });
    let level =
        Level::with_defaults(room.id.clone(), String::new(), map, room.layout.place.clone());
    planner.level(&level, 0, 1).err().map(|problem| {
        let cause =
            problem.cause.rsplit_once("`: ").map_or(problem.cause.as_str(), |(_, cause)| cause);
        problem
            .place
            .error(format!("the room `{}` cannot be used in a generated level: {cause}", room.id))
    })
}
