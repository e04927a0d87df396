//! How each type of answer travels back from a hook.

use std::marker::PhantomData;

use super::DugRoom;
use crate::abi::{self, WdAnswer, WdCall, WdCommission, WdReply, WdRoom, WdText};
use crate::{Contact, Decision, Direction, Pos, Role, StrategyRef, ThingId};

/// The two tables of one call. The answer's arrives filled with its defaults.
pub struct Message<'call> {
    pub(crate) call: WdCall,
    pub(crate) answer: WdAnswer,
    /// For the reply table, which carries it.
    pub(crate) commission: *const WdCommission,
    texts: PhantomData<&'call str>,
}

impl Message<'_> {
    /// # Safety
    /// The text of `call` is null, or valid for as long as the result exists.
    #[inline]
    pub(crate) unsafe fn new(call: WdCall, answer: WdAnswer) -> Self {
        Self { call, answer, commission: std::ptr::null(), texts: PhantomData }
    }

    /// The hook with its details, and what the instance says to it.
    #[inline]
    pub fn tables(&mut self) -> (&WdCall, &mut WdAnswer) {
        (&self.call, &mut self.answer)
    }

    /// The level that a generator is asked for, or null.
    #[inline]
    pub fn commission(&self) -> *const WdCommission {
        self.commission
    }

    pub(super) fn text(&self) -> &str {
        // SAFETY: the promise that was made to `new`.
        unsafe { self.call.text.text() }.unwrap_or_default()
    }
}

/// What the host has been given through a [`WdReply`].
#[derive(Default)]
pub struct Replies {
    /// Why the call failed.
    pub failure: Option<String>,
    /// A saved state, or the new text of what is intercepted.
    pub bytes: Vec<u8>,
    /// An object's roles.
    pub roles: Vec<Role>,
    /// A target area, or a level's floor.
    pub tiles: Vec<Pos>,
    /// A level's rooms.
    pub rooms: Vec<DugRoom>,
}

/// The plugin's end of the host's reply table, which is valid for as long as this is borrowed.
pub(crate) struct Reply(WdReply);

macro_rules! send {
    ($reply:expr, $function:ident($argument:expr)) => {
        if let Some(function) = $reply.0.$function {
            // SAFETY: the promise that was made to `Reply::new`.
            unsafe { function($reply.0.context, $argument) }
        }
    };
}

impl Reply {
    /// # Safety
    /// `table` stays valid for as long as the result exists.
    pub unsafe fn new(table: WdReply) -> Self {
        Self(table)
    }

    pub fn fail(&self, cause: &str) {
        send!(self, fail(WdText::new(cause)));
    }

    pub fn bytes(&self, bytes: &[u8]) {
        send!(self, bytes(WdText::new(bytes)));
    }

    pub fn room(&self, room: &WdRoom) {
        send!(self, room(room));
    }

    pub fn commission(&self) -> *const WdCommission {
        self.0.commission
    }
}

/// What a behaviour says of itself when it is new.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// The drawing order.
    pub z_level: i32,
    /// What it is for.
    pub roles: Vec<Role>,
}

/// A type that a hook is answered with.
pub(crate) trait Answered {
    /// The plugin's end.
    fn send(self, message: &mut Message, reply: &Reply);

    /// The host's end. An unknown code reads as its list's fallback.
    fn receive(message: &Message, replies: Option<Box<Replies>>) -> Self;
}

impl Answered for () {
    fn send(self, _: &mut Message, _: &Reply) {}

    fn receive(_: &Message, _: Option<Box<Replies>>) {}
}

impl Answered for bool {
    fn send(self, message: &mut Message, _: &Reply) {
        message.answer.verdict = self.into();
    }

    fn receive(message: &Message, _: Option<Box<Replies>>) -> Self {
        message.answer.verdict == 1
    }
}

impl Answered for Vec<Pos> {
    fn send(self, _: &mut Message, reply: &Reply) {
        for at in self {
            send!(reply, tile(at));
        }
    }

    fn receive(_: &Message, replies: Option<Box<Replies>>) -> Self {
        replies.map(|it| it.tiles).unwrap_or_default()
    }
}

impl Answered for Description {
    fn send(self, message: &mut Message, reply: &Reply) {
        message.answer.z_level = self.z_level;
        for role in &self.roles {
            let table = role.to_abi();
            send!(reply, role(&raw const table));
        }
    }

    fn receive(message: &Message, replies: Option<Box<Replies>>) -> Self {
        Self { z_level: message.answer.z_level, roles: replies.unwrap_or_default().roles }
    }
}

impl Answered for Contact {
    fn send(self, message: &mut Message, _: &Reply) {
        message.answer.verdict = match self {
            Self::AsDeclared => abi::WD_CONTACT_AS_DECLARED,
            Self::Enter => abi::WD_CONTACT_ENTER,
            Self::Refuse => abi::WD_CONTACT_REFUSE,
            Self::Operate => abi::WD_CONTACT_OPERATE,
        };
    }

    fn receive(message: &Message, _: Option<Box<Replies>>) -> Self {
        match message.answer.verdict {
            abi::WD_CONTACT_ENTER => Self::Enter,
            abi::WD_CONTACT_REFUSE => Self::Refuse,
            abi::WD_CONTACT_OPERATE => Self::Operate,
            _ => Self::AsDeclared,
        }
    }
}

impl Answered for Decision {
    #[inline]
    fn send(self, message: &mut Message, _: &Reply) {
        (message.answer.verdict, message.answer.subject) = match self {
            Self::Wait => (abi::WD_DECIDE_WAIT, 0),
            Self::Step(direction) => (abi::WD_DECIDE_STEP, direction as u32),
            Self::Attack(target) => (abi::WD_DECIDE_ATTACK, target.0),
            Self::Ask(strategy) => (abi::WD_DECIDE_ASK, strategy.0),
        };
    }

    #[inline]
    fn receive(message: &Message, _: Option<Box<Replies>>) -> Self {
        let subject = message.answer.subject;
        match message.answer.verdict {
            abi::WD_DECIDE_STEP => Direction::from_code(subject).into(),
            abi::WD_DECIDE_ATTACK => Self::Attack(ThingId(subject)),
            abi::WD_DECIDE_ASK => Self::Ask(StrategyRef(subject)),
            _ => Self::Wait,
        }
    }
}

/// `cancelled` says whether there is a decision.
impl Answered for Option<Decision> {
    fn send(self, message: &mut Message, reply: &Reply) {
        message.answer.cancelled = self.is_some().into();
        if let Some(decision) = self {
            decision.send(message, reply);
        }
    }

    fn receive(message: &Message, replies: Option<Box<Replies>>) -> Self {
        (message.answer.cancelled != 0).then(|| Decision::receive(message, replies))
    }
}
