//! Tags and variables, which are any words, with those in use as suggestions.

use std::collections::BTreeSet;

use egui::{ComboBox, Label, TextEdit, Ui};
use waydown_content::{Shape, Vocabulary};

use super::state::Form;
use super::values;
use crate::document::{Step, Yaml};
use crate::model::lists::pushed;
use crate::model::uses::Topic;
use crate::ui::panel::Request;
use crate::ui::widgets::{icon_button, with_label};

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
        let tag = choose_word(ui, kinds.flat_map(|it| &it.tags), &own, ("Add…", label))?;
        Some(pushed(tags, Yaml::Scalar(tag)))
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
        let name = choose_word(ui, catalog.variables.keys().chain(in_use), &own, ("Add…", label))?;
        Some(Yaml::Map([table.entries(), &[(name, Yaml::scalar(0))]].concat()))
    }

    /// One word, from those that the pack uses or a new one.
    pub(super) fn word_of(
        &mut self,
        ui: &mut Ui,
        vocabulary: Vocabulary,
        word: &Yaml,
        label: egui::Id,
    ) -> Option<Yaml> {
        let (catalog, is_variable) =
            (self.panel.schema().catalog, vocabulary == Vocabulary::Variable);
        let own = catalog.pack(self.panel.pack).into_iter().flat_map(|it| &it.written.words);
        let own =
            own.filter(|it| it.vocabulary == vocabulary && !it.text.is_empty()).map(|it| &it.text);
        let shown = word.text().filter(|it| !it.is_empty()).unwrap_or("Name…");
        let chosen = choose_word(
            ui,
            own.chain(catalog.holders.keys().filter(|_| is_variable)),
            &[],
            (shown, Some(label)),
        );
        self.offer_uses(ui, vocabulary, word.text().unwrap_or_default());
        chosen.map(Yaml::Scalar)
    }

    /// A button that lists what uses a signal or a variable.
    pub(super) fn offer_uses(&mut self, ui: &mut Ui, vocabulary: Vocabulary, name: &str) {
        let topic = match vocabulary {
            _ if name.is_empty() => return,
            Vocabulary::Signal => {
                Topic::Signal { name: name.to_owned(), pack: self.panel.pack.to_owned() }
            }
            _ => Topic::Variable(name.to_owned()),
        };
        if icon_button(ui, "⇄", &format!("What uses {topic}")).clicked() {
            self.panel.requests.push(Request::ShowUses(Some(topic)));
        }
    }

    /// Variables with a number each, on one line.
    pub(super) fn named_numbers(
        &mut self,
        ui: &mut Ui,
        shape: &Shape,
        table: &Yaml,
        label: egui::Id,
    ) -> Option<Yaml> {
        let (mut entries, mut is_edited) = (table.entries().to_vec(), false);
        entries.extend(entries.is_empty().then(|| (String::new(), Yaml::scalar(1))));
        for (index, (name, value)) in entries.iter_mut().enumerate() {
            ui.push_id(index, |ui| {
                if let Some(Yaml::Scalar(new)) =
                    self.word_of(ui, Vocabulary::Variable, &Yaml::scalar(&name), label)
                    && table.get(&new).is_null()
                {
                    (*name, is_edited) = (new, true);
                }
                if !name.is_empty()
                    && let Some(new) = values::edit(ui, shape, (value, &Yaml::Null), (name, None))
                {
                    (*value, is_edited) = (new, true);
                }
            });
        }
        is_edited.then_some(Yaml::Map(entries))
    }

    /// A row for each variable, under its name as it is written.
    pub(super) fn variables(&mut self, ui: &mut Ui, shape: &Shape, table: &Yaml) -> Option<Yaml> {
        let mut edited = None;
        for (index, (name, value)) in table.entries().iter().enumerate() {
            let edit = self.inside(ui, Step::Key(name.clone()), |form, ui| {
                form.variable(ui, shape, name, value)
            });
            if let Some(value) = edit {
                let kept = (!value.is_null()).then(|| (name.clone(), value));
                edited.insert(table.entries().to_vec()).splice(index..=index, kept);
            }
        }
        edited.map(Yaml::Map)
    }

    /// Gives null if it is removed.
    fn variable(&mut self, ui: &mut Ui, shape: &Shape, name: &str, value: &Yaml) -> Option<Yaml> {
        let row = ui.horizontal(|ui| {
            let label = ui.scope(|ui| {
                ui.set_width(super::rows::LABEL_WIDTH);
                ui.add(Label::new(name).truncate()).id
            });
            let edited = values::edit(ui, shape, (value, &Yaml::Null), (name, Some(label.inner)));
            self.offer_uses(ui, Vocabulary::Variable, name);
            icon_button(ui, "×", &format!("Remove {name}"))
                .clicked()
                .then_some(Yaml::Null)
                .or(edited)
        });
        row.inner
    }
}

/// A list of the words `in_use` that are not `taken`, under a field. Enter takes the field's own word.
fn choose_word<'a>(
    ui: &mut Ui,
    in_use: impl Iterator<Item = &'a String>,
    taken: &[&str],
    (shown, label): (&str, Option<egui::Id>),
) -> Option<String> {
    let key = ui.id().with("typed");
    // It is taken out and put back only by an open list, so a closed one forgets it.
    let mut typed: String = ui.data_mut(|data| data.remove_temp(key)).unwrap_or_default();
    let combo = ComboBox::from_id_salt("word")
        .selected_text(shown)
        .height(380.0)
        .width(90.0)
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
    with_label(list.response, label);
    list.inner.flatten()
}
