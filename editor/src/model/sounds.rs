//! A pack's own sounds, each by its name: `CUE`, or `ID.CUE`.

use std::path::Path;
use std::sync::Arc;

use waydown_content::{Category, Cue, Sound, limits, read_file};

use crate::document::{Document, Draft, EditError, File};

type Changes = Vec<(String, Option<Arc<File>>)>;

pub fn is_in_folder(path: &str) -> bool {
    Path::new(path).parent() == Some(Path::new(Sound::FOLDER))
}

pub fn is_sound(path: &Path) -> bool {
    Sound::stem(&path.to_string_lossy()).is_some()
}

/// The name and the path of each of the pack's own sounds.
pub fn own(draft: &Draft) -> impl Iterator<Item = (&str, &str)> {
    let paths = draft.paths().filter(|it| is_in_folder(it) && is_sound(Path::new(it)));
    paths.filter_map(|path| Some((Path::new(path).file_stem()?.to_str()?, path)))
}

/// Copies a sound into the pack, in place of any of that name.
pub fn add(document: &mut Document, name: &str, source: &Path) -> Result<(), EditError> {
    let refused = |cause| EditError::unusable(source, cause);
    Sound::check_name(name).map_err(refused)?;
    let bytes = read_file(source, limits::SOUND_BYTES).map_err(|it| refused(it.to_string()))?;
    Sound::decode(&bytes).map_err(refused)?;
    let file = File::new(bytes);
    document.change(put(document, name, source, Some(file)))
}

pub fn remove(document: &mut Document, name: &str) -> Result<(), EditError> {
    document.change(removal(document, name))
}

/// The changes that keep a renamed thing's sounds with it.
pub fn renamed(document: &Document, category: Category, (old, new): (&str, &str)) -> Changes {
    let moved = own(document).filter_map(|(name, path)| {
        let (id, cue) = name.rsplit_once('.')?;
        (id == old && Cue::named(cue)?.subject() == Some(category)).then(|| {
            let (name, file) = (format!("{new}.{cue}"), document.file(path).cloned());
            [vec![(path.to_owned(), None)], put(document, &name, Path::new(path), file)].concat()
        })
    });
    moved.flatten().collect()
}

fn removal(document: &Document, name: &str) -> Changes {
    own(document)
        .filter(|(other, _)| *other == name)
        .map(|(_, path)| (path.to_owned(), None))
        .collect()
}

/// Makes `file` the only sound of this name, with the extension of `source`.
fn put(document: &Document, name: &str, source: &Path, file: Option<Arc<File>>) -> Changes {
    let extension = source.extension().filter(|_| is_sound(source)).unwrap_or("wav".as_ref());
    let path = format!("{}/{name}.{}", Sound::FOLDER, extension.to_ascii_lowercase().display());
    let mut changes = removal(document, name);
    // An old file keeps its spelling, as some disks take `a.WAV` and `a.wav` for one.
    match changes.iter_mut().find(|(old, _)| old.eq_ignore_ascii_case(&path)) {
        Some((_, content)) => *content = file,
        None => changes.push((path, file)),
    }
    changes
}
