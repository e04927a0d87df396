//! `pack.yaml`.

use semver::{Version, VersionReq};

use crate::codec::{
    IdOf, Later, Levels, List, Map, Number, OLD_PACK_ID, PACK_ID, PACK_IN_SCOPE, Placed,
    Requirements, Semver, Text, Thing,
};
use crate::keys::Record;
use crate::read::{Fields, Reader, Wanted};
use crate::yaml::Node;
use crate::{Catalog, Category, Id, PackOption, Place, Reference, Route, Variable};

/// A missing name or version is an error, but has a stand-in, so that the pack's other files are
/// still checked.
#[derive(Clone, Debug, Record)]
pub struct Manifest {
    /// The version of the pack format that its files are written in.
    #[key(Number(1, Self::NEWEST_FORMAT), required, hidden, default = Self::NEWEST_FORMAT)]
    pub format: i32,
    /// Its name on screen.
    #[key(Text, required, or = Some(String::new()))]
    pub name: String,
    /// Saves and other packs know it by this, so keep it once it is shared.
    #[key(PACK_ID, required)]
    pub id: String,
    /// Such as 1.2.0.
    #[key(Semver, required, or = Some(Version::new(0, 0, 0)))]
    pub version: Version,
    /// Shown on the Packs screen.
    #[key(Text, blank)]
    pub description: String,
    /// Who made it.
    #[key(Text, blank)]
    pub author: String,
    /// The terms on which others may use it, such as MIT or CC-BY-4.0.
    #[key(Text, blank)]
    pub license: String,
    /// Where to find it, and to tell its author of a problem.
    #[key(Text, blank)]
    pub homepage: String,
    /// Whoever else's work is in it.
    #[key(Text, blank)]
    pub credits: String,
    /// Ids that the pack had before. Saves and other packs that name one get this pack.
    #[key(List(OLD_PACK_ID))]
    pub was: Vec<String>,
    /// The packs that it needs, each with a range of versions.
    #[key(Requirements)]
    pub requires: Vec<Requirement>,
    /// Packs that load before it if they are there. A file that `needs` one applies only then.
    #[key(Requirements)]
    pub optional: Vec<Requirement>,
    /// Packs that it cannot be played with, in these versions.
    #[key(Requirements)]
    pub conflicts: Vec<Requirement>,
    /// The packs in whose campaigns its things turn up by chance. Without this, its own campaign,
    /// or else those of the packs that it requires, or else all that do not list their `packs`.
    #[key(List(Placed(Text)))]
    pub joins: Option<Vec<(String, Place)>>,
    /// A library or WebAssembly module in the pack's folder, without its prefix or suffix.
    #[key(Placed(Text))]
    pub library: Option<(String, Place)>,
    /// What the player may choose at New game. Each becomes a variable of the run.
    #[key(List(Map))]
    pub options: Vec<PackOption>,
    /// The variables that the player is shown.
    #[key(List(Later::<Variable>::KEYS))]
    pub(crate) variables: Vec<Node>,
    /// With one, the pack is listed under New game.
    #[key(Later::<Campaign>::KEYS)]
    pub(crate) campaign: Option<Node>,
    /// Where the id is written.
    #[given(fields.place_of(Self::ID).clone())]
    pub place: Place,
}

impl Manifest {
    /// Its file's name, without `.yaml`.
    pub const STEM: &str = "pack";
    /// The newest `format` that this game reads.
    pub const NEWEST_FORMAT: i32 = 1;
    /// The name of the game itself in `requires`.
    pub const GAME: &str = "waydown";

    /// Where a problem with its library is reported.
    pub fn library_place(&self) -> &Place {
        self.library.as_ref().map_or(&self.place, |(_, place)| place)
    }

    /// Whether this is its id, or was.
    pub fn answers_to(&self, id: &str) -> bool {
        self.id == id || self.was.iter().any(|it| it == id)
    }

    /// Where its bare ids are looked up: itself, what it requires, the optional packs that are loaded,
    /// and base. A pack that it names by an old id is there under both.
    pub(crate) fn scope(&self, catalog: &Catalog) -> Vec<String> {
        let optional = self.optional.iter().filter(|it| catalog.pack(&it.pack).is_some());
        let named = self.requires.iter().chain(optional).map(|it| it.pack.as_str());
        let others = named
            .filter(|it| ![Self::GAME, Id::BASE].contains(it))
            .flat_map(|id| catalog.names_of_pack(id));
        [&*self.id].into_iter().chain(others).chain([Id::BASE]).map(str::to_owned).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Requirement {
    pub pack: String,
    pub versions: VersionReq,
    pub place: Place,
}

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

impl Requirement {
    /// Whether a version is in its range. One with no range takes a pre-release too.
    pub fn admits(&self, version: &Version) -> bool {
        self.versions.matches(version) || self.versions.comparators.is_empty()
    }
}
