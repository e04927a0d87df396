//! The searchable list of this pack's things, and of the other packs'.

use egui::collapsing_header::CollapsingState;
use egui::{CollapsingHeader, RichText, ScrollArea, TextEdit, Ui, WidgetInfo, WidgetType};

use super::dialogs::{Dialog, Purpose};
use super::requests::Request;
use super::tabs::Address;
use super::workspace::Desk;
use super::{menus, theme};
use crate::model::{Sort, capitalised, locate};

pub fn show(ui: &mut Ui, desk: &mut Desk, search: &mut String, active: Option<&Address>) {
    ui.add_space(6.0);
    ui.add(TextEdit::singleline(search).hint_text("Search").desired_width(f32::INFINITY));
    let (document, search) = (desk.document, search.to_lowercase());
    let is_found = |path: &str, sort: Sort| {
        let name = document.yaml(path).and_then(|it| it.get("name").text()).unwrap_or_default();
        Sort::of(path).is_some_and(|(own, id)| {
            own == sort && format!("{id} {name}").to_lowercase().contains(&search)
        })
    };
    let broken: Vec<String> = desk
        .checked
        .problems
        .iter()
        .filter(|it| it.is_error())
        .map(|it| locate::path_of(document, it))
        .collect();
    let row = |ui: &mut Ui, desk: &mut Desk, address: Address| {
        let is_broken = address.pack.is_none() && broken.contains(&address.path);
        let title = RichText::new(format!(
            "{}{}",
            if is_broken { "⚠ " } else { "" },
            address.title(document)
        ))
        .color(if is_broken { theme::RED } else { theme::WHITE });
        let response = ui.add(egui::Button::selectable(active == Some(&address), title).truncate());
        response.context_menu(|ui| file_menu(ui, desk, &address));
        desk.requests.extend(response.clicked().then_some(Request::Open(address)));
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        row(ui, desk, Address::own(document.manifest_path()));
        for sort in Sort::ALL {
            let header =
                CollapsingState::load_with_default_open(ui.ctx(), ui.id().with(sort), true)
                    .show_header(ui, |ui| {
                        ui.label(RichText::new(heading(sort)).family(theme::family(true)));
                        ui.add_enabled_ui(desk.is_editable(), |ui| add_button(ui, desk, sort));
                    });
            header.body(|ui| {
                document
                    .paths()
                    .filter(|path| is_found(path, sort))
                    .for_each(|path| row(ui, desk, Address::own(path)))
            });
        }
        row(ui, desk, Address::own(waydown_content::Sound::FOLDER));
        ui.separator();
        ui.weak("To browse and copy from");
        let is_open = (!search.is_empty()).then_some(true);
        for pack in
            desk.schema().catalog.packs.iter().filter(|it| it.manifest.id != document.pack_id())
        {
            CollapsingHeader::new(&pack.manifest.name)
                .id_salt((&pack.manifest.id, is_open))
                .open(is_open)
                .show(ui, |ui| {
                    for sort in Sort::ALL {
                        let names = pack.files.list(sort.folder()).unwrap_or_default();
                        let paths: Vec<String> = names
                            .iter()
                            .map(|name| format!("{}/{name}", sort.folder()))
                            .filter(|path| is_found(path, sort))
                            .collect();
                        if !paths.is_empty() {
                            let addresses = paths
                                .into_iter()
                                .map(|path| Address { pack: Some(pack.manifest.id.clone()), path });
                            CollapsingHeader::new(heading(sort)).open(is_open).show(ui, |ui| {
                                addresses.for_each(|address| row(ui, desk, address))
                            });
                        }
                    }
                });
        }
    });
}

/// What can be done to a whole file.
pub fn file_menu(ui: &mut Ui, desk: &mut Desk, address: &Address) {
    let Some((_, id)) = Sort::of(&address.path).filter(|(sort, _)| *sort != Sort::Manifest) else {
        return;
    };
    let is_own = address.pack.is_none();
    let mut offer = |label, dialog| {
        desk.requests.extend(
            ui.add_enabled(!desk.document.is_read_only(), egui::Button::new(label))
                .clicked()
                .then_some(Request::Ask(dialog)),
        )
    };
    offer(
        if is_own { "Duplicate…" } else { "Copy to my pack…" },
        Dialog::naming(
            Purpose::Copy(address.clone()),
            &format!("{} 2", id.split('-').map(capitalised).collect::<Vec<_>>().join(" ")),
        ),
    );
    if is_own {
        offer("Rename…", Dialog::naming(Purpose::Rename(address.path.clone()), id));
        offer("Delete…", Dialog::Deleting(address.path.clone()));
    }
}

fn heading(sort: Sort) -> String {
    capitalised(sort.folder())
}

fn add_button(ui: &mut Ui, desk: &mut Desk, sort: Sort) {
    let button = ui.small_button("+").on_hover_text(format!("New {}", sort.noun()));
    button.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("New {}", sort.noun()))
    });
    if sort.has_image() {
        egui::Popup::menu(&button).show(|ui| menus::new_items(ui, desk, sort));
    } else if button.clicked() {
        desk.requests.push(menus::new_request(sort));
    }
}
