//! What the hero takes a thing for: its name and picture, disguises, hiding and detection.

use std::mem::discriminant;
use std::sync::Arc;

use waydown_content::{Override, Reference};
use waydown_plugin::{Class, ThingId};

use super::Game;
use super::action::Refusal;
use crate::{Happening, Profile, Profiles};

impl Game {
    /// Overrides a field that no behaviour depends on or, with `resets`, takes that override away.
    pub(super) fn relabel(
        &mut self,
        id: ThingId,
        field: Override,
        resets: bool,
    ) -> Result<(), Refusal> {
        let old = self.world.things[&id].profile.clone();
        let mut reference = Reference::clone(&old.reference);
        reference.with.retain(|it| discriminant(it) != discriminant(&field));
        reference.with.extend((!resets).then_some(field));
        let kind = self
            .catalog()
            .kind(&reference)
            .ok_or(Refusal::Lapsed("its kind is no longer in the packs"))?;
        let profile = Profile { reference: Arc::new(reference), kind, ..Profile::clone(&old) };
        self.world.things[&id].profile = Arc::new(profile);
        self.give_look(id);
        Ok(())
    }

    pub(super) fn disguise(&mut self, id: ThingId, reference: &Reference) -> Result<(), Refusal> {
        let guise = Profiles::new(&self.registry)
            .of(reference)
            .filter(|it| !it.kind.is_monster)
            .ok_or("a disguise must be an object")?;
        if id == ThingId::HERO || self.world.thing(id).is_none_or(|it| !it.kind().takes_up_tile()) {
            return Err("only a monster can wear a disguise".into());
        }
        self.world.creature(id).ok_or(Refusal::DEAD)?;
        self.world.change(id, |thing| thing.disguise = Some(guise));
        self.narrator.emit(Happening::Disguise { actor: id }, self.world.in_view(id));
        Ok(())
    }

    /// Ends a disguise, as any touch does.
    pub(super) fn unmask(&mut self, id: ThingId) {
        if self.world.thing(id).is_some_and(|it| it.disguise.is_some()) {
            self.reveal_as(id, self.world.things[&id].is_hidden);
        }
    }

    /// Ends a disguise, and hiding.
    pub(super) fn reveal(&mut self, id: ThingId) {
        self.discover(id);
        if self.world.thing(id).is_some_and(|it| it.disguise.is_some() || it.is_hidden) {
            self.reveal_as(id, false);
        }
    }

    fn reveal_as(&mut self, id: ThingId, is_hidden: bool) {
        self.world.change(id, |thing| (thing.disguise, thing.is_hidden) = (None, is_hidden));
        self.narrator.emit(Happening::Reveal { actor: id }, self.world.in_view(id));
    }

    pub(super) fn hide(&mut self, id: ThingId) -> Result<(), Refusal> {
        let thing = &self.world.things[&id];
        if thing.is_hidden {
            return Ok(());
        }
        if thing.class == Class::Object && thing.bearer.is_none() && self.is_needed(id) {
            return Err(Refusal::NEEDED);
        }
        self.narrator.emit(Happening::Hide { actor: id }, self.world.in_view(id));
        self.world.change(id, |thing| thing.is_hidden = true);
        Ok(())
    }

    pub(super) fn detect(&mut self, id: ThingId, turns: i32) {
        // The turn that she is taking is not one of those meant.
        let until = self.world.turn + turns as u32 + u32::from(self.command.is_some());
        match turns {
            0 => self.world.detected.remove(&id),
            _ => self.world.detected.insert(id, until),
        };
    }
}
