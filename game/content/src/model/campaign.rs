//! The `campaign` in `pack.yaml`.

use crate::codec::{IdOf, Levels, List, PACK_IN_SCOPE, Text, Thing};
use crate::keys::Record;
use crate::read::{Fields, Reader, Wanted};
use crate::{Category, Id, Reference, Route};

#[derive(Clone, Debug, Record)]
pub struct Campaign {
    /// The pack whose campaign it is.
    #[given(reader.id().pack().to_owned())]
    pub pack: String,
    /// In order, and at least one. Each names its own tileset. A `fork` lets the player choose.
    #[key(Levels, required)]
    pub levels: Route,
    /// The monster that the player is. Without one, base's.
    #[key(Thing(Wanted::Monster), or = base_or_need(reader, fields, Self::HERO).map(|it| it.hero.clone()))]
    pub hero: Reference,
    /// The others that the player may be instead.
    #[key(List(Thing(Wanted::Monster)))]
    pub heroes: Vec<Reference>,
    /// Items that the hero starts with, whoever she is.
    #[key(List(Thing(Wanted::Item)))]
    pub inventory: Vec<Reference>,
    /// What `>`, the way down, stands for. Without one, base's.
    #[key(Thing(Wanted::Object), or = base_or_need(reader, fields, Self::EXIT).map(|it| it.exit.clone()))]
    pub exit: Reference,
    /// What the Guide button calls. Without one, base's.
    #[key(Thing(Wanted::Anything), or = Some(base(reader).and_then(|it| it.guide.clone())))]
    pub guide: Option<Reference>,
    /// The packs whose monsters, objects and rooms turn up by chance, besides those that join it.
    /// Without this, base, its own, those that it requires and those that belong to no campaign.
    #[key(List(PACK_IN_SCOPE))]
    pub packs: Option<Vec<String>>,
    /// The room behind the title screen.
    #[key(IdOf(Category::Room))]
    pub title: Option<Id>,
    /// The level that Learn to play opens.
    #[key(IdOf(Category::Level))]
    pub tutorial: Option<Id>,
    /// A line at the start.
    #[key(Text)]
    pub intro: String,
    /// A line at the end.
    #[key(Text)]
    pub victory: String,
}

fn base<'a>(reader: &Reader<'a>) -> Option<&'a Campaign> {
    reader.sources.catalog.pack(Id::BASE)?.campaign.as_ref()
}

/// Base's campaign, to take a default from. Without that, the key is required.
fn base_or_need<'a>(
    reader: &Reader<'a>,
    fields: &mut Fields,
    key: &'static str,
) -> Option<&'a Campaign> {
    let base = base(reader);
    if base.is_none() {
        fields.need(key);
    }
    base
}

impl Campaign {
    /// The usual one first.
    pub fn all_heroes(&self) -> impl Iterator<Item = &Reference> + Clone {
        [&self.hero].into_iter().chain(&self.heroes)
    }

    /// As it is for the player of one of its heroes, who takes the place of `hero`.
    pub fn played_by(&self, hero: &Id) -> Self {
        let hero = self.all_heroes().find(|it| it.id == *hero).unwrap_or(&self.hero);
        Self { hero: hero.clone(), ..self.clone() }
    }

    /// The depth at which a level is first played, or 1 for one that is not in this campaign.
    pub fn depth_of(&self, level: &Id) -> u32 {
        self.levels.iter().find(|(_, it)| *it == level).map_or(1, |(depth, _)| depth)
    }
}
