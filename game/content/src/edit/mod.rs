//! Changing a pack's YAML files, for the editor and for `waydown tune`.

mod full_ids;
mod patch;
mod variant;
mod write;

use encoding_rs::UTF_8;
pub use full_ids::{full_id, in_full};
pub use variant::Variant;
pub use write::document;

use crate::yaml::Yaml;

/// A file that held `old`, with `new` in it and its comments kept. It becomes UTF-8, unless nothing
/// changes. `None` if it cannot be changed safely.
pub fn patched(bytes: &[u8], old: &Yaml, new: &Yaml) -> Option<Vec<u8>> {
    let text = UTF_8.decode(bytes).0;
    let patched = patch::patch(&text, old, new)?;
    Some(if patched == text { bytes.to_vec() } else { patched.into_bytes() })
}
