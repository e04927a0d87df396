//! What the hero saw before a command, which its animation begins from.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::Kind;
use waydown_plugin::ThingId;
use waydown_rules::{Thing, World};

pub struct Look {
    pub kind: Arc<Kind>,
    pub health: i32,
}

impl Look {
    pub fn of(thing: &Thing) -> Self {
        Self { kind: thing.guise().kind.clone(), health: thing.health }
    }
}

pub struct Looks(pub(super) BTreeMap<ThingId, Look>);

impl Looks {
    pub fn of(world: &World) -> Self {
        let things =
            world.sight().tiles().flat_map(|at| world.things_at(at)).chain(world.detected());
        Self(things.filter(|it| world.shows(it)).map(|it| (it.id, Look::of(it))).collect())
    }
}
