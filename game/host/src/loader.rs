//! From paths to a registry.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use waydown_content::{Id, Manifest, PackFiles, Problem};

use crate::source::{self, Opened};
use crate::{Library, Registry, Vetter, order};

/// What became of one pack.
#[derive(Clone, Debug)]
pub struct Report {
    pub path: PathBuf,
    /// Unless its manifest was too broken to tell.
    pub id: Option<String>,
    /// Whether it was asked for, rather than found in a packs folder.
    pub named: bool,
    pub problems: Vec<Problem>,
}

impl Report {
    pub fn loaded(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }
}

pub struct Loaded {
    /// Holds every pack without an error.
    pub registry: Arc<Registry>,
    pub reports: Vec<Report>,
}

/// Gathers packs, and then loads them in order.
pub struct Loader {
    vetter: Vetter,
    seen: BTreeSet<PathBuf>,
    draft: Option<PathBuf>,
    packs: Vec<(Report, Option<Opened>)>,
}

impl Loader {
    pub fn new(vetter: Vetter) -> Self {
        Self { vetter, seen: BTreeSet::new(), draft: None, packs: Vec::new() }
    }

    /// Adds a library that carries its pack, such as base. Messages call it `label`.
    pub fn library(self, label: &str, library: Library) -> Self {
        self.add(Path::new(label), true, |_, problems| {
            source::open_library(Path::new(label), library, problems)
        })
    }

    /// Adds a pack from files that are already at hand.
    pub fn files(self, files: PackFiles) -> Self {
        let label = files.label().to_owned();
        self.add(&label, true, |vetter, problems| source::open_files(files, vetter, problems))
    }

    /// Adds a pack that is being edited. Whatever can be read of it is kept, errors or not.
    pub fn draft(self, files: PackFiles) -> Self {
        Self { draft: Some(files.label().to_owned()), ..self }.files(files)
    }

    /// Adds folders, zips and libraries that the user named.
    pub fn paths(self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        paths.into_iter().fold(self, |loader, path| loader.path(path.as_ref(), true))
    }

    /// Adds what is in these folders. A pack that was named before hides its installed copy.
    pub fn installed(self, folders: &[PathBuf]) -> Self {
        folders
            .iter()
            .flat_map(|folder| source::packs_in(folder))
            .fold(self, |loader, path| loader.path(&path, false))
    }

    pub fn load(self) -> Loaded {
        let (mut reports, opened): (Vec<Report>, Vec<Option<Opened>>) =
            self.packs.into_iter().unzip();
        let by_id: BTreeMap<&str, (usize, &Opened)> = opened
            .iter()
            .enumerate()
            .filter_map(|(index, pack)| {
                pack.as_ref().map(|pack| (pack.manifest.id.as_str(), (index, pack)))
            })
            .collect();
        let found: BTreeMap<&str, &Manifest> =
            by_id.iter().map(|(id, (_, pack))| (*id, &pack.manifest)).collect();

        let mut registry = Registry::default();
        let mut waiting = found.clone();
        while let Some(id) = order::next(&waiting) {
            waiting.remove(id);
            let (index, pack) = by_id[id];
            let report = &mut reports[index];
            let unmet = order::unmet(&pack.manifest, &registry.catalog, &found);
            let (is_met, is_draft) = (unmet.is_empty(), self.draft.as_ref() == Some(&report.path));
            report.problems.extend(unmet);
            if is_met || is_draft {
                // Even a pack that will not load has its other problems listed.
                let (grown, problems) = registry.with_pack(pack);
                report.problems.extend(problems);
                if report.loaded() || is_draft {
                    registry = grown;
                }
            }
        }
        Loaded { registry: Arc::new(registry), reports }
    }

    fn path(mut self, path: &Path, named: bool) -> Self {
        if !self.seen.insert(path.canonicalize().unwrap_or_else(|_| path.to_owned())) {
            return self;
        }
        self.add(path, named, |vetter, problems| source::open_path(path, vetter, problems))
    }

    fn add(
        mut self,
        path: &Path,
        named: bool,
        open: impl FnOnce(&Vetter, &mut Vec<Problem>) -> Option<Opened>,
    ) -> Self {
        let mut problems = Vec::new();
        let mut opened = open(&self.vetter, &mut problems);
        let id = opened.as_ref().map(|pack| pack.manifest.id.clone());
        if let Some((first, _)) =
            self.packs.iter().find(|(report, _)| report.id == id && id.is_some())
            && let Some(Opened { manifest, .. }) = opened.take()
        {
            if first.named && !named && manifest.id != Id::BASE {
                return self;
            }
            problems.push(manifest.place.error(format!(
                "the id `{}` is already taken by the pack at {}",
                manifest.id,
                first.path.display()
            )));
        }
        self.packs.push((Report { path: path.to_owned(), id, named, problems }, opened));
        self
    }
}
