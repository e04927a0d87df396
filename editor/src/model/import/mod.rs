//! What an imported sprite or map becomes in the open pack.

mod links;
mod origin;
mod parameters;
mod room;
mod sprite;
mod target;
mod tileset;

use std::path::Path;
use std::sync::Arc;

pub use origin::{Changed, Sources, source_of};
pub use room::TileChoices;
pub use sprite::Roles;
use waydown_content::{Catalog, FileType, Problem, Schema, Sprite};
use waydown_import::{Art, ImportError, Map, Notes, Source, TileArt};

use self::origin::Origin;
use self::target::target;
use super::checker::Checked;
use super::{check_id, locate, requirements, slug};
use crate::document::{Document, Draft, EditError, File};

/// A file that has been read, with the designer's choices about it.
#[derive(Clone)]
pub struct Import {
    pub content: Content,
    origin: Origin,
}

#[derive(Clone)]
pub enum Content {
    Sprite { art: Arc<Art>, roles: Roles },
    Room { map: Arc<Map>, choices: TileChoices },
    Tileset(Arc<TileArt>),
}

/// What an import would do. Nothing changes until it is applied.
pub struct Plan {
    /// The path of the frame table, the room or the tileset.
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
    pub fn read(file: &Path, draft: &Draft, id: &str) -> Result<Self, ImportError> {
        let source = waydown_import::read(file)?;
        let origin = Origin::new(draft, file, source.parts());
        let content = match source {
            Source::Sprite(art) => Content::Sprite { art: art.into(), roles: Roles::default() },
            Source::Map(map) => Content::Room { map: map.into(), choices: TileChoices::default() },
            Source::Tileset(art) => Content::Tileset(art.into()),
        };
        let mut import = Self { content, origin };
        import.guess(draft, id);
        Ok(import)
    }

    /// Makes the choices that were made for the last import with this id, or else the usual ones.
    pub fn guess(&mut self, draft: &Draft, id: &str) {
        let (_, old) = target(draft, self.file_type(), id);
        match &mut self.content {
            Content::Sprite { art, roles } => *roles = sprite::roles(art, &old),
            Content::Room { map, choices } => *choices = TileChoices::remembered(map, &old),
            Content::Tileset(_) => {}
        }
    }

    pub fn file_type(&self) -> FileType {
        match self.content {
            Content::Sprite { .. } => FileType::Sprite,
            Content::Room { .. } => FileType::Room,
            Content::Tileset(_) => FileType::Tileset,
        }
    }

    pub fn plan(&self, draft: &Draft, catalog: &Catalog, id: &str) -> Result<Plan, EditError> {
        check_id(id)?;
        let (path, old) = target(draft, self.file_type(), id);
        let (name, image_path) = target::image(draft, self.file_type(), &path, id);
        let (schema, mut tiles) = (Schema { catalog, pack: draft.pack_id() }, Vec::new());
        let mut notes;
        let (value, sheet) = match &self.content {
            Content::Sprite { art, roles } => {
                notes = art.notes.clone();
                (sprite::table(art, roles, &name, &old, &mut notes), Some(&art.sheet))
            }
            Content::Room { map, choices } => {
                (notes, tiles) = (map.notes.clone(), choices.unusual(map));
                (room::file(map, choices, schema, &old, &mut notes), None)
            }
            Content::Tileset(art) => {
                notes = art.notes.clone();
                (tileset::table(art, &name, &old, &mut notes), Some(&art.sheet))
            }
        };
        let value = value.with(Sprite::IMPORTED, self.origin.noted(tiles));
        let image = sheet.map(|it| (image_path, File::drawn(it.image.clone(), None)));
        let file = draft.with_yaml(&path, &value)?;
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
            .filter(|it| draft.file(it).is_some())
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
