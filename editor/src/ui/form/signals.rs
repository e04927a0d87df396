//! A signal's name, and how far it is heard.

use egui::Ui;
use waydown_content::{SignalKeys, Vocabulary};

use super::state::Form;
use super::values;
use crate::document::Yaml;
use crate::model::wiring::{is_level_wide, signal_name};
use crate::ui::panel::Request;
use crate::ui::widgets::icon_button;

impl Form<'_, '_> {
    /// On one line, from the names that the pack uses.
    pub(super) fn signal_by_name(
        &mut self,
        ui: &mut Ui,
        value: &Yaml,
        label: egui::Id,
    ) -> Option<Yaml> {
        let (name, mut level_wide) = (Yaml::scalar(signal_name(value)), is_level_wide(value));
        let chosen = self.word_of(ui, Vocabulary::Signal, &name, label);
        let is_toggled = ui
            .checkbox(&mut level_wide, egui::RichText::new("level-wide").weak())
            .on_hover_text("Heard outside its own room too")
            .changed();
        chosen.or(is_toggled.then_some(name)).map(|it| written(it, level_wide))
    }

    /// Typing changes this end alone, and the button renames every end.
    pub(super) fn signal(
        &mut self,
        ui: &mut Ui,
        (value, default): (&Yaml, &Yaml),
        label: Option<egui::Id>,
    ) -> Option<Yaml> {
        let shown = value.or(default);
        let [name, usual] = [value, default].map(|it| it.get(SignalKeys::NAME).or(it));
        let mut level_wide = is_level_wide(shown);
        let edit = ui.vertical(|ui| {
            let typed = ui
                .horizontal(|ui| {
                    let typed = values::text(ui, (name, usual), 100.0, label);
                    self.offer_uses(ui, Vocabulary::Signal, signal_name(shown));
                    typed
                })
                .inner;
            let toggle = ui.checkbox(&mut level_wide, "Level-wide");
            let is_toggled = toggle.on_hover_text("Heard outside this room too").changed();
            if !signal_name(shown).is_empty()
                && icon_button(ui, "Rename all ends…", "Rename the signal at all its ends")
                    .clicked()
            {
                self.panel.requests.push(Request::RenameSignal(signal_name(shown).to_owned()));
            }
            typed.or(is_toggled.then(|| name.or(usual).clone()))
        });
        Some(written(edit.inner?, level_wide))
    }
}

fn written(name: Yaml, level_wide: bool) -> Yaml {
    if !level_wide {
        return name;
    }
    Yaml::Null.with(SignalKeys::NAME, name).with(SignalKeys::LEVEL_WIDE, Yaml::scalar(true))
}
