//! Open files, and the view that each sort gets.

use std::sync::Arc;

use egui::{CentralPanel, RichText, ScrollArea, Ui};
use waydown_content::Sound;

use super::form::Form;
use super::frames::FramesView;
use super::kind::KindView;
use super::map::{MapView, Tools};
use super::requests::Request;
use super::sounds::SoundsView;
use super::workspace::Desk;
use super::{theme, tree};
use crate::document::{Document, File, Yaml};
use crate::model::locate::Location;
use crate::model::{Sort, manage, sounds};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    /// `None` for the open pack.
    pub pack: Option<String>,
    pub path: String,
}

impl Address {
    pub fn own(path: &str) -> Self {
        Self { pack: None, path: path.to_owned() }
    }

    pub fn title(&self, document: &Document) -> String {
        let name = match Sort::of(&self.path) {
            Some((Sort::Manifest, _)) => "Pack and campaign",
            Some((_, id)) => id,
            None if self.path == Sound::FOLDER => "Sounds",
            None => &self.path,
        };
        let is_unsaved = if self.path == Sound::FOLDER {
            document.unsaved().iter().any(|path| sounds::is_in_folder(path))
        } else {
            self.pack.is_none() && document.is_unsaved(&self.path)
        };
        format!("{name}{}", if is_unsaved { " •" } else { "" })
    }
}

/// The file that a view shows.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub sort: Sort,
    pub id: &'a str,
    pub path: &'a str,
    pub file: &'a Arc<File>,
    pub value: &'a Yaml,
    /// A problem to bring into view, on this frame only.
    pub jump: Option<&'a Location>,
}

enum View {
    Kind(Box<KindView>),
    Map(Box<MapView>),
    Frames(FramesView),
    Sounds(Box<SoundsView>),
    Form,
}

pub struct Tab {
    pub address: Address,
    pub jump: Option<Location>,
    /// Another pack's file, read once.
    borrowed: Option<Arc<File>>,
    view: View,
}

impl Tab {
    pub fn new(address: Address) -> Self {
        let view = match Sort::of(&address.path).map(|(sort, _)| sort) {
            Some(Sort::Monster | Sort::Object) => View::Kind(Box::default()),
            Some(Sort::Room | Sort::Level | Sort::Scenario) => View::Map(Box::default()),
            Some(Sort::Sprite | Sort::Tileset) => View::Frames(FramesView::default()),
            None if address.path == Sound::FOLDER => View::Sounds(Box::default()),
            _ => View::Form,
        };
        Self { address, jump: None, borrowed: None, view }
    }

    pub fn has_map(&self) -> bool {
        matches!(self.view, View::Map(_))
    }

    pub fn show(&mut self, ui: &mut Ui, desk: Desk, tools: &mut Tools) {
        let (jump, Self { address, view, borrowed, .. }) = (self.jump.take(), self);
        let desk = &mut Desk { pack: address.pack.as_deref().unwrap_or(desk.pack), ..desk };
        if let View::Sounds(view) = view {
            return view.show(ui, desk);
        }
        let file = match &address.pack {
            Some(pack) => {
                egui::Panel::top("borrowed").show(ui, |ui| {
                    ui.horizontal(|ui| {
                        (
                            ui.colored_label(
                                theme::GOLD,
                                format!("This belongs to {pack}, and is read-only."),
                            ),
                            tree::file_menu(ui, desk, address),
                        )
                    })
                });
                *borrowed = borrowed.take().or_else(|| {
                    manage::read(desk.document, desk.schema().catalog, pack, &address.path)
                });
                borrowed.as_ref()
            }
            None => desk.document.file(&address.path),
        };
        let (Some(file), Some((sort, id))) = (file, Sort::of(&address.path)) else {
            CentralPanel::default().show(ui, |ui| {
                ui.weak(format!("{} is not there, or is not a file to edit here.", address.path))
            });
            return;
        };
        let value = match file.yaml() {
            Ok(value) => value,
            Err(problem) => return unreadable(ui, file, problem),
        };

        let subject = Subject { sort, id, path: &address.path, file, value, jump: jump.as_ref() };
        let edited = ui.push_id(&*address, |ui| match view {
            View::Kind(view) => view.show(ui, desk, subject),
            View::Map(view) => view.show(ui, desk, subject, tools),
            View::Frames(view) => view.show(ui, desk, subject),
            View::Form | View::Sounds(_) => {
                CentralPanel::default().show(ui, |ui| Form::new(desk).file(ui, subject)).inner
            }
        });
        if let Some(value) = edited.inner.filter(|it| desk.is_editable() && it != value) {
            desk.requests.insert(0, Request::Set { path: address.path.clone(), value });
        }
    }
}

fn unreadable(ui: &mut Ui, file: &File, problem: &waydown_content::Problem) {
    CentralPanel::default().show(ui, |ui| {
        ui.colored_label(theme::RED, format!("Line {}: {}", problem.place.line, problem.cause));
        ui.label("The editor never overwrites a file that it cannot read. Mend it in a text editor, and it reloads here.");
        ui.separator();
        let text = file.text();
        let near = (1..).zip(text.lines()).skip(problem.place.line.saturating_sub(15) as usize).take(200);
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            for (number, line) in near {
                let line = format!("{number:>4}  {}", line.chars().take(300).collect::<String>());
                ui.label(RichText::new(line).monospace().color(if number == problem.place.line { theme::RED } else { theme::WHITE }));
            }
        });
    });
}

/// `active` is `None` while a playtest covers the tabs.
pub fn bar(ui: &mut Ui, desk: &mut Desk, tabs: &[Tab], active: Option<usize>) {
    ui.horizontal_wrapped(|ui| {
        for (index, Tab { address, .. }) in tabs.iter().enumerate() {
            let sort = Sort::of(&address.path)
                .filter(|(sort, _)| *sort != Sort::Manifest)
                .map(|(sort, _)| format!("{}: ", sort.noun()));
            let tab = ui.selectable_label(
                active == Some(index),
                sort.unwrap_or_default() + &address.title(desk.document),
            );
            let closes =
                ui.add(egui::Button::new("×").frame(false)).clicked() || tab.middle_clicked();
            desk.requests.extend(
                tab.clicked()
                    .then(|| Request::Open(address.clone()))
                    .or(closes.then_some(Request::CloseTab(Some(index)))),
            );
            ui.separator();
        }
    });
}
