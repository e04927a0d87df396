//! How far some long work has come, and whether it is still wanted.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::LabError;

/// Shared between the threads that work and the one that watches.
#[derive(Default)]
pub struct Progress {
    done: AtomicU64,
    expected: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// Adds to the steps that are expected.
    pub fn expect(&self, steps: u64) {
        self.expected.fetch_add(steps, Relaxed);
    }

    pub fn tick(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    /// From 0 to 1, or `None` for work that does not count its steps.
    pub fn share(&self) -> Option<f32> {
        let (done, expected) = (self.done.load(Relaxed), self.expected.load(Relaxed));
        (expected > 0).then(|| done.min(expected) as f32 / expected as f32)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// An error once it has been cancelled.
    pub fn go_on(&self) -> Result<(), LabError> {
        if self.is_cancelled.load(Relaxed) { Err(LabError::Cancelled) } else { Ok(()) }
    }
}
