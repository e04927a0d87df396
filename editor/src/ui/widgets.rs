//! Small widgets that several panels and dialogs use.

use egui::{
    Button, Event, Id, Key, Modifiers, Popup, PopupCloseBehavior, ProgressBar, Response, RichText,
    ScrollArea, TextEdit, Ui, WidgetInfo, WidgetType,
};
use waydown_lab::Progress;

use super::theme;

/// A small button that shows `face`. Its tooltip and a screen reader give the fuller `name`.
pub fn icon_button(ui: &mut Ui, face: &str, name: &str) -> Response {
    let button = ui.add(Button::new(face).small()).on_hover_text(name);
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name));
    button
}

/// A button that opens a searchable list. Each item is its words, its help and what choosing it gives.
pub fn menu<'a, T>(
    ui: &mut Ui,
    (face, name): (&str, &str),
    items: impl Iterator<Item = (String, &'a str, T)>,
) -> Option<T> {
    let button = icon_button(ui, face, name);
    // It is taken out and put back only by an open list, so a closed one forgets it.
    let mut search: String = ui.data_mut(|data| data.remove_temp(button.id)).unwrap_or_default();
    let list =
        Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.add(TextEdit::singleline(&mut search).hint_text("Search").desired_width(170.0))
                .request_focus();
            let (wanted, mut enters) =
                (search.trim().to_lowercase(), ui.input(|it| it.key_pressed(Key::Enter)));
            let mut found: Vec<_> = items
                .filter(|(words, help, _)| {
                    words.contains(&wanted) || help.to_lowercase().contains(&wanted)
                })
                .collect();
            found.sort_by_key(|(words, ..)| (*words != wanted, !words.contains(&wanted)));
            let mut chosen = None;
            ScrollArea::vertical().max_height(400.0).min_scrolled_height(400.0).show(ui, |ui| {
                for (words, help, value) in found {
                    if ui.button(words).on_hover_text(help).clicked() || std::mem::take(&mut enters)
                    {
                        chosen = Some(value);
                    }
                }
            });
            ui.data_mut(|data| data.insert_temp(button.id, search));
            chosen.inspect(|_| ui.close())
        });
    list?.inner
}

/// How far some work has come. Returns whether Cancel was pressed.
pub fn progress(ui: &mut Ui, label: &str, progress: &Progress) -> bool {
    const WIDTH: f32 = 120.0;
    let row = ui.horizontal(|ui| {
        ui.label(label);
        if let Some(share) = progress.share() {
            ui.add(ProgressBar::new(share).desired_width(WIDTH).show_percentage());
        } else {
            // egui's own spinner would have every frame drawn, which slows the work down.
            let dots = (ui.input(|input| input.time) * 4.0) as usize % 4;
            ui.monospace(format!("{:<3}", "•".repeat(dots)));
        }
        ui.small_button("Cancel").clicked()
    });
    row.inner
}

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(theme::family(true))
}

/// Whether exactly these keys were pressed, with no other modifier.
pub fn pressed(ui: &Ui, modifiers: Modifiers, wanted: Key) -> bool {
    let is_it = |event: &Event| matches!(event, Event::Key { key, pressed: true, modifiers: held, .. } if *key == wanted && held.matches_exact(modifiers));
    ui.input(|input| input.events.iter().any(is_it))
}

/// Ties a widget to its label, if it has one.
pub fn with_label(widget: Response, label: Option<Id>) -> Response {
    match label {
        Some(label) => widget.labelled_by(label),
        None => widget,
    }
}
