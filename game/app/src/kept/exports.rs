//! Naming the files that the player writes to send to someone: sets and problem reports.

use std::fs;
use std::path::PathBuf;

use waydown_host::Home;

/// A name that no file has yet in a folder of the home, which is made if it is missing.
pub fn free_path(home: &Home, folder: &str, (stem, extension): (&str, &str)) -> PathBuf {
    let folder = home.path(folder).unwrap_or(folder.into());
    // If this fails, so does writing the file, which says why.
    _ = fs::create_dir_all(&folder);
    let names = (1..).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
    names.into_iter().find(|it| !it.exists()).unwrap_or_default()
}
