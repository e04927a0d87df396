//! A staged fight in an empty room, for measuring monsters and trying behaviours out.

use std::sync::Arc;

use waydown_content::{Id, Reference};
use waydown_plugin::{Pos, Tile};
use waydown_runtime::Registry;

use super::reactions::Strike;
use super::{Game, StartError};
use crate::level::Planner;
use crate::{Event, TerrainMap};

/// Beyond the range at which any ordinary monster would notice her.
const SPECTATOR: Pos = Pos::new(61, 4);

#[derive(Clone, Default)]
pub struct StagedFight {
    /// A pack's id; base if `None`.
    pub campaign: Option<String>,
    pub seed: u64,
    /// In place of the campaign's.
    pub hero: Option<Reference>,
    pub inventory: Vec<Reference>,
    /// The floor runs from [1, 1] to [11, 7].
    pub things: Vec<(Pos, Reference)>,
    /// Whether the hero is walled up far away, and not on [`StagedFight::WEST`].
    pub hero_watches: bool,
}

impl StagedFight {
    pub const WEST: Pos = Pos::new(4, 4);
    pub const EAST: Pos = Pos::new(7, 4);
}

impl Game {
    pub fn staged_fight(registry: Arc<Registry>, fight: &StagedFight) -> Result<Self, StartError> {
        let mut game = Self::empty(
            registry.clone(),
            fight.campaign.as_deref().unwrap_or(Id::BASE),
            fight.seed,
        )?;
        let campaign = game.campaign().clone();
        let hero = fight.hero.as_ref().unwrap_or(&campaign.hero);
        registry
            .catalog
            .kind(hero)
            .ok_or_else(|| StartError::Unknown(format!("there is no `{}`", hero.id)))?;
        let mut plan = Planner::new(&registry, &campaign).arena(hero.clone());
        plan.things.clear();
        if fight.hero_watches {
            let mut wider =
                waydown_content::Grid::new(SPECTATOR.x + 2, plan.tiles.height(), Tile::Wall);
            plan.tiles.iter().for_each(|(at, tile)| wider.set(at, *tile));
            wider.set(SPECTATOR, Tile::Floor);
            (plan.terrain, plan.tiles, plan.start) = (TerrainMap::bare(&wider), wider, SPECTATOR);
        }
        for (at, thing) in &fight.things {
            plan.place(&registry.catalog, *at, thing, None);
        }
        game.open((hero, &fight.inventory), "", 1, plan);
        game.finish_command();
        Ok(game)
    }

    /// Has a tile's terrain react to damage that is nobody's, outside any command.
    pub fn try_damage(&mut self, at: Pos, kind: &str) -> Vec<Event> {
        self.strike(Strike::new(at, kind, 1, None));
        self.finish_command()
    }
}
