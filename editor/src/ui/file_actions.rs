//! The commands that create, copy, rename and delete a file, wherever they appear.

use egui::{Button, Ui};
use waydown_content::{FileType, Id};

use super::panel::{PanelContext, Purpose, Recoloured, Request};
use crate::model::address::Address;
use crate::model::capitalised;
use crate::model::import::source_of;
use crate::model::templates::Template;
use crate::model::uses::Topic;

/// Each with its label.
pub type Items = Vec<(String, Request)>;

pub fn buttons(ui: &mut Ui, panel: &mut PanelContext, items: Items) {
    for (label, request) in items {
        let is_allowed = !panel.document.is_read_only() || matches!(request, Request::ShowUses(_));
        panel
            .requests
            .extend(ui.add_enabled(is_allowed, Button::new(label)).clicked().then_some(request));
    }
}

/// The ways to make a file of one type.
pub fn new_items(panel: &PanelContext, file_type: FileType) -> Items {
    let noun = file_type.noun();
    if !file_type.has_image() {
        return vec![(format!("New {noun}…"), new_request(file_type))];
    }
    let mut items = Items::new();
    if file_type == FileType::Sprite {
        items.push(("A blank sprite…".into(), new_request(file_type)));
    }
    if let Some(source) = usual_source(panel, file_type) {
        for (label, is_copy) in
            [(format!("A copy of a {noun}…"), true), (format!("A recoloured {noun}…"), false)]
        {
            let recoloured =
                Recoloured { file_type, source: source.clone(), is_copy, wearer: None };
            items.push((label, Request::AskName(Purpose::Recolour(recoloured), String::new())));
        }
    }
    let program = if file_type == FileType::Sprite { "Aseprite" } else { "Tiled" };
    items.push((format!("A {noun} from a PNG…"), Request::ChooseImage(file_type)));
    items.push((format!("A {noun} from {program}…"), Request::ChooseImport));
    items
}

pub fn template_items() -> Items {
    let item = |it: &'static Template| {
        (format!("{}…", it.name), Request::AskName(Purpose::FromTemplate(it), String::new()))
    };
    Template::all().iter().map(item).collect()
}

/// A sprite or a tileset to start from.
pub fn usual_source<'a>(panel: &PanelContext<'a>, file_type: FileType) -> Option<&'a Id> {
    let catalog = panel.schema().catalog;
    if file_type == FileType::Tileset {
        return catalog.tilesets.keys().next();
    }
    let mut foes = catalog.kinds.values().filter(|it| it.is_monster && it.rarity.is_some());
    foes.find_map(|it| it.sprite.as_ref()).or(catalog.sprites.keys().next())
}

pub fn new_request(file_type: FileType) -> Request {
    Request::AskName(Purpose::Create(file_type, None), String::new())
}

/// What can be done with a whole file.
pub fn file_items(panel: &PanelContext, address: &Address) -> Items {
    let thing = address.thing(panel.document, panel.schema().catalog);
    let Some(((file_type, meant), (_, id))) = thing.zip(FileType::of(&address.path)) else {
        return Vec::new();
    };
    let name = id.split('-').map(capitalised).collect::<Vec<_>>().join(" ");
    let second = |purpose| Request::AskName(purpose, format!("{name} 2"));
    let copy = if address.pack.is_none() { "Duplicate…" } else { "Copy to my pack…" };
    let mut items: Items = vec![
        ("Used by".into(), Request::ShowUses(Some(Topic::Thing(file_type, meant)))),
        (copy.into(), second(Purpose::Copy(address.clone()))),
        ("Make a variant…".into(), second(Purpose::Variant(address.clone()))),
    ];
    if let Some(pack) = &address.pack {
        items.push((format!("Change {pack}'s…"), Request::Patch(address.clone())));
        return items;
    }
    if let Some(source) = source_of(panel.document, &address.path) {
        items.push(("Import again…".into(), Request::ReadImport(source, Some(id.to_owned()))));
    }
    items.push((
        "Rename…".into(),
        Request::AskName(Purpose::Rename(address.path.clone()), id.to_owned()),
    ));
    items.push(("Delete…".into(), Request::AskToDelete(address.path.clone())));
    items
}
