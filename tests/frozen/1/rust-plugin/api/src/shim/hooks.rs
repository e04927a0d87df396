//! From a hook's code to a trait's method.

use super::Reply;
use crate::abi::{self, WdAnswer, WdCall};
use crate::{Blow, Contact, Damage, Decision, DungeonObject, Monster, Strategy, ThingId, World};

pub(crate) struct Hook<'call> {
    pub call: &'call WdCall,
    pub text: &'call str,
    pub reply: &'call Reply,
}

impl Hook<'_> {
    fn damage(&self, source: u32, target: u32) -> Damage<'_> {
        Damage {
            source: ThingId::from_code(source),
            target: ThingId(target),
            amount: self.call.amount,
            kind: self.text,
        }
    }

    fn alter_blow(&self, answer: &mut WdAnswer, alter: impl FnOnce(&mut Blow)) {
        let mut blow = Blow {
            advantage: answer.advantage,
            strength: answer.strength,
            damage: answer.damage,
            cancelled: answer.cancelled != 0,
            ..Blow::new(
                ThingId(self.call.other),
                ThingId(self.call.target),
                self.text,
                self.call.amount != 0,
            )
        };
        alter(&mut blow);
        answer.advantage = blow.advantage;
        answer.strength = blow.strength;
        answer.damage = blow.damage;
        answer.cancelled = blow.cancelled.into();
        if blow.kind != self.text {
            self.reply.bytes(blow.kind.as_bytes());
        }
    }
}

/// One trait's way of answering. It is apart from `T` because a type may implement several.
pub(crate) trait Hooks<T> {
    fn answer(it: &mut T, hook: &Hook, world: &mut World, answer: &mut WdAnswer);
}

pub(crate) struct AsObject;
pub(crate) struct AsMonster;
pub(crate) struct AsStrategy;

impl<T: DungeonObject> Hooks<T> for AsObject {
    fn answer(it: &mut T, hook: &Hook, world: &mut World, answer: &mut WdAnswer) {
        let (call, other) = (hook.call, ThingId(hook.call.other));
        match call.hook {
            abi::WD_HOOK_DESCRIBE => {
                answer.z_level = it.z_level();
                it.roles().iter().for_each(|role| hook.reply.role(role));
            }
            abi::WD_HOOK_SPAWNED => it.spawned(world),
            abi::WD_HOOK_TURN_PASSED => it.turn_passed(world),
            abi::WD_HOOK_CONTACT => {
                answer.verdict = match it.contact(world, other) {
                    Contact::AsDeclared => abi::WD_CONTACT_AS_DECLARED,
                    Contact::Enter => abi::WD_CONTACT_ENTER,
                    Contact::Refuse => abi::WD_CONTACT_REFUSE,
                    Contact::Operate => abi::WD_CONTACT_OPERATE,
                }
            }
            abi::WD_HOOK_ENTERED => it.entered(world, other),
            abi::WD_HOOK_SIGNAL => it.signalled(world, &hook.text.into(), call.amount != 0),
            abi::WD_HOOK_HURT => it.damaged(world, hook.damage(call.other, call.me)),
            abi::WD_HOOK_USED => answer.verdict = it.used(world, other, call.at).into(),
            abi::WD_HOOK_TARGET_AREA => {
                it.target_area(world, other, call.at).into_iter().for_each(|at| hook.reply.tile(at))
            }
            abi::WD_HOOK_EQUIPPED => it.equipped(world, other, call.amount != 0),
            abi::WD_HOOK_BEFORE_BLOW => hook.alter_blow(answer, |blow| it.before_blow(world, blow)),
            abi::WD_HOOK_BEARER_HIT => {
                it.bearer_hit(world, hook.damage(ThingId::code(world.me().bearer), call.other))
            }
            abi::WD_HOOK_BEARER_HURT => {
                it.bearer_hurt(world, hook.damage(call.other, ThingId::code(world.me().bearer)))
            }
            _ => {}
        }
        let presence = it.presence();
        answer.blocks = presence.blocks.code();
        answer.harms = presence.harms.code();
        answer.opaque = presence.opaque.into();
        answer.charges = it.charges().unwrap_or(-1);
    }
}

impl<T: Monster> Hooks<T> for AsMonster {
    fn answer(it: &mut T, hook: &Hook, world: &mut World, answer: &mut WdAnswer) {
        let call = hook.call;
        match call.hook {
            abi::WD_HOOK_DESCRIBE => answer.z_level = it.z_level(),
            abi::WD_HOOK_SPAWNED => it.spawned(world),
            abi::WD_HOOK_TURN_PASSED => it.turn_passed(world),
            abi::WD_HOOK_MOVED => it.moved(world, call.at),
            abi::WD_HOOK_BEFORE_BLOW => hook.alter_blow(answer, |blow| it.before_blow(world, blow)),
            abi::WD_HOOK_HIT => it.hit(world, hook.damage(call.me, call.other)),
            abi::WD_HOOK_HURT => it.hurt(world, hook.damage(call.other, call.me)),
            abi::WD_HOOK_DIED => it.died(world, ThingId::from_code(call.other)),
            _ => {}
        }
    }
}

impl<T: Strategy> Hooks<T> for AsStrategy {
    fn answer(it: &mut T, hook: &Hook, world: &mut World, answer: &mut WdAnswer) {
        match hook.call.hook {
            abi::WD_HOOK_SPAWNED => it.spawned(world),
            abi::WD_HOOK_DECIDE => {
                (answer.verdict, answer.subject) = match it.decide(world) {
                    Decision::Wait => (abi::WD_DECIDE_WAIT, 0),
                    Decision::Step(direction) => (abi::WD_DECIDE_STEP, direction as u32),
                    Decision::Attack(target) => (abi::WD_DECIDE_ATTACK, target.0),
                    Decision::Ask(strategy) => (abi::WD_DECIDE_ASK, strategy.0),
                }
            }
            _ => {}
        }
    }
}
