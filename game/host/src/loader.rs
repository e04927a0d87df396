//! From paths to a registry.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use waydown_content::{Manifest, PackFiles, Place};

use crate::found::{Found, Origin};
use crate::home::shipped_packs;
use crate::loaded::Versions;
use crate::selection::{Request, Step, with_requirements};
use crate::source::Source;
use crate::{Home, Library, Loaded, Report, Switches, Vetter, cargo, folders};

/// Gathers packs, and then loads them in order. A library that is named or ships with the game may
/// run, and any other only once the user has agreed to it. A module always may.
pub struct Loader {
    vetter: Vetter,
    seen: BTreeSet<PathBuf>,
    found: Vec<Arc<Found>>,
    earlier: Vec<Step>,
    /// Whether an installed pack loads only if a named one requires it.
    only_if_required: bool,
    prefers_modules: bool,
}

impl Loader {
    pub fn new(vetter: Vetter) -> Self {
        Self {
            vetter,
            seen: BTreeSet::new(),
            found: Vec::new(),
            earlier: Vec::new(),
            only_if_required: false,
            prefers_modules: false,
        }
    }

    /// Begins with the packs that were named for an earlier load.
    pub fn after(loaded: &Loaded) -> Self {
        let mut loader = Self::new(loaded.vetter.clone());
        for pack in loaded.found.iter().filter(|it| it.is_named()) {
            loader.is_new(&pack.path);
            loader.found.push(pack.clone());
        }
        Self { earlier: loaded.selection.steps.clone(), ..loader }
    }

    /// Of a pack that is named after this and holds both, the module runs and not the library.
    pub fn preferring_modules(self, prefers_modules: bool) -> Self {
        Self { prefers_modules, ..self }
    }

    /// Adds a library that carries its pack, such as base. Messages call it `label`.
    pub fn library(mut self, label: &str, library: Library) -> Self {
        self.found.push(Found::linked(Path::new(label), library, self.vetter.clone()).into());
        self
    }

    /// Adds a pack from files that are already at hand.
    pub fn files(mut self, files: PackFiles) -> Self {
        let path = files.label().to_owned();
        self.add(&path, Origin::Named, Source::of_files(files), None);
        self
    }

    /// Adds a pack that is being edited. Whatever can be read of it is kept, errors or not.
    pub fn draft(mut self, files: PackFiles, home: &Home) -> Self {
        let path = files.label().to_owned();
        self.is_new(&path);
        self.add(&path, Origin::Draft, Source::of_files(files), Some(home));
        self
    }

    /// Adds folders, zips, libraries and modules that the user named.
    pub fn paths(mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        for path in paths {
            if self.is_new(path.as_ref()) {
                for source in Source::all_at(path.as_ref()) {
                    self.add(path.as_ref(), Origin::Named, source, None);
                }
            }
        }
        self
    }

    /// Adds what is in the packs folders. A pack that was named before hides its installed copy.
    pub fn installed(mut self, home: &Home) -> Self {
        let switches = Switches::read(home);
        let shipped = shipped_packs().and_then(|it| it.canonicalize().ok());
        let mut packs = Vec::new();
        for folder in home.pack_folders() {
            let asks = (shipped.is_none() || folder.canonicalize().ok() != shipped).then_some(home);
            let vetter = self.vetter.clone().recalling();
            for path in folders::packs_in(&folder).into_iter().filter(|it| self.is_new(it)) {
                let sources = match &switches {
                    Ok(_) => Source::all_at(&path),
                    // Nothing is loaded, since any pack may be one that was turned off for crashing.
                    Err(cause) => {
                        let file = home.path(Switches::FILE).unwrap_or_default();
                        vec![Place::start_of(file.to_string_lossy()).error(format!(
                            "cannot tell which packs are turned off ({cause}); mend or delete this file"
                        )).into()]
                    }
                };
                let found =
                    |source| Found::new(&path, Origin::Installed, source, vetter.clone(), asks);
                packs.extend(sources.into_iter().map(found));
            }
        }
        // A library that another needs beside it is no pack, and nor is a folder of such.
        let all = self.found.iter().map(Arc::as_ref).chain(&packs);
        let helpers: BTreeSet<_> =
            all.filter_map(Found::code).flat_map(|it| it.helpers()).collect();
        packs.retain(|it| {
            it.id().is_some() || !helpers.iter().any(|helper| helper.starts_with(&it.path))
        });
        packs.retain(|it| it.untrusted.is_none() || !folders::has_module(&it.path));
        if let Ok(switches) = switches {
            self.identify(&packs, &switches);
            switches.apply(&mut packs, home);
        }
        self.found.extend(packs.into_iter().map(Arc::new));
        self
    }

    /// As [`installed`](Self::installed), but loads only what the named packs require or may use.
    pub fn installed_if_required(self, home: &Home) -> Self {
        Self { only_if_required: true, ..self }.installed(home)
    }

    pub fn load(self) -> Loaded {
        let mut named = self.named_ids();
        named.sort_unstable();
        let selection = Request {
            found: &self.found,
            takes_optional: true,
            ids: self.only_if_required.then_some(&named),
            allows: &|it| !it.is_off,
            earlier: &self.earlier,
        }
        .load();
        Loaded {
            registry: selection.registry(),
            reports: Report::all(&self.found, &selection),
            found: self.found,
            selection,
            vetter: self.vetter,
            versions: Versions::Recent,
        }
    }

    /// Reports on each pack at a path as if it were installed, without running or loading it.
    pub fn inspect(self, path: &Path, home: &Home) -> Vec<Report> {
        let found =
            |source| Found::new(path, Origin::Installed, source, self.vetter.clone(), Some(home));
        Source::all_at(path).into_iter().map(|it| Report::of(&found(it))).collect()
    }

    /// Vets the packs that are one library or module, but for those that are off by name or cannot be required.
    fn identify(&self, installed: &[Found], switches: &Switches) {
        let mut unknown: Vec<&Found> = installed
            .iter()
            .filter(|it| it.id().is_none() && !switches.is_off(it.file_name()))
            .collect();
        loop {
            let all = self.found.iter().map(Arc::as_ref).chain(installed);
            let named = self.named_ids();
            let mut required = with_requirements(&named, all.filter_map(Found::manifest), true);
            required.retain(|id| !named.contains(id) && *id != Manifest::GAME);
            let is_wanted =
                |it: &mut &Found| !self.only_if_required || required.iter().any(|id| it.may_be(id));
            let wanted: Vec<_> = unknown.extract_if(.., is_wanted).collect();
            if wanted.is_empty() {
                return;
            }
            for pack in wanted {
                pack.identify();
            }
        }
    }

    fn named_ids(&self) -> Vec<&str> {
        self.found.iter().filter(|it| it.is_named()).filter_map(|it| it.id()).collect()
    }

    fn is_new(&mut self, path: &Path) -> bool {
        let folder = cargo::pack_folder(path);
        self.seen.insert(folder.canonicalize().unwrap_or(folder))
    }

    fn add(&mut self, path: &Path, origin: Origin, mut source: Source, asks: Option<&Home>) {
        if self.prefers_modules && source.module.as_ref().is_some_and(|it| !it.is_built) {
            source.code = None;
        }
        let pack = Found::new(path, origin, source, self.vetter.clone(), asks);
        pack.identify();
        self.found.push(Arc::new(pack));
    }
}
