//! Questions that need an answer before work goes on.

mod deleting;
mod files;
mod importing;
mod naming;
mod questions;
mod recolouring;
mod tuning;

use std::path::{Path, PathBuf};

use deleting::Deleting;
use egui::Context;
use egui_file_dialog::{DialogState, FileDialog};
pub use files::Wanted;
use importing::Importing;
use naming::Naming;
use tuning::AutoTune;
use waydown_content::{FileType, limits, read_file};
use waydown_scene::Millis;

use super::modal::ask;
use super::paint::Textures;
use super::panel::{PanelContext, Purpose, Request, Requiring};
use crate::document::{EditError, File};
use crate::model::import::Import;
use crate::model::project::Project;
use crate::model::thing_files;

/// A question about something that the user has asked to do.
enum Question {
    Name(Box<Naming>),
    Delete(Box<Deleting>),
    Import(Box<Importing>),
    Tune(Box<AutoTune>),
    Require(Box<Requiring>),
    Export { path: PathBuf, breaks: Vec<String> },
    SaveBeforeClosing { quits: bool },
}

#[derive(Default)]
pub struct Dialogs {
    question: Option<Question>,
    complaint: Option<String>,
    has_asked_about_native_code: bool,
    files: Option<(FileDialog, Wanted)>,
    /// Where a file was last chosen.
    folder: Option<PathBuf>,
}

impl Dialogs {
    pub fn is_open(&self, project: &Project) -> bool {
        self.question.is_some()
            || self.complaint.is_some()
            || self.files.is_some()
            || project.document.can_recover()
            || project.document.conflict().is_some()
            || project.resized.pending().is_some()
            || self.must_ask_about_native_code(project)
    }

    pub fn complain(&mut self, error: &EditError) {
        self.complaint = Some(error.to_string());
    }

    pub fn ask_name(&mut self, purpose: Purpose, name: String) {
        self.question = Some(Question::Name(Box::new(Naming::new(purpose, name))));
    }

    pub fn ask_to_delete(&mut self, project: &Project, path: String) {
        self.question = Deleting::new(project, path).map(|it| Question::Delete(it.into()));
    }

    pub fn offer_tuning(&mut self, path: String) {
        self.question = Some(Question::Tune(AutoTune::new(path).into()));
    }

    pub fn ask_to_require(&mut self, edit: Box<Requiring>) {
        self.question = Some(Question::Require(edit));
    }

    pub fn ask_to_export(&mut self, path: PathBuf, breaks: Vec<String>) {
        self.question = Some(Question::Export { path, breaks });
    }

    pub fn ask_to_save(&mut self, quits: bool) {
        self.question = Some(Question::SaveBeforeClosing { quits });
    }

    pub fn ask_about_native_code(&mut self) {
        self.has_asked_about_native_code = false;
    }

    pub fn choose_file(&mut self, wanted: Wanted) {
        self.files = Some((wanted.open_dialog(self.folder.as_deref()), wanted));
    }

    /// Reads a PNG, and asks for the name of the sprite or the tileset to make of it.
    pub fn offer_image(&mut self, file_type: FileType, path: &Path) -> Result<(), EditError> {
        let refused = |cause| EditError::unusable(path, cause);
        let image =
            File::new(read_file(path, limits::BINARY_BYTES).map_err(|it| refused(it.to_string()))?);
        image.image().map_err(|it| refused(it.clone()))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.ask_name(Purpose::Create(file_type, Some(image)), name);
        Ok(())
    }

    pub fn offer_import(&mut self, import: Import, file: &Path, id: String) {
        self.question = Some(Question::Import(Importing::new(import, file, id).into()));
    }

    /// Shows one dialog at a time, the most pressing first.
    pub fn show(
        &mut self,
        context: &Context,
        project: &mut Project,
        textures: &mut Textures,
        requests: &mut Vec<Request>,
        now: Millis,
    ) {
        let answered = if let Some(complaint) = &self.complaint {
            if ask(context, ("That did not work", complaint), &["OK"], true).is_some() {
                self.complaint = None;
            }
            None
        } else if project.document.can_recover() {
            questions::recover(context, &mut project.document)
        } else if let Some(path) = project.document.conflict().map(str::to_owned) {
            questions::resolve_conflict(context, &mut project.document, &path)
        } else if let Some(edit) = project.resized.pending() {
            questions::renumber(context, &mut project.document, edit)
                .inspect(|_| project.resized.settle())
        } else if self.must_ask_about_native_code(project) {
            questions::trust(context, project).inspect(|_| self.has_asked_about_native_code = true)
        } else if let Err(error) = self.show_files(context, requests) {
            Some(Err(error))
        } else if let Some(question) = &mut self.question {
            question
                .show(context, project, (textures, now), requests)
                .inspect(|_| self.question = None)
        } else {
            None
        };
        if let Some(Err(error)) = answered {
            self.complain(&error);
        }
    }

    fn must_ask_about_native_code(&self, project: &Project) -> bool {
        !project.checker.latest.untrusted.is_empty() && !self.has_asked_about_native_code
    }

    fn show_files(
        &mut self,
        context: &Context,
        requests: &mut Vec<Request>,
    ) -> Result<(), EditError> {
        let Some((mut files, wanted)) = self.files.take() else { return Ok(()) };
        files.update(context);
        let picked = files.take_picked();
        self.folder =
            picked.as_deref().and_then(Path::parent).map(Path::to_owned).or(self.folder.take());
        match (picked, wanted) {
            (Some(path), Wanted::Image(file_type)) => self.offer_image(file_type, &path)?,
            (Some(source), Wanted::Sound(name)) => {
                requests.push(Request::AddSound { name, source })
            }
            (Some(path), Wanted::Cover) => requests.push(Request::SetCover(path)),
            (Some(path), Wanted::Import) => requests.push(Request::ReadImport(path, None)),
            (Some(path), Wanted::Export(_)) => requests.push(Request::ExportTo(path)),
            (None, wanted) => {
                self.files = (*files.state() == DialogState::Open).then_some((files, wanted))
            }
        }
        Ok(())
    }
}

impl Question {
    /// `None` while it stays open.
    fn show(
        &mut self,
        context: &Context,
        project: &mut Project,
        (textures, now): (&mut Textures, Millis),
        requests: &mut Vec<Request>,
    ) -> Option<Result<(), EditError>> {
        match self {
            Self::Name(naming) => {
                naming.show(context, project, textures, requests).then_some(Ok(()))
            }
            Self::Delete(deleting) => {
                let deletes = deleting
                    .show(context, &mut PanelContext::new(project, textures, requests, now))?;
                Some(if deletes {
                    thing_files::delete(&mut project.document, &deleting.path)
                } else {
                    Ok(())
                })
            }
            Self::Import(importing) => importing.show(context, project, textures, requests),
            Self::Tune(tuning) => tuning
                .show(context, &mut PanelContext::new(project, textures, requests, now))
                .then_some(Ok(())),
            Self::Require(edit) => questions::require(context, project, edit),
            Self::Export { path, breaks } => {
                questions::export_anyway(context, (path, breaks), requests)
            }
            Self::SaveBeforeClosing { quits } => {
                questions::save_before_closing(context, project, *quits, requests)
            }
        }
    }
}
