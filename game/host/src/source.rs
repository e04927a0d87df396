//! Reading what is at a path: a folder, a zip or a library. None of its code is run.

use std::env::consts::{DLL_EXTENSION, DLL_PREFIX};
use std::path::{Path, PathBuf};

use waydown_content::{FileError, Manifest, PackFiles, Place, Problem, limits, read_file};

use crate::folders::{self, ARCHIVE_EXTENSIONS, YAML_EXTENSIONS, has_extension, library_name};
use crate::native::Code;
use crate::{LibraryError, cargo, journal};

/// As much of one pack as could be read. A pack that is one library has only its code.
#[derive(Default)]
pub struct Source {
    pub files: Option<PackFiles>,
    pub manifest: Option<Manifest>,
    pub code: Option<Code>,
    pub problems: Vec<Problem>,
}

impl From<Problem> for Source {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}

impl Source {
    /// A folder or a zip may hold several packs. There is always at least one.
    pub fn all_at(path: &Path) -> Vec<Self> {
        let place = Place::start_of(path.to_string_lossy());
        let unreadable = |cause: FileError| place.error(format!("cannot open this pack: {cause}"));
        let of_files =
            |files: Result<_, _>| files.map_or_else(|it| unreadable(it).into(), Self::of_files);
        if path.is_dir() || !path.exists() {
            let of_folder = |folder: &PathBuf| {
                let mut source = of_files(PackFiles::folder(folder));
                source.problems.extend(journal::half_saved(folder));
                source
            };
            return folders::roots(path).iter().map(of_folder).collect();
        }
        if has_extension(path, &["zip"]) && path.is_file() {
            return match PackFiles::all_in_zip(path) {
                Ok(packs) => packs.into_iter().map(Self::of_files).collect(),
                Err(cause) => vec![unreadable(cause).into()],
            };
        }
        let code = if has_extension(path, &YAML_EXTENSIONS) {
            Err(place.error("this is one file of a pack; name the folder that holds pack.yaml"))
        } else if has_extension(path, &ARCHIVE_EXTENSIONS) {
            Err(place.error(
                "the only archives that are read are zips; unpack this one, and use its folder",
            ))
        } else {
            read_file(path, limits::BINARY_BYTES)
                .map_err(unreadable)
                .and_then(|it| on_disk(path, it))
        };
        let code = code.map(|code| Code { project: cargo::crate_behind(path), ..code });
        vec![code.map_or_else(Self::from, |code| Self { code: Some(code), ..Self::default() })]
    }

    /// A missing library does not stop the pack from opening, so that its other problems are listed.
    pub fn of_files(files: PackFiles) -> Self {
        let (manifest, mut problems) = Manifest::read(&files);
        let library = manifest.as_ref().and_then(|it| it.library.as_ref());
        let code = library.and_then(|(stem, place)| {
            named_library(&files, stem, place).map_err(|it| problems.push(it)).ok()
        });
        Self { files: Some(files), manifest, code, problems }
    }

    /// The pack inside a library, whose `library` key means nothing.
    pub fn embedded(label: &Path, files: Option<PackFiles>) -> Self {
        let Some(files) = files else {
            return Place::start_of(label.to_string_lossy()).error("this library has no pack inside it; put it in a pack's folder, and name it under `library` in pack.yaml").into();
        };
        let (manifest, problems) = Manifest::read(&files);
        Self { files: Some(files), manifest, code: None, problems }
    }
}

pub fn unloadable(library: &Path, cause: &LibraryError) -> Problem {
    Place::start_of(library.to_string_lossy()).error(format!("cannot load this library: {cause}"))
}

fn on_disk(path: &Path, bytes: Vec<u8>) -> Result<Code, Problem> {
    let beside = |name: &str| read_file(&path.with_file_name(name), limits::BINARY_BYTES).ok();
    Code::gather(path.to_owned(), bytes, beside).map_err(|it| unloadable(path, &it))
}

fn named_library(files: &PackFiles, stem: &str, place: &Place) -> Result<Code, Problem> {
    let (folder, stem) = stem
        .rsplit_once(['/', '\\'])
        .map_or((String::new(), stem), |(folder, stem)| (format!("{folder}/"), stem));
    if has_extension(Path::new(stem), &[DLL_EXTENSION]) {
        return Err(place.error(format!("`library` is a stem, the same on every platform: write `x` for {DLL_PREFIX}x.{DLL_EXTENSION}")));
    }
    let beside = |name: &str| {
        let path = PackFiles::join("", &format!("{folder}{name}"))?;
        files.read(&path, limits::BINARY_BYTES)
    };
    let read = |stem: &str| {
        let name = library_name(stem);
        beside(&name)
            .map_err(|cause| {
                place.error(format!("cannot read the library `{folder}{name}`: {cause}"))
            })
            .map(|bytes| (files.label_of(&format!("{folder}{name}")), bytes))
    };
    // Cargo turns a crate's hyphens into underscores.
    let crate_name = stem.replace('-', "_");
    match read(stem).or_else(|_| read(&crate_name)) {
        Ok((label, bytes)) => {
            let label = Path::new(&*label);
            Code::gather(label.to_owned(), bytes, |it| beside(it).ok())
                .map_err(|it| unloadable(label, &it))
        }
        Err(problem) => {
            let project = Some(cargo::crate_of(files.label()).ok_or(problem)?);
            let name = library_name(&crate_name);
            let unbuilt = |_| {
                place.error(format!(
                    "`{name}` has not been built yet; run `cargo build` in this pack's crate"
                ))
            };
            let path = cargo::newest_build(files.label(), &name).unwrap_or_default();
            let bytes = read_file(&path, limits::BINARY_BYTES).map_err(unbuilt)?;
            Ok(Code { project, ..on_disk(&path, bytes)? })
        }
    }
}
