//! What happened, for the scene and for scripts.

use serde::Serialize;
use waydown_content::{Id, Outcome};
use waydown_plugin::{Pos, Stat, ThingId};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub turn: u32,
    #[serde(flatten)]
    pub what: Happening,
    /// Its line in the crawl, if it has one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(skip)]
    pub tone: Tone,
    /// Whether the hero saw or heard it.
    pub seen: bool,
}

/// How a line reads for the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    Story,
}

impl Tone {
    pub(crate) fn of_harm(victim: ThingId) -> Self {
        if victim == ThingId::HERO { Self::Bad } else { Self::Plain }
    }

    pub(crate) fn of_help(helped: ThingId) -> Self {
        if helped == ThingId::HERO { Self::Good } else { Self::Plain }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum DamageCause {
    /// An attack, which has its own line.
    Blow(ThingId),
    /// A behaviour of this thing.
    Effect(ThingId),
    Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Step,
    Push,
    Teleport,
}

/// A new one is also listed in [`waydown_content::EventExpectation::TYPES`], for scenarios to name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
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
    Reveal {
        actor: ThingId,
    },
    Signal {
        actor: ThingId,
        signal: String,
        on: bool,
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
