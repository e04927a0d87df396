//! The searchable list of this pack's things, and of the other packs'.

use egui::collapsing_header::CollapsingState;
use egui::{CollapsingHeader, RichText, ScrollArea, TextEdit, Ui, WidgetInfo, WidgetType};

use super::panel::{PanelContext, Request};
use super::{file_actions, theme};
use crate::model::address::Address;
use crate::model::{Sort, capitalised, locate};

pub fn show(ui: &mut Ui, panel: &mut PanelContext, search: &mut String, active: Option<&Address>) {
    ui.add_space(6.0);
    ui.add(TextEdit::singleline(search).hint_text("Search").desired_width(f32::INFINITY));
    let (document, search) = (panel.document, search.to_lowercase());
    let is_found = |path: &str, sort: Sort| {
        let name = document.yaml(path).and_then(|it| it.get("name").text()).unwrap_or_default();
        Sort::of(path).is_some_and(|(own, id)| {
            own == sort && format!("{id} {name}").to_lowercase().contains(&search)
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
        for sort in Sort::ALL {
            let header =
                CollapsingState::load_with_default_open(ui.ctx(), ui.id().with(sort), true)
                    .show_header(ui, |ui| {
                        ui.label(RichText::new(heading(sort)).family(theme::family(true)));
                        ui.add_enabled_ui(panel.is_editable(), |ui| add_button(ui, panel, sort));
                    });
            header.body(|ui| {
                document
                    .paths()
                    .filter(|path| is_found(path, sort))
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
                                addresses.for_each(|address| row(ui, panel, address))
                            });
                        }
                    }
                });
        }
    });
}

fn heading(sort: Sort) -> String {
    capitalised(sort.folder())
}

fn add_button(ui: &mut Ui, panel: &mut PanelContext, sort: Sort) {
    let button = ui.small_button("+").on_hover_text(format!("New {}", sort.noun()));
    button.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("New {}", sort.noun()))
    });
    if sort.has_image() {
        egui::Popup::menu(&button).show(|ui| file_actions::new_items(ui, panel, sort));
    } else if button.clicked() {
        panel.requests.push(file_actions::new_request(sort));
    }
}
