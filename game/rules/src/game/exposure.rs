//! What terrain does to those who are in it.

use std::sync::Arc;

use waydown_content::{Reaction, Stratum, Terrain};
use waydown_plugin::{Class, Delivery, Dose, Pos, Side, ThingId};

use super::Game;
use crate::Gait;
use crate::terrain::Footing;

impl Game {
    /// A thing has moved onto its tile.
    #[inline]
    pub(super) fn tread(&mut self, id: ThingId, (from, at): (Pos, Pos), gait: Gait) {
        if self.world.terrain.cover(at) == Default::default() {
            return;
        }
        let (layers, Some(thing)) = (self.world.terrain.at(at), self.world.creature(id)) else {
            return;
        };
        let felt = layers.iter().filter(|it| !it.spares(thing.body()));
        let (slows, noise) = felt.fold((0, 0), |sum, it| (sum.0 + it.slows, sum.1.max(it.noise)));
        if noise > 0 && thing.side.fights(Side::Dungeon) && self.world.stealth(thing) < 100 {
            self.make_noise(at, noise);
        }
        if slows > 0 && gait == Gait::Step {
            _ = self.delay(id, slows);
        }
        if id == ThingId::HERO {
            self.note_shore(from, at);
        }
        self.expose(id, Some(from));
    }

    /// Terrain has come to a tile, or has been there for another turn.
    pub(super) fn cover_things(&mut self, at: Pos, owner: Option<ThingId>) {
        for terrain in self.world.terrain.at(at).iter().cloned().collect::<Vec<_>>() {
            self.stir_objects(at, &terrain.kind, owner);
            for id in self.objects_at(at).into_iter().filter(|_| terrain.damage.high > 0) {
                if self.world.thing(id).is_some_and(|it| !it.kind().is_item()) && !terrain.swallows
                {
                    let amount = self.run.dice.throw(terrain.damage);
                    self.hurt_by_terrain(id, amount, &terrain.kind, owner);
                }
            }
        }
        let Some(thing) = self.world.creature_at(at) else { return };
        let (id, footing) = (thing.id, self.world.terrain.footing(self.world.mover(thing), at));
        if footing == Footing::Deadly {
            let culprit = owner.filter(|&it| it != id && self.world.creature(it).is_some());
            self.world.change(id, |it| it.provoker = culprit.or(it.provoker));
        }
        if footing.bars() || !self.exposed.contains(&id) {
            self.expose(id, None);
        } else {
            self.bathe(id);
        }
    }

    /// Those who have stayed in harm's way since the last round.
    pub(super) fn expose_all(&mut self) {
        for id in self.world.in_harmful_terrain() {
            if !self.exposed.contains(&id) {
                self.expose(id, None);
            }
        }
        self.exposed.clear();
        self.rescue_castaway();
    }

    /// `from` is the tile that it has just left.
    pub(super) fn expose(&mut self, id: ThingId, from: Option<Pos>) {
        let Some(at) = self.world.contents.place_of(id) else { return };
        self.bathe(id);
        for stratum in Stratum::BOTH {
            let terrain =
                self.world.terrain.at(at).of(stratum).filter(|it| it.is_hazard()).cloned();
            let thing = self.world.creature(id).filter(|_| self.world.place_of(id) == Some(at));
            let Some((terrain, thing)) = terrain.zip(thing) else { continue };
            match self.world.footing_in(&terrain, thing) {
                Footing::Deadly => self.fall(id, &terrain, from),
                Footing::Harmful => self.suffer(id, &terrain, (at, stratum)),
                Footing::Clear | Footing::Blocked => {}
            }
        }
    }

    fn suffer(&mut self, id: ThingId, terrain: &Arc<Terrain>, (at, stratum): (Pos, Stratum)) {
        self.exposed.insert(id);
        let owner = self.world.terrain.life(at, stratum).and_then(|it| it.owner);
        if terrain.damage.high > 0 {
            let amount = self.run.dice.throw(terrain.damage);
            self.hurt_by_terrain(id, amount, &terrain.kind, owner);
        }
        if let Some(status) = &terrain.status {
            let mut dose = Dose::new(id, status.as_str(), 0, Delivery::Terrain);
            dose.source = owner;
            // It may be immune to the status, or dead.
            _ = self.afflict(dose, None);
        }
        let is_still_there =
            self.world.terrain.at(at).of(stratum).is_some_and(|it| Arc::ptr_eq(it, terrain));
        if terrain.once && is_still_there {
            // It stays if the way down needs it.
            _ = self.clear_terrain(at, stratum, owner);
        }
    }

    /// A creature and its statuses meet the terrain that it is in, as a burning one meets water.
    pub(super) fn bathe(&mut self, id: ThingId) {
        let Some((thing, at)) = self.world.thing(id).zip(self.world.contents.place_of(id)) else {
            return;
        };
        if thing.class != Class::Creature
            || (thing.statuses.is_empty() && thing.kind().reacts.is_empty())
        {
            return;
        }
        let layers = self.world.terrain.at(at).iter();
        for terrain in layers.filter(|it| it.reaches(thing.body())).cloned().collect::<Vec<_>>() {
            for status in &terrain.cures {
                // It may not have that status.
                _ = self.cure(id, status, false);
            }
            self.stir(id, &terrain.kind, None);
        }
    }

    /// Whether the terrain that a creature is in would end a status at once.
    pub(super) fn would_wash_off(&self, id: ThingId, status: &waydown_content::Status) -> bool {
        let Some((thing, at)) = self.world.thing(id).zip(self.world.place_of(id)) else {
            return false;
        };
        self.world.terrain.at(at).iter().filter(|it| it.reaches(thing.body())).any(|terrain| {
            let reaction = Reaction::among(&status.reacts, &terrain.kind);
            terrain.cures.contains(&status.id)
                || reaction.is_some_and(|it| it.gone && it.chance >= 100)
        })
    }
}
