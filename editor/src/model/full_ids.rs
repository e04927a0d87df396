//! Writing other packs' ids in full. A bare one changes its meaning as soon as a pack that is
//! looked in earlier gains a thing of that name.

use std::sync::Arc;

use waydown_content::{Catalog, Category, FileType, Id, Kind, Schema, Shape};

use crate::document::{Document, File, Yaml};

/// What a bare id means where it was written, in full, unless it is the reading pack's own.
pub fn full_id(written_in: Schema, read_in: &str, category: Category, bare: &str) -> Option<Id> {
    let meant = written_in.resolve(category, bare)?;
    let scope = written_in.catalog.pack(written_in.pack).map_or(&[][..], |it| &it.scope);
    // It keeps the name that it was written with, which may be another for the same thing.
    let mut spellings = scope.iter().map(|pack| Id::new(pack, bare));
    let found = spellings.find(|id| written_in.resolve(category, id.as_str()).is_some());
    Some(found.unwrap_or(meant)).filter(|id| id.pack() != read_in)
}

/// A visitor that writes in full each bare id that is not `read_in`'s own.
pub fn in_full<'a>(written_in: Schema<'a>, read_in: &'a str) -> impl FnMut(&Shape, &mut Yaml) + 'a {
    move |shape, written| {
        if let (Shape::Id(category), Some(text)) = (shape, written.text())
            && !text.contains(':')
            && let Some(id) = full_id(written_in, read_in, *category, text)
        {
            *written = Yaml::scalar(id);
        }
    }
}

/// A file of the open pack as it is exported.
pub fn exported(document: &Document, catalog: &Catalog, path: &str, file: &Arc<File>) -> Arc<File> {
    let Some(((file_type, stem), old)) = FileType::of(path).zip(document.yaml(path)) else {
        return file.clone();
    };
    let (schema, mut value) = (Schema { catalog, pack: document.pack_id() }, old.clone());
    // A monster, an object or a terrain has the sprite with its own id, unless it names another.
    if file_type.has_own_sprite()
        && value.get(Kind::SPRITE).or(value.get(FileType::EXTENDS)).is_null()
        && let Some(sprite) = full_id(schema, schema.pack, Category::Sprite, stem)
    {
        value = value.with(Kind::SPRITE, Yaml::scalar(sprite));
    }
    schema.visit_file(file_type, &mut value, &mut in_full(schema, schema.pack));
    file.holding(&value).unwrap_or_else(|| File::from_yaml(&value))
}

/// An id as a list or a form shows it. Most are base's, so that is left off.
pub fn shown(written: &str) -> &str {
    written.split_once(':').filter(|(pack, _)| *pack == Id::BASE).map_or(written, |(_, name)| name)
}
