//! The table of effects. The rules check each range, however the behaviour is run.

use super::declare::effects::{Detail, check_range, effects};
use super::wire::{Backing, Wire};
use crate::abi::{Table, WD_NOBODY, WdEffect};
use crate::limits::*;
use crate::*;

// Effects. An unknown one is refused and reported.
effects! {
    /// `target` steps in the direction `option`.
    WD_EFFECT_STEP = 1 => Step { mover: ThingId = target, direction: Direction = option };
    /// `other` attacks `target`.
    WD_EFFECT_ATTACK = 2 => Attack { attacker: ThingId = other, target: ThingId = target };
    /// The sprite `detail` flies to `at`, and does `amount` damage of kind `text` to what it meets.
    WD_EFFECT_BOLT = 3 => Bolt {
        at: Pos = at, sprite: String = detail, amount: i32 = amount in 0..=NUMBER, kind: String = text,
    };
    /// `target` takes `amount` damage of kind `text`.
    WD_EFFECT_DAMAGE = 4 => Damage {
        target: ThingId = target, amount: i32 = amount in 0..=NUMBER, kind: String = text,
    };
    /// `target` regains `amount` health.
    WD_EFFECT_HEAL = 5 => Heal { target: ThingId = target, amount: i32 = amount in 0..=NUMBER };
    /// `target`'s stat `option` changes by `amount`, for good.
    WD_EFFECT_CHANGE_STAT = 6 => ChangeStat {
        target: ThingId = target, stat: Stat = option, amount: i32 = amount in -NUMBER..=NUMBER,
    };
    /// `target` gains the status `text`, for `amount` turns or, if 0, its usual time.
    WD_EFFECT_AFFLICT = 7 => Afflict {
        target: ThingId = target, status: String = text, turns: Option<i32> = amount in 0..=NUMBER,
    };
    /// `target` loses the status `text`.
    WD_EFFECT_CURE = 8 => Cure { target: ThingId = target, status: String = text };
    /// A new `text` with `arguments` appears on `at`, owned by `other`. Its side is `option - 1`,
    /// or its own if `option` is 0.
    WD_EFFECT_SPAWN = 9 => Spawn {
        kind: String = text, at: Pos = at, side: Option<Side> = option,
        owner: Option<ThingId> = other, arguments: Arguments = arguments,
    } -> ThingId;
    /// `target` leaves the game.
    WD_EFFECT_REMOVE = 10 => Remove { target: ThingId = target };
    /// `target` slides `amount` tiles in the direction `option`.
    WD_EFFECT_PUSH = 11 => Push {
        target: ThingId = target, direction: Direction = option,
        distance: i32 = amount in 0..=LAYOUT_SIDE,
    };
    /// `target` appears on `at`.
    WD_EFFECT_TELEPORT = 12 => Teleport { target: ThingId = target, at: Pos = at };
    /// `target` gets a new item `text`.
    WD_EFFECT_GIVE = 13 => Give { bearer: ThingId = target, kind: String = text } -> ThingId;
    /// `other` takes the item `target` from the floor or from its bearer.
    WD_EFFECT_TAKE = 14 => Take { taker: ThingId = other, item: ThingId = target };
    /// The item `target` falls at its bearer's feet.
    WD_EFFECT_DROP = 15 => Drop { item: ThingId = target };
    /// The signal `text` turns on (`option` 1) or off (0).
    WD_EFFECT_SIGNAL = 16 => Signal { name: String = text, on: bool = option };
    /// Shows `text` if the speaker is in sight, or anyway if `option` is 1.
    WD_EFFECT_SAY = 17 => Say { line: String = text, everywhere: bool = option };
    /// `target` plays the animation `text`, and rests in it if `option` is 1.
    WD_EFFECT_ANIMATE = 18 => Animate {
        target: ThingId = target, animation: String = text, rest: bool = option,
    };
    /// The sprite `text` plays once on `at`.
    WD_EFFECT_SHOW = 19 => Show { at: Pos = at, sprite: String = text };
    /// `target` passes for a `text`. If `text` is empty, it is neither disguised nor hidden any more.
    WD_EFFECT_DISGUISE = 20 => Disguise { target: ThingId = target, kind: Option<String> = text };
    /// `at` is marked for `amount` turns, and at least until the caller's next action.
    WD_EFFECT_THREATEN = 21 => Threaten { at: Pos = at, turns: i32 = amount in 0..=NUMBER };
    /// `at` becomes the tile `option`.
    WD_EFFECT_SET_TILE = 22 => SetTile { at: Pos = at, tile: Tile = option };
    /// `target` glows for `amount` tiles in the colour `option`, as 0xRRGGBB.
    WD_EFFECT_LIGHT = 23 => Light {
        target: ThingId = target, radius: i32 = amount in 0..=LIGHT_RADIUS, colour: u32 = option,
    };
    /// The hero goes down a level.
    WD_EFFECT_DESCEND = 24 => Descend {};
    /// `target` turns to the direction `option`.
    WD_EFFECT_FACE = 25 => Face { target: ThingId = target, direction: Direction = option };
    /// `target` joins the side `option`.
    WD_EFFECT_CHANGE_SIDE = 26 => ChangeSide { target: ThingId = target, side: Side = option };
    /// `target`'s stat `option` becomes `amount`, without a line in the crawl.
    WD_EFFECT_SET_STAT = 27 => SetStat {
        target: ThingId = target, stat: Stat = option, value: i32 = amount in 0..=NUMBER,
    };
    /// `at` is marked until the caller's `other`th action from now, when it means to do from `amount`
    /// to `option` damage of kind `text` there.
    WD_EFFECT_INTEND = 28 => Intend {
        at: Pos = at, least: i32 = amount in 0..=NUMBER, most: i32 = option in 0..=NUMBER,
        kind: String = text, actions: i32 = other in 1..=NUMBER,
    };
    /// As `WD_EFFECT_DAMAGE`, and `option` is how it comes: a `WD_DELIVERY_` code.
    WD_EFFECT_DAMAGE_BY = 29 => DamageBy {
        by: Delivery = option, target: ThingId = target, amount: i32 = amount in 0..=NUMBER,
        kind: String = text,
    };
    /// `target` dies of `text`, unless something prevents that.
    WD_EFFECT_KILL = 30 => Kill { target: ThingId = target, kind: String = text };
    /// The corpse `target` rises with `amount` health.
    WD_EFFECT_REVIVE = 31 => Revive { target: ThingId = target, health: i32 = amount in 1..=NUMBER };
    /// `target`'s health becomes `amount`, without a line in the crawl.
    WD_EFFECT_SET_HEALTH = 32 => SetHealth {
        target: ThingId = target, health: i32 = amount in 1..=NUMBER,
    };
    /// The variable `text` of `target`, or of the run for `WD_NOBODY`, becomes `amount`.
    WD_EFFECT_SET_VARIABLE = 33 => SetVariable {
        holder: Option<ThingId> = target, name: String = text,
        value: i32 = amount in -VARIABLE..=VARIABLE,
    };
    /// The variable `text` of `target`, or of the run for `WD_NOBODY`, grows by `amount`.
    WD_EFFECT_ADD_TO_VARIABLE = 34 => AddToVariable {
        holder: Option<ThingId> = target, name: String = text,
        amount: i32 = amount in -VARIABLE..=VARIABLE,
    };
    /// The player is asked `text`, with `options`. The topic `detail` comes back with her answer.
    WD_EFFECT_ASK = 35 => Ask {
        text: String = text, topic: String = detail, options: Vec<PromptOption> = options,
    };
    /// The bearer of the item or ability `target` uses it on `at`.
    WD_EFFECT_USE = 36 => Use { item: ThingId = target, at: Pos = at };
    /// The bearer of the item `target` puts it on (`option` 1) or takes it off (0).
    WD_EFFECT_EQUIP = 37 => Equip { item: ThingId = target, on: bool = option };
    /// The item or ability `target` is ready again in `amount` turns.
    WD_EFFECT_SET_COOLDOWN = 38 => SetCooldown {
        item: ThingId = target, turns: i32 = amount in 0..=NUMBER,
    };
    /// `target`'s next action comes `amount` hundredths of an action later.
    WD_EFFECT_DELAY = 39 => Delay { target: ThingId = target, amount: i32 = amount in -DELAY..=DELAY };
    /// `target` cannot be seen until it is revealed.
    WD_EFFECT_HIDE = 40 => Hide { target: ThingId = target };
    /// The hero sees `target` for `amount` turns, wherever it is and however hidden.
    WD_EFFECT_DETECT = 41 => Detect { target: ThingId = target, turns: i32 = amount in 0..=NUMBER };
    /// `target` is called `text`, or as its kind is if `text` is empty.
    WD_EFFECT_RENAME = 42 => Rename { target: ThingId = target, name: Option<String> = text };
    /// `target` is described as `text`, or as its kind is if `text` is empty.
    WD_EFFECT_SET_DESCRIPTION = 43 => SetDescription {
        target: ThingId = target, description: Option<String> = text,
    };
    /// `target` is drawn as the sprite `text`, or as its kind is if `text` is empty.
    WD_EFFECT_SET_SPRITE = 44 => SetSprite { target: ThingId = target, sprite: Option<String> = text };
    /// `target` becomes a `text`.
    WD_EFFECT_TRANSFORM = 45 => Transform { target: ThingId = target, kind: String = text };
    /// `target` and `other` change places.
    WD_EFFECT_SWAP = 46 => Swap { first: ThingId = target, second: ThingId = other };
    /// A copy of `target` appears on `at`.
    WD_EFFECT_CLONE = 47 => CloneThing { target: ThingId = target, at: Pos = at } -> ThingId;
    /// The hero learns the tiles and fixtures within `amount` of `at`.
    WD_EFFECT_REVEAL_TILES = 48 => RevealTiles { at: Pos = at, range: i32 = amount in 0..=NUMBER };
    /// The hero forgets the tiles within `amount` of `at`.
    WD_EFFECT_FORGET_TILES = 49 => ForgetTiles { at: Pos = at, range: i32 = amount in 0..=NUMBER };
    /// `target` goes to the next level when the hero does.
    WD_EFFECT_BRING_ALONG = 50 => BringAlong { target: ThingId = target };
    /// `target` is owned by `other`, or by nobody.
    WD_EFFECT_SET_OWNER = 51 => SetOwner { target: ThingId = target, owner: Option<ThingId> = other };
    /// The item `target` is told to gain `amount` charges, or to lose some if that is negative.
    WD_EFFECT_RECHARGE = 52 => Recharge { item: ThingId = target, amount: i32 = amount in -NUMBER..=NUMBER };
    /// The marks of the thing that queues this are taken back.
    WD_EFFECT_CANCEL_INTENT = 53 => CancelIntent {};
    /// The terrain `text` takes the place of the ground, or of the air, on `at`.
    WD_EFFECT_SET_TERRAIN = 54 => SetTerrain { at: Pos = at, terrain: String = text };
    /// The terrain `text` goes from `at`.
    WD_EFFECT_CLEAR_TERRAIN = 55 => ClearTerrain { at: Pos = at, terrain: String = text };
    /// The terrain on `at` is struck by `amount` damage of kind `text`, and reacts.
    WD_EFFECT_DAMAGE_TERRAIN = 56 => DamageTerrain {
        at: Pos = at, amount: i32 = amount in 0..=NUMBER, kind: String = text,
    };
    /// A noise on `at` carries for `amount` steps.
    WD_EFFECT_NOISE = 57 => Noise { at: Pos = at, loudness: i32 = amount in 0..=LOUDNESS };
    /// The monster `target` gets the awareness `option`. If that is hunting, it makes for `at`.
    WD_EFFECT_SET_AWARENESS = 58 => SetAwareness {
        target: ThingId = target, awareness: Awareness = option, at: Pos = at,
    };
    /// The hero learns what the item `target` is, or all that the creature `target` carries.
    WD_EFFECT_IDENTIFY = 59 => Identify { target: ThingId = target };
}
