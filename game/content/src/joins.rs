//! Which packs belong together: what each requires, and in whose campaigns its things turn up.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Campaign, Catalog, Manifest, Pack, Sound};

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

    /// The packs that a campaign was made with. Any other that turns up in it is an add-on.
    pub fn own_packs(&self, campaign: &Campaign) -> BTreeSet<&str> {
        let listed = campaign.packs.iter().flatten().filter_map(|it| self.pack(it));
        self.required_by(&campaign.pack)
            .into_iter()
            .chain(listed.map(|it| it.manifest.id.as_str()))
            .collect()
    }

    /// The packs that can make a difference to a run of a campaign. Without one, those that can to any game.
    pub fn packs_taking_part(&self, campaign: Option<&Campaign>) -> BTreeSet<&str> {
        let with_things: BTreeSet<&str> = self.names.packs().collect();
        let only_translates = |pack: &Pack| {
            let Manifest { id, options, variables, .. } = &pack.manifest;
            let has = |folder| !pack.files.list(folder).unwrap_or_default().is_empty();
            has(Pack::LANGUAGES)
                && !with_things.contains(id.as_str())
                && !has(Sound::FOLDER)
                && pack.campaign.is_none()
                && options.is_empty()
                && variables.is_empty()
        };
        let joined = campaign.map(|it| self.packs_in(it));
        let mut wanted = campaign.map(|it| self.own_packs(it)).unwrap_or_default();
        for id in
            self.packs.iter().filter(|it| !only_translates(it)).map(|it| it.manifest.id.as_str())
        {
            if joined.as_ref().is_none_or(|it| it.contains(id)) {
                wanted.extend(self.required_by(id));
            }
        }
        loop {
            let ids = self.packs.iter().map(|it| it.manifest.id.as_str());
            let changers: Vec<&str> = ids
                .filter(|id| {
                    !wanted.contains(id) && self.changed_by(id).any(|it| wanted.contains(it.pack()))
                })
                .collect();
            if changers.is_empty() {
                return wanted;
            }
            wanted.extend(changers.into_iter().flat_map(|id| self.required_by(id)));
        }
    }

    /// The packs whose monsters, objects and rooms turn up by chance in a campaign.
    pub fn packs_in(&self, campaign: &Campaign) -> BTreeSet<&str> {
        let (own, required) = (campaign.pack.as_str(), self.required_by(&campaign.pack));
        let mut joined = BTreeMap::new();
        let mut packs = BTreeSet::new();
        for pack in &self.packs {
            let (id, joins) = (pack.manifest.id.as_str(), joins(self, pack, &joined));
            let is_drawn_on = match &campaign.packs {
                Some(listed) => listed.iter().any(|it| pack.manifest.answers_to(it)),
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
fn joins<'a>(
    catalog: &'a Catalog,
    pack: &'a Pack,
    earlier: &BTreeMap<&str, BTreeSet<&'a str>>,
) -> BTreeSet<&'a str> {
    let today = |id: &'a str| catalog.names_of_pack(id).last().unwrap_or(id);
    match &pack.manifest.joins {
        Some(named) => named.iter().map(|(id, _)| today(id)).collect(),
        None if pack.campaign.is_some() => [pack.manifest.id.as_str()].into(),
        None => {
            let required = pack.manifest.requires.iter();
            required.filter_map(|it| earlier.get(today(&it.pack))).flatten().copied().collect()
        }
    }
}
