//! Going down, and entering a level.

use std::sync::Arc;

use waydown_content::{Kind, Level, Outcome};
use waydown_plugin::ThingId;

use super::Game;
use crate::level::{Plan, Planner};
use crate::{Happening, Tone};

/// How many things behaviours may add to a level.
const MOST_SPAWNS: usize = 20_000;

/// How many things one of this kind carries, holds or drops. They come with the level, so they are
/// not among those that are added.
fn contents(kind: &Kind) -> usize {
    let held = if kind.is_monster { 0 } else { kind.things_in_params().count() };
    kind.inventory.len() + kind.drops.len().min(1) + held
}

impl Game {
    pub(super) fn level_at(&self, depth: u32) -> Option<Arc<Level>> {
        self.catalog()
            .levels
            .get(self.campaign().levels.get((depth as usize).checked_sub(1)?)?)
            .cloned()
    }

    pub(super) fn descend(&mut self) {
        let is_above = std::mem::take(&mut self.run.is_above_campaign);
        let depth = if is_above { 1 } else { self.world.depth + 1 };
        let Some(level) = self.level_at(depth).filter(|_| self.run.goes_on) else {
            self.world.outcome = Outcome::Won;
            let line = format!("{} has found the way out!", self.world.hero().name());
            return self.narrator.emit_line(
                Happening::End { outcome: Outcome::Won },
                true,
                Tone::Good,
                line,
            );
        };
        let (registry, campaign, seed) =
            (self.registry.clone(), self.campaign().clone(), self.world.seed);
        match Planner::new(&registry, &campaign).level(&level, seed, depth) {
            Ok(plan) => self.enter(depth, plan, |_| {}),
            Err(problem) => self.narrator.warn(problem.to_string()),
        }
    }

    /// Lays out `plan`, runs `before_waking`, and then tells each new thing that it has spawned.
    pub(super) fn enter(&mut self, depth: u32, plan: Plan, before_waking: impl FnOnce(&mut Self)) {
        let followers = self.world.followers();
        self.world.begin_level(plan.tiles, &followers);
        self.behaviours.begin_level(&self.world);
        (self.world.depth, self.world.level_name, self.world.tileset) =
            (depth, plan.name, plan.tileset);
        self.run.guide = None;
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
            match self.free_tile_near(self.world.things[&id].whom(), plan.start) {
                Some(at) => self.world.set_down(id, at),
                None => self.remove(id),
            }
        }
        let line = format!("Depth {depth}: {}.", self.world.level_name);
        self.narrator.emit_line(Happening::Arrive { depth }, true, Tone::Story, line);
        for relaxation in plan.relaxations.iter().filter(|it| it.remedy.loses_content()) {
            self.narrator.warn(format!("depth {depth} was made {relaxation}"));
        }
        before_waking(self);
        for id in newcomers {
            self.awaken(id);
        }
    }
}
