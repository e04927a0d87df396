//! Reading and checking a library's tables.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use waydown_content::{
    BehaviourSpec, Category, Id, PackFiles, ParamSpec, PlacementKeys, Reference,
};
use waydown_plugin::abi::{
    self, Plain, Table, WdArray, WdBehaviour, WdFile, WdParam, WdPlugin, WdText,
};
use waydown_plugin::{ParamKind, Plugin};
use waydown_runtime::Program;
use waydown_runtime::native::NativeProgram;
use waydown_runtime::wasm::{Module, ModuleError, WasmProgram};

/// Keys of a reference that mean something else.
const RESERVED_PARAMS: [&str; 3] = [Reference::ID, PlacementKeys::AT, Reference::WITH];

type Files = Vec<(String, Arc<[u8]>)>;

#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error("it is not a library that this machine can load: {0}")]
    Unloadable(String),
    #[error("it was built for {0}, and this game runs on {os}, {arch}; ask its author for a build that matches", os = std::env::consts::OS, arch = std::env::consts::ARCH)]
    OtherMachine(String),
    #[error("it is truncated or damaged ({0}); copy or build it again")]
    Truncated(String),
    #[error(
        "with the libraries beside it that it needs, it is past the limit of {0} files or {1} MiB"
    )]
    TooLarge(usize, u64),
    #[error("it has no `{}` entry; a Rust plugin needs `export_plugin!`", abi::WD_ENTRY)]
    NoEntry,
    #[error("it was built for plugin ABI {0}, but this game has ABI {ours}; update Waydown or the plugin", ours = abi::WD_ABI_VERSION)]
    OtherAbi(u32),
    #[error("its tables are damaged: {0}")]
    Damaged(String),
    #[error("it crashed while loading ({0})")]
    Crashed(String),
    #[error("it was still loading after {0} seconds")]
    Hung(u64),
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Module(#[from] ModuleError),
    #[error("it could not be tried out: {0}")]
    Io(#[from] std::io::Error),
}

/// What one library offers, whether it was linked in or loaded, native or a module.
#[derive(Clone)]
pub struct Library {
    pub(crate) program: Arc<dyn Program>,
    pub(crate) files: Files,
    pub(crate) is_sandboxed: bool,
    /// Of the file that it came from. A library that is linked in has none.
    pub(crate) hash: Option<u128>,
}

impl Library {
    /// Reads a plugin that is linked in, through the same tables as any other.
    pub fn linked(plugin: Plugin) -> Result<Self, LibraryError> {
        // SAFETY: the table was just made, and is never freed.
        unsafe { Self::read(plugin.into_table(), None) }
    }

    /// `file` is what a crash in it is blamed on.
    ///
    /// # Safety
    /// `table` keeps the ABI's rules, but for what this checks: null pointers, UTF-8 and codes.
    pub(crate) unsafe fn read(
        table: *const WdPlugin,
        file: Option<&str>,
    ) -> Result<Self, LibraryError> {
        // SAFETY: the caller's promise.
        unsafe {
            let plugin =
                WdPlugin::read(table).ok_or_else(|| damaged("its entry gave a null pointer"))?;
            let (behaviours, files) = contents(&plugin)?;
            if let Some((spec, _)) = behaviours.iter().find(|(_, table)| table.call.is_none()) {
                let name = spec.id.name();
                return Err(damaged(format!("the `call` of `{name}` is a null pointer")));
            }
            let program = Arc::new(NativeProgram::new(behaviours, file));
            Ok(Self { program, files, is_sandboxed: false, hash: None })
        }
    }

    /// Reads the bytes of a WebAssembly module, which may be anything.
    pub fn module(bytes: &[u8]) -> Result<Self, LibraryError> {
        let module = Module::compile(bytes)?;
        // SAFETY: every pointer in the copy is valid.
        let (behaviours, files) = module.with_plugin(|plugin| unsafe { contents(plugin) })??;
        let program = Arc::new(WasmProgram::new(module, behaviours));
        Ok(Self { program, files, is_sandboxed: true, hash: None })
    }

    /// The files of the pack inside it.
    pub fn files(&self) -> &[(String, Arc<[u8]>)] {
        &self.files
    }

    /// The same code, with another pack inside.
    pub fn with_files(self, files: Vec<(String, Arc<[u8]>)>) -> Self {
        Self { files, ..self }
    }

    /// The pack inside it, which messages call `label`.
    pub(crate) fn embedded_pack(&self, label: &Path) -> Option<PackFiles> {
        (!self.files.is_empty()).then(|| PackFiles::memory(label, self.files.iter().cloned()))
    }
}

unsafe fn contents(
    plugin: &WdPlugin,
) -> Result<(Vec<(BehaviourSpec, WdBehaviour)>, Files), LibraryError> {
    // SAFETY: as for `Library::read`.
    unsafe {
        if plugin.abi_version != abi::WD_ABI_VERSION {
            return Err(LibraryError::OtherAbi(plugin.abi_version));
        }
        let (mut behaviours, mut files) = (Vec::new(), Vec::new());
        let mut ids = BTreeSet::new();
        for table in array::<WdBehaviour>(plugin.behaviours, "behaviours")? {
            let spec = behaviour(&table)?;
            if !ids.insert((spec.category, spec.id.clone())) {
                return Err(damaged(format!(
                    "it has two of the {} `{}`",
                    spec.category.noun(),
                    spec.id.name()
                )));
            }
            behaviours.push((spec, table));
        }
        for file in array::<WdFile>(plugin.files, "files")? {
            let bytes = file.bytes.bytes().ok_or_else(|| damaged("a file is a null pointer"))?;
            files.push((text(file.path, "a file's path")?, bytes.into()));
        }
        Ok((behaviours, files))
    }
}

fn damaged(cause: impl Into<String>) -> LibraryError {
    LibraryError::Damaged(cause.into())
}

unsafe fn text(raw: WdText, what: &str) -> Result<String, LibraryError> {
    // SAFETY: as for `Library::read`.
    unsafe { raw.text() }
        .map(str::to_owned)
        .ok_or_else(|| damaged(format!("{what} is a null pointer or not UTF-8")))
}

unsafe fn array<T: Plain>(raw: WdArray, what: &str) -> Result<Vec<T>, LibraryError> {
    // SAFETY: as for `Library::read`.
    unsafe { raw.to_vec() }.ok_or_else(|| {
        damaged(format!("its list of {what} is a null pointer or has an impossible size"))
    })
}

unsafe fn behaviour(table: &WdBehaviour) -> Result<BehaviourSpec, LibraryError> {
    // SAFETY: as for `Library::read`.
    let (name, help, params) = unsafe {
        let params = array::<WdParam>(table.params, "parameters")?
            .iter()
            .map(|it| param(it))
            .collect::<Result<Vec<_>, _>>()?;
        (text(table.id, "a behaviour's id")?, text(table.help, "a behaviour's help")?, params)
    };
    let category = match table.implements {
        abi::WD_TRAIT_OBJECT => Category::ObjectBehaviour,
        abi::WD_TRAIT_MONSTER => Category::MonsterBehaviour,
        abi::WD_TRAIT_STRATEGY => Category::Strategy,
        abi::WD_TRAIT_GENERATOR => Category::Generator,
        other => {
            return Err(damaged(format!(
                "`{name}` implements trait {other}, which this game does not know"
            )));
        }
    };
    if !Id::is_valid_part(&name) {
        return Err(damaged(format!("`{name}` cannot be an id")));
    }
    let mut taken = BTreeSet::from(RESERVED_PARAMS);
    if let Some(param) = params.iter().find(|param| !taken.insert(&param.name)) {
        return Err(damaged(format!(
            "`{name}` cannot have the parameter `{}`: that name is reserved or repeated",
            param.name
        )));
    }
    Ok(BehaviourSpec { id: Id::new("", &name), category, help, params })
}

unsafe fn param(table: &WdParam) -> Result<ParamSpec, LibraryError> {
    // SAFETY: as for `Library::read`.
    unsafe {
        let name = text(table.name, "a parameter's name")?;
        Ok(ParamSpec {
            kind: ParamKind::from_code(table.kind).ok_or_else(|| {
                damaged(format!(
                    "the parameter `{name}` has type {}, which this game does not know",
                    table.kind
                ))
            })?,
            help: text(table.help, "a parameter's help")?,
            required: table.required != 0,
            min: table.min,
            max: table.max,
            choices: array(table.choices, "choices")?
                .into_iter()
                .map(|it| text(it, "a choice"))
                .collect::<Result<_, _>>()?,
            default_yaml: text(table.default_yaml, "a parameter's default")?,
            default: None,
            name,
        })
    }
}
