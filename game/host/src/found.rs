//! One pack that has been found. Every way to its native code passes through here.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use memchr::memmem;
use waydown_content::{Manifest, PackFiles, Place, Problem, limits};
use waydown_runtime::Registry;

use crate::folders::YAML_EXTENSIONS;
use crate::native::Code;
use crate::source::{Source, unloadable};
use crate::{Home, Library, Untrusted, Vetter};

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
    source: Source,
    vetter: Vetter,
    /// For a pack that is one library: what vetting showed of the pack inside.
    inside: OnceLock<Source>,
    library: OnceLock<Result<Library, Problem>>,
}

impl Found {
    /// With `asks`, its native code runs only if that home has a record of agreement to it.
    pub fn new(
        path: &Path,
        origin: Origin,
        source: Source,
        vetter: Vetter,
        asks: Option<&Home>,
    ) -> Self {
        let untrusted = asks
            .zip(source.code.as_ref())
            .and_then(|(home, code)| Untrusted::find(home, path, code));
        let (inside, library) = Default::default();
        Self {
            path: path.to_owned(),
            origin,
            is_off: false,
            untrusted,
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

    /// That of a pack that is one library is known only after [`identify`](Self::identify).
    pub fn manifest(&self) -> Option<&Manifest> {
        self.inside.get().unwrap_or(&self.source).manifest.as_ref()
    }

    pub fn id(&self) -> Option<&str> {
        Some(&self.manifest()?.id)
    }

    /// Learns which pack is inside a library that may run, by having it vetted.
    pub fn identify(&self) {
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
        if let Some(own) = self.id() {
            return own == id;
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
        matches!(self.library.get(), Some(Ok(library)) if library.hash.is_some())
    }

    /// Adds it to a registry, and gives the problems that this shows.
    pub fn load_onto(&self, registry: &Registry) -> (Registry, Vec<Problem>) {
        let load = |code: &Code| self.vetter.load(code).map_err(|it| unloadable(&code.label, &it));
        let loaded = self.runnable_code().map(|code| self.library.get_or_init(|| load(code)));
        let loaded = loaded.or(self.library.get());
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

    fn runnable_code(&self) -> Option<&Code> {
        self.code().filter(|_| self.untrusted.is_none())
    }
}
