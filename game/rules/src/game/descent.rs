//! Going down, and entering a level.

use std::sync::Arc;

use waydown_content::{Id, Kind, Level, Outcome};
use waydown_plugin::{Class, Pos, ThingId};
use waydown_runtime::Hook;

use super::Game;
use super::action::Refusal;
use crate::level::{BRANCH, Plan, Planner};
use crate::{Happening, Tone};

/// How many things behaviours may add to a level.
const MOST_SPAWNS: usize = 20_000;

/// How many things one of this kind carries, holds or drops. They come with the level, so they are
/// not among those that are added.
fn contents(kind: &Kind) -> usize {
    let held = if kind.is_monster { 0 } else { kind.things_in_params().count() };
    kind.inventory.len() + kind.abilities.len() + kind.drops.len().min(1) + held
}

impl Game {
    /// The campaign's levels, by the branches that she has taken or will take.
    pub fn levels(&self) -> Vec<Id> {
        self.campaign().levels.path(&self.run.branches)
    }

    /// The campaign's, on the branches that this run takes.
    pub fn level_at(&self, depth: u32) -> Option<Arc<Level>> {
        self.catalog().levels.get(self.levels().get((depth as usize).checked_sub(1)?)?).cloned()
    }

    /// Call this when something has sent her down. A way down may say which branch it leads to.
    pub(super) fn take_branch(&mut self, sender: ThingId) {
        let branch = self.world.things.get(&sender).map_or(0, |it| it.variables.get(BRANCH)) - 1;
        let fork = self.campaign().levels.fork_below(self.world.depth).map(|(index, _)| index);
        if let Some(taken) = fork.and_then(|it| self.run.branches.get_mut(it)) {
            *taken = branch.try_into().unwrap_or(self.run.branch);
        }
    }

    pub(super) fn bring_along(&mut self, id: ThingId) -> Result<(), Refusal> {
        self.world
            .contents
            .place_of(id)
            .ok_or(Refusal::Lapsed("a carried item goes where its bearer does"))?;
        self.run.brought.extend((id != ThingId::HERO).then_some(id));
        Ok(())
    }

    /// Tells everything on the level.
    fn notify_all(&mut self, hook: &Hook) {
        for (_, id) in self.behaviours.hearers(&self.world, hook.code()) {
            self.notify(id, hook);
            self.spread_news();
        }
    }

    pub(super) fn descend(&mut self) {
        self.notify_all(&Hook::Leaving);
        // She is on her way already, whatever those hooks asked for.
        self.run.descending = false;
        if self.world.outcome != Outcome::Playing {
            return;
        }
        let is_above = std::mem::take(&mut self.run.is_above_campaign);
        let depth = if is_above { 1 } else { self.world.depth + 1 };
        let level = match self.run.below.pop_front() {
            Some(id) => self.catalog().levels.get(&id).cloned(),
            None => self.level_at(depth).filter(|_| self.run.goes_on),
        };
        let Some(level) = level else {
            self.world.outcome = Outcome::Won;
            let line = format!("{} has found the way out!", self.world.hero().name());
            return self.narrator.emit_line(
                Happening::End { outcome: Outcome::Won },
                true,
                Tone::Good,
                line,
            );
        };
        let (registry, seed) = (self.registry.clone(), self.world.seed);
        let campaign = self.campaign().played_by(&self.world.hero().kind().id);
        match Planner::new(&registry, &campaign).with(&self.run.setup).level(&level, seed, depth) {
            Ok(plan) => self.enter(depth, plan, |_| {}),
            Err(problem) => self.narrator.warn(problem.to_string()),
        }
    }

    /// Lays out `plan`, runs `before_waking`, and then tells each new thing that it has spawned.
    pub(super) fn enter(&mut self, depth: u32, plan: Plan, before_waking: impl FnOnce(&mut Self)) {
        let (mut followers, brought) =
            (self.world.followers(), std::mem::take(&mut self.run.brought));
        followers.retain(|id| !brought.contains(id));
        followers.extend(brought.iter().filter(|&&id| self.world.contents.place_of(id).is_some()));
        self.world.begin_level(plan.tiles, plan.terrain, &followers);
        self.behaviours.begin_level(&self.world);
        (self.world.depth, self.world.level_name, self.world.tileset) =
            (depth, plan.name, plan.tileset);
        self.world.room_tilesets = plan.room_tilesets;
        (self.run.guide, self.run.crossing) = (None, None);
        self.start_lives();
        self.run.most_things = plan.things.len() + MOST_SPAWNS;
        self.world.set_down(ThingId::HERO, plan.start);
        let mut newcomers = Vec::new();
        for (at, reference) in plan.things {
            let id = self.run.new_id();
            self.run.most_things += self.make(id, &reference).map_or(0, |it| contents(it.kind()));
            self.world.set_down(id, at);
            newcomers.push(id);
        }
        for id in followers {
            let thing = &mut self.world.things[&id];
            thing.is_stray = thing.class == Class::Object;
            let mover = self.world.mover(&self.world.things[&id]);
            let is_free = |at: &Pos| brought.contains(&id) && self.world.is_safe(mover, *at);
            let nearest = || {
                self.world
                    .tiles
                    .positions()
                    .filter(is_free)
                    .min_by_key(|at| at.distance(plan.start))
            };
            match self.free_tile_near(mover, plan.start).or_else(nearest) {
                Some(at) => self.world.set_down(id, at),
                None => self.remove(id),
            }
        }
        let line = format!("Depth {depth}: {}.", self.world.level_name);
        self.narrator.emit_line(Happening::Arrive { depth }, true, Tone::Story, line);
        for relaxation in plan.relaxations.iter().filter(|it| it.remedy.loses_content()) {
            self.narrator.warn(format!("depth {depth} was made {relaxation}"));
        }
        // What a level places over a chasm hangs there.
        self.world.take_sinking();
        before_waking(self);
        for id in newcomers {
            self.set_first_awareness(id, plan.is_generated);
            self.awaken(id);
        }
        // Nobody hears the level being laid out.
        self.narrator.skip_news();
        self.notify_all(&Hook::Arrived);
        self.prepare_rounds();
    }
}
