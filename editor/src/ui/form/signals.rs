//! A signal's name, and how far it is heard.

use egui::Ui;
use waydown_content::SignalKeys;

use super::state::Form;
use super::values;
use crate::document::Yaml;
use crate::model::links::{is_level_wide, signal_name};
use crate::ui::panel::Request;
use crate::ui::widgets::icon_button;

impl Form<'_, '_> {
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
            let typed = values::text(ui, (name, usual), 110.0, label);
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
        let name = edit.inner?;
        if !level_wide {
            return Some(name);
        }
        Some(
            Yaml::Null
                .with(SignalKeys::NAME, name)
                .with(SignalKeys::LEVEL_WIDE, Yaml::scalar(true)),
        )
    }
}
