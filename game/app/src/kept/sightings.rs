//! The kinds of monster that the player has seen, in any run.

use std::collections::BTreeSet;

use waydown_content::Id;
use waydown_host::Home;
use waydown_rules::World;

use super::file::KeptFile;

const FILE: &str = "bestiary.json";

pub struct Sightings {
    pub seen: BTreeSet<Id>,
    pub notice: Option<String>,
}

impl Sightings {
    pub fn open(home: &Home) -> Self {
        let mut file = KeptFile::open(home, FILE);
        Self { seen: file.get("seen").unwrap_or_default(), notice: file.notice() }
    }

    /// Adds the monsters in sight, but for those in disguise.
    pub fn look(&mut self, world: &World, home: &Home) {
        let before = self.seen.len();
        self.seen.extend(world.monsters_in_sight().iter().map(|it| it.kind().id.clone()));
        if self.seen.len() > before {
            // Another copy of the game may have added to it.
            let mut file = KeptFile::open(home, FILE);
            self.seen.append(&mut file.get("seen").unwrap_or_default());
            file.fields.insert("seen".into(), self.seen.iter().map(Id::as_str).collect());
            file.store();
            self.notice = file.notice();
        }
    }
}
