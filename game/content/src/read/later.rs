//! The checks that must wait until every monster and object is read.

use std::sync::Arc;

use super::Report;
use crate::{Catalog, Category, Choice, Place, Problem, Reference, Value};

/// What a reference must turn out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Anything,
    Monster,
    Object,
    Item,
    Ability,
    /// On the hero's own tile.
    Underfoot,
}

/// A reference that makes a thing.
pub struct Use {
    pub place: Place,
    pub thing: Reference,
    pub wanted: Wanted,
}

/// All that one tile is given.
pub struct SharedTile {
    pub place: Place,
    pub choices: Vec<Arc<Choice>>,
}

impl Report {
    /// Runs the checks that were put off, and gives every problem in order.
    pub fn finish(self, catalog: &Catalog) -> Vec<Problem> {
        let Self { mut problems, uses, shared_tiles, .. } = self;
        problems.extend(uses.iter().flat_map(|it| it.problems(catalog)));
        problems.extend(shared_tiles.iter().filter_map(|it| it.problem(catalog)));
        problems.sort();
        problems.dedup();
        problems
    }
}

impl Use {
    fn problems(&self, catalog: &Catalog) -> Vec<Problem> {
        let Some(kind) = catalog.kind(&self.thing) else { return Vec::new() };
        let misfit = match self.wanted {
            Wanted::Monster if !kind.takes_up_tile() => Some("a monster with a body"),
            Wanted::Object if kind.is_monster => Some("an object"),
            Wanted::Item if !kind.is_item() => Some("an item: it has no `carry`"),
            Wanted::Ability if !kind.is_ability() => Some("an ability: it needs `carry: ability`"),
            Wanted::Underfoot if kind.takes_up_tile() => {
                Some("something that can share the hero's tile")
            }
            _ => None,
        };
        let misfit = misfit.map(|what| format!("`{}` is not {what}", kind.id));
        let causes = misfit.into_iter().chain(catalog.missing_params(&kind));
        causes.map(|cause| self.place.error(cause)).collect()
    }
}

impl SharedTile {
    /// A problem if some rolls would put two monsters on it.
    fn problem(&self, catalog: &Catalog) -> Option<Problem> {
        let bodies = |(_, things): &(i32, Vec<Reference>)| {
            things.iter().filter_map(|it| catalog.kind(it)).filter(|it| it.takes_up_tile()).count()
        };
        let most: usize =
            self.choices.iter().filter_map(|it| it.options.iter().map(bodies).max()).sum();
        (most > 1).then(|| self.place.error("two monsters cannot stand on one tile"))
    }
}

/// A message for each parameter that `used`, or a strategy within it, needs and lacks.
pub fn missing_params(catalog: &Catalog, category: Category, used: &Reference) -> Vec<String> {
    let params = catalog.behaviour(category, &used.id).into_iter().flat_map(|spec| &spec.params);
    let missing = params.flat_map(|param| match used.params.get(&param.name) {
        Some(Value::Strategy(inner)) => missing_params(catalog, Category::Strategy, inner),
        None if param.required && param.default_yaml.is_empty() => {
            vec![format!("`{}` needs the parameter `{}`", used.id, param.name)]
        }
        _ => Vec::new(),
    });
    missing.collect()
}
