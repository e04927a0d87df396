//! Content, and the code behind its behaviours.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use waydown_content::{BehaviourSpec, Catalog, Category, Id, Manifest, PackFiles, Problem};

use crate::Program;

/// One behaviour, ready to make instances of.
pub struct LoadedBehaviour {
    pub spec: Arc<BehaviourSpec>,
    /// Its place in [`Program::behaviours`].
    pub index: usize,
    /// `None` for a trigger.
    pub(crate) program: Option<Arc<dyn Program>>,
    /// Unique within the registry.
    pub(crate) program_number: usize,
}

impl LoadedBehaviour {
    /// The trigger that a kind, a status, a room or a level knows by this label.
    pub fn trigger(owner: &Id, label: &str) -> Arc<Self> {
        let id = Id::new(owner.pack(), &format!("{}/{label}", owner.name()));
        let (category, (help, params)) = (Category::Trigger, Default::default());
        let spec = Arc::new(BehaviourSpec { id, category, help, params });
        Arc::new(Self { spec, index: 0, program: None, program_number: 0 })
    }

    pub fn is_trigger(&self) -> bool {
        self.program.is_none()
    }
}

/// As messages name it.
impl fmt::Display for LoadedBehaviour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} `{}`", self.spec.category.noun(), self.spec.id)
    }
}

/// One pack exactly as it was loaded, for telling later whether it has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    pub id: String,
    pub version: String,
    /// Of its files and its library.
    pub hash: String,
}

/// Everything that a game is played with. It never changes, and many games may share one.
#[derive(Clone, Default)]
pub struct Registry {
    pub catalog: Catalog,
    /// In load order.
    pub editions: Vec<Edition>,
    behaviours: BTreeMap<(Category, Id), Arc<LoadedBehaviour>>,
}

impl Registry {
    pub fn behaviour(&self, category: Category, id: &Id) -> Option<&Arc<LoadedBehaviour>> {
        self.behaviours.get(&(category, id.clone()))
    }

    /// By the pack's id, or by one that it had before.
    pub fn edition(&self, pack: &str) -> Option<&Edition> {
        let id = &self.catalog.pack(pack)?.manifest.id;
        self.editions.iter().find(|it| it.id == *id)
    }

    /// As [`Catalog::with_pack`]. `program_hash` is of the file that the program came from, or 0.
    pub fn with_pack(
        &self,
        manifest: &Manifest,
        files: &PackFiles,
        program: Option<&Arc<dyn Program>>,
        program_hash: u64,
    ) -> (Self, Vec<Problem>) {
        let in_pack = |spec: &BehaviourSpec| BehaviourSpec {
            id: Id::new(&manifest.id, spec.id.name()),
            ..spec.clone()
        };
        let specs: Vec<_> = program.iter().flat_map(|it| it.behaviours()).map(in_pack).collect();
        let names: Vec<_> = specs.iter().map(|spec| (spec.category, spec.id.clone())).collect();
        let (catalog, problems) = self.catalog.with_pack(manifest.clone(), files.clone(), specs);
        let mut behaviours = self.behaviours.clone();
        for (index, (category, id)) in names.into_iter().enumerate() {
            // The catalog's copy has its defaults read.
            if let Some((spec, program)) = catalog.behaviour(category, &id).zip(program) {
                let loaded = LoadedBehaviour {
                    spec: spec.clone(),
                    index,
                    program: Some(program.clone()),
                    program_number: self.editions.len(),
                };
                behaviours.insert((category, id), Arc::new(loaded));
            }
        }
        let edition = Edition {
            id: manifest.id.clone(),
            version: manifest.version.to_string(),
            hash: format!("{:016x}", files.content_hash() ^ program_hash),
        };
        let editions = [&self.editions[..], &[edition]].concat();
        (Self { catalog, editions, behaviours }, problems)
    }
}
