//! Telling cheaply whether packs' files have changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::{Home, Switches, cargo, source};

/// No pack has more folders inside one another than this.
const DEEPEST: usize = 8;

/// A file's size, and when it was last written.
pub type Stamp = (u64, Option<SystemTime>);

type Look = BTreeMap<PathBuf, BTreeMap<String, Stamp>>;

/// Watches some packs, their crates' libraries, and everything that is installed.
pub struct Watch {
    named: Vec<PathBuf>,
    /// A pack whose own files someone else watches.
    draft: Option<PathBuf>,
    home: Home,
    reported: Look,
    last: Look,
}

impl Watch {
    /// How often to ask. A change is reported on the second look that sees it.
    pub const INTERVAL: Duration = Duration::from_millis(120);

    /// Make it before loading, so that no change can slip in between.
    pub fn new(named: Vec<PathBuf>, home: Home) -> Self {
        Self::start(named, None, home)
    }

    /// For an editor, which watches the open pack's own files itself.
    pub fn libraries_of(draft: PathBuf, home: Home) -> Self {
        Self::start(Vec::new(), Some(draft), home)
    }

    fn start(named: Vec<PathBuf>, draft: Option<PathBuf>, home: Home) -> Self {
        let blind = Self { named, draft, home, reported: Look::new(), last: Look::new() };
        let last = blind.look();
        Self { reported: last.clone(), last, ..blind }
    }

    /// Whether files have changed and then held still: one that is being written is not news yet.
    pub fn has_changed(&mut self) -> bool {
        let now = self.look();
        let is_still = std::mem::replace(&mut self.last, now) == self.last;
        let is_news = is_still && self.reported != self.last;
        if is_news {
            self.reported.clone_from(&self.last);
        }
        is_news
    }

    fn look(&self) -> Look {
        let installed = self.home.pack_folders().into_iter().flat_map(|it| source::packs_in(&it));
        let packs = installed.chain(self.named.iter().cloned()).map(|it| cargo::pack_folder(&it));
        let others =
            packs.filter(|it| self.draft.is_none() || it.canonicalize().ok() != self.draft);
        let roots = others.flat_map(|pack| cargo::builds(&pack).into_iter().chain([pack]));
        let roots = roots
            .chain(self.draft.iter().flat_map(|it| cargo::builds(it)))
            .chain(self.home.path(Switches::FILE));
        roots.map(|root| (root.clone(), stamps(&root))).collect()
    }
}

/// Each file under `root` that is not hidden, by its path from there. A lone file's path is empty.
///
/// A link to a folder outside `root` counts as one file, since nothing in it can be read.
pub fn stamps(root: &Path) -> BTreeMap<String, Stamp> {
    let mut walk = Walk { root: root.canonicalize().unwrap_or_default(), found: BTreeMap::new() };
    walk.visit(root, "", false);
    walk.found
}

struct Walk {
    root: PathBuf,
    found: BTreeMap<String, Stamp>,
}

impl Walk {
    fn visit(&mut self, path: &Path, name: &str, is_past_a_link: bool) {
        let Ok(metadata) = path.metadata() else { return };
        let is_link = metadata.is_dir() && !name.is_empty() && path.is_symlink();
        if metadata.is_file() {
            self.found.insert(name.to_owned(), (metadata.len(), metadata.modified().ok()));
        } else if is_link && path.canonicalize().is_ok_and(|it| !it.starts_with(&self.root)) {
            self.found.insert(name.to_owned(), (0, None));
        } else if !(is_link && is_past_a_link) && name.matches('/').count() < DEEPEST {
            // One link is followed and no second, as a loop of them multiplies the paths.
            for entry in fs::read_dir(path).into_iter().flatten().flatten() {
                if let Some(own) = entry.file_name().to_str().filter(|it| !it.starts_with('.')) {
                    let name = if name.is_empty() { own.into() } else { format!("{name}/{own}") };
                    self.visit(&entry.path(), &name, is_past_a_link || is_link);
                }
            }
        }
    }
}
