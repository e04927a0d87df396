//! Questions that need an answer before work goes on.

mod importing;
mod naming;

use egui::{Context, Key, Modal, Ui};
use egui_file_dialog::{DialogState, FileDialog, Filter};
use importing::Importing;
use naming::Naming;
pub use naming::Purpose;

use super::requests::Request;
use super::tabs::Address;
use super::workspace::Workspace;
use crate::document::{Document, EditError};
use crate::model::{Sort, manage, sounds, trust};

const UNSAVED_LISTED: usize = 12;

#[derive(Clone)]
pub enum Dialog {
    Naming(Naming),
    Deleting(String),
    Closing { quits: bool },
}

#[derive(Default)]
pub struct Dialogs {
    dialog: Option<Dialog>,
    complaint: Option<String>,
    pub has_declined_native_code: bool,
    files: Option<(FileDialog, Wanted)>,
    importing: Option<Importing>,
}

/// What a file is being chosen for.
enum Wanted {
    Image(Sort),
    /// With its name in the pack.
    Sound(String),
    Import,
    Export,
}

impl Dialogs {
    pub fn is_open(&self, document: &Document) -> bool {
        self.dialog.is_some()
            || self.complaint.is_some()
            || self.files.is_some()
            || self.importing.is_some()
            || document.can_recover()
            || document.conflict().is_some()
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    pub fn complain(&mut self, complaint: String) {
        self.complaint = Some(complaint);
    }

    pub fn choose_image(&mut self, sort: Sort) {
        let mut files = file_dialog("Choose a PNG")
            .add_file_filter_extensions("PNG", vec!["png", "PNG"])
            .default_file_filter("PNG");
        files.pick_file();
        self.files = Some((files, Wanted::Image(sort)));
    }

    pub fn choose_sound(&mut self, name: String) {
        let mut files = file_dialog(&format!("Choose a WAV for {name}"))
            .add_file_filter("WAV", Filter::new(sounds::is_wav))
            .default_file_filter("WAV");
        files.pick_file();
        self.files = Some((files, Wanted::Sound(name)));
    }

    pub fn choose_import(&mut self) {
        let filter = "Aseprite and Tiled";
        let mut files = file_dialog("Choose a sprite or a map")
            .add_file_filter(filter, Filter::new(waydown_import::recognises))
            .default_file_filter(filter);
        files.pick_file();
        self.files = Some((files, Wanted::Import));
    }

    pub fn choose_zip(&mut self, pack: &str) {
        let mut files = file_dialog("Export the pack").default_file_name(&format!("{pack}.zip"));
        files.save_file();
        self.files = Some((files, Wanted::Export));
    }
}

pub fn file_dialog(title: &str) -> FileDialog {
    FileDialog::new().title(title).anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO)
}

pub fn modal<R>(context: &Context, heading: &str, body: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = Modal::new("dialog".into()).show(context, |ui| {
        ui.set_width(420.0);
        ui.heading(heading);
        ui.add_space(6.0);
        body(ui)
    });
    shown.inner
}

/// The index of the answer that was clicked. If `cancels`, Escape gives the last.
fn ask(
    context: &Context,
    (heading, text): (&str, &str),
    answers: &[&str],
    cancels: bool,
) -> Option<usize> {
    let clicked = modal(context, heading, |ui| {
        ui.label(text);
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            answers.iter().map(|answer| ui.button(*answer).clicked()).collect::<Vec<_>>()
        })
        .inner
    });
    clicked
        .iter()
        .position(|&it| it)
        .or((cancels && context.input(|input| input.key_pressed(Key::Escape)))
            .then_some(answers.len() - 1))
}

fn unsaved_list(paths: &[String]) -> String {
    let (listed, rest) = paths.split_at(paths.len().min(UNSAVED_LISTED));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    format!("Not saved yet: {}{more}.", listed.join(", "))
}

