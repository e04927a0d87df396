//! Content, and the code behind its behaviours.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{BehaviourSpec, Catalog, Category, Id, Problem};

use crate::library::Functions;
use crate::source::Opened;

/// One behaviour, ready to make instances of.
pub struct Code {
    pub spec: Arc<BehaviourSpec>,
    pub(crate) functions: Functions,
}

/// Everything that a game is played with. It never changes, and many games may share one.
#[derive(Clone, Default)]
pub struct Registry {
    pub catalog: Catalog,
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
        (Self { catalog, code }, problems)
    }
}
