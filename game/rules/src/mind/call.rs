//! The view that one call gets, and the effects that it leaves behind.

use std::io::{self, Write};
use std::sync::Arc;

use waydown_content::{Body, Catalog, Category, Id, printable};
use waydown_host::{Code, Dungeon, Effect};
use waydown_plugin::{Direction, Pos, Thing, ThingId, Tile};

use crate::World;
use crate::dice::Dice;
use crate::paths::Paths;

const EFFECTS_PER_CALL: usize = 256;

/// What a call may use up, and a query may not.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct Chance {
    pub dice: Dice,
    pub next_id: u32,
}

impl Chance {
    pub fn new_id(&mut self) -> ThingId {
        self.next_id += 1;
        ThingId(self.next_id - 1)
    }
}

/// Effects, each with the id of the thing that it makes, or else why it was unreadable.
pub(crate) type Queue = Vec<Result<(Effect, Option<ThingId>), String>>;

/// The effects of one call.
pub(crate) struct Batch {
    pub code: Arc<Code>,
    pub actor: ThingId,
    /// Where the actor was, in case it is gone by the time an effect applies.
    pub origin: Pos,
    pub effects: Queue,
}

pub(crate) struct Call<'world, 'call> {
    pub world: &'world World,
    pub catalog: &'world Catalog,
    pub paths: &'call mut Paths,
    /// `None` in a query.
    pub chance: Option<&'call mut Chance>,
    pub behaviour: &'call Id,
    pub effects: Queue,
}

impl<'world> Dungeon<'world> for Call<'world, '_> {
    fn turn(&self) -> u32 {
        self.world.turn
    }

    fn depth(&self) -> u32 {
        self.world.depth
    }

    fn thing(&self, id: ThingId) -> Option<Thing<'world>> {
        let thing = self.world.thing(id)?;
        let kind = thing.kind();
        let at = self.world.place_of(id).unwrap_or_default();
        let mut seen = Thing::new(id, kind.id.as_str(), &kind.name, at);
        (seen.class, seen.side, seen.facing) = (thing.class, thing.side, thing.facing);
        (seen.owner, seen.bearer, seen.provoker) = (thing.owner, thing.bearer, thing.provoker);
        (seen.health, seen.max_health) = (thing.health, thing.max_health);
        (seen.strength, seen.speed, seen.pace) = (thing.strength(), thing.speed(), thing.pace());
        (seen.is_item, seen.equipped) = (kind.is_item(), thing.equipped);
        (seen.disguised, seen.flies) = (thing.disguise.is_some(), kind.body != Body::Walker);
        Some(seen)
    }

    fn things_near(&self, at: Pos, range: i32) -> Vec<ThingId> {
        self.world.contents.near(at, range.max(0))
    }

    fn carried(&self, bearer: ThingId) -> Vec<ThingId> {
        self.world.thing(bearer).into_iter().flat_map(|it| it.bag.items()).collect()
    }

    fn nearest_foe(&self, of: ThingId, range: i32) -> Option<ThingId> {
        self.world.nearest_foe(of, range.max(0))
    }

    fn exit(&self) -> Option<ThingId> {
        self.world.exit_near(self.world.hero_at())
    }

    fn is_kind(&self, id: ThingId, reference: &str) -> bool {
        let wanted = self.catalog.referred_id(reference, self.behaviour.pack());
        self.world.thing(id).is_some_and(|thing| wanted == Some(&thing.kind().id))
    }

    fn status(&self, id: ThingId, status: &str) -> u32 {
        let wanted = self.catalog.find(Category::Status, status, self.behaviour.pack());
        let mut statuses = self.world.thing(id).into_iter().flat_map(|it| &it.statuses);
        statuses.find(|it| Some(&it.status) == wanted).map_or(0, |it| it.turns as u32)
    }

    fn tile(&self, at: Pos) -> Tile {
        self.world.tiles.tile(at)
    }

    fn sees(&self, from: Pos, to: Pos) -> bool {
        self.world.sees(from, to)
    }

    fn can_enter(&self, mover: ThingId, at: Pos, safely: bool) -> bool {
        let fits = if safely { World::is_safe } else { World::is_open };
        self.world.thing(mover).is_some_and(|it| fits(self.world, it.whom(), at))
    }

    fn step(&mut self, mover: ThingId, at: Pos, away: bool) -> Option<Direction> {
        let step = if away { Paths::step_away } else { Paths::step_toward };
        step(
            self.paths,
            self.world,
            self.world.thing(mover)?.whom(),
            self.world.place_of(mover)?,
            at,
        )
    }

    fn roll(&mut self, low: i32, high: i32) -> i32 {
        self.chance.as_mut().map_or(low, |chance| chance.dice.roll(low, high))
    }

    fn queue(&mut self, effect: Result<Effect, String>) -> Option<ThingId> {
        let chance = self.chance.as_mut()?;
        if self.effects.len() >= EFFECTS_PER_CALL {
            if self.effects.len() == EFFECTS_PER_CALL {
                self.effects
                    .push(Err(format!("one call may queue at most {EFFECTS_PER_CALL} effects")));
            }
            return None;
        }
        let new_id = matches!(effect, Ok(Effect::Spawn { .. } | Effect::Give { .. }))
            .then(|| chance.new_id());
        self.effects.push(effect.map(|effect| (effect, new_id)));
        new_id
    }

    fn log(&mut self, line: &str) {
        // `eprintln!` panics on a closed pipe, and a panic under a plugin's call aborts the game.
        _ = writeln!(io::stderr(), "{}: {}", printable(self.behaviour.as_str()), printable(line));
    }
}
