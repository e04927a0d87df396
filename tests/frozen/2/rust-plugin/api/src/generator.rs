//! The trait for a shape of level, and the level that it digs.

use crate::digging::Grid;
use crate::interface::{Commission, Dug, DugRoom};
use crate::{Area, Behaviour, Direction, Pos, Roll, Tile, World};

/// A shape of level, which a recipe names as its `shape`.
///
/// It need only dig floor. The game sets the authored rooms into that and joins their doorways,
/// joins or fills separate pockets, builds the walls, and places everything else.
///
/// ```
/// use waydown_plugin::*;
///
/// /// Wherever a drunkard went.
/// #[derive(Behaviour)]
/// struct Stagger;
///
/// impl Generator for Stagger {
///     fn generate(&mut self, level: &mut Draft) {
///         let mut at = level.area().centre();
///         for _ in 0..level.width() * level.height() {
///             level.dig(at);
///             let next = at.neighbours()[level.roll(0, 3) as usize];
///             at = if level.area().contains(next) { next } else { at };
///         }
///     }
/// }
///
/// export_plugin!(Plugin::new().generator::<Stagger>());
/// ```
pub trait Generator: Behaviour {
    /// Digs one attempt at a level. Each attempt has a new instance.
    fn generate(&mut self, level: &mut Draft);
}

/// A tile in a room's wall, and the direction that leads out.
pub type Doorway = (Pos, Direction);

/// A drawn room, which has its place before the generator is called.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AuthoredRoom {
    /// With its walls.
    pub bounds: Area,
    /// Each is opened if there is floor in front of it. The game digs to any that has none.
    pub doorways: Vec<Doorway>,
}

impl AuthoredRoom {
    /// A room within `bounds`, walls included.
    pub fn new(bounds: Area, doorways: Vec<Doorway>) -> Self {
        Self { bounds, doorways }
    }
}

/// The level that a [`Generator`] digs. It begins as solid rock.
pub struct Draft<'call> {
    world: World<'call>,
    commission: &'call Commission,
    dug: Grid<bool>,
    rooms: Vec<DugRoom>,
    is_crowded: bool,
}

pub(crate) fn generate(it: &mut impl Generator, world: &World, commission: &Commission) -> Dug {
    let dug = commission.tiles.like(false);
    let world = World(world.0.another());
    let mut draft = Draft { world, commission, dug, rooms: Vec::new(), is_crowded: false };
    it.generate(&mut draft);
    let floor = draft.dug.iter().filter(|(_, is_dug)| **is_dug).map(|(at, _)| at).collect();
    Dug { floor, rooms: draft.rooms, is_crowded: draft.is_crowded }
}

/// What is asked for. A generator may ignore all of it but the size.
impl<'call> Draft<'call> {
    /// The map's columns.
    pub fn width(&self) -> i32 {
        self.dug.width()
    }

    /// The map's rows.
    pub fn height(&self) -> i32 {
        self.dug.height()
    }

    /// What can be dug: the map without its rim, which is kept for walls.
    pub fn area(&self) -> Area {
        self.whole().inside()
    }

    /// The level, from 1.
    pub fn depth(&self) -> u32 {
        self.world.depth()
    }

    /// The recipe's `rooms`, rolled, less the authored ones. At least 1.
    pub fn rooms_wanted(&self) -> i32 {
        self.commission.rooms
    }

    /// The recipe's `room_size`: floor tiles along each side of a room.
    pub fn room_size(&self) -> Roll {
        self.commission.room_size
    }

    /// The recipe's `loops`: ways beyond those that join everything.
    pub fn loops(&self) -> Roll {
        self.commission.loops
    }

    /// The rooms that will be set into whatever is dug, for a generator that digs round them.
    pub fn authored_rooms(&self) -> &'call [AuthoredRoom] {
        &self.commission.authored
    }

    /// The floor and walls of those rooms. Every other tile is [`Tile::Outside`].
    pub fn authored_tiles(&self) -> &'call Grid<Tile> {
        &self.commission.tiles
    }

    fn whole(&self) -> Area {
        Area::new(Pos::new(0, 0), Pos::new(self.width() - 1, self.height() - 1))
    }
}

/// Digging.
impl Draft<'_> {
    /// Makes a tile floor. Does nothing outside [`area`](Self::area).
    #[inline]
    pub fn dig(&mut self, at: Pos) {
        if self.dug.is_inner(at) {
            self.dug.set(at, true);
        }
    }

    /// Makes a tile rock again.
    #[inline]
    pub fn fill(&mut self, at: Pos) {
        self.dug.set(at, false);
    }

    /// Puts a terrain on a tile, if that ends up as floor outside the authored rooms. An attempt whose
    /// terrain leaves no way down is thrown away.
    pub fn lay(&mut self, at: Pos, terrain: impl AsRef<str>) {
        self.world.set_terrain(at, terrain);
    }

    /// Whether it has dug this tile.
    #[inline]
    pub fn is_dug(&self, at: Pos) -> bool {
        self.dug.value(at)
    }

    /// Says that the floor within `area` is a room, which digs nothing. The start, the exit, monsters
    /// and loot go in rooms, and floor that is in none is corridor. A tile belongs to the first room
    /// that has it. If no room is added, the game takes all but the narrow ways for rooms.
    pub fn add_room(&mut self, area: Area) {
        self.add(area, false);
    }

    /// As [`add_room`](Self::add_room), where the outermost tiles of `bounds` are the room's walls.
    /// Gaps in them are doorways, which are kept clear.
    pub fn add_walled_room(&mut self, bounds: Area) {
        self.add(bounds, true);
    }

    /// Throws this attempt away, because no more rooms fit than were added. If that keeps happening,
    /// the game asks for smaller and fewer rooms, and at last gives a larger map.
    pub fn give_up_as_crowded(&mut self) {
        self.is_crowded = true;
    }

    fn add(&mut self, Area { min, max }: Area, is_walled: bool) {
        let last = self.whole().max;
        let min = Pos::new(min.x.max(0), min.y.max(0));
        let max = Pos::new(max.x.min(last.x), max.y.min(last.y));
        if min.x <= max.x && min.y <= max.y {
            self.rooms.push(DugRoom { bounds: Area { min, max }, is_walled });
        }
    }
}

/// The level's own dice, and the log.
impl Draft<'_> {
    /// A number from `low` to `high`, inclusive.
    pub fn roll(&self, low: i32, high: i32) -> i32 {
        self.world.roll(low, high)
    }

    /// The result of a [`Roll`].
    pub fn throw(&self, roll: Roll) -> i32 {
        self.world.throw(roll)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&self, percent: i32) -> bool {
        self.world.chance(percent)
    }

    /// One of `choices`, unless there are none.
    pub fn pick<'a, T>(&self, choices: &'a [T]) -> Option<&'a T> {
        self.world.pick(choices)
    }

    /// As [`View::log`](crate::View::log).
    pub fn log(&self, line: impl AsRef<str>) {
        self.world.log(line);
    }
}
