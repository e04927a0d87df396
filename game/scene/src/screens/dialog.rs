//! A heading, some lines and a column of buttons.

use waydown_content::Outcome;
use waydown_rules::{Game, Tone};

use crate::widgets::{Align, Pen};
use crate::{Action, Rect, Scene, palette};

const BUTTONS_SHOWN: usize = 7;
const PITCH: f32 = 48.0;

pub type Menu = Vec<(String, Action)>;

pub fn menu(choices: impl IntoIterator<Item = (impl Into<String>, Action)>) -> Menu {
    choices.into_iter().map(|(label, action)| (label.into(), action)).collect()
}

pub struct Dialog {
    pub heading: String,
    pub tone: Tone,
    /// The first is brighter than the rest.
    pub paragraphs: Vec<String>,
    /// Lines with a left and a right side, under the paragraphs.
    pub table: Vec<(String, String, Tone)>,
    pub menu: Menu,
}

impl Dialog {
    pub fn new(
        heading: &str,
        paragraphs: impl IntoIterator<Item = impl Into<String>>,
        choices: impl IntoIterator<Item = (impl Into<String>, Action)>,
    ) -> Self {
        Self {
            heading: heading.to_owned(),
            tone: Tone::Plain,
            paragraphs: paragraphs.into_iter().map(Into::into).collect(),
            table: Vec::new(),
            menu: menu(choices),
        }
    }

    pub fn pause(game: &Game, is_saved: bool, can_restart: bool) -> Self {
        let fate = if is_saved {
            "This run saves itself. Continue brings you back."
        } else {
            "This is only a trial, and is not saved."
        };
        let choices = [
            ("Resume", Action::Back),
            ("Restart", Action::Restart),
            ("Settings", Action::Settings),
            ("Bestiary", Action::Bestiary),
            ("How to play", Action::Help),
            ("Title", Action::Title),
            ("Quit", Action::Quit),
        ];
        let choices = choices.into_iter().filter(|it| it.1 != Action::Restart || can_restart);
        Self::new("Paused", [&run_summary(game), fate], choices)
    }

    pub fn ending(game: &Game, scene: &Scene) -> Self {
        let (hero, victory) = (game.world().hero().name(), &game.campaign().victory);
        let (heading, tone, story) = match game.world().outcome {
            Outcome::Won if victory.is_empty() => {
                ("Victory!".to_owned(), Tone::Story, format!("{hero} has found the way out."))
            }
            Outcome::Won => ("Victory!".to_owned(), Tone::Story, victory.clone()),
            _ => (format!("{hero} has fallen"), Tone::Bad, scene.last_harm().to_owned()),
        };
        let choices = [
            ("Play again", Action::NewGame),
            ("Read the log", Action::Log),
            ("Title", Action::Title),
        ];
        Self { tone, ..Self::new(&heading, [story, run_summary(game)], choices) }
    }

    /// The ending of a tutorial.
    pub fn lesson_over(game: &Game, scene: &Scene) -> Self {
        let (begin, title) = (("New game", Action::NewGame), ("Title", Action::Title));
        if game.world().outcome == Outcome::Won {
            let told = ["You know all that you need. The real dungeon is different every time."];
            Self { tone: Tone::Story, ..Self::new("Well done!", told, [begin, title]) }
        } else {
            Self {
                menu: menu([("Try again", Action::Learn), begin, title]),
                ..Self::ending(game, scene)
            }
        }
    }
}

fn run_summary(game: &Game) -> String {
    let world = game.world();
    format!(
        "Depth {}, {}  ·  turn {}  ·  seed {}",
        world.depth, world.level_name, world.turn, world.seed
    )
}

/// A long menu shows the part round the chosen button.
pub fn draw(pen: &mut Pen, dialog: &Dialog, chosen: usize) {
    let chosen = chosen.min(dialog.menu.len().saturating_sub(1));
    let first = chosen
        .saturating_sub(BUTTONS_SHOWN / 2)
        .min(dialog.menu.len().saturating_sub(BUTTONS_SHOWN));
    let menu = &dialog.menu[first..dialog.menu.len().min(first + BUTTONS_SHOWN)];
    let (x, y) = pen.viewport.area().centre();
    let is_wordy = dialog.paragraphs.iter().map(String::len).sum::<usize>() > 400;
    let (size, width) = if is_wordy { (16.0, pen.px(900.0)) } else { (18.0, pen.px(560.0)) };
    let (body, gap) = (pen.style(size).aligned(Align::Centre), pen.px(8.0));
    let row = pen.px(22.0);
    let frame = pen.px(120.0) + menu.len() as f32 * pen.px(PITCH) + dialog.table.len() as f32 * row;
    let tall = |lines: &Vec<String>| lines.len() as f32 * body.line_height() + gap;

    let (mut paragraphs, mut height): (Vec<Vec<String>>, _) = (Vec::new(), frame);
    for (index, text) in dialog.paragraphs.iter().enumerate() {
        let room = ((pen.viewport.height - height - 2.0 * gap) / body.line_height()) as usize;
        let left = dialog.paragraphs.len() - index;
        let mut lines = body.wrap_to(
            text,
            width - pen.px(56.0),
            room.saturating_sub(2 * usize::from(left > 1)).clamp(1, 8),
        );
        let is_full = index > 0 && left > 1 && room < lines.len() + 3;
        if is_full {
            lines = vec![format!("There are {left} more lines, which are in the log.")];
        }
        height += tall(&lines);
        paragraphs.push(lines);
        if is_full {
            break;
        }
    }
    let area = Rect::new(x - width / 2.0, y - height / 2.0, width, height);
    pen.panel(area);
    let heading = pen
        .style(if dialog.heading.len() > 22 { 28.0 } else { 38.0 })
        .bold()
        .aligned(Align::Centre);
    pen.label(
        &dialog.heading,
        Rect { h: pen.px(44.0), ..area.inset(pen.px(26.0)) },
        heading.coloured(palette::of_tone(dialog.tone)),
    );
    let mut top = area.y + pen.px(86.0);
    for (index, lines) in paragraphs.iter().enumerate() {
        top = pen.lines(
            lines,
            (x, top),
            if index == 0 { body } else { body.coloured(palette::MIST) },
        ) + gap;
    }
    for (left, right, tone) in &dialog.table {
        let line = Rect { y: top, h: row, ..area.inset(pen.px(28.0)) };
        let style = pen.style(15.0).coloured(palette::of_tone(*tone));
        pen.fill(Rect { h: pen.px(1.0), ..line }, palette::DUSK);
        pen.label(right, line, style.coloured(palette::MIST).aligned(Align::Right));
        pen.label(left, Rect { w: line.w - style.width(right) - gap, ..line }, style);
        top += row;
    }

    let (width, pitch, arrow) = (pen.px(260.0), pen.px(PITCH), pen.px(42.0));
    let highest = Rect::new(x - width / 2.0, top + pen.px(14.0), width, pitch - pen.px(6.0));
    let place = |index: usize| Rect { y: highest.y + index as f32 * pitch, ..highest };
    for (index, (label, action)) in menu.iter().enumerate() {
        pen.button(place(index), label, *action, first + index == chosen);
    }
    if menu.len() < dialog.menu.len() {
        for (index, label, rows) in [(0, "▲", 4), (BUTTONS_SHOWN - 1, "▼", -4)] {
            let area = Rect { x: place(index).right() + gap, w: arrow, ..place(index) };
            pen.button(area, label, Action::Scroll(rows), false);
        }
    }
}
