//! The buttons that create, copy, rename and delete a file, wherever they appear.

use egui::{Button, Ui};

use super::panel::{PanelContext, Purpose, Request};
use crate::model::address::Address;
use crate::model::{Sort, capitalised};

/// The ways to make a thing of one sort.
pub fn new_items(ui: &mut Ui, panel: &mut PanelContext, sort: Sort) {
    let (label, request) = if sort.has_image() {
        (format!("A {} from a PNG…", sort.noun()), Request::ChooseImage(sort))
    } else {
        (format!("New {}…", sort.noun()), new_request(sort))
    };
    panel.requests.extend(ui.button(label).clicked().then_some(request));
    if sort == Sort::Sprite && ui.button("A sprite from Aseprite…").clicked() {
        panel.requests.push(Request::ChooseImport);
    }
    if sort == Sort::Sprite && ui.button("A recoloured sprite…").clicked() {
        panel.requests.extend(panel.schema().catalog.sprites.keys().next().map(|id| {
            Request::AskName(Purpose::Recolour { source: id.clone(), wearer: None }, String::new())
        }));
    }
}

pub fn new_request(sort: Sort) -> Request {
    Request::AskName(Purpose::Create(sort, None), String::new())
}

/// What can be done to a whole file.
pub fn file_menu(ui: &mut Ui, panel: &mut PanelContext, address: &Address) {
    let Some((_, id)) = Sort::of(&address.path).filter(|(sort, _)| *sort != Sort::Manifest) else {
        return;
    };
    let is_own = address.pack.is_none();
    let mut offer = |label, request| {
        panel.requests.extend(
            ui.add_enabled(!panel.document.is_read_only(), Button::new(label))
                .clicked()
                .then_some(request),
        )
    };
    offer(
        if is_own { "Duplicate…" } else { "Copy to my pack…" },
        Request::AskName(
            Purpose::Copy(address.clone()),
            format!("{} 2", id.split('-').map(capitalised).collect::<Vec<_>>().join(" ")),
        ),
    );
    if is_own {
        offer("Rename…", Request::AskName(Purpose::Rename(address.path.clone()), id.to_owned()));
        offer("Delete…", Request::AskToDelete(address.path.clone()));
    }
}
