//! The screens that lie over the dungeon.

mod bag;
mod bestiary;
mod dialog;
mod help;
mod list;
mod log;
mod logo;
mod map;
mod page;
mod title;
mod transport;

pub use bestiary::Bestiary;
pub use dialog::{Dialog, Menu, menu};
pub use list::{List, Row};
pub use page::{Page, Reply};
pub use title::TITLE_ROWS;
pub use transport::Transport;
use waydown_rules::Game;

use crate::input::Keys;
use crate::widgets::Pen;
use crate::{Action, Millis, Picture, Point, Rect, Scene, Viewport, palette};

const NOTICES_SHOWN: usize = 3;
/// The size of a page at 1280 x 720, unless the window has less room.
const PAGE: Point = (800.0, 620.0);
const WIDE_PAGE: Point = (1240.0, 700.0);

/// Draws screens on top of a picture.
pub struct Screens<'a> {
    pen: Pen<'a>,
    /// The bottom of the notices.
    ceiling: f32,
}

impl<'a> Screens<'a> {
    pub fn over(
        picture: &'a mut Picture,
        viewport: Viewport,
        pointer: Option<Point>,
        keys: &'a Keys,
    ) -> Self {
        Self { pen: Pen::new(picture, viewport, pointer, keys), ceiling: 0.0 }
    }

    /// `chosen` is the index of the button under the cursor. Any notices must be drawn first.
    pub fn title(&mut self, menu: &Menu, chosen: usize) {
        self.veil(0.0);
        title::draw(&mut self.pen, menu, chosen, self.ceiling);
    }

    pub fn dialog(&mut self, dialog: &Dialog, chosen: usize) {
        self.veil(0.8);
        dialog::draw(&mut self.pen, dialog, chosen);
    }

    pub fn list(&mut self, list: &List, chosen: usize) {
        let page = self.sheet(list.heading, PAGE);
        list::draw(&mut self.pen, page, list, chosen);
    }

    pub fn bestiary(&mut self, bestiary: &Bestiary, chosen: usize, now: Millis) {
        let page = self.sheet(&bestiary.heading(), PAGE);
        bestiary.draw(&mut self.pen, page, chosen, now);
    }

    /// Drawing a page also keeps its scrolling within what it holds.
    pub fn page(&mut self, page: &mut Page, game: &Game, scene: &Scene, now: Millis) {
        let world = game.world();
        let area = match page {
            Page::Help => self.sheet("How to play", PAGE),
            Page::Log { .. } => self.sheet("Log", PAGE),
            Page::Bag(_) => self.sheet("Bag", PAGE),
            Page::Map(_) => {
                self.sheet(&format!("Depth {}, {}", world.depth, world.level_name), WIDE_PAGE)
            }
        };
        let pen = &mut self.pen;
        match page {
            Page::Help => help::draw(pen, area),
            Page::Log { scroll } => {
                *scroll = log::draw(pen, area, scene.log(), *scroll).min(*scroll)
            }
            Page::Bag(bag) => bag.draw(pen, area, game, scene.motion().ambient(now)),
            Page::Map(map) => map.draw(pen, area, world),
        }
    }

    pub fn transport(&mut self, transport: &Transport) {
        transport::draw(&mut self.pen, transport);
    }

    /// Offers to start over in a layout that has changed.
    pub fn restart_offer(&mut self) {
        let pen = &mut self.pen;
        let (width, top) = (pen.px(360.0), pen.viewport.height - pen.px(150.0));
        let area = Rect::new((pen.viewport.width - width) / 2.0, top, width, pen.px(38.0));
        pen.keyed_button(area, "The layout has changed. Restart?", Action::Restart, true);
    }

    /// Says what has gone wrong with packs and files, between the sheets and the tiny map.
    pub fn notices(&mut self, notices: &[String]) {
        if notices.is_empty() {
            return;
        }
        let pen = &mut self.pen;
        let (style, margin) = (pen.style(15.0).coloured(palette::PINK), pen.px(10.0));
        let width = pen.px(720.0).min(pen.viewport.width - pen.px(540.0));
        let each = if notices.len() == 1 { 6 } else { 3 };
        let wrap = |it: &String| style.wrap_to(it, width - 2.0 * margin, each);
        let mut lines: Vec<String> = notices.iter().take(NOTICES_SHOWN).flat_map(wrap).collect();
        lines.extend(
            (notices.len() > NOTICES_SHOWN)
                .then(|| format!("There are {} more.", notices.len() - NOTICES_SHOWN)),
        );
        let height = lines.len() as f32 * style.line_height() + 2.0 * margin;
        let area = Rect::new((pen.viewport.width - width) / 2.0, margin, width, height);
        pen.plate(area, palette::INK, palette::RED);
        pen.lines(&lines, (area.x + margin, area.y + margin), style);
        self.ceiling = area.bottom();
    }

    fn veil(&mut self, opacity: f32) {
        let screen = self.pen.viewport.area();
        if opacity > 0.0 {
            self.pen.fill(screen, palette::NIGHT.faded(opacity));
        }
        self.pen.picture.add_hotspot(screen, None);
    }

    /// A large panel with a heading and a close button. Returns what is left of it.
    fn sheet(&mut self, heading: &str, (width, height): Point) -> Rect {
        self.veil(0.8);
        let pen = &mut self.pen;
        let room = pen.viewport.area().inset(pen.px(8.0));
        let ((x, y), width, height) =
            (room.centre(), pen.px(width).min(room.w), pen.px(height).min(room.h));
        let area = Rect::new(x - width / 2.0, y - height / 2.0, width, height);
        pen.panel(area);
        let (inner, close) = (area.inset(pen.px(24.0)), pen.px(130.0));
        let header = Rect { h: pen.px(34.0), ..inner };
        pen.label(heading, Rect { w: header.w - close, ..header }, pen.style(28.0).bold());
        pen.keyed_button(
            Rect { x: inner.right() - close, w: close, ..header },
            "Close",
            Action::Back,
            false,
        );
        Rect { y: inner.y + pen.px(48.0), h: inner.h - pen.px(48.0), ..inner }
    }
}
