//! What a generator is asked for and gives back, and both ends of their way through the C tables.

use std::borrow::Cow;

use super::answers::Answered;
use super::wire::{Backing, Wire};
use super::{Message, Replies, Reply};
use crate::abi::{self, Table, WdCommission, WdDoorway, WdRoom, WdText};
use crate::digging::{AuthoredRoom, Grid};
use crate::{Area, Direction, Pos, Roll, Tile, limits};

/// The level that a generator is asked for.
#[derive(Clone, Debug)]
pub struct Commission {
    /// The whole map, with only the authored rooms on it.
    pub tiles: Grid<Tile>,
    /// Those rooms.
    pub authored: Vec<AuthoredRoom>,
    /// The rooms to dig.
    pub rooms: i32,
    /// Floor tiles along each side of one.
    pub room_size: Roll,
    /// Ways beyond those that join everything.
    pub loops: Roll,
}

/// What a generator gives back. None of it has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Dug {
    /// In any order.
    pub floor: Vec<Pos>,
    /// The first that has a tile keeps it.
    pub rooms: Vec<DugRoom>,
    /// It gave up, as no more rooms fit.
    pub is_crowded: bool,
}

/// A room that a generator declares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DugRoom {
    /// Its corners may be the wrong way round.
    pub bounds: Area,
    /// Whether the outermost tiles of `bounds` are its walls.
    pub is_walled: bool,
}

impl From<WdRoom> for DugRoom {
    fn from(WdRoom { min, max, is_walled, .. }: WdRoom) -> Self {
        Self { bounds: Area { min, max }, is_walled: is_walled != 0 }
    }
}

fn room_table(Area { min, max }: Area, is_walled: bool) -> WdRoom {
    WdRoom { min, max, is_walled: is_walled.into(), ..WdRoom::empty() }
}

impl Wire<Message<'_>> for Cow<'_, Commission> {
    fn write(&self, message: &mut Message, backing: &mut Backing) {
        let mut doorways = Vec::new();
        for (room, authored) in (0..).zip(&self.authored) {
            let table = |&(at, out)| WdDoorway { room, at, out: out as u32, ..WdDoorway::empty() };
            doorways.extend(authored.doorways.iter().map(table));
        }
        let rooms = self.authored.iter().map(|it| room_table(it.bounds, true)).collect();
        let tiles = backing.array(self.tiles.cells().iter().map(|&tile| tile as u8).collect());
        let table = WdCommission {
            width: self.tiles.width(),
            height: self.tiles.height(),
            rooms: self.rooms,
            room_size_low: self.room_size.low,
            room_size_high: self.room_size.high,
            loops_low: self.loops.low,
            loops_high: self.loops.high,
            tiles: WdText { ptr: tiles.ptr.cast(), len: tiles.len },
            authored: backing.array(rooms),
            doorways: backing.array(doorways),
            ..WdCommission::empty()
        };
        message.commission = backing.array(vec![table]).ptr.cast();
    }

    unsafe fn read(message: &Message) -> Result<Self, String> {
        // SAFETY: the caller's promise.
        let commission = unsafe { read_commission(message.commission) };
        Ok(Cow::Owned(commission.ok_or("its commission is unreadable")?))
    }
}

/// # Safety
/// `table`, and each pointer in it, is null or valid.
unsafe fn read_commission(table: *const WdCommission) -> Option<Commission> {
    // SAFETY: the caller's promise.
    let (table, codes, rooms, doorways) = unsafe {
        let table = WdCommission::read(table)?;
        let (rooms, doorways) = (table.authored.to_vec::<WdRoom>()?, table.doorways.to_vec()?);
        (table, table.tiles.bytes()?, rooms, doorways)
    };
    if ![table.width, table.height].iter().all(|side| (3..=limits::LAYOUT_SIDE).contains(side)) {
        return None;
    }
    let tiles = codes.iter().map(|&code| Tile::from_code(code.into()).unwrap_or_default());
    let mut authored: Vec<_> =
        rooms.iter().map(|it| AuthoredRoom::new(Area::new(it.min, it.max), Vec::new())).collect();
    for WdDoorway { room, at, out, .. } in doorways {
        authored.get_mut(room as usize)?.doorways.push((at, Direction::from_code(out)?));
    }
    Some(Commission {
        tiles: Grid::from_cells(table.width, table.height, tiles.collect())?,
        authored,
        rooms: table.rooms,
        room_size: Roll::new(table.room_size_low, table.room_size_high),
        loops: Roll::new(table.loops_low, table.loops_high),
    })
}

impl Answered for Dug {
    fn send(self, message: &mut Message, reply: &Reply) {
        message.answer.verdict =
            if self.is_crowded { abi::WD_GENERATE_CROWDED } else { abi::WD_GENERATE_DONE };
        self.floor.send(message, reply);
        for room in self.rooms {
            reply.room(&room_table(room.bounds, room.is_walled));
        }
    }

    fn receive(message: &Message, replies: Option<Box<Replies>>) -> Self {
        let Replies { tiles, rooms, .. } = *replies.unwrap_or_default();
        Self { floor: tiles, rooms, is_crowded: message.answer.verdict == abi::WD_GENERATE_CROWDED }
    }
}
