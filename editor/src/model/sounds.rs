//! A pack's own sounds, each by its name: `CUE`, or `ID.CUE`.

use std::path::Path;
use std::sync::Arc;

use waydown_content::{Category, Cue, Sound, limits, read_file};

use crate::document::{Document, EditError, File};

pub fn is_in_folder(path: &str) -> bool {
    Path::new(path).parent() == Some(Path::new(Sound::FOLDER))
}

pub fn is_wav(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wav"))
}

/// The name and the path of each of the pack's own sounds.
pub fn own(document: &Document) -> impl Iterator<Item = (&str, &str)> {
    let paths = document.paths().filter(|it| is_in_folder(it) && is_wav(Path::new(it)));
    paths.filter_map(|path| Some((Path::new(path).file_stem()?.to_str()?, path)))
}

/// Copies a WAV into the pack.
pub fn add(document: &mut Document, name: &str, source: &Path) -> Result<(), EditError> {
    let refused = |cause| EditError::unusable(source, cause);
    Sound::check_name(name).map_err(refused)?;
    let bytes = read_file(source, limits::SOUND_BYTES).map_err(|it| refused(it.to_string()))?;
    Sound::decode(&bytes).map_err(refused)?;
    document.change([(path_of(document, name), Some(File::new(bytes)))])
}

pub fn remove(document: &mut Document, name: &str) -> Result<(), EditError> {
    document.change([(path_of(document, name), None)])
}

/// The changes that keep a renamed thing's sounds with it.
pub fn renamed(
    document: &Document,
    category: Category,
    (old, new): (&str, &str),
) -> Vec<(String, Option<Arc<File>>)> {
    let moved = own(document).filter_map(|(name, path)| {
        let (id, cue) = name.rsplit_once('.')?;
        (id == old && Cue::named(cue)?.subject() == Some(category)).then(|| {
            let new_path = path_of(document, &format!("{new}.{cue}"));
            [(path.to_owned(), None), (new_path, document.file(path).cloned())]
        })
    });
    moved.flatten().collect()
}

/// The file that has this name, or will have it.
fn path_of(document: &Document, name: &str) -> String {
    own(document)
        .find(|(other, _)| *other == name)
        .map_or_else(|| format!("{}/{name}.wav", Sound::FOLDER), |(_, path)| path.to_owned())
}
