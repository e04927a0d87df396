//! The runtimes of one game.

use crate::triggers::Triggers;
use crate::{LoadedBehaviour, Runtime};

#[derive(Default)]
pub struct Runtimes {
    /// One for each program of a registry, started when its first instance is made.
    programs: Vec<Option<Box<dyn Runtime>>>,
    pub triggers: Triggers,
}

impl Runtimes {
    /// The runtime that makes and calls this behaviour's instances.
    #[inline]
    pub fn of(&mut self, behaviour: &LoadedBehaviour) -> &mut dyn Runtime {
        let Some(program) = &behaviour.program else { return &mut self.triggers };
        if self.programs.len() <= behaviour.program_number {
            self.programs.resize_with(behaviour.program_number + 1, || None);
        }
        self.programs[behaviour.program_number].get_or_insert_with(|| program.start()).as_mut()
    }

    /// As [`of`](Self::of), for a behaviour that has an instance here.
    pub fn started(&self, behaviour: &LoadedBehaviour) -> &dyn Runtime {
        if behaviour.is_trigger() {
            return &self.triggers;
        }
        let runtime = self.programs[behaviour.program_number].as_deref();
        runtime.expect("making an instance starts its runtime")
    }
}
