//! `waydown-editor import`, which needs no display.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use waydown_content::printable;
use waydown_editor::document::{Document, EditError};
use waydown_editor::model::check_id;
use waydown_editor::model::checker::Surroundings;
use waydown_editor::model::import::{self, Import};
use waydown_import::ImportError;

#[derive(clap::Args)]
pub struct ImportCommand {
    /// An .aseprite, .ase or .json sprite, a .tmx, .tmj or .json map, or a .tsx, .tsj or .json tileset
    file: PathBuf,
    /// The folder of the pack to write into
    #[arg(long, value_name = "PACK")]
    into: PathBuf,
    /// The id of the sprite, the room or the tileset [default: from the file's name]
    #[arg(long, value_parser = |id: &str| check_id(id).map(|()| id.to_owned()))]
    id: Option<String>,
    /// Replace what has this id, keeping hit frames, play modes, links and settings
    #[arg(long, visible_alias = "force")]
    replace: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Unreadable(#[from] ImportError),
    #[error("waydown-editor: error: {0}")]
    Unwritable(#[from] EditError),
    #[error("{}: error: this already exists; add --replace to replace it, or choose another --id", .0.display())]
    Exists(PathBuf),
    #[error("waydown-editor: error: no temporary folder can be made: {0}")]
    NoScratch(io::Error),
}

impl ImportCommand {
    /// Prints the paths that it wrote.
    pub fn run(self, surroundings: &Surroundings) -> Result<(), Failure> {
        // A temporary home keeps this clear of an open editor's lock and unsaved edits. That editor
        // sees the files change, as it would after any other program.
        let scratch = tempfile::tempdir().map_err(Failure::NoScratch)?;
        let mut document = Document::open(&self.into, &scratch.path().to_owned().into())?;
        let id = self.id.unwrap_or_else(|| import::id_for(&self.file));
        let import = Import::read(&self.file, &document, &id)?;
        let registry = surroundings.check(document.pack_files()).registry;
        let plan = import.plan(&document, &registry.catalog, &id)?;
        if !plan.replaced.is_empty() && !self.replace {
            return Err(Failure::Exists(self.into.join(&plan.path)));
        }
        plan.apply(&mut document, &registry.catalog)?;
        let touched = document.unsaved();
        document.save()?;

        // The import is done, so a closed pipe is no reason to fail.
        for note in plan.notes.lines() {
            _ = writeln!(io::stderr(), "{}: note: {note}", printable(&self.file.to_string_lossy()));
        }
        for problem in plan.problems(&document, &surroundings.check(document.pack_files())) {
            _ = writeln!(io::stderr(), "{problem}");
        }
        for path in plan.paths().chain(touched.iter().map(String::as_str)).collect::<BTreeSet<_>>()
        {
            _ = writeln!(io::stdout(), "{}", printable(&self.into.join(path).to_string_lossy()));
        }
        Ok(())
    }
}
