//! Tags and variables, which are any words, with those in use as suggestions.

use std::collections::BTreeSet;

use egui::{ComboBox, Label, TextEdit, Ui};
use waydown_content::Shape;

use super::state::Form;
use super::values;
use crate::document::{Step, Yaml};
use crate::ui::widgets::{icon_button, named};

const MOST_SUGGESTIONS: usize = 200;

impl Form<'_, '_> {
    /// Gives the list with one more tag.
    pub(super) fn add_tag(
        &self,
        ui: &mut Ui,
        tags: &Yaml,
        label: Option<egui::Id>,
    ) -> Option<Yaml> {
        let kinds = self.panel.schema().catalog.kinds.values();
        let own: Vec<&str> = tags.items().iter().filter_map(Yaml::text).collect();
        let tag = choose_word(ui, kinds.flat_map(|it| &it.tags), &own, label)?;
        Some(Yaml::List([tags.items(), &[Yaml::Scalar(tag)]].concat()))
    }

    /// Gives the table with one more variable.
    pub(super) fn add_variable(
        &self,
        ui: &mut Ui,
        table: &Yaml,
        label: Option<egui::Id>,
    ) -> Option<Yaml> {
        let catalog = self.panel.schema().catalog;
        let in_use = catalog.kinds.values().flat_map(|it| it.variables.keys());
        let own: Vec<&str> = table.entries().iter().map(|(name, _)| name.as_str()).collect();
        let name = choose_word(ui, catalog.variables.keys().chain(in_use), &own, label)?;
        Some(Yaml::Map([table.entries(), &[(name, Yaml::scalar(0))]].concat()))
    }

    /// A row for each variable, under its name as it is written.
    pub(super) fn variables(&mut self, ui: &mut Ui, shape: &Shape, table: &Yaml) -> Option<Yaml> {
        let mut edited = None;
        for (index, (name, value)) in table.entries().iter().enumerate() {
            let edit =
                self.inside(ui, Step::Key(name.clone()), |_, ui| variable(ui, shape, name, value));
            if let Some(value) = edit {
                let kept = (!value.is_null()).then(|| (name.clone(), value));
                edited.insert(table.entries().to_vec()).splice(index..=index, kept);
            }
        }
        edited.map(Yaml::Map)
    }
}

/// Gives null if it is removed.
fn variable(ui: &mut Ui, shape: &Shape, name: &str, value: &Yaml) -> Option<Yaml> {
    let row = ui.horizontal(|ui| {
        let label = ui.scope(|ui| {
            ui.set_width(super::rows::LABEL_WIDTH);
            ui.add(Label::new(name).truncate()).id
        });
        let edited = values::edit(ui, shape, (value, &Yaml::Null), (name, Some(label.inner)));
        icon_button(ui, "×", &format!("Remove {name}")).clicked().then_some(Yaml::Null).or(edited)
    });
    row.inner
}

/// A list of the words `in_use` that are not `taken`, under a field. Enter takes the field's own word.
fn choose_word<'a>(
    ui: &mut Ui,
    in_use: impl Iterator<Item = &'a String>,
    taken: &[&str],
    label: Option<egui::Id>,
) -> Option<String> {
    let key = ui.id().with("typed");
    // It is taken out and put back only by an open list, so a closed one forgets it.
    let mut typed: String = ui.data_mut(|data| data.remove_temp(key)).unwrap_or_default();
    let combo = ComboBox::from_id_salt("word")
        .selected_text("Add…")
        .height(380.0)
        .width(120.0)
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    let list = combo.show_ui(ui, |ui| {
        ui.add(TextEdit::singleline(&mut typed).hint_text("Any word").desired_width(150.0))
            .request_focus();
        let (word, wanted) = (typed.trim(), typed.trim().to_lowercase());
        let is_offered = |it: &&str| !taken.contains(it) && it.to_lowercase().contains(&wanted);
        let found: BTreeSet<&str> = in_use.map(String::as_str).filter(is_offered).collect();
        let own = Some(word).filter(|it| !it.is_empty() && !taken.contains(it));
        let mut chosen = own.filter(|_| ui.input(|it| it.key_pressed(egui::Key::Enter)));
        if own.is_some_and(|it| !found.contains(it)) && ui.button(format!("Add “{word}”")).clicked()
        {
            chosen = own;
        }
        for suggestion in found.into_iter().take(MOST_SUGGESTIONS) {
            if ui.selectable_label(false, suggestion).clicked() {
                chosen = Some(suggestion);
            }
        }
        let chosen = chosen.inspect(|_| ui.close()).map(str::to_owned);
        ui.data_mut(|data| data.insert_temp(key, typed));
        chosen
    });
    named(list.response, label);
    list.inner.flatten()
}
