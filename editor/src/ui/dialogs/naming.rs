//! Asking for a name: to create, copy, rename or recolour.

use egui::{Button, Context, Key, TextEdit};
use waydown_content::{FileType, Kind};

use super::recolouring::Recolouring;
use crate::document::{EditError, Yaml};
use crate::model::address::Address;
use crate::model::project::Project;
use crate::model::{manage, rename, slug, variant};
use crate::ui::paint::Textures;
use crate::ui::panel::{Purpose, Request};
use crate::ui::theme;
use crate::ui::widgets::modal;

pub struct Naming {
    purpose: Purpose,
    name: String,
    error: String,
    wants_focus: bool,
    recolouring: Recolouring,
}

impl Naming {
    pub fn new(purpose: Purpose, name: String) -> Self {
        Self {
            purpose,
            name,
            error: String::new(),
            wants_focus: true,
            recolouring: Recolouring::default(),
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
            Purpose::Copy(address) => (format!("A copy of {}", address.path), "Create"),
            Purpose::Variant(address) => (format!("A variant of {}", address.path), "Create"),
            Purpose::Rename(path) => (format!("A new name for {path}"), "Rename"),
            Purpose::RenamePack => ("A new id for the pack".to_owned(), "Rename"),
            Purpose::RenameSignal { old, .. } => {
                (format!("A new name for the signal {old}"), "Rename")
            }
            Purpose::Recolour { .. } => ("A recoloured sprite".to_owned(), "Create"),
        };
        // Enter and Escape belong to a list while it is open.
        let has_keys = !egui::Popup::is_any_open(context);
        let (confirms, cancels) = modal(context, &heading, |ui| {
            if let Purpose::Recolour { source, .. } = &mut self.purpose {
                self.recolouring.show(ui, project.catalog(), textures, source);
            }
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
        if !confirms {
            return cancels;
        }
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

    /// Returns the path of the file to show.
    fn apply(&self, project: &mut Project) -> Result<String, EditError> {
        let (document, name) = (&mut project.document, &self.name);
        document.seal();
        let catalog = &project.checker.wait(document).registry.catalog;
        match &self.purpose {
            Purpose::Create(file_type, image) => {
                manage::create(document, catalog, *file_type, name, image.clone())
            }
            Purpose::Copy(Address { pack, path }) => {
                let pack = pack.clone().unwrap_or_else(|| document.pack_id().to_owned());
                manage::copy(document, catalog, (&pack, path), name, None)
            }
            Purpose::Variant(Address { pack, path }) => {
                let pack = pack.clone().unwrap_or_else(|| document.pack_id().to_owned());
                variant::create(document, catalog, (&pack, path), name)
            }
            Purpose::Rename(path) => manage::rename(document, catalog, path, name),
            Purpose::RenamePack => {
                rename::pack(document, catalog, name.trim())?;
                Ok(document.manifest_path().to_owned())
            }
            Purpose::RenameSignal { path, old } => {
                rename::signal(document, catalog, path, (old, name.trim()))?;
                Ok(path.clone())
            }
            Purpose::Recolour { source, wearer } => {
                let (table, image) =
                    (manage::path_of(catalog, FileType::Sprite, source), self.recolouring.png());
                let path = manage::copy(document, catalog, (source.pack(), &table), name, image)?;
                let Some((wearer, value)) =
                    wearer.as_ref().and_then(|it| Some((it, document.yaml(it)?.clone())))
                else {
                    return Ok(path);
                };
                document.set(wearer, &value.with(Kind::SPRITE, Yaml::scalar(slug(name))))?;
                Ok(wearer.clone())
            }
        }
    }
}
