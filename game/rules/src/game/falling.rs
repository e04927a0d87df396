//! Terrain that swallows, and what is saved from it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use waydown_content::Terrain;
use waydown_plugin::{Class, Pos, Role, ThingId};

use super::Game;
use crate::terrain::Mover;
use crate::way_down::{self, Access, Supposing, items_in};
use crate::world::blocks_hero;
use crate::{Gait, Happening, Tone};

impl Game {
    /// `from` is the tile that it has just left.
    pub(super) fn fall(&mut self, id: ThingId, terrain: &Terrain, from: Option<Pos>) {
        let Some(at) = self.world.contents.place_of(id) else { return };
        let line =
            format!("{} falls into the {}!", self.world.name_of(id), terrain.name.to_lowercase());
        let happening = Happening::Fall { actor: id, at, kind: terrain.id.clone() };
        self.narrator.emit_line(happening, self.world.in_view(id), Tone::of_harm(id), line);
        if id == ThingId::HERO {
            let amount = self.run.dice.throw(terrain.damage);
            self.hurt_by_terrain(id, amount, &terrain.kind, None);
        } else {
            // An interception may save it.
            _ = self.kill(id, self.world.things[&id].provoker, &terrain.kind);
        }
        if self.world.creature(id).is_some() && self.world.place_of(id) == Some(at) {
            self.scramble(id, at, from);
        }
    }

    /// Puts a creature back where it came from, or else on the nearest safe tile. For the hero, that
    /// is one from which the way down can be reached, if there is any.
    fn scramble(&mut self, id: ThingId, at: Pos, from: Option<Pos>) {
        let (world, mover) = (&self.world, self.world.mover(&self.world.things[&id]));
        let mut dead_ends: Vec<Access> = Vec::new();
        let mut leads_on = |to: Pos| {
            if id != ThingId::HERO || !world.has_exit() {
                return true;
            }
            if dead_ends.iter().any(|it| it.includes(to)) {
                return false;
            }
            let there =
                Supposing { hero_at: Some(to), without_strays: true, ..Supposing::default() };
            dead_ends.push(Access::new(world, self.catalog(), there));
            dead_ends.last().is_some_and(|it| it.has_exit)
        };
        let back = from.filter(|&it| world.is_open(mover, it));
        let to = back.or_else(|| self.nearest_shore(mover, at, &mut leads_on));
        let to = to.or_else(|| self.nearest_shore(mover, at, |_| true));
        // Whoever is boxed in climbs over what is in the way, or would fall on every turn.
        let Some(to) = to.or_else(|| self.shore_past(mover, at, |_| true, |_| true)) else {
            return;
        };
        let line = format!("{} scrambles out.", self.world.name_of(id));
        self.put_ashore(id, to, (Tone::Plain, line));
    }

    fn put_ashore(&mut self, id: ThingId, to: Pos, (tone, line): (Tone, String)) {
        self.travel(id, to, Gait::Push);
        self.narrator.emit_line(Happening::Say { actor: id }, self.world.in_view(id), tone, line);
    }

    /// The nearest tile that `accepts`, and on which a mover is safe from terrain that stays. The
    /// search passes no lock.
    fn nearest_shore(
        &self,
        mover: Mover,
        start: Pos,
        accepts: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        self.shore_past(mover, start, accepts, |at| !blocks_hero(self.world.obstacle(at).presence))
    }

    fn shore_past(
        &self,
        mover: Mover,
        start: Pos,
        mut accepts: impl FnMut(Pos) -> bool,
        passes: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let world = &self.world;
        let (mut queue, mut seen) = (VecDeque::from([start]), FxHashSet::from_iter([start]));
        let mut harmful = None;
        while let Some(at) = queue.pop_front() {
            let is_exit = || world.things_at(at).any(|it| it.profile.has(&Role::Exit));
            if at != start && world.is_open(mover, at) && !is_exit() && accepts(at) {
                if world.is_safe(mover, at) {
                    return Some(at);
                }
                harmful.get_or_insert(at);
            }
            let is_way = |&it: &Pos| world.tiles.is_floor(it) && passes(it);
            queue.extend(at.neighbours().into_iter().filter(is_way).filter(|&it| seen.insert(it)));
        }
        harmful
    }

