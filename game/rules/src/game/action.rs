//! What anyone can do, and the one place where it is done.
//!
//! The player's commands, strategies' decisions and behaviours' effects all become an [`Action`].

use waydown_plugin::{Action, Attempt, Class, ThingId, limits};

use waydown_runtime::HookCode;

use super::Game;
use super::secrets::can_be_shut;
use crate::{Happening, Tone};

/// Why an action or an effect did not happen. It costs the hero no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// For a reason that is plain to see or has been said, so only a trace gives it.
    Lapsed(&'static str),
    /// With a line for the player.
    Explained(String),
    /// An interception forbade an action, and may have said why.
    Forbidden { is_explained: bool },
    /// It could never have worked, which is a fault in a behaviour that asks for it.
    Illegal(String),
}

impl Refusal {
    pub const GONE: Self = Self::Lapsed("its subject has left the game");
    pub const DEAD: Self = Self::Lapsed("its subject is not a living creature");
    pub const STOPPED: Self = Self::Lapsed("an interception stopped it");
    pub const IMMUNE: Self = Self::Lapsed("its target is immune");
    pub const NEEDED: Self = Self::Lapsed("the way down would be lost");

    pub fn explained(line: impl Into<String>) -> Self {
        Self::Explained(line.into())
    }
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self::Illegal(cause)
    }
}

impl From<&str> for Refusal {
    fn from(cause: &str) -> Self {
        Self::Illegal(cause.to_owned())
    }
}

impl Game {
    /// Performs an action, or what an interception puts in its place. `by` is the thing whose effect
    /// it is, if it is no command or decision.
    pub(super) fn attempt(
        &mut self,
        actor: ThingId,
        action: Action,
        by: Option<ThingId>,
    ) -> Result<(), Refusal> {
        let applied = self.chain.applied;
        let Some(other) = self.intercept_action(actor, action, by)? else {
            let is_disturbed = self.chain.applied != applied;
            return match self.perform(actor, action, by) {
                Err(Refusal::Illegal(_)) if is_disturbed => {
                    Err(Refusal::Lapsed("an interception's effects came first"))
                }
                done => done,
            };
        };
        // It costs the turn even if it fails, or the player could roll again for free.
        let done = self.perform(actor, other, by.or(Some(actor)));
        if done.is_err() && matches!(other, Action::Step(_)) {
            let line = format!("{} stumbles.", self.world.name_of(actor));
            let seen = self.world.in_view(actor);
            self.narrator.emit_line(Happening::Say { actor }, seen, Tone::Plain, line);
        }
        self.trace_outcome(|| format!("in its place, {other:?}"), &done);
        Ok(())
    }

    /// The action that takes this one's place, if any.
    #[inline]
    pub(super) fn intercept_action(
        &mut self,
        actor: ThingId,
        action: Action,
        by: Option<ThingId>,
    ) -> Result<Option<Action>, Refusal> {
        let is_alone = self.world.thing(actor).is_none_or(|it| it.bag.is_untouched())
            && self.behaviours.auras.is_empty();
        if is_alone
            && matches!(action, Action::Step(_) | Action::Wait)
            && !self.behaviours.hears(actor, HookCode::BeforeAction)
        {
            return Ok(None);
        }
        self.ask_about_action(actor, action, by)
    }

    fn ask_about_action(
        &mut self,
        actor: ThingId,
        action: Action,
        by: Option<ThingId>,
    ) -> Result<Option<Action>, Refusal> {
        let item = match action {
            Action::Use(item, _)
            | Action::Equip(item)
            | Action::Unequip(item)
            | Action::Take(item)
            | Action::Drop(item) => Some(item),
            _ => None,
        };
        let asked = self.interceptors::<Attempt>(None, actor, item);
        if asked.is_empty() {
            return Ok(None);
        }
        let meant = match action {
            Action::Step(direction) => {
                self.foe_ahead(actor, direction).map_or(action, Action::Attack)
            }
            _ => action,
        };
        let is_own =
            |by| by == actor || self.world.thing(by).is_some_and(|it| it.bearer == Some(actor));
        let mut attempt = Attempt::new(actor, meant, !by.is_none_or(is_own));
        let (batches, _) = self.intercept(&mut attempt, &asked);
        let was_alive = self.world.creature(actor).is_some();
        let is_explained = !batches.is_empty();
        self.apply(batches);
        match attempt {
            Attempt { cancelled: true, .. } => Err(Refusal::Forbidden { is_explained }),
            _ if self.world.thing(actor).is_none() => Err(Refusal::GONE),
            _ if was_alive && self.world.creature(actor).is_none() => Ok(Some(Action::Wait)),
            Attempt { action, .. } => Ok((action != meant).then_some(action)),
        }
    }

    fn perform(
        &mut self,
        actor: ThingId,
        action: Action,
        by: Option<ThingId>,
    ) -> Result<(), Refusal> {
        match action {
            Action::Step(direction) => self.step(actor, direction),
            Action::Attack(target) => {
                self.check_attack(actor, target, if by.is_some() { i32::MAX } else { 1 })?;
                self.attack(actor, target, false)
            }
            Action::Use(door, _) if self.world.thing(door).is_some_and(can_be_shut) => {
                self.shut(actor, door)
            }
            Action::Use(item, at) => self.use_item(actor, item, at),
            Action::Equip(item) => self.put_on(actor, item, by),
            Action::Unequip(item) => self.take_off(actor, item),
            Action::Take(item) => self.take(actor, item, by),
            Action::Drop(item) => self.drop_item(actor, item, by),
            Action::Slide(direction, distance) => {
                self.push(actor, direction, distance.min(limits::LAYOUT_SIDE), by)
            }
            Action::Teleport(at) => self.teleport(by.unwrap_or(actor), actor, at),
            Action::Descend if actor != ThingId::HERO => Err("only the hero can go down".into()),
            Action::Descend => {
                self.run.descending = true;
                Ok(())
            }
            Action::Wait if actor == ThingId::HERO => {
                self.search_round();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn check_attack(&self, attacker: ThingId, target: ThingId, reach: i32) -> Result<(), Refusal> {
        let world = &self.world;
        let has_body = |id| {
            world
                .things
                .get(&id)
                .is_some_and(|it| matches!(it.class, Class::Creature | Class::Corpse))
        };
        if attacker == target || !has_body(attacker) || !has_body(target) {
            return Err("an attack is between two creatures".into());
        }
        let (from, to) =
            world.place_of(attacker).zip(world.place_of(target)).ok_or(Refusal::GONE)?;
        // Neighbours always see each other, so most blows need no field of view.
        if from.distance(to) > reach || (from.distance(to) > 1 && !world.sees(from, to)) {
            let (attacker, target) = (world.name_of(attacker), world.name_of(target));
            return Err(format!("{attacker} cannot reach {target}").into());
        }
        Ok(())
    }
}
