//! Whom a weapon or an ability strikes.

use waydown_plugin::{Pos, Side, Thing, View};

/// A foe of `side` on a tile. One in disguise is passed over.
pub fn foe_at<'call>(view: &View<'call>, side: Side, at: Pos) -> Option<Thing<'call>> {
    view.creature_at(at).filter(|it| !it.disguised && it.side.fights(side))
}
