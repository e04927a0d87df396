//! The tiles that a trigger watches or acts on.

use waydown_plugin::{Area, Class, Pos, Thing};

use crate::Dungeon;

#[derive(Clone, Copy)]
pub enum Zone {
    Area(Area),
    /// All within so many steps.
    Near(Pos, i32),
}

impl Zone {
    pub fn contains(self, at: Pos) -> bool {
        match self {
            Self::Area(area) => area.contains(at),
            Self::Near(centre, range) => centre.distance(at) <= range,
        }
    }

    pub fn centre(self) -> Pos {
        match self {
            Self::Area(area) => area.centre(),
            Self::Near(centre, _) => centre,
        }
    }

    /// The steps from a tile to the farthest of these.
    pub fn reach_from(self, at: Pos) -> i32 {
        match self {
            Self::Area(Area { min, max, .. }) => {
                (at.x - min.x).max(max.x - at.x) + (at.y - min.y).max(max.y - at.y)
            }
            Self::Near(centre, range) => centre.distance(at) + range,
        }
    }

    /// The smallest area of the map that holds it.
    pub fn bounds(self, map_size: Pos) -> Area {
        let on_map =
            |at: Pos| Pos::new(at.x.min(map_size.x - 1).max(0), at.y.min(map_size.y - 1).max(0));
        match self {
            Self::Area(area) => Area::new(on_map(area.min), on_map(area.max)),
            Self::Near(at, range) => {
                Area::new(on_map(at.offset(-range, -range)), on_map(at.offset(range, range)))
            }
        }
    }

    /// What is on its tiles, of one class or of all, the nearest to its centre first.
    pub fn things<'world>(
        self,
        class: Option<Class>,
        dungeon: &mut dyn Dungeon<'world>,
    ) -> Vec<Thing<'world>> {
        let (centre, reach) = (self.centre(), self.reach_from(self.centre()));
        let ids = match class {
            Some(class) => dungeon.class_near(class, centre, reach),
            None => dungeon.things_near(centre, reach),
        };
        ids.into_iter()
            .filter_map(|id| dungeon.thing(id))
            .filter(|it| self.contains(it.at))
            .collect()
    }
}
