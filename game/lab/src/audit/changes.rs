//! What one pack brings and replaces, and so what it is to blame for.

use std::sync::Arc;

use waydown_content::{
    Campaign, Catalog, FileType, Id, Level, LevelMap, Pack, Place, Problem, Reference, yaml_stem,
};
use waydown_rules::level::{Mentions, fixed_things, things_in};

use super::finding::Finding;

pub struct Changes<'a> {
    pack: &'a Pack,
    catalog: &'a Catalog,
    folder: Arc<str>,
    /// The other packs' monsters, objects, statuses and terrains whose places it takes, each with its file.
    replaced: Vec<(&'a Id, Place)>,
    reaches_other_packs: bool,
}

impl<'a> Changes<'a> {
    pub fn of(pack: &'a Pack, catalog: &'a Catalog) -> Self {
        let (own, folder) = (&pack.manifest.id, pack.files.label_of(""));
        let mut replaced = Vec::new();
        for file_type in [FileType::Monster, FileType::Object, FileType::Status, FileType::Terrain]
        {
            for name in pack.files.list(file_type.folder()).unwrap_or_default() {
                let meant = file_type.category().zip(yaml_stem(&name));
                let meant = meant.and_then(|(category, stem)| catalog.find(category, stem, own));
                let file = pack.files.label_of(&format!("{}/{name}", file_type.folder()));
                replaced
                    .extend(meant.filter(|id| id.pack() != own).zip(Some(Place::start_of(file))));
            }
        }
        let mut rooms = catalog.rooms.values().filter(|it| it.place.file.starts_with(&*folder));
        let reaches_other_packs = !replaced.is_empty()
            || rooms.any(|it| it.rarity.is_some() || it.id.pack() != own)
            || catalog.kinds.values().any(|it| it.id.pack() == own && it.rarity.is_some());
        Self { pack, catalog, folder, replaced, reaches_other_packs }
    }

    /// Whether anything of it can turn up in the levels of the packs that it builds on.
    pub fn reaches_other_packs(&self) -> bool {
        self.reaches_other_packs
    }

    /// A pack's own things are told by their files, since one that replaces another pack's has that pack's id.
    pub fn holds(&self, place: &Place) -> bool {
        place.file.starts_with(&*self.folder)
    }

    pub fn owns(&self, campaign: &Campaign) -> bool {
        self.pack.campaign.as_ref().is_some_and(|it| std::ptr::eq(it, campaign))
    }

    /// A finding as this pack's problem. `None` if it is another pack's business.
    pub fn problem(
        &self,
        campaign: &Campaign,
        level: &Level,
        finding: &Finding,
    ) -> Option<Problem> {
        let (place, note) = self.blame(campaign, level, finding)?;
        let cause = format!("the level `{}` {}{note}", level.id, finding.text);
        Some(Problem { place, severity: finding.severity, cause })
    }

    /// The place in this pack that is nearest to the cause of a finding, and words that say what
    /// it has to do with it.
    fn blame(
        &self,
        campaign: &Campaign,
        level: &Level,
        finding: &Finding,
    ) -> Option<(Place, String)> {
        let own = |place: &Place| self.holds(place).then(|| (place.clone(), String::new()));
        let room = finding.room.as_ref().and_then(|id| self.catalog.rooms.get(id));
        let (place, included) = match &level.map {
            LevelMap::Drawn(layout) => (&layout.place, &[][..]),
            LevelMap::Generated(recipe) => (&level.place, &recipe.include[..]),
        };
        let included = included.iter().filter_map(|id| self.catalog.rooms.get(id));
        let is_barred = !finding.obstacles.is_empty();
        let replaced = |things: Vec<&Reference>| self.replaced_among(things).filter(|_| is_barred);
        room.and_then(|it| {
            own(&it.layout.place)
                .or_else(|| own(&it.place))
                .or_else(|| replaced(things_in(&it.layout).collect()))
        })
        .or_else(|| own(place))
        .or_else(|| own(&level.place))
        .or_else(|| replaced(vec![&campaign.hero, &campaign.exit]))
        .or_else(|| replaced(fixed_things(level, self.catalog)))
        .or_else(|| included.into_iter().find_map(|it| own(&it.layout.place)))
        .or_else(|| {
            let is_own = |id: &Id| {
                id.pack() == self.pack.manifest.id || self.replaced.iter().any(|it| it.0 == id)
            };
            (self.owns(campaign) || finding.obstacles.iter().any(is_own))
                .then(|| (self.pack.manifest.place.clone(), String::new()))
        })
    }

    fn replaced_among(&self, things: Vec<&Reference>) -> Option<(Place, String)> {
        let Mentions { things, statuses } = Mentions::of(things, self.catalog);
        let is_there = |id: &Id| statuses.contains(id) || things.iter().any(|it| it.id == *id);
        let found: Vec<_> = self.replaced.iter().filter(|(id, _)| is_there(id)).collect();
        let names: Vec<String> = found.iter().take(4).map(|(id, _)| format!("`{id}`")).collect();
        let note = format!("; of what is there, this pack replaces {}", names.join(", "));
        Some((found.first()?.1.clone(), note))
    }
}
