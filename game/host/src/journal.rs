//! Telling that the editor has replaced only some of a pack's files.

use std::path::Path;

use waydown_content::{Place, Problem, limits, read_file};

/// The file in a pack's folder in which the editor lists a save until all of it is done.
pub const NAME: &str = ".waydown-save";
/// The journal's last line. No file is replaced before it is there.
pub const COMMITTED: &str = "\ncommitted\n";

pub(crate) fn half_saved(folder: &Path) -> Option<Problem> {
    let journal = read_file(&folder.join(NAME), limits::YAML_BYTES).ok()?;
    journal.ends_with(COMMITTED.as_bytes()).then(|| {
        Place::start_of(folder.to_string_lossy())
            .error("this pack is half saved; open it in the editor, which finishes the save")
    })
}
