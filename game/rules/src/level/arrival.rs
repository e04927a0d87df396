//! Solving a level for the hero as she comes to it.

use std::sync::Arc;

use waydown_content::{Kind, LevelMap, Reference};
use waydown_plugin::Role;

use super::mentions::{Mentions, fixed_things, things_in};
use super::solver::{self, Hero, Unsolvable};
use super::{Plan, Planner};
use crate::Profile;

impl Planner<'_> {
    /// Whether every roll of its choices, and every way of spending keys, leaves a way from the start
    /// to an exit. The hero's starting items are sure on the first level alone, as she may have used
    /// them up by any other.
    pub fn solve(&mut self, plan: &Plan, depth: u32) -> Result<(), Unsolvable> {
        let hero = self.hero_at(depth);
        match solver::solve(plan, &hero, &mut self.profiles) {
            // Few levels need what she may have found above, and listing that takes a while.
            Err(_) if !hero.is_fresh => {
                let hero = Hero { finds: self.finds_above(depth), ..hero };
                solver::solve(plan, &hero, &mut self.profiles)
            }
            verdict => verdict,
        }
    }

    /// For a level that [`solve`](Self::solve) passes: what that had to take on trust, if the way down needs it.
    pub fn doubt(&mut self, plan: &Plan, depth: u32) -> Option<String> {
        let mut hero = self.hero_at(depth);
        if !hero.is_fresh {
            hero.finds = self.finds_above(depth);
        }
        solver::doubt(plan, &hero, &mut self.profiles)
    }

    /// With only what she is sure to have.
    fn hero_at(&self, depth: u32) -> Hero {
        let is_fresh = depth <= 1;
        let items = if is_fresh { self.starting_items() } else { Vec::new() };
        Hero { kind: self.hero_kind(), is_fresh, items, finds: Vec::new() }
    }

    fn hero_kind(&self) -> Arc<Kind> {
        let hero = &self.campaign.hero;
        let kind = self.profiles.registry.catalog.kind(hero);
        kind.unwrap_or_else(|| Arc::new(Kind::new(hero.id.clone(), true)))
    }

    fn starting_items(&self) -> Vec<Reference> {
        [&self.campaign.inventory[..], &self.hero_kind().inventory].concat()
    }

    /// One of each item and boon that she starts with, or that may turn up above this depth.
    fn finds_above(&mut self, depth: u32) -> Vec<Arc<Profile>> {
        if let Some(known) = self.finds.get(&depth) {
            return known.clone();
        }
        let catalog = &self.profiles.registry.catalog;
        let (mut loose, mut placed) = (self.starting_items(), Vec::new());
        for (above, id) in self.campaign.levels.iter().filter(|(above, _)| *above < depth) {
            let Some(level) = catalog.levels.get(id) else { continue };
            placed.extend(fixed_things(level, catalog));
            let LevelMap::Generated(recipe) = &level.map else { continue };
            for room in catalog.rooms.values().filter(|_| recipe.authored.high > 0) {
                if self.weight(&room.id, (room.rarity, &room.regions), recipe, above) > 0 {
                    placed.extend(things_in(&room.layout));
                }
            }
            for kind in catalog.kinds.values() {
                let count = if kind.is_monster { recipe.monsters } else { recipe.loot };
                if count.high > 0
                    && self.weight(&kind.id, (kind.rarity, &kind.regions), recipe, above) > 0
                {
                    loose.push(kind.id.clone().into());
                }
            }
        }
        let Mentions { things, .. } = Mentions::of(loose.iter().chain(placed), catalog);
        let profiles = things.iter().filter_map(|it| self.profiles.of(it));
        let finds: Vec<_> =
            profiles.filter(|it| it.kind.is_item() || it.has(&Role::Boon)).collect();
        self.finds.insert(depth, finds.clone());
        finds
    }
}
