//! A plugin with the things that the API must be able to express, with no special case in the rules.

mod blows;
mod hesitant;
mod mist_door;
mod summons;
mod wand;

use waydown_plugin::{Plugin, embed_pack};

/// Its pack is `showcase`.
pub fn plugin() -> Plugin {
    Plugin::new()
        .monster::<blows::ShieldBearer>()
        .object::<blows::Armour>()
        .object::<blows::Spear>()
        .strategy::<summons::Necromancer>()
        .monster::<summons::FireTrail>()
        .object::<summons::Flame>()
        .object::<mist_door::MistDoor>()
        .strategy::<hesitant::Hesitant>()
        .object::<wand::Wand>()
        .files(embed_pack!("fixtures/showcase"))
}
