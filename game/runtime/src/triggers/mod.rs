//! Triggers as a way to run behaviours. Each trigger of each thing is one instance.

mod conditions;
mod declaring;
mod dialogue;
mod firing;
mod instance;
mod instructions;
mod occasion;
mod zone;

use std::collections::BTreeMap;
use std::sync::Arc;

use slab::Slab;
use waydown_content::{Holder, Kind, RoomFrame, Trigger};
use waydown_plugin::Arguments;

use self::instance::Instance;
use crate::{Answer, Call, Declared, Handle, Runtime, SavedState};

const STATE_VERSION: u32 = 1;

/// What a trigger belongs to.
#[derive(Clone)]
pub struct Setting {
    /// `None` for a status.
    pub kind: Option<Arc<Kind>>,
    pub frame: Option<RoomFrame>,
    pub holders: Arc<BTreeMap<String, Holder>>,
}

impl Setting {
    fn is_overseer(&self) -> bool {
        self.kind.as_ref().is_some_and(|it| it.id.is_overseer())
    }

    /// Whether it is an object, and not a room's or a level's.
    fn is_plain_object(&self) -> bool {
        self.kind.as_ref().is_some_and(|it| !it.is_monster) && !self.is_overseer()
    }
}

#[derive(Default)]
pub struct Triggers(Slab<Instance>);

impl Triggers {
    pub fn note_revival(&mut self, instance: Handle) {
        self.0[instance.0].note_revival();
    }

    /// A new instance, and what it declares.
    pub fn add(&mut self, trigger: Arc<Trigger>, setting: Setting) -> (Handle, Declared) {
        let instance = Instance { trigger, setting, state: Default::default() };
        let declared = instance.declared();
        (Handle(self.0.insert(instance)), declared)
    }
}

impl Runtime for Triggers {
    fn create(&mut self, _: usize, _: Arguments) -> Result<Handle, String> {
        Err("a trigger is made from its YAML, and not from arguments".into())
    }

    fn destroy(&mut self, instance: Handle) {
        self.0.remove(instance.0);
    }

    fn call(
        &mut self,
        instance: Handle,
        call: Call,
        declared: &mut Declared,
    ) -> Result<Option<Answer>, String> {
        Ok(self.0[instance.0].answer(call, declared))
    }

    fn forecast(&self, instance: Handle, call: Call) -> Result<Option<Answer>, String> {
        Ok(self.0[instance.0].clone().answer(call, &mut Declared::default()))
    }

    fn save(&self, instance: Handle) -> Result<SavedState, String> {
        let bytes = serde_json::to_vec(&self.0[instance.0].state).map_err(|it| it.to_string())?;
        Ok(SavedState { version: STATE_VERSION, bytes: bytes.into() })
    }

    fn restore(&mut self, instance: Handle, state: &SavedState) -> Result<(), String> {
        self.0[instance.0].state =
            serde_json::from_slice(&state.bytes).map_err(|it| it.to_string())?;
        Ok(())
    }
}
