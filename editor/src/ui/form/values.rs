//! The widget for each plain value.

use egui::{ComboBox, DragValue, Id, Response, TextEdit, Ui};

use crate::document::Yaml;
use crate::model::schema::Shape;

/// A new item for a list.
pub fn fresh(shape: &Shape) -> Yaml {
    match shape {
        Shape::Number(least, _) => Yaml::scalar(least.max(&0)),
        Shape::Record(_) => Yaml::Map(Vec::new()),
        _ => Yaml::scalar(""),
    }
}

/// `default` shows while there is no value. `label` names the widget for a screen reader.
pub fn edit(
    ui: &mut Ui,
    shape: &Shape,
    (value, default): (&Yaml, &Yaml),
    (title, label): (&str, Option<Id>),
) -> Option<Yaml> {
    let shown = value.or(default);
    let number = |ui: &mut Ui, value: &Yaml, least: i32, most: i32| {
        let mut number = value.number().unwrap_or(least.max(0));
        let changed = named(
            ui.add(
                DragValue::new(&mut number)
                    .range(least..=most)
                    .clamp_existing_to_range(false)
                    .speed(0.1)
                    .update_while_editing(false),
            ),
            label,
        )
        .changed();
        (number, changed)
    };
    match *shape {
        Shape::Number(..) | Shape::Roll(..) | Shape::Pair(..) | Shape::Flag if shown.is_null() => {
            let first = match *shape {
                Shape::Roll(least, _) | Shape::Number(least, _) => Yaml::scalar(least.max(1)),
                Shape::Pair(least, _) => Yaml::pair(least.max(0), least.max(0)),
                _ => Yaml::scalar(true),
            };
            super::icon_button(ui, "Set", &format!("Set {title}")).clicked().then_some(first)
        }
        Shape::Number(least, most) => {
            Some(number(ui, shown, least, most)).filter(|it| it.1).map(|it| Yaml::scalar(it.0))
        }
        Shape::Pair(least, most) => {
            let [first, second] = [0, 1]
                .map(|index| number(ui, shown.items().get(index).unwrap_or(shown), least, most));
            (first.1 || second.1).then(|| Yaml::pair(first.0, second.0))
        }
        Shape::Roll(least, most) => {
            let ends = [shown.items().first(), shown.items().last()].map(|it| it.unwrap_or(shown));
            let (low, low_changed) = number(ui, ends[0], least, most);
            ui.weak("to");
            let (high, high_changed) = number(ui, ends[1], least, most);
            // A single number moves as one, and one end of a range pushes the other.
            let (low, high) = if low_changed {
                (low, if ends[0] == ends[1] { low } else { high.max(low) })
            } else {
                (low.min(high), high)
            };
            (low_changed || high_changed)
                .then(|| if low == high { Yaml::scalar(low) } else { Yaml::pair(low, high) })
        }
        Shape::Decimal => {
            let mut number: f64 = shown.text().and_then(|it| it.parse().ok()).unwrap_or(1.0);
            ui.add(
                DragValue::new(&mut number)
                    .range(0.01..=64.0)
                    .clamp_existing_to_range(false)
                    .speed(0.01)
                    .max_decimals(2),
            )
            .changed()
            .then(|| Yaml::scalar(number))
        }
        Shape::Flag => {
            let mut flag = shown.flag();
            named(ui.checkbox(&mut flag, ""), label).changed().then(|| Yaml::scalar(flag))
        }
        Shape::Colour => {
            let rgb = shown
                .text()
                .and_then(|it| u32::from_str_radix(it.trim_start_matches('#'), 16).ok())
                .unwrap_or(0xffffff);
            let [_, mut colour @ ..] = rgb.to_be_bytes();
            ui.color_edit_button_srgb(&mut colour).changed().then(|| {
                Yaml::scalar(format!("#{:02x}{:02x}{:02x}", colour[0], colour[1], colour[2]))
            })
        }
        Shape::Choice(ref words) => choose(ui, words.iter().map(String::as_str), shown, label),
        Shape::Direction => {
            choose(ui, ["north", "east", "south", "west"].into_iter(), shown, label)
        }
        Shape::Signal => {
            let (name, mut level_wide) =
                (value.get("name").or(value), value.get("level_wide").flag());
            let renamed = text(ui, (name, default), 90.0, label);
            let changed = ui
                .checkbox(&mut level_wide, "All")
                .on_hover_text("Level-wide: heard outside this room too")
                .changed()
                || renamed.is_some();
            let name = renamed.unwrap_or_else(|| name.or(default).clone());
            changed.then(|| {
                if level_wide {
                    Yaml::Null.with("name", name).with("level_wide", Yaml::scalar(true))
                } else {
                    name
                }
            })
        }
        _ => text(ui, (value, default), (ui.available_width() - 64.0).clamp(60.0, 420.0), label),
    }
}

fn text(
    ui: &mut Ui,
    (value, default): (&Yaml, &Yaml),
    width: f32,
    label: Option<Id>,
) -> Option<Yaml> {
    let mut text = value.items().iter().filter_map(Yaml::text).collect::<Vec<_>>().join(" ");
    let field = TextEdit::singleline(&mut text)
        .hint_text(default.text().unwrap_or_default())
        .desired_width(width);
    named(ui.add(field), label).changed().then_some(if text.is_empty() {
        Yaml::Null
    } else {
        Yaml::Scalar(text)
    })
}

pub fn choose<'a>(
    ui: &mut Ui,
    words: impl Iterator<Item = &'a str>,
    shown: &Yaml,
    label: Option<Id>,
) -> Option<Yaml> {
    let combo = ComboBox::from_id_salt("choice").selected_text(shown.text().unwrap_or("Choose…"));
    let chosen = combo.show_ui(ui, |ui| {
        words.filter(|word| ui.selectable_label(shown.text() == Some(word), *word).clicked()).last()
    });
    named(chosen.response, label);
    chosen.inner.flatten().map(Yaml::scalar)
}

/// Ties a widget to its label, if it has one.
pub fn named(widget: Response, label: Option<Id>) -> Response {
    label.into_iter().fold(widget, Response::labelled_by)
}
