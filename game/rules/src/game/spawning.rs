//! Things coming into the game, and leaving it.

use std::sync::Arc;

use waydown_content::{Kind, Reference, limits};
use waydown_plugin::{Delivery, Dose, Pos, ThingId};
use waydown_runtime::Hook;

use super::Game;
use super::action::Refusal;
use crate::behaviours::Attachment;
use crate::terrain::Mover;
use crate::{Happening, Thing};

/// How far a monster may appear from where it was meant to, if that tile is taken.
const SPILL_RANGE: i32 = 2;

impl Game {
    /// Adds a thing that is nowhere yet, with its stats rolled.
    pub(super) fn make(&mut self, id: ThingId, reference: &Reference) -> Option<&mut Thing> {
        let kind = self.registry.catalog.kind(reference)?;
        let profile = self.behaviours.attach_kind(&self.registry, id, reference, kind.clone());
        let mut thing = Thing::new(id, profile);
        thing.charges = self.behaviours.declared(id).charges.filter(|_| !kind.is_ability());
        thing.face(Some(reference.frame.map_or(kind.facing, |frame| frame.direction(kind.facing))));
        self.behaviours.enrol(self.world.add(thing));
        self.roll_stats(id);
        self.make_secret(id);
        self.give_look(id);
        self.world.thing_mut(id)
    }

    /// Gives a monster its kind's stats, and all its health.
    pub(super) fn roll_stats(&mut self, id: ThingId) {
        let thing = &mut self.world.things[&id];
        let kind = &thing.profile.kind;
        if kind.is_monster {
            [thing.max_health, thing.strength, thing.speed, thing.pace] =
                [kind.health, kind.strength, kind.speed, kind.pace]
                    .map(|roll| self.run.dice.throw(roll).clamp(0, limits::NUMBER));
            thing.health = thing.max_health;
        }
    }

    /// Gives a thing that has found its place its items, abilities and statuses, and its first hook.
    pub(super) fn awaken(&mut self, id: ThingId) {
        let Some(thing) = self.world.thing(id) else { return };
        let (profile, has_loot) = (thing.profile.clone(), thing.has_loot());
        for item in profile.kind.inventory.iter().filter(|_| has_loot) {
            self.outfit(id, &item.framed(profile.reference.frame));
        }
        self.awaken_without_items(id);
    }

    pub(super) fn awaken_without_items(&mut self, id: ThingId) {
        let Some(profile) = self.world.thing(id).map(|it| it.profile.clone()) else { return };
        for ability in &profile.kind.abilities {
            self.outfit(id, &ability.framed(profile.reference.frame));
        }
        let batches = self.consult(
            id,
            &Hook::Spawned,
            |it| !matches!(it.attachment, Attachment::Status(_)),
            drop,
        );
        self.apply(batches);
        for status in &profile.kind.statuses {
            // It may be immune to a status of its own.
            _ = self.afflict(Dose::new(id, status.as_str(), 0, Delivery::Direct), None);
        }
    }

    /// `parent` is whoever makes it.
    pub(super) fn spawn(
        &mut self,
        id: ThingId,
        reference: &Reference,
        (parent, at): (ThingId, Pos),
        adjust: impl FnOnce(&mut Thing),
    ) -> Result<(), Refusal> {
        if reference.is_terrain {
            return self.spill(at, reference, None);
        }
        let kind = self.admit(reference)?;
        let spent_loot = self.inherited_loot(parent, &kind, at);
        let at = self.free_tile_near(self.world.mover_of(&kind), at).ok_or_else(|| {
            match self.world.tiles.is_floor(at) {
                true => Refusal::Lapsed("there is no free tile or firm ground near"),
                false => format!("`{}` cannot be spawned in a wall", kind.id).into(),
            }
        })?;
        // It knows what its maker does, so a sleeper's company is asleep too.
        let maker = self.world.thing(parent).filter(|it| it.is_actor() && it.senses().is_some());
        let mind =
            maker.map(|it| it.mind).filter(|_| kind.senses.is_some() && kind.awareness.is_none());
        if let Some(thing) = self.make(id, reference) {
            (thing.spent_loot, thing.is_stray) = (spent_loot, !kind.is_monster);
            thing.mind = mind.unwrap_or(thing.mind);
            adjust(thing);
        }
        self.world.set_down(id, at);
        self.narrator.emit(
            Happening::Spawn { actor: id, kind: kind.id.clone(), at },
            self.world.is_visible(at),
        );
        self.awaken(id);
        Ok(())
    }

    pub(super) fn free_tile_near(&self, mover: Mover, at: Pos) -> Option<Pos> {
        let is_free = |&near: &Pos| {
            self.world.is_open(mover, near) && (near == at || self.world.sees(at, near))
        };
        let near = at.within(SPILL_RANGE).filter(|_| self.world.tiles.is_floor(at));
        near.filter(is_free).min_by_key(|near| near.distance(at))
    }

    /// The kind of a thing that is about to be added, unless it cannot be.
    pub(super) fn admit(&self, reference: &Reference) -> Result<Arc<Kind>, String> {
        if self.world.things.len() >= self.run.most_things {
            return Err(format!("this level may hold at most {} things", self.run.most_things));
        }
        self.complete_kind(reference)
    }

    /// The kind that a reference makes, unless its behaviours would lack a parameter.
    pub(super) fn complete_kind(&self, reference: &Reference) -> Result<Arc<Kind>, String> {
        let catalog = self.catalog();
        let kind =
            catalog.kind(reference).ok_or_else(|| format!("there is no `{}`", reference.id))?;
        // Otherwise the behaviour that lacks it would fail, and be switched off for every thing.
        catalog.missing_params(&kind).pop().map_or(Ok(kind), Err)
    }

    /// The thing is off the map at once, and forgotten when the turn ends.
    pub(super) fn remove(&mut self, id: ThingId) {
        self.leave_keys(id);
        self.world.marks.cancel(id);
        let Some(thing) = self.world.thing(id) else { return };
        let (bearer, items): (_, Vec<ThingId>) = (thing.bearer, thing.bag.everything().collect());
        let at = self.world.place_of(id).unwrap_or_default();
        self.narrator.emit(Happening::Remove { actor: id, at }, self.world.in_view(id));
        for item in items {
            self.remove(item);
        }
        self.unstow(id);
        self.world.lift(id);
        if let Some(thing) = self.world.thing_mut(id) {
            // Its last bearer still answers for the effects that it has queued.
            thing.bearer = bearer;
            // Taking its equipment off may have put more in its bag.
            let late: Vec<ThingId> = thing.bag.everything().collect();
            self.world.set_gone(id);
            for item in late {
                self.remove(item);
            }
        }
    }
}
