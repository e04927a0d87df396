//! Opening one pack: a folder, a zip or a library.

use std::env::consts::{DLL_EXTENSION, DLL_PREFIX};
use std::fs;
use std::path::{Path, PathBuf};

use waydown_content::{FileError, Manifest, PackFiles, Place, Problem, limits, read_file};

use crate::{Library, Vetter, cargo};

const LIBRARY_EXTENSIONS: [&str; 3] = ["so", "dll", "dylib"];

/// A pack whose manifest has been read.
pub struct OpenedPack {
    pub manifest: Manifest,
    pub files: PackFiles,
    pub library: Option<Library>,
    /// Where Cargo put its library, if that is not inside the pack.
    pub built: Option<PathBuf>,
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Everything in `folder` that looks like a pack, sorted.
pub fn packs_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| {
        !entry.file_name().to_string_lossy().starts_with('.') && entry.file_name() != "__MACOSX"
    });
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    // Another platform's library is kept so that loading can say why it is no use, unless this
    // platform's build of it is there too.
    let has_own = |path: &Path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        folder.join(library_name(stem.trim_start_matches("lib"))).exists()
    };
    paths.retain(|path| {
        path.is_dir()
            || has_extension(path, "zip")
            || has_extension(path, DLL_EXTENSION)
            || (LIBRARY_EXTENSIONS.iter().any(|it| has_extension(path, it)) && !has_own(path))
    });
    paths.sort();
    paths
}

fn library_name(stem: &str) -> String {
    format!("{DLL_PREFIX}{stem}.{DLL_EXTENSION}")
}

/// Without a vetter no native code is run, so a pack that is one library gives `None`.
pub fn open_path(
    path: &Path,
    vetter: Option<&Vetter>,
    problems: &mut Vec<Problem>,
) -> Option<OpenedPack> {
    let place = Place::start_of(path.to_string_lossy());
    let unreadable = |cause: FileError| place.error(format!("cannot open this pack: {cause}"));
    let files = if path.is_dir() || !path.exists() {
        PackFiles::folder(&cargo::pack_folder(path)).map_err(unreadable)
    } else if has_extension(path, "zip") && path.is_file() {
        PackFiles::zip(path).map_err(unreadable)
    } else if has_extension(path, "yaml") || has_extension(path, "yml") {
        Err(place.error("this is one file of a pack; name the folder that holds pack.yaml"))
    } else {
        let vetter = vetter?;
        let library = read_file(path, limits::BINARY_BYTES)
            .map_err(unreadable)
            .and_then(|bytes| load(&bytes, vetter, &place));
        return open_library(path, reported(library, problems)?, problems);
    };
    open_files(reported(files, problems)?, vetter, problems)
}

pub fn open_files(
    files: PackFiles,
    vetter: Option<&Vetter>,
    problems: &mut Vec<Problem>,
) -> Option<OpenedPack> {
    let manifest = read_manifest(&files, problems)?;
    // A missing library does not stop the pack from opening, so that its other problems are listed.
    let found = manifest.library.as_ref().and_then(|(stem, place)| {
        let vetter = vetter.ok_or_else(|| place.error("this pack's native code is not being run"));
        reported(vetter.and_then(|vetter| named_library(&files, stem, place, vetter)), problems)
    });
    let (library, built) = found.unzip();
    Some(OpenedPack { manifest, files, library, built: built.flatten() })
}

pub fn open_library(
    label: &Path,
    library: Library,
    problems: &mut Vec<Problem>,
) -> Option<OpenedPack> {
    let no_pack = || {
        Place::start_of(label.to_string_lossy()).error("this library has no pack inside it; put it in a pack's folder, and name it under `library` in pack.yaml")
    };
    let files = reported(library.embedded_pack(label).ok_or_else(no_pack), problems)?;
    Some(OpenedPack {
        manifest: read_manifest(&files, problems)?,
        files,
        library: Some(library),
        built: None,
    })
}

fn reported<T>(result: Result<T, Problem>, problems: &mut Vec<Problem>) -> Option<T> {
    result.map_err(|problem| problems.push(problem)).ok()
}

fn read_manifest(files: &PackFiles, problems: &mut Vec<Problem>) -> Option<Manifest> {
    let (manifest, found) = Manifest::read(files);
    problems.extend(found);
    manifest
}

fn named_library(
    files: &PackFiles,
    stem: &str,
    place: &Place,
    vetter: &Vetter,
) -> Result<(Library, Option<PathBuf>), Problem> {
    let (folder, stem) = stem
        .rsplit_once(['/', '\\'])
        .map_or((String::new(), stem), |(folder, stem)| (format!("{folder}/"), stem));
    if has_extension(Path::new(stem), DLL_EXTENSION) {
        return Err(place.error(format!("`library` is a stem, the same on every platform: write `x` for {DLL_PREFIX}x.{DLL_EXTENSION}")));
    }
    let read = |stem: &str| {
        let name = format!("{folder}{}", library_name(stem));
        let bytes =
            PackFiles::join("", &name).and_then(|path| files.read(&path, limits::BINARY_BYTES));
        bytes
            .map_err(|cause| place.error(format!("cannot read the library `{name}`: {cause}")))
            .map(|bytes| (name, bytes))
    };
    // Cargo turns a crate's hyphens into underscores.
    let crate_name = stem.replace('-', "_");
    match read(stem).or_else(|_| read(&crate_name)) {
        Ok((name, bytes)) => {
            Ok((load(&bytes, vetter, &Place::start_of(files.label_of(&name)))?, None))
        }
        Err(_) if cargo::crate_of(files.label()).is_some() => {
            let name = library_name(&crate_name);
            let unbuilt = |_| {
                place.error(format!(
                    "`{name}` has not been built yet; run `cargo build` in this pack's crate"
                ))
            };
            let path = cargo::newest_build(files.label(), &name).unwrap_or_default();
            let bytes = read_file(&path, limits::BINARY_BYTES).map_err(unbuilt)?;
            Ok((load(&bytes, vetter, &Place::start_of(path.to_string_lossy()))?, Some(path)))
        }
        Err(problem) => Err(problem),
    }
}

fn load(bytes: &[u8], vetter: &Vetter, place: &Place) -> Result<Library, Problem> {
    vetter.load(bytes).map_err(|cause| place.error(format!("cannot load this library: {cause}")))
}
