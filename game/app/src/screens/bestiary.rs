//! The monsters that the player has met, and the shadows of those that she has not.

use waydown_content::Kind;
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::widgets::{PAGE, Pen, Selection};
use waydown_scene::{Description, Input, Millis, Rect, Rgba, palette};

use crate::context::{App, Nav};

const COLUMNS: usize = 6;
const CELL: f32 = 66.0;
const SHADOW: Rgba = Rgba([0.0, 0.0, 0.0, 1.0]);

#[derive(Default)]
pub struct Bestiary {
    selection: Selection,
}

/// Each monster with whether it has been seen, the shallowest first.
fn entries(app: &App) -> Vec<(&Kind, bool)> {
    let catalog = &app.loaded.registry.catalog;
    let campaigns = || catalog.packs.iter().filter_map(|it| it.campaign.as_ref());
    let is_beast = |it: &&Kind| {
        it.takes_up_tile()
            && campaigns().flat_map(|its| its.all_heroes()).all(|hero| hero.id != it.id)
    };
    let kinds = catalog.kinds.values().map(AsRef::as_ref).filter(is_beast);
    let mut entries: Vec<_> = kinds.map(|it| (it, app.sightings.seen.contains(&it.id))).collect();
    entries.sort_by_key(|(it, _)| (it.rarity.map_or(i32::MAX, |it| it.depths.low), it.health.high));
    entries
}

impl Screen<App> for Bestiary {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let count = entries(nav.context).len();
        match input {
            Input::Back => nav.close(),
            Input::Direction(way) => {
                self.selection.shift(way.delta().0 + way.delta().1 * COLUMNS as i32, count)
            }
            Input::Scroll(rows) => self.selection.scroll(rows, count),
            _ => self.selection.point_at(input),
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, now: Millis) {
        let (entries, now) = (entries(app), app.settings.motion().ambient(now));
        let seen = entries.iter().filter(|it| it.1).count();
        let page = pen.page(&format!("Bestiary: {seen} of {}", entries.len()), PAGE);
        let (pitch, arrow) = (pen.px(CELL), pen.px(30.0));
        let shown = (((page.h - arrow) / pitch) as usize).max(1) * COLUMNS;
        let chosen = self.selection.index(entries.len());
        for (index, &entry) in entries.iter().enumerate().skip(chosen / shown * shown).take(shown) {
            let (column, row) = (index % COLUMNS, index % shown / COLUMNS);
            let side = pitch - pen.px(2.0);
            let area =
                Rect::new(page.x + column as f32 * pitch, page.y + row as f32 * pitch, side, side);
            pen.plate(
                area,
                palette::DUSK,
                if index == chosen { palette::GOLD } else { palette::INK },
            );
            pen.hotspot(area, Some(Input::Choose(index)));
            portrait(pen, app, entry, area, if index == chosen { now } else { 0.0 });
        }
        let width = COLUMNS as f32 * pitch;
        if entries.len() > shown {
            for (half, label, rows) in [(0.0, "▲", shown as i32), (0.5, "▼", -(shown as i32))] {
                let area = Rect::new(
                    page.x + half * width,
                    page.bottom() - arrow,
                    width / 2.0 - 2.0,
                    arrow,
                );
                pen.button(area, label, Input::Scroll(rows), false);
            }
        }

        let Some(&(kind, is_seen)) = entries.get(chosen) else { return };
        let left = page.x + width + pen.px(16.0);
        let stage = Rect::new(left, page.y, page.right() - left, pen.px(150.0));
        pen.plate(stage, palette::DUSK, palette::SLATE);
        portrait(pen, app, (kind, is_seen), stage.inset(pen.px(10.0)), now);
        let description = match is_seen {
            true => Description::species(&app.loaded.registry.catalog, kind),
            false => {
                Description::titled("Not met yet").with("It waits somewhere below.", palette::MIST)
            }
        };
        let top = stage.bottom() + pen.px(10.0);
        pen.write(&pen.prose(&description, 16.0, (stage.w, page.bottom() - top)), (left, top));
    }
}

fn portrait(pen: &mut Pen, app: &App, (kind, is_seen): (&Kind, bool), area: Rect, now: Millis) {
    let sprite = kind.sprite.as_ref().and_then(|it| app.loaded.registry.catalog.sprites.get(it));
    let name = if is_seen { &*kind.name } else { "?" };
    let tint = if is_seen || sprite.is_none() { Rgba::WHITE } else { SHADOW };
    pen.tinted_portrait(sprite.map(AsRef::as_ref), (name, tint), area, now);
}
