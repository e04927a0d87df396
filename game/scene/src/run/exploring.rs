//! Exploring for a player, who makes every gamble herself.

use waydown_plugin::Direction;
use waydown_rules::{Errand, Gamble, Game, Wariness};

use super::danger::foe_at;
use super::travel::Stop;

const NOTHING_LEFT: Stop = Stop::Because("There is nothing left to explore.");

/// She is brought once to each chest, lever and bargain, and after that goes round it.
pub fn next_step(game: &Game, wariness: &mut Wariness) -> Result<(Direction, Errand), Stop> {
    let (world, here) = (game.world(), game.world().hero_at());
    if game.explorer().plate_weight().is_some() {
        return Err(Stop::Because("This plate holds the way open only while something is on it."));
    }
    if let Some(foe) = here.neighbours().into_iter().find_map(|at| world.thing(foe_at(world, at)?))
    {
        return Err(Stop::AtGamble(Gamble::Foe(foe.name().to_owned())));
    }
    wariness.look_round(world);
    let explorer = game.explorer().wary(wariness);
    let Some((route, errand)) = explorer.next_route() else {
        // No safe route is left, so name the first gamble on the route that ignores them.
        let bold = game.explorer().next_route().map(|it| it.0.steps).unwrap_or_default();
        let mut way = bold.into_iter().rev().scan(here, |at, step| {
            *at = at.step(step);
            Some(*at)
        });
        let foe = || Some(Gamble::Foe(world.foes_in_sight().first()?.name().to_owned()));
        return Err(way
            .find_map(|at| explorer.gamble_at(at))
            .or_else(foe)
            .map_or(NOTHING_LEFT, Stop::AtGamble));
    };
    let next = here.step(route.first());
    if let Some(gamble) = explorer.gamble_at(next) {
        wariness.pass(world, next);
        return Err(Stop::AtGamble(gamble));
    }
    if errand == Errand::Leave && explorer.has_found_fork() {
        return Err(Stop::Because("All explored. The way forks here: choose a way down."));
    }
    Ok((route.first(), errand))
}

pub fn all_explored(game: &Game) -> &'static str {
    let (explorer, memory) = (game.explorer(), &game.world().memory);
    let is_gift = |at| explorer.offers_choice(at) && explorer.gamble_at(at).is_none();
    if memory.all_glimpses().any(|(at, _)| is_gift(at)) {
        "All explored, but a gift is still to be chosen. Explore again to leave it."
    } else if explorer.next_route().is_some_and(|it| it.1 == Errand::Explore) {
        "All explored, but for what is left to you. Explore again to go down."
    } else {
        "All explored. Explore again to go down."
    }
}

pub fn reason(gamble: &Gamble) -> String {
    match gamble {
        Gamble::Foe(name) => format!("{name} is in the way. Explore strikes no blow."),
        Gamble::Sleeper(name) => {
            format!("{name} is asleep, and going on might wake it. That is up to you.")
        }
        Gamble::Container(name) => {
            format!("{name}: anything may be inside. Walk into it, or explore on.")
        }
        Gamble::Lock(name) => {
            format!("{name}: another lock takes the same key. Walk into it, or explore on.")
        }
        Gamble::Mechanism(name) => {
            format!("{name}: who knows what it works? Try it, or explore on.")
        }
        Gamble::Offer(name) => {
            format!("{name}: it answers to a touch. Inspect it, or explore on.")
        }
        Gamble::Obstacle(name) => format!("{name} is in the way. Walk into it to see if it gives."),
    }
}
