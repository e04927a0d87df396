//! From paths to a registry.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use waydown_content::{Id, Manifest, PackFiles, Place, Problem};
use waydown_runtime::Registry;

use crate::source::{self, OpenedPack};
use crate::{Home, Library, Switches, Vetter, order};

/// What became of one pack.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub path: PathBuf,
    /// Unless it was too broken to tell, or is inside a library that is turned off.
    pub manifest: Option<Manifest>,
    /// Whether it was asked for, rather than found in a packs folder.
    pub named: bool,
    pub is_off: bool,
    /// Whether a dynamic library of its own is running in this process.
    pub is_native: bool,
    /// Where Cargo put its library, if that is not inside the pack.
    pub built: Option<PathBuf>,
    pub problems: Vec<Problem>,
}

impl Report {
    pub fn id(&self) -> Option<&str> {
        Some(&self.manifest.as_ref()?.id)
    }

    pub fn loaded(&self) -> bool {
        !self.is_off && !self.problems.iter().any(Problem::is_error)
    }
}

#[derive(Clone)]
pub struct Loaded {
    /// Holds every pack without an error.
    pub registry: Arc<Registry>,
    pub reports: Vec<Report>,
    /// Each of those packs in order, with the registry as it was once that pack had loaded.
    steps: Vec<(Arc<OpenedPack>, Arc<Registry>)>,
}

impl Loaded {
    /// Just these packs and what they now require, since a run keeps the packs that it began with.
    pub fn only<'a>(&'a self, ids: impl IntoIterator<Item = &'a str>) -> Arc<Registry> {
        let mut wanted: BTreeSet<&str> = ids.into_iter().chain([Id::BASE]).collect();
        for (pack, _) in self.steps.iter().rev() {
            if wanted.contains(pack.manifest.id.as_str()) {
                wanted.extend(pack.manifest.requires.iter().map(|it| it.pack.as_str()));
            }
        }
        let is_wanted =
            |(pack, _): &&(Arc<OpenedPack>, _)| wanted.contains(pack.manifest.id.as_str());
        let unbroken = self.steps.iter().take_while(is_wanted).count();
        let first = self.steps[..unbroken].last().map(|(_, it)| it.clone()).unwrap_or_default();
        self.steps[unbroken..].iter().filter(is_wanted).fold(first, |registry, (pack, _)| {
            // Its files are read again, and may have broken since.
            let (grown, problems) = with_pack(&registry, pack);
            if problems.iter().any(Problem::is_error) { registry } else { Arc::new(grown) }
        })
    }
}

/// Gathers packs, and then loads them in order.
pub struct Loader {
    vetter: Vetter,
    seen: BTreeSet<PathBuf>,
    draft: Option<PathBuf>,
    packs: Vec<(Report, Option<Arc<OpenedPack>>)>,
}

impl Loader {
    pub fn new(vetter: Vetter) -> Self {
        Self { vetter, seen: BTreeSet::new(), draft: None, packs: Vec::new() }
    }

    /// Adds a library that carries its pack, such as base. Messages call it `label`.
    pub fn library(self, label: &str, library: Library) -> Self {
        self.add(named(Path::new(label)), |_, problems| {
            source::open_library(Path::new(label), library, problems)
        })
    }

    /// Adds a pack from files that are already at hand.
    pub fn files(self, files: PackFiles) -> Self {
        self.add(named(files.label()), |vetter, problems| {
            source::open_files(files, Some(vetter), problems)
        })
    }

    /// Adds a pack that is being edited. Whatever can be read of it is kept, errors or not.
    pub fn draft(mut self, files: PackFiles, runs_native_code: bool) -> Self {
        self.is_new(files.label());
        self.draft = Some(files.label().to_owned());
        self.add(named(files.label()), |vetter, problems| {
            source::open_files(files, runs_native_code.then_some(vetter), problems)
        })
    }

    /// Adds folders, zips and libraries that the user named.
    pub fn paths(self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        paths.into_iter().fold(self, |loader, path| loader.path(named(path.as_ref())))
    }

