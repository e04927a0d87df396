//! The list of problems. A click goes to the tile or the field.

use egui::{Button, RichText, ScrollArea, Ui};
use waydown_content::Severity;

use super::panel::{PanelContext, Request};
use super::theme;
use crate::model::capitalised;
use crate::model::locate::{locate, path_of};
use crate::ui::widgets::bold;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let problems = &panel.checked.problems;
    ui.add_space(4.0);
    ui.label(bold(if problems.is_empty() {
        "No problems".to_owned()
    } else {
        format!("Problems: {}", problems.len())
    }));
    ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show_rows(
        ui,
        ui.spacing().interact_size.y,
        problems.len(),
        |ui, rows| {
            for problem in &problems[rows] {
                let colour = match problem.severity {
                    Severity::Error => theme::RED,
                    Severity::Warning => theme::GOLD,
                    Severity::Note => theme::CYAN,
                };
                let severity = capitalised(problem.severity.word());
                let line = format!(
                    "{severity} in {}: {}",
                    path_of(panel.document, problem),
                    problem.cause
                );
                if ui
                    .add(Button::new(RichText::new(line).color(colour)).frame(false).truncate())
                    .on_hover_text(&problem.cause)
                    .clicked()
                {
                    panel.requests.push(Request::Jump(locate(panel.document, problem)));
                }
            }
        },
    );
}
