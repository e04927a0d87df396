//! Choosing authored rooms, and stamping them into a level.

use std::sync::Arc;

use waydown_content::{Id, Recipe, Room, RoomFrame};
use waydown_plugin::digging::{Doorway, MARGIN, free_place};
use waydown_plugin::interface::DugRoom;
use waydown_plugin::{Area, Pos, Role};

use super::plain_rooms::tile_count;
use super::setback::{Flaw, Setback};
use super::{Plan, Planner};
use crate::dice::Dice;

/// Floor tiles along a side.
pub const SMALLEST_ROOM: i32 = 3;
const PLACES_TRIED: u32 = 200;
/// Steps that rooms which huddle leave between their doorways and the middle.
const OUTLOOK: i32 = 6;

/// One room in the level.
pub struct Site {
    pub bounds: Area,
    /// Whether the outermost tiles of `bounds` are its walls.
    pub is_walled: bool,
    /// In a plain room, the floor that is nearest to the middle.
    pub centre: Pos,
    /// `None` for a plain room.
    pub room: Option<Id>,
    /// An authored room's.
    pub doorways: Vec<Doorway>,
    pub exit: Option<Pos>,
    /// A plain room's.
    pub floor: Vec<Pos>,
}

/// The authored rooms of one attempt.
pub struct Stamped {
    pub sites: Vec<Site>,
    /// The rooms that the level is to have, plain ones included.
    pub total: usize,
}

impl Stamped {
    /// The setback of a generator that found a place for no more plain rooms than these.
    pub(super) fn crowded(&self, plain: &[DugRoom], size: (i32, i32)) -> Setback {
        let authored = self.sites.iter().map(|site| (tile_count(site.bounds), site.room.as_ref()));
        let bulky = authored
            .chain(plain.iter().map(|room| (tile_count(room.bounds), None)))
            .filter(|(tiles, _)| tiles * 4 > (size.0 * size.1) as usize)
            .max_by_key(|(tiles, _)| *tiles);
        let flaw =
            Flaw::Crowded { rooms: self.total, placed: self.sites.len() + plain.len(), size };
        Setback::new(flaw, bulky.and_then(|(_, room)| room.cloned()))
    }
}

/// Whether a room can be stamped into a level of this size.
pub fn fits(room: &Room, (width, height): (i32, i32)) -> bool {
    let fits = |across, down| across + 2 * MARGIN <= width && down + 2 * MARGIN <= height;
    let tiles = &room.layout.tiles;
    fits(tiles.width(), tiles.height()) || (room.rotate && fits(tiles.height(), tiles.width()))
}

/// Rolls one way to turn a room and one place for it, which may be taken.
fn find_place(
    plan: &Plan,
    sites: &[Site],
    room: &Room,
    dice: &mut Dice,
) -> Option<(RoomFrame, Area)> {
    let frame = RoomFrame {
        origin: Pos::default(),
        size: (room.layout.tiles.width(), room.layout.tiles.height()),
        mirrored: room.mirror && dice.chance(50),
        turns: if room.rotate { dice.roll(0, 3) as u8 } else { 0 },
        copy: sites.len() as u32,
    };
    let (others, roll) = (sites.iter().map(|site| site.bounds), |low, high| dice.roll(low, high));
    let bounds = free_place(&plan.tiles, others, frame.stamped_size(), roll)?;
    Some((RoomFrame { origin: bounds.min, ..frame }, bounds))
}

/// How far the places that a room's doorways look at are from the middle of the map.
fn remoteness(plan: &Plan, room: &Room, frame: RoomFrame) -> i32 {
    let middle = Pos::new(plan.tiles.width() / 2, plan.tiles.height() / 2);
    let ahead = |&(at, out): &Doorway| {
        (0..OUTLOOK).fold(frame.place(at), |at, _| at.step(frame.direction(out)))
    };
    room.layout.doorways.iter().map(|it| ahead(it).distance(middle)).sum()
}

impl Planner<'_> {
    pub(super) fn stamp_rooms(
        &mut self,
        plan: &mut Plan,
        recipe: &Recipe,
        depth: u32,
        dice: &mut Dice,
    ) -> Result<Stamped, Setback> {
        let total = dice.throw(recipe.rooms) as usize;
        let mut sites = Vec::new();
        for room in self.choose_rooms(recipe, total, depth, dice) {
            let places = (0..PLACES_TRIED * recipe.huddle as u32)
                .filter_map(|_| find_place(plan, &sites, &room, dice));
            let best =
                places.take(recipe.huddle as usize).min_by_key(|it| remoteness(plan, &room, it.0));
            let place = best.ok_or_else(|| Setback::new(Flaw::Misfit, Some(room.id.clone())))?;
            sites.push(self.stamp(plan, &room, place, dice));
        }
        Ok(Stamped { sites, total })
    }

    /// Those that the recipe names, and then others by weight, none twice.
    fn choose_rooms(
        &self,
        recipe: &Recipe,
        total: usize,
        depth: u32,
        dice: &mut Dice,
    ) -> Vec<Arc<Room>> {
        let rooms = &self.profiles.registry.catalog.rooms;
        let mut chosen: Vec<Arc<Room>> =
            recipe.include.iter().filter_map(|id| rooms.get(id).cloned()).collect();
        let others = rooms
            .values()
            .filter(|room| !recipe.include.contains(&room.id) && fits(room, recipe.size));
        let mut pool: Vec<_> = others
            .map(|room| (self.weight(&room.id, (room.rarity, &room.regions), recipe, depth), room))
            .collect();
        for _ in
            0..(dice.throw(recipe.authored) as usize).min(total.saturating_sub(chosen.len() + 1))
        {
            chosen.extend(dice.weighted(&pool).map(|index| pool.remove(index).1.clone()));
        }
        chosen
    }

    fn stamp(
        &mut self,
        plan: &mut Plan,
        room: &Room,
        (frame, bounds): (RoomFrame, Area),
        dice: &mut Dice,
    ) -> Site {
        let layout = &room.layout;
        layout.tiles.iter().for_each(|(at, &tile)| plan.tiles.set(frame.place(at), tile));

        let first_new = plan.things.len();
        plan.things
            .extend(layout.exits.iter().map(|&at| (frame.place(at), self.campaign.exit.clone())));
        plan.roll_things(layout, Some(frame), &self.profiles.registry.catalog, dice);
        let exit = plan
            .certain_things(first_new)
            .find(|(_, thing)| self.profiles.of(thing).is_some_and(|it| it.has(&Role::Exit)))
            .map(|(at, _)| *at);
        plan.rooms.push(room.id.clone());
        let doorways = layout
            .doorways
            .iter()
            .map(|&(at, out)| (frame.place(at), frame.direction(out)))
            .collect();
        let (room, centre) = (Some(room.id.clone()), bounds.centre());
        Site { bounds, is_walled: true, centre, room, doorways, exit, floor: Vec::new() }
    }
}
