//! One file of a pack.

use std::sync::{Arc, OnceLock};

use encoding_rs::UTF_8;
use waydown_content::{Image, Problem, decode_png, edit};

use super::Yaml;
use super::png_writing::encode_png;

/// What it holds never changes, so each form of that is worked out once, when it is first needed.
#[derive(Debug, Default)]
pub struct File {
    /// Only a drawing begins without them, so that no frame waits for a PNG to be encoded.
    bytes: OnceLock<Arc<[u8]>>,
    /// The PNG that a drawing was made on.
    original: Option<Arc<[u8]>>,
    yaml: OnceLock<Result<Yaml, Problem>>,
    image: OnceLock<Result<Arc<Image>, String>>,
}

/// A drawing that has not been encoded is equal only to itself.
impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        let both = self.bytes.get().zip(other.bytes.get());
        std::ptr::eq(self, other) || both.is_some_and(|(a, b)| Arc::ptr_eq(a, b) || a == b)
    }
}

impl File {
    pub fn new(bytes: impl Into<Arc<[u8]>>) -> Arc<Self> {
        Arc::new(Self { bytes: bytes.into().into(), ..Self::default() })
    }

    pub fn from_yaml(value: &Yaml) -> Arc<Self> {
        Self::new(edit::document(value).into_bytes())
    }

    /// A PNG of an image, which may have been drawn over another.
    pub fn drawn(image: impl Into<Arc<Image>>, over: Option<&Self>) -> Arc<Self> {
        let original = over.and_then(|it| it.original.as_ref().or(it.bytes.get())).cloned();
        Arc::new(Self { original, image: Ok(image.into()).into(), ..Self::default() })
    }

    pub fn bytes(&self) -> &Arc<[u8]> {
        self.bytes.get_or_init(|| {
            let image = self.image.get().and_then(|it| it.as_ref().ok());
            encode_png(image.expect("a file has bytes or an image"), self.original.as_deref())
                .into()
        })
    }

    /// A file that starts with a UTF-16 byte-order mark is read as UTF-16.
    pub fn text(&self) -> String {
        UTF_8.decode(self.bytes()).0.into_owned()
    }

    pub fn yaml(&self) -> Result<&Yaml, &Problem> {
        let read = || {
            waydown_content::yaml::parse(&"".into(), self.bytes())
                .map(|node| Yaml::from(&node))
                .map_err(|mut problems| problems.swap_remove(0))
        };
        self.yaml.get_or_init(read).as_ref()
    }

    pub fn image(&self) -> Result<&Arc<Image>, &String> {
        self.image.get_or_init(|| decode_png(self.bytes()).map(Arc::new)).as_ref()
    }

    /// This file with `value` in it. `None` if it cannot be changed safely.
    pub fn with_yaml(&self, value: &Yaml) -> Option<Arc<Self>> {
        edit::patched(self.bytes(), self.yaml().ok()?, value).map(Self::new)
    }

    /// As [`with_yaml`](Self::with_yaml), but is written afresh, without its comments, if need be.
    pub fn with_yaml_or_rewritten(&self, value: &Yaml) -> Arc<Self> {
        self.with_yaml(value).unwrap_or_else(|| Self::from_yaml(value))
    }

    /// The memory that it takes, roughly.
    pub(super) fn weight(&self) -> usize {
        let pixels = self.image.get().and_then(|it| it.as_ref().ok()).map_or(0, |it| it.len());
        pixels + self.bytes.get().map_or(0, |it| it.len())
    }

    /// The same file without its pixels, if it has those and can do without them.
    pub(super) fn lighter(&self) -> Option<Arc<Self>> {
        self.image.get().and(self.bytes.get()).map(|bytes| Self::new(bytes.clone()))
    }
}
