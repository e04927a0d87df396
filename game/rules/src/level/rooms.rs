//! Choosing authored rooms, and stamping them into a level.

use std::collections::BTreeSet;
use std::sync::Arc;

use waydown_content::{Id, Recipe, Room, RoomFrame};
use waydown_plugin::digging::{Doorway, MARGIN, free_place};
use waydown_plugin::interface::DugRoom;
use waydown_plugin::{Area, Pos, Role};

use super::plain_rooms::tile_count;
use super::setback::{Flaw, Setback};
use super::{Plan, Planner};
use crate::dice::Dice;
use crate::world::blocks_hero;

/// Floor tiles along a side.
pub const SMALLEST_ROOM: i32 = 3;
const PLACES_TRIED: u32 = 200;
/// Steps that rooms which huddle leave between their doorways and the middle.
const OUTLOOK: i32 = 4;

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

fn placed(frame: RoomFrame, (at, out): Doorway) -> Doorway {
    (frame.place(at), frame.direction(out))
}

/// How far the place that a doorway looks at is from the middle of the map.
fn remoteness(plan: &Plan, (at, out): Doorway) -> i32 {
    let middle = Pos::new(plan.tiles.width() / 2, plan.tiles.height() / 2);
    (0..OUTLOOK).fold(at, |at, _| at.step(out)).distance(middle)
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
            let nearest = |frame| {
                room.layout.doorways.iter().map(|&it| remoteness(plan, placed(frame, it))).min()
            };
            let best = places.take(recipe.huddle as usize).min_by_key(|it| nearest(it.0));
            let place = best.ok_or_else(|| Setback::new(Flaw::Misfit, Some(room.id.clone())))?;
            let first_new = plan.things.len();
            let mut site = self.stamp(plan, &room, place, dice);
            if recipe.huddle > 1 {
                self.shut_spare_doorways(plan, first_new, &mut site);
            }
            sites.push(site);
        }
        Ok(Stamped { sites, total })
    }

    /// One that faces away would need a long way round, so it stays a wall if the best leads freely to it.
    fn shut_spare_doorways(&mut self, plan: &Plan, first_new: usize, site: &mut Site) {
        site.doorways.sort_by_key(|&it| remoteness(plan, it));
        let Some(&best) = site.doorways.first() else { return };
        let things = plan.things[first_new..].iter().chain(&plan.alternatives.possible);
        let mut is_barrier =
            |thing| self.profiles.of(thing).is_some_and(|it| blocks_hero(it.presence));
        let mut closed: BTreeSet<Pos> =
            things.filter(|it| is_barrier(&it.1)).map(|it| it.0).chain(site.exit).collect();
        let inside = |(at, out): Doorway| at.step(out.opposite());
        let (mut waiting, mut reached) = (vec![inside(best)], BTreeSet::new());
        while let Some(at) = waiting.pop() {
            if site.bounds.contains(at) && plan.is_dry(at) && closed.insert(at) {
                reached.insert(at);
                waiting.extend(at.neighbours());
            }
        }
        let is_near = |it| remoteness(plan, it) <= remoteness(plan, best) + OUTLOOK;
        site.doorways.retain(|&it| is_near(it) || !reached.contains(&inside(it)));
    }

    /// Those that the recipe names, and then others by weight, none twice.
    fn choose_rooms(
        &mut self,
        recipe: &Recipe,
        total: usize,
        depth: u32,
        dice: &mut Dice,
    ) -> Vec<Arc<Room>> {
        let rooms = &self.profiles.registry.catalog.rooms;
        let mut chosen: Vec<Arc<Room>> =
            recipe.include.iter().filter_map(|id| rooms.get(id).cloned()).collect();
        let mut pool = self.room_pool(recipe, depth);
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
        plan.room_tilesets.extend(room.tileset.clone().map(|it| (bounds, it)));
        let doorways = layout.doorways.iter().map(|&it| placed(frame, it)).collect();
        let (room, centre) = (Some(room.id.clone()), bounds.centre());
        Site { bounds, is_walled: true, centre, room, doorways, exit, floor: Vec::new() }
    }
}
