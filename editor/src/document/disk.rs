//! Opening, saving and exporting, and noticing what others change.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use waydown_content::{FileError, PackFiles, limits, yaml_stem};
use waydown_host::{Home, stamps};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{Document, EditError, File, Files, History, Yaml, assign, recovery};

pub(super) fn disk_error(path: &Path) -> impl Fn(io::Error) -> EditError {
    move |cause| EditError::Disk { path: path.to_owned(), cause }
}

/// A finished, hidden copy beside `path`, which one rename then puts in its place.
pub(super) fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let old = path.metadata().ok();
    // A rename would go through in both cases, or fail only after other files were replaced.
    if old.as_ref().is_some_and(|it| it.is_dir() || it.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut staged = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    staged.write_all(bytes)?;
    old.map(|it| staged.as_file().set_permissions(it.permissions())).transpose()?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), EditError> {
    stage(path, bytes)
        .and_then(|staged| Ok(staged.persist(path)?))
        .map(drop)
        .map_err(disk_error(path))
}

pub(super) fn zipped<'a>(
    files: impl IntoIterator<Item = (String, &'a [u8])>,
) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

impl Document {
    /// Writes a new pack's manifest into a folder that is new or empty, and opens it.
    pub fn create(root: &Path, id: &str, name: &str, home: &Home) -> Result<Self, EditError> {
        if !stamps(root).is_empty() {
            return Err(EditError::Refused(format!(
                "{} is already in use. Choose another name or folder.",
                root.display()
            )));
        }
        let manifest = Yaml::parse("format: 1")
            .with("id", Yaml::scalar(id))
            .with("name", Yaml::scalar(name))
            .with("version", Yaml::scalar("0.1.0"));
        replace(&root.join("pack.yaml"), &File::from_yaml(&manifest).bytes)?;
        Self::open(root, home)
    }

    pub fn open(root: &Path, home: &Home) -> Result<Self, EditError> {
        let root = root.canonicalize().map_err(disk_error(root))?;
        let names = PackFiles::folder(&root).and_then(|files| files.list("")).unwrap_or_default();
        if !names.iter().any(|name| yaml_stem(name) == Some("pack")) {
            return Err(EditError::Refused(format!(
                "{} is not a folder with a pack.yaml in it. Unpack a zip first.",
                root.display()
            )));
        }
        let keeper = recovery::Keeper::new(&root, home);
        let mut document = Self {
            root,
            files: Files::new(),
            saved: Files::new(),
            stamps: Default::default(),
            conflicts: Vec::new(),
            left_out: Default::default(),
            history: History::default(),
            revision: 0,
            keeper,
        };
        document.look_at_disk();
        Ok(document)
    }

    /// Reloads each file that changed outside. One that also has unsaved edits becomes a conflict.
    pub fn look_at_disk(&mut self) {
        let now = stamps(&self.root);
        let changed: BTreeSet<String> = now
            .keys()
            .chain(self.stamps.keys())
            .filter(|path| now.get(*path) != self.stamps.get(*path))
            .cloned()
            .collect();
        self.stamps = now;
        for path in changed {
            self.left_out.remove(&path);
            let theirs = match PackFiles::folder(&self.root)
                .and_then(|files| files.read(&path, limits::BINARY_BYTES))
            {
                Ok(bytes) => Some(File::new(bytes)),
                Err(FileError::Missing) => None,
                Err(cause) => {
                    self.left_out.insert(path, cause.to_string());
                    continue;
                }
            };
            let had_edits = self.is_unsaved(&path);
            if assign(&mut self.saved, &path, theirs.clone()) == theirs {
                continue;
            }
            self.conflicts.retain(|it| *it != path);
            if had_edits && self.is_unsaved(&path) {
                self.conflicts.push(path);
            } else {
                self.put(&path, theirs);
                self.history.forget(&path);
            }
        }
    }

    /// The files on disk that cannot be read, each with why. Saving never touches them.
    pub fn left_out(&self) -> impl Iterator<Item = (&str, &str)> {
        self.left_out.iter().map(|(path, cause)| (path.as_str(), cause.as_str()))
    }

    /// The first file that has changed both here and on disk.
    pub fn conflict(&self) -> Option<&str> {
        self.conflicts.first().map(String::as_str)
    }

    /// Taking the disk's version is an edit, which can be undone.
    pub fn settle(&mut self, path: &str, keep_mine: bool) -> Result<(), EditError> {
        self.conflicts.retain(|it| it != path);
        if keep_mine {
            Ok(())
        } else {
            self.change([(path.to_owned(), self.saved.get(path).cloned())])
        }
    }

    /// Writes every changed file beside its place first, so that a failure then replaces none.
    pub fn save(&mut self) -> Result<(), EditError> {
        self.look_at_disk();
        if let Some(path) = self.conflict() {
            return Err(EditError::Conflict(path.to_owned()));
        }
        let targets = self.unsaved().into_iter().map(|path| Ok((self.target(&path)?, path)));
        let mut staged = Vec::new();
        for (target, path) in targets.collect::<Result<Vec<_>, EditError>>()? {
            let copy = self.file(&path).map(|it| stage(&target, &it.bytes)).transpose();
            staged.push((copy.map_err(disk_error(&target))?, target, path));
        }
        // Deleting comes last, so that a renamed file is always on disk under one of its names.
        staged.sort_by_key(|(copy, ..)| copy.is_none());
        for (copy, target, path) in staged {
            let done = match copy {
                Some(copy) => copy.persist(&target).map(drop).map_err(io::Error::from),
                None => fs::remove_file(&target),
            };
            done.map_err(disk_error(&target))?;
            assign(&mut self.saved, &path, self.files.get(&path).cloned());
        }
        self.keep_recovery()
    }

    /// What saving a file writes or removes. A link stays a link, and the file that it leads to is
    /// written, but only within the pack.
    fn target(&self, path: &str) -> Result<PathBuf, EditError> {
        let mut resolved = self.root.clone();
        for part in Path::new(path) {
            let next = resolved.join(part);
            resolved = match next.canonicalize() {
                Ok(real) if real.starts_with(&self.root) => real,
                Err(_) if !next.is_symlink() => next,
                _ => return Err(EditError::LinkLeavesPack(next)),
            };
        }
        if let Some(cause) = self.left_out.get(path) {
            return Err(EditError::LeftOut { path: path.to_owned(), cause: cause.clone() });
        }
        Ok(if self.file(path).is_some() { resolved } else { self.root.join(path) })
    }

    /// The pack as it is here, unsaved edits included.
    pub fn write_zip(&self, path: &Path) -> Result<(), EditError> {
        let files = self
            .files
            .iter()
            .filter(|(name, _)| !name.ends_with(".zip"))
            .map(|(name, file)| (name.clone(), &file.bytes[..]));
        replace(path, &zipped(files).map_err(disk_error(path))?)
    }
}
