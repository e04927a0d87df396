//! The editor: its document without a window, and then by clicks and keys.

mod abilities;
mod art;
mod clicking;
mod designer;
mod drawing;
mod exporting;
mod finding;
#[cfg(target_os = "linux")]
mod fonts;
mod formats;
mod full_ids;
mod generated;
mod import_command;
mod import_dialogs;
mod import_rooms;
mod importing_again;
mod linking;
mod lists;
mod losing_nothing;
mod native;
mod patching;
mod pixels;
mod playtests;
mod problems;
mod renaming;
mod resizing;
mod saving;
mod sounds;
mod studio;
mod tabs;
mod templates;
mod terrain;
mod thing_files;
mod trust;
mod tuning;
mod variants;
#[cfg(target_os = "linux")]
mod window;
mod wishes;

use std::path::Path;

use waydown_content::Image;
use waydown_editor::document::{Document, EditError, File};
use waydown_editor::model::checker::{Checked, Surroundings};
use waydown_editor::model::export::Export;
use waydown_host::Vetter;
use waydown_lab::Progress;
use waydown_tests::{Sandbox, built};

fn surroundings(sandbox: &Sandbox) -> Surroundings {
    Surroundings { home: sandbox.path("home").into(), vetter: Vetter::new(built("waydown-editor")) }
}

/// Opens the pack in the sandbox's folder `it`.
fn open(sandbox: &Sandbox) -> Document {
    Document::open(&sandbox.path("it"), &sandbox.path("home").into()).unwrap()
}

fn check(sandbox: &Sandbox, document: &Document) -> Checked {
    surroundings(sandbox).check(document.pack_files())
}

fn on_disk(sandbox: &Sandbox, path: &str) -> String {
    std::fs::read_to_string(sandbox.path(&format!("it/{path}"))).unwrap()
}

fn export(sandbox: &Sandbox, document: &Document, zip: &Path) -> Result<usize, EditError> {
    Export::load(&surroundings(sandbox), document).write(zip, &Progress::default())
}

fn encode_png(image: &Image) -> Vec<u8> {
    File::drawn(image.clone(), None).bytes().to_vec()
}
