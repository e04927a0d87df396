//! What sets a trigger off.

use serde::{Deserialize, Serialize};

use super::Trigger;
use crate::{FileType, Worded};

/// A row is its help, its word, the types of file that can have it, and the further keys that it takes.
macro_rules! whens {
    ($($(#[doc = $help:literal])+ $variant:ident: $word:literal, [$($file:ident)+], $takes:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum When { $($(#[doc = $help])+ $variant),+ }

        impl Worded for When {
            const WORDS: &'static [(&'static str, Self)] = &[$(($word, Self::$variant)),+];
        }

        impl When {
            pub fn help(self) -> &'static str {
                match self { $(Self::$variant => concat!($($help),+).trim()),+ }
            }

            pub fn suits(self, file_type: FileType) -> bool {
                match self { $(Self::$variant => matches!(file_type, $(FileType::$file)|+)),+ }
            }

            pub fn takes(self, key: &str) -> bool {
                match self { $(Self::$variant => $takes),+ }.split(' ').any(|it| it == key)
            }
        }
    };
}

whens! {
    /// The hero walks into it. A monster that is her foe is struck instead.
    Touched: "touched", [Monster Object], "";
    /// Someone, the `other`, comes into the area or the range. Without those, onto an object's tile, beside a creature, or into the room.
    Entered: "entered", [Monster Object Status Room Level], "area range by";
    /// Someone, the `other`, goes out of there.
    Exited: "exited", [Monster Object Status Room Level], "area range by";
    /// The last foe that was in the area, the range, the room or the level is dead, gone or a friend.
    Cleared: "cleared", [Monster Object Status Room Level], "area range";
    /// It or its wearer is hurt by the `other`, and lives.
    Hurt: "hurt", [Monster Object Status], "";
    /// The `other` has killed it.
    Died: "died", [Monster Status], "";
    /// A turn has passed, or so many.
    Turn: "turn", [Monster Object Status Room Level], "every";
    /// The signal is turned on.
    SignalOn: "signal_on", [Monster Object Status Room Level], "signal";
    /// The signal is turned off.
    SignalOff: "signal_off", [Monster Object Status Room Level], "signal";
    /// The variable has changed, by the amount.
    Changed: "changed", [Monster Object Status Room Level], "variable";
    /// It has come into the game. A status has been gained.
    Spawned: "spawned", [Monster Object Status Room Level], "";
    /// The hero has come to its level, and all is in place.
    Arrived: "arrived", [Monster Object Status Room Level], "";
    /// The hero is going down.
    Leaving: "leaving", [Monster Object Status Room Level], "";
    /// It has begun to hunt.
    Noticed: "noticed", [Monster Status], "";
    /// A blow of its own or of its wearer's has hurt the `other`.
    Hit: "hit", [Monster Object Status], "";
    /// Such a blow has done the `other` no harm.
    Missed: "missed", [Monster Object Status], "";
    /// The `other`'s blow has done it, or its wearer, no harm.
    Dodged: "dodged", [Monster Object Status], "";
    /// It has left a tile, the `target`.
    Moved: "moved", [Monster Status], "";
    /// The item is used. With a range it is aimed at a `target`, and the `other` is whoever is there.
    Used: "used", [Object], "range";
    /// The item is put on.
    Equipped: "equipped", [Object], "";
    /// The item is taken off.
    Unequipped: "unequipped", [Object], "";
    /// The `other` has taken the item, or been given it.
    Taken: "taken", [Object], "";
    /// The `other` has dropped the item.
    Dropped: "dropped", [Object], "";
    /// The item is given charges, the amount.
    Recharged: "recharged", [Object], "";
    /// The status has run out, or been cured.
    Ended: "ended", [Status], "";
    /// The event has happened to the `other`: in the area or the range, or else in the room, the level or 8 tiles.
    Heard: "heard", [Monster Object Status Room Level], "event area range";
    /// It or its wearer is about to be hurt by the `other`. With a range, anyone within that is, and is the `other`.
    BeforeHurt: "before_hurt", [Monster Object Status Room Level], "range";
    /// It or its wearer is about to hurt the `other`.
    BeforeHit: "before_hit", [Monster Object Status], "";
    /// It or its wearer is about to strike at the `other`. The amount adds to its chance to hit.
    BeforeBlow: "before_blow", [Monster Object Status], "";
    /// As `before_hurt`, for healing.
    BeforeHealing: "before_healing", [Monster Object Status Room Level], "range";
    /// As `before_hurt`, for a status. The kind is its id, and the amount its turns.
    BeforeStatus: "before_status", [Monster Object Status Room Level], "range";
    /// As `before_hurt`, for death. The amount is the health that is left, and `cancel` leaves 1.
    BeforeDeath: "before_death", [Monster Object Status Room Level], "range";
    /// As `before_hurt`, for an action. The kind is `wait`, `step`, `attack`, `use`, `equip`, `unequip`, `take`, `drop`, `slide`, `teleport`, `descend` or `transform`.
    BeforeAction: "before_action", [Monster Object Status Room Level], "range";
    /// Its strategy is about to be asked. After `cancel` it is not, and the monster only does what the trigger says.
    BeforeDecision: "before_decision", [Monster Status], "";
}

impl When {
    /// The kinds that `before_action` has.
    pub const ACTIONS: [&str; 12] = [
        "wait",
        "step",
        "attack",
        "use",
        "equip",
        "unequip",
        "take",
        "drop",
        "slide",
        "teleport",
        "descend",
        "transform",
    ];

    pub fn needs(self, key: &str) -> bool {
        self.takes(key) && [Trigger::SIGNAL, Trigger::VARIABLE, Trigger::EVENT].contains(&key)
    }

    /// Whether it has an `other` of its own, who may be nobody.
    pub fn has_other(self) -> bool {
        matches!(self, Self::Used | Self::Hurt | Self::Died | Self::Heard | Self::Noticed)
            || (self.is_interception() && self != Self::BeforeDecision)
    }

    /// Whether what it tells of has not happened yet.
    pub fn is_interception(self) -> bool {
        self.word().starts_with("before_")
    }
}

worded! {
    /// Who sets off an `entered` or an `exited`.
    Movers { Hero: "hero", Monster: "monster", Anyone: "anyone" }
}

worded! {
    /// The events that a behaviour can hear.
    News {
        Moved: "moved", Attacked: "attacked", Damaged: "damaged", Healed: "healed",
        Afflicted: "afflicted", Cured: "cured", Died: "died", Spawned: "spawned",
        Removed: "removed", Operated: "operated", Took: "took", Dropped: "dropped",
        Equipped: "equipped", Used: "used", Transformed: "transformed", Terrain: "terrain",
        Noise: "noise", Awareness: "awareness"
    }
}
