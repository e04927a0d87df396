//! `pack.yaml`.

use semver::{Version, VersionReq};

use crate::yaml::Node;
use crate::{Id, Place, Reference};

#[derive(Clone, Debug)]
pub struct Manifest {
    pub id: String,
    pub name: String,
    pub version: Version,
    pub description: String,
    pub requires: Vec<Requirement>,
    /// The library's stem, and where that is written.
    pub library: Option<(String, Place)>,
    /// Where the id is written.
    pub place: Place,
    /// Read later, once its ids can be looked up.
    pub(crate) campaign: Option<Node>,
}

impl Manifest {
    /// The newest `format` that this game reads.
    pub const FORMAT: i32 = 1;
    /// The name of the game itself in `requires`.
    pub const GAME: &str = "waydown";
}

#[derive(Clone, Debug)]
pub struct Requirement {
    pub pack: String,
    pub versions: VersionReq,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct Campaign {
    pub hero: Reference,
    pub inventory: Vec<Reference>,
    /// What `>` stands for.
    pub exit: Reference,
    pub guide: Option<Reference>,
    /// Never empty.
    pub levels: Vec<Id>,
    /// The packs whose monsters, objects and rooms turn up by chance; all of them if `None`.
    pub packs: Option<Vec<String>>,
    /// The room behind the title screen.
    pub title: Option<Id>,
    /// The level that "Learn to play" plays alone.
    pub tutorial: Option<Id>,
    pub intro: String,
    pub victory: String,
}

impl Campaign {
    /// The depth at which a level is first played, or 1 for one that is not in this campaign.
    pub fn depth_of(&self, level: &Id) -> u32 {
        self.levels.iter().position(|it| it == level).map_or(1, |index| index as u32 + 1)
    }
}
