//! Putting a pack into the user's packs folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};
use waydown_content::Manifest;

use crate::home::PACKS;
use crate::{Home, Loaded, Loader, Report};

/// In a folder that is installed.
const MOST_FILES: usize = 100_000;
const MOST_BYTES: u64 = 2 << 30;

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("{0}")]
    NoPack(String),
    #[error("the pack `{0}` {1} is there already")]
    Twin(String, String),
    #[error("it has more than {MOST_FILES} files or 2 GiB")]
    TooLarge,
    #[error("it cannot be copied: {0}")]
    Copying(#[from] io::Error),
}

impl Loaded {
    /// Copies a folder, a zip, a module or a library, whole or not at all. It runs no code, and replaces
    /// nothing: an older version stays for the runs that need it. Gives what is in it.
    pub fn install(&self, path: &Path, home: &Home) -> Result<Vec<Report>, InstallError> {
        let packs = Loader::new(self.vetter.clone()).inspect(path, home);
        let is_pack =
            |it: &Report| it.manifest.is_some() || it.module.is_some() || it.library.is_some();
        if let Some(other) = packs.iter().find(|it| !is_pack(it)) {
            let cause = other.problems.first().map(|it| it.cause.clone());
            return Err(InstallError::NoPack(cause.unwrap_or_default()));
        }
        let is_there = |new: &&Manifest| {
            let known = self.reports.iter().filter_map(|it| it.manifest.as_ref());
            known.into_iter().any(|it| it.id == new.id && it.version == new.version)
        };
        if let Some(twin) = packs.iter().filter_map(|it| it.manifest.as_ref()).find(is_there) {
            return Err(InstallError::Twin(twin.id.clone(), twin.version.to_string()));
        }
        let files = files_of(path)?;
        let folder = home.path(PACKS).ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(&folder)?;
        // The game passes over a hidden folder, so it never loads half a pack.
        let staging = tempfile::Builder::new().prefix(".installing").tempdir_in(&folder)?;
        let staged = staging.path().join("pack");
        for file in files {
            let copy: PathBuf = staged
                .components()
                .chain(file.path().components().skip(path.components().count()))
                .collect();
            match file.file_type().is_dir() {
                true => fs::create_dir_all(copy)?,
                false => _ = fs::copy(file.path(), copy)?,
            }
        }
        fs::rename(staged, free_place(&folder, &path.canonicalize()?))?;
        Ok(packs)
    }
}

/// Without what is hidden, links inside it, and Cargo's output.
fn files_of(path: &Path) -> Result<Vec<DirEntry>, InstallError> {
    let is_own = |it: &DirEntry| {
        let is_other = it.file_name().to_string_lossy().starts_with('.')
            || it.path().join("CACHEDIR.TAG").exists();
        it.depth() == 0 || (!is_other && (it.file_type().is_file() || it.file_type().is_dir()))
    };
    let walk = WalkDir::new(path).into_iter().filter_entry(is_own).take(MOST_FILES + 1);
    let files = walk.collect::<Result<Vec<_>, _>>().map_err(io::Error::from)?;
    let bytes: u64 = files.iter().filter_map(|it| it.metadata().ok()).map(|it| it.len()).sum();
    if files.len() > MOST_FILES || bytes > MOST_BYTES {
        Err(InstallError::TooLarge)
    } else {
        Ok(files)
    }
}

fn free_place(folder: &Path, source: &Path) -> PathBuf {
    let (stem, extension) =
        (source.file_stem().unwrap_or_default().display(), source.extension().unwrap_or_default());
    let numbered =
        (2..).map(|number| folder.join(format!("{stem}-{number}")).with_added_extension(extension));
    let mut places =
        [folder.join(source.file_name().unwrap_or_default())].into_iter().chain(numbered);
    places.find(|it| it.symlink_metadata().is_err()).unwrap_or_default()
}
