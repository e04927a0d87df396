//! The hero as she typically is at each depth, and what a fight costs her.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use waydown_content::{Id, Override, Reference};
use waydown_plugin::Roll;
use waydown_rules::{Arrival, Begin, Game, Start};
use waydown_runtime::Registry;

use crate::{Arena, BotGame, Fighter, LabError, Progress, Style};

/// Games that are played to find the typical hero.
pub const TYPICAL_GAMES: u64 = 16;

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

/// The hero of one depth. See [`typical_arrivals`].
pub fn typical_arrival(
    registry: &Arc<Registry>,
    start: &Start,
    depth: u32,
    progress: &Progress,
) -> Result<Arrival, LabError> {
    Game::campaign_of(registry, &Start { begin: Begin::Depth(depth), ..start.clone() })?;
    let mut all = typical_arrivals(registry, start, depth, progress)?.into_iter();
    all.nth(depth as usize - 1).ok_or(LabError::NotReached(depth))
}

/// For each depth that the careful bot reaches, down to `deepest`, its median arrival there: at full
/// health, with what she wears but nothing to use up. On depth 1 she is as she starts.
pub fn typical_arrivals(
    registry: &Arc<Registry>,
    start: &Start,
    deepest: u32,
    progress: &Progress,
) -> Result<Vec<Arrival>, LabError> {
    let start = Start { begin: Begin::default(), ..start.clone() };
    let first = Arrival::at_the_start(&Game::campaign_of(registry, &start)?);
    let play = |seed| {
        let (mut arrivals, mut depth) = (Vec::new(), 1);
        let start = Start { seed, ..start.clone() };
        BotGame::watched(registry.clone(), &start, Style::Careful, |game, _| {
            if std::mem::replace(&mut depth, game.world().depth) != depth {
                arrivals.push(arrival_in(game));
            }
            depth < deepest && progress.go_on().is_ok()
        })?;
        progress.tick();
        progress.go_on().map(|()| arrivals)
    };
    progress.expect(TYPICAL_GAMES);
    let games: Vec<_> = (0..TYPICAL_GAMES).into_par_iter().map(play).collect::<Result<_, _>>()?;
    let median = |index: usize| {
        let mut arrivals: Vec<_> = games.iter().filter_map(|it| it.get(index)).collect();
        arrivals.sort_by_key(|(might, _)| *might);
        arrivals.get(arrivals.len() / 2).map(|(_, it)| it.clone())
    };
    Ok([first].into_iter().chain((0..).map_while(median)).collect())
}

/// With a rough measure of her strength, by which the median is found.
fn arrival_in(game: &Game) -> (i64, Arrival) {
    let (world, hero) = (game.world(), game.world().hero());
    let [health, strength, speed] = hero.own_stats().map(|it| Roll::new(it, it));
    let mut reference = Reference::clone(&hero.profile.reference);
    reference.with.extend([
        Override::Health(health),
        Override::Strength(strength),
        Override::Speed(speed),
        Override::Inventory(Vec::new()),
    ]);
    let worn = hero.bag.items().filter_map(|id| world.thing(id)).filter(|it| it.equipped);
    let gear: Vec<Reference> = worn.map(|it| Reference::clone(&it.profile.reference)).collect();
    let might =
        i64::from(health.low) + 4 * i64::from(strength.low + speed.low) + 8 * gear.len() as i64;
    (might, Arrival { hero: reference, gear })
}
