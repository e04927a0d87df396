//! The table of hooks. A row that calls a method which its trait lacks does not compile.

use std::borrow::Cow;

use super::answers::Answered;
use super::declare::hooks::{dispatch, hooks};
use super::wire::{Backing, Wire};
use super::{Commission, Description, Dug, Message, Replies, Reply};
use crate::abi::{Table, WD_NOBODY, WdAnswer, WdCall};
use crate::*;

// Hooks. A plugin leaves the answer alone for one it does not know.
hooks! { |it, world|
    /// Query, without a host: answer `z_level` and presence, and reply with each role.
    WD_HOOK_DESCRIBE = 1 => Describe { default_z: i32 = answer.z_level } -> Description,
        object: Description { z_level: it.z_level(), roles: it.roles() },
        monster: Description { z_level: it.z_level(), roles: it.roles() };

    /// The thing has come into the game.
    WD_HOOK_SPAWNED = 2 => Spawned,
        object: it.spawned(world),
        monster: it.spawned(world),
        strategy: it.spawned(world);

    /// A turn has passed.
    WD_HOOK_TURN_PASSED = 3 => TurnPassed,
        object: it.turn_passed(world),
        monster: it.turn_passed(world);

    /// `other` tries to enter the tile. Answer `verdict` with a `WD_CONTACT_` code.
    WD_HOOK_CONTACT = 4 => Contact { mover: ThingId = call.other } -> Contact,
        object: it.contact(world, mover);

    /// `other` has arrived on the tile.
    WD_HOOK_ENTERED = 5 => Entered { mover: ThingId = call.other },
        object: it.entered(world, mover);

    /// The signal `text` was turned on (`amount` 1) or off (0).
    WD_HOOK_SIGNAL = 6 => Signal { name: &'a str = call.text, on: bool = call.amount },
        object: it.signalled(world, &name.into(), on);

    /// `other` did `amount` damage of kind `text` to this thing.
    WD_HOOK_HURT = 7 => Hurt {
        source: Option<ThingId> = call.other, amount: i32 = call.amount, kind: &'a str = call.text,
    },
        object: it.damaged(world, Damage { source, target: world.me, amount, kind }),
        monster: it.hurt(world, Damage { source, target: world.me, amount, kind });

    /// This thing's blow did `amount` damage of kind `text` to `other`.
    WD_HOOK_HIT = 8 => Hit {
        target: ThingId = call.other, amount: i32 = call.amount, kind: &'a str = call.text,
    },
        monster: it.hit(world, Damage { source: Some(world.me), target, amount, kind });

    /// This thing has left `at`.
    WD_HOOK_MOVED = 9 => Moved { from: Pos = call.at },
        monster: it.moved(world, from);

    /// `other` killed this thing.
    WD_HOOK_DIED = 10 => Died { killer: Option<ThingId> = call.other },
        monster: it.died(world, killer);

    /// Query: `other` is about to strike `target` with kind `text`; `amount` is 1 for a riposte.
    /// Alter the answer's blow, and reply with bytes to change its kind.
    WD_HOOK_BEFORE_BLOW = 11 => BeforeBlow { blow: Cow<'a, Blow> } -> Blow,
        object: altered(blow, |blow| it.before_blow(world, blow)),
        monster: altered(blow, |blow| it.before_blow(world, blow));

    /// `other` uses this item on `at`. Answer `verdict` 1 if that did something.
    WD_HOOK_USED = 12 => Used { user: ThingId = call.other, target: Pos = call.at } -> bool,
        object: it.used(world, user, target);

    /// Query: reply with each tile that `other` would affect by using this item on `at`.
    WD_HOOK_TARGET_AREA = 13 => TargetArea { user: ThingId = call.other, target: Pos = call.at }
        -> Vec<Pos>,
        object: it.target_area(world, user, target);

    /// `other` put this item on (`amount` 1) or took it off (0).
    WD_HOOK_EQUIPPED = 14 => Equipped { bearer: ThingId = call.other, on: bool = call.amount },
        object: it.equipped(world, bearer, on);

    /// As `WD_HOOK_HIT`, for the bearer of this equipped item.
    WD_HOOK_BEARER_HIT = 15 => BearerHit {
        target: ThingId = call.other, amount: i32 = call.amount, kind: &'a str = call.text,
    },
        object: it.bearer_hit(world, Damage { source: world.me().bearer, target, amount, kind });

    /// As `WD_HOOK_HURT`, for the bearer of this equipped item.
    WD_HOOK_BEARER_HURT = 16 => BearerHurt {
        source: Option<ThingId> = call.other, amount: i32 = call.amount, kind: &'a str = call.text,
    },
        object: it.bearer_hurt(world, Damage { source, target: bearer(world), amount, kind });

    /// Answer `verdict` with a `WD_DECIDE_` code.
    WD_HOOK_DECIDE = 17 => Decide -> Decision,
        strategy: it.decide(world);

    /// Dig the level that `WdReply::commission` asks for: reply with each tile of floor and with any
    /// rooms, and answer `verdict` with a `WD_GENERATE_` code. Of the host, only `depth`, `roll` and
    /// `log` tell or do anything.
    WD_HOOK_GENERATE = 18 => Generate { commission: Cow<'a, Commission> } -> Dug,
        generator: generator::generate(it, world, &commission);
}

fn altered<T: Clone>(value: Cow<T>, alter: impl FnOnce(&mut T)) -> T {
    let mut value = value.into_owned();
    alter(&mut value);
    value
}

fn bearer(view: &View) -> ThingId {
    ThingId(ThingId::code(view.me().bearer))
}
