//! What monsters, objects and items ask about the things round them.

use waydown_plugin::{Class, Pos, Side, Thing, View};

/// An object that stays where it is.
pub fn is_fixture(thing: &Thing) -> bool {
    thing.class == Class::Object && !thing.is_item
}

/// A foe of `side` on a tile. One in disguise is passed over.
pub fn foe_at<'call>(view: &View<'call>, side: Side, at: Pos) -> Option<Thing<'call>> {
    view.creature_at(at).filter(|it| !it.disguised && it.side.fights(side))
}

/// The living creatures on this thing's side that it can see within `range`, but for itself.
pub fn friends<'call>(view: &View<'call>, range: i32) -> Vec<Thing<'call>> {
    let me = view.me();
    let is_friend = |it: &Thing| {
        it.is_creature()
            && !it.disguised
            && it.side == me.side
            && it.id != me.id
            && view.sees(me.at, it.at)
    };
    view.things_near(me.at, range).into_iter().filter(is_friend).collect()
}

/// Whether a missile would get from one to the other, with no creature in between.
pub fn has_clear_shot(view: &View, from: Pos, to: Pos) -> bool {
    view.sees(from, to) && from.line_to(to).all(|at| at == to || view.creature_at(at).is_none())
}

/// Whether a spawn on `at` would find a tile for a walker or a flier like this thing.
pub fn can_spawn_on(view: &View, at: Pos) -> bool {
    let me = view.me();
    at.neighbours()
        .into_iter()
        .chain([at])
        .any(|near| view.can_enter(me.id, near) && !view.things_at(near).iter().any(is_fixture))
}
