//! What is carried.

mod backstab;
mod blink;
mod charge;
mod coating;
mod draught;
pub mod enchant;
mod gear;
mod grenade;
mod leech;
mod lunge;
mod parry;
mod pounce;
mod reach;
mod remedy;
mod retort;
mod spell;
mod sweep;
mod ward;
mod whirl;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin
        .object::<backstab::Backstab>()
        .object::<blink::Blink>()
        .object::<charge::Charge>()
        .object::<coating::Coating>()
        .object::<draught::Draught>()
        .object::<enchant::Enchant>()
        .object::<gear::Gear>()
        .object::<grenade::Grenade>()
        .object::<leech::Leech>()
        .object::<lunge::Lunge>()
        .object::<parry::Parry>()
        .object::<pounce::Pounce>()
        .object::<reach::Reach>()
        .object::<remedy::Remedy>()
        .object::<retort::Retort>()
        .object::<spell::Spell>()
        .object::<sweep::Sweep>()
        .object::<ward::Ward>()
        .object::<whirl::Whirl>()
}
