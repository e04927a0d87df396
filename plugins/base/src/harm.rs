//! Ways of doing harm that monsters and objects share.

use waydown_plugin::{Delivery, Pos, Roll, Spawn, SpriteRef, Thing, ThingRef, Tile, View, World};

use crate::surroundings::is_fixture;

/// The kind of damage that an explosion does.
pub const BLAST: &str = "blast";
/// Steps that its noise carries.
pub const BLAST_LOUDNESS: i32 = 16;

/// The floor within `radius` that is in sight of `centre`.
pub fn blast_area(view: &View, centre: Pos, radius: i32) -> Vec<Pos> {
    centre
        .within(radius)
        .filter(|&at| view.tile(at) == Tile::Floor && view.sees(centre, at))
        .collect()
}

/// Shows `burst` on each tile, and hurts its terrain and every creature and fixture but the one doing it.
pub fn strike_area(world: &mut World, area: &[Pos], burst: &SpriteRef, damage: Roll, kind: &str) {
    let me = world.me().id;
    area.iter().for_each(|&at| world.show(at, burst));
    let is_hit = |it: &Thing| it.id != me && (it.is_creature() || is_fixture(it));
    for &at in area.iter().filter(|_| damage.high > 0) {
        world.damage_terrain(at, damage.mean(), kind);
        for victim in world.things_at(at).into_iter().filter(is_hit) {
            world.damage_by(Delivery::Area, victim.id, world.throw(damage), kind);
        }
    }
}

/// Puts one of `thing` on each tile that has none. Whoever does it, or carries it, answers for them.
pub fn strew(world: &mut World, area: &[Pos], thing: &ThingRef) {
    let me = world.me();
    for &at in area {
        if !world.things_at(at).iter().any(|it| world.is_kind(it.id, thing)) {
            world.spawn(Spawn::new(thing, at).owner(me.bearer.unwrap_or(me.id)));
        }
    }
}
