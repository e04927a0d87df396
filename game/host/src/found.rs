//! One pack that has been found. Every way to its native code passes through here.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use memchr::memmem;
use waydown_content::{Manifest, PackFiles, Place, Problem, limits};
use waydown_runtime::Registry;

use crate::folders::YAML_EXTENSIONS;
use crate::module::{self, ModuleFile};
use crate::native::Code;
use crate::source::{Source, unloadable};
use crate::{CodeKind, Home, Library, Untrusted, Vetter};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Named,
    /// Open in the editor.
    Draft,
    /// In a packs folder.
    Installed,
}

pub struct Found {
    /// What was named, or what lies in the packs folder. Several packs may share it.
    pub path: PathBuf,
    pub origin: Origin,
    pub is_off: bool,
    pub untrusted: Option<Untrusted>,
    /// A library that the user has not agreed to, in whose place the pack's module runs.
    pub passed_over: Option<Untrusted>,
    source: Source,
    vetter: Vetter,
    /// For a pack that is one library or module: the pack inside, as far as vetting shows it.
    inside: OnceLock<Source>,
    library: OnceLock<Result<Library, Problem>>,
}

impl Found {
    /// With `asks`, its native code runs only if that home has a record of agreement to it.
    pub fn new(
        path: &Path,
        origin: Origin,
        mut source: Source,
        vetter: Vetter,
        asks: Option<&Home>,
    ) -> Self {
        let mut untrusted = asks
            .zip(source.code.as_ref())
            .and_then(|(home, code)| Untrusted::find(home, path, code));
        let passed_over = untrusted.take_if(|_| source.module.is_some());
        if let Some((module, _)) = source.module.as_ref().zip(passed_over.as_ref()) {
            source.code = None;
            if module.is_built {
                source.problems.push(module.place().warning(format!(
                    "this module runs in place of a newer library that you have not agreed to run; bring it up to date with `cargo build --release --target {}`",
                    module::TARGET
                )));
            }
        }
        let (inside, library) = Default::default();
        Self {
            path: path.to_owned(),
            origin,
            is_off: false,
            untrusted,
            passed_over,
            source,
            vetter,
            inside,
            library,
        }
    }

    pub fn linked(label: &Path, library: Library, vetter: Vetter) -> Self {
        let source = Source::embedded(label, library.embedded_pack(label));
        Self {
            library: Ok(library).into(),
            ..Self::new(label, Origin::Named, source, vetter, None)
        }
    }

