//! Where the user's own files live.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

pub(crate) const PACKS: &str = "packs";

#[derive(Clone)]
pub struct Home {
    data: Option<PathBuf>,
}

impl From<PathBuf> for Home {
    fn from(folder: PathBuf) -> Self {
        Self { data: Some(folder) }
    }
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

    /// A file or folder of the user's, which may not exist yet. `None` if the user has no home.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join(name))
    }

    /// Replaces one of the user's files whole, or not at all.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name).ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    /// Where installed packs are, which load without being named. The working directory is never one.
    pub fn pack_folders(&self) -> Vec<PathBuf> {
        self.path(PACKS).into_iter().chain(shipped_packs()).collect()
    }
}

/// The folder of the packs that came with the game.
pub(crate) fn shipped_packs() -> Option<PathBuf> {
    Some(program_path()?.with_file_name(PACKS))
}

/// Where this program was when it was first asked, as the answer changes once its file is replaced.
pub(crate) fn program_path() -> Option<&'static Path> {
    static PATH: LazyLock<Option<PathBuf>> = LazyLock::new(|| env::current_exe().ok());
    PATH.as_deref()
}
