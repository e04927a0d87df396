//! Items that pass for something else until the hero has tried one.

use std::mem::discriminant;
use std::sync::Arc;

use waydown_content::{Id, Kind, Override, Reference};
use waydown_plugin::ThingId;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Game;
use crate::{Happening, Profile, Tone};

impl Game {
    /// Gives an item its kind's look, unless she knows that kind or it has a name of its own.
    pub(super) fn give_look(&mut self, id: ThingId) {
        let profile = self.world.things[&id].profile.clone();
        let name = discriminant(&Override::Name(String::new()));
        let is_labelled = profile.reference.with.iter().any(|it| discriminant(it) == name);
        let look = profile.kind.unknown_as.as_ref().filter(|_| !is_labelled).and_then(|tag| {
            if !self.world.looks.contains_key(&profile.kind.id) {
                let dealt = self.deal_look(&profile.kind.id, tag);
                self.world.looks.insert(profile.kind.id.clone(), dealt);
            }
            let mut reference = Reference::from(self.world.looks[&profile.kind.id].clone()?);
            reference.with.push(Override::Carry(profile.kind.carry));
            let kind = self.catalog().kind(&reference)?;
            Some(Arc::new(Profile::inert(&reference, Kind::clone(&kind))))
        });
        self.world.things[&id].look = look;
    }

    /// The seed shuffles the looks, and each kind takes the one at its own place among the kinds.
    fn deal_look(&self, kind: &Id, tag: &str) -> Option<Id> {
        let catalog = self.catalog();
        let mut looks: Vec<&Id> = catalog.looks(tag).collect();
        looks.sort_by_cached_key(|it| xxh3_64_with_seed(it.as_str().as_bytes(), self.world.seed));
        let alike = catalog.kinds.values().filter(|it| it.unknown_as.as_deref() == Some(tag));
        let place = alike.take_while(|it| it.id != *kind).count().checked_rem(looks.len())?;
        looks.rotate_left(place);
        // The packs may have changed since the others were dealt.
        let is_free = |look: &&&Id| self.world.looks.values().flatten().all(|it| it != **look);
        Some((*looks.iter().find(is_free).unwrap_or(&looks[0])).clone())
    }

    /// An item that was saved before its kind could be unknown is known.
    pub(super) fn restore_looks(&mut self) {
        let unknown = self.world.things().filter(|it| it.kind().unknown_as.is_some());
        for (id, kind) in unknown.map(|it| (it.id, it.kind().id.clone())).collect::<Vec<_>>() {
            if self.world.things[&id].profile.reference.with.is_empty() {
                self.world.looks.entry(kind).or_insert(None);
            } else if !self.world.looks.contains_key(&kind) {
                continue;
            }
            self.give_look(id);
        }
    }

    /// An item, or all that a creature carries.
    pub(super) fn identify_all(&mut self, id: ThingId, aloud: bool) {
        let carried: Vec<ThingId> = self.world.things[&id].bag.items().collect();
        for item in carried.into_iter().chain([id]) {
            self.identify(item, aloud);
        }
    }

    /// She learns the kind of an item, and so knows every other of it.
    pub(super) fn identify(&mut self, item: ThingId, aloud: bool) {
        let Some(thing) = self.world.thing(item).filter(|it| it.look.is_some()) else { return };
        let kind = thing.kind().id.clone();
        if aloud {
            let line = format!("{}: it is the {}.", thing.open_name(), thing.kind().name);
            let happening = Happening::Identify { item, kind: kind.clone() };
            self.narrator.emit_line(happening, true, Tone::Good, line);
        }
        let alike = self.world.things().filter(|it| it.kind().id == kind);
        for id in alike.map(|it| it.id).collect::<Vec<_>>() {
            self.world.things[&id].look = None;
            if let Some(at) = self.world.contents.place_of(id) {
                self.world.memory.correct(at, &self.world.things[&id]);
            }
        }
        self.world.looks.insert(kind, None);
    }
}
