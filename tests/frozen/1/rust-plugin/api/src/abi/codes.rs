//! The integers that stand in for enums. A code, once released, keeps its meaning.

macro_rules! codes {
    ($($(#[$doc:meta])+ $name:ident = $value:expr;)+) => {
        $($(#[$doc])+ pub const $name: u32 = $value;)+
    };
}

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
}

// Hooks. A plugin leaves the answer alone for one it does not know.
codes! {
    /// Query, without a host: answer `z_level` and presence, and reply with each role.
    WD_HOOK_DESCRIBE = 1;
    /// The thing has come into the game.
    WD_HOOK_SPAWNED = 2;
    /// A turn has passed.
    WD_HOOK_TURN_PASSED = 3;
    /// `other` tries to enter the tile. Answer `verdict` with a `WD_CONTACT_` code.
    WD_HOOK_CONTACT = 4;
    /// `other` has arrived on the tile.
    WD_HOOK_ENTERED = 5;
    /// The signal `text` was turned on (`amount` 1) or off (0).
    WD_HOOK_SIGNAL = 6;
    /// `other` did `amount` damage of kind `text` to this thing.
    WD_HOOK_HURT = 7;
    /// This thing's blow did `amount` damage of kind `text` to `other`.
    WD_HOOK_HIT = 8;
    /// This thing has left `at`.
    WD_HOOK_MOVED = 9;
    /// `other` killed this thing.
    WD_HOOK_DIED = 10;
    /// Query: `other` is about to strike `target` with kind `text`; `amount` is 1 for a riposte.
    /// Alter the answer's blow, and reply with bytes to change its kind.
    WD_HOOK_BEFORE_BLOW = 11;
    /// `other` uses this item on `at`. Answer `verdict` 1 if that did something.
    WD_HOOK_USED = 12;
    /// Query: reply with each tile that `other` would affect by using this item on `at`.
    WD_HOOK_TARGET_AREA = 13;
    /// `other` put this item on (`amount` 1) or took it off (0).
    WD_HOOK_EQUIPPED = 14;
    /// As `WD_HOOK_HIT`, for the bearer of this equipped item.
    WD_HOOK_BEARER_HIT = 15;
    /// As `WD_HOOK_HURT`, for the bearer of this equipped item.
    WD_HOOK_BEARER_HURT = 16;
    /// Answer `verdict` with a `WD_DECIDE_` code.
    WD_HOOK_DECIDE = 17;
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

// Roles. An unknown one is ignored.
codes! {
    /// Leads to the next level.
    WD_ROLE_EXIT = 1;
    /// Opens when touched.
    WD_ROLE_OPENS = 2;
    /// Opens for the item `text`, and uses it up.
    WD_ROLE_OPENED_BY = 3;
    /// Opens on the signal `text`.
    WD_ROLE_OPENED_BY_SIGNAL = 4;
    /// Sends the signal `text` when touched.
    WD_ROLE_SENDS = 5;
    /// Is told of the signal `text`.
    WD_ROLE_OBEYS = 6;
    /// Holds the thing `text`.
    WD_ROLE_HOLDS = 7;
    /// Heals by `amount`.
    WD_ROLE_HEALS = 8;
    /// Ends the status `text`.
    WD_ROLE_CURES = 9;
    /// Is gone once used.
    WD_ROLE_CONSUMED = 10;
    /// Is aimed at a tile within `amount`.
    WD_ROLE_AIMED = 11;
    /// Does about `amount` damage when used.
    WD_ROLE_DAMAGES = 12;
    /// Benefits whoever steps on it.
    WD_ROLE_BOON = 13;
    /// While equipped, is worth about `amount` more damage on each of its bearer's blows.
    WD_ROLE_ARMS = 14;
    /// While equipped, is worth about `amount` less damage from each blow that its bearer takes.
    WD_ROLE_GUARDS = 15;
    /// Makes its user better at fighting for a while.
    WD_ROLE_BOLSTERS = 16;
    /// Makes whoever it is used on less of a danger.
    WD_ROLE_HINDERS = 17;
    /// Takes its user to the tile that it is aimed at.
    WD_ROLE_ESCAPES = 18;
    /// Stepping on it makes a choice, which is left to the player.
    WD_ROLE_CHOICE = 19;
}

// Effects. An unknown one is refused and reported.
codes! {
    /// `target` steps in the direction `option`.
    WD_EFFECT_STEP = 1;
    /// `other` attacks `target`.
    WD_EFFECT_ATTACK = 2;
    /// The sprite `detail` flies to `at`, and does `amount` damage of kind `text` to what it meets.
    WD_EFFECT_BOLT = 3;
    /// `target` takes `amount` damage of kind `text`.
    WD_EFFECT_DAMAGE = 4;
    /// `target` regains `amount` health.
    WD_EFFECT_HEAL = 5;
    /// `target`'s stat `option` changes by `amount`, for good.
    WD_EFFECT_CHANGE_STAT = 6;
    /// `target` gains the status `text`, for `amount` turns or, if 0, its usual time.
    WD_EFFECT_AFFLICT = 7;
    /// `target` loses the status `text`.
    WD_EFFECT_CURE = 8;
    /// A new `text` with `arguments` appears on `at`, owned by `other`. Its side is `option - 1`,
    /// or its own if `option` is 0.
    WD_EFFECT_SPAWN = 9;
    /// `target` leaves the game.
    WD_EFFECT_REMOVE = 10;
    /// `target` slides `amount` tiles in the direction `option`.
    WD_EFFECT_PUSH = 11;
    /// `target` appears on `at`.
    WD_EFFECT_TELEPORT = 12;
    /// `target` gets a new item `text`.
    WD_EFFECT_GIVE = 13;
    /// `other` takes the item `target` from the floor or from its bearer.
    WD_EFFECT_TAKE = 14;
    /// The item `target` falls at its bearer's feet.
    WD_EFFECT_DROP = 15;
    /// The signal `text` turns on (`option` 1) or off (0).
    WD_EFFECT_SIGNAL = 16;
    /// Shows `text` if the speaker is in sight, or anyway if `option` is 1.
    WD_EFFECT_SAY = 17;
    /// `target` plays the animation `text`, and rests in it if `option` is 1.
    WD_EFFECT_ANIMATE = 18;
    /// The sprite `text` plays once on `at`.
    WD_EFFECT_SHOW = 19;
    /// `target` passes for a `text`, or for itself again if `text` is empty.
    WD_EFFECT_DISGUISE = 20;
    /// `at` is marked as threatened for `amount` turns.
    WD_EFFECT_THREATEN = 21;
    /// `at` becomes the tile `option`.
    WD_EFFECT_SET_TILE = 22;
    /// `target` glows for `amount` tiles in the colour `option`, as 0xRRGGBB.
    WD_EFFECT_LIGHT = 23;
    /// The hero goes down a level.
    WD_EFFECT_DESCEND = 24;
    /// `target` turns to the direction `option`.
    WD_EFFECT_FACE = 25;
    /// `target` joins the side `option`.
    WD_EFFECT_CHANGE_SIDE = 26;
    /// `target`'s stat `option` becomes `amount`, without a line in the crawl.
    WD_EFFECT_SET_STAT = 27;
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
