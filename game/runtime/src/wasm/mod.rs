//! Behaviours in a WebAssembly module, which wasmi interprets. A module reaches nothing but the
//! game's API, and whatever it does costs at most its own behaviours.

mod instances;
mod journal;
mod lending;
mod lent_dungeon;
pub mod limits;
mod machine;
mod module;
mod store;

use std::cell::RefCell;
use std::sync::Arc;

use instances::Instances;
pub use module::{Module, ModuleError};
use waydown_content::BehaviourSpec;
use waydown_plugin::Arguments;
use waydown_plugin::abi::WdBehaviour;
use waydown_plugin::interface::Answer;

use crate::{Call, Declared, Handle, Program, Runtime, SavedState};

pub struct WasmProgram {
    specs: Vec<BehaviourSpec>,
    code: Arc<Code>,
}

struct Code {
    module: Module,
    behaviours: Vec<StateInfo>,
}

/// What a behaviour's table says of its state.
struct StateInfo {
    state_version: u32,
    is_stateless: bool,
}

impl WasmProgram {
    /// The behaviours are those of [`Module::with_plugin`], in order. No pointer in them is used.
    pub fn new(module: Module, behaviours: Vec<(BehaviourSpec, WdBehaviour)>) -> Self {
        let split = |(spec, WdBehaviour { state_version, is_stateless, .. })| {
            (spec, StateInfo { state_version, is_stateless: is_stateless == 1 })
        };
        let (specs, behaviours) = behaviours.into_iter().map(split).unzip();
        Self { specs, code: Arc::new(Code { module, behaviours }) }
    }
}

impl Program for WasmProgram {
    fn behaviours(&self) -> &[BehaviourSpec] {
        &self.specs
    }

    fn start(&self) -> Box<dyn Runtime> {
        Box::new(WasmRuntime(RefCell::new(Instances::new(self.code.clone()))))
    }
}

/// Saving and forecasting change no instance, but they do run the module.
struct WasmRuntime(RefCell<Instances>);

impl Runtime for WasmRuntime {
    fn create(&mut self, behaviour: usize, arguments: Arguments) -> Result<Handle, String> {
        self.0.get_mut().create(behaviour, arguments.into()).map(Handle)
    }

    fn destroy(&mut self, instance: Handle) {
        self.0.get_mut().destroy(instance.0);
    }

    fn call(
        &mut self,
        instance: Handle,
        call: Call,
        declared: &mut Declared,
    ) -> Result<Option<Answer>, String> {
        self.0.get_mut().call(instance.0, call, declared)
    }

    fn forecast(&self, instance: Handle, call: Call) -> Result<Option<Answer>, String> {
        self.0.borrow_mut().forecast(instance.0, call)
    }

    fn save(&self, instance: Handle) -> Result<SavedState, String> {
        self.0.borrow_mut().save(instance.0)
    }

    fn restore(&mut self, instance: Handle, state: &SavedState) -> Result<(), String> {
        self.0.get_mut().restore(instance.0, state)
    }
}
