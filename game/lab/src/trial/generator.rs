//! Having one generator make some levels, to see whether it keeps the rules.

use waydown_content::{Catalog, Category, Id, Level, LevelMap, Recipe, Reference};
use waydown_rules::level::{Flaw, Planner, Relaxation, Remedy};
use waydown_runtime::Registry;

use super::sample::sample;

const SEEDS: i32 = 8;
/// The levels that are tried, of those that use it.
const LEVELS_TRIED: usize = 4;
/// Tiles in all the seeds of one recipe, so that a large one is tried with fewer.
const MOST_TILES: i32 = 100_000;

/// What is wrong with it, in words: the first finding of each recipe.
pub fn try_generator(registry: &Registry, id: &Id) -> Vec<String> {
    let catalog = &registry.catalog;
    let (Some(pack), Some(campaign)) = (catalog.pack(id.pack()), catalog.campaign_for(id.pack()))
    else {
        return Vec::new();
    };
    let mut findings = Vec::new();
    for (recipe, depth) in recipes(catalog, id, |level| campaign.depth_of(level)) {
        let seeds = (MOST_TILES / (recipe.size.0 * recipe.size.1)).clamp(1, SEEDS) as u64;
        let (map, place) = (LevelMap::Generated(recipe), pack.manifest.place.clone());
        let level = Level::with_defaults(id.clone(), String::new(), map, place);
        findings.extend((1..=seeds).find_map(|seed| {
            let make = || Planner::new(registry, campaign).level(&level, seed, depth).ok();
            let (plan, again) = (make()?, make()?);
            if let Some(Relaxation { flaw, .. }) = plan.relaxations.iter().find(|it| is_own(it)) {
                return Some(match flaw {
                    Flaw::Generator(..) => format!("with seed {seed}, {flaw}"),
                    _ => format!("with seed {seed}, the generator `{id}` makes no level: {flaw}"),
                });
            }
            let has_same_terrain = plan.tiles.positions().all(|at| plan.terrain.references(at).eq(again.terrain.references(at)));
 (!has_same_terrain || (plan.tiles, plan.start, plan.things) != (again.tiles, again.start, again.things)).then(|| {
                format!("the generator `{id}` differs between two identical runs; keep no globals, and roll only the level's dice")
            })
        }));
    }
    findings.sort();
    findings.dedup();
    findings
}

/// Whether the generator is to blame for a step. The others are the recipe's, or an authored room's.
fn is_own(step: &Relaxation) -> bool {
    matches!(step.flaw, Flaw::Generator(..))
        || matches!(step.remedy, Remedy::OtherShape(_) | Remedy::BareRoom)
}

/// The recipes that use it, or else the default one, each with its depth.
fn recipes(catalog: &Catalog, id: &Id, depth_of: impl Fn(&Id) -> u32) -> Vec<(Recipe, u32)> {
    let users = catalog.levels.values().filter_map(|level| match &level.map {
        LevelMap::Generated(it) if it.shape.id == *id => Some((it.clone(), depth_of(&level.id))),
        _ => None,
    });
    let mut recipes: Vec<_> = users.take(LEVELS_TRIED).collect();
    if recipes.is_empty() {
        let mut shape = Reference::from(id.clone());
        for param in catalog.behaviour(Category::Generator, id).iter().flat_map(|it| &it.params) {
            if param.required && param.default.is_none() {
                shape.params.extend(sample(catalog, param).map(|it| (param.name.clone(), it)));
            }
        }
        recipes.push((Recipe { shape, ..Recipe::default() }, 1));
    }
    recipes
}
