//! Objects that pass for their hints until they are found, and doors that the hero shuts.

use waydown_plugin::{Class, Pos, Role, ThingId};
use waydown_runtime::{Answer, Hook};

use super::Game;
use super::action::Refusal;
use crate::world::blocks_hero;
use crate::{Happening, Profiles, Thing, Tone};

impl Game {
    /// Gives a new object the looks of its hint, if it has one.
    pub(super) fn make_secret(&mut self, id: ThingId) {
        let hint = self.world.things[&id].kind().hint.as_ref();
        if let Some(guise) = hint.and_then(|it| Profiles::new(&self.registry).of(it)) {
            self.world.things[&id].disguise = Some(guise);
        }
    }

    /// Returns whether it was a secret.
    pub(super) fn discover(&mut self, id: ThingId) -> bool {
        if self.world.thing(id).is_none_or(|it| !it.is_secret()) {
            return false;
        }
        self.world.change(id, |it| it.disguise = None);
        let line = format!("{} is found!", self.world.name_of(id));
        let seen = self.world.in_view(id);
        self.narrator.emit_line(Happening::Reveal { actor: id }, seen, Tone::Good, line);
        true
    }

    /// She finds whatever is hinted at on the tiles round her.
    pub(super) fn search_round(&mut self) {
        let tiles = self.world.hero_at().around().into_iter().chain([self.world.hero_at()]);
        let tiles = tiles.filter(|&at| self.world.obstacle(at).has_fixture);
        for id in tiles.flat_map(|at| self.world.contents.at(at)).collect::<Vec<_>>() {
            self.discover(id);
        }
    }

    /// What [`Command::Shut`](waydown_content::Command::Shut) would shut: of several, the one behind her.
    pub fn door_to_shut(&self) -> Option<(&Thing, Pos)> {
        let (world, here) = (&self.world, self.world.hero_at());
        let tiles = here.neighbours().into_iter().filter(|&at| !world.obstacle(at).occupied);
        let doors = tiles.flat_map(|at| world.things_at(at).map(move |it| (it, at)));
        let behind = here.step(world.hero().facing.opposite());
        doors.filter(|(it, _)| can_be_shut(it)).min_by_key(|(_, at)| *at != behind)
    }

    pub(super) fn shut(&mut self, user: ThingId, door: ThingId) -> Result<(), Refusal> {
        let (here, at) =
            self.world.place_of(user).zip(self.world.place_of(door)).ok_or(Refusal::GONE)?;
        if here.distance(at) != 1 || self.world.obstacle(at).occupied {
            return Err(Refusal::Lapsed("it is out of reach, or someone is in the way"));
        }
        let (hook, mut has_shut) = (Hook::Used { user, target: at }, false);
        let batches =
            self.consult(door, &hook, |_| true, |it| has_shut |= it == Answer::Used(true));
        if has_shut {
            self.world.turn_toward(user, at);
            let line =
                format!("{} shuts the {}.", self.world.name_of(user), self.world.name_of(door));
            let happening = Happening::Operate { actor: user, target: door };
            self.narrator.emit_line(happening, self.world.in_view(user), Tone::Plain, line);
            // So that exploring opens it again.
            self.world.memory.visited.remove(&door);
        }
        self.apply(batches);
        if has_shut { Ok(()) } else { Err(Refusal::Lapsed("it did not shut")) }
    }
}

pub(super) fn can_be_shut(thing: &Thing) -> bool {
    thing.class == Class::Object
        && thing.bearer.is_none()
        && thing.profile.has(&Role::Shuts)
        && !blocks_hero(thing.presence)
}
