//! What an imported sprite or map becomes in the open pack.

mod parameters;
mod room;
mod sprite;
mod target;

use std::path::Path;
use std::sync::Arc;

use waydown_content::{Catalog, FileType, Problem, Schema};
use waydown_import::{Art, Map, Notes, Source};

pub use room::TileChoices;
pub use sprite::{Roles, roles};
use target::target;

use super::checker::Checked;
use super::{check_id, locate, requirements, slug};
use crate::document::{Document, EditError, File};

/// A file that has been read, with the designer's choices about it.
pub enum Import {
    Sprite { art: Art, png: Arc<File>, roles: Roles },
    Room { map: Map, choices: TileChoices },
}

/// What an import would do. Nothing changes until it is applied.
pub struct Plan {
    /// The path of the frame table or the room.
    pub path: String,
    /// The files that would be overwritten.
    pub replaced: Vec<String>,
    pub notes: Notes,
    files: Vec<(String, Arc<File>)>,
}

/// "Cave Bat.aseprite.json" gives `cave-bat`.
pub fn id_for(file: &Path) -> String {
    let once = file.with_extension("");
    let stem = if waydown_import::recognises(&once) { once.file_stem() } else { once.file_name() };
    slug(&stem.unwrap_or_default().to_string_lossy())
}

impl Import {
    /// Starts with guessed choices, for an import that gets this id.
    pub fn new(source: Source, document: &Document, id: &str) -> Self {
        match source {
            Source::Sprite(art) => Self::Sprite {
                png: File::new(super::recolour::encode_png(&art.sheet.image)),
                roles: roles(&art, document, id),
                art,
            },
            Source::Map(map) => Self::Room { choices: TileChoices::usual(&map), map },
        }
    }

    pub fn file_type(&self) -> FileType {
        match self {
            Self::Sprite { .. } => FileType::Sprite,
            Self::Room { .. } => FileType::Room,
        }
    }

    pub fn plan(
        &self,
        document: &Document,
        catalog: &Catalog,
        id: &str,
    ) -> Result<Plan, EditError> {
        check_id(id)?;
        let (path, old) = target(document, self.file_type(), id);
        let (value, image, notes) = match self {
            Self::Sprite { art, png, roles } => {
                let (mut notes, (name, image)) =
                    (art.notes.clone(), sprite::image(document, &path, id));
                (
                    sprite::table(art, roles, &name, &old, &mut notes),
                    Some((image, png.clone())),
                    notes,
                )
            }
            Self::Room { map, choices } => {
                let (mut notes, schema) =
                    (map.notes.clone(), Schema { catalog, pack: document.pack_id() });
                (room::file(map, choices, schema, &old, &mut notes), None, notes)
            }
        };
        let file = document.holding(&path, &value)?;
        if let Err(problem) = file.yaml() {
            return Err(EditError::Refused(format!(
                "{path} could not be read back: {}.",
                problem.cause
            )));
        }
        let files: Vec<_> = [(path.clone(), file)].into_iter().chain(image).collect();
        let replaced = files
            .iter()
            .map(|(path, _)| path.clone())
            .filter(|it| document.file(it).is_some())
            .collect();
        Ok(Plan { path, replaced, notes, files })
    }
}

impl Plan {
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|(path, _)| path.as_str())
    }

    pub fn apply(&self, document: &mut Document, catalog: &Catalog) -> Result<(), EditError> {
        document
            .change(self.files.iter().map(|(path, file)| (path.clone(), Some(file.clone()))))?;
        requirements::require_what_is_used(document, catalog, &self.path)
    }

    /// The problems in the imported file, once this has been applied and the pack checked.
    pub fn problems<'a>(
        &'a self,
        document: &'a Document,
        checked: &'a Checked,
    ) -> impl Iterator<Item = &'a Problem> {
        checked.problems.iter().filter(|it| locate::path_of(document, it) == self.path)
    }
}
