//! The searchable list of this pack's things, and of the other packs'.

use std::collections::BTreeSet;

use egui::{Align, Button, Layout, RichText, ScrollArea, TextEdit, Ui, vec2};
use waydown_content::{FileType, Sound};

use super::panel::{PanelContext, Request};
use super::widgets::{bold, icon_button};
use super::{file_actions, theme, thumbnail};
use crate::model::address::Address;
use crate::model::listing::Entry;
use crate::model::{capitalised, locate};

const ROW_HEIGHT: f32 = 21.0;
const INDENT: f32 = 10.0;

/// A pack, which is `None` for the open one, and a type of file in it.
type Group = (Option<String>, Option<FileType>);

#[derive(Default)]
pub struct Tree {
    search: String,
    /// The open pack's groups begin open, and the others shut. These are the other way.
    toggled: BTreeSet<Group>,
}

enum Row<'a> {
    Page(Address),
    Heading(Group, String),
    Thing(&'a Entry),
    Others,
}

impl Tree {
    /// Only the rows in view are drawn.
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext, active: Option<&Address>) {
        ui.add_space(6.0);
        ui.add(
            TextEdit::singleline(&mut self.search).hint_text("Search").desired_width(f32::INFINITY),
        );
        let errors = panel.checked.problems.iter().filter(|it| it.is_error());
        let broken: BTreeSet<String> =
            errors.map(|it| locate::path_of(panel.document, it)).collect();
        let rows = self.rows(panel);
        ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            rows.len(),
            |ui, shown| {
                for row in &rows[shown] {
                    let size = vec2(ui.available_width(), ROW_HEIGHT);
                    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                        ui.set_height(ROW_HEIGHT);
                        match row {
                            Row::Page(address) => file(ui, panel, address, (active, &broken)),
                            Row::Heading(group, title) => self.heading(ui, panel, group, title),
                            Row::Thing(Entry { address, file_type, id, .. }) => {
                                ui.add_space(
                                    INDENT * if address.pack.is_some() { 2.0 } else { 1.0 },
                                );
                                if thumbnail::show(ui, panel, ROW_HEIGHT - 3.0, *file_type, id)
                                    .clicked()
                                {
                                    panel.requests.push(Request::Open(address.clone()));
                                }
                                file(ui, panel, address, (active, &broken));
                            }
                            Row::Others => _ = ui.weak("To browse and copy from"),
                        }
                    });
                }
            },
        );
    }

    fn is_open(&self, group: &Group) -> bool {
        !self.search.is_empty() || group.0.is_none() != self.toggled.contains(group)
    }

    fn rows<'a>(&self, panel: &PanelContext<'a>) -> Vec<Row<'a>> {
        let search = self.search.trim().to_lowercase();
        let found = |all: &'a [Entry]| {
            all.iter().filter(|it| it.words.contains(&search)).collect::<Vec<_>>()
        };
        let mut rows = Vec::from(
            [panel.document.manifest_path(), Address::REPORT].map(|it| Row::Page(Address::own(it))),
        );
        let add = |rows: &mut Vec<Row<'a>>, pack: &Option<String>, entries: &[&'a Entry]| {
            for file_type in FileType::in_folders() {
                let mut own = entries.iter().filter(|it| it.file_type == file_type).peekable();
                if own.peek().is_some() || (pack.is_none() && search.is_empty()) {
                    let group = (pack.clone(), Some(file_type));
                    let is_open = self.is_open(&group);
                    rows.push(Row::Heading(group, capitalised(file_type.folder())));
                    rows.extend(own.filter(|_| is_open).map(|it| Row::Thing(it)));
                }
            }
        };
        add(&mut rows, &None, &found(&panel.project.listing.entries));
        rows.extend([Row::Page(Address::own(Sound::FOLDER)), Row::Others]);
        for entries in
            found(&panel.checked.others).chunk_by(|a, b| a.address.pack == b.address.pack)
        {
            let (pack, id) = (&entries[0].address.pack, entries[0].id.pack());
            let name = panel.schema().catalog.pack(id).map_or(id, |it| &it.manifest.name);
            rows.push(Row::Heading((pack.clone(), None), name.to_owned()));
            if self.is_open(&(pack.clone(), None)) {
                add(&mut rows, pack, entries);
            }
        }
        rows
    }

    fn heading(&mut self, ui: &mut Ui, panel: &mut PanelContext, group: &Group, title: &str) {
        ui.add_space(if group.0.is_some() && group.1.is_some() { INDENT } else { 0.0 });
        let arrow = ui.add(Button::new(if self.is_open(group) { "▾" } else { "▸" }).frame(false));
        let label = ui.add(Button::new(bold(title)).frame(false).truncate());
        if (arrow.clicked() || label.clicked()) && !self.toggled.remove(group) {
            self.toggled.insert(group.clone());
        }
        if let (None, Some(file_type)) = *group {
            ui.add_space(3.0);
            ui.add_enabled_ui(panel.is_editable(), |ui| {
                let button = icon_button(ui, "+", &format!("New {}", file_type.noun()));
                if file_type.has_image() {
                    egui::Popup::menu(&button).show(|ui| {
                        file_actions::buttons(ui, panel, file_actions::new_items(panel, file_type))
                    });
                } else if button.clicked() {
                    panel.requests.push(file_actions::new_request(file_type));
                }
            });
        }
    }
}

fn file(
    ui: &mut Ui,
    panel: &mut PanelContext,
    address: &Address,
    (active, broken): (Option<&Address>, &BTreeSet<String>),
) {
    let title = address.title(panel.document);
    let title = match address.pack.is_none() && broken.contains(&address.path) {
        true => RichText::new(format!("⚠ {title}")).color(theme::RED),
        false => RichText::new(title).color(theme::WHITE),
    };
    let response = ui.add(Button::selectable(active == Some(address), title).truncate());
    response.context_menu(|ui| {
        file_actions::buttons(ui, panel, file_actions::file_items(panel, address))
    });
    panel.requests.extend(response.clicked().then(|| Request::Open(address.clone())));
}
