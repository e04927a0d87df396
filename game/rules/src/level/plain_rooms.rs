//! Telling the rooms of a dug level from its corridors.

use waydown_content::{Grid, Recipe};
use waydown_plugin::interface::DugRoom;
use waydown_plugin::{Area, Pos};

use super::rooms::Site;
use super::setback::Fault;
use super::ways::is_narrow;

/// How often a generator's rooms may cover the map, which bounds the work of reading them.
pub const MOST_LAYERS: usize = 16;
/// Squares along the shorter side of a map that has no rooms, so that the start and exit can lie apart.
const FEWEST_SQUARES: i32 = 4;

/// The declared rooms that have floor. If none has, the map is cut into squares of about a room's
/// size, and all but the narrow ways in each are a room.
pub fn find(
    network: &Grid<bool>,
    declared: &[DugRoom],
    recipe: &Recipe,
) -> Result<Vec<Site>, Fault> {
    let (width, height) = (network.width(), network.height());
    let covered: usize = declared.iter().map(|room| tile_count(room.bounds)).sum();
    if covered > MOST_LAYERS * (width * height) as usize {
        return Err(Fault::HeapedRooms);
    }
    let mut unclaimed = network.clone();
    let mut claim = |at| unclaimed.get_mut(at).is_some_and(std::mem::take);
    let mut rooms: Vec<Site> = declared.iter().filter_map(|&it| site(it, &mut claim)).collect();
    // The start and the exit need a tile each.
    if rooms.iter().map(|room| room.floor.len()).sum::<usize>() < 2 {
        rooms.clear();
        let side = recipe.room_size.mean().min(width.min(height) / FEWEST_SQUARES);
        for y in (0..height).step_by(side as usize) {
            for corner in (0..width).step_by(side as usize).map(|x| Pos::new(x, y)) {
                let bounds = Area::new(corner, corner.offset(side - 1, side - 1));
                let is_wide = |at| network.value(at) && !is_narrow(at, |it| network.value(it));
                rooms.extend(site(DugRoom { bounds, is_walled: false }, is_wide));
            }
        }
    }
    Ok(rooms)
}

pub fn tile_count(Area { min, max, .. }: Area) -> usize {
    ((max.x - min.x + 1) * (max.y - min.y + 1)) as usize
}

fn site(
    DugRoom { bounds, is_walled }: DugRoom,
    mut claim: impl FnMut(Pos) -> bool,
) -> Option<Site> {
    let Area { min, max, .. } = bounds;
    let is_in_wall =
        |at: Pos| is_walled && (at.x == min.x || at.x == max.x || at.y == min.y || at.y == max.y);
    let floor: Vec<Pos> = bounds.tiles().filter(|&at| !is_in_wall(at) && claim(at)).collect();
    let middle = bounds.centre();
    let centre = *floor.iter().min_by_key(|at| at.distance(middle))?;
    Some(Site { bounds, is_walled, centre, floor, room: None, doorways: Vec::new(), exit: None })
}
