//! Hearing from the system that certain files and folders may have changed.
//!
//! Only folders are listened to, as a file's own notifications end when a rename replaces it. None is
//! listened to recursively, which would take in all of a `.git` or a `target`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use notify::{Config, Event, EventKindMask, PathOp, RecommendedWatcher, Watcher};

/// Where a change matters. Links are resolved in each path's folders, to match what the system reports.
#[derive(Clone, Default, PartialEq)]
pub struct Interests {
    /// Anything directly in one of these.
    folders: BTreeSet<PathBuf>,
    /// Just these, whose folders exist though they may not.
    paths: BTreeSet<PathBuf>,
}

impl Interests {
    /// Adds a folder, which need not exist yet, and what is directly in it.
    pub fn add_folder(&mut self, folder: &Path) {
        self.add_path(folder);
        self.folders.extend(folder.canonicalize().ok().filter(|it| it.is_dir()));
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|it| it.is_symlink()) {
                self.add_path(&entry.path());
            }
        }
    }

    /// Adds a path, or else the first folder that is missing on the way to it. Each link on that way
    /// is added too, with its target, as either may be replaced.
    pub fn add_path(&mut self, path: &Path) {
        let Ok(path) = std::path::absolute(path) else { return };
        let resolved = |it: &Path| Some(it.parent()?.canonicalize().ok()?.join(it.file_name()?));
        let nearest = path.ancestors().find_map(resolved);
        let links = path.ancestors().filter(|it| it.is_symlink()).filter_map(resolved);
        for found in nearest.into_iter().chain(links) {
            if self.paths.insert(found.clone())
                && let (Some(folder), Ok(target)) = (found.parent(), found.read_link())
            {
                self.add_path(&folder.join(target));
            }
        }
    }

    fn folders_to_listen_to(&self) -> BTreeSet<&Path> {
        let parents = self.paths.iter().filter_map(|it| it.parent());
        self.folders.iter().map(PathBuf::as_path).chain(parents).collect()
    }

    fn covers(&self, path: &Path) -> bool {
        // In order, a path is followed by those under it, which move when it does.
        let next = self.paths.range(path.to_owned()..).next();
        next.is_some_and(|it| it.starts_with(path))
            || path.parent().is_some_and(|it| self.folders.contains(it))
    }
}

pub struct Listener {
    /// Gets the events that may matter, and the errors, since an event may have been lost in one.
    pub(super) heard: Receiver<notify::Result<Event>>,
    _watcher: RecommendedWatcher,
}

impl Listener {
    pub fn new(interests: Interests) -> notify::Result<Self> {
        let folders = interests.folders_to_listen_to();
        let folders = folders.into_iter().map(PathOp::watch_non_recursive).collect();
        let (sender, heard) = mpsc::channel();
        let pass_on = move |event: notify::Result<Event>| {
            let matters =
                |it: &Event| it.need_rescan() || it.paths.iter().any(|it| interests.covers(it));
            if event.as_ref().map_or(true, matters) {
                // This fails only once the listener has been dropped.
                let _ = sender.send(event);
            }
        };
        // Leaves out opening and closing, or loading a pack would be heard.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(pass_on, config)?;
        watcher.update_paths(folders).map_err(|it| it.source)?;
        Ok(Self { heard, _watcher: watcher })
    }

    pub fn has_heard_nothing(&self) -> bool {
        self.heard.try_recv().is_err()
    }
}
