//! Reading what is at a path: a folder, a zip, a library or a module. None of its code is run.

use std::env::consts::{DLL_EXTENSION, DLL_PREFIX};
use std::path::{Path, PathBuf};

use waydown_content::{FileError, Manifest, PackFiles, Place, Problem, limits, read_file};

use crate::folders::{self, ARCHIVE_EXTENSIONS, YAML_EXTENSIONS, has_extension, library_name};
use crate::module::{self, ModuleFile, module_name};
use crate::native::Code;
use crate::{LibraryError, cargo, journal};

/// As much of one pack as could be read. A pack that is one library or module has only that.
#[derive(Default)]
pub struct Source {
    pub files: Option<PackFiles>,
    pub manifest: Option<Manifest>,
    pub code: Option<Code>,
    pub module: Option<ModuleFile>,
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
            match read_file(path, limits::BINARY_BYTES) {
                Ok(bytes) if ModuleFile::is_module(path, &bytes) => {
                    let module = Some(ModuleFile::new(path, bytes));
                    return vec![Self { module, ..Self::default() }];
                }
                bytes => bytes.map_err(unreadable).and_then(|it| on_disk(path, it)),
            }
        };
        let code = code.map(|code| Code { project: cargo::crate_behind(path), ..code });
        vec![code.map_or_else(Self::from, |code| Self { code: Some(code), ..Self::default() })]
    }

    /// A missing library does not stop the pack from opening, so that its other problems are listed.
    pub fn of_files(files: PackFiles) -> Self {
        let (manifest, mut problems) = Manifest::read(&files);
        let library = manifest.as_ref().and_then(|it| it.library.as_ref());
        let named = library.and_then(|(stem, place)| {
            named_code(&files, stem, place).map_err(|it| problems.push(it)).ok()
        });
        let (code, module) = named.unwrap_or_default();
        Self { files: Some(files), manifest, code, module, problems }
    }

    /// The pack inside a library, whose `library` key means nothing.
    pub fn embedded(label: &Path, files: Option<PackFiles>) -> Self {
        let Some(files) = files else {
            return Place::start_of(label.to_string_lossy()).error("this library has no pack inside it; put it in a pack's folder, and name it under `library` in pack.yaml").into();
        };
        let (manifest, problems) = Manifest::read(&files);
        Self { files: Some(files), manifest, problems, ..Self::default() }
    }
}

pub fn unloadable(library: &Path, cause: &LibraryError) -> Problem {
    Place::start_of(library.to_string_lossy()).error(format!("cannot load this library: {cause}"))
}

fn on_disk(path: &Path, bytes: Vec<u8>) -> Result<Code, Problem> {
    let beside = |name: &str| read_file(&path.with_file_name(name), limits::BINARY_BYTES).ok();
    Code::gather(path.to_owned(), bytes, beside).map_err(|it| unloadable(path, &it))
}

/// This system's library, the module, or both.
type Builds = (Option<Code>, Option<ModuleFile>);

fn named_code(files: &PackFiles, stem: &str, place: &Place) -> Result<Builds, Problem> {
    let (folder, stem) = stem
        .rsplit_once(['/', '\\'])
        .map_or((String::new(), stem), |(folder, stem)| (format!("{folder}/"), stem));
    if has_extension(Path::new(stem), &[DLL_EXTENSION, module::EXTENSION]) {
        return Err(place.error(format!("`library` is a stem, the same on every platform: write `x` for {DLL_PREFIX}x.{DLL_EXTENSION} or {}", module_name("x"))));
    }
    let beside = |name: &str| {
        let path = PackFiles::join("", &format!("{folder}{name}"))?;
        files.read(&path, limits::BINARY_BYTES)
    };
    // Cargo turns a crate's hyphens into underscores.
    let crate_name = stem.replace('-', "_");
    let read = |name_of: fn(&str) -> String| {
        let read = |name: String| {
            let label = files.label_of(&format!("{folder}{name}"));
            beside(&name).map(|bytes| (PathBuf::from(&*label), bytes))
        };
        read(name_of(stem)).or_else(|_| read(name_of(&crate_name)))
    };
    let module = read(module_name).map(|(label, bytes)| ModuleFile::new(&label, bytes));
    let code = read(library_name).map(|(label, bytes)| {
        Code::gather(label.clone(), bytes, |it| beside(it).ok())
            .map_err(|it| unloadable(&label, &it))
    });
    match (code, module) {
        // The library may be for another architecture, which is what the module is for.
        (code, Ok(module)) => Ok((code.ok().and_then(Result::ok), Some(module))),
        (Ok(code), Err(_)) => Ok((Some(code?), None)),
        (Err(cause), Err(module_cause)) => match cargo::crate_of(files.label()) {
            Some(project) => built(files.label(), project, &crate_name, place),
            None => Err(place.error(format!(
                "cannot read the library `{folder}{}`: {cause}; nor the module `{folder}{}`: {module_cause}",
                library_name(&crate_name),
                module_name(&crate_name)
            ))),
        },
    }
}

/// What Cargo has built of the pack's crate. A library that is older than the module is left out.
fn built(pack: &Path, project: PathBuf, name: &str, place: &Place) -> Result<Builds, Problem> {
    let newest = |name: String| {
        let path = cargo::newest_build(pack, &name)?;
        Some((read_file(&path, limits::BINARY_BYTES).ok()?, path))
    };
    let module = newest(module_name(name))
        .map(|(bytes, path)| ModuleFile { is_built: true, ..ModuleFile::new(&path, bytes) });
    let module_time = module.as_ref().and_then(|it| cargo::built_at(&it.label));
    match newest(library_name(name)).filter(|(_, path)| cargo::built_at(path) >= module_time) {
        Some((bytes, path)) => {
            Ok((Some(Code { project: Some(project), ..on_disk(&path, bytes)? }), module))
        }
        None if module.is_some() => Ok((None, module)),
        None => Err(place.error(format!(
            "`{}` has not been built yet; run `cargo build` in this pack's crate, or `cargo build --release --target {}` for a sandboxed module",
            library_name(name),
            module::TARGET
        ))),
    }
}
