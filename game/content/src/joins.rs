//! Which packs belong together: what each requires, and in whose campaigns its things turn up.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Campaign, Catalog, Pack};

impl Catalog {
    /// A pack, base, and whatever it requires, however indirectly.
    pub fn required_by(&self, pack: &str) -> BTreeSet<&str> {
        let mut required = BTreeSet::new();
        // Each pack loads after those that it requires.
        for loaded in self.packs.iter().rev() {
            let id = loaded.manifest.id.as_str();
            if id == pack || required.contains(id) {
                required.extend(loaded.scope.iter().map(String::as_str));
            }
        }
        required
    }

    /// The packs whose monsters, objects and rooms turn up by chance in a campaign.
    pub fn packs_in(&self, campaign: &Campaign) -> BTreeSet<&str> {
        let (own, required) = (campaign.pack.as_str(), self.required_by(&campaign.pack));
        let mut joined = BTreeMap::new();
        let mut packs = BTreeSet::new();
        for pack in &self.packs {
            let (id, joins) = (pack.manifest.id.as_str(), joins(pack, &joined));
            let is_drawn_on = match &campaign.packs {
                Some(listed) => listed.iter().any(|it| it == id),
                None if id == own => true,
                None => {
                    pack.manifest.joins.is_none() && (joins.is_empty() || required.contains(id))
                }
            };
            if is_drawn_on || joins.contains(own) {
                packs.insert(id);
            }
            joined.insert(id, if pack.campaign.is_some() { [id].into() } else { joins });
        }
        packs
    }
}

/// The packs whose campaigns one joins. `earlier` has those that requiring each pack leads to.
fn joins<'a>(pack: &'a Pack, earlier: &BTreeMap<&str, BTreeSet<&'a str>>) -> BTreeSet<&'a str> {
    match &pack.manifest.joins {
        Some(named) => named.iter().map(|(id, _)| id.as_str()).collect(),
        None if pack.campaign.is_some() => [pack.manifest.id.as_str()].into(),
        None => {
            let required = pack.manifest.requires.iter();
            required.filter_map(|it| earlier.get(it.pack.as_str())).flatten().copied().collect()
        }
    }
}
