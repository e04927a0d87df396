//! The screens that lie over the dungeon: title, menu, help, log and the two endings.

mod help;
mod log;
mod logo;

use waydown_content::Outcome;
use waydown_rules::Game;

use crate::widgets::{Align, Pen};
use crate::{Action, Picture, Point, Rect, Rgba, Scene, Viewport, palette};

/// A column of buttons.
pub type Menu<'a> = &'a [(&'a str, Action)];

pub const TITLE_MENU: Menu =
    &[("New game", Action::NewGame), ("How to play", Action::Help), ("Quit", Action::Quit)];
pub const PAUSE_MENU: Menu = &[
    ("Resume", Action::Back),
    ("How to play", Action::Help),
    ("Give up", Action::Title),
    ("Quit", Action::Quit),
];
pub const ENDING_MENU: Menu =
    &[("Play again", Action::NewGame), ("Read the log", Action::Log), ("Title", Action::Title)];

const BUTTONS_SHOWN: usize = 8;
const NOTICES_SHOWN: usize = 3;

/// Draws screens on top of a picture.
pub struct Screens<'a>(Pen<'a>);

impl<'a> Screens<'a> {
    pub fn over(picture: &'a mut Picture, viewport: Viewport, pointer: Option<Point>) -> Self {
        Self(Pen::new(picture, viewport, pointer))
    }

    /// `chosen` is the index of the button that Enter would press.
    pub fn title(&mut self, chosen: usize) {
        self.veil(0.0);
        let (pen, (x, y)) = self.centred();
        logo::draw(pen, (x, y - pen.px(262.0)));
        let (top, version) = (
            y + pen.px(140.0),
            (pen.viewport.width - pen.px(12.0), pen.viewport.height - pen.px(26.0)),
        );
        pen.text(
            env!("CARGO_PKG_VERSION"),
            version,
            pen.style(15.0).coloured(palette::STONE).aligned(Align::Right),
        );
        self.menu(TITLE_MENU, top, chosen);
    }

    /// The campaigns to choose from. A long list shows the part round the chosen one.
    pub fn campaigns(&mut self, menu: Menu, chosen: usize) {
        let first =
            chosen.saturating_sub(BUTTONS_SHOWN / 2).min(menu.len().saturating_sub(BUTTONS_SHOWN));
        let shown = &menu[first..menu.len().min(first + BUTTONS_SHOWN)];
        let top =
            self.dialog("New game", palette::WHITE, &["Choose a campaign.".to_owned()], shown);
        self.menu(shown, top, chosen - first);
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

    pub fn pause(&mut self, game: &Game, chosen: usize) {
        let top = self.dialog(
            "Paused",
            palette::WHITE,
            &[run_summary(game), "Leaving ends this run.".to_owned()],
            PAUSE_MENU,
        );
        self.menu(PAUSE_MENU, top, chosen);
    }

    pub fn ending(&mut self, game: &Game, scene: &Scene, chosen: usize) {
        let world = game.world();
        let (heading, colour, story) = match world.outcome {
            Outcome::Won if game.campaign().victory.is_empty() => (
                "Victory!".to_owned(),
                palette::GOLD,
                format!("{} has found the way out.", world.hero().name()),
            ),
            Outcome::Won => ("Victory!".to_owned(), palette::GOLD, game.campaign().victory.clone()),
            _ => (
                format!("{} has fallen", world.hero().name()),
                palette::PINK,
                scene.last_harm().to_owned(),
            ),
        };
        let top = self.dialog(&heading, colour, &[story, run_summary(game)], ENDING_MENU);
        self.menu(ENDING_MENU, top, chosen);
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

    /// A heading and some lines, with room for a menu. Returns where the menu goes.
    fn dialog(&mut self, heading: &str, colour: Rgba, paragraphs: &[String], menu: Menu) -> f32 {
        self.veil(0.8);
        let (pen, (x, y)) = self.centred();
        let (body, width) = (pen.style(18.0).aligned(Align::Centre), pen.px(560.0));
        let paragraphs: Vec<Vec<String>> = paragraphs
            .iter()
            .map(|it| body.wrap(it, width - pen.px(56.0)).into_iter().take(8).collect())
            .collect();
        let text_height: f32 = paragraphs
            .iter()
            .map(|lines| lines.len() as f32 * body.line_height() + pen.px(8.0))
            .sum();
        let height = pen.px(120.0) + text_height + menu.len() as f32 * pen.px(52.0);
        let area = Rect::new(x - width / 2.0, y - height / 2.0, width, height);
        pen.panel(area);
        pen.label(
            heading,
            Rect { h: pen.px(44.0), ..area.inset(pen.px(26.0)) },
            pen.style(38.0).bold().coloured(colour).aligned(Align::Centre),
        );
        let mut top = area.y + pen.px(86.0);
        for (index, lines) in paragraphs.iter().enumerate() {
            top = pen.lines(
                lines,
                (x, top),
                if index == 0 { body } else { body.coloured(palette::MIST) },
            ) + pen.px(8.0);
        }
        top + pen.px(14.0)
    }

    fn menu(&mut self, menu: Menu, top: f32, chosen: usize) {
        let (pen, (x, _)) = self.centred();
        for (index, &(label, action)) in menu.iter().enumerate() {
            let area = Rect::new(
                x - pen.px(120.0),
                top + index as f32 * pen.px(52.0),
                pen.px(240.0),
                pen.px(44.0),
            );
            pen.button(area, (label, ""), action, index == chosen);
        }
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

fn run_summary(game: &Game) -> String {
    let world = game.world();
    format!(
        "Depth {}, {}  ·  turn {}  ·  seed {}",
        world.depth, world.level_name, world.turn, world.seed
    )
}
