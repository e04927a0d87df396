//! What a pack's new release would break for saved runs, and for the packs that require it.

use std::collections::BTreeSet;
use std::sync::Arc;

use waydown_content::{BehaviourSpec, Catalog, Category, Command, FileType, Id, Pack, ParamSpec};
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;

/// Turns that each thing is played for, so that its behaviours have state to migrate.
const TURNS: usize = 3;

/// A pack, in a registry that has what it requires.
#[derive(Clone, Copy)]
pub struct Release<'a> {
    pub registry: &'a Arc<Registry>,
    pub pack: &'a Pack,
}

impl<'a> Release<'a> {
    pub fn of(registry: &'a Arc<Registry>, id: &str) -> Option<Self> {
        Some(Self { registry, pack: registry.catalog.pack(id)? })
    }

    /// A line for each break. It may run both releases' code.
    pub fn breaks_of(self, new: Self) -> Vec<String> {
        let (then, now) = (&self.pack.manifest, &new.pack.manifest);
        if !now.answers_to(&then.id) {
            return vec![format!(
                "the pack `{}` is now `{}`, so no run or pack finds it; add `was: [{}]` to pack.yaml",
                then.id, now.id, then.id
            )];
        }
        let forgotten = then.was.iter().filter(|it| !now.answers_to(it));
        let mut breaks: Vec<String> = forgotten.map(|it| format!("the pack no longer says that it was `{it}`, so what names that no longer finds it")).collect();
        if now.version < then.version {
            breaks.push(format!(
                "its version goes back from {} to {}, so a saved run does not take it",
                then.version, now.version
            ));
        }
        for option in then.options.iter().filter(|old| now.options.iter().all(|it| it.id != old.id))
        {
            breaks.push(format!("the option `{}` is gone", option.id));
        }
        let (old_catalog, catalog) = (&self.registry.catalog, &new.registry.catalog);
        breaks.extend(self.lost_ids(catalog));
        for spec in old_catalog.behaviours.values().filter(|it| it.id.pack() == then.id) {
            breaks.extend(behaviour_breaks(spec, catalog));
        }
        breaks.extend(self.campaign_breaks(new));
        breaks.extend(self.lost_state(new));
        breaks
    }

    fn lost_ids(self, catalog: &Catalog) -> Vec<String> {
        let (old_catalog, pack) = (&self.registry.catalog, self.pack.manifest.id.as_str());
        let categories: BTreeSet<Category> =
            FileType::in_folders().filter_map(FileType::category).collect();
        let mut breaks = Vec::new();
        for category in categories.into_iter().filter(|it| *it != Category::Scenario) {
            for (written, meant) in old_catalog.names_in(category, pack) {
                let kind_then =
                    old_catalog.kinds.get(meant).filter(|_| category == Category::Thing);
                let noun = kind_then.map_or(category.noun(), |it| it.file_type().noun());
                let find = |category| catalog.find(category, written.as_str(), "");
                match (find(category), kind_then) {
                    // An object may become a terrain.
                    (None, Some(kind)) if !kind.is_monster && find(Category::Terrain).is_some() => {}
                    (None, _) => breaks.push(format!("the {noun} `{written}` is gone; list it under `was` in whatever takes its place")),
                    (Some(id), Some(kind)) if catalog.kinds.get(id).is_some_and(|it| it.is_monster != kind.is_monster) => {
                        breaks.push(format!("`{written}` is no longer {}, so a saved one is left inert", if kind.is_monster { "a monster" } else { "an object" }))
                    }
                    _ => {}
                }
            }
        }
        breaks
    }

    fn campaign_breaks(self, new: Self) -> Vec<String> {
        let Some(then) = &self.pack.campaign else { return Vec::new() };
        let Some(now) = &new.pack.campaign else {
            return vec!["its campaign is gone, so no run of that can go on".to_owned()];
        };
        let today = |category, id: &Id| new.registry.catalog.find(category, id.as_str(), "");
        let levels: BTreeSet<&Id> = then
            .levels
            .ids()
            .filter(|id| !now.levels.ids().any(|it| Some(it) == today(Category::Level, id)))
            .collect();
        let heroes = then.all_heroes().filter(|old| {
            !now.all_heroes().any(|it| Some(&it.id) == today(Category::Thing, &old.id))
        });
        let levels = levels.into_iter().map(|id| format!("the level `{id}` is no longer in the campaign, so a run that is on it loses its place"));
        levels
            .chain(
                heroes.map(|it| format!("`{}` is no longer one of the campaign's heroes", it.id)),
            )
            .collect()
    }

    /// Plays each of its things in the old release, and restores that game in the new.
    fn lost_state(self, new: Self) -> BTreeSet<String> {
        let (catalog, mut losses) = (&self.registry.catalog, BTreeSet::new());
        let is_kept = |id: &&Id| {
            id.pack() == self.pack.manifest.id
                && new.registry.catalog.find(Category::Thing, id.as_str(), "").is_some()
        };
        for id in catalog.kinds.keys().filter(is_kept) {
            let start = Start { begin: Begin::Monster(id.to_string()), ..Start::default() };
            let Ok((mut game, _)) = Game::new(self.registry.clone(), &start) else { continue };
            // A thing may be gone after a few turns, so it is also tried as it begins.
            for turns in [0, TURNS] {
                (0..turns).for_each(|_| drop(game.play(Command::Wait)));
                let warnings = |registry: &Arc<Registry>| {
                    Game::restore(registry.clone(), game.snapshot())
                        .map_or_else(|it| vec![it.to_string()], |it| it.warnings().to_vec())
                };
                let (before, after) = (warnings(self.registry), warnings(new.registry));
                losses.extend(
                    after
                        .into_iter()
                        .filter(|it| !before.contains(it))
                        .map(|it| format!("in a saved run, {it}")),
                );
            }
        }
        losses
    }
}

fn behaviour_breaks(old: &BehaviourSpec, catalog: &Catalog) -> Vec<String> {
    let title = format!("the {} `{}`", old.category.noun(), old.id);
    let found = catalog.find(old.category, old.id.as_str(), "");
    let Some(new) = found.and_then(|id| catalog.behaviour(old.category, id)) else {
        return vec![format!("{title} is gone")];
    };
    let must_be_given = |it: &ParamSpec| it.required && it.default.is_none();
    let changed = old.params.iter().filter_map(|then| {
        let how = match new.param(&then.name) {
            None => "is gone",
            Some(now) if now.kind != then.kind => "has another type",
            Some(now) if now.min > then.min || now.max < then.max => "has a narrower range",
            Some(now)
                if !now.choices.is_empty()
                    && (then.choices.is_empty()
                        || then.choices.iter().any(|it| !now.choices.contains(it))) =>
            {
                "has fewer choices"
            }
            Some(_) => return None,
        };
        Some((&then.name, how))
    });
    let needed = new
        .params
        .iter()
        .filter(|it| must_be_given(it) && !old.param(&it.name).is_some_and(must_be_given));
    let all = changed.chain(needed.map(|it| (&it.name, "must now be given")));
    all.map(|(name, how)| format!("the parameter `{name}` of {title} {how}")).collect()
}
