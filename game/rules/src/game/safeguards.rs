//! Keeping a level possible to finish, whatever behaviours do to it.

use waydown_plugin::{Class, Pos, Role, ThingId};

use waydown_runtime::Effect;

use super::Game;
use super::action::Refusal;
use super::contact::BLOCKED;
use crate::behaviours::Queued;
use crate::way_down::{self, Access, Supposing};
use crate::world::blocks_hero;
use crate::{Footing, Happening, Tone};

impl Game {
    /// Whether `actor` must not remove `target`, since the way down needs it.
    pub(super) fn is_protected(&self, target: ThingId, actor: ThingId) -> bool {
        let Some(thing) = self.world.thing(target).filter(|it| it.class == Class::Object) else {
            return false;
        };
        let spends_it = |role: &Role| matches!(role, Role::OpenedBy(key) if key.as_ref() == thing.kind().id.as_str());
        let is_its_lock = self.world.things.get(&actor).is_some_and(|it| {
            it.profile.roles.iter().any(spends_it)
                || it.kind().opening_items().any(|it| *it == thing.kind().id)
        });
        // A fixture that removes itself has done its job, as a pot has that gave up its key.
        let is_used_up = target == actor && !thing.kind().is_item();
        !is_its_lock && !is_used_up && self.is_needed(target)
    }

    /// Whether a trigger would take from her what the way down needs. Then it does nothing, or she
    /// would have its gifts for free.
    pub(super) fn refuses_trade(&mut self, actor: ThingId, effects: &[Queued]) -> bool {
        let taken = effects.iter().flatten().filter_map(|(effect, _)| match *effect {
            Effect::Remove { target } if target != actor => self.world.thing(target),
            _ => None,
        });
        let mut hers = taken.filter(|it| it.bearer == Some(ThingId::HERO));
        let Some(item) = hers.find(|it| self.is_protected(it.id, actor)) else { return false };
        let line = format!("{} needs the {} to go on.", self.world.hero().name(), item.name());
        self.narrator.emit_line(Happening::Say { actor: ThingId::HERO }, true, Tone::Plain, line);
        true
    }

    /// Whether the way down could not be reached without a thing, or without the keys that it has.
    pub(super) fn is_needed(&self, id: ThingId) -> bool {
        self.world.thing(id).is_some_and(|it| way_down::is_needed(&self.world, self.catalog(), it))
    }

    /// Whether putting a thing on `to` would take the hero from the way down, or what it needs from her.
    pub(super) fn would_cut_off(&self, id: ThingId, to: Pos) -> bool {
        let (world, catalog) = (&self.world, self.catalog());
        // Whatever falls is saved from there, if it must be.
        if world.terrain.footing(world.mover(&world.things[&id]), to) == Footing::Deadly {
            return false;
        }
        if id == ThingId::HERO {
            return way_down::would_shut(
                world,
                catalog,
                Supposing { hero_at: Some(to), ..Supposing::default() },
            );
        }
        // She breaks through anything else that strays into her way, but a step only works this.
        let thing = &world.things[&id];
        if thing.class == Class::Object
            && blocks_hero(thing.presence)
            && thing.kind().answers_touch()
            && self.would_wall_off(to)
        {
            return true;
        }
        self.is_needed(id) && !Access::new(world, catalog, Supposing::default()).includes(to)
    }

    /// Whether `to` leads to another fixture like `actor`, as it does in a pair of portals.
    pub(super) fn leads_to_its_like(&self, actor: ThingId, to: Pos) -> bool {
        let Some(portal) =
            self.world.thing(actor).filter(|it| it.class == Class::Object && it.bearer.is_none())
        else {
            return false;
        };
        let there = Access::new(
            &self.world,
            self.catalog(),
            Supposing { hero_at: Some(to), ..Supposing::default() },
        );
        let mut likes = self.world.things().filter(|it| it.kind().id == portal.kind().id);
        likes.any(|it| self.world.contents.place_of(it.id).is_some_and(|at| there.includes(at)))
    }

    pub(super) fn would_wall_off(&self, at: Pos) -> bool {
        let change = Supposing { wall_at: Some(at), ..Supposing::default() };
        !self.can_walk_round(at) && way_down::would_shut(&self.world, self.catalog(), change)
    }

    /// The hero has been kept off `at`. If what has strayed there seals her in, she breaks through.
    pub(super) fn force_way(&mut self, at: Pos) -> Result<(), Refusal> {
        let (world, catalog) = (&self.world, self.catalog());
        let blockers: Vec<_> = world.things_at(at).filter(|it| blocks_hero(it.presence)).collect();
        if blockers.is_empty() || blockers.iter().any(|it| !it.is_stray) {
            return Err(BLOCKED);
        }
        let now = Access::new(world, catalog, Supposing { is_wary: true, ..Supposing::default() });
        let cleared = Supposing { without_strays: true, ..Supposing::default() };
        if now.has_exit || !Access::new(world, catalog, cleared).has_exit {
            return Err(BLOCKED);
        }
        let name = blockers[0].name();
        // So a boss can still shut her in for the length of the fight.
        // A foe that she cannot hurt would make that for ever.
        let can_hurt = |id| {
            self.odds(ThingId::HERO, id).is_some_and(|it| it.hit_percent > 0 && it.most_damage > 0)
        };
        let can_reach = |id| world.place_of(id).is_some_and(|at| now.includes(at));
        if world.foes_in_sight().iter().any(|it| can_reach(it.id) && can_hurt(it.id)) {
            return Err(Refusal::Explained(format!(
                "The {name} will not give way with a foe so near."
            )));
        }
        let line = format!("{} breaks through the {name}.", world.hero().name());
        let (actor, blockers): (_, Vec<ThingId>) =
            (ThingId::HERO, blockers.iter().map(|it| it.id).collect());
        self.world.turn_toward(actor, at);
        self.narrator.emit_line(
            Happening::Operate { actor, target: blockers[0] },
            true,
            Tone::Plain,
            line,
        );
        for blocker in blockers {
            self.remove(blocker);
        }
        Ok(())
    }

    /// Whether the tiles beside `at` are joined by clear ones round it, which spares a search.
    pub(super) fn can_walk_round(&self, at: Pos) -> bool {
        const RING: [(i32, i32); 8] =
            [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let ring = RING.map(|(x, y)| at.offset(x, y));
        let hero = self.world.plain_hero();
        let is_floor = ring.map(|near| {
            self.world.tiles.is_floor(near)
                && !self.world.terrain.lasting_footing(hero, near).bars()
        });
        let stretches =
            (0..8).filter(|&index| is_floor[index] && !is_floor[(index + 1) % 8]).count();
        stretches <= 1 && ring.iter().all(|&near| !blocks_hero(self.world.obstacle(near).presence))
    }
}
