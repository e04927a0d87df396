//! The runtimes of one game.

use crate::{LoadedBehaviour, Runtime};

/// One for each program of a registry, started when its first instance is made.
#[derive(Default)]
pub struct Runtimes(Vec<Option<Box<dyn Runtime>>>);

impl Runtimes {
    /// The runtime that makes and calls this behaviour's instances.
    #[inline]
    pub fn of(&mut self, behaviour: &LoadedBehaviour) -> &mut dyn Runtime {
        if self.0.len() <= behaviour.program_number {
            self.0.resize_with(behaviour.program_number + 1, || None);
        }
        self.0[behaviour.program_number].get_or_insert_with(|| behaviour.program.start()).as_mut()
    }

    /// As [`of`](Self::of), for a behaviour that has an instance here.
    pub fn started(&self, behaviour: &LoadedBehaviour) -> &dyn Runtime {
        self.0[behaviour.program_number].as_deref().expect("making an instance starts its runtime")
    }
}