    /// Objects and corpses that have come onto terrain that swallows are gone, but for those that
    /// open the way.
    pub(super) fn sink_things(&mut self) {
        for id in self.world.take_sinking() {
            let (world, catalog) = (&self.world, self.catalog());
            let Some((thing, at)) = world.thing(id).zip(world.contents.place_of(id)) else {
                continue;
            };
            let swallows =
                |it: &&std::sync::Arc<Terrain>| it.swallows && !world.is_immune(id, &it.kind);
            let is_loose = matches!(thing.class, Class::Object | Class::Corpse)
                && id != ThingId::HERO
                && !thing.kind().invisible;
            let Some(terrain) = world.terrain.at(at).iter().find(swallows).filter(|_| is_loose)
            else {
                continue;
            };
            let (name, place) = (thing.name().to_owned(), terrain.name.to_lowercase());
            let opens_the_way = thing.profile.has(&Role::Exit)
                || (thing.class == Class::Object && thing.profile.sent_signals().next().is_some())
                || items_in(world, catalog, thing).any(|it| world.is_key(it));
            if opens_the_way {
                self.wash_up(id, at);
            } else {
                if thing.class == Class::Object {
                    let happening = Happening::Fall { actor: id, at, kind: terrain.id.clone() };
                    let line = format!("The {name} is lost in the {place}.");
                    self.narrator.emit_line(happening, world.in_view(id), Tone::Plain, line);
                }
                self.remove(id);
            }
        }
    }

    fn wash_up(&mut self, id: ThingId, from: Pos) {
        let (world, hero) = (&self.world, self.world.plain_hero());
        let access = Access::new(world, self.catalog(), Supposing::default());
        let blocks = blocks_hero(world.things[&id].presence);
        let is_fit = |at| access.includes(at) && (!blocks || self.can_walk_round(at));
        let to = self.nearest_shore(hero, from, is_fit);
        let to = to.or_else(|| self.nearest_shore(hero, world.hero_at(), is_fit));
        let Some(to) = to
            .or(Some(world.hero_at())
                .filter(|&it| !blocks && !world.terrain.footing(hero, it).bars()))
        else {
            return;
        };
        let line = format!("The {} lands on firm ground.", self.world.name_of(id));
        self.put_ashore(id, to, (Tone::Good, line));
        self.world.memory.visited.remove(&id);
    }

    /// Remembers where she set out over terrain that only a status or her gear lets her cross.
    pub(super) fn note_shore(&mut self, from: Pos, to: Pos) {
        let (map, hero) = (&self.world.terrain, self.world.plain_hero());
        let is_borne = !map.footing(self.world.mover(self.world.hero()), to).bars();
        if self.run.crossing.is_none() && map.footing(hero, to).bars() && is_borne {
            self.run.crossing = Some([from, to]);
        }
    }

    /// Once she can no longer cross, she is brought back from wherever would strand her.
    pub(super) fn rescue_castaway(&mut self) {
        let Some([shore, brink]) = self.run.crossing else { return };
        let (world, hero) = (&self.world, self.world.mover(self.world.hero()));
        if world.terrain.footing(world.plain_hero(), brink).bars()
            && !world.terrain.footing(hero, brink).bars()
        {
            return;
        }
        self.run.crossing = None;
        if world.creature(ThingId::HERO).is_none()
            || !way_down::is_stranded(world, self.catalog(), shore)
        {
            return;
        }
        let free = Some(shore).filter(|&it| world.is_open(hero, it));
        let Some(to) = free.or_else(|| self.nearest_shore(hero, shore, |_| true)) else { return };
        let line = format!("{} only just gets back across.", world.hero().name());
        self.narrator.emit_line(Happening::Say { actor: ThingId::HERO }, true, Tone::Plain, line);
        self.travel(ThingId::HERO, to, Gait::Teleport);
    }
}
