//! Each file is one mechanic, and needs none of the others.

mod acid;
mod boomerang;
mod confusion;
mod enchanting;
mod hourglass;
mod hydra;
mod kraken;
mod mapping;
mod mirror;
mod nemesis;
mod phantom;
mod pit;
mod polymorph;
mod reaping;
mod revival;
mod second_sight;
mod shop;
mod town;
mod vampire;
mod worm;

use waydown_plugin::Plugin;

pub fn behaviours() -> Plugin {
    Plugin::new()
        .monster::<acid::Acid>()
        .object::<boomerang::Boomerang>()
        .monster::<confusion::Confusion>()
        .object::<enchanting::Enchanting>()
        .object::<hourglass::Hourglass>()
        .monster::<hourglass::Timeless>()
        .monster::<hydra::Hydra>()
        .monster::<kraken::Submerge>()
        .object::<mapping::Mapping>()
        .monster::<mirror::Mirror>()
        .monster::<nemesis::Nemesis>()
        .monster::<phantom::Phantom>()
        .object::<pit::Pit>()
        .object::<polymorph::Polymorph>()
        .object::<reaping::Reaping>()
        .object::<revival::Revival>()
        .object::<second_sight::SecondSight>()
        .monster::<shop::Shopkeeper>()
        .object::<shop::Stall>()
        .generator::<town::Town>()
        .monster::<vampire::Scatter>()
        .monster::<vampire::Gather>()
        .monster::<worm::WormHead>()
        .monster::<worm::WormSegment>()
}
