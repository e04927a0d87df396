//! What a fight with a monster costs the hero.

use std::sync::Arc;

use serde::Serialize;
use waydown_content::Id;
use waydown_rules::Arrival;
use waydown_runtime::Registry;

use crate::{Arena, Fighter, LabError};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Cost {
    /// The share of her health that a fight costs the hero, from 0 to 1.
    pub toll: f64,
    /// The share of the fights that she loses.
    pub deaths: f64,
    pub turns: f64,
}

/// One hero, to set against any monster.
#[derive(Clone)]
pub struct Matchup {
    pub registry: Arc<Registry>,
    pub campaign: Option<String>,
    pub arrival: Arrival,
}

impl Matchup {
    /// Fights on the seeds from `seed` on.
    pub fn cost(&self, monster: &Id, seed: u64, fights: u64) -> Result<Cost, LabError> {
        let catalog = &self.registry.catalog;
        let cannot_fight = |id: &Id| LabError::CannotFight(id.clone());
        let foe = catalog.kinds.get(monster).filter(|it| it.takes_up_tile());
        foe.ok_or_else(|| cannot_fight(monster))?;
        let hero = &self.arrival.hero;
        let health = catalog.kind(hero).ok_or_else(|| cannot_fight(&hero.id))?.health.mean().max(1);
        let arena = Arena {
            registry: self.registry.clone(),
            campaign: self.campaign.clone(),
            first: Fighter::Hero(self.arrival.clone()),
            second: monster.clone().into(),
        };
        let result = arena.run(seed, fights, || {})?;
        Ok(Cost {
            toll: (result.damage_taken[0].mean() / f64::from(health)).min(1.0),
            deaths: result.win_rate[1].rate,
            turns: result.turns.mean(),
        })
    }
}
