//! What is carried.

mod backstab;
mod blink;
mod coating;
mod draught;
mod gear;
mod grenade;
mod leech;
mod parry;
mod reach;
mod remedy;
mod retort;
mod spell;
mod sweep;
mod ward;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin
        .object::<backstab::Backstab>()
        .object::<blink::Blink>()
        .object::<coating::Coating>()
        .object::<draught::Draught>()
        .object::<gear::Gear>()
        .object::<grenade::Grenade>()
        .object::<leech::Leech>()
        .object::<parry::Parry>()
        .object::<reach::Reach>()
        .object::<remedy::Remedy>()
        .object::<retort::Retort>()
        .object::<spell::Spell>()
        .object::<sweep::Sweep>()
        .object::<ward::Ward>()
}
