//! Values that are slow to work out, kept until the packs or a choice change.

use std::sync::{Arc, Weak};

use waydown_runtime::Registry;

/// The last value that was made, with the key that it was made for.
pub struct Cached<K, V>(Option<(K, V)>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    /// Calls `make` only if the key differs from the last.
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        self.0.take_if(|(old, _)| *old != key);
        &self.0.get_or_insert_with(|| (key, make())).1
    }

    pub fn latest(&self) -> Option<&V> {
        self.0.as_ref().map(|(_, value)| value)
    }
}

/// Tells one registry from another, without keeping its packs loaded.
pub struct RegistryKey(Weak<Registry>);

impl RegistryKey {
    pub fn of(registry: &Arc<Registry>) -> Self {
        Self(Arc::downgrade(registry))
    }
}

impl PartialEq for RegistryKey {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}
