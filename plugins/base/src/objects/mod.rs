//! Fixtures, traps and items.

mod announcer;
mod boost;
mod chest;
mod decor;
mod door;
mod gear;
mod grenade;
mod lever;
mod lock;
mod remedy;
mod spell;
mod spikes;
mod way_down;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin
        .object::<announcer::Announcer>()
        .object::<boost::Boost>()
        .object::<chest::Chest>()
        .object::<decor::Decor>()
        .object::<door::Door>()
        .object::<gear::Gear>()
        .object::<grenade::Grenade>()
        .object::<lever::Lever>()
        .object::<remedy::Remedy>()
        .object::<spell::Spell>()
        .object::<spikes::Spikes>()
        .object::<way_down::WayDown>()
}
