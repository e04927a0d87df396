//! One file of a pack.

use std::sync::{Arc, OnceLock};

use encoding_rs::UTF_8;
use waydown_content::{Image, Problem, decode_png};

use super::{Yaml, patch, write};

/// Its bytes never change, so its YAML and its image are decoded once and cached.
#[derive(Debug)]
pub struct File {
    pub bytes: Arc<[u8]>,
    yaml: OnceLock<Result<Yaml, Problem>>,
    image: OnceLock<Result<Arc<Image>, String>>,
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes) || self.bytes == other.bytes
    }
}

impl File {
    pub fn new(bytes: impl Into<Arc<[u8]>>) -> Arc<Self> {
        Arc::new(Self { bytes: bytes.into(), yaml: OnceLock::new(), image: OnceLock::new() })
    }

    pub fn from_yaml(value: &Yaml) -> Arc<Self> {
        Self::new(write::document(value).into_bytes())
    }

    /// A file that starts with a UTF-16 byte-order mark is read as UTF-16.
    pub fn text(&self) -> String {
        UTF_8.decode(&self.bytes).0.into_owned()
    }

    pub fn yaml(&self) -> Result<&Yaml, &Problem> {
        let read = || {
            waydown_content::yaml::parse(&"".into(), &self.bytes)
                .map(|node| Yaml::from(&node))
                .map_err(|mut problems| problems.swap_remove(0))
        };
        self.yaml.get_or_init(read).as_ref()
    }

    pub fn image(&self) -> Result<&Arc<Image>, &String> {
        self.image.get_or_init(|| decode_png(&self.bytes).map(Arc::new)).as_ref()
    }

    /// This file with `value` in it, as UTF-8. `None` if it cannot be changed safely.
    pub fn holding(&self, value: &Yaml) -> Option<Arc<Self>> {
        let old = self.text();
        let new = patch::patch(&old, self.yaml().ok()?, value)?;
        // Renaming passes every file through here, and must not convert those that it leaves alone.
        Some(if new == old { Self::new(self.bytes.clone()) } else { Self::new(new.into_bytes()) })
    }
}
