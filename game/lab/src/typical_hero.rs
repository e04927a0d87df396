//! The hero as she typically is at each depth.

use std::sync::Arc;

use rayon::prelude::*;

use waydown_content::{Override, Reference};
use waydown_plugin::Roll;
use waydown_rules::{Arrival, Begin, Game, Start};
use waydown_runtime::Registry;

use crate::{BotGame, LabError, Progress, Style};

/// Games that are played to find the typical hero.
pub const TYPICAL_GAMES: u64 = 16;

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
