//! Asking for a name: to create, copy, rename or recolour.

use egui::{Button, Context, Key, TextEdit, Ui};

use super::recolouring::Recolouring;
use crate::document::EditError;
use crate::model::address::Address;
use crate::model::project::Project;
use crate::model::templates::Template;
use crate::model::{art, rename, thing_files, variant};
use crate::ui::modal::modal;
use crate::ui::paint::Textures;
use crate::ui::panel::{Purpose, Recoloured, Request};
use crate::ui::theme;

/// Two lines, so that the dialog keeps its size.
const HELP_HEIGHT: f32 = 34.0;

pub struct Naming {
    purpose: Purpose,
    name: String,
    error: String,
    wants_focus: bool,
    /// Whether it only waits for the last edit to be checked.
    is_confirmed: bool,
    recolouring: Recolouring,
}

impl Naming {
    pub fn new(purpose: Purpose, name: String) -> Self {
        let is_copy = matches!(purpose, Purpose::Recolour(Recoloured { is_copy: true, .. }));
        Self {
            purpose,
            name,
            error: String::new(),
            wants_focus: true,
            is_confirmed: false,
            recolouring: Recolouring::new(is_copy),
        }
    }

    /// Returns whether it has closed. A name that is refused keeps it open.
    pub fn show(
        &mut self,
        context: &Context,
        project: &mut Project,
        textures: &mut Textures,
        requests: &mut Vec<Request>,
    ) -> bool {
        let (heading, verb) = match &self.purpose {
            Purpose::Create(file_type, _) => (format!("A new {}", file_type.noun()), "Create"),
            Purpose::FromTemplate(it) => (format!("A new {}", it.file_type.noun()), "Create"),
            Purpose::Copy(address) => (format!("A copy of {}", address.path), "Create"),
            Purpose::Variant(address) => (format!("A variant of {}", address.path), "Create"),
            Purpose::Rename(path) => (format!("A new name for {path}"), "Rename"),
            Purpose::RenamePack => ("A new id for the pack".to_owned(), "Rename"),
            Purpose::RenameSignal { old, .. } => {
                (format!("A new name for the signal {old}"), "Rename")
            }
            Purpose::Recolour(it) => {
                (format!("A new {}, from another", it.file_type.noun()), "Create")
            }
        };
        // Enter and Escape belong to a list while it is open.
        let has_keys = !egui::Popup::is_any_open(context);
        let (confirms, cancels) = modal(context, &heading, |ui| {
            if let Purpose::Recolour(recoloured) = &mut self.purpose {
                self.recolouring.show(ui, project.catalog(), textures, recoloured);
            }
            self.wants_focus |= self.templates(ui);
            let label = ui.label("Its name");
            let field = ui
                .add(TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY))
                .labelled_by(label.id);
            if std::mem::take(&mut self.wants_focus) {
                field.request_focus();
            }
            ui.colored_label(theme::RED, &self.error);
            let pressed = |key| has_keys && context.input(|input| input.key_pressed(key));
            ui.horizontal(|ui| {
                (
                    ui.add(Button::new(verb)).clicked() || pressed(Key::Enter),
                    ui.button("Cancel").clicked() || pressed(Key::Escape),
                )
            })
            .inner
        });
        self.is_confirmed |= confirms;
        if cancels || !self.is_confirmed || !project.is_checked() {
            return cancels;
        }
        self.is_confirmed = false;
        requests.push(Request::Status(String::new()));
        match self.apply(project) {
            Ok(path) => {
                requests.push(Request::Open(Address::own(&path)));
                true
            }
            Err(error) => {
                (self.error, self.wants_focus) = (error.to_string(), true);
                false
            }
        }
    }

    /// Offers what a new thing can start from. Returns whether one was clicked.
    fn templates(&mut self, ui: &mut Ui) -> bool {
        let (file_type, mut chosen) = match self.purpose {
            Purpose::Create(file_type, None) => (file_type, None),
            Purpose::FromTemplate(template) => (template.file_type, Some(template)),
            _ => return false,
        };
        let offered: Vec<_> =
            Template::all().iter().filter(|it| it.file_type == file_type).collect();
        if offered.is_empty() {
            return false;
        }
        let row = ui.horizontal_wrapped(|ui| {
            let plain =
                ui.selectable_value(&mut chosen, None, format!("A plain {}", file_type.noun()));
            offered
                .into_iter()
                .fold(plain, |all, it| all | ui.selectable_value(&mut chosen, Some(it), &it.name))
        });
        ui.scope(|ui| {
            ui.set_min_height(HELP_HEIGHT);
            ui.weak(chosen.map_or("Or start from one that works, and change it.", |it| &it.help));
        });
        self.purpose = chosen.map_or(Purpose::Create(file_type, None), Purpose::FromTemplate);
        row.inner.clicked()
    }

    /// Returns the path of the file to show.
    fn apply(&self, project: &mut Project) -> Result<String, EditError> {
        let (document, name) = (&mut project.document, &self.name);
        document.end_undo_step();
        let catalog = &project.checker.latest.registry.catalog;
        match &self.purpose {
            Purpose::Create(file_type, image) => {
                thing_files::create(document, catalog, *file_type, name, image.clone())
            }
            Purpose::FromTemplate(template) => template.create(document, catalog, name),
            Purpose::Copy(Address { pack, path }) => {
                let pack = pack.clone().unwrap_or_else(|| document.pack_id().to_owned());
                thing_files::copy(document, catalog, (&pack, path), name, None)
            }
            Purpose::Variant(Address { pack, path }) => {
                let pack = pack.clone().unwrap_or_else(|| document.pack_id().to_owned());
                variant::create(document, catalog, (&pack, path), name)
            }
            Purpose::Rename(path) => rename::file(document, catalog, path, name),
            Purpose::RenamePack => {
                rename::pack(document, catalog, name.trim())?;
                Ok(document.manifest_path().to_owned())
            }
            Purpose::RenameSignal { path, old } => {
                rename::signal(document, catalog, path, (old, name.trim()))?;
                Ok(path.clone())
            }
            Purpose::Recolour(Recoloured { file_type, source, wearer, .. }) => {
                let gone = || EditError::Refused(format!("`{source}` is no longer there."));
                let (pack, table) = catalog.file_of(*file_type, source).ok_or_else(gone)?;
                let path = thing_files::copy(
                    document,
                    catalog,
                    (&pack.manifest.id, &table),
                    name,
                    self.recolouring.png(),
                )?;
                let Some(wearer) = wearer else { return Ok(path) };
                art::assign_art(document, wearer, &path)?;
                Ok(wearer.clone())
            }
        }
    }
}
