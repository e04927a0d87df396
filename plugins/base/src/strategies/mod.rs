//! How monsters choose their moves. One with a `then` wraps another, so they can be stacked.

mod ally;
mod ambush;
mod archer;
mod bomb;
mod calm;
mod chase;
mod coward;
mod hangout;
mod healer;
mod hex;
mod mimic;
mod moves;
mod necromancer;
mod pack;
mod path;
mod patrol;
mod phases;
mod rally;
mod skirmish;
mod summoner;
mod thief;
mod wind_up;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin
        .strategy::<ally::Ally>()
        .strategy::<ambush::Ambush>()
        .strategy::<archer::Archer>()
        .strategy::<bomb::Bomb>()
        .strategy::<calm::Calm>()
        .strategy::<chase::Chase>()
        .strategy::<coward::Coward>()
        .strategy::<hangout::Hangout>()
        .strategy::<healer::Healer>()
        .strategy::<hex::Hex>()
        .strategy::<mimic::Mimic>()
        .strategy::<necromancer::Necromancer>()
        .strategy::<pack::Pack>()
        .strategy::<path::Path>()
        .strategy::<patrol::Patrol>()
        .strategy::<phases::Phases>()
        .strategy::<rally::Rally>()
        .strategy::<skirmish::Skirmish>()
        .strategy::<summoner::Summoner>()
        .strategy::<thief::Thief>()
        .strategy::<wind_up::WindUp>()
}
