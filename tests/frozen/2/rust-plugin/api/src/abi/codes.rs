//! The integers that stand in for enums. A code, once released, keeps its meaning.
//!
//! Those of hooks, effects and roles come from the tables that declare them.

macro_rules! codes {
    ($($(#[$doc:meta])+ $name:ident = $value:expr;)+) => {
        $($(#[$doc])+ pub const $name: u32 = $value;)+
    };
}
pub(super) use codes;

/// The name of the one exported function.
pub const WD_ENTRY: &str = "waydown_plugin";

codes! {
    /// Changes only if old libraries could no longer load. Growing a table does not change it.
    WD_ABI_VERSION = 1;
    /// In place of a thing's id: nobody.
    WD_NOBODY = u32::MAX;

    /// The call worked, or the hook is one that the plugin does not know.
    WD_OK = 0;
    /// The call failed, and `WdReply::fail` says why. Unknown results mean this too.
    WD_FAILED = 1;
}

// Which trait a behaviour implements. An unknown one refuses the library.
codes! {
    /// A dungeon object's behaviour.
    WD_TRAIT_OBJECT = 1;
    /// A monster's or a status's behaviour.
    WD_TRAIT_MONSTER = 2;
    /// A strategy.
    WD_TRAIT_STRATEGY = 3;
    /// A shape of level.
    WD_TRAIT_GENERATOR = 4;
}

// Verdicts. An unknown one reads as 0.
codes! {
    /// Let the declared presence decide.
    WD_CONTACT_AS_DECLARED = 0;
    /// The mover enters.
    WD_CONTACT_ENTER = 1;
    /// The mover stays, and loses no time.
    WD_CONTACT_REFUSE = 2;
    /// The mover stays, and has spent its turn on the object.
    WD_CONTACT_OPERATE = 3;

    /// Do nothing more.
    WD_DECIDE_WAIT = 0;
    /// Step in the direction `subject`.
    WD_DECIDE_STEP = 1;
    /// Attack the thing `subject`.
    WD_DECIDE_ATTACK = 2;
    /// Ask the strategy in parameter number `subject`.
    WD_DECIDE_ASK = 3;
}

// Actions, in `verdict` of `WD_HOOK_BEFORE_ACTION`. An unknown one reads as waiting.
codes! {
    /// Nothing.
    WD_ACTION_WAIT = 0;
    /// A step in the direction `subject`.
    WD_ACTION_STEP = 1;
    /// A blow at `subject`.
    WD_ACTION_ATTACK = 2;
    /// Using the item or ability `subject` on `at`.
    WD_ACTION_USE = 3;
    /// Putting `subject` on.
    WD_ACTION_EQUIP = 4;
    /// Taking `subject` off.
    WD_ACTION_UNEQUIP = 5;
    /// Taking the item `subject`.
    WD_ACTION_TAKE = 6;
    /// Dropping `subject`.
    WD_ACTION_DROP = 7;
    /// Being pushed `amount` tiles in the direction `subject`.
    WD_ACTION_SLIDE = 8;
    /// Being teleported to `at`.
    WD_ACTION_TELEPORT = 9;
    /// The hero's going down a level.
    WD_ACTION_DESCEND = 10;
    /// Being turned into another kind.
    WD_ACTION_TRANSFORM = 11;
}

// What a prompt's option stands for. An unknown one reads as nothing.
codes! {
    /// Its `thing`.
    WD_OPTION_THING = 1;
    /// Its tile, `at`.
    WD_OPTION_TILE = 2;
}

// Bits of `WdThing::flags`. Unknown ones are ignored.
codes! {
    /// It passes for something else.
    WD_THING_DISGUISED = 1;
    /// It can be carried.
    WD_THING_ITEM = 2;
    /// It is worn or wielded.
    WD_THING_EQUIPPED = 4;
    /// It does not touch the floor.
    WD_THING_FLIES = 8;
    /// It is an item that a shut lock on this level takes.
    WD_THING_KEY = 16;
    /// It cannot be seen.
    WD_THING_HIDDEN = 32;
    /// It is an ability, and so no item.
    WD_THING_ABILITY = 64;
    /// A status keeps it from stepping.
    WD_THING_PINNED = 128;
}

/// Declares an enum whose discriminants are ABI codes.
macro_rules! coded {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])+ $variant:ident = $code:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$doc])+ $variant = $code,)+ }

        impl $name {
            /// The value that an ABI code stands for, if this version knows it.
            pub fn from_code(code: u32) -> Option<Self> {
                match code { $($code => Some(Self::$variant),)+ _ => None }
            }
        }
    };
}
pub(crate) use coded;
