//! A snapshot's list of things.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::SavedThing;

/// In the order in which they came into the game. It is stored as one list, and held in pages, so
/// that snapshots share those in which nothing has changed.
#[derive(Clone)]
pub struct SavedThings(pub(crate) Vec<Arc<Vec<SavedThing>>>);

impl SavedThings {
    pub fn iter(&self) -> impl Iterator<Item = &SavedThing> {
        self.0.iter().flat_map(|page| page.iter())
    }

    pub(crate) fn pages_mut(&mut self) -> impl Iterator<Item = &mut Vec<SavedThing>> {
        self.0.iter_mut().map(Arc::make_mut)
    }

    pub(crate) fn into_vec(self) -> Vec<SavedThing> {
        self.0.into_iter().flat_map(Arc::unwrap_or_clone).collect()
    }
}

impl From<Vec<SavedThing>> for SavedThings {
    fn from(things: Vec<SavedThing>) -> Self {
        Self(vec![Arc::new(things)])
    }
}

impl Serialize for SavedThings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for SavedThings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from)
    }
}
