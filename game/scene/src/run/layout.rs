//! Finding the drawn layout that a run is in, to notice when a reload changes it.

use waydown_content::{Category, Layout, LevelMap};
use waydown_rules::{Begin, Game};

/// `None` in a generated level, and in a trial of one monster.
pub fn layout_in<'a>(begin: &Begin, game: &'a Game) -> Option<&'a Layout> {
    let catalog = game.catalog();
    let level = match begin {
        Begin::Room(id) => {
            return Some(
                &catalog.rooms.get(&catalog.resolve_anywhere(Category::Room, id).ok()?)?.layout,
            );
        }
        Begin::Scenario(id) => {
            let id = catalog.resolve_anywhere(Category::Scenario, id).ok()?;
            return Some(&catalog.scenarios.get(&id)?.layout);
        }
        Begin::Level(id) => catalog.resolve_anywhere(Category::Level, id).ok()?,
        Begin::Depth(_) => game.levels().get(game.world().depth as usize - 1)?.clone(),
        Begin::Monster(_) => return None,
    };
    if let LevelMap::Drawn(layout) = &catalog.levels.get(&level)?.map { Some(layout) } else { None }
}
