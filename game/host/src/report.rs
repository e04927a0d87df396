//! What became of each pack.

use std::path::PathBuf;
use std::sync::Arc;

use waydown_content::{Id, Manifest, PackFiles, Problem};

use crate::Untrusted;
use crate::found::Found;
use crate::selection::Selection;

/// What a pack can do to the machine that it runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CodeKind {
    /// It has no code.
    #[default]
    Data,
    /// Its code is a WebAssembly module.
    Sandboxed,
    /// Its code is a dynamic library, or is linked in.
    Native,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What was named, or what lies in the packs folder. Several packs may share it.
    pub path: PathBuf,
    /// Unless it was too broken to tell, or is inside a library that has not been run.
    pub manifest: Option<Manifest>,
    /// Unless they are inside a library that has not been run.
    pub files: Option<PackFiles>,
    /// Whether it was asked for, rather than found in a packs folder.
    pub named: bool,
    pub is_off: bool,
    /// Whether it was passed over, for another version of it or because nothing requires it.
    pub is_unused: bool,
    /// Whether a dynamic library of its own is running in this process.
    pub is_native: bool,
    /// Its dynamic library, running or not.
    pub library: Option<PathBuf>,
    /// Its WebAssembly module, running or not.
    pub module: Option<PathBuf>,
    pub code: CodeKind,
    /// Where Cargo put its library or module, if that is not inside the pack.
    pub built: Option<PathBuf>,
    pub untrusted: Option<Untrusted>,
    /// A library that the user has not agreed to, in whose place its module runs.
    pub passed_over: Option<Untrusted>,
    pub problems: Vec<Problem>,
}

impl Report {
    pub fn id(&self) -> Option<&str> {
        Some(&self.manifest.as_ref()?.id)
    }

    pub fn loaded(&self) -> bool {
        !self.is_off && !self.is_unused && !self.problems.iter().any(Problem::is_error)
    }

    /// A pack that is named hides the installed ones with its id, and they get no report.
    pub(crate) fn all(found: &[Arc<Found>], selection: &Selection) -> Vec<Self> {
        let registry = selection.registry();
        let conflicts = registry.catalog.conflicts();
        let report = |(place, pack): (usize, &Arc<Found>)| {
            let mut report = Self::of(pack);
            let Some(manifest) = pack.manifest() else { return Some(report) };
            let has_its_id = |it: &&Arc<Found>| it.id() == pack.id();
            let named = found[..place].iter().filter(has_its_id).find(|it| it.is_named());
            if named.is_some() && !pack.is_named() && manifest.id != Id::BASE {
                return None;
            }
            if let Some(problems) = selection.tried.get(&place) {
                report.problems.clone_from(problems);
                // Another version of the winner may have been tried, and have failed.
                let has_loaded = !problems.iter().any(Problem::is_error);
                let won = conflicts.iter().filter(|(id, _)| has_loaded && *id == manifest.id);
                report.problems.extend(won.map(|(_, warning)| warning.clone()));
            } else if !pack.is_off && pack.untrusted.is_none() {
                let tried = selection.tried.keys().map(|&it| &found[it]);
                let twin = tried
                    .filter(has_its_id)
                    .find(|it| it.manifest().is_some_and(|it| it.version == manifest.version));
                // One release may be installed both as a module and as a library.
                let is_other_build = |it: &&Arc<Found>| {
                    let kinds = [it.code_kind(), pack.code_kind()];
                    kinds.contains(&CodeKind::Sandboxed) && kinds.contains(&CodeKind::Native)
                };
                match named.or(twin.filter(|it| !is_other_build(it))) {
                    Some(first) => report.problems.push(manifest.place.error(format!(
                        "the id `{}` is already taken by the pack at {}",
                        manifest.id,
                        first.path.display()
                    ))),
                    None => (report.is_unused, report.problems) = (true, Vec::new()),
                }
            }
            Some(report)
        };
        found.iter().enumerate().filter_map(report).collect()
    }

    pub(crate) fn of(pack: &Found) -> Self {
        let built_library = pack.code().filter(|it| it.project.is_some()).map(|it| &it.label);
        let built_module = pack.module().filter(|it| it.is_built).map(|it| &it.label);
        Self {
            path: pack.path.clone(),
            manifest: pack.manifest().cloned(),
            files: pack.files().cloned(),
            named: pack.is_named(),
            is_off: pack.is_off,
            is_unused: false,
            is_native: pack.is_native(),
            library: pack.code().map(|it| it.label.clone()),
            module: pack.module().map(|it| it.label.clone()),
            code: pack.code_kind(),
            built: built_library.or(built_module).cloned(),
            passed_over: pack.passed_over.clone(),
            untrusted: pack.untrusted.clone(),
            problems: if pack.is_off { Vec::new() } else { pack.problems() },
        }
    }
}
