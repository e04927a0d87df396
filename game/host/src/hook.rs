//! What the rules can ask an instance, and its answer.

use waydown_plugin::abi::{self, Table, WdAnswer, WdCall, WdText};
use waydown_plugin::{Blow, Direction, Pos, Presence, Role, ThingId, Whom};

use crate::callbacks::Replies;

/// Each is the `WD_HOOK_` code with the same name.
#[derive(Clone, Copy, Debug)]
pub enum Hook<'a> {
    Describe,
    Spawned,
    TurnPassed,
    Contact { mover: ThingId },
    Entered { mover: ThingId },
    Signal { name: &'a str, on: bool },
    Hurt { source: Option<ThingId>, amount: i32, kind: &'a str },
    Hit { target: ThingId, amount: i32, kind: &'a str },
    Moved { from: Pos },
    Died { killer: Option<ThingId> },
    BeforeBlow(&'a Blow),
    Used { user: ThingId, target: Pos },
    TargetArea { user: ThingId, target: Pos },
    Equipped { bearer: ThingId, on: bool },
    BearerHit { target: ThingId, amount: i32, kind: &'a str },
    BearerHurt { source: Option<ThingId>, amount: i32, kind: &'a str },
    Decide,
}

impl Hook<'_> {
    /// The call, and the answer's defaults.
    pub(crate) fn encode(self, me: ThingId) -> (WdCall, WdAnswer) {
        let mut answer = WdAnswer::empty();
        let call = |hook, other: Option<ThingId>| WdCall {
            hook,
            me: me.0,
            other: ThingId::code(other),
            target: abi::WD_NOBODY,
            ..WdCall::empty()
        };
        let damage = |hook, other, amount, kind: &str| WdCall {
            amount,
            text: WdText::new(kind),
            ..call(hook, other)
        };
        let call = match self {
            Self::Describe => call(abi::WD_HOOK_DESCRIBE, None),
            Self::Spawned => call(abi::WD_HOOK_SPAWNED, None),
            Self::TurnPassed => call(abi::WD_HOOK_TURN_PASSED, None),
            Self::Contact { mover } => call(abi::WD_HOOK_CONTACT, Some(mover)),
            Self::Entered { mover } => call(abi::WD_HOOK_ENTERED, Some(mover)),
            Self::Signal { name, on } => WdCall {
                amount: on.into(),
                text: WdText::new(name),
                ..call(abi::WD_HOOK_SIGNAL, None)
            },
            Self::Hurt { source, amount, kind } => damage(abi::WD_HOOK_HURT, source, amount, kind),
            Self::Hit { target, amount, kind } => {
                damage(abi::WD_HOOK_HIT, Some(target), amount, kind)
            }
            Self::Moved { from } => WdCall { at: from, ..call(abi::WD_HOOK_MOVED, None) },
            Self::Died { killer } => call(abi::WD_HOOK_DIED, killer),
            Self::BeforeBlow(blow) => {
                answer = WdAnswer {
                    advantage: blow.advantage,
                    strength: blow.strength,
                    damage: blow.damage,
                    cancelled: blow.cancelled.into(),
                    ..answer
                };
                WdCall {
                    target: blow.defender.0,
                    ..damage(
                        abi::WD_HOOK_BEFORE_BLOW,
                        Some(blow.attacker),
                        blow.riposte.into(),
                        &blow.kind,
                    )
                }
            }
            Self::Used { user, target } => {
                WdCall { at: target, ..call(abi::WD_HOOK_USED, Some(user)) }
            }
            Self::TargetArea { user, target } => {
                WdCall { at: target, ..call(abi::WD_HOOK_TARGET_AREA, Some(user)) }
            }
            Self::Equipped { bearer, on } => {
                WdCall { amount: on.into(), ..call(abi::WD_HOOK_EQUIPPED, Some(bearer)) }
            }
            Self::BearerHit { target, amount, kind } => {
                damage(abi::WD_HOOK_BEARER_HIT, Some(target), amount, kind)
            }
            Self::BearerHurt { source, amount, kind } => {
                damage(abi::WD_HOOK_BEARER_HURT, source, amount, kind)
            }
            Self::Decide => call(abi::WD_HOOK_DECIDE, None),
        };
        (call, answer)
    }
}

/// What a strategy decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Wait,
    Step(Direction),
    Attack(ThingId),
    /// Ask the strategy in the parameter with this index.
    Ask(usize),
}

/// An instance's answer. Each method belongs to the hook that it names.
pub struct Answer {
    pub(crate) raw: WdAnswer,
    pub(crate) replies: Option<Box<Replies>>,
}

impl Answer {
    /// [`Hook::Describe`]. What the instance keeps current is on [`Instance`](crate::Instance).
    pub fn description(self) -> (i32, Vec<Role>) {
        (self.raw.z_level, self.replies.map(|it| it.roles).unwrap_or_default())
    }

    /// [`Hook::Contact`].
    pub fn contact(&self) -> waydown_plugin::Contact {
        use waydown_plugin::Contact;
        match self.raw.verdict {
            abi::WD_CONTACT_ENTER => Contact::Enter,
            abi::WD_CONTACT_REFUSE => Contact::Refuse,
            abi::WD_CONTACT_OPERATE => Contact::Operate,
            _ => Contact::AsDeclared,
        }
    }

    /// [`Hook::Used`].
    pub fn was_used(&self) -> bool {
        self.raw.verdict == 1
    }

    /// [`Hook::TargetArea`].
    pub fn area(self) -> Vec<Pos> {
        self.replies.map(|it| it.tiles).unwrap_or_default()
    }

    /// [`Hook::Decide`].
    pub fn choice(&self) -> Choice {
        match self.raw.verdict {
            abi::WD_DECIDE_STEP => {
                Direction::from_code(self.raw.subject).map_or(Choice::Wait, Choice::Step)
            }
            abi::WD_DECIDE_ATTACK => Choice::Attack(ThingId(self.raw.subject)),
            abi::WD_DECIDE_ASK => Choice::Ask(self.raw.subject as usize),
            _ => Choice::Wait,
        }
    }

    /// [`Hook::BeforeBlow`].
    pub fn alter(self, blow: &mut Blow) {
        let bounded = |number: i32| {
            number.clamp(-waydown_content::limits::NUMBER, waydown_content::limits::NUMBER)
        };
        blow.advantage = bounded(self.raw.advantage);
        blow.strength = bounded(self.raw.strength);
        blow.damage = bounded(self.raw.damage);
        blow.cancelled = self.raw.cancelled != 0;
        if let Some(replies) = self.replies.filter(|it| !it.bytes.is_empty()) {
            blow.kind = String::from_utf8_lossy(&replies.bytes).into_owned();
        }
    }

    pub(crate) fn presence(&self) -> Presence {
        Presence::NONE
            .blocking(Whom::from_code(self.raw.blocks))
            .harming(Whom::from_code(self.raw.harms))
            .hiding(self.raw.opaque != 0)
    }
}
