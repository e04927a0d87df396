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
        object: it.contact(world, mover),
        monster: it.contact(world, mover);

    /// `other` has arrived on the tile.
    WD_HOOK_ENTERED = 5 => Entered { mover: ThingId = call.other },
        object: it.entered(world, mover);

    /// The signal `text` was turned on (`amount` 1) or off (0).
    WD_HOOK_SIGNAL = 6 => Signal { name: &'a str = call.text, on: bool = call.amount },
        object: it.signalled(world, &name.into(), on),
        monster: it.signalled(world, &name.into(), on);

    /// `other` did `amount` damage of kind `text` to this thing, with `item`. `option` is how it
    /// came: a `WD_DELIVERY_` code.
    WD_HOOK_HURT = 7 => Hurt {
        source: Option<ThingId> = call.other, amount: i32 = call.amount, kind: &'a str = call.text,
        by: Delivery = call.option, item: Option<ThingId> = call.item,
    },
        object: it.damaged(world, Damage { source, target: world.me, amount, kind, by, item }),
        monster: it.hurt(world, Damage { source, target: world.me, amount, kind, by, item });

    /// This thing's blow did `amount` damage of kind `text` to `other`, with `item`.
    WD_HOOK_HIT = 8 => Hit {
        target: ThingId = call.other, amount: i32 = call.amount, kind: &'a str = call.text,
        by: Delivery = call.option, item: Option<ThingId> = call.item,
    },
        monster: it.hit(world, Damage { source: Some(world.me), target, amount, kind, by, item });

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
        by: Delivery = call.option, item: Option<ThingId> = call.item,
    },
        object: it.bearer_hit(world, Damage { source: world.me().bearer, target, amount, kind, by, item });

    /// As `WD_HOOK_HURT`, for the bearer of this equipped item.
    WD_HOOK_BEARER_HURT = 16 => BearerHurt {
        source: Option<ThingId> = call.other, amount: i32 = call.amount, kind: &'a str = call.text,
        by: Delivery = call.option, item: Option<ThingId> = call.item,
    },
        object: it.bearer_hurt(world, Damage { source, target: bearer(world), amount, kind, by, item });

    /// Answer `verdict` with a `WD_DECIDE_` code.
    WD_HOOK_DECIDE = 17 => Decide -> Decision,
        strategy: it.decide(world);

    /// Dig the level that `WdReply::commission` asks for: reply with each tile of floor and with any
    /// rooms, and answer `verdict` with a `WD_GENERATE_` code. Of the host, only `depth`, `roll` and
    /// `log` tell or do anything, and `effect` takes only `WD_EFFECT_SET_TERRAIN`.
    WD_HOOK_GENERATE = 18 => Generate { commission: Cow<'a, Commission> } -> Dug,
        generator: generator::generate(it, world, &commission);

    /// Damage of kind `text` is about to be done, with `item`; `option` is a `WD_DELIVERY_` code. Alter
    /// the answer's `source`, `target`, `amount` and `cancelled`, and reply with bytes to change its kind.
    WD_HOOK_BEFORE_DAMAGE = 19 => BeforeDamage { harm: Cow<'a, Harm> } -> Harm,
        object: altered(harm, |harm| it.before_damage(world, harm)),
        monster: altered(harm, |harm| it.before_damage(world, harm));

    /// Someone is about to be healed, with `item`. Alter the answer's `source`, `target`, `amount` and
    /// `cancelled`.
    WD_HOOK_BEFORE_HEALING = 20 => BeforeHealing { healing: Cow<'a, Healing> } -> Healing,
        object: altered(healing, |healing| it.before_healing(world, healing)),
        monster: altered(healing, |healing| it.before_healing(world, healing));

    /// The status `text` is about to be given; `option` is a `WD_DELIVERY_` code. Alter the answer's
    /// `source`, `target`, `amount` of turns and `cancelled`, and reply with bytes to change the status.
    WD_HOOK_BEFORE_STATUS = 21 => BeforeStatus { dose: Cow<'a, Dose> } -> Dose,
        object: altered(dose, |dose| it.before_status(world, dose)),
        monster: altered(dose, |dose| it.before_status(world, dose));

    /// `target` is about to be killed by `other`, with kind `text`. To prevent that, answer `amount` with
    /// the health that it is left with.
    WD_HOOK_BEFORE_DEATH = 22 => BeforeDeath { death: Cow<'a, Death> } -> Death,
        object: altered(death, |death| it.before_death(world, death)),
        monster: altered(death, |death| it.before_death(world, death));

    /// `other` is about to act, and is forced to if `amount` is 1. The answer's `verdict` holds a
    /// `WD_ACTION_` code: replace it, or set `cancelled`.
    WD_HOOK_BEFORE_ACTION = 23 => BeforeAction { attempt: Cow<'a, Attempt> } -> Attempt,
        object: altered(attempt, |attempt| it.before_action(world, attempt)),
        monster: altered(attempt, |attempt| it.before_action(world, attempt));

    /// The strategy is about to be asked. To decide in its place, set `cancelled` and answer as to
    /// `WD_HOOK_DECIDE`.
    WD_HOOK_BEFORE_DECISION = 24 => BeforeDecision -> Option<Decision>,
        monster: it.before_decision(world);

    /// Something has happened within the answer's `hearing`. `option` is a `WD_EVENT_` code.
    WD_HOOK_HEARD = 25 => Heard { event: Option<Event<'a>> = call },
        object: if let Some(event) = event { it.heard(world, event) },
        monster: if let Some(event) = event { it.heard(world, event) },
        strategy: if let Some(event) = event { it.heard(world, event) };

    /// `other`'s blow did no damage to `target`, who evaded it if `amount` is 1.
    WD_HOOK_MISSED = 26 => Missed {
        attacker: ThingId = call.other, defender: ThingId = call.target, evaded: bool = call.amount,
    },
        object: it.missed(world, Miss { attacker, defender, evaded }),
        monster: it.missed(world, Miss { attacker, defender, evaded });

    /// The status that has this behaviour has run out (`amount` 1) or been cured (0).
    WD_HOOK_ENDED = 27 => Ended { ran_out: bool = call.amount },
        monster: it.ended(world, ran_out);

    /// `other` has taken this item, or been given it.
    WD_HOOK_TAKEN = 28 => Taken { taker: ThingId = call.other },
        object: it.taken(world, taker);

    /// `other` has dropped this item.
    WD_HOOK_DROPPED = 29 => Dropped { dropper: ThingId = call.other },
        object: it.dropped(world, dropper);

    /// The hero has arrived on this level.
    WD_HOOK_ARRIVED = 30 => Arrived,
        object: it.arrived(world),
        monster: it.arrived(world),
        strategy: it.arrived(world);

    /// The hero is leaving this level.
    WD_HOOK_LEAVING = 31 => Leaving,
        object: it.leaving(world),
        monster: it.leaving(world),
        strategy: it.leaving(world);

    /// The player chose option `amount`, from 0, of the prompt with the topic `text`. It stands for
    /// `other` or `at`. Answer `verdict` 1 if that takes her turn.
    WD_HOOK_CHOSEN = 32 => Chosen {
        topic: &'a str = call.text, index: i32 = call.amount, thing: Option<ThingId> = call.other,
        at: Pos = call.at,
    } -> bool,
        object: it.chosen(world, Choice { topic, index: index as usize, thing, at }),
        monster: it.chosen(world, Choice { topic, index: index as usize, thing, at }),
        strategy: it.chosen(world, Choice { topic, index: index as usize, thing, at });

    /// The player left the prompt with the topic `text` unanswered.
    WD_HOOK_DISMISSED = 33 => Dismissed { topic: &'a str = call.text },
        object: it.dismissed(world, topic),
        monster: it.dismissed(world, topic),
        strategy: it.dismissed(world, topic);

    /// This item is given `amount` more charges, or loses some if that is negative.
    WD_HOOK_RECHARGED = 34 => Recharged { amount: i32 = call.amount },
        object: it.recharged(world, amount);
}

fn altered<T: Clone>(value: Cow<T>, alter: impl FnOnce(&mut T)) -> T {
    let mut value = value.into_owned();
    alter(&mut value);
    value
}

fn bearer(view: &View) -> ThingId {
    ThingId(ThingId::code(view.me().bearer))
}
