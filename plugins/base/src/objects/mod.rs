//! Fixtures and traps.

mod altar;
mod announcer;
mod anvil;
mod boost;
mod chest;
mod coins;
mod counter;
mod decor;
mod door;
mod explosive;
mod fountain;
mod hazard;
mod lever;
mod lock;
mod logic;
mod plate;
mod spikes;
mod stall;
mod way_down;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin
        .object::<altar::Altar>()
        .object::<announcer::Announcer>()
        .object::<anvil::Anvil>()
        .object::<boost::Boost>()
        .object::<chest::Chest>()
        .object::<coins::Coins>()
        .object::<counter::Counter>()
        .object::<decor::Decor>()
        .object::<door::Door>()
        .object::<explosive::Explosive>()
        .object::<fountain::Fountain>()
        .object::<hazard::Hazard>()
        .object::<lever::Lever>()
        .object::<plate::Plate>()
        .object::<spikes::Spikes>()
        .object::<stall::Stall>()
        .object::<way_down::WayDown>()
}
