//! A level as it has been planned.

use waydown_content::{Catalog, Grid, Id, Reference, RoomFrame};
use waydown_plugin::{Area, Pos, Tile};

use super::choices::Alternatives;
use super::setback::Relaxation;
use crate::TerrainMap;

/// A level's tiles and what to place on them, before any thing has been made.
#[derive(Clone, Debug)]
pub struct Plan {
    pub name: String,
    pub tileset: Option<Id>,
    /// The authored rooms that have a tileset of their own.
    pub room_tilesets: Vec<(Area, Id)>,
    pub tiles: Grid<Tile>,
    pub terrain: TerrainMap,
    /// Whether it comes from a recipe.
    pub is_generated: bool,
    pub start: Pos,
    pub things: Vec<(Pos, Reference)>,
    /// The authored rooms that were stamped in.
    pub rooms: Vec<Id>,
    /// The attempts at its recipe that were thrown away.
    pub failed_attempts: u32,
    /// What it gave up of its recipe, in order. Most levels give up nothing.
    pub relaxations: Vec<Relaxation>,
    /// Whether there was no room for a way down to each branch of a fork.
    pub lacks_exits: bool,
    pub(super) alternatives: Alternatives,
}

impl Plan {
    /// Adds a thing or a terrain. A terrain is left out if the level already has as many sorts as it may.
    pub(crate) fn place(
        &mut self,
        catalog: &Catalog,
        at: Pos,
        thing: &Reference,
        frame: Option<RoomFrame>,
    ) {
        if !thing.is_terrain {
            self.things.push((at, thing.framed(frame)));
        } else if let Ok(number) = self.terrain.number(catalog, thing) {
            self.terrain.lay(at, number);
        }
    }

    /// Whether it is floor that nobody need go round, even if what covers it goes.
    pub(super) fn is_dry(&self, at: Pos) -> bool {
        let layers = self.terrain.at(at);
        self.tiles.is_floor(at) && layers.iter().chain(layers.beneath).all(|it| !it.is_hazard())
    }
}
