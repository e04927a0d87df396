//! Moving, and the arbiter that decides what happens when a mover meets a resident.

use waydown_host::Hook;
use waydown_plugin::{Class, Contact, Direction, Pos, ThingId, Whom};

use super::Game;
use super::hooks::is_behaviour;
use crate::{Gait, Happening, Tone};

impl Game {
    /// Tries a step, which may become an attack, a swap or a use. Returns whether it took the turn.
    pub(super) fn step(&mut self, mover: ThingId, direction: Direction) -> bool {
        let (Some(from), Some(whom)) =
            (self.world.contents.place_of(mover), self.world.thing(mover).map(|it| it.whom()))
        else {
            return false;
        };
        let to = from.step(direction);
        if !self.world.tiles.is_floor(to) {
            return false;
        }
        if whom != Whom::NOBODY {
            if let Some(resident) = self.world.creature_at(to).map(|it| it.id) {
                return self.meet(mover, resident, (from, to));
            }
            if self.is_pinned(mover) {
                let line = format!("{} cannot pull free.", self.name(mover));
                self.tell(
                    Happening::Say { actor: mover },
                    mover == ThingId::HERO,
                    Tone::Plain,
                    line,
                );
                return true;
            }
            match self.arbitrate(mover, whom, to) {
                Contact::Refuse => return false,
                Contact::Operate => return true,
                // What the objects did may have moved the mover, or filled the tile.
                _ if self.world.place_of(mover) != Some(from)
                    || self.world.obstacle(to).occupied
                    || !self.world.tiles.is_floor(to) =>
                {
                    return true;
                }
                _ => {}
            }
        }
        self.travel(mover, to, Gait::Step);
        true
    }

    /// A step that a behaviour asked for.
    pub(super) fn ordered_step(
        &mut self,
        mover: ThingId,
        direction: Direction,
    ) -> Result<(), String> {
        let from = self.world.contents.place_of(mover).ok_or("a carried item cannot step")?;
        if !self.world.tiles.is_floor(from.step(direction)) {
            return Err(format!("{} cannot step into a wall", self.name(mover)));
        }
        if self.world.thing(mover).is_some_and(|it| it.class != Class::Corpse) {
            self.step(mover, direction);
        }
        Ok(())
    }

    pub(super) fn push(&mut self, target: ThingId, direction: Direction, distance: i32) {
        for _ in 0..distance {
            let next = self.world.contents.place_of(target).map(|at| at.step(direction));
            let whom =
                self.world.thing(target).filter(|it| it.class != Class::Corpse).map(|it| it.whom());
            match next.zip(whom) {
                Some((next, whom)) if self.world.is_open(whom, next) && !self.descending => {
                    self.travel(target, next, Gait::Push)
                }
                _ => return,
            }
        }
    }

    /// Moves a thing to a tile that it may be on, and lets everything there know.
    pub(super) fn travel(&mut self, mover: ThingId, to: Pos, gait: Gait) {
        if let Some(from) = self.shift(mover, to, gait) {
            self.arrive(mover, from);
        }
    }

    fn meet(&mut self, mover: ThingId, resident: ThingId, (from, to): (Pos, Pos)) -> bool {
        let (Some(walker), Some(other)) =
            (self.world.creature(mover), self.world.creature(resident))
        else {
            return false;
        };
        let is_hero = mover == ThingId::HERO;
        if other.disguise.is_some() {
            if is_hero {
                self.operate(mover, resident, to);
                self.reveal(resident);
            }
            is_hero
        } else if walker.side.fights(other.side) {
            self.attack(mover, resident, false);
            true
        } else if is_hero
            && !self.is_pinned(mover)
            && !self.world.obstacle(to).presence.blocks.overlaps(Whom::HERO)
        {
            // A friend never plugs a corridor.
            self.shift(mover, to, Gait::Step);
            self.shift(resident, from, Gait::Step);
            self.arrive(mover, from);
            self.arrive(resident, to);
            true
        } else {
            false
        }
    }

    /// Asks each object on the tile, from the top down, until one keeps the mover out.
    fn arbitrate(&mut self, mover: ThingId, whom: Whom, at: Pos) -> Contact {
        for resident in self.objects_at(at).into_iter().rev() {
            let (answers, batches) = self.consult(resident, Hook::Contact { mover }, is_behaviour);
            let said = |verdict| answers.iter().any(|answer| answer.contact() == verdict);
            let blocks =
                self.world.thing(resident).is_some_and(|it| it.presence.blocks.overlaps(whom));
            let verdict = [Contact::Operate, Contact::Refuse, Contact::Enter]
                .into_iter()
                .find(|&it| said(it));
            let verdict = verdict.unwrap_or(if blocks { Contact::Refuse } else { Contact::Enter });
            if verdict == Contact::Operate {
                self.operate(mover, resident, at);
            }
            self.apply(batches);
            if verdict != Contact::Enter {
                return verdict;
            }
        }
        Contact::Enter
    }

    fn operate(&mut self, actor: ThingId, target: ThingId, at: Pos) {
        self.turn_toward(actor, at);
        self.note(Happening::Operate { actor, target }, self.in_view(actor));
        if actor == ThingId::HERO {
            self.world.memory.visited.insert(target);
        }
    }

    pub(super) fn turn_toward(&mut self, id: ThingId, at: Pos) {
        let direction = self.world.place_of(id).and_then(|from| from.direction_to(at));
        if let Some(thing) = self.world.thing_mut(id) {
            thing.face(direction);
        }
    }

    fn shift(&mut self, actor: ThingId, to: Pos, gait: Gait) -> Option<Pos> {
        let from = self.world.contents.place_of(actor)?;
        if gait == Gait::Step {
            self.turn_toward(actor, to);
        }
        self.world.put(actor, to);
        self.note(
            Happening::Move { actor, from, to, gait },
            self.world.is_visible(from) || self.world.is_visible(to),
        );
        Some(from)
    }

    fn arrive(&mut self, mover: ThingId, from: Pos) {
        let Some(at) = self.world.contents.place_of(mover) else { return };
        let is_still_there = |game: &Self| {
            game.world.creature(mover).is_some() && game.world.place_of(mover) == Some(at)
        };
        for resident in self.objects_at(at) {
            if is_still_there(self) {
                self.notify(resident, Hook::Entered { mover });
            }
        }
        if mover == ThingId::HERO && is_still_there(self) {
            for resident in self.objects_at(at) {
                self.world.memory.visited.insert(resident);
                self.pick_up(resident);
            }
        }
        if self.world.thing(mover).is_some_and(|it| it.class != Class::Corpse) {
            self.notify(mover, Hook::Moved { from });
        }
    }

    fn objects_at(&self, at: Pos) -> smallvec::SmallVec<[ThingId; 4]> {
        if !self.world.obstacle(at).has_fixture {
            return Default::default();
        }
        self.world.things_at(at).filter(|it| it.class == Class::Object).map(|it| it.id).collect()
    }
}
