//! The variables that the player is shown, which are those that a pack declares.

use std::collections::BTreeMap;

use waydown_content::{Catalog, Shown, Variable};
use waydown_plugin::ThingId;
use waydown_rules::{Game, Thing};

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub variable: &'a Variable,
    pub value: i32,
    /// Without one, it is the run's.
    pub holder: Option<ThingId>,
}

impl<'a> Reading<'a> {
    /// The declared ones among `values`, by id.
    pub fn among(
        catalog: &'a Catalog,
        values: &BTreeMap<String, i32>,
        holder: Option<ThingId>,
    ) -> Vec<Self> {
        let read = |(id, &value)| {
            Some(Self { variable: catalog.variables.get::<String>(id)?, value, holder })
        };
        // A quest is in the journal, and its number means nothing to her.
        values.iter().filter_map(read).filter(|it| it.variable.goals.is_empty()).collect()
    }

    /// A thing's own. The run's go with the hero's.
    pub fn of(game: &'a Game, thing: &Thing) -> Vec<Self> {
        let mut all = Self::among(game.catalog(), thing.variables.all(), Some(thing.id));
        if thing.id == ThingId::HERO {
            all.extend(Self::among(game.catalog(), game.world().variables.all(), None));
        }
        all
    }

    /// Whether it has a place of its own on the HUD, and so none on a sheet.
    pub fn is_on_screen(&self) -> bool {
        self.variable.shown == Shown::Screen && self.holder.is_none_or(|it| it == ThingId::HERO)
    }
}
