//! Writing other packs' ids in full. A bare one changes its meaning as soon as a pack that is
//! looked in earlier gains a thing of that name.

use crate::yaml::Yaml;
use crate::{Category, Id, Schema, Shape};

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
