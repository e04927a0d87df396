//! A thing becoming another kind, coming back to life, or being copied.

use std::sync::Arc;

use waydown_content::{Kind, Override, Reference};
use waydown_plugin::{Action, Class, Pos, ThingId};

use super::Game;
use super::action::Refusal;

use crate::{Happening, Thing, Tone, way_down};

impl Game {
    pub(super) fn transform(
        &mut self,
        id: ThingId,
        reference: &Reference,
        by: Option<ThingId>,
    ) -> Result<(), Refusal> {
        if self.intercept_action(id, Action::Transform, by)?.is_some() {
            return Err(Refusal::STOPPED);
        }
        let thing = &self.world.things[&id];
        let (old, bearer, had_loot) = (thing.profile.clone(), thing.bearer, thing.has_loot());
        let mut reference = reference.framed(old.reference.frame);
        if old.kind.is_monster {
            // Its loot stays its own, so that no change of shape makes or loses a key.
            reference.with.retain(|it| !matches!(it, Override::Drops(_) | Override::DropChance(_)));
            reference.with.extend([
                Override::Drops(old.kind.drops.clone()),
                Override::DropChance(old.kind.drop_chance),
            ]);
        }
        let kind = self.complete_kind(&reference)?;
        self.check_transform(thing, &kind)?;
        let (name, health) = (self.world.name_of(id).to_owned(), (thing.health, thing.max_health));
        self.unstow(id);
        self.lose_abilities(id, |ability| old.kind.abilities.iter().any(|it| it.id == ability.id));
        // Losing those ran their behaviours.
        self.world.thing(id).filter(|it| it.class != Class::Corpse).ok_or(Refusal::GONE)?;
        // Whatever hid it goes with its old behaviours, so nothing else would ever reveal it.
        self.reveal(id);
        self.embody(id, &reference, kind.clone());
        self.roll_stats(id);
        self.give_look(id);
        let culprit = by.map(|it| self.answerable_for(it));
        let culprit = culprit.filter(|&it| it != id && self.world.creature(it).is_some());
        let thing = &mut self.world.things[&id];
        thing.provoker = culprit.or(thing.provoker);
        thing.spent_loot.retain(|it| *it != kind.id);
        thing.spent_loot.extend((!had_loot).then(|| kind.id.clone()));
        if kind.is_monster {
            let share =
                i64::from(health.0) * i64::from(thing.max_health) / i64::from(health.1.max(1));
            thing.health = (share as i32).clamp(1, thing.max_health);
        }
        if let Some(bearer) = bearer {
            self.stow(bearer, id, false);
        }
        let line = format!("{name} turns into {}.", self.world.name_of(id));
        let happening = Happening::Transform { actor: id, kind: kind.id.clone() };
        self.narrator.emit_line(happening, self.world.in_view(id), Tone::Plain, line);
        self.awaken_without_items(id);
        Ok(())
    }

    fn check_transform(&self, thing: &Thing, kind: &Kind) -> Result<(), Refusal> {
        let is_held = thing.bearer.is_some();
        match thing.class {
            Class::Corpse => Err(Refusal::DEAD),
            Class::Creature if kind.takes_up_tile() => Ok(()),
            Class::Cloud if kind.is_monster && !kind.takes_up_tile() => Ok(()),
            Class::Object if !kind.is_monster && (!is_held || kind.is_item()) => {
                let is_key = self.world.is_key(&kind.id);
                if is_key || self.is_needed(thing.id) { Err(Refusal::NEEDED) } else { Ok(()) }
            }
            _ => Err(format!(
                "{} cannot become a `{}`: a monster stays a monster, an object an object, and what is carried an item",
                thing.name(),
                kind.id
            )
            .into()),
        }
    }

    pub(super) fn revive(&mut self, id: ThingId, health: i32) -> Result<(), Refusal> {
        let thing = &self.world.things[&id];
        if thing.class != Class::Corpse || id == ThingId::HERO {
            return Err(Refusal::Lapsed("its subject is not a monster's corpse"));
        }
        let reference = thing.profile.reference.clone();
        let kind = self.complete_kind(&reference)?;
        let at = self
            .world
            .place_of(id)
            .and_then(|at| self.free_tile_near(self.world.mover_of(&kind), at));
        let at = at.ok_or(Refusal::Lapsed("there is no free tile near"))?;
        let thing = &mut self.world.things[&id];
        (thing.class, thing.health, thing.energy) =
            (Class::Creature, health.min(thing.max_health), 0);
        if thing.has_loot() {
            thing.spent_loot.push(kind.id.clone());
        }
        self.embody(id, &reference, kind.clone());
        self.behaviours.note_revival(id);
        self.world.set_down(id, at);
        self.narrator.emit(
            Happening::Spawn { actor: id, kind: kind.id.clone(), at },
            self.world.in_view(id),
        );
        self.awaken_without_items(id);
        Ok(())
    }

    pub(super) fn clone_thing(
        &mut self,
        id: ThingId,
        original: ThingId,
        at: Pos,
    ) -> Result<(), Refusal> {
        let thing = &self.world.things[&original];
        let kind = self.admit(&thing.profile.reference)?;
        let has_key = || {
            way_down::items_in(&self.world, self.catalog(), thing).any(|it| self.world.is_key(it))
        };
        match thing.class {
            Class::Corpse => return Err(Refusal::DEAD),
            Class::Object if has_key() || self.is_needed(original) => {
                return Err(Refusal::Lapsed("what opens the way cannot be copied"));
            }
            _ => {}
        }
        let at = self.free_tile_near(self.world.mover_of(&kind), at);
        let at = at.ok_or("a copy cannot be made in a wall, or with no free tile near")?;
        let abilities = thing.bag.abilities().iter().filter_map(|&it| self.world.thing(it));
        let abilities: Vec<_> = abilities.map(|it| it.profile.reference.clone()).collect();
        let (copy, saved) = (thing.copy(id), self.behaviours.saved_instances(original));
        let copy = self.world.add(copy);
        self.behaviours.restore(&self.registry, copy, saved, |warning| self.narrator.warn(warning));
        self.world.set_down(id, at);
        self.settle(id, true);
        self.narrator.emit(
            Happening::Spawn { actor: id, kind: kind.id.clone(), at },
            self.world.in_view(id),
        );
        for ability in abilities {
            self.outfit(id, &ability);
        }
        Ok(())
    }

    /// Gives a thing a kind's looks and fresh behaviours. Those of its statuses stay.
    fn embody(&mut self, id: ThingId, reference: &Reference, kind: Arc<Kind>) {
        self.world.marks.cancel(id);
        let profile = self.behaviours.attach_kind(&self.registry, id, reference, kind);
        self.world.set_profile(id, profile);
        self.behaviours.enrol(&self.world.things[&id]);
        self.settle(id, true);
    }
}
