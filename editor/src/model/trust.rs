//! The packs whose native code the designer has agreed to run.

use std::io;
use std::path::Path;

use waydown_host::Home;
use xxhash_rust::xxh3::xxh3_64;

/// The file in the home folder that records the agreement. It is named after the pack's folder and
/// not its content, so that rebuilding the library does not ask again.
fn record_path(pack: &Path) -> String {
    format!("editor/trusted/{:016x}", xxh3_64(pack.as_os_str().as_encoded_bytes()))
}

pub fn is_trusted(home: &Home, pack: &Path) -> bool {
    home.path(&record_path(pack)).is_some_and(|it| it.is_file())
}

pub fn trust(home: &Home, pack: &Path) -> io::Result<()> {
    home.write(&record_path(pack), pack.as_os_str().as_encoded_bytes())
}
