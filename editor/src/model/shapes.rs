//! Lines, areas and floods of tiles or pixels.

use waydown_content::Grid;
use waydown_plugin::{Area, Pos};

/// A line without diagonal steps, so that a drawn corridor can be walked.
pub fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let mut tiles = vec![from];
    for next in from.line_to(to) {
        let last = tiles[tiles.len() - 1];
        tiles.extend((last.distance(next) > 1).then_some(Pos::new(next.x, last.y)));
        tiles.push(next);
    }
    tiles
}

pub fn is_on_rim(area: Area, at: Pos) -> bool {
    [area.min.x, area.max.x].contains(&at.x) || [area.min.y, area.max.y].contains(&at.y)
}

/// What two areas have in common.
pub fn overlap(a: Area, b: Area) -> Option<Area> {
    let (min, max) = (
        Pos::new(a.min.x.max(b.min.x), a.min.y.max(b.min.y)),
        Pos::new(a.max.x.min(b.max.x), a.max.y.min(b.max.y)),
    );
    (min.x <= max.x && min.y <= max.y).then(|| Area::new(min, max))
}

/// The smallest area that holds both.
pub fn enclosing(a: Area, b: Area) -> Area {
    Area::new(
        Pos::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
        Pos::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
    )
}

/// Its width and its height.
pub fn size_of_area(area: Area) -> (i32, i32) {
    (area.max.x - area.min.x + 1, area.max.y - area.min.y + 1)
}

/// The tiles that are joined to `start`, and are like it.
pub fn flood<T: PartialEq>(grid: &Grid<T>, start: Pos) -> Vec<Pos> {
    let mut reached = grid.like(false);
    reached.set(start, true);
    let (mut tiles, mut next) = (vec![start], 0);
    while let Some(&at) = tiles.get(next).filter(|_| grid.contains(start)) {
        for near in at.neighbours() {
            if grid.get(near) == grid.get(start) && !reached.value(near) {
                reached.set(near, true);
                tiles.push(near);
            }
        }
        next += 1;
    }
    tiles
}
