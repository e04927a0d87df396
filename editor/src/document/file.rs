//! One file of a pack.

use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use waydown_content::{Image, Problem, decode_png};

use super::{Yaml, patch, write};

/// Its bytes never change, so what is read from them is kept.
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

    /// This file with `value` in it, in the same encoding. `None` if it cannot be changed safely.
    pub fn holding(&self, value: &Yaml) -> Option<Arc<Self>> {
        let text = patch::patch(&self.text(), self.yaml().ok()?, value)?;
        let marked = || std::iter::once('\u{feff}').chain(text.chars()).collect::<String>();
        let bytes: Vec<u8> = match Encoding::for_bom(&self.bytes) {
            Some((encoding, _)) if encoding == UTF_16LE => {
                marked().encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some((encoding, _)) if encoding == UTF_16BE => {
                marked().encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Some(_) => marked().into_bytes(),
            None => text.into_bytes(),
        };
        Some(Self::new(bytes))
    }
}
