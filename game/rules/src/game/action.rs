//! What anyone can do, and the one place where it is done.
//!
//! The player's commands, strategies' decisions and behaviours' effects all become an [`Action`].

use waydown_plugin::{Class, Direction, Pos, Role, ThingId};
use waydown_runtime::{Answer, Hook};

use super::Game;
use crate::{Happening, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Wait,
    /// It may become an attack, a swap with a friend, or the working of an object.
    Step(Direction),
    /// One ordinary blow, at a creature in sight that is within `reach`.
    Attack {
        target: ThingId,
        reach: i32,
    },
    Use {
        item: ThingId,
        at: Pos,
    },
    /// Puts a carried item on, or takes it off.
    Equip {
        item: ThingId,
        on: bool,
    },
    /// From the floor, or from its bearer.
    Take {
        item: ThingId,
    },
    Drop {
        item: ThingId,
    },
    /// Summons the campaign's guide.
    CallGuide,
}

/// Why an action did not happen. It costs the hero no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// The reason is plain to see, or has been said.
    Plain,
    /// With a line for the player.
    Explained(String),
    /// It could never have worked, which is a fault in a behaviour that asks for it.
    Illegal(String),
}

impl Refusal {
    pub fn explained(line: impl Into<String>) -> Self {
        Self::Explained(line.into())
    }
}

impl Game {
    pub(super) fn perform(&mut self, actor: ThingId, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Wait => {}
            Action::Step(direction) => self.step(actor, direction)?,
            Action::Attack { target, reach } => {
                self.check_attack(actor, target, reach)?;
                self.attack(actor, target, false);
            }
            Action::Use { item, at } => self.use_item(actor, item, at)?,
            Action::Equip { item, on } => self.equip(actor, item, on, true),
            Action::Take { item } => self.take(actor, item)?,
            Action::Drop { item } => self.let_fall(item),
            Action::CallGuide => self.call_guide(actor)?,
        }
        Ok(())
    }

    /// Performs an action that a behaviour asked for. Only an illegal one is an error.
    pub(super) fn perform_for_behaviour(
        &mut self,
        actor: ThingId,
        action: Action,
    ) -> Result<(), String> {
        match self.perform(actor, action) {
            Err(Refusal::Illegal(cause)) => Err(cause),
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
            return Err(Refusal::Illegal("an attack is between two creatures".into()));
        }
        let (from, to) =
            world.place_of(attacker).zip(world.place_of(target)).ok_or(Refusal::Plain)?;
        // Neighbours always see each other, so most blows need no field of view.
        if from.distance(to) > reach || (from.distance(to) > 1 && !world.sees(from, to)) {
            let (attacker, target) = (world.name_of(attacker), world.name_of(target));
            return Err(Refusal::Illegal(format!("{attacker} cannot reach {target}")));
        }
        Ok(())
    }

    fn use_item(&mut self, user: ThingId, item: ThingId, at: Pos) -> Result<(), Refusal> {
        let thing = self.world.thing(item).ok_or(Refusal::Plain)?;
        let (kind, name) = (thing.kind().id.clone(), thing.name().to_owned());
        let (is_consumed, mut was_used) = (thing.profile.has(&Role::Consumed), false);
        let hook = Hook::Used { user, target: at };
        let batches =
            self.consult(item, &hook, |_| true, |it| was_used |= it == Answer::Used(true));
        if !was_used {
            // A behaviour that queued anything is taken to have said why.
            let refusal = match batches[..] {
                [] => Refusal::Explained(format!("Nothing comes of the {name}.")),
                _ => Refusal::Plain,
            };
            self.apply(batches);
            return Err(refusal);
        }
        self.world.turn_toward(user, at);
        let line = format!("{} uses the {name}.", self.world.name_of(user));
        let happening = Happening::Use { actor: user, item, kind, at };
        self.narrator.emit_line(happening, self.world.in_view(user), Tone::Plain, line);
        self.apply(batches);
        if is_consumed && !self.is_protected(item, user) {
            self.remove(item);
        }
        Ok(())
    }

    fn call_guide(&mut self, caller: ThingId) -> Result<(), Refusal> {
        let Some(guide) = self.campaign().guide.clone() else {
            return Err(Refusal::explained("No guide answers in this dungeon."));
        };
        if !self.world.has_exit() {
            return Err(Refusal::explained("There is no way down from here."));
        }
        let at = self.world.place_of(caller).ok_or(Refusal::Plain)?;
        if let Some(old) = self.run.guide {
            self.remove(old);
        }
        let id = self.run.new_id();
        self.spawn(id, &guide, (caller, at), |thing| thing.owner = Some(caller))
            .map_err(Refusal::Explained)?;
        self.run.guide = Some(id);
        let line = format!("Follow the {}.", self.world.name_of(id));
        self.narrator.emit_line(Happening::Say { actor: id }, true, Tone::Story, line);
        Ok(())
    }
}
