//! Where a form is within its file, as it is drawn.

use egui::Ui;
use waydown_content::{FileType, Shape};

use crate::document::Step;
use crate::ui::panel::PanelContext;

/// A place, a route or an area that is to be drawn on the map.
#[derive(Clone, PartialEq)]
pub struct Pick {
    pub path: Vec<Step>,
    pub shape: Shape,
}

pub struct Form<'a, 'd> {
    pub(super) panel: &'a mut PanelContext<'d>,
    pub(super) path: Vec<Step>,
    /// Keys to bring into view.
    pub(super) wanted: &'a [String],
    /// What is being drawn on the map. `None` for a form that has no map beside it.
    pub pick: Option<&'a mut Option<Pick>>,
    /// The type of the thing whose `with` was last entered.
    pub(super) overridden: Option<FileType>,
    /// Whether the trigger that is being drawn can change what is about to happen.
    pub(super) intercepts: bool,
    /// The names of the questions in that trigger.
    pub(super) questions: Vec<String>,
}

impl<'a, 'd> Form<'a, 'd> {
    pub fn new(panel: &'a mut PanelContext<'d>) -> Self {
        Self {
            panel,
            path: Vec::new(),
            wanted: &[],
            pick: None,
            overridden: None,
            intercepts: false,
            questions: Vec::new(),
        }
    }

    /// Whether this is the value of a key with that name, or an item in its list.
    pub(super) fn is_under(&self, key: &str) -> bool {
        let last = self.path.iter().rfind(|it| matches!(it, Step::Key(_)));
        matches!(last, Some(Step::Key(name)) if name == key)
    }

    /// Draws `body` one step deeper into the file.
    pub fn inside<R>(
        &mut self,
        ui: &mut Ui,
        step: Step,
        body: impl FnOnce(&mut Self, &mut Ui) -> R,
    ) -> R {
        self.path.push(step.clone());
        let result = ui.push_id(step, |ui| body(self, ui)).inner;
        self.path.pop();
        result
    }
}
