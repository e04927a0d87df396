//! Content, and the code behind its behaviours.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use waydown_content::{BehaviourSpec, Catalog, Category, Id, Problem};

use crate::library::Functions;
use crate::source::Opened;

/// One behaviour, ready to make instances of.
pub struct Code {
    pub spec: Arc<BehaviourSpec>,
    pub(crate) functions: Functions,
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
    code: BTreeMap<(Category, Id), Arc<Code>>,
}

impl Registry {
    pub fn code(&self, category: Category, id: &Id) -> Option<&Arc<Code>> {
        self.code.get(&(category, id.clone()))
    }

    /// As [`Catalog::with_pack`].
    pub(crate) fn with_pack(&self, pack: &Opened) -> (Self, Vec<Problem>) {
        let offered: Vec<_> =
            pack.library.iter().flat_map(|library| library.specs(&pack.manifest.id)).collect();
        let specs = offered.iter().map(|(spec, _)| spec.clone()).collect();
        let (catalog, problems) =
            self.catalog.with_pack(pack.manifest.clone(), pack.files.clone(), specs);
        let mut code = self.code.clone();
        for (spec, functions) in offered {
            // The catalog's copy has its defaults read.
            if let Some(read) = catalog.behaviour(spec.category, &spec.id) {
                code.insert(
                    (spec.category, spec.id),
                    Arc::new(Code { spec: read.clone(), functions }),
                );
            }
        }
        let library = pack.library.as_ref().and_then(|it| it.hash).unwrap_or(0);
        let edition = Edition {
            id: pack.manifest.id.clone(),
            version: pack.manifest.version.to_string(),
            hash: format!("{:016x}", pack.files.content_hash() ^ library as u64),
        };
        let editions = [&self.editions[..], &[edition]].concat();
        (Self { catalog, editions, code }, problems)
    }
}