impl Workspace {
    /// One at a time, the most pressing first.
    pub fn show_dialogs(&mut self, context: &Context, requests: &mut Vec<Request>) {
        let done = if let Some(complaint) = &self.dialogs.complaint {
            ask(context, ("That did not work", complaint), &["OK"], true)
                .map(|_| self.dialogs.complaint = None)
                .map(Ok)
        } else if self.document.can_recover() {
            let question = (
                "Recover unsaved edits?",
                "The editor did not close properly last time, and this pack had edits that were not saved.",
            );
            ask(context, question, &["Recover them", "Discard them"], false).map(|answer| {
                if answer == 0 { self.document.recover() } else { self.document.discard_recovery() }
            })
        } else if let Some(path) = self.document.conflict().map(str::to_owned) {
            let text = format!(
                "{path} was changed outside the editor, and it has unsaved edits here too."
            );
            ask(
                context,
                ("Which version?", &text),
                &["Keep my edits", "Take the one on disk"],
                false,
            )
            .map(|answer| self.document.settle(&path, answer == 0))
        } else if self.must_ask_about_native_code() {
            let question = (
                "Run this pack's native code?",
                "This pack has a library. It is not sandboxed, and can do whatever you can, so run it only if you trust its author. Without it, the pack can be edited but not played. You are asked once for this folder.",
            );
            ask(context, question, &["Run it", "Not now"], true).map(|answer| {
                self.dialogs.has_declined_native_code = true;
                if answer == 0 { self.trust_native_code() } else { Ok(()) }
            })
        } else {
            Some(self.show_file_dialog(context).and_then(|()| self.show_dialog(context, requests)))
        };
        self.report(done.unwrap_or(Ok(())));
    }

    pub fn must_ask_about_native_code(&self) -> bool {
        self.checker.latest.awaits_trust && !self.dialogs.has_declined_native_code
    }

    fn trust_native_code(&mut self) -> Result<(), EditError> {
        let root = &self.document.root;
        trust::trust(&self.surroundings.home, root)
            .map_err(|cause| EditError::Disk { path: root.clone(), cause })?;
        self.checker.check_again(&self.document);
        Ok(())
    }

    fn show_file_dialog(&mut self, context: &Context) -> Result<(), EditError> {
        let Some((mut files, wanted)) = self.dialogs.files.take() else { return Ok(()) };
        files.update(context);
        match (files.take_picked(), wanted) {
            (Some(path), Wanted::Image(sort)) => self.offer_image(sort, &path)?,
            (Some(path), Wanted::Sound(name)) => self.add_sound(&name, &path)?,
            (Some(path), Wanted::Import) => self.offer_import(&path)?,
            (Some(path), Wanted::Export) => {
                self.surroundings.export(&self.document, &path)?;
                self.status = format!(
                    "Exported {}. A friend drops it into her packs folder.",
                    path.display()
                );
            }
            (None, wanted) => {
                self.dialogs.files =
                    (*files.state() == DialogState::Open).then_some((files, wanted))
            }
        }
        Ok(())
    }

    fn show_dialog(
        &mut self,
        context: &Context,
        requests: &mut Vec<Request>,
    ) -> Result<(), EditError> {
        match self.dialogs.dialog.take() {
            None => self.show_importing(context, requests),
            Some(Dialog::Naming(naming)) => {
                self.dialogs.dialog =
                    self.show_naming(context, naming, requests).map(Dialog::Naming)
            }
            Some(Dialog::Deleting(path)) => match ask(
                context,
                (
                    "Delete it?",
                    &format!(
                        "{path} goes when you save. Whatever still uses it is then listed as a problem."
                    ),
                ),
                &["Delete", "Cancel"],
                true,
            ) {
                Some(0) => {
                    manage::delete(&mut self.document, &path)?;
                    requests.extend(
                        self.tabs
                            .iter()
                            .position(|tab| tab.address == Address::own(&path))
                            .map(|index| Request::CloseTab(Some(index))),
                    );
                }
                Some(_) => {}
                None => self.dialogs.open(Dialog::Deleting(path)),
            },
            Some(Dialog::Closing { quits }) => {
                let text = unsaved_list(&self.document.unsaved());
                match ask(
                    context,
                    ("Save before closing?", &text),
                    &["Save and close", "Discard edits", "Cancel"],
                    true,
                ) {
                    Some(0) => self.save().map(|()| self.close(quits, context))?,
                    Some(1) => self.close(quits, context),
                    Some(_) => {}
                    None => self.dialogs.open(Dialog::Closing { quits }),
                }
            }
        }
        Ok(())
    }
}
