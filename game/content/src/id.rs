//! Full ids.

use std::borrow::Borrow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::names::composed;

/// `pack:name`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(Arc<str>);

impl Id {
    /// The pack that every other may refer to.
    pub const BASE: &str = "base";

    pub fn new(pack: &str, name: &str) -> Self {
        Self(composed(&format!("{pack}:{name}")).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn pack(&self) -> &str {
        self.0.split_once(':').map_or("", |(pack, _)| pack)
    }

    pub fn name(&self) -> &str {
        self.0.split_once(':').map_or(&self.0, |(_, name)| name)
    }

    /// Whether `name` can be a pack's id or the second half of a full one.
    pub fn is_valid_part(name: &str) -> bool {
        !name.is_empty()
            && name.trim() == name
            && !name.starts_with('{')
            && !name.contains(|it: char| it.is_control() || ":/\\".contains(it))
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
