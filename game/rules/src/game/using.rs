//! Using items and abilities, and their cooldowns.

use waydown_content::When;
use waydown_plugin::{Pos, Role, ThingId};
use waydown_runtime::{Answer, Hook};

use super::Game;
use super::action::Refusal;
use crate::behaviours::Batch;
use crate::{Happening, Thing, Tone};

/// As a line names an item or an ability.
fn title(item: &Thing) -> String {
    if item.kind().is_ability() { item.name().to_owned() } else { format!("the {}", item.name()) }
}

impl Game {
    pub(super) fn use_item(
        &mut self,
        user: ThingId,
        item: ThingId,
        at: Pos,
    ) -> Result<(), Refusal> {
        let thing = self.own_item(user, item)?;
        self.check_ready(thing)?;
        let here = self.world.place_of(user).ok_or(Refusal::GONE)?;
        let at = match thing.profile.aim_range() {
            None => here,
            Some(range) if here.distance(at) <= range && self.world.sees(here, at) => at,
            Some(_) => return Err(format!("{} cannot reach {at}", title(thing)).into()),
        };
        // Trying it is a gamble, so it is spent even if it does her no good.
        let is_gamble =
            thing.look.is_some() && user == ThingId::HERO && thing.profile.aim_range().is_none();
        if user == ThingId::HERO {
            self.identify(item, true);
        }
        let (hook, mut was_used) = (Hook::Used { user, target: at }, false);
        let batches =
            self.consult(item, &hook, |_| true, |it| was_used |= it == Answer::Used(true));
        if user == ThingId::HERO && batches.iter().any(Batch::asks) {
            self.apply_pending_use(batches, item, at);
            return Err(Refusal::Lapsed("it waits for her answer"));
        }
        if !was_used && !is_gamble {
            // A behaviour that queued anything is taken to have said why.
            let refusal = match batches[..] {
                [] => {
                    Refusal::Explained(format!("Nothing comes of {}.", title(self.existing(item)?)))
                }
                _ => Refusal::Lapsed("nothing came of it"),
            };
            self.apply(batches);
            return Err(refusal);
        }
        self.complete_use(user, item, at, batches);
        Ok(())
    }

    pub(super) fn check_ready(&self, item: &Thing) -> Result<(), Refusal> {
        if let Some(bearer) = item
            .bearer
            .and_then(|it| self.world.thing(it))
            .filter(|it| item.equipped && it.is_disarmed())
        {
            return Err(Refusal::Explained(format!(
                "{} has no hand free for {}.",
                bearer.name(),
                title(item)
            )));
        }
        match self.world.cooldown(item) {
            0 => Ok(()),
            1 => Err(Refusal::Explained(format!("{} needs another turn.", item.name()))),
            turns => Err(Refusal::Explained(format!("{} needs {turns} more turns.", item.name()))),
        }
    }

    /// Says that an item has been used, applies what it does, and spends it.
    pub(super) fn complete_use(
        &mut self,
        user: ThingId,
        item: ThingId,
        at: Pos,
        batches: Vec<Batch>,
    ) {
        let Some(thing) = self.world.thing(item) else { return };
        let (profile, title) = (thing.profile.clone(), title(thing));
        self.world.turn_toward(user, at);
        let line = format!("{} uses {title}.", self.world.name_of(user));
        let happening = Happening::Use { actor: user, item, kind: profile.kind.id.clone(), at };
        self.narrator.emit_line(happening, self.world.in_view(user), Tone::Plain, line);
        self.set_cooldown(item, profile.kind.cooldown, true);
        self.apply(batches);
        if profile.has(&Role::Consumed)
            && !profile.kind.is_ability()
            && !self.is_protected(item, user)
        {
            self.remove(item);
        }
    }

    pub(super) fn recharge(&mut self, item: ThingId, amount: i32) -> Result<(), Refusal> {
        let listens = |it: &Thing| it.kind().all_triggers().any(|it| it.when == When::Recharged);
        self.world
            .thing(item)
            .filter(|it| it.charges.is_some() || listens(it))
            .ok_or(Refusal::Lapsed("it counts no charges"))?;
        self.notify(item, &Hook::Recharged { amount });
        Ok(())
    }

    pub(super) fn set_cooldown(&mut self, item: ThingId, turns: i32, is_being_used: bool) {
        let Some(thing) = self.world.thing(item) else { return };
        // The turn of its use is not one of those meant.
        let is_under_way =
            self.command.is_some() || (self.acting.is_some() && self.acting == thing.bearer);
        let ready_on = self.world.turn + turns as u32 + u32::from(is_being_used && is_under_way);
        self.world.things[&item].ready_on = if turns > 0 { ready_on } else { 0 };
    }
}
