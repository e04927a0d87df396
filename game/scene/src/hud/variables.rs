//! The variables that are always on screen, under the tiny map.

use super::layout::{COMMANDS_TOP, GAP};
use super::tooltip;
use crate::describe::Description;
use crate::moment::Moment;
use crate::readings::Reading;
use crate::timeline::Flourish;
use crate::widgets::{Align, Pen};
use crate::{Layer, Rect, Rgba, palette};

const ROW: f32 = 34.0;

/// `map` is where the tiny map is.
pub fn draw(pen: &mut Pen, moment: Moment, map: Rect) {
    let mut readings = Reading::of(moment.game, moment.world.hero());
    readings.retain(Reading::is_on_screen);
    if readings.is_empty() {
        return;
    }
    let (top, pitch, margin) = (map.bottom() + pen.px(GAP / 2.0), pen.px(ROW), pen.px(5.0));
    let room = ((pen.viewport.height - pen.px(COMMANDS_TOP) - top - 2.0 * margin) / pitch) as usize;
    let rows = readings.len().min(room.max(1));
    let panel = Rect { y: top, h: rows as f32 * pitch + 2.0 * margin, ..map };
    pen.on(Layer::TinyMap);
    pen.panel(panel);
    let (shown, rest) = readings.split_at(if rows < readings.len() { rows - 1 } else { rows });
    let row = |index: usize| {
        Rect::new(
            panel.x + margin,
            top + margin + index as f32 * pitch,
            panel.w - 3.0 * margin,
            pitch,
        )
    };
    for (index, reading) in shown.iter().enumerate() {
        draw_row(pen, moment, reading, row(index));
    }
    if !rest.is_empty() {
        let style = pen.style(15.0).coloured(palette::MIST).aligned(Align::Centre);
        pen.label(&format!("and {} more", rest.len()), row(shown.len()), style);
    }
    let card = match (0..rows).find(|&it| pen.is_over(row(it))).map(|it| shown.get(it)) {
        None => return,
        Some(Some(Reading { variable, value, .. })) => {
            Description::titled(&format!("{} {value}", variable.name))
                .with(&variable.description, palette::WHITE)
        }
        Some(None) => Description::titled("More").with_readings(rest),
    };
    tooltip::card_beside(pen, panel, true, &card);
}

fn draw_row(pen: &mut Pen, moment: Moment, reading: &Reading, row: Rect) {
    let (variable, number) = (reading.variable, reading.value.to_string());
    let icon = moment.sprite(variable.sprite.as_ref());
    if icon.is_some() {
        pen.portrait(icon, "", Rect { w: row.h, ..row }, moment.ambient);
    }
    let left = row.x + if icon.is_some() { row.h } else { pen.px(5.0) };
    let style = pen.style(17.0).bold().aligned(Align::Right);
    pen.label(&number, row, style);
    let name = Rect { x: left, w: row.right() - left - style.width(&number) - pen.px(6.0), ..row };
    pen.label(&variable.name, name, pen.style(16.0).coloured(Rgba::of(variable.colour)));

    let mut tallies = moment.timeline.flourishes.iter().rev();
    let latest = tallies.find_map(|(span, flourish)| match flourish {
        Flourish::Tally { holder, variable: id, change }
            if (*holder, id) == (reading.holder, &variable.id) =>
        {
            Some((*change, span.progress(moment.now)?))
        }
        _ => None,
    });
    if let Some((change, progress)) = latest {
        let colour = if change > 0 { palette::LIME } else { palette::PINK };
        let area = Rect { x: row.x - row.w - pen.px(GAP), ..row };
        pen.label(
            &format!("{change:+}"),
            area,
            style.outlined().coloured(colour.faded((1.0 - progress) * 4.0)),
        );
    }
}
