//! What passes between the host and an instance during one call.

use std::ffi::c_void;

use super::tables::tables;
use super::{WdArgument, WdArray, WdCommission, WdRoom, WdText};
use crate::Pos;

tables! {
    /// One hook and its details. Each `WD_HOOK_` code says which fields it uses.
    WdCall {
        /// A `WD_HOOK_` code.
        hook: u32,
        /// The thing that has this behaviour.
        me: u32,
        /// Whoever else takes part, or `WD_NOBODY`.
        other: u32,
        /// The defender of a blow.
        target: u32,
        /// An amount, or 1 and 0 for yes and no.
        amount: i32,
        /// A place.
        at: Pos,
        /// A signal, or a kind of damage.
        text: WdText,
        /// A code: how damage comes, or which event was heard.
        option: u32,
        /// The item or ability that takes part, or `WD_NOBODY`.
        item: u32,
    }

    /// An instance's answer. It keeps its presence, charges, hearing and aura current in every answer.
    WdAnswer {
        /// The outcome of a contact, a use or a decision, or an action.
        verdict: u32,
        /// What a decision or an action is about.
        subject: u32,
        /// The drawing order, from `WD_HOOK_DESCRIBE`.
        z_level: i32,
        /// Presence: [`Whom`](crate::Whom) it blocks.
        blocks: u32,
        /// Presence: whom it may harm.
        harms: u32,
        /// Presence: 1 if it stops sight.
        opaque: u32,
        /// The uses left in an item, or -1 if it does not count them.
        charges: i32,
        /// Blow: each point adds 5% to the chance to hit.
        advantage: i32,
        /// Blow: added to the attacker's strength.
        strength: i32,
        /// Blow: added to the rolled damage.
        damage: i32,
        /// 1 if the blow, or whatever else is intercepted, is stopped.
        cancelled: u32,
        /// 1 if this instance never does anything on this hook, so that the host may stop sending it.
        unheard: u32,
        /// 1 if that holds for every instance of this behaviour, whatever its parameters.
        unheard_by_all: u32,
        /// The distance within which it hears events, or -1 for none.
        hearing: i32,
        /// The distance within which it intercepts what happens to others, or -1 for none.
        aura: i32,
        /// Interception: who does it, or `WD_NOBODY`.
        source: u32,
        /// Interception: whom it happens to.
        target: u32,
        /// Interception: how much.
        amount: i32,
        /// Interception: where.
        at: Pos,
    }

    /// Takes answers of any length. The host copies what it is given, and sets every function.
    WdReply {
        /// The first argument of each function.
        context: *mut c_void,
        /// Says why the call is about to fail.
        fail: Option<unsafe extern "C" fn(context: *mut c_void, cause: WdText)>,
        /// Appends to the saved state, or to the new text of what is intercepted.
        bytes: Option<unsafe extern "C" fn(context: *mut c_void, bytes: WdText)>,
        /// Declares a role.
        role: Option<unsafe extern "C" fn(context: *mut c_void, role: *const WdRole)>,
        /// Adds a tile to a target area, or to a level's floor.
        tile: Option<unsafe extern "C" fn(context: *mut c_void, at: Pos)>,
        /// Declares a room of a level.
        room: Option<unsafe extern "C" fn(context: *mut c_void, room: *const WdRoom)>,
        /// The level that `WD_HOOK_GENERATE` asks for. Null in any other call.
        commission: *const WdCommission,
    }

    /// One thing that an object is for.
    WdRole {
        /// A `WD_ROLE_` code, which says what the other fields mean.
        code: u32,
        /// An amount or a range.
        amount: i32,
        /// A reference, a status or a signal.
        text: WdText,
    }

    /// A thing as the view shows it. Its texts are valid until the hook returns.
    WdThing {
        /// Its full id, as `pack:id`.
        kind: WdText,
        /// Its name on screen.
        name: WdText,
        /// Where it is, or where its bearer is.
        at: Pos,
        /// A [`Class`](crate::Class). An unknown one reads as an object.
        class: u32,
        /// A [`Side`](crate::Side). An unknown one reads as neutral.
        side: u32,
        /// A [`Direction`](crate::Direction).
        facing: u32,
        /// `WD_THING_` bits.
        flags: u32,
        /// Who spawned it, or `WD_NOBODY`.
        owner: u32,
        /// Who carries it, or `WD_NOBODY`.
        bearer: u32,
        /// Who last attacked or hurt it, or `WD_NOBODY`.
        provoker: u32,
        /// Its health now.
        health: i32,
        /// Its health when whole.
        max_health: i32,
        /// Its strength, with statuses.
        strength: i32,
        /// Its speed, with statuses.
        speed: i32,
        /// Its pace, with statuses.
        pace: i32,
    }

    /// A change that an instance asks for. Each `WD_EFFECT_` code says which fields it uses.
    WdEffect {
        /// A `WD_EFFECT_` code.
        code: u32,
        /// The thing that it happens to.
        target: u32,
        /// Whoever else takes part.
        other: u32,
        /// A code, or 1 and 0 for yes and no.
        option: u32,
        /// An amount.
        amount: i32,
        /// A place.
        at: Pos,
        /// An id, a reference or words.
        text: WdText,
        /// A second text.
        detail: WdText,
        /// Of [`WdArgument`], matched by name.
        #[of(WdArgument)]
        arguments: WdArray,
        /// Of [`WdOption`].
        #[of(WdOption)]
        options: WdArray,
    }

    /// One option of a prompt. An empty text means that there is none.
    WdOption {
        /// Without one, the name of its thing.
        label: WdText,
        /// Shown while the player points at it.
        description: WdText,
        /// Its picture.
        sprite: WdText,
        /// Why it cannot be chosen.
        shut: WdText,
        /// The variable of the hero's that its price is paid from.
        currency: WdText,
        /// Of [`WdRole`]: what choosing it does for her.
        #[of(WdRole)]
        roles: WdArray,
        /// How much it costs.
        price: i32,
        /// A `WD_OPTION_` code, or 0.
        stands_for: u32,
        /// The thing that it stands for.
        thing: u32,
        /// The tile that it stands for.
        at: Pos,
        /// Must be 0.
        reserved: u32,
    }

    /// A kind of monster or object.
    WdKind {
        /// As `pack:id`.
        id: WdText,
        /// Its name on screen.
        name: WdText,
        /// What the player is told of it.
        description: WdText,
        /// As `pack:id`, or empty.
        sprite: WdText,
        /// How often it turns up by chance at the depth that was asked for, or else at this one.
        weight: i32,
        /// Always 0.
        reserved: u32,
    }

    /// A status that a creature has.
    WdAffliction {
        /// As `pack:id`.
        status: WdText,
        /// Who last gave it, or `WD_NOBODY`.
        source: u32,
        /// The turns that are left.
        turns: i32,
        /// How many doses count.
        stacks: i32,
        /// Always 0.
        reserved: u32,
    }
}