    pub fn is_named(&self) -> bool {
        self.origin != Origin::Installed
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn code(&self) -> Option<&Code> {
        self.source.code.as_ref()
    }

    /// Its module, whether or not a library runs in its place.
    pub fn module(&self) -> Option<&ModuleFile> {
        self.source.module.as_ref()
    }

    /// What runs, or would.
    pub fn code_kind(&self) -> CodeKind {
        match self.library.get() {
            Some(Ok(library)) if library.is_sandboxed => CodeKind::Sandboxed,
            Some(Ok(_)) => CodeKind::Native,
            _ if self.code().is_some() => CodeKind::Native,
            _ if self.module().is_some() => CodeKind::Sandboxed,
            _ => CodeKind::Data,
        }
    }

    /// That of a pack that is one library is known only after [`identify`](Self::identify).
    pub fn manifest(&self) -> Option<&Manifest> {
        self.inside.get().unwrap_or(&self.source).manifest.as_ref()
    }

    pub fn files(&self) -> Option<&PackFiles> {
        self.inside.get().unwrap_or(&self.source).files.as_ref()
    }

    pub fn id(&self) -> Option<&str> {
        Some(&self.manifest()?.id)
    }

    /// Learns which pack is inside a module, or by having it vetted, inside a library that may run.
    pub fn identify(&self) {
        if let Some(module) = self.module().filter(|_| self.source.files.is_none()) {
            self.inside.get_or_init(|| match self.library.get_or_init(|| module.load()) {
                Ok(library) => {
                    Source::embedded(&module.label, library.embedded_pack(&module.label))
                }
                Err(problem) => problem.clone().into(),
            });
        }
        let Some(code) = self.runnable_code().filter(|_| self.source.files.is_none()) else {
            return;
        };
        self.inside.get_or_init(|| match self.vetter.vet(code) {
            Ok(outline) => {
                let files = (!outline.is_empty()).then(|| PackFiles::memory(&code.label, outline));
                Source::embedded(&code.label, files)
            }
            Err(cause) => unloadable(&code.label, &cause).into(),
        });
    }

    /// Whether it is this pack or, if its id cannot be read, has that word in its name or its bytes.
    pub fn may_be(&self, id: &str) -> bool {
        if let Some(manifest) = self.manifest() {
            return manifest.answers_to(id);
        }
        let has_id = |bytes: &[u8]| memmem::find(bytes, id.as_bytes()).is_some();
        let manifest = self.source.files.as_ref().and_then(|files| {
            let read =
                |it| files.read(&format!("{}.{it}", Manifest::STEM), limits::YAML_BYTES).ok();
            YAML_EXTENSIONS.into_iter().find_map(read)
        });
        self.file_name().to_lowercase().replace('_', "-").contains(id)
            || manifest.is_some_and(|it| has_id(&it))
            || self.code().is_some_and(|it| has_id(it.library()))
            || self.module().is_some_and(|it| has_id(&it.bytes))
    }

    /// Those that are known without loading it.
    pub fn problems(&self) -> Vec<Problem> {
        let untrusted = self.untrusted.iter().map(|it| {
            let place = self.manifest().map(|it| it.library_place().clone());
            place.unwrap_or_else(|| Place::start_of(self.path.to_string_lossy())).error(format!(
                "this pack has native code that you have not agreed to run; {}",
                it.advice()
            ))
        });
        let read = [&self.source].into_iter().chain(self.inside.get());
        read.flat_map(|it| it.problems.clone()).chain(untrusted).collect()
    }

    /// Whether a dynamic library of its own is in this process.
    pub fn is_native(&self) -> bool {
        matches!(self.library.get(), Some(Ok(library)) if library.hash.is_some() && !library.is_sandboxed)
    }

    /// Adds it to a registry, and gives the problems that this shows.
    pub fn load_onto(&self, registry: &Registry) -> (Registry, Vec<Problem>) {
        let loaded = self.load_code();
        let library = loaded.and_then(|it| it.as_ref().ok());
        let mut problems: Vec<Problem> =
            loaded.and_then(|it| it.as_ref().err()).cloned().into_iter().collect();
        let embedded = library
            .filter(|_| self.source.files.is_none())
            .and_then(|it| it.embedded_pack(&self.path));
        let files = self.source.files.as_ref().or(embedded.as_ref());
        let Some((manifest, files)) = self.manifest().zip(files) else {
            return (registry.clone(), problems);
        };
        let hash = library.and_then(|it| it.hash).unwrap_or(0) as u64;
        let (grown, more) =
            registry.with_pack(manifest, files, library.map(|it| &it.program), hash);
        problems.extend(more);
        (grown, problems)
    }

    fn load_code(&self) -> Option<&Result<Library, Problem>> {
        let load = |code: &Code| {
            self.vetter.load(code).or_else(|cause| {
                // A library may need more than this system has. An older build is no stand-in, though.
                let spare = self.module().filter(|it| !it.is_built).and_then(|it| it.load().ok());
                spare.ok_or_else(|| unloadable(&code.label, &cause))
            })
        };
        match (self.runnable_code(), self.module()) {
            (Some(code), _) => Some(self.library.get_or_init(|| load(code))),
            (None, Some(module)) => Some(self.library.get_or_init(|| module.load())),
            (None, None) => self.library.get(),
        }
    }

    fn runnable_code(&self) -> Option<&Code> {
        self.code().filter(|_| self.untrusted.is_none())
    }
}
