//! Checking a room by itself.

use std::sync::Arc;

use waydown_content::{Catalog, Level, LevelMap, Problem, Recipe, Room, limits};
use waydown_plugin::Roll;
use waydown_rules::level::{Cause, Flaw, Planner, fits};

pub fn problems(planner: &mut Planner, catalog: &Catalog, room: &Room) -> Vec<Problem> {
    let locks = planner.reachable(&room.layout).map(|it| it.self_locked).unwrap_or_default();
    let self_locked = locks.iter().take(10).map(|lock| {
        let cause = format!("this room's only key for {lock} is locked away behind it");
        room.layout.place.warning(cause)
    });
    let worst = when_stamped(planner, room)
        .or_else(|| when_played_alone(planner, catalog, room))
        .or_else(|| too_large(catalog, room));
    self_locked.chain(worst).collect()
}

fn recipes(catalog: &Catalog) -> impl Iterator<Item = &Recipe> {
    catalog.levels.values().map(Arc::as_ref).filter_map(|level| match &level.map {
        LevelMap::Generated(recipe) => Some(recipe),
        LevelMap::Drawn(_) => None,
    })
}

/// Any room can be played alone, though it need not have a way down, nor the keys to its doors.
fn when_played_alone(planner: &mut Planner, catalog: &Catalog, room: &Room) -> Option<Problem> {
    let plan = planner.drawn(&room.name, &room.layout, 0).ok()?;
    let why = planner.solve(&plan, 1).err()?;
    // In a level, it is judged for the hero of that depth.
    let is_in_a_level =
        room.rarity.is_some() || recipes(catalog).any(|it| it.include.contains(&room.id));
    let is_danger = matches!(why.cause, Cause::Endangered(_) | Cause::Exhausting { .. });
    let is_told = if is_danger { !is_in_a_level } else { why.is_left_to_chance };
    let cause = format!("the room `{}` cannot always be finished: {why}", room.id);
    is_told.then(|| room.layout.place.warning(cause))
}

fn too_large(catalog: &Catalog, room: &Room) -> Option<Problem> {
    room.rarity?;
    (!recipes(catalog).any(|recipe| fits(room, recipe.size))).then(|| {
        room.layout.place.warning(format!(
            "the room `{}` is too large for every generated level, so it never turns up",
            room.id
        ))
    })
}

/// Stamps a room that turns up by chance into an otherwise empty level, at its first depth.
fn when_stamped(planner: &mut Planner, room: &Room) -> Option<Problem> {
    let depth = room.rarity?.depths.low as u32;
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
    let side = (longest + usual.size.0).min(limits::LAYOUT_SIDE);
    let map = LevelMap::Generated(Recipe { size: (side, side), ..usual });
    let place = &room.layout.place;
    let level = Level::with_defaults(room.id.clone(), String::new(), map, place.clone());
    let flaw = planner.level(&level, 0, depth).ok()?.relaxations.into_iter().next()?.flaw;
    let cause = format!("the room `{}` cannot be used in a generated level: {flaw}", room.id);
    Some(match flaw {
        // A base that has only drawn levels needs no generator.
        Flaw::Generator(..) => return None,
        Flaw::Unsolvable(why) if !why.is_proven => place.warning(cause),
        _ => place.error(cause),
    })
}
