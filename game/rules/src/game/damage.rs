//! Damage, from its interception to the death that it may cause.

use waydown_content::Outcome;
use waydown_plugin::{Class, Death, Delivery, Harm, ThingId};
use waydown_runtime::Hook;

use super::Game;
use super::action::Refusal;
use super::interception::Ruling;
use crate::event::DamageCause;
use crate::narration::lines;
use crate::{Happening, Tone};

impl Game {
    /// Intercepts some damage, and does what is left of it. `harm` is left as it was ruled.
    /// `show` is told of the ruling before the damage lands.
    pub(super) fn hurt(
        &mut self,
        harm: &mut Harm,
        cause: DamageCause,
        show: impl FnOnce(&mut Self, &Harm, &[ThingId]),
    ) -> Result<(), Refusal> {
        self.check_harm(harm)?;
        let Ruling { batches, passed } = self.rule_on(harm);
        self.apply(batches);
        show(self, harm, &passed);
        let sender = harm.source.filter(|_| !passed.is_empty());
        self.land(harm, sender.map_or(cause, DamageCause::Effect))
    }

    /// Whether damage would do anything, if nothing intercepted it.
    pub(super) fn check_harm(&self, harm: &Harm) -> Result<(), Refusal> {
        match self.world.thing(harm.target).map(|it| it.class) {
            _ if harm.cancelled => Err(Refusal::STOPPED),
            _ if harm.amount <= 0 => Err(Refusal::Lapsed("no damage is left")),
            None => Err(Refusal::GONE),
            _ if self.world.is_immune(harm.target, &harm.kind) => Err(Refusal::IMMUNE),
            Some(Class::Object | Class::Creature) => Ok(()),
            Some(_) => Err(Refusal::DEAD),
        }
    }

    /// Does damage that has been ruled on.
    pub(super) fn land(&mut self, harm: &Harm, cause: DamageCause) -> Result<(), Refusal> {
        self.check_harm(harm)?;
        let Harm { target, amount, by, item, .. } = *harm;
        let (source, kind) =
            (harm.source.filter(|id| self.world.things.get(id).is_some()), &*harm.kind);
        let hurt = Hook::Hurt { source, amount, kind, by, item };
        self.spark_from(harm);
        if self.world.creature(target).is_none() {
            self.discover(target);
            self.notify(target, &hurt);
            return Ok(());
        }
        self.unmask(target);
        self.note_harm(target, source, kind);
        let victim = &mut self.world.things[&target];
        let lost = amount.min(victim.health);
        victim.health -= lost;
        let survives = victim.health > 0;

        let line = lines::damage(&self.world, target, amount, kind, cause);
        let happening =
            Happening::Damage { actor: source, target, amount: lost, kind: kind.to_owned() };
        self.narrator.emit_line(happening, self.world.in_view(target), Tone::of_harm(target), line);
        if survives || self.face_death(target, source, kind) {
            let culprit = source.filter(|_| by != Delivery::Terrain);
            self.alert(target, culprit.and_then(|it| self.world.place_of(it)));
            self.notify_creature(
                target,
                &hurt,
                &Hook::BearerHurt { source, amount, kind, by, item },
            );
        }
        Ok(())
    }

    pub(super) fn kill(
        &mut self,
        target: ThingId,
        killer: Option<ThingId>,
        kind: &str,
    ) -> Result<(), Refusal> {
        self.world.creature(target).ok_or(Refusal::DEAD)?;
        if self.world.is_immune(target, kind) {
            return Err(Refusal::IMMUNE);
        }
        self.unmask(target);
        self.note_harm(target, killer, kind);
        self.world.things[&target].health = 0;
        if self.face_death(target, killer, kind) { Err(Refusal::STOPPED) } else { Ok(()) }
    }

    /// Whoever wields or laid an object is the source of its damage.
    pub(super) fn answerable_for(&self, id: ThingId) -> ThingId {
        let object = self.world.things.get(&id).filter(|it| it.class == Class::Object);
        object.and_then(|it| it.bearer.or(it.owner)).unwrap_or(id)
    }

    /// Remembers who did it, for the victim's strategy and for the ending.
    fn note_harm(&mut self, target: ThingId, source: Option<ThingId>, kind: &str) {
        let other = source.filter(|&id| id != target);
        if target == ThingId::HERO {
            let culprit = other.and_then(|id| self.world.things.get(&id));
            self.run.last_harm = culprit.map_or(kind, |it| it.name()).to_owned();
        }
        if let Some(provoker) = other.filter(|&id| self.world.creature(id).is_some()) {
            self.world.things[&target].provoker = Some(provoker);
        }
    }

    /// For a creature with no health left. Returns whether something saves it.
    fn face_death(&mut self, id: ThingId, killer: Option<ThingId>, kind: &str) -> bool {
        let (mut death, asked) =
            (Death::new(id, killer, kind), self.interceptors::<Death>(None, id, None));
        let (batches, _) = self.intercept(&mut death, &asked);
        if death.health > 0 {
            let victim = &mut self.world.things[&id];
            victim.health = death.health.min(victim.max_health);
            let happening = Happening::Heal { target: id, amount: victim.health };
            self.narrator.emit(happening, self.world.in_view(id));
        } else {
            self.die(id, killer);
        }
        self.apply(batches);
        death.health > 0
    }

    fn die(&mut self, id: ThingId, killer: Option<ThingId>) {
        self.world.change(id, |thing| {
            (thing.class, thing.light, thing.pose, thing.is_hidden) =
                (Class::Corpse, None, None, false)
        });
        self.world.marks.cancel(id);
        let is_hers = self.world.things[&id].side == self.world.hero().side;
        let tone = if is_hers { Tone::Bad } else { Tone::Good };
        self.narrator.emit_line(
            Happening::Death { actor: id, killer },
            self.world.in_view(id),
            tone,
            format!("{} dies.", self.world.name_of(id)),
        );
        if id == ThingId::HERO {
            self.world.outcome = Outcome::Dead;
            self.narrator.emit(Happening::End { outcome: Outcome::Dead }, true);
        } else {
            self.leave_loot(id);
            self.lose_abilities(id, |_| true);
        }
        // They are told first and freed before their effects apply, as one of those may revive it.
        let batches = self.consult(id, &Hook::Died { killer }, |_| true, drop);
        self.world.change(id, |thing| thing.statuses.clear());
        if id == ThingId::HERO {
            self.world.look();
        }
        self.behaviours.detach_all(id);
        self.apply(batches);
    }
}
