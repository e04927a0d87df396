//! Behaviours that any monster or status can list.

mod burst;
mod company;
mod drain;
mod gang_up;
mod knockback;
mod regenerate;
mod shield;
mod split;
mod temper;
mod trail;
mod turncoat;
mod twin;
mod venom;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin
        .monster::<burst::Burst>()
        .monster::<company::Company>()
        .monster::<drain::Drain>()
        .monster::<gang_up::GangUp>()
        .monster::<knockback::Knockback>()
        .monster::<regenerate::Regenerate>()
        .monster::<shield::Shield>()
        .monster::<split::Split>()
        .monster::<temper::Temper>()
        .monster::<trail::Trail>()
        .monster::<turncoat::Turncoat>()
        .monster::<twin::Twin>()
        .monster::<venom::Venom>()
}
