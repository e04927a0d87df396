//! The hero as she typically is at each depth.

use std::sync::Arc;

use rayon::prelude::*;
use waydown_content::{Campaign, Override, Reference};
use waydown_plugin::Roll;
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;

use crate::{BotGame, Style};

/// The hero at full health, with what she wears but nothing to use up.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub hero: Reference,
    pub gear: Vec<Reference>,
    /// A rough measure of her strength, by which arrivals are sorted to find the median.
    might: i64,
}

impl Arrival {
    pub fn at_the_start(campaign: &Campaign) -> Self {
        Self { hero: campaign.hero.clone(), gear: campaign.inventory.clone(), might: 0 }
    }

    pub(crate) fn of(game: &Game) -> Self {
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
        Self { hero: reference, gear, might }
    }
}

/// For each depth that the careful bot reached in this many games, its median arrival there.
pub fn typical_arrivals(registry: &Arc<Registry>, start: &Start, games: u64) -> Vec<Arrival> {
    let play = |seed| {
        BotGame::play(
            registry.clone(),
            &Start { seed, begin: Begin::default(), ..start.clone() },
            Style::Careful,
        )
        .ok()
    };
    let outings: Vec<BotGame> = (0..games).into_par_iter().filter_map(play).collect();
    let median = |index: usize| {
        let mut arrivals: Vec<&Arrival> =
            outings.iter().filter_map(|it| it.arrivals.get(index)).collect();
        arrivals.sort_by_key(|it| it.might);
        arrivals.get(arrivals.len() / 2).copied().cloned()
    };
    (0..).map_while(median).collect()
}
