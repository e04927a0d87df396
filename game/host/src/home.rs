//! Where the user's own files live.

use std::env;
use std::path::PathBuf;

use directories::ProjectDirs;

pub struct Home {
    data: Option<PathBuf>,
}

impl Home {
    /// `WAYDOWN_HOME`, or else the platform's usual folder.
    pub fn find() -> Self {
        let chosen = env::var_os("WAYDOWN_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        Self {
            data: chosen
                .or_else(|| Some(ProjectDirs::from("", "", "Waydown")?.data_dir().to_owned())),
        }
    }

    /// The only folders that packs load from unasked. The working directory is never one.
    pub fn pack_folders(&self) -> Vec<PathBuf> {
        let beside_binary =
            env::current_exe().ok().and_then(|path| Some(path.parent()?.to_owned()));
        self.data.iter().chain(&beside_binary).map(|folder| folder.join("packs")).collect()
    }
}
