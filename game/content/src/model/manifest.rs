//! `pack.yaml`.

use semver::{Version, VersionReq};

use crate::codec::{
    Later, List, Map, Number, OLD_PACK_ID, PACK_ID, Placed, Requirements, Semver, Text,
};
use crate::keys::Record;
use crate::yaml::Node;
use crate::{Campaign, Catalog, Id, PackOption, Place, Variable};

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

impl Requirement {
    /// Whether a version is in its range. One with no range takes a pre-release too.
    pub fn admits(&self, version: &Version) -> bool {
        self.versions.matches(version) || self.versions.comparators.is_empty()
    }
}
