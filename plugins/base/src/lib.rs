//! The whole shipped game. It uses the plugin API alone, as a stranger's library would.

#![forbid(unsafe_code)]

mod generators;
mod harm;
mod items;
mod monsters;
mod objects;
mod strategies;
mod surroundings;

use waydown_plugin::{Plugin, embed_pack};

/// Base's behaviours and its pack. Nothing is exported: the binaries link this in.
pub fn plugin() -> Plugin {
    let plugin = generators::add_to(Plugin::new().files(embed_pack!("pack")));
    items::add_to(objects::add_to(strategies::add_to(monsters::add_to(plugin))))
}
