//! The packs whose native code the designer has agreed to run.

use std::io;
use std::path::Path;

use waydown_host::Home;
use xxhash_rust::xxh3::xxh3_64;

/// By folder and not by content, or each rebuild would ask again.
fn mark(pack: &Path) -> String {
    format!("editor/trusted/{:016x}", xxh3_64(pack.as_os_str().as_encoded_bytes()))
}

pub fn is_trusted(home: &Home, pack: &Path) -> bool {
    home.path(&mark(pack)).is_some_and(|it| it.is_file())
}

pub fn trust(home: &Home, pack: &Path) -> io::Result<()> {
    home.write(&mark(pack), pack.as_os_str().as_encoded_bytes())
}
