//! The buttons that give a thing a sprite or a tileset of its own, or open the one that it has.

use egui::{Button, Ui};
use waydown_content::{FileType, Id};

use super::file_actions::usual_source;
use super::panel::{PanelContext, Purpose, Recoloured, Request};
use crate::model::address::Address;

/// `path` is the thing's file, and `current` its sprite or its tileset.
pub fn show(
    ui: &mut Ui,
    panel: &mut PanelContext,
    path: &str,
    (file_type, current): (FileType, Option<&Id>),
) {
    let (noun, is_editable) = (file_type.noun(), panel.is_editable());
    let button =
        |ui: &mut Ui, label: String| ui.add_enabled(is_editable, Button::new(label)).clicked();
    ui.horizontal_wrapped(|ui| {
        // Until the last edit is checked, `current` may be the one that it had before.
        let open = Button::new(format!("Open its {noun}"));
        if let Some(id) = current
            && ui.add_enabled(panel.project.is_checked(), open).clicked()
            && let Some(address) =
                Address::of(panel.document, panel.schema().catalog, file_type, id)
        {
            let wearer = path.to_owned();
            panel.requests.push(if is_editable {
                Request::OpenArt { address, wearer }
            } else {
                Request::Open(address)
            });
        }
        if file_type == FileType::Sprite && button(ui, "Draw a new sprite".into()) {
            panel.requests.push(Request::NewSprite(path.to_owned()));
        }
        if button(ui, format!("Recolour a {noun}…"))
            && let Some(source) = current.or(usual_source(panel, file_type)).cloned()
        {
            let recoloured =
                Recoloured { file_type, source, is_copy: false, wearer: Some(path.to_owned()) };
            let name = FileType::of(path).map_or("", |(_, stem)| stem);
            panel.requests.push(Request::AskName(Purpose::Recolour(recoloured), name.to_owned()));
        }
    });
}
