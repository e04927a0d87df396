//! The table of events that a behaviour can hear.

use crate::abi::WdCall;
use crate::interface::events;
use crate::interface::wire::{Backing, Wire};
use crate::{Pos, ThingId};

// Events, in `option` of `WD_HOOK_HEARD`. A plugin ignores an unknown one.
events! { 'call;
    /// `other` has left `at`, by a step or otherwise.
    WD_EVENT_MOVED = 1 =>
    /// Something has left a tile, by a step or otherwise.
    Moved { mover: ThingId = other, from: Pos = at };

    /// `other` struck at `target`, for `amount` damage.
    WD_EVENT_ATTACKED = 2 =>
    /// A blow was struck. One that missed or did nothing has a `damage` of 0.
    Attacked { attacker: ThingId = other, defender: ThingId = target, damage: i32 = amount };

    /// `target` lost `amount` health to damage of kind `text` from `other`.
    WD_EVENT_DAMAGED = 3 =>
    /// A creature lost health.
    Damaged {
        source: Option<ThingId> = other, target: ThingId = target, amount: i32 = amount,
        kind: &'call str = text,
    };

    /// `target` regained `amount` health.
    WD_EVENT_HEALED = 4 =>
    /// A creature regained health.
    Healed { target: ThingId = target, amount: i32 = amount };

    /// `target` gained (`amount` 1) or lost (0) the status `text`.
    WD_EVENT_STATUS = 5 =>
    /// A creature gained or lost a status, which is given as `pack:id`.
    Status { target: ThingId = target, status: &'call str = text, gained: bool = amount };

    /// `other` killed `target`.
    WD_EVENT_DIED = 6 =>
    /// A creature died.
    Died { victim: ThingId = target, killer: Option<ThingId> = other };

    /// `target` has come into the game.
    WD_EVENT_SPAWNED = 7 =>
    /// Something has come into the game, or back to life.
    Spawned { thing: ThingId = target };

    /// `target` has left the game from `at`.
    WD_EVENT_REMOVED = 8 =>
    /// Something has left the game.
    Removed { thing: ThingId = target, at: Pos = at };

    /// `other` spent its turn on `target`.
    WD_EVENT_OPERATED = 9 =>
    /// Someone spent a turn on a door, a lever or the like.
    Operated { actor: ThingId = other, target: ThingId = target };

    /// `other` took `item`.
    WD_EVENT_TOOK = 10 =>
    /// Someone took an item, from the floor or from its bearer.
    Took { taker: ThingId = other, item: ThingId = item };

    /// `other` dropped `item`.
    WD_EVENT_DROPPED = 11 =>
    /// Someone dropped an item.
    Dropped { dropper: ThingId = other, item: ThingId = item };

    /// `other` put `item` on (`amount` 1) or took it off (0).
    WD_EVENT_EQUIPPED = 12 =>
    /// Someone put an item on, or took it off.
    Equipped { bearer: ThingId = other, item: ThingId = item, on: bool = amount };

    /// `other` used `item`, of kind `text`, on `at`.
    WD_EVENT_USED = 13 =>
    /// Someone used an item or an ability. It may be gone, so its `kind` is given, as `pack:id`.
    Used { user: ThingId = other, item: ThingId = item, kind: &'call str = text, at: Pos = at };

    /// `other` turned the signal `text` on (`amount` 1) or off (0).
    WD_EVENT_SIGNAL = 14 =>
    /// A signal was turned on or off.
    Signal { sender: ThingId = other, name: &'call str = text, on: bool = amount };

    /// The variable `text` of `target`, or of the run, has changed by `amount`.
    WD_EVENT_VARIABLE = 15 =>
    /// A variable has changed. One of the run's has no `holder`, and is heard where the hero is.
    Variable { holder: Option<ThingId> = target, name: &'call str = text, change: i32 = amount };

    /// `target` has become another kind.
    WD_EVENT_TRANSFORMED = 16 =>
    /// Something has become another kind.
    Transformed { thing: ThingId = target };

    /// The terrain `text` has come to `at` (`amount` 1) or gone from it (0).
    WD_EVENT_TERRAIN = 17 =>
    /// A tile has gained or lost a terrain, which is given as `pack:id`.
    Terrain { at: Pos = at, terrain: &'call str = text, gained: bool = amount };

    /// A behaviour has made a noise on `at`, which carries for `amount` steps.
    WD_EVENT_NOISE = 18 =>
    /// A behaviour has made a noise. Blows and doors are heard as themselves.
    Noise { at: Pos = at, loudness: i32 = amount };

    /// `target` has woken, fallen asleep, begun to hunt or given up.
    WD_EVENT_AWARENESS = 19 =>
    /// A monster's [`awareness`](crate::View::awareness) has changed.
    Awareness { monster: ThingId = target };
}
