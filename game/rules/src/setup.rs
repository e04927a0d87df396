//! What the player chooses for a run, besides its packs and its hero.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use waydown_content::Catalog;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The most of a level's chance draws that add-ons take together, in percent.
    pub share: u8,
    /// Packs' options by their ids. One that is left out has its default.
    pub options: BTreeMap<String, i32>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { share: 25, options: BTreeMap::new() }
    }
}

impl Setup {
    /// With just the options of these packs, each within its range.
    pub fn settled(&self, catalog: &Catalog) -> Self {
        let options = catalog.options().into_iter();
        let options =
            options.map(|it| (it.id.clone(), it.settled(self.options.get(&it.id).copied())));
        Self { share: self.share.min(100), options: options.collect() }
    }
}
