//! The screens that lie over the dungeon.

mod dialog;
mod help;
mod list;
mod log;
mod logo;
mod transport;

pub use dialog::{Dialog, Menu, menu};
pub use list::{List, Row};
pub use transport::Transport;

use crate::widgets::{Align, Pen};
use crate::{Action, Picture, Point, Rect, Scene, Viewport, palette};

const NOTICES_SHOWN: usize = 3;

/// Draws screens on top of a picture.
pub struct Screens<'a>(Pen<'a>);

impl<'a> Screens<'a> {
    pub fn over(picture: &'a mut Picture, viewport: Viewport, pointer: Option<Point>) -> Self {
        Self(Pen::new(picture, viewport, pointer))
    }

    /// `chosen` is the index of the button that Enter would press.
    pub fn title(&mut self, menu: &Menu, chosen: usize) {
        self.veil(0.0);
        let (pen, (x, y)) = self.centred();
        logo::draw(pen, (x, y - pen.px(262.0)));
        let version = (pen.viewport.width - pen.px(12.0), pen.viewport.height - pen.px(26.0));
        pen.text(
            env!("CARGO_PKG_VERSION"),
            version,
            pen.style(15.0).coloured(palette::STONE).aligned(Align::Right),
        );
        let pitch = pen.px(if menu.len() > 4 { 40.0 } else { 52.0 });
        let top = (y + pen.px(140.0)).min(y + pen.px(350.0) - menu.len() as f32 * pitch);
        dialog::buttons(pen, menu, (top, pitch), chosen);
    }

    pub fn dialog(&mut self, dialog: &Dialog, chosen: usize) {
        self.veil(0.8);
        dialog::draw(&mut self.0, dialog, chosen);
    }

    pub fn list(&mut self, list: &List, chosen: usize) {
        let page = self.page(list.heading);
        list::draw(&mut self.0, page, list, chosen);
    }

    pub fn transport(&mut self, transport: &Transport) {
        transport::draw(&mut self.0, transport);
    }

    /// Offers to start over in a layout that has changed.
    pub fn restart_offer(&mut self) {
        let (pen, (x, _)) = self.centred();
        let area = Rect::new(
            x - pen.px(180.0),
            pen.viewport.height - pen.px(150.0),
            pen.px(360.0),
            pen.px(38.0),
        );
        pen.button(area, ("The layout has changed. Restart?", "R"), Action::Restart, true);
    }

    pub fn help(&mut self) {
        let page = self.page("How to play");
        help::draw(&mut self.0, page);
    }

    /// `scroll` counts lines back from the newest. Returns the most that it can be.
    pub fn log(&mut self, scene: &Scene, scroll: usize) -> usize {
        let page = self.page("Log");
        log::draw(&mut self.0, page, scene.log(), scroll)
    }

    /// Says which packs were skipped, and why.
    pub fn notices(&mut self, notices: &[String]) {
        if notices.is_empty() {
            return;
        }
        let pen = &mut self.0;
        let (style, margin, width) =
            (pen.style(15.0).coloured(palette::PINK), pen.px(10.0), pen.px(720.0));
        let mut lines: Vec<String> = notices
            .iter()
            .take(NOTICES_SHOWN)
            .flat_map(|it| style.wrap(it, width - 2.0 * margin).into_iter().take(3))
            .collect();
        lines.extend(
            (notices.len() > NOTICES_SHOWN)
                .then(|| format!("There are {} more.", notices.len() - NOTICES_SHOWN)),
        );
        let area = Rect::new(
            (pen.viewport.width - width) / 2.0,
            margin,
            width,
            lines.len() as f32 * style.line_height() + 2.0 * margin,
        );
        pen.plate(area, palette::INK, palette::RED);
        pen.lines(&lines, (area.x + margin, area.y + margin), style);
    }

    fn centred(&mut self) -> (&mut Pen<'a>, Point) {
        let centre = self.0.viewport.area().centre();
        (&mut self.0, centre)
    }

    fn veil(&mut self, opacity: f32) {
        let screen = self.0.viewport.area();
        if opacity > 0.0 {
            self.0.fill(screen, palette::NIGHT.faded(opacity));
        }
        self.0.picture.add_hotspot(screen, None);
    }

    /// A large panel with a heading and a close button. Returns what is left of it.
    fn page(&mut self, heading: &str) -> Rect {
        self.veil(0.8);
        let (pen, (x, y)) = self.centred();
        let area = Rect::new(x - pen.px(400.0), y - pen.px(310.0), pen.px(800.0), pen.px(620.0));
        pen.panel(area);
        let inner = area.inset(pen.px(28.0));
        let header = Rect { h: pen.px(34.0), ..inner };
        pen.label(heading, header, pen.style(28.0).bold());
        pen.button(
            Rect { x: inner.right() - pen.px(120.0), w: pen.px(120.0), ..header },
            ("Close", "Esc"),
            Action::Back,
            false,
        );
        Rect { y: inner.y + pen.px(52.0), h: inner.h - pen.px(52.0), ..inner }
    }
}
