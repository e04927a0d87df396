//! The buttons that create, copy, rename and delete a file, wherever they appear.

use egui::{Button, Ui};
use waydown_content::FileType;

use super::panel::{PanelContext, Purpose, Request};
use crate::model::address::Address;
use crate::model::capitalised;

/// The ways to make a file of one type.
pub fn new_items(ui: &mut Ui, panel: &mut PanelContext, file_type: FileType) {
    let (label, request) = if file_type.has_image() {
        (format!("A {} from a PNG…", file_type.noun()), Request::ChooseImage(file_type))
    } else {
        (format!("New {}…", file_type.noun()), new_request(file_type))
    };
    panel.requests.extend(ui.button(label).clicked().then_some(request));
    if file_type == FileType::Sprite && ui.button("A sprite from Aseprite…").clicked() {
        panel.requests.push(Request::ChooseImport);
    }
    if file_type == FileType::Sprite && ui.button("A recoloured sprite…").clicked() {
        panel.requests.extend(panel.schema().catalog.sprites.keys().next().map(|id| {
            Request::AskName(Purpose::Recolour { source: id.clone(), wearer: None }, String::new())
        }));
    }
}

pub fn new_request(file_type: FileType) -> Request {
    Request::AskName(Purpose::Create(file_type, None), String::new())
}

/// What can be done to a whole file.
pub fn file_menu(ui: &mut Ui, panel: &mut PanelContext, address: &Address) {
    let Some((_, id)) =
        FileType::of(&address.path).filter(|(file_type, _)| *file_type != FileType::Manifest)
    else {
        return;
    };
    let is_own = address.pack.is_none();
    let name = id.split('-').map(capitalised).collect::<Vec<_>>().join(" ");
    let mut offer = |label: &str, request| {
        panel.requests.extend(
            ui.add_enabled(!panel.document.is_read_only(), Button::new(label))
                .clicked()
                .then_some(request),
        )
    };
    offer(
        if is_own { "Duplicate…" } else { "Copy to my pack…" },
        Request::AskName(Purpose::Copy(address.clone()), format!("{name} 2")),
    );
    offer(
        "Make a variant…",
        Request::AskName(Purpose::Variant(address.clone()), format!("{name} 2")),
    );
    if let Some(pack) = &address.pack {
        offer(&format!("Change {pack}'s…"), Request::Patch(address.clone()));
    }
    if is_own {
        offer("Rename…", Request::AskName(Purpose::Rename(address.path.clone()), id.to_owned()));
        offer("Delete…", Request::AskToDelete(address.path.clone()));
    }
}
