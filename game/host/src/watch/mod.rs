//! Telling when packs' files have changed.
//!
//! The system's notifications only say when to look. Whether anything is different is decided by
//! comparing the files' stamps, so a stray notification never causes a reload.

mod listener;
mod stamps;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use listener::{Interests, Listener};
use stamps::Tree;
pub use stamps::{Stamp, stamps};

use crate::{Home, Switches, cargo, folders, journal, trust};

/// The stamps of the files under each pack, library or other root.
type Files = BTreeMap<PathBuf, BTreeMap<String, Stamp>>;

/// What was on the disk at one moment, and where a change to that would show.
#[derive(Default, PartialEq)]
struct Scan {
    files: Files,
    interests: Interests,
}

/// Watches some packs, their crates' libraries, and everything that is installed.
pub struct Watch {
    named: Vec<PathBuf>,
    /// A pack whose own files someone else watches.
    draft: Option<PathBuf>,
    home: Home,
    reported: Files,
    last: Scan,
    /// While there is one and it hears nothing, `last` is still true.
    listener: Option<Listener>,
}

impl Watch {
    /// How often to ask. A change is reported once the files have held still for this long.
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
        let (reported, last) = Default::default();
        let mut watch = Self { named, draft, home, reported, last, listener: None };
        watch.last = watch.scan();
        watch.reported.clone_from(&watch.last.files);
        watch
    }

    /// Whether files have changed and then held still since the last call, so that none is read while
    /// it is being written. While nothing changes, this does not touch the disk.
    pub fn has_changed(&mut self) -> bool {
        if self.listener.as_ref().is_some_and(Listener::has_heard_nothing) {
            return false;
        }
        // Listening starts before the scan, so that no change falls between them. If the system
        // refuses, there is no listener, and the next call scans again.
        self.listener = Listener::new(self.last.interests.clone()).ok();
        let now = self.scan();
        if now != self.last {
            (self.last, self.listener) = (now, None);
            return false;
        }
        std::mem::replace(&mut self.reported, now.files) != self.last.files
    }

    fn scan(&self) -> Scan {
        let mut scan = Scan::default();
        let mut packs = self.named.clone();
        for folder in self.home.pack_folders() {
            packs.extend(folders::packs_in(&folder));
            scan.interests.add_folder(&folder);
        }
        let packs = packs.iter().map(|it| cargo::pack_folder(it));
        let packs: Vec<PathBuf> = packs
            .filter(|it| self.draft.is_none() || it.canonicalize().ok() != self.draft)
            .collect();
        for pack in
            &packs.iter().chain(&self.draft).flat_map(|it| folders::roots(it)).collect::<Vec<_>>()
        {
            // It is hidden, but its pack cannot load until it has gone.
            scan.add(pack.join(journal::NAME));
            for folder in cargo::build_folders(pack) {
                scan.interests.add_folder(&folder);
            }
            for library in cargo::builds(pack) {
                scan.add(library);
            }
        }
        let choices =
            [Switches::FILE, trust::FOLDER].into_iter().filter_map(|it| self.home.path(it));
        for root in packs.into_iter().chain(choices) {
            scan.add(root);
        }
        scan
    }
}

impl Scan {
    fn add(&mut self, root: PathBuf) {
        let Tree { files, folders } = Tree::walk(&root);
        self.interests.add_path(&root);
        for folder in folders {
            self.interests.add_folder(&folder);
        }
        self.files.insert(root, files);
    }
}