    /// Adds what is in the packs folders. A pack that was named before hides its installed copy.
    pub fn installed(self, home: &Home) -> Self {
        let switches = Switches::read(home);
        let paths = home.pack_folders().into_iter().flat_map(|folder| source::packs_in(&folder));
        paths.fold(self, |mut loader, path| match &switches {
            Ok(switches) => {
                loader.path(Report { is_off: switches.is_off(&path), path, ..Report::default() })
            }
            // Nothing is loaded, since any pack may be one that was turned off for crashing.
            Err(cause) => {
                let file = home.path(Switches::FILE).unwrap_or_default();
                let problem = Place::start_of(file.to_string_lossy()).error(format!(
                    "cannot tell which packs are turned off ({cause}); mend or delete this file"
                ));
                loader
                    .packs
                    .push((Report { path, problems: vec![problem], ..Report::default() }, None));
                loader
            }
        })
    }

    pub fn load(self) -> Loaded {
        let (mut reports, opened): (Vec<Report>, Vec<_>) = self.packs.into_iter().unzip();
        let by_id: BTreeMap<&str, (usize, &Arc<OpenedPack>)> = opened
            .iter()
            .enumerate()
            .filter_map(|(index, pack)| {
                pack.as_ref().map(|pack| (pack.manifest.id.as_str(), (index, pack)))
            })
            .collect();
        let found: BTreeMap<&str, &Manifest> =
            by_id.iter().map(|(id, (_, pack))| (*id, &pack.manifest)).collect();

        let (mut registry, mut steps) = (Arc::<Registry>::default(), Vec::new());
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
                let (grown, problems) = with_pack(&registry, pack);
                report.problems.extend(problems);
                if report.loaded() || is_draft {
                    registry = Arc::new(grown);
                    steps.push((pack.clone(), registry.clone()));
                }
            }
        }
        Loaded { registry, reports, steps }
    }

    fn is_new(&mut self, path: &Path) -> bool {
        let folder = crate::cargo::pack_folder(path);
        self.seen.insert(folder.canonicalize().unwrap_or(folder))
    }

    fn path(mut self, report: Report) -> Self {
        if !self.is_new(&report.path) {
            return self;
        }
        if report.is_off {
            let manifest =
                source::open_path(&report.path, None, &mut Vec::new()).map(|it| it.manifest);
            self.packs.push((Report { manifest, ..report }, None));
            return self;
        }
        let path = report.path.clone();
        self.add(report, |vetter, problems| source::open_path(&path, Some(vetter), problems))
    }

    fn add(
        mut self,
        mut report: Report,
        open: impl FnOnce(&Vetter, &mut Vec<Problem>) -> Option<OpenedPack>,
    ) -> Self {
        let mut opened = open(&self.vetter, &mut report.problems);
        if let Some(OpenedPack { manifest, library, built, .. }) = &opened {
            (report.manifest, report.built) = (Some(manifest.clone()), built.clone());
            report.is_native = library.as_ref().is_some_and(|it| it.hash.is_some());
            let mut others = self.packs.iter().map(|(other, _)| other);
            if let Some(first) = others.find(|it| !it.is_off && it.id() == report.id()) {
                if first.named && !report.named && manifest.id != Id::BASE {
                    return self;
                }
                report.problems.push(manifest.place.error(format!(
                    "the id `{}` is already taken by the pack at {}",
                    manifest.id,
                    first.path.display()
                )));
                opened = None;
            }
        }
        self.packs.push((report, opened.map(Arc::new)));
        self
    }
}

fn with_pack(registry: &Registry, pack: &OpenedPack) -> (Registry, Vec<Problem>) {
    let library = pack.library.as_ref();
    let hash = library.and_then(|it| it.hash).unwrap_or(0) as u64;
    registry.with_pack(&pack.manifest, &pack.files, library.map(|it| &it.program), hash)
}

fn named(path: &Path) -> Report {
    Report { path: path.to_owned(), named: true, ..Report::default() }
}
