//! Things coming into the game, hiding in it and leaving it.

use std::sync::Arc;

use waydown_content::{Body, Kind, Reference, limits};
use waydown_plugin::{Pos, ThingId, Whom};
use waydown_runtime::Hook;

use super::Game;
use crate::behaviours::Attachment;
use crate::{Happening, Profiles, Thing};

/// How far a monster may appear from where it was meant to, if that tile is taken.
const SPILL_RANGE: i32 = 2;

impl Game {
    /// Adds a thing that is nowhere yet, with its stats rolled.
    pub(super) fn make(&mut self, id: ThingId, reference: &Reference) -> Option<&mut Thing> {
        let kind = self.registry.catalog.kind(reference)?;
        let profile = self.behaviours.attach_kind(&self.registry, id, reference, kind.clone());
        let mut thing = Thing::new(id, profile);
        thing.charges = self.behaviours.declared(id).charges;
        thing.face(Some(reference.frame.map_or(kind.facing, |frame| frame.direction(kind.facing))));
        if kind.is_monster {
            [thing.max_health, thing.strength, thing.speed, thing.pace] =
                [kind.health, kind.strength, kind.speed, kind.pace]
                    .map(|roll| self.run.dice.throw(roll).clamp(0, limits::NUMBER));
            thing.health = thing.max_health;
        }
        let thing = self.world.add(thing);
        self.behaviours.enrol(thing);
        Some(thing)
    }

    /// Gives a thing that has found its place its items and statuses, and its first hook.
    pub(super) fn awaken(&mut self, id: ThingId) {
        let Some(thing) = self.world.thing(id) else { return };
        let (profile, has_loot) = (thing.profile.clone(), thing.has_loot());
        for item in profile.kind.inventory.iter().filter(|_| has_loot) {
            self.outfit(id, &item.framed(profile.reference.frame));
        }
        let batches =
            self.consult(id, &Hook::Spawned, |it| !matches!(it, Attachment::Status(_)), drop);
        self.apply(batches);
        for status in profile.kind.statuses.iter() {
            self.afflict(id, status, None);
        }
    }

    /// `parent` is whoever makes it.
    pub(super) fn spawn(
        &mut self,
        id: ThingId,
        reference: &Reference,
        (parent, at): (ThingId, Pos),
        adjust: impl FnOnce(&mut Thing),
    ) -> Result<(), String> {
        let kind = self.admit(reference)?;
        let whom = match kind.body {
            _ if !kind.takes_up_tile() => Whom::NOBODY,
            Body::Flier => Whom::FLIERS,
            _ => Whom::WALKERS,
        };
        let spent_loot = self.inherited_loot(parent, &kind, at);
        let at = self.free_tile_near(whom, at).ok_or_else(|| {
            format!("`{}` cannot be spawned in a wall, or with no free tile near", kind.id)
        })?;
        if let Some(thing) = self.make(id, reference) {
            (thing.spent_loot, thing.is_stray) = (spent_loot, !kind.is_monster);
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

    pub(super) fn free_tile_near(&self, whom: Whom, at: Pos) -> Option<Pos> {
        let is_free = |&near: &Pos| {
            self.world.is_open(whom, near) && (near == at || self.world.sees(at, near))
        };
        let near = at.within(SPILL_RANGE).filter(|_| self.world.tiles.is_floor(at));
        near.filter(is_free).min_by_key(|near| near.distance(at))
    }

    /// The kind of a thing that is about to be added, unless it cannot be.
    pub(super) fn admit(&self, reference: &Reference) -> Result<Arc<Kind>, String> {
        if self.world.things.len() >= self.run.most_things {
            return Err(format!("this level may hold at most {} things", self.run.most_things));
        }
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
        let (bearer, items): (_, Vec<ThingId>) = (thing.bearer, thing.bag.items().collect());
        self.narrator.emit(Happening::Remove { actor: id }, self.world.in_view(id));
        for item in items {
            self.remove(item);
        }
        self.unstow(id);
        self.world.lift(id);
        if let Some(thing) = self.world.thing_mut(id) {
            // Its last bearer still answers for the effects that it has queued.
            thing.bearer = bearer;
            // Taking its equipment off may have put more in its bag.
            let late: Vec<ThingId> = thing.bag.items().collect();
            self.world.set_gone(id);
            for item in late {
                self.remove(item);
            }
        }
    }

    pub(super) fn disguise(&mut self, id: ThingId, reference: &Reference) -> Result<(), String> {
        let guise = Profiles::new(&self.registry)
            .of(reference)
            .filter(|it| !it.kind.is_monster)
            .ok_or("a disguise must be an object")?;
        if id == ThingId::HERO || self.world.thing(id).is_none_or(|it| !it.kind().takes_up_tile()) {
            return Err("only a monster can wear a disguise".into());
        }
        if self.world.creature(id).is_some() {
            self.world.change(id, |thing| thing.disguise = Some(guise));
            self.narrator.emit(Happening::Disguise { actor: id }, self.world.in_view(id));
        }
        Ok(())
    }

    pub(super) fn reveal(&mut self, id: ThingId) {
        if self.world.thing(id).is_some_and(|it| it.disguise.is_some()) {
            self.world.change(id, |thing| thing.disguise = None);
            self.narrator.emit(Happening::Reveal { actor: id }, self.world.in_view(id));
        }
    }
}
