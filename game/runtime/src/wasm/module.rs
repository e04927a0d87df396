//! Checking and compiling a module's bytes.

use wasmi::{CompilationMode, Config, CustomFuelCosts, Engine, ExternType, Linker, ValType};
use waydown_plugin::abi::{WD_ENTRY, WdPlugin};
use waydown_plugin::interface::wasm::{ENTRY, NAMESPACE, PREFIX, imports, with_plugin};

use super::limits;
use super::machine::Machine;
use super::store::{Data, link};

#[derive(Debug, thiserror::Error)]
pub enum ModuleError {
    #[error(
        "it is not WebAssembly that this game can run, or is damaged ({0}); copy or build it again"
    )]
    Invalid(String),
    #[error(
        "it imports `{0}`, and a module may import only the game's API; build it with `--target wasm32-unknown-unknown`, and without crates that need a browser or a system"
    )]
    ForeignImport(String),
    #[error("it imports `{0}`, which this game does not have; update Waydown")]
    UnknownImport(String),
    #[error("it has no `{ENTRY}` entry; a Rust plugin needs `export_plugin!`")]
    NoEntry,
    #[error(
        "it was built with a `waydown-plugin` from before there were modules; build the same source with this game's"
    )]
    OldApi,
    #[error("it could not start: {0}")]
    Failed(String),
    #[error("its tables are damaged: {0}")]
    Damaged(String),
}

/// Compiled code, which imports nothing but the game's API.
pub struct Module {
    pub(super) code: wasmi::Module,
    pub(super) linker: Linker<Data>,
    /// Of its file.
    pub(super) size: usize,
}

impl Module {
    pub fn compile(bytes: &[u8]) -> Result<Self, ModuleError> {
        let engine = Engine::new(&config());
        let code = wasmi::Module::new(&engine, bytes)
            .map_err(|cause| ModuleError::Invalid(first_line(&cause)))?;
        for import in code.imports() {
            let name = format!("{}::{}", import.module(), import.name());
            let own = import.name().strip_prefix(PREFIX).filter(|_| import.module() == NAMESPACE);
            match own {
                None => return Err(ModuleError::ForeignImport(name)),
                Some(own) if imports().any(|it| it.name == own) => {}
                Some(_) => return Err(ModuleError::UnknownImport(name)),
            }
        }
        match code.get_export(ENTRY) {
            Some(ExternType::Func(it))
                if it.params() == [ValType::I32] && it.results() == [ValType::I32] => {}
            None if code.get_export(WD_ENTRY).is_some() => return Err(ModuleError::OldApi),
            _ => return Err(ModuleError::NoEntry),
        }
        Ok(Self { code, linker: link(&engine), size: bytes.len() })
    }

    /// Starts it once, and lends a copy of its table in which every pointer is valid and every function
    /// is null.
    pub fn with_plugin<R>(&self, borrower: impl FnOnce(&WdPlugin) -> R) -> Result<R, ModuleError> {
        let (machine, plugin) = Machine::start(self).map_err(ModuleError::Failed)?;
        with_plugin(machine.memory(), plugin, borrower).map_err(ModuleError::Damaged)
    }
}

fn config() -> Config {
    let mut config = Config::default();
    config
        .consume_fuel(true)
        // Most functions are never called. Translating one is free, or it would cost fuel in one
        // game and not in the next.
        .compilation_mode(CompilationMode::LazyTranslation)
        .fuel_cost(CustomFuelCosts {
            bytes_copied_per_fuel: 64,
            fuel_per_bytes_translated: 0,
            fuel_per_bytes_validated: 0,
        })
        .allow_start_fn(false)
        .ignore_custom_sections(true)
        .wasm_multi_memory(false)
        .set_max_recursion_depth(limits::CALL_DEPTH)
        .set_max_stack_height(limits::STACK_BYTES);
    config
}

/// The parser's message for a wrong header runs to many lines.
pub(super) fn first_line(error: &wasmi::Error) -> String {
    let text = error.to_string();
    text.split('\n').next().unwrap_or_default().trim_end_matches(" - expected=[").to_owned()
}
