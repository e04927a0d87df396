//! The monsters that the player has met, and the shadows of those that she has not.

use std::collections::BTreeSet;

use waydown_content::{Catalog, Id, Kind};

use crate::describe::Description;
use crate::widgets::Pen;
use crate::{Action, Millis, Rect, Rgba, palette};

const CELL: f32 = 66.0;
const SHADOW: Rgba = Rgba([0.0, 0.0, 0.0, 1.0]);

pub struct Bestiary<'a> {
    catalog: &'a Catalog,
    /// Each with whether it has been seen, the shallowest first.
    pub entries: Vec<(&'a Kind, bool)>,
}

impl<'a> Bestiary<'a> {
    pub const COLUMNS: usize = 6;

    pub fn new(catalog: &'a Catalog, seen: &BTreeSet<Id>) -> Self {
        let campaigns = || catalog.packs.iter().filter_map(|it| it.campaign.as_ref());
        let is_beast =
            |it: &&Kind| it.takes_up_tile() && campaigns().all(|its| its.hero.id != it.id);
        let kinds = catalog.kinds.values().map(AsRef::as_ref).filter(is_beast);
        let mut entries: Vec<_> = kinds.map(|it| (it, seen.contains(&it.id))).collect();
        entries.sort_by_key(|(it, _)| {
            (it.rarity.map_or(i32::MAX, |it| it.depths.low), it.health.high)
        });
        Self { catalog, entries }
    }

    pub(super) fn heading(&self) -> String {
        let seen = self.entries.iter().filter(|it| it.1).count();
        format!("Bestiary: {seen} of {}", self.entries.len())
    }

    pub(super) fn draw(&self, pen: &mut Pen, page: Rect, chosen: usize, now: Millis) {
        let (pitch, arrow) = (pen.px(CELL), pen.px(30.0));
        let shown = (((page.h - arrow) / pitch) as usize).max(1) * Self::COLUMNS;
        let chosen = chosen.min(self.entries.len().saturating_sub(1));
        for (index, &entry) in
            self.entries.iter().enumerate().skip(chosen / shown * shown).take(shown)
        {
            let (column, row) = (index % Self::COLUMNS, index % shown / Self::COLUMNS);
            let side = pitch - pen.px(2.0);
            let area =
                Rect::new(page.x + column as f32 * pitch, page.y + row as f32 * pitch, side, side);
            pen.plate(
                area,
                palette::DUSK,
                if index == chosen { palette::GOLD } else { palette::INK },
            );
            pen.picture.add_hotspot(area, Some(Action::Choose(index)));
            self.portrait(pen, entry, area, if index == chosen { now } else { 0.0 });
        }
        let width = Self::COLUMNS as f32 * pitch;
        if self.entries.len() > shown {
            for (half, label, rows) in [(0.0, "▲", shown as i32), (0.5, "▼", -(shown as i32))] {
                let area = Rect::new(
                    page.x + half * width,
                    page.bottom() - arrow,
                    width / 2.0 - 2.0,
                    arrow,
                );
                pen.button(area, label, Action::Scroll(rows), false);
            }
        }

        let Some(&(kind, is_seen)) = self.entries.get(chosen) else { return };
        let left = page.x + width + pen.px(16.0);
        let stage = Rect::new(left, page.y, page.right() - left, pen.px(150.0));
        pen.plate(stage, palette::DUSK, palette::SLATE);
        self.portrait(pen, (kind, is_seen), stage.inset(pen.px(10.0)), now);
        let description = match is_seen {
            true => Description::species(kind),
            false => {
                Description::titled("Not met yet").with("It waits somewhere below.", palette::MIST)
            }
        };
        let top = stage.bottom() + pen.px(10.0);
        pen.write(&pen.prose(&description, 16.0, (stage.w, page.bottom() - top)), (left, top));
    }

    fn portrait(&self, pen: &mut Pen, (kind, is_seen): (&Kind, bool), area: Rect, now: Millis) {
        let sprite = kind.sprite.as_ref().and_then(|it| self.catalog.sprites.get(it));
        let (name, tint) = if is_seen { (&*kind.name, Rgba::WHITE) } else { ("?", SHADOW) };
        pen.tinted_portrait(sprite.map(AsRef::as_ref), (name, tint), area, now);
    }
}
