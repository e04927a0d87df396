//! Magic mapping: teaching the hero tiles.

use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, ThingId, Tile, World};

/// Shows the hero the level's walls, floor and fixtures, once.
#[derive(Behaviour)]
pub struct Mapping {
    /// How far it reaches, if not over the whole level.
    #[param(min = 1, max = 2048)]
    range: Option<i32>,
}

impl DungeonObject for Mapping {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Consumed, Role::FullyDeclared]
    }

    fn used(&mut self, world: &mut World, _: ThingId, at: Pos) -> bool {
        let map = world.map();
        let range = self.range.unwrap_or(map.min.distance(map.max));
        let is_news = |tile: Pos| {
            tile.distance(at) <= range
                && world.tile(tile) == Tile::Floor
                && !world.is_explored(tile)
        };
        if !map.tiles().any(is_news) {
            world.say("It has nothing new to show.");
            // She keeps both the scroll and her turn.
            return false;
        }
        world.reveal_tiles(at, range);
        world.say("Ink runs over the page, and draws the halls.");
        true
    }
}
