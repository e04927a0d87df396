//! Giving each plain room a place, whatever the level's shape.

use waydown_plugin::digging::{Doorway, Grid, free_place};
use waydown_plugin::{Area, Draft, Pos, Tile};

const PLACES_TRIED: u32 = 200;

/// One room in the level.
pub struct Site {
    /// With its walls.
    pub bounds: Area,
    pub is_plain: bool,
    /// A plain room has none at first, and gains them as corridors need them.
    pub doorways: Vec<Doorway>,
}

impl Site {
    pub fn centre(&self) -> Pos {
        self.bounds.centre()
    }
}

/// The authored rooms, and then the plain ones, each of which is handed to `add`. If those do not
/// all fit, the attempt is given up.
pub fn place<'call>(
    level: &mut Draft<'call>,
    add: fn(&mut Draft<'call>, Area),
) -> Option<Vec<Site>> {
    let mut sites = Vec::new();
    for room in level.authored_rooms() {
        sites.push(Site { bounds: room.bounds, is_plain: false, doorways: room.doorways.clone() });
    }
    for _ in 0..level.rooms_wanted() {
        let place = (0..PLACES_TRIED).find_map(|_| {
            let size = (level.throw(level.room_size()) + 2, level.throw(level.room_size()) + 2);
            let others = sites.iter().map(|site| site.bounds);
            free_place(level.authored_tiles(), others, size, |low, high| level.roll(low, high))
        });
        let Some(bounds) = place else {
            level.give_up_as_crowded();
            return None;
        };
        add(level, bounds);
        sites.push(Site { bounds, is_plain: true, doorways: Vec::new() });
    }
    Some(sites)
}

/// The map with each plain room as a walled rectangle.
pub fn build_halls(level: &Draft, sites: &[Site]) -> Grid<Tile> {
    let mut tiles = level.authored_tiles().clone();
    for site in sites.iter().filter(|site| site.is_plain) {
        site.bounds.tiles().for_each(|at| tiles.set(at, Tile::Wall));
        site.bounds.inside().tiles().for_each(|at| tiles.set(at, Tile::Floor));
    }
    tiles
}
