//! Finding the hero's way, from what she remembers and nothing else.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;
use waydown_plugin::{Direction, Pos, Role, ThingId, Tile, Whom};

use super::Game;
use super::turn::Refusal;
use crate::Glimpse;

const STEP_COST: u32 = 2;
const HARM_COST: u32 = 24;
/// Only breaks ties. If she went further to avoid a creature, it could mirror her for ever.
const CREATURE_COST: u32 = 1;
/// Walking over a way down takes it, so that is the last resort.
const EXIT_COST: u32 = 1 << 20;

/// What a step of auto-explore is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Striking back at a foe on the next tile.
    Fight,
    /// Unseen ground, loot, a lock or a lever.
    Explore,
    /// Nothing else is left.
    Leave,
}

impl Game {
    /// The step that [`Command::Explore`](waydown_content::Command::Explore) would take.
    pub fn explore_step(&self) -> Option<(Direction, Errand)> {
        let (world, hero) = (&self.world, self.world.hero());
        let assailant = hero
            .provoker
            .and_then(|id| world.creature(id))
            .filter(|it| it.is_plainly_creature() && it.side.fights(hero.side));
        let beside = assailant
            .and_then(|it| world.place_of(it.id))
            .filter(|at| at.distance(world.hero_at()) == 1);
        let is_frontier = |at: Pos| {
            self.toll(at).is_some()
                && at.neighbours().iter().any(|&near| world.memory.tile(near).is_none())
        };
        let is_exit = |at: Pos| world.memory.exits().contains(&at);
        let fight = || Some((world.hero_at().direction_to(beside?)?, Errand::Fight));
        let explore = || {
            Some((
                self.first_step(EXIT_COST, |at| {
                    !is_exit(at) && (is_frontier(at) || self.is_worth_a_visit(at))
                })?,
                Errand::Explore,
            ))
        };
        fight()
            .or_else(explore)
            .or_else(|| Some((self.first_step(u32::MAX, is_exit)?, Errand::Leave)))
    }

    /// The first step of the best known way to `target`, which may itself be a chest or a door.
    pub fn step_toward(&self, target: Pos) -> Option<Direction> {
        self.first_step(EXIT_COST, |at| at == target)
    }

    pub(super) fn explore(&mut self) -> Result<(), Refusal> {
        let (direction, _) = self.explore_step().ok_or("There is nothing left to explore.")?;
        if self.step(ThingId::HERO, direction) {
            return Ok(());
        }
        // Whatever refused her is not tried again.
        let refusers: Vec<ThingId> =
            self.world.contents.at(self.world.hero_at().step(direction)).collect();
        self.world.memory.visited.extend(refusers);
        Err(String::new())
    }

    fn is_worth_a_visit(&self, at: Pos) -> bool {
        let hero = self.world.hero();
        let carries = |kind: &str| {
            hero.bag
                .items()
                .any(|item| self.world.thing(item).is_some_and(|it| it.kind().id.as_str() == kind))
        };
        let invites = |glimpse: &Glimpse| {
            let blocks = glimpse.presence.blocks.overlaps(Whom::HERO);
            let is_loot = glimpse.profile.has(&Role::Boon)
                || (glimpse.profile.kind.is_item()
                    && self.pocket_for(hero, &glimpse.profile).is_some());
            (is_loot && self.toll(at).is_some())
                || glimpse.profile.roles.iter().any(|role| match role {
                    Role::Opens | Role::Sends(_) => true,
                    Role::OpenedBy(key) => blocks && carries(key.as_ref()),
                    _ => false,
                })
        };
        self.world
            .memory
            .glimpses(at)
            .iter()
            .any(|glimpse| !self.world.memory.visited.contains(&glimpse.id) && invites(glimpse))
    }

    /// The cost of walking over a tile, or `None` if that is not known to be possible.
    fn toll(&self, at: Pos) -> Option<u32> {
        let memory = &self.world.memory;
        let presence = memory
            .glimpses(at)
            .iter()
            .fold(waydown_plugin::Presence::NONE, |sum, it| sum | it.presence);
        let has_creature =
            at.distance(self.world.hero_at()) == 1 && self.world.obstacle(at).occupied;
        let tolls = [
            (true, STEP_COST),
            (presence.harms.overlaps(Whom::HERO), HARM_COST),
            (has_creature, CREATURE_COST),
            (memory.exits().contains(&at), EXIT_COST),
        ];
        let is_walkable =
            memory.tile(at) == Some(Tile::Floor) && !presence.blocks.overlaps(Whom::HERO);
        is_walkable
            .then(|| tolls.into_iter().filter(|(applies, _)| *applies).map(|(_, toll)| toll).sum())
    }

    /// The first step toward the cheapest goal that costs less than `budget` to get beside.
    fn first_step(&self, budget: u32, is_goal: impl Fn(Pos) -> bool) -> Option<Direction> {
        let start = self.world.hero_at();
        let mut reached = FxHashSet::from_iter([start]);
        let mut frontier = BinaryHeap::from([Reverse((0u32, start, None))]);
        while let Some(Reverse((cost, at, first))) =
            frontier.pop().filter(|Reverse((cost, ..))| *cost < budget)
        {
            for direction in Direction::ALL {
                let next = at.step(direction);
                if self.world.memory.tile(next) != Some(Tile::Floor) || !reached.insert(next) {
                    continue;
                }
                let first = first.or(Some(direction));
                if is_goal(next) {
                    return first;
                }
                frontier.extend(
                    self.toll(next).map(|toll| Reverse((cost.saturating_add(toll), next, first))),
                );
            }
        }
        None
    }
}
