//! Many levels, made and solved but not played.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use waydown_content::{Campaign, Id};
use waydown_rules::level::{Plan, Planner};
use waydown_runtime::Registry;

use crate::Incident;
use crate::figures::add_counts;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Survey {
    pub levels: u64,
    /// Those that cannot be finished.
    pub unsolvable: u64,
    /// Those that gave up part of their recipe.
    pub relaxed: u64,
    /// How many there were in all. One that should turn up by chance and did not is at 0.
    pub rooms: BTreeMap<Id, u64>,
    pub monsters: BTreeMap<Id, u64>,
    pub objects: BTreeMap<Id, u64>,
    /// In tiles.
    pub terrains: BTreeMap<Id, u64>,
    pub incidents: Vec<Incident>,
}

impl Survey {
    /// Goes through `depths` with one seed, then with the next, and so on. Without a `branch`, the
    /// seeds take turns among a fork's branches.
    pub fn run(
        registry: &Registry,
        campaign: &Campaign,
        (depths, branch): (&[u32], Option<usize>),
        seed: u64,
        levels: u64,
        tick: impl Fn() + Sync,
    ) -> Self {
        let catalog = &registry.catalog;
        let one = |planner: &mut Planner, index: u64| {
            let mut survey = Self::default();
            let count = depths.len() as u64;
            let (seed, depth) =
                (seed.wrapping_add(index / count), depths[(index % count) as usize]);
            let in_turn = (index / count) as usize % campaign.levels.branches();
            let path = campaign.levels.path_by(branch.unwrap_or(in_turn));
            let plan = planner.level(&catalog.levels[&path[depth as usize - 1]], seed, depth);
            let solved = plan.map_err(|it| it.cause).and_then(|plan| {
                planner.solve(&plan, depth).map(|()| plan).map_err(|it| it.to_string())
            });
            match solved {
                Ok(plan) => survey.count(plan, registry),
                Err(cause) => survey
                    .incidents
                    .push(Incident { seed, cause: format!("at depth {depth}, {cause}") }),
            }
            tick();
            survey
        };
        let each = (0..levels).into_par_iter().map_init(|| Planner::new(registry, campaign), one);
        let mut survey = each.reduce(Self::default, Self::and);
        let by_chance = catalog.kinds.values().filter(|it| it.rarity.is_some());
        by_chance
            .for_each(|kind| add_counts(survey.counts_of(kind.is_monster), [(kind.id.clone(), 0)]));
        add_counts(
            &mut survey.rooms,
            catalog.rooms.values().filter(|it| it.rarity.is_some()).map(|it| (it.id.clone(), 0)),
        );
        Self { levels, unsolvable: survey.incidents.len() as u64, ..survey }
    }

    fn counts_of(&mut self, monsters: bool) -> &mut BTreeMap<Id, u64> {
        if monsters { &mut self.monsters } else { &mut self.objects }
    }

    fn count(&mut self, plan: Plan, registry: &Registry) {
        self.relaxed += u64::from(!plan.relaxations.is_empty());
        add_counts(&mut self.rooms, plan.rooms.into_iter().map(|id| (id, 1)));
        for terrain in plan.terrain.iter().flat_map(|(_, layers)| layers.iter()) {
            *self.terrains.entry(terrain.id.clone()).or_default() += 1;
        }
        for (_, thing) in plan.things.into_iter().filter(|it| !it.1.id.is_overseer()) {
            let is_monster = registry.catalog.kinds.get(&thing.id).is_some_and(|it| it.is_monster);
            add_counts(self.counts_of(is_monster), [(thing.id, 1)]);
        }
    }

    fn and(mut self, other: Self) -> Self {
        add_counts(&mut self.rooms, other.rooms);
        add_counts(&mut self.monsters, other.monsters);
        add_counts(&mut self.objects, other.objects);
        add_counts(&mut self.terrains, other.terrains);
        self.relaxed += other.relaxed;
        self.incidents.extend(other.incidents);
        self
    }
}
