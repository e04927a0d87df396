//! How what is intercepted travels to a behaviour, and back as it was altered.

use std::borrow::Cow;

use super::answers::Answered;
use super::wire::{Backing, Wire};
use super::{Message, Replies, Reply};
use crate::abi::{self, WdAnswer, WdText};
use crate::{Action, Attempt, Blow, Death, Direction, Dose, Harm, Healing, ThingId};

/// A row is `Type { field = table.field }`, and then its one text. What may be altered lies in the
/// answer's defaults, and a new text comes back as a reply.
macro_rules! alterable {
    ($($name:ident { $($field:ident = $($slot:ident).+),+ $(,)? } $(, $text:ident)?;)+) => {$(
        impl $name {
            fn write_numbers(&self, message: &mut Message) {
                $(self.$field.write(&mut message$(.$slot)+, &mut Backing::default());)+
            }

            #[allow(unused_variables)]
            fn read_from(message: &Message, text: &str) -> Self {
                Self {
                    // SAFETY: none of these fields is a pointer.
                    $($field: unsafe { Wire::read(&message$(.$slot)+) }.expect("each has a fallback"),)+
                    $($text: text.to_owned())?
                }
            }
        }

        impl Wire<Message<'_>> for Cow<'_, $name> {
            fn write(&self, message: &mut Message, _: &mut Backing) {
                self.write_numbers(message);
                $(message.call.text = WdText::new(&self.$text);)?
            }

            unsafe fn read(message: &Message) -> Result<Self, String> {
                Ok(Cow::Owned($name::read_from(message, message.text())))
            }
        }

        impl Answered for $name {
            #[allow(unused_variables)]
            fn send(self, message: &mut Message, reply: &Reply) {
                self.write_numbers(message);
                $(if self.$text != message.text() {
                    reply.bytes(self.$text.as_bytes());
                })?
            }

            fn receive(message: &Message, replies: Option<Box<Replies>>) -> Self {
                match replies.filter(|it| !it.bytes.is_empty()) {
                    Some(replies) => Self::read_from(message, &String::from_utf8_lossy(&replies.bytes)),
                    None => Self::read_from(message, message.text()),
                }
            }
        }
    )+};
}

alterable! {
    Blow {
        attacker = call.other, defender = call.target, riposte = call.amount,
        advantage = answer.advantage, strength = answer.strength, damage = answer.damage,
        cancelled = answer.cancelled,
    }, kind;
    Harm {
        source = answer.source, target = answer.target, amount = answer.amount, by = call.option,
        item = call.item, cancelled = answer.cancelled,
    }, kind;
    Healing {
        source = answer.source, target = answer.target, amount = answer.amount, item = call.item,
        cancelled = answer.cancelled,
    };
    Dose {
        source = answer.source, target = answer.target, turns = answer.amount, by = call.option,
        cancelled = answer.cancelled,
    }, status;
    Death { victim = call.target, killer = call.other, health = answer.amount }, kind;
    Attempt {
        actor = call.other, action = answer, forced = call.amount, cancelled = answer.cancelled,
    };
}

impl Wire<WdAnswer> for Action {
    fn write(&self, answer: &mut WdAnswer, _: &mut Backing) {
        (answer.verdict, answer.subject) = match *self {
            Self::Wait => (abi::WD_ACTION_WAIT, 0),
            Self::Step(direction) => (abi::WD_ACTION_STEP, direction as u32),
            Self::Attack(target) => (abi::WD_ACTION_ATTACK, target.0),
            Self::Use(item, at) => {
                answer.at = at;
                (abi::WD_ACTION_USE, item.0)
            }
            Self::Equip(item) => (abi::WD_ACTION_EQUIP, item.0),
            Self::Unequip(item) => (abi::WD_ACTION_UNEQUIP, item.0),
            Self::Take(item) => (abi::WD_ACTION_TAKE, item.0),
            Self::Drop(item) => (abi::WD_ACTION_DROP, item.0),
            Self::Slide(direction, distance) => {
                answer.amount = distance;
                (abi::WD_ACTION_SLIDE, direction as u32)
            }
            Self::Teleport(at) => {
                answer.at = at;
                (abi::WD_ACTION_TELEPORT, 0)
            }
            Self::Descend => (abi::WD_ACTION_DESCEND, 0),
            Self::Transform => (abi::WD_ACTION_TRANSFORM, 0),
        };
    }

    unsafe fn read(answer: &WdAnswer) -> Result<Self, String> {
        let thing = ThingId(answer.subject);
        Ok(match (answer.verdict, Direction::from_code(answer.subject)) {
            (abi::WD_ACTION_STEP, Some(direction)) => Self::Step(direction),
            (abi::WD_ACTION_ATTACK, _) => Self::Attack(thing),
            (abi::WD_ACTION_USE, _) => Self::Use(thing, answer.at),
            (abi::WD_ACTION_EQUIP, _) => Self::Equip(thing),
            (abi::WD_ACTION_UNEQUIP, _) => Self::Unequip(thing),
            (abi::WD_ACTION_TAKE, _) => Self::Take(thing),
            (abi::WD_ACTION_DROP, _) => Self::Drop(thing),
            (abi::WD_ACTION_SLIDE, Some(direction)) => Self::Slide(direction, answer.amount),
            (abi::WD_ACTION_TELEPORT, _) => Self::Teleport(answer.at),
            (abi::WD_ACTION_DESCEND, _) => Self::Descend,
            (abi::WD_ACTION_TRANSFORM, _) => Self::Transform,
            _ => Self::Wait,
        })
    }
}
