//! Adding a pack to those that this one requires, may use or conflicts with.

use egui::{ComboBox, TextEdit, Ui};
use waydown_content::Manifest;

use super::state::Form;
use crate::document::Yaml;
use crate::model::requirements::requirements;
use crate::ui::widgets::with_label;

impl Form<'_, '_> {
    pub(super) fn add_requirement(
        &self,
        ui: &mut Ui,
        value: &Yaml,
        label: Option<egui::Id>,
    ) -> Option<Yaml> {
        let packs = self.panel.schema().catalog.packs.iter().map(|it| &it.manifest);
        let others = packs
            .filter(|it| it.id != self.panel.pack)
            .map(|it| (it.id.as_str(), it.version.to_string()))
            .chain([(Manifest::GAME, env!("CARGO_PKG_VERSION").to_owned())]);
        let chosen = ComboBox::from_id_salt("pack")
            .selected_text("Add…")
            .show_ui(ui, |ui| others.filter(|(id, _)| ui.button(*id).clicked()).last());
        with_label(chosen.response, label);
        // An optional pack, or one that conflicts, may not be installed here.
        let memory = ui.id().with("another pack");
        let mut typed: String = ui.data_mut(|it| it.remove_temp(memory)).unwrap_or_default();
        let field = ui
            .add(TextEdit::singleline(&mut typed).hint_text("or type an id").desired_width(110.0));
        if field.lost_focus() && !typed.trim().is_empty() {
            return Some(requirements(value).with(typed.trim(), Yaml::scalar("*")));
        }
        ui.data_mut(|it| it.insert_temp(memory, typed));
        let (id, version) = chosen.inner.flatten()?;
        Some(requirements(value).with(id, Yaml::scalar(format!(">={version}"))))
    }
}
