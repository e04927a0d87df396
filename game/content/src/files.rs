//! A pack's bytes, from a folder, a zip or a library.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use walkdir::WalkDir;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::limits::PACKS_PER_ZIP;
use crate::line_ends::as_lf;
use crate::names::composed;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("there is no such file")]
    Missing,
    #[error("it lies outside the pack")]
    Outside,
    #[error("it is not a plain file")]
    NotAFile,
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("it is not a readable zip: {0}")]
    Zip(#[from] ZipError),
    #[error("it holds more packs than the limit of {PACKS_PER_ZIP}")]
    TooManyPacks,
    #[error("{0}")]
    Io(io::Error),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Io(error) }
    }
}

/// One folder's entries: each name with its accents composed, and as the source spells it.
type Listing = BTreeMap<String, String>;

/// Paths are relative to the pack, with `/` between folders. A folder is listed only once, so open
/// the pack again to see files that were added.
#[derive(Clone)]
pub struct PackFiles {
    /// What messages call the pack: the path that the user gave.
    label: PathBuf,
    source: Source,
    /// The hash of each file that has been read.
    read: Arc<Mutex<BTreeMap<String, u64>>>,
    /// By each folder's path as the source spells it.
    listings: Arc<Mutex<BTreeMap<String, Arc<Listing>>>>,
}

#[derive(Clone)]
enum Source {
    Folder(PathBuf),
    Zip { archive: Arc<Mutex<ZipArchive<File>>>, entries: BTreeMap<String, usize> },
    Memory(BTreeMap<String, Arc<[u8]>>),
}

impl fmt::Debug for PackFiles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the files of {}", self.label.display())
    }
}

impl PackFiles {
    pub fn folder(path: &Path) -> Result<Self, FileError> {
        Ok(Self::new(path, Source::Folder(path.canonicalize()?)))
    }

    /// One pack for each folder that has a manifest and is not inside another such, or else the
    /// whole zip. Where there are several, each one's label has its folder.
    pub fn all_in_zip(path: &Path) -> Result<Vec<Self>, FileError> {
        let mut archive = ZipArchive::new(File::open(path)?)?;
        let names: Vec<String> =
            (0..archive.len()).map(|index| entry_name(&mut archive, index)).collect();
        let manifests = names
            .iter()
            .filter_map(|name| name.strip_suffix("pack.yaml").or(name.strip_suffix("pack.yml")));
        let is_shown = |root: &str| {
            !root.split('/').any(|it| it == "__MACOSX" || (it.starts_with('.') && it != "."))
        };
        let mut roots: Vec<&str> = manifests
            .filter(|root| (root.is_empty() || root.ends_with('/')) && is_shown(root))
            .collect();
        roots.sort_unstable();
        roots.dedup_by(|inner, outer| inner.starts_with(*outer));
        match roots.len() {
            0 => roots.push(""),
            1..=PACKS_PER_ZIP => {}
            _ => return Err(FileError::TooManyPacks),
        }
        let archive = Arc::new(Mutex::new(archive));
        let pack = |root: &&str| {
            let within = |(index, name): (usize, &String)| {
                Some((name.strip_prefix(root)?.to_owned(), index))
            };
            let entries = names.iter().enumerate().filter_map(within).collect();
            let label =
                if roots.len() > 1 { path.join(root.trim_matches('/')) } else { path.to_owned() };
            Self::new(label, Source::Zip { archive: archive.clone(), entries })
        };
        Ok(roots.iter().map(pack).collect())
    }

