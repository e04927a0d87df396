//! A generated level, as a layout to go on with by hand.

use waydown_content::{LayoutKeys, LevelMapKeys, Schema, Writer};
use waydown_plugin::{Pos, Tile};
use waydown_rules::level::Plan;

use super::cell::{Cell, Stroke};
use super::layout::Drawing;
use crate::document::Yaml;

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
    plan.tiles.positions().for_each(|at| letters.set(at, letter(plan, at)));
    let bare = file
        .clone()
        .with(LevelMapKeys::RECIPE, Yaml::Null)
        .with(LayoutKeys::LAYOUT, Yaml::from(&letters));
    let exit = schema.catalog.campaign_for(schema.pack).map(|it| &it.exit);
    let mut stroke = Stroke::new();
    for (at, thing) in &plan.things {
        let cell = stroke.entry(*at).or_insert_with(|| Cell::bare(letter(plan, *at)));
        if Some(thing) == exit && cell.symbol == '.' {
            cell.symbol = '>';
        } else {
            cell.things.push(Writer::new(schema).placed(thing));
        }
    }
    for (at, _) in plan.terrain.iter() {
        let cell = stroke.entry(at).or_insert_with(|| Cell::bare(letter(plan, at)));
        cell.things.extend(plan.terrain.references(at).map(|it| Writer::new(schema).placed(it)));
    }
    Some(Drawing::read(&bare)?.painted(&stroke))
}
