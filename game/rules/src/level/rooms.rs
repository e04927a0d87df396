//! Choosing rooms, and stamping them into a level.

use std::sync::Arc;

use waydown_content::{Grid, Id, Recipe, Room, RoomFrame};
use waydown_plugin::{Area, Direction, Pos, Role, Tile};

use super::setback::{Flaw, Setback};
use super::{Plan, Planner};
use crate::dice::Dice;

/// Tiles kept clear round each room and along the map's edge, for corridors and their walls.
const MARGIN: i32 = 2;
const PLACES_TRIED: u32 = 200;

/// One room in the level.
pub struct Site {
    /// With its walls.
    pub bounds: Area,
    /// `None` for a plain room.
    pub room: Option<Id>,
    /// A plain room has none at first, and gains them as corridors need them.
    pub doorways: Vec<(Pos, Direction)>,
    pub exit: Option<Pos>,
    /// A plain room's floor, once it is dug. That always holds the centre.
    pub floor: Vec<Pos>,
}

impl Site {
    pub fn centre(&self) -> Pos {
        Pos::new(
            self.bounds.min.x.midpoint(self.bounds.max.x),
            self.bounds.min.y.midpoint(self.bounds.max.y),
        )
    }

    /// Makes a plain room a walled rectangle.
    pub fn build_hall(&mut self, tiles: &mut Grid<Tile>) {
        self.floor = self.inside().tiles().collect();
        self.bounds.tiles().for_each(|at| tiles.set(at, Tile::Wall));
        self.floor.iter().for_each(|&at| tiles.set(at, Tile::Floor));
    }

    /// Without its walls.
    pub fn inside(&self) -> Area {
        Area::new(self.bounds.min.offset(1, 1), self.bounds.max.offset(-1, -1))
    }
}

/// Whether a room can be stamped into a level of this size.
pub fn fits(room: &Room, (width, height): (i32, i32)) -> bool {
    let fits = |across, down| across + 2 * MARGIN <= width && down + 2 * MARGIN <= height;
    let tiles = &room.layout.tiles;
    fits(tiles.width(), tiles.height()) || (room.rotate && fits(tiles.height(), tiles.width()))
}

impl Planner<'_> {
    pub(super) fn stamp_rooms(
        &mut self,
        plan: &mut Plan,
        recipe: &Recipe,
        depth: u32,
        dice: &mut Dice,
    ) -> Result<Vec<Site>, Setback> {
        let total = dice.throw(recipe.rooms) as usize;
        let mut sites = Vec::new();
        for room in self.choose_rooms(recipe, total, depth, dice) {
            let site = (0..PLACES_TRIED).find_map(|_| self.stamp(plan, &sites, &room, dice));
            sites.push(site.ok_or_else(|| Setback::new(Flaw::Misfit, Some(room.id.clone())))?);
        }
        // The start is always in a plain room.
        for _ in 0..total.saturating_sub(sites.len()).max(1) {
            let site =
                (0..PLACES_TRIED).find_map(|_| plain_room(&plan.tiles, &sites, recipe, dice));
            sites.push(site.ok_or_else(|| {
                let area = |site: &&Site| site.bounds.tiles().count();
                let bulky = sites
                    .iter()
                    .filter(|site| area(site) * 4 > (recipe.size.0 * recipe.size.1) as usize)
                    .max_by_key(area);
                let flaw = Flaw::Crowded { rooms: total, placed: sites.len(), size: recipe.size };
                Setback::new(flaw, bulky.and_then(|site| site.room.clone()))
            })?);
        }
        Ok(sites)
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
        let mut pool: Vec<_> =
            others.map(|room| (self.weight(&room.id, room.rarity, depth), room)).collect();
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
        sites: &[Site],
        room: &Room,
        dice: &mut Dice,
    ) -> Option<Site> {
        let layout = &room.layout;
        let mut frame = RoomFrame {
            origin: Pos::default(),
            size: (layout.tiles.width(), layout.tiles.height()),
            mirrored: room.mirror && dice.chance(50),
            turns: if room.rotate { dice.roll(0, 3) as u8 } else { 0 },
            copy: sites.len() as u32,
        };
        let bounds = free_place(&plan.tiles, sites, frame.stamped_size(), dice)?;
        frame.origin = bounds.min;
        layout.tiles.iter().for_each(|(at, &tile)| plan.tiles.set(frame.place(at), tile));

        let first_new = plan.things.len();
        plan.things
            .extend(layout.exits.iter().map(|&at| (frame.place(at), self.campaign.exit.clone())));
        plan.roll_things(layout, Some(frame), dice);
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
        Some(Site { bounds, room: Some(room.id.clone()), doorways, exit, floor: Vec::new() })
    }
}

/// Reserves a place for a plain room. The level's shape decides what is dug there.
fn plain_room(
    tiles: &Grid<Tile>,
    sites: &[Site],
    recipe: &Recipe,
    dice: &mut Dice,
) -> Option<Site> {
    let size = (dice.throw(recipe.room_size) + 2, dice.throw(recipe.room_size) + 2);
    let bounds = free_place(tiles, sites, size, dice)?;
    Some(Site { bounds, room: None, doorways: Vec::new(), exit: None, floor: Vec::new() })
}

/// One random place for a room of this size, if it is clear.
fn free_place(
    tiles: &Grid<Tile>,
    sites: &[Site],
    (width, height): (i32, i32),
    dice: &mut Dice,
) -> Option<Area> {
    let min = Pos::new(
        dice.roll(MARGIN, tiles.width() - MARGIN - width),
        dice.roll(MARGIN, tiles.height() - MARGIN - height),
    );
    let max = min.offset(width - 1, height - 1);
    let is_apart = |other: Area| {
        min.x > other.max.x + MARGIN
            || other.min.x > max.x + MARGIN
            || min.y > other.max.y + MARGIN
            || other.min.y > max.y + MARGIN
    };
    (tiles.contains(max.offset(MARGIN, MARGIN)) && sites.iter().all(|site| is_apart(site.bounds)))
        .then(|| Area::new(min, max))
}
