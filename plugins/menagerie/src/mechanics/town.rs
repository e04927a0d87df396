//! A level generator: open streets with houses in them, where other shapes have rock with rooms in it.

use waydown_plugin::{Area, Behaviour, Draft, Generator, Pos};

/// Blocks of houses between streets, with the odd open square. It fills the map, whatever `rooms` says.
#[derive(Behaviour)]
pub struct Town {
    /// How wide a street is.
    #[param(default = 2, min = 1, max = 8)]
    street: i32,
    /// How many blocks in a hundred are squares.
    #[param(default = 15, min = 0, max = 100)]
    squares: i32,
}

impl Town {
    /// The first and last tile of each block along one side of the map, with a street round each.
    fn blocks(&self, level: &Draft, first: i32, last: i32) -> Vec<(i32, i32)> {
        let (mut blocks, mut start, last) = (Vec::new(), first + self.street, last - self.street);
        let least = level.room_size().low + 2;
        while last - start + 1 >= least {
            let end = start + level.throw(level.room_size()) + 1;
            // The last block takes whatever is too narrow for another.
            let end = if last - end < self.street + least { last } else { end };
            blocks.push((start, end));
            start = end + 1 + self.street;
        }
        blocks
    }
}

fn build_house(level: &mut Draft, walls: Area) {
    let inside = walls.inside();
    for at in walls.tiles().filter(|&at| !inside.contains(at)) {
        level.fill(at);
    }
    // Any wall but a corner can be a door.
    let is_door =
        |at: &Pos| !level.is_dug(*at) && at.neighbours().iter().any(|&it| inside.contains(it));
    let doors: Vec<Pos> = walls.tiles().filter(is_door).collect();
    for _ in 0..level.roll(1, 2) {
        if let Some(&door) = level.pick(&doors) {
            level.dig(door);
        }
    }
    level.add_walled_room(walls);
}

impl Generator for Town {
    fn generate(&mut self, level: &mut Draft) {
        let area = level.area();
        for at in area.tiles() {
            level.dig(at);
        }
        for (top, bottom) in self.blocks(level, area.min.y, area.max.y) {
            // Each row has its own cross streets, so that few run the length of the map.
            for (left, right) in self.blocks(level, area.min.x, area.max.x) {
                let block = Area::new(Pos::new(left, top), Pos::new(right, bottom));
                // The game sets the authored rooms in afterwards, so their ground is left open.
                let mut authored = level.authored_rooms().iter();
                let is_taken =
                    authored.any(|room| block.tiles().any(|at| room.bounds.contains(at)));
                if is_taken || level.chance(self.squares) {
                    level.add_room(block);
                } else {
                    build_house(level, block);
                }
            }
        }
    }
}
