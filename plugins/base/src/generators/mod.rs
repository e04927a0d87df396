//! The shapes of level. Each digs a network of plain rooms, and hangs the authored ones off it.

mod caves;
mod chambers;
mod digger;
mod halls;
mod maze;
mod network;
mod sites;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin
        .generator::<caves::Caves>()
        .generator::<chambers::Chambers>()
        .generator::<halls::Halls>()
        .generator::<maze::Maze>()
}
