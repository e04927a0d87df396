//! A heading, some lines and a column of buttons.

use waydown_content::Outcome;
use waydown_rules::{Game, Tone};

use crate::widgets::{Align, Pen};
use crate::{Action, Rect, Scene, palette};

const BUTTONS_SHOWN: usize = 8;
const PITCH: f32 = 52.0;

pub type Menu = Vec<(String, Action)>;

pub fn menu(choices: impl IntoIterator<Item = (impl Into<String>, Action)>) -> Menu {
    choices.into_iter().map(|(label, action)| (label.into(), action)).collect()
}

pub struct Dialog {
    pub heading: String,
    pub tone: Tone,
    /// The first is brighter than the rest.
    pub paragraphs: Vec<String>,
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
            menu: menu(choices),
        }
    }

    pub fn pause(game: &Game, is_saved: bool) -> Self {
        let fate = if is_saved {
            "This run saves itself. Continue brings you back."
        } else {
            "This is only a trial, and is not saved."
        };
        let choices = [
            ("Resume", Action::Back),
            ("How to play", Action::Help),
            ("Title", Action::Title),
            ("Quit", Action::Quit),
        ];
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
    let frame = pen.px(120.0) + menu.len() as f32 * pen.px(PITCH);
    let tall = |lines: &Vec<String>| lines.len() as f32 * body.line_height() + gap;

    let (mut paragraphs, mut height): (Vec<Vec<String>>, _) = (Vec::new(), frame);
    for (index, text) in dialog.paragraphs.iter().enumerate() {
        let is_full = index > 0 && height + 5.0 * body.line_height() > pen.viewport.height;
        let more = format!(
            "There are {} more lines, which are in the log.",
            dialog.paragraphs.len() - index
        );
        paragraphs.push(
            body.wrap(if is_full { &more } else { text }, width - pen.px(56.0))
                .into_iter()
                .take(8)
                .collect(),
        );
        height += tall(&paragraphs[index]);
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
    buttons(pen, menu, (top + pen.px(14.0), pen.px(PITCH)), chosen - first);
}

pub fn buttons(pen: &mut Pen, menu: &[(String, Action)], (top, pitch): (f32, f32), chosen: usize) {
    let (width, gap) = (pen.px(240.0), (pitch / 7.0).round());
    for (index, (label, action)) in menu.iter().enumerate() {
        let area = Rect::new(
            (pen.viewport.width - width) / 2.0,
            top + index as f32 * pitch,
            width,
            pitch - gap,
        );
        pen.button(area, (label, ""), *action, index == chosen);
    }
}
