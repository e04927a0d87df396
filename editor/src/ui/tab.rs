//! One open file, and the view that suits it.

use std::sync::Arc;

use egui::{CentralPanel, RichText, ScrollArea, Ui};
use waydown_content::edit::Variant;
use waydown_content::{FileType, Sound};

use super::art::{ArtTools, ArtView};
use super::campaign::CampaignView;
use super::form::Form;
use super::kind::KindView;
use super::map::{MapTools, MapView};
use super::panel::{EditCommand, EditMenu, PanelContext, Request, Subject};
use super::report::ReportView;
use super::sounds::SoundsView;
use super::terrain::TerrainView;
use super::{file_actions, theme};
use crate::document::File;
use crate::model::address::Address;
use crate::model::locate::Location;
use crate::model::thing_files;

enum View {
    Kind(Box<KindView>),
    Terrain(Box<TerrainView>),
    Map(Box<MapView>),
    Art(Box<ArtView>),
    Campaign(Box<CampaignView>),
    Report(Box<ReportView>),
    Sounds(Box<SoundsView>),
    Form,
}

/// What a file inherits, as of one version of it and one check.
struct Inheritance {
    file: Arc<File>,
    generation: u64,
    /// If it extends another: the variant, and a file that holds all that it means.
    variant: Option<(Variant, Arc<File>)>,
}

/// The tools that tabs share.
#[derive(Default)]
pub struct Toolbox {
    pub map: MapTools,
    pub art: ArtTools,
}

pub struct Tab {
    pub address: Address,
    pub jump: Option<Location>,
    /// For a sprite or a tileset, the file of the thing that it was opened for.
    pub wearer: Option<String>,
    /// Says that drawing has made a copy. It keeps the banner's room, so that the canvas does not move.
    pub copy_note: Option<String>,
    /// Another pack's file, read once.
    borrowed: Option<Arc<File>>,
    inheritance: Option<Inheritance>,
    view: View,
}

impl Tab {
    pub fn new(address: Address) -> Self {
        let view = match FileType::of(&address.path).map(|(file_type, _)| file_type) {
            Some(FileType::Monster | FileType::Object) => View::Kind(Box::default()),
            Some(FileType::Room | FileType::Level | FileType::Scenario) => {
                View::Map(Box::default())
            }
            Some(FileType::Terrain) => View::Terrain(Box::default()),
            Some(FileType::Sprite | FileType::Tileset) => View::Art(Box::default()),
            Some(FileType::Manifest) => View::Campaign(Box::default()),
            None if address.path == Address::REPORT => View::Report(Box::default()),
            None if address.path == Sound::FOLDER => View::Sounds(Box::default()),
            _ => View::Form,
        };
        Self {
            address,
            jump: None,
            wearer: None,
            copy_note: None,
            borrowed: None,
            inheritance: None,
            view,
        }
    }

    pub fn edit_menu(&self) -> Option<EditMenu> {
        match self.view {
            View::Map(_) => Some(EditCommand::ON_MAP),
            View::Art(_) => Some(EditCommand::ON_PICTURE),
            _ => None,
        }
    }

    /// Has it obey a command on the next frame.
    pub fn command(&self, command: EditCommand, tools: &mut Toolbox) {
        match self.view {
            View::Art(_) => tools.art.command = Some(command),
            _ => tools.map.command = Some(command),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panel: PanelContext, tools: &mut Toolbox) {
        let (jump, Self { address, view, borrowed, inheritance, copy_note, .. }) =
            (self.jump.take(), self);
        let panel =
            &mut PanelContext { pack: address.pack.as_deref().unwrap_or(panel.pack), ..panel };
        match view {
            View::Sounds(view) => return view.show(ui, panel),
            View::Report(view) => return view.show(ui, panel),
            _ => {}
        }
        let file = match &address.pack {
            Some(pack) => {
                egui::Panel::top("borrowed").show(ui, |ui| {
                    ui.horizontal_wrapped(|ui| {
                        let rule = if matches!(view, View::Art(_)) {
                            "Drawing on it makes a copy."
                        } else {
                            "It is read-only."
                        };
                        ui.colored_label(theme::GOLD, format!("This belongs to {pack}. {rule}"));
                        let mut items = file_actions::file_items(panel, address);
                        items.retain(|(_, request)| !matches!(request, Request::ShowUses(_)));
                        file_actions::buttons(ui, panel, items);
                    })
                });
                *borrowed = borrowed.take().or_else(|| {
                    thing_files::read(panel.document, panel.schema().catalog, pack, &address.path)
                });
                borrowed.as_ref()
            }
            None => {
                if let Some(note) = copy_note {
                    egui::Panel::top("borrowed").show(ui, |ui| {
                        ui.horizontal_wrapped(|ui| ui.colored_label(theme::GOLD, &*note))
                    });
                }
                panel.document.file(&address.path)
            }
        };
        let (Some(file), Some((file_type, id))) = (file, FileType::of(&address.path)) else {
            CentralPanel::default().show(ui, |ui| {
                ui.weak(format!("{} is not there, or is not a file to edit here.", address.path))
            });
            return;
        };
        let value = match file.yaml() {
            Ok(value) => value,
            Err(problem) => return unreadable(ui, file, problem),
        };

        let generation = panel.checked.generation;
        inheritance.take_if(|it| !Arc::ptr_eq(&it.file, file) || it.generation != generation);
        let inheritance = inheritance.get_or_insert_with(|| {
            let variant = Variant::of(panel.schema(), &address.path, value).map(|it| {
                let whole = File::from_yaml(&it.whole);
                (it, whole)
            });
            Inheritance { file: file.clone(), generation, variant }
        });
        let (variant, whole) = inheritance.variant.as_ref().map(|(it, whole)| (it, whole)).unzip();
        if let Some(parent) = value.get(FileType::EXTENDS).text() {
            let sort = if value.get(FileType::REPLACES).text() == Some(parent) {
                "patch to"
            } else {
                "variant of"
            };
            egui::Panel::top("variant").show(ui, |ui| {
                ui.weak(format!("A {sort} {parent}. Whatever is grey follows that."))
            });
            if variant.is_none() && !panel.project.is_checked() {
                CentralPanel::default().show(ui, |ui| ui.spinner());
                return;
            }
        }
        let file = whole.unwrap_or(file);
        let value = file.yaml().unwrap_or(value);
        let (textures, requests) = (&mut *panel.textures, &mut *panel.requests);
        let panel = &mut PanelContext { file_type, variant, textures, requests, ..*panel };
        let subject =
            Subject { file_type, id, path: &address.path, file, value, jump: jump.as_ref() };
        let edited = ui.push_id(&*address, |ui| match view {
            View::Kind(view) => view.show(ui, panel, subject),
            View::Map(view) => view.show(ui, panel, subject, &mut tools.map),
            View::Terrain(view) => view.show(ui, panel, subject),
            View::Art(view) => view.show(ui, panel, subject, &mut tools.art),
            View::Campaign(view) => view.show(ui, panel, subject),
            View::Form | View::Report(_) | View::Sounds(_) => {
                CentralPanel::default().show(ui, |ui| Form::new(panel).file(ui, subject)).inner
            }
        });
        if let Some(value) = edited.inner.filter(|it| panel.is_editable() && it != value) {
            let value = variant.map_or(value.clone(), |it| it.file_for(&value));
            panel.requests.insert(0, Request::Set { path: address.path.clone(), value });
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
