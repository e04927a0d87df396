//! The list of what uses a thing, a signal or a variable. A click goes there.

use egui::{Button, RichText, ScrollArea, Ui};
use waydown_lab::Progress;

use super::panel::{PanelContext, Request};
use super::widgets::{bold, icon_button};
use super::{theme, thumbnail};
use crate::model::jobs::Latest;
use crate::model::uses::{self, Topic, Use};

pub struct UsedBy {
    topic: Topic,
    /// By the generation of the check.
    found: Latest<u64, Vec<Use>>,
}

impl UsedBy {
    pub fn new(topic: Topic) -> Self {
        Self { topic, found: Latest::default() }
    }

    /// `None` until the first search is over.
    pub fn update(&mut self, panel: &PanelContext) -> Option<&[Use]> {
        self.found.update(&panel.project.jobs, panel.checked.generation, || {
            let (draft, registry, topic) =
                (panel.document.draft(), panel.checked.registry.clone(), self.topic.clone());
            move |progress: &Progress| uses::find(&draft, &registry, &topic, progress)
        });
        self.found.result().map(|it| it.as_deref().unwrap_or_default())
    }

    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let topic = self.topic.to_string();
        let found: Option<Vec<&Use>> = self.update(panel).map(|it| it.iter().collect());
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.label(bold(match found.as_ref().map(Vec::len) {
                None => format!("Looking for what uses {topic}…"),
                Some(0) => format!("Nothing uses {topic}"),
                Some(count) => format!("Uses of {topic}: {count}"),
            }));
            if icon_button(ui, "×", "Close the list of uses").clicked() {
                panel.requests.push(Request::ShowUses(None));
            }
        });
        list(ui, panel, &found.unwrap_or_default(), ScrollArea::vertical().auto_shrink(false));
    }
}

/// Returns whether one was clicked.
pub fn list(ui: &mut Ui, panel: &mut PanelContext, uses: &[&Use], area: ScrollArea) -> bool {
    let (height, mut is_clicked) = (ui.spacing().interact_size.y, false);
    area.id_salt("uses").show_rows(ui, height, uses.len(), |ui, rows| {
        for Use { location, how, .. } in &uses[rows] {
            ui.horizontal(|ui| {
                let address = &location.address;
                match address.thing(panel.document, panel.schema().catalog) {
                    Some((file_type, id)) => _ = thumbnail::show(ui, panel, height, file_type, &id),
                    None => ui.add_space(height + ui.spacing().item_spacing.x),
                }
                let owner = address.pack.as_ref().map(|it| format!("{it}'s ")).unwrap_or_default();
                let text =
                    RichText::new(format!("{owner}{}, {how}", address.full_title(panel.document)));
                if ui.add(Button::new(text.color(theme::CYAN)).frame(false).truncate()).clicked() {
                    panel.requests.push(Request::Jump(location.clone()));
                    is_clicked = true;
                }
            });
        }
    });
    is_clicked
}
