//! A pack's images, each read once.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::limits::BINARY_BYTES;
use crate::{FileError, PackFiles, PngFile, did_you_mean};

pub struct Images<'a> {
    files: &'a PackFiles,
    by_path: RefCell<BTreeMap<String, Result<Arc<PngFile>, String>>>,
}

impl<'a> Images<'a> {
    pub fn new(files: &'a PackFiles) -> Self {
        Self { files, by_path: RefCell::default() }
    }

    /// The image at `relative`, as a file in `folder` names it.
    pub fn get(&self, folder: &str, relative: &str) -> Result<Arc<PngFile>, String> {
        let path = PackFiles::join(folder, relative).map_err(|cause| cause.to_string())?;
        let mut by_path = self.by_path.borrow_mut();
        by_path.entry(path).or_insert_with_key(|path| self.read(path).map(Arc::new)).clone()
    }

    /// Those that could be read, by their paths.
    pub fn all(&self) -> BTreeMap<String, Arc<PngFile>> {
        let by_path = self.by_path.borrow();
        by_path.iter().filter_map(|(path, it)| Some((path.clone(), it.clone().ok()?))).collect()
    }

    fn read(&self, path: &str) -> Result<PngFile, String> {
        match self.files.read(path, BINARY_BYTES) {
            Ok(bytes) => PngFile::new(bytes),
            Err(cause @ FileError::Missing) => {
                let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
                let others = self.files.list(folder).unwrap_or_default();
                let images = others
                    .iter()
                    .map(String::as_str)
                    .filter(|other| *other != name && other.to_lowercase().ends_with(".png"));
                Err(format!("{cause}{}", did_you_mean(name, images)))
            }
            Err(cause) => Err(cause.to_string()),
        }
    }
}
