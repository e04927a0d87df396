//! Choosing the hero, the seed and the set of a new game.

use std::sync::Arc;

use waydown_content::Kind;
use waydown_plugin::Direction::East;
use waydown_scene::input::KeyPress;
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::widgets::{PAGE, Pen, Selection};
use waydown_scene::{Description, Input, Millis, Rect, palette};

use super::sets::SetList;
use super::{playing, switching};
use crate::cli::StartArgs;
use crate::context::{App, Nav};

const ROW: f32 = 72.0;
const LIST_WIDTH: f32 = 270.0;
const FOOTER: f32 = 44.0;
/// The input of the Begin button, which no hero's row can have.
const BEGIN: Input = Input::Choose(usize::MAX);
const SETS: Input = Input::Direction(East);

pub struct NewGame {
    campaign: String,
    selection: Selection,
    /// `None` for a fresh one.
    seed: Option<u64>,
}

impl NewGame {
    pub fn new(campaign: &str) -> Self {
        Self { campaign: campaign.to_owned(), selection: Selection::default(), seed: None }
    }

    fn heroes(&self, app: &App) -> Vec<Arc<Kind>> {
        let catalog = &app.loaded.registry.catalog;
        let campaign = catalog.pack(&self.campaign).and_then(|it| it.campaign.as_ref());
        campaign.iter().flat_map(|it| it.all_heroes()).filter_map(|it| catalog.kind(it)).collect()
    }

    fn start(&self, app: &App) -> StartArgs {
        let (mut start, heroes) =
            (StartArgs::for_campaign(Some(self.campaign.clone())), self.heroes(app));
        start.hero = heroes.get(self.selection.index(heroes.len())).map(|it| it.id.to_string());
        (start.seed, start.chosen) = (self.seed, Some(app.sets.chosen().clone()));
        start
    }

    fn draw_footer(&self, pen: &mut Pen, footer: Rect, set: &str) {
        let field = Rect { w: pen.px(LIST_WIDTH), ..footer };
        let (text, colour) = match self.seed {
            Some(seed) => (format!("Seed {seed}"), palette::GOLD),
            None => ("Any seed, or type digits".to_owned(), palette::MIST),
        };
        pen.plate(field, palette::NIGHT, palette::SLATE);
        let inner = Rect { x: field.x + pen.px(12.0), w: field.w - pen.px(24.0), ..field };
        pen.label(&text, inner, pen.style(16.0).coloured(colour));
        let (width, gap) = (pen.px(150.0), pen.px(8.0));
        let between =
            Rect { x: field.right() + gap, w: footer.w - field.w - width - 2.0 * gap, ..footer };
        pen.keyed_button(between, &format!("Packs: {set}"), SETS, false);
        pen.button(Rect { x: footer.right() - width, w: width, ..footer }, "Begin", BEGIN, true);
    }
}

impl Screen<App> for NewGame {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take_key(&mut self, press: KeyPress, _: &mut Nav) -> bool {
        let digit = press.key.strip_prefix("Digit").or(press.key.strip_prefix("Numpad"));
        match (digit.and_then(|it| it.parse::<u64>().ok()), self.seed) {
            (Some(digit), seed) => {
                let longer = seed.unwrap_or(0).checked_mul(10).and_then(|it| it.checked_add(digit));
                self.seed = longer.or(seed);
            }
            (_, Some(seed)) if press.key == "Backspace" => {
                self.seed = (seed >= 10).then_some(seed / 10)
            }
            _ => return false,
        }
        true
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        match input {
            Input::Back => nav.close(),
            SETS => nav.open(SetList::new(self.start(nav.context))),
            Input::Confirm | BEGIN => {
                let start = self.start(nav.context);
                switching::new_game(nav, start, playing::show);
                // The seed was for this game, and not for the next.
                nav.context.current.start.seed = None;
            }
            Input::Choose(_) => self.selection.point_at(input),
            _ => _ = self.selection.take(input, self.heroes(nav.context).len()),
        }
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, now: Millis) {
        let (catalog, heroes) = (&app.loaded.registry.catalog, self.heroes(app));
        let (now, chosen) =
            (app.settings.motion().ambient(now), self.selection.index(heroes.len()));
        let sprite = |kind: &Kind| catalog.sprites.get(kind.sprite.as_ref()?).map(AsRef::as_ref);
        let page = pen.page("New game", PAGE);
        let footer = Rect { y: page.bottom() - pen.px(FOOTER), h: pen.px(FOOTER), ..page };
        let (pitch, gap, width) = (pen.px(ROW), pen.px(8.0), pen.px(LIST_WIDTH));
        let shown = (((footer.y - page.y) / pitch) as usize).max(1);
        let first = chosen.saturating_sub(shown / 2).min(heroes.len().saturating_sub(shown));
        for (index, hero) in heroes.iter().enumerate().skip(first).take(shown) {
            let row =
                Rect::new(page.x, page.y + (index - first) as f32 * pitch, width, pitch - gap);
            pen.button(row, "", Input::Choose(index), index == chosen);
            let face = Rect { w: row.h, ..row }.inset(gap);
            pen.portrait(sprite(hero), &hero.name, face, if index == chosen { now } else { 0.0 });
            let name = Rect { x: row.x + row.h + gap, w: row.w - row.h - 2.0 * gap, ..row };
            pen.label(&hero.name, name, pen.style(20.0).bold());
        }
        if let Some(hero) = heroes.get(chosen) {
            let kit = hero.inventory.iter().filter_map(|it| Some(catalog.kind(it)?.name.clone()));
            let kit: Vec<String> = kit.collect();
            let kit = if kit.is_empty() {
                String::new()
            } else {
                format!("Carries: {}.", kit.join(", "))
            };
            let told = Description::species(catalog, hero).with(kit, palette::WHITE);
            let left = page.x + width + 3.0 * gap;
            let room = (page.right() - left, footer.y - page.y - gap);
            pen.write(&pen.prose(&told, 17.0, room), (left, page.y));
        }
        self.draw_footer(pen, footer, app.sets.chosen().title());
    }
}
