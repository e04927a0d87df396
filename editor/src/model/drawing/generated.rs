//! A generated level, as a layout to go on with by hand.

use waydown_content::{LayoutKeys, Level, LevelMapKeys, Reference, Schema, Writer};
use waydown_plugin::{Pos, Tile};
use waydown_rules::level::{BRANCH, Plan};

use super::cell::{Cell, Stroke};
use super::layout::Drawing;
use crate::document::Yaml;
use crate::model::lists::list_or_null;

pub fn letter(plan: &Plan, at: Pos) -> char {
    match plan.tiles.tile(at) {
        _ if at == plan.start => '@',
        Tile::Floor => '.',
        Tile::Outside => ' ',
        _ => '#',
    }
}

/// The level's file, with the plan in place of its recipe.
pub fn drawn(plan: &Plan, file: &Yaml, schema: Schema) -> Option<Yaml> {
    let mut letters = plan.tiles.like(' ');
    for at in plan.tiles.positions() {
        letters.set(at, letter(plan, at));
    }
    let bare = file
        .clone()
        .with(LevelMapKeys::RECIPE, Yaml::Null)
        .with(LayoutKeys::LAYOUT, Yaml::from(&letters));
    let exit = schema.catalog.campaign_for(schema.pack).map(|it| &it.exit);
    let mut stroke = Stroke::new();
    let mut triggers = file.get(Level::TRIGGERS).items().to_vec();
    for (at, thing) in &plan.things {
        if thing.id.is_overseer() {
            // The level's own are in its file already.
            triggers
                .extend(thing.frame.into_iter().flat_map(|_| Writer::new(schema).overseen(thing)));
            continue;
        }
        let cell = stroke.entry(*at).or_insert_with(|| Cell::bare(letter(plan, *at)));
        let is_signposted = |exit: &Reference| {
            exit.id == thing.id
                && schema.catalog.kind(thing).is_some_and(|it| it.variables.contains_key(BRANCH))
        };
        if exit.is_some_and(|it| it == thing || is_signposted(it)) && cell.symbol == '.' {
            cell.symbol = '>';
        } else {
            cell.things.push(Writer::new(schema).placed(thing));
        }
    }
    for (at, _) in plan.terrain.iter() {
        let cell = stroke.entry(at).or_insert_with(|| Cell::bare(letter(plan, at)));
        cell.things.extend(plan.terrain.references(at).map(|it| Writer::new(schema).placed(it)));
    }
    let triggers = list_or_null(triggers);
    Some(Drawing::read(&bare)?.painted(&stroke).with(Level::TRIGGERS, triggers))
}
