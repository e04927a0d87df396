//! The searchable list of this pack's things, and of the other packs'.

use egui::collapsing_header::CollapsingState;
use egui::{CollapsingHeader, RichText, ScrollArea, TextEdit, Ui, WidgetInfo, WidgetType};
use waydown_content::{FileType, Kind};

use super::panel::{PanelContext, Request};
use super::{file_actions, theme};
use crate::model::address::Address;
use crate::model::{capitalised, locate};

pub fn show(ui: &mut Ui, panel: &mut PanelContext, search: &mut String, active: Option<&Address>) {
    ui.add_space(6.0);
    ui.add(TextEdit::singleline(search).hint_text("Search").desired_width(f32::INFINITY));
    let (document, search) = (panel.document, search.to_lowercase());
    let is_found = |path: &str, file_type: FileType| {
        let name = document.yaml(path).and_then(|it| it.get(Kind::NAME).text()).unwrap_or_default();
        FileType::of(path).is_some_and(|(own, id)| {
            own == file_type && format!("{id} {name}").to_lowercase().contains(&search)
        })
    };
    let broken: Vec<String> = panel
        .checked
        .problems
        .iter()
        .filter(|it| it.is_error())
        .map(|it| locate::path_of(document, it))
        .collect();
    let row = |ui: &mut Ui, panel: &mut PanelContext, address: Address| {
        let is_broken = address.pack.is_none() && broken.contains(&address.path);
        let title = RichText::new(format!(
            "{}{}",
            if is_broken { "⚠ " } else { "" },
            address.title(document)
        ))
        .color(if is_broken { theme::RED } else { theme::WHITE });
        let response = ui.add(egui::Button::selectable(active == Some(&address), title).truncate());
        response.context_menu(|ui| file_actions::file_menu(ui, panel, &address));
        panel.requests.extend(response.clicked().then_some(Request::Open(address)));
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        row(ui, panel, Address::own(document.manifest_path()));
        for file_type in FileType::in_folders() {
            let header =
                CollapsingState::load_with_default_open(ui.ctx(), ui.id().with(file_type), true)
                    .show_header(ui, |ui| {
                        ui.label(RichText::new(heading(file_type)).family(theme::family(true)));
                        ui.add_enabled_ui(panel.is_editable(), |ui| {
                            add_button(ui, panel, file_type)
                        });
                    });
            header.body(|ui| {
                document
                    .paths()
                    .filter(|path| is_found(path, file_type))
                    .for_each(|path| row(ui, panel, Address::own(path)))
            });
        }
        row(ui, panel, Address::own(waydown_content::Sound::FOLDER));
        ui.separator();
        ui.weak("To browse and copy from");
        let is_open = (!search.is_empty()).then_some(true);
        for pack in
            panel.schema().catalog.packs.iter().filter(|it| it.manifest.id != document.pack_id())
        {
            CollapsingHeader::new(&pack.manifest.name)
                .id_salt((&pack.manifest.id, is_open))
                .open(is_open)
                .show(ui, |ui| {
                    for file_type in FileType::in_folders() {
                        let names = pack.files.list(file_type.folder()).unwrap_or_default();
                        let paths: Vec<String> = names
                            .iter()
                            .map(|name| format!("{}/{name}", file_type.folder()))
                            .filter(|path| is_found(path, file_type))
                            .collect();
                        if !paths.is_empty() {
                            let addresses = paths
                                .into_iter()
                                .map(|path| Address { pack: Some(pack.manifest.id.clone()), path });
                            CollapsingHeader::new(heading(file_type))
                                .open(is_open)
                                .show(ui, |ui| {
                                    addresses.for_each(|address| row(ui, panel, address))
                                });
                        }
                    }
                });
        }
    });
}

fn heading(file_type: FileType) -> String {
    capitalised(file_type.folder())
}

fn add_button(ui: &mut Ui, panel: &mut PanelContext, file_type: FileType) {
    let button = ui.small_button("+").on_hover_text(format!("New {}", file_type.noun()));
    button.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("New {}", file_type.noun()))
    });
    if file_type.has_image() {
        egui::Popup::menu(&button).show(|ui| file_actions::new_items(ui, panel, file_type));
    } else if button.clicked() {
        panel.requests.push(file_actions::new_request(file_type));
    }
}
