//! Behaviours that are called through the C ABI, whether linked in or loaded from a library.

#![allow(unsafe_code)]

mod instance;
mod replies;
mod witness;

use std::sync::Arc;

use instance::{Functions, Instance};
use slab::Slab;
use waydown_content::BehaviourSpec;
use waydown_plugin::Arguments;
use waydown_plugin::abi::WdBehaviour;
use waydown_plugin::interface::Answer;
pub use witness::{Witness, set_witness};

use crate::{Call, Declared, Handle, Program, Runtime, SavedState};

pub struct NativeProgram {
    specs: Vec<BehaviourSpec>,
    functions: Arc<[&'static Functions]>,
}

impl NativeProgram {
    /// `library` is the name that a [`Witness`] is told. Code that is linked in has none.
    ///
    /// # Safety
    /// Each table's functions keep the ABI's rules, and stay loaded for ever.
    pub unsafe fn new(
        behaviours: Vec<(BehaviourSpec, WdBehaviour)>,
        library: Option<&str>,
    ) -> Self {
        let library = library.map(|it| &*it.to_owned().leak());
        let functions =
            behaviours.iter().map(|(_, table)| Functions::leak(*table, library)).collect();
        Self { functions, specs: behaviours.into_iter().map(|(spec, _)| spec).collect() }
    }
}

impl Program for NativeProgram {
    fn behaviours(&self) -> &[BehaviourSpec] {
        &self.specs
    }

    fn start(&self) -> Box<dyn Runtime> {
        Box::new(NativeRuntime { functions: self.functions.clone(), instances: Slab::new() })
    }
}

struct NativeRuntime {
    functions: Arc<[&'static Functions]>,
    instances: Slab<Instance>,
}

impl Runtime for NativeRuntime {
    fn create(&mut self, behaviour: usize, arguments: Arguments) -> Result<Handle, String> {
        let instance = Instance::new(self.functions[behaviour], arguments)?;
        Ok(Handle(self.instances.insert(instance)))
    }

    fn destroy(&mut self, instance: Handle) {
        self.instances.remove(instance.0);
    }

    fn call(
        &mut self,
        instance: Handle,
        call: Call,
        declared: &mut Declared,
    ) -> Result<Option<Answer>, String> {
        self.instances[instance.0].call(call, declared)
    }

    fn forecast(&self, instance: Handle, call: Call) -> Result<Option<Answer>, String> {
        self.instances[instance.0].forecast(call)
    }

    fn save(&self, instance: Handle) -> Result<SavedState, String> {
        self.instances[instance.0].save()
    }

    fn restore(&mut self, instance: Handle, state: &SavedState) -> Result<(), String> {
        self.instances[instance.0].restore(state)
    }
}
