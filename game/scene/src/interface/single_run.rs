//! The least context that can show screens.

use super::context::Context;
use crate::input::Keys;
use crate::{LiveRun, Viewport};

/// One run, played with the standard keys. `T` is whatever else the program's screens share.
pub struct SingleRun<T = ()> {
    pub run: LiveRun,
    pub viewport: Viewport,
    pub state: T,
    keys: Keys,
}

impl<T: Default> SingleRun<T> {
    pub fn new(run: LiveRun) -> Self {
        let viewport = Viewport::new(1280.0, 720.0);
        Self { run, viewport, state: T::default(), keys: Keys::default() }
    }
}

impl<T: 'static> Context for SingleRun<T> {
    fn run(&self) -> &LiveRun {
        &self.run
    }

    fn run_mut(&mut self) -> &mut LiveRun {
        &mut self.run
    }

    fn keys(&self) -> &Keys {
        &self.keys
    }

    fn keys_mut(&mut self) -> &mut Keys {
        &mut self.keys
    }

    fn viewport(&self) -> Viewport {
        self.viewport
    }
}
