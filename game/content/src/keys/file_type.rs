//! The types of YAML file in a pack.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::{Key, Keyed, Record, Shape};
use crate::read::{Fields, Reader};
use crate::yaml::Yaml;
use crate::{
    Catalog, Category, Id, Kind, Level, Manifest, Room, Scenario, SheetKeys, Sprite, Status,
    Terrain, Tileset, Writer, yaml_stem,
};

/// Each row is a type, its folder, its noun, its ids' namespace, its model and where the catalog
/// keeps that.
macro_rules! file_types {
    ($($variant:ident: $folder:literal, $noun:literal, $category:ident, $model:ty, $shelf:ident;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum FileType { $($variant,)+ Manifest }

        impl FileType {
            /// All but the manifest.
            pub fn in_folders() -> impl Iterator<Item = Self> {
                [$(Self::$variant),+].into_iter()
            }

            pub fn folder(self) -> &'static str {
                match self { $(Self::$variant => $folder,)+ Self::Manifest => "" }
            }

            pub fn noun(self) -> &'static str {
                match self { $(Self::$variant => $noun,)+ Self::Manifest => "pack" }
            }

            /// The namespace of its ids. The manifest has none.
            pub fn category(self) -> Option<Category> {
                match self { $(Self::$variant => Some(Category::$category),)+ Self::Manifest => None }
            }

            fn model_keys(self) -> &'static [Key] {
                match self { $(Self::$variant => <$model>::keys(),)+ Self::Manifest => Manifest::keys() }
            }

            /// Reads the reader's document into `catalog`.
            pub(crate) fn read(self, reader: &mut Reader, fields: &mut Fields, catalog: &mut Catalog) {
                let id = reader.id();
                match self {
                    $(Self::$variant => {
                        catalog.$shelf.extend(<$model>::read(reader, fields).map(|it| (id, Arc::new(it))))
                    })+
                    Self::Manifest => {}
                }
            }

            pub(crate) fn write(self, writer: Writer, id: &Id) -> Option<Yaml> {
                let (catalog, writer) = (writer.schema.catalog, Writer { file_type: self, ..writer });
                Some(match self {
                    $(Self::$variant => catalog.$shelf.get(id)?.write(writer),)+
                    Self::Manifest => catalog.pack(id.pack())?.manifest.write(writer),
                })
            }

            /// The ids that are loaded in its namespace.
            pub(crate) fn ids(self, catalog: &Catalog) -> Vec<Id> {
                match self {
                    $(Self::$variant => catalog.$shelf.keys().cloned().collect(),)+
                    Self::Manifest => Vec::new(),
                }
            }
        }
    };
}

file_types! {
    Monster: "monsters", "monster", Thing, Kind, kinds;
    Object: "objects", "object", Thing, Kind, kinds;
    Room: "rooms", "room", Room, Room, rooms;
    Level: "levels", "level", Level, Level, levels;
    Sprite: "sprites", "sprite", Sprite, Sprite, sprites;
    Status: "statuses", "status", Status, Status, statuses;
    Terrain: "terrains", "terrain", Terrain, Terrain, terrains;
    Tileset: "tilesets", "tileset", Tileset, Tileset, tilesets;
    Scenario: "scenarios", "scenario", Scenario, Scenario, scenarios;
}

impl FileType {
    /// The key that names the thing of another pack whose place a file takes.
    pub const REPLACES: &str = "replaces";
    /// The key that lists a file's old ids.
    pub const WAS: &str = "was";
    /// The key that lists the optional packs without which a file does not apply.
    pub const NEEDS: &str = "needs";
    /// The key that names a file's parent.
    pub const EXTENDS: &str = "extends";
    /// The key that appends to a parent's lists.
    pub const ADD: &str = "add";
    /// The key that lists what a file does not take from its parent.
    pub const WITHOUT: &str = "without";

    pub fn all() -> impl Iterator<Item = Self> {
        Self::in_folders().chain([Self::Manifest])
    }

    /// The type and the stem of the file at a path within a pack.
    pub fn of(path: &str) -> Option<(Self, &str)> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let (file_type, stem) = (Self::all().find(|it| it.folder() == folder)?, yaml_stem(name)?);
        (file_type != Self::Manifest || stem == Manifest::STEM).then_some((file_type, stem))
    }

    /// Where a file with this id goes, within its pack.
    pub fn path(self, id: &str) -> String {
        format!("{}/{id}.yaml", self.folder())
    }

    /// Every key that such a file may have.
    pub fn keys(self) -> &'static [Key] {
        static ALL: LazyLock<BTreeMap<FileType, Vec<Key>>> = LazyLock::new(|| {
            let keys = |file_type: FileType| {
                let own = file_type.model_keys().iter().filter(|key| key.is_in(file_type));
                (file_type, own.cloned().chain(file_type.merge_keys()).collect())
            };
            FileType::all().map(keys).collect()
        });
        &ALL[&self]
    }

    pub fn key(self, name: &str) -> Option<&'static Key> {
        self.keys().iter().find(|key| key.name == name)
    }

    pub fn has_own_sprite(self) -> bool {
        matches!(self, Self::Monster | Self::Object | Self::Terrain)
    }

    pub fn has_image(self) -> bool {
        self.key(SheetKeys::IMAGE).is_some()
    }

    /// The keys that merging settles, which the model never sees.
    pub fn merge_keys(self) -> Vec<Key> {
        let Some(category) = self.category() else { return Vec::new() };
        let old_ids = Shape::list(Shape::Text);
        let of_variant = |key| Key { hidden: true, may_be_blank: true, ..key };
        vec![
            Key::new(
                Self::EXTENDS,
                Shape::Id(category),
                "Its parent. Whatever this file leaves out follows that.",
            ),
            of_variant(Key::new(
                Self::ADD,
                Shape::Additions(self),
                "Appends to the parent's lists, where a plain key would replace them.",
            )),
            of_variant(Key::new(
                Self::WITHOUT,
                Shape::list(Shape::Text),
                "Keys that it does not take from its parent.",
            )),
            Key::new(
                Self::REPLACES,
                Shape::Id(category),
                "It takes the place of this, everywhere. If it extends this too, it is a patch.",
            ),
            Key {
                may_be_blank: true,
                ..Key::new(
                    Self::WAS,
                    old_ids,
                    "Ids that it had before, which keep working. One in full moves it here from another pack.",
                )
            },
            Key {
                may_be_blank: true,
                ..Key::new(
                    Self::NEEDS,
                    Shape::list(Shape::Text),
                    "Packs from `optional`. This file applies only if they are all there.",
                )
            },
        ]
    }
}
