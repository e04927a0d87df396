//! How monsters choose their moves.

mod calm;
mod chase;
mod coward;
mod hangout;
mod mimic;
mod moves;
mod path;
mod patrol;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin
        .strategy::<calm::Calm>()
        .strategy::<chase::Chase>()
        .strategy::<coward::Coward>()
        .strategy::<hangout::Hangout>()
        .strategy::<mimic::Mimic>()
        .strategy::<path::Path>()
        .strategy::<patrol::Patrol>()
}
