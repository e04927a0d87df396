//! A generator.

use waydown_plugin::*;

/// A spine with teeth, and a room at each end.
#[derive(Behaviour)]
pub struct Comb {
    /// Columns from one tooth to the next.
    #[param(default = 4, min = 2, max = 9)]
    gap: i32,
    /// What it lays along the spine.
    #[param(default = "ink")]
    lays: ThingRef,
    /// How many attempts in a hundred it spoils, and gives up.
    #[param(default = 0, min = 0, max = 100)]
    spoils: i32,
}

impl Generator for Comb {
    fn generate(&mut self, level: &mut Draft) {
        let Area { min, max, .. } = level.area();
        if level.chance(self.spoils) {
            level.lay(min.offset(0, 1), "crust");
            level.give_up_as_crowded();
        }
        let is_dug = |at: &Pos| at.y == min.y || at.x % self.gap == 0;
        let ends = [Area::new(min, min.offset(4, 4)), Area::new(max.offset(-4, -4), max)];
        for at in level.area().tiles().filter(is_dug).chain(ends.iter().flat_map(|it| it.tiles())) {
            level.dig(at);
        }
        level.add_room(ends[0]);
        level.add_walled_room(Area::new(max.offset(-5, -5), max.offset(1, 1)));
        level.fill(Pos::new(self.gap * 2, max.y));

        // A generator has no crawl, so each fact is a terrain that a scenario can count.
        let walls = level.authored_tiles().iter().filter(|(_, it)| **it == Tile::Wall).count();
        let (size, loops, roll) = (level.room_size(), level.loops(), level.roll(3, 5));
        let facts = [
            (level.width(), level.height(), level.depth()) == (41, 31, 2),
            (level.rooms_wanted(), size.low, size.high, loops.low, loops.high) == (2, 4, 5, 1, 3),
            self.gap == 5 && (3..=5).contains(&roll) && level.chance(100),
            level.is_dug(min) && !level.is_dug(Pos::new(self.gap * 2, max.y)),
            walls >= 12
                && matches!(level.authored_rooms(), [room] if matches!(
                    room.doorways[..],
                    [(at, out)] if room.bounds.contains(at) && !room.bounds.contains(at.step(out))
                )),
        ];
        for (index, _) in (0..).zip(facts).filter(|it| it.1) {
            level.lay(min.offset(index, 0), &self.lays);
        }
    }
}
