//! Every thing that can be opened, for the pack's list and for searching.

use std::path::Path;

use waydown_content::{Catalog, FileType, Id, Kind, Layout, LevelMap};

use super::address::Address;
use crate::document::Document;

pub struct Entry {
    pub address: Address,
    pub file_type: FileType,
    /// As its own file's name gives it.
    pub id: Id,
    /// Its id and its name on screen, in lower case.
    pub words: String,
}

impl Entry {
    fn new(address: Address, file_type: FileType, id: Id, name: &str) -> Self {
        let words = format!("{} {name}", id.name()).trim_end().to_lowercase();
        Self { address, file_type, id, words }
    }

    /// Those of every pack but the one at `root`, by pack and then by type.
    pub fn of_others(catalog: &Catalog, root: &Path) -> Vec<Self> {
        let mut all = Vec::new();
        for pack in catalog.packs.iter().filter(|it| it.files.label() != root) {
            for file_type in FileType::in_folders() {
                all.extend(pack.paths(file_type).map(|(path, stem)| {
                    let id = Id::new(&pack.manifest.id, &stem);
                    let name = name_of(catalog, file_type, &id).unwrap_or_default();
                    Self::new(
                        Address { pack: Some(id.pack().to_owned()), path },
                        file_type,
                        id,
                        name,
                    )
                }));
            }
        }
        all
    }
}

/// A loaded thing's name on screen.
pub fn name_of<'a>(catalog: &'a Catalog, file_type: FileType, id: &Id) -> Option<&'a str> {
    Some(match file_type {
        FileType::Monster | FileType::Object => &catalog.kinds.get(id)?.name,
        FileType::Room => &catalog.rooms.get(id)?.name,
        FileType::Level => &catalog.levels.get(id)?.name,
        FileType::Status => &catalog.statuses.get(id)?.name,
        FileType::Terrain => &catalog.terrains.get(id)?.name,
        _ => return None,
    })
}

/// That of a loaded room, scenario or drawn level.
pub fn layout_of<'a>(catalog: &'a Catalog, file_type: FileType, id: &Id) -> Option<&'a Layout> {
    match file_type {
        FileType::Room => Some(&catalog.rooms.get(id)?.layout),
        FileType::Scenario => Some(&catalog.scenarios.get(id)?.layout),
        FileType::Level => match &catalog.levels.get(id)?.map {
            LevelMap::Drawn(layout) => Some(layout),
            LevelMap::Generated(_) => None,
        },
        _ => None,
    }
}

/// The open pack's own things. They follow each edit, without waiting for a check.
#[derive(Default)]
pub struct Listing {
    revision: Option<u64>,
    /// By type.
    pub entries: Vec<Entry>,
}

impl Listing {
    pub fn update(&mut self, document: &Document) {
        if self.revision.replace(document.revision()) == self.revision {
            return;
        }
        let pack = document.pack_id();
        let entry = |path: &str| {
            let (file_type, stem) = FileType::of(path).filter(|it| it.0 != FileType::Manifest)?;
            let name = document.yaml(path).and_then(|it| it.get(Kind::NAME).text());
            Some(Entry::new(
                Address::own(path),
                file_type,
                Id::new(pack, stem),
                name.unwrap_or_default(),
            ))
        };
        self.entries = document.paths().filter_map(entry).collect();
        self.entries.sort_by_key(|it| it.file_type);
    }
}
