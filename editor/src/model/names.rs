//! Names as a designer types them, and the ids that they give.

use waydown_content::Id;

use crate::document::EditError;

/// Leaves room for a file's extension, within a file system's 255 bytes.
const LONGEST_ID_BYTES: usize = 200;

/// An id for a name: "Cave Rat" gives `cave-rat`.
pub fn slug(name: &str) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect::<Vec<_>>().join("-")
}

/// The form in which two ids are equal if they could name one file. Some disks ignore case.
pub fn folded(id: &str) -> Id {
    Id::new("", &id.to_lowercase())
}

pub fn capitalised(words: &str) -> String {
    let (initial, rest) = words.split_at(words.ceil_char_boundary(1));
    initial.to_uppercase() + rest
}

pub fn check_id(id: &str) -> Result<(), EditError> {
    let needed = if id.len() > LONGEST_ID_BYTES {
        "a shorter name"
    } else if !Id::is_valid_part(id) || id.starts_with('.') {
        "an id that can be a file's name, such as `cave-bat`"
    } else {
        return Ok(());
    };
    Err(EditError::Refused(format!("It needs {needed}.")))
}

/// An id as a list or a form shows it. Most are base's, so that is left off.
pub fn shown(written: &str) -> &str {
    written.split_once(':').filter(|(pack, _)| *pack == Id::BASE).map_or(written, |(_, name)| name)
}
