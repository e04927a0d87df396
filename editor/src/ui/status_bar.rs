//! The line at the bottom of the window: what is unsaved, the work under way, and the latest message.

use egui::Ui;

use super::panel::{PanelContext, Request};
use super::tasks::Tasks;
use super::theme;

const LEFT_OUT_LISTED: usize = 20;

pub fn show(ui: &mut Ui, panel: &mut PanelContext, tasks: &mut Tasks, status: &str) {
    let document = panel.document;
    ui.horizontal(|ui| {
        if !panel.checked.untrusted.is_empty() && ui.button("Run its native code…").clicked() {
            panel.requests.push(Request::AskAboutNativeCode);
        }
        match document.unsaved().len() {
            _ if document.is_read_only() => {
                ui.colored_label(theme::RED, "Read-only: this pack is open in another editor")
            }
            0 => ui.weak("All saved"),
            count => ui.colored_label(theme::GOLD, format!("{count} unsaved")),
        };
        let left_out: Vec<String> =
            document.left_out().map(|(path, cause)| format!("{path}: {cause}")).collect();
        if !left_out.is_empty() {
            ui.separator();
            ui.colored_label(theme::RED, format!("{} unreadable", left_out.len()))
                .on_hover_text(left_out[..left_out.len().min(LEFT_OUT_LISTED)].join("\n"));
        }
        ui.separator();
        tasks.show(ui);
        ui.add(egui::Label::new(status).truncate());
    });
}
