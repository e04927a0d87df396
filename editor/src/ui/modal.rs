//! The frames that dialogs appear in.

use egui::{Context, Key, Modal, Order, Ui};
use egui_file_dialog::FileDialog;

pub fn file_dialog(title: &str) -> FileDialog {
    FileDialog::new().title(title).anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO)
}

/// A dialog lies a layer below the lists that open from it. In their own layer, which is egui's
/// default, it would cover any list that had been open before.
pub fn dialog(name: &'static str) -> Modal {
    Modal::new(name.into()).area(Modal::default_area(name.into()).order(Order::Middle))
}

pub fn modal<R>(context: &Context, heading: &str, body: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = dialog("dialog").show(context, |ui| {
        ui.set_width(420.0);
        ui.heading(heading);
        ui.add_space(6.0);
        body(ui)
    });
    shown.inner
}

/// The index of the answer that was clicked. If `cancels`, Escape gives the last.
pub fn ask(
    context: &Context,
    (heading, text): (&str, &str),
    answers: &[&str],
    cancels: bool,
) -> Option<usize> {
    let clicked = modal(context, heading, |ui| {
        ui.label(text);
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            answers.iter().map(|answer| ui.button(*answer).clicked()).collect::<Vec<_>>()
        })
        .inner
    });
    clicked
        .iter()
        .position(|&it| it)
        .or((cancels && context.input(|input| input.key_pressed(Key::Escape)))
            .then_some(answers.len() - 1))
}
