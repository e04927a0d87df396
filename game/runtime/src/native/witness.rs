//! Telling which library is running, so that a crash can be blamed on that one alone.

use std::cell::Cell;

/// Hears of each call into a dynamic library. Such calls are never nested.
pub trait Witness {
    fn enter(&self, library: &'static str);
    fn leave(&self);
}

thread_local! {
    static WITNESS: Cell<Option<&'static dyn Witness>> = const { Cell::new(None) };
}

/// For the calls that this thread makes.
pub fn set_witness(witness: Option<&'static dyn Witness>) {
    WITNESS.set(witness);
}

/// Lasts as long as one call.
pub struct Visit(Option<&'static dyn Witness>);

impl Visit {
    #[inline]
    pub fn begin(library: Option<&'static str>) -> Self {
        Self(library.and_then(|library| WITNESS.get().inspect(|it| it.enter(library))))
    }
}

impl Drop for Visit {
    #[inline]
    fn drop(&mut self) {
        if let Some(witness) = self.0 {
            witness.leave();
        }
    }
}
