//! The rows of a list, and of a fork's branches.

use egui::Ui;
use waydown_content::{Category, Key, Keyed, Leg, Shape};

use super::state::Form;
use super::values;
use crate::document::{Step, Yaml};
use crate::model::lists::{pushed, with_item};
use crate::ui::widgets::icon_button;

/// The buttons that end a list's row. Gives the whole list.
pub fn move_or_remove(ui: &mut Ui, list: &Yaml, index: usize) -> Option<Yaml> {
    let moved = (index > 0 && icon_button(ui, "↑", "Move up").clicked()).then(|| {
        let mut items = list.items().to_vec();
        items.swap(index - 1, index);
        Yaml::List(items)
    });
    icon_button(ui, "×", "Remove").clicked().then(|| with_item(list, index, Yaml::Null)).or(moved)
}

impl Form<'_, '_> {
    pub(super) fn list(&mut self, ui: &mut Ui, shape: &Shape, list: &Yaml) -> Option<Yaml> {
        let mut edited = None;
        for index in 0..list.items().len() {
            edited = self
                .inside(ui, Step::Index(index), |form, ui| form.item(ui, shape, list, index))
                .or(edited);
        }
        edited
    }

    /// Gives the whole list.
    fn item(&mut self, ui: &mut Ui, shape: &Shape, list: &Yaml, index: usize) -> Option<Yaml> {
        let value = &list.items()[index];
        let row = ui.horizontal(|ui| {
            let edited = if matches!(shape, Shape::Map(_)) {
                None
            } else {
                self.head(ui, shape, (value, &Yaml::Null), ("item", None))
            };
            (edited, move_or_remove(ui, list, index))
        });
        let (edited, moved) = row.inner;
        let edited = edited.or(self.indented_body(ui, shape, value));
        // An item that has been emptied stays in the list, since only its button removes it.
        edited.map(|it| with_item(list, index, it.or(&values::fresh(shape)).clone())).or(moved)
    }

    /// A row for each branch of a fork.
    pub(super) fn branches(&mut self, ui: &mut Ui, fork: &Yaml) -> Option<Yaml> {
        let mut edited = None;
        for (index, branch) in fork.items().iter().enumerate() {
            let key = Key::new(
                &format!("branch {}", index + 1),
                Shape::list(Shape::Id(Category::Level)),
                &Leg::keys()[0].help,
            );
            let row = self.inside(ui, Step::Index(index), |form, ui| form.row(ui, &key, branch));
            // A fork keeps two branches, however empty.
            let emptied = if fork.items().len() > 2 { Yaml::Null } else { Yaml::List(Vec::new()) };
            edited = row.map(|it| with_item(fork, index, it.or(&emptied).clone())).or(edited);
        }
        let more = || pushed(fork, Yaml::List(Vec::new()));
        ui.small_button("Add a branch").clicked().then(more).or(edited)
    }
}
