//! The widget for each plain value.

use egui::{ComboBox, DragValue, Id, TextEdit, Ui};
use waydown_content::{Colour, Shape, Worded};
use waydown_plugin::{Direction, Roll};

use crate::document::Yaml;
use crate::ui::widgets::{icon_button, with_label};

/// A new item for a list.
pub fn fresh(shape: &Shape) -> Yaml {
    match shape {
        Shape::Number(least, _) => Yaml::scalar(least.max(&0)),
        Shape::Map(_) => Yaml::Map(Vec::new()),
        Shape::List(_) => Yaml::List(Vec::new()),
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
    match *shape {
        Shape::Number(..) | Shape::Roll(..) | Shape::Pair(..) | Shape::Flag if shown.is_null() => {
            let first = match *shape {
                Shape::Roll(least, _) | Shape::Number(least, _) => Yaml::scalar(least.max(1)),
                Shape::Pair(least, _) => Yaml::pair(least.max(0), least.max(0)),
                _ => Yaml::scalar(true),
            };
            icon_button(ui, "Set", &format!("Set {title}")).clicked().then_some(first)
        }
        Shape::Number(..) | Shape::Pair(..) | Shape::Roll(..) => {
            numbers(ui, shape, (value, default), label)
        }
        Shape::Decimal(least, most) => {
            let mut number: f64 = shown.text().and_then(|it| it.parse().ok()).unwrap_or(1.0);
            ui.add(
                DragValue::new(&mut number)
                    .range(least..=most)
                    .clamp_existing_to_range(false)
                    .speed(0.01)
                    .max_decimals(3),
            )
            .changed()
            .then(|| Yaml::scalar(number))
        }
        Shape::Flag => {
            let mut flag = shown.flag();
            with_label(ui.checkbox(&mut flag, ""), label).changed().then(|| Yaml::scalar(flag))
        }
        Shape::Colour => {
            let Colour(red, green, blue) = shown.colour().unwrap_or(Colour::WHITE);
            let mut rgb = [red, green, blue];
            let changed = ui.color_edit_button_srgb(&mut rgb).changed();
            changed.then(|| Colour(rgb[0], rgb[1], rgb[2]).into())
        }
        Shape::Words(ref words) => choose(ui, words.iter().map(String::as_str), shown, label),
        Shape::Direction => choose(ui, Direction::words(), shown, label),
        _ => text(ui, (value, default), (ui.available_width() - 64.0).clamp(60.0, 420.0), label),
    }
}

/// A number applies as it is typed, so that saving or clicking elsewhere never loses it.
fn numbers(
    ui: &mut Ui,
    shape: &Shape,
    (value, default): (&Yaml, &Yaml),
    label: Option<Id>,
) -> Option<Yaml> {
    let (Shape::Number(least, most) | Shape::Pair(least, most) | Shape::Roll(least, most)) = *shape
    else {
        return None;
    };
    let ends = |value: &Yaml| {
        let items = value.or(default).items();
        [items.first(), items.last()].map(|it| it.and_then(Yaml::number).unwrap_or(least.max(0)))
    };
    // The value from before typing began is kept for two reasons: Escape restores it, and typing
    // 33 passes through 3, which must not leave the other end of a range lowered.
    let memory = ui.id().with("before typing");
    let before: Option<Yaml> = ui.data(|data| data.get_temp(memory));
    let [old_low, old_high] = ends(before.as_ref().unwrap_or(value));
    let cancels = before.is_some() && ui.input(|input| input.key_pressed(egui::Key::Escape));
    let (mut edit, mut is_typing) = (None, false);
    for (end, old) in ends(value)
        .into_iter()
        .enumerate()
        .take(if matches!(shape, Shape::Number(..)) { 1 } else { 2 })
    {
        if end == 1 && matches!(shape, Shape::Roll(..)) {
            ui.weak("to");
        }
        let mut number = old;
        let field = with_label(
            ui.add(
                DragValue::new(&mut number)
                    .range(least..=most)
                    .clamp_existing_to_range(false)
                    .speed(0.1),
            ),
            label,
        );
        is_typing |= field.has_focus();
        if cancels {
            // egui would otherwise apply the abandoned text on the next frame.
            ui.data_mut(|data| data.remove::<String>(field.id));
        }
        edit = (number != old).then_some((end, number)).or(edit);
    }
    if !is_typing {
        ui.data_mut(|data| data.remove::<Yaml>(memory));
    } else if before.is_none() {
        ui.data_mut(|data| data.insert_temp(memory, value.clone()));
    }
    if cancels {
        return before;
    }
    let (low, high) = match (shape, edit?) {
        (Shape::Pair(..), (0, number)) => return Some(Yaml::pair(number, old_high)),
        (Shape::Pair(..), (_, number)) => return Some(Yaml::pair(old_low, number)),
        // A single number moves as one, and one end of a range pushes the other.
        (_, (0, number)) => {
            (number, if old_low == old_high { number } else { old_high.max(number) })
        }
        (_, (_, number)) => (old_low.min(number), number),
    };
    Some(Roll::new(low, high).into())
}

pub fn text(
    ui: &mut Ui,
    (value, default): (&Yaml, &Yaml),
    width: f32,
    label: Option<Id>,
) -> Option<Yaml> {
    let mut text = value.items().iter().filter_map(Yaml::text).collect::<Vec<_>>().join(" ");
    let field = TextEdit::singleline(&mut text)
        .hint_text(default.text().unwrap_or_default())
        .desired_width(width);
    with_label(ui.add(field), label).changed().then_some(if text.is_empty() {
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
    with_label(chosen.response, label);
    chosen.inner.flatten().map(Yaml::scalar)
}
