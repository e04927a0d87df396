//! What can happen in a game. The rules give these as events.

use serde::Serialize;
use strum::VariantNames;
use waydown_plugin::{Awareness, Pos, Stat, ThingId};

use crate::{Id, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Step,
    Push,
    Teleport,
}

/// The `type` of each is what `script` prints, and what a scenario names.
#[derive(Clone, Debug, PartialEq, Serialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Happening {
    Move {
        actor: ThingId,
        from: Pos,
        to: Pos,
        gait: Gait,
    },
    /// A `Damage` follows if it did any.
    Attack {
        actor: ThingId,
        target: ThingId,
        hit: bool,
        damage: i32,
        riposte: bool,
        /// Whether the target was unaware.
        surprise: bool,
    },
    /// `amount` is the health that was lost, which the last blow may exceed.
    Damage {
        actor: Option<ThingId>,
        target: ThingId,
        amount: i32,
        kind: String,
    },
    Heal {
        target: ThingId,
        amount: i32,
    },
    Stat {
        target: ThingId,
        stat: Stat,
        amount: i32,
    },
    Status {
        target: ThingId,
        status: Id,
        gained: bool,
    },
    Death {
        actor: ThingId,
        killer: Option<ThingId>,
    },
    Spawn {
        actor: ThingId,
        kind: Id,
        at: Pos,
    },
    Remove {
        actor: ThingId,
        at: Pos,
    },
    /// The actor spent its turn on an object beside it.
    Operate {
        actor: ThingId,
        target: ThingId,
    },
    Take {
        actor: ThingId,
        item: ThingId,
    },
    Drop {
        actor: ThingId,
        item: ThingId,
    },
    Equip {
        actor: ThingId,
        item: ThingId,
        on: bool,
    },
    /// It names the item's kind, as the item may be gone by the turn's end.
    Use {
        actor: ThingId,
        item: ThingId,
        kind: Id,
        at: Pos,
    },
    Bolt {
        actor: ThingId,
        from: Pos,
        to: Pos,
        sprite: Id,
    },
    Show {
        at: Pos,
        sprite: Id,
    },
    Say {
        actor: ThingId,
    },
    /// With `rest`, the animation replaces `idle` from now on.
    Animate {
        actor: ThingId,
        animation: String,
        rest: bool,
    },
    Disguise {
        actor: ThingId,
    },
    Hide {
        actor: ThingId,
    },
    /// It is no longer disguised, or no longer hidden.
    Reveal {
        actor: ThingId,
    },
    Signal {
        actor: ThingId,
        signal: String,
        on: bool,
    },
    /// The actor has become a `kind`.
    Transform {
        actor: ThingId,
        kind: Id,
    },
    /// Without a target, it is one of the run's.
    Variable {
        target: Option<ThingId>,
        name: String,
        value: i32,
        change: i32,
    },
    /// A tile has gained or lost a terrain.
    Terrain {
        at: Pos,
        kind: Id,
        gained: bool,
    },
    /// The actor has fallen into a terrain that swallows.
    Fall {
        actor: ThingId,
        at: Pos,
        kind: Id,
    },
    /// A behaviour's.
    Noise {
        at: Pos,
        loudness: i32,
    },
    /// The actor has woken, fallen asleep, begun to hunt or given up.
    Awareness {
        actor: ThingId,
        awareness: Awareness,
    },
    /// One of the actor's triggers has fired.
    Trigger {
        actor: ThingId,
        trigger: Id,
    },
    /// The actor asks the player something.
    Prompt {
        actor: ThingId,
    },
    /// She answers the actor's prompt with this option, from 1, or else leaves it unanswered.
    Answer {
        actor: ThingId,
        option: Option<usize>,
    },
    /// The hero has learnt what items of this kind are.
    Identify {
        item: ThingId,
        kind: Id,
    },
    /// A level begins.
    Arrive {
        depth: u32,
    },
    End {
        outcome: Outcome,
    },
    /// The command did nothing, and cost no turn.
    Refused,
    /// A pack did something wrong. The text is among the warnings too.
    Fault,
}
