//! Named numbers, on a thing or on the run.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Variables(pub(crate) BTreeMap<String, i32>);

impl Variables {
    /// One that was never set is 0.
    pub fn get(&self, name: &str) -> i32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    /// Those that have been set, by name.
    pub fn all(&self) -> &BTreeMap<String, i32> {
        &self.0
    }
}
