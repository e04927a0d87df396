//! The player's named sets of packs, and their file.

use serde::{Deserialize, Serialize};
use waydown_host::Home;
use waydown_rules::Setup;

use super::file::KeptFile;

const FILE: &str = "sets.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackSet {
    /// Empty for the set that is always there.
    pub name: String,
    /// In load order, without base. `None` stands for every pack that is on.
    pub packs: Option<Vec<String>>,
    #[serde(flatten)]
    pub setup: Setup,
}

impl PackSet {
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "All that are on" } else { &self.name }
    }
}

pub struct Sets {
    file: KeptFile,
    /// The first is of every pack that is on.
    all: Vec<PackSet>,
    chosen: usize,
}

impl Sets {
    pub fn open(home: &Home) -> Self {
        let mut file = KeptFile::open(home, FILE);
        let mut all: Vec<PackSet> = file.get("sets").unwrap_or_default();
        if all.first().is_none_or(|it| !it.name.is_empty()) {
            all.insert(0, PackSet::default());
        }
        let name: String = file.get("chosen").unwrap_or_default();
        Self { chosen: all.iter().position(|it| it.name == name).unwrap_or(0), file, all }
    }

    pub fn notice(&self) -> Option<String> {
        self.file.notice()
    }

    pub fn chosen(&self) -> &PackSet {
        &self.all[self.chosen]
    }

    pub fn named(&self, name: &str) -> Option<&PackSet> {
        self.all.iter().find(|it| it.name.to_lowercase() == name.to_lowercase())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all[1..].iter().map(|it| it.name.as_str())
    }

    /// Goes to the next set, or the one before.
    pub fn turn(&mut self, way: i32) {
        self.chosen = (self.chosen as i32 + way).rem_euclid(self.all.len() as i32) as usize;
        self.store();
    }

    pub fn change(&mut self, change: impl FnOnce(&mut PackSet)) {
        change(&mut self.all[self.chosen]);
        self.store();
    }

    /// Chooses it too. If its name is taken, it gets a number.
    pub fn add(&mut self, set: PackSet) {
        let stem = if set.name.is_empty() { "My set" } else { &set.name };
        let mut names =
            [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
        let name = names.find(|it| self.named(it).is_none()).unwrap_or_default();
        self.chosen = self.all.len();
        self.all.push(PackSet { name, ..set });
        self.store();
    }

    /// The first set stays.
    pub fn delete_chosen(&mut self) {
        if self.chosen > 0 {
            self.all.remove(std::mem::take(&mut self.chosen));
            self.store();
        }
    }

    fn store(&mut self) {
        self.file.fields.insert("sets".into(), serde_json::json!(self.all));
        self.file.fields.insert("chosen".into(), self.chosen().name.clone().into());
        self.file.store();
    }
}
