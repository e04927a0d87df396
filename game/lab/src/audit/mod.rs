//! Checking that the levels and rooms which a pack brings or changes can be made, and finished.

mod changes;
mod doubts;
mod finding;
mod rooms;
mod seeds;

use std::collections::BTreeSet;

use changes::Changes;
use finding::Finding;
use waydown_content::{Campaign, Id, Level, LevelMap, Problem, Reference};
use waydown_plugin::Role;
use waydown_rules::Profiles;
use waydown_rules::level::Planner;
use waydown_runtime::Registry;

/// The problems that only the generator and the solver can find.
pub fn audit(registry: &Registry, pack: &str) -> Vec<Problem> {
    let catalog = &registry.catalog;
    let (Some(own), Some(campaign)) = (catalog.pack(pack), catalog.campaign_for(pack)) else {
        return Vec::new();
    };
    let exit = Profiles::new(registry).of(&campaign.exit);
    if !exit.is_some_and(|it| it.has(&Role::Exit)) {
        return vec![own.manifest.place.error(format!(
            "with this pack, the campaign's exit `{}` has no behaviour that leads down",
            campaign.exit.id
        ))];
    }
    let changes = Changes::of(own, catalog);
    let (mut problems, mut tried) = (Vec::new(), BTreeSet::new());
    let in_scope = own.scope.iter().filter_map(|id| catalog.pack(id)?.campaign.as_ref());
    for campaign in in_scope {
        let (mut planner, is_own) = (Planner::new(registry, campaign), changes.owns(campaign));
        let played: BTreeSet<&Id> = campaign.levels.ids().chain(&campaign.tutorial).collect();
        for level in played.into_iter().filter_map(|id| catalog.levels.get(id)) {
            if is_own || changes.holds(&level.place) || changes.reaches_other_packs() {
                tried.insert(&level.id);
                let found = level_problems(&mut planner, registry, campaign, level, &changes);
                problems.extend(match found.is_empty() {
                    true => other_heroes_problems(registry, campaign, level, &changes),
                    false => found,
                });
            }
        }
    }
    let mut planner = Planner::new(registry, campaign);
    for level in catalog.levels.values() {
        if changes.holds(&level.place) && !tried.contains(&level.id) {
            problems.extend(level_problems(&mut planner, registry, campaign, level, &changes));
        }
    }
    for room in catalog.rooms.values().filter(|it| changes.holds(&it.place)) {
        problems.extend(rooms::problems(&mut planner, catalog, room));
    }
    // A level that two campaigns share may have the same problem in both.
    let mut said = BTreeSet::new();
    problems.retain(|it| said.insert(it.clone()));
    problems
}

fn level_problems(
    planner: &mut Planner,
    registry: &Registry,
    campaign: &Campaign,
    level: &Level,
    changes: &Changes,
) -> Vec<Problem> {
    let depth = campaign.depth_of(&level.id);
    let mut findings = match &level.map {
        LevelMap::Generated(_) => seeds::findings(planner, level, depth),
        LevelMap::Drawn(_) => match planner.level(level, 0, depth) {
            Ok(plan) => Vec::from_iter(planner.solve(&plan, depth).err().map(Finding::unsolvable)),
            Err(problem) => return vec![problem],
        },
    };
    if findings.is_empty()
        && campaign.levels.fork_below(depth).is_some()
        && let Ok(plan) = planner.level(level, 1, depth)
    {
        findings.extend(match plan.lacks_exits {
            true => Some(Finding::lacking_exits()),
            false => planner.cut_off_branch(&plan, depth).map(Finding::cut_off),
        });
    }
    if findings.is_empty() {
        findings.extend(doubts::finding(planner, registry, campaign, level));
    }
    findings.iter().filter_map(|it| changes.problem(campaign, level, it)).collect()
}

/// A recipe is made to suit whoever plays it, and a drawn level is not.
fn other_heroes_problems(
    registry: &Registry,
    campaign: &Campaign,
    level: &Level,
    changes: &Changes,
) -> Vec<Problem> {
    let depth = campaign.depth_of(&level.id);
    let problem = |hero: &Reference| {
        let hers = campaign.played_by(&hero.id);
        let mut planner = Planner::new(registry, &hers);
        let plan = planner.level(level, 0, depth).ok()?;
        let finding = Finding::unsolvable(planner.solve(&plan, depth).err()?);
        let problem = changes.problem(campaign, level, &finding)?;
        Some(Problem { cause: format!("for `{}`, {}", hero.id, problem.cause), ..problem })
    };
    let is_drawn =
        matches!(level.map, LevelMap::Drawn(_)) && campaign.tutorial.as_ref() != Some(&level.id);
    campaign.heroes.iter().filter(|_| is_drawn).filter_map(problem).collect()
}
