//! Where the user's own files live.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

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

    /// Where installed packs are, which load without being named. The working directory is never one,
    /// as a pack can run native code.
    pub fn pack_folders(&self) -> Vec<PathBuf> {
        let beside_binary =
            env::current_exe().ok().and_then(|path| Some(path.parent()?.to_owned()));
        self.data.iter().chain(&beside_binary).map(|folder| folder.join("packs")).collect()
    }
}