    pub fn memory(
        label: impl Into<PathBuf>,
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Arc<[u8]>>)>,
    ) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect();
        Self::new(label, Source::Memory(files))
    }

    fn new(label: impl Into<PathBuf>, source: Source) -> Self {
        Self { label: label.into(), source, read: Arc::default(), listings: Arc::default() }
    }

    /// A hash of the files that have been read, so that stray ones do not count.
    pub fn content_hash(&self) -> u64 {
        let read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        read.iter().fold(0, |sum, (path, hash)| xxh3_64_with_seed(path.as_bytes(), sum ^ hash))
    }

    pub fn label(&self) -> &Path {
        &self.label
    }

    /// Where one of its files really is, if the pack is a folder.
    pub fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let Source::Folder(root) = &self.source else { return None };
        inside(root, &self.stored_path(path)).ok()
    }

    /// What messages call one of its files.
    pub fn label_of(&self, path: &str) -> Arc<str> {
        self.label.join(self.stored_path(path)).to_string_lossy().into()
    }

    /// The names of the files and folders directly in `folder`, sorted, without hidden ones.
    pub fn list(&self, folder: &str) -> Result<BTreeSet<String>, FileError> {
        let listing = self.listing(&self.stored_path(folder))?;
        Ok(listing.keys().filter(|it| !it.is_empty() && !it.starts_with('.')).cloned().collect())
    }

    pub fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        self.read_unhashed(path, limit).inspect(|bytes| self.count_in_hash(path, bytes))
    }

    /// As [`read`](Self::read), for a file that changes no game and so does not count in the hash.
    pub fn read_unhashed(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let is_zip = matches!(self.source, Source::Zip { .. });
        self.open(path, |reader, size| match is_zip && size <= limit {
            // A pack's totals go by the stated sizes, so a zip may not unpack to more.
            true => read_up_to(reader, size, size).map_err(|error| match error {
                FileError::TooLarge(_) => {
                    ZipError::InvalidArchive("a file is larger than it says".into()).into()
                }
                other => other,
            }),
            false => read_up_to(reader, size, limit),
        })
    }

    /// As [`read`](Self::read), but its line ends do not count in the hash.
    pub(crate) fn read_text(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        self.read_unhashed(path, limit).inspect(|bytes| self.count_in_hash(path, &as_lf(bytes)))
    }

    /// A file's size, and up to `most` of its first bytes. They do not count in the hash.
    pub(crate) fn peek(&self, path: &str, most: u64) -> Result<(u64, Vec<u8>), FileError> {
        self.open(path, |reader, size| {
            let mut bytes = Vec::new();
            reader.take(most).read_to_end(&mut bytes)?;
            Ok((size, bytes))
        })
    }

    fn count_in_hash(&self, path: &str, bytes: &[u8]) {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        read.insert(path.to_owned(), xxh3_64(bytes));
    }

    /// A path as the source spells it.
    fn stored_path(&self, path: &str) -> String {
        let mut stored = String::new();
        for name in path.split('/') {
            let listing = self.listing(&stored).unwrap_or_default();
            if !stored.is_empty() {
                stored.push('/');
            }
            stored += listing.get(name).map_or(name, String::as_str);
        }
        stored
    }

    fn listing(&self, folder: &str) -> Result<Arc<Listing>, FileError> {
        let mut listings = self.listings.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(listing) = listings.get(folder) {
            return Ok(listing.clone());
        }
        let names = match &self.source {
            Source::Folder(root) if !root.join(folder).is_dir() => BTreeSet::new(),
            Source::Folder(root) => names_in(&inside(root, folder)?)?,
            Source::Zip { entries, .. } => children(entries, folder),
            Source::Memory(files) => children(files, folder),
        };
        // Two names that differ only in their accents stay apart, so that the clash is reported.
        let entry = |name: &String| {
            let shown = Some(composed(name)).filter(|it| !names.contains(it));
            (shown.unwrap_or_else(|| name.clone()), name.clone())
        };
        let listing = Arc::new(names.iter().map(entry).collect::<Listing>());
        listings.insert(folder.to_owned(), listing.clone());
        Ok(listing)
    }

    /// Gives `read` a file and its stated size.
    fn open<T>(
        &self,
        path: &str,
        read: impl FnOnce(&mut dyn Read, u64) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let path = &self.stored_path(path);
        match &self.source {
            Source::Folder(root) => {
                let (mut file, size) = open_file(&inside(root, path)?)?;
                read(&mut file, size)
            }
            Source::Zip { archive, entries } => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let mut entry = archive.by_index(*entries.get(path).ok_or(FileError::Missing)?)?;
                let size = entry.size();
                read(&mut entry, size)
            }
            Source::Memory(files) => {
                let bytes = files.get(path).ok_or(FileError::Missing)?;
                read(&mut &bytes[..], bytes.len() as u64)
            }
        }
    }

    /// The path within the pack of `relative`, as written in a file in `folder`.
    pub fn join(folder: &str, relative: &str) -> Result<String, FileError> {
        if relative.starts_with(['/', '\\']) || relative.contains(':') {
            return Err(FileError::Outside);
        }
        let mut parts = Vec::new();
        for part in folder.split('/').chain(relative.split(['/', '\\'])) {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop().ok_or(FileError::Outside)?),
                name => parts.push(name),
            }
        }
        Ok(parts.join("/"))
    }
}

/// Reads a plain file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let (file, size) = open_file(path)?;
    read_up_to(file, size, limit)
}

fn open_file(path: &Path) -> Result<(File, u64), FileError> {
    let metadata = path.metadata()?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(FileError::NotAFile);
    }
    Ok((File::open(path)?, metadata.len()))
}

/// `zip -r` and macOS write names in UTF-8 without setting the flag that says so.
fn entry_name(archive: &mut ZipArchive<File>, index: usize) -> String {
    let mut name = archive.name_for_index(index).unwrap_or_default().to_owned();
    if !name.is_ascii()
        && let Ok(entry) = archive.by_index_raw(index)
        && let Ok(utf8) = str::from_utf8(entry.name_raw())
    {
        name = utf8.to_owned();
    }
    name.replace('\\', "/")
}

fn names_in(folder: &Path) -> io::Result<BTreeSet<String>> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(1).into_iter();
    entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

/// The name that follows `folder` in each path that lies within it.
fn children<T>(paths: &BTreeMap<String, T>, folder: &str) -> BTreeSet<String> {
    let prefix = &if folder.is_empty() { String::new() } else { format!("{folder}/") };
    let within = paths.range(prefix.to_owned()..).map_while(|(path, _)| path.strip_prefix(prefix));
    within.filter_map(|rest| rest.split('/').next()).map(str::to_owned).collect()
}

fn inside(root: &Path, path: &str) -> Result<PathBuf, FileError> {
    let resolved = root.join(path).canonicalize()?;
    if resolved.starts_with(root) { Ok(resolved) } else { Err(FileError::Outside) }
}

fn read_up_to(reader: impl Read, claimed_size: u64, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    // The stated size may be wrong, so the bytes are counted too.
    if claimed_size > limit || reader.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(FileError::TooLarge(limit));
    }
    Ok(bytes)
}
