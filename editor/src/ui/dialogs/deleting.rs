//! Asking whether to delete a file, with whatever uses it.

use egui::{Button, Context, Key, ScrollArea};

use crate::model::address::Address;
use crate::model::project::Project;
use crate::model::uses::Topic;
use crate::ui::modal::modal;
use crate::ui::panel::PanelContext;
use crate::ui::uses::{self, UsedBy};

const LIST_HEIGHT: f32 = 220.0;

pub struct Deleting {
    pub path: String,
    used_by: UsedBy,
}

impl Deleting {
    pub fn new(project: &Project, path: String) -> Option<Self> {
        let (file_type, id) = Address::own(&path).thing(&project.document, project.catalog())?;
        Some(Self { path, used_by: UsedBy::new(Topic::Thing(file_type, id)) })
    }

    /// Whether to delete it, or `None` while it stays open. Going to a use is a no.
    pub fn show(&mut self, context: &Context, panel: &mut PanelContext) -> Option<bool> {
        let found = panel.project.is_checked().then(|| self.used_by.update(panel)).flatten();
        let is_other = |address: &Address| *address != Address::own(&self.path);
        let found: Option<Vec<_>> = found.map(|all| {
            all.iter().filter(|it| !it.is_by_chance && is_other(&it.location.address)).collect()
        });
        modal(context, "Delete it?", |ui| {
            ui.label(format!("{} goes when you save.", self.path));
            ui.label(match found.as_deref() {
                None => "Looking for what uses it…",
                Some([]) => "Nothing else names it.",
                Some(_) => "These use it. Click one to go there.",
            });
            let list = ScrollArea::vertical().max_height(LIST_HEIGHT).auto_shrink([false, true]);
            let goes =
                found.as_ref().is_some_and(|it| !it.is_empty() && uses::list(ui, panel, it, list));
            ui.add_space(10.0);
            let answer = ui.horizontal(|ui| {
                let deletes = ui.add_enabled(found.is_some(), Button::new("Delete")).clicked();
                let cancels =
                    ui.button("Cancel").clicked() || ui.input(|it| it.key_pressed(Key::Escape));
                (deletes || cancels || goes).then_some(deletes)
            });
            answer.inner
        })
    }
}
