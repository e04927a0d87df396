//! The packs that new games get, and from the same finds those that a run needs.

use std::collections::BTreeMap;
use std::sync::Arc;

use semver::Version;
use waydown_content::{Catalog, Manifest, Place, Problem};
use waydown_runtime::{Edition, Registry};

use crate::absence::why_absent;
use crate::found::Found;
use crate::selection::{Request, Selection, reach};
use crate::{Report, Untrusted, Vetter};

#[derive(Clone)]
pub struct Loaded {
    /// Holds every pack that is on and has no error.
    pub registry: Arc<Registry>,
    pub reports: Vec<Report>,
    pub(crate) found: Vec<Arc<Found>>,
    pub(crate) selection: Selection,
    pub(crate) vetter: Vetter,
    /// Whether a run may get an installed pack in an older version than it had. A named one it always may.
    pub(crate) accepts_older: bool,
}

/// As many of a run's packs as there are.
pub struct RunPacks {
    pub registry: Arc<Registry>,
    /// A phrase for each of the rest, which names it and says why.
    pub lacking: Vec<String>,
    /// The libraries that might supply them, if the user agreed.
    pub untrusted: Vec<Untrusted>,
}

impl Loaded {
    /// For a caller that shows the changes and asks, before the run goes on.
    pub fn accepting_older(&self) -> Self {
        Self { accepts_older: true, ..self.clone() }
    }

    /// Just base, these packs and what they now require, whether they are on or off, since a run
    /// keeps the packs that it began with.
    pub fn for_run(&self, editions: &[Edition]) -> RunPacks {
        let ids: Vec<&str> = editions.iter().map(|it| it.id.as_str()).collect();
        for pack in self.traces(&ids, &self.registry.catalog) {
            pack.identify();
        }
        let is_recent = |pack: &Found| {
            let is_older = |manifest: &Manifest| {
                let then = editions.iter().find(|it| it.id == manifest.id);
                then.and_then(|it| Version::parse(&it.version).ok())
                    .is_some_and(|it| manifest.version.cmp_precedence(&it).is_lt())
            };
            pack.is_named() || self.accepts_older || !pack.manifest().is_some_and(is_older)
        };
        let is_outdone = |pack: &Found| {
            pack.is_off
                && self
                    .selection
                    .steps
                    .iter()
                    .any(|it| it.pack.id() == pack.id() && is_recent(&it.pack))
        };
        let allows = &|pack: &Found| is_recent(pack) && !is_outdone(pack);
        let selection =
            Request { found: &self.found, ids: Some(&ids), allows, earlier: &self.selection.steps }
                .load();
        let registry = selection.registry();

        let lack = |Edition { id, version, .. }: &Edition| {
            let older = self.found.iter().filter(|it| it.id() == Some(id) && !is_recent(it));
            let older = older.filter_map(|it| Some((&it.manifest()?.version, &it.path))).max();
            let cause = why_absent(id, &self.found, &selection.tried, is_recent).unwrap_or_else(|| match older {
                Some((older, path)) => format!(
                    "of which only the older {older} is installed (to play on with that, name it: `--pack {}`)",
                    path.display()
                ),
                None => "which is missing (install it, or name it with `--pack`)".to_owned(),
            });
            format!("the pack `{id}` {version}, {cause}")
        };
        let lacking = editions.iter().filter(|it| registry.catalog.pack(&it.id).is_none());
        RunPacks {
            lacking: lacking.map(lack).collect(),
            untrusted: self
                .traces(&ids, &registry.catalog)
                .filter_map(|it| it.untrusted.clone())
                .collect(),
            registry,
        }
    }

    /// The libraries that this pack waits for: its own, and those that may hold what it requires.
    pub fn untrusted_for(&self, report: &Report) -> Vec<Untrusted> {
        let required = self.traces(report.id().as_slice(), &self.registry.catalog);
        report
            .untrusted
            .iter()
            .chain(required.filter_map(|it| it.untrusted.as_ref()))
            .cloned()
            .collect()
    }

    /// By its id, an error for each named pack that would take the game with it at its first panic.
    pub fn aborting_libraries(&self) -> BTreeMap<&str, Problem> {
        let cause = "this library was built with `panic = \"abort\"`, so a panic in it would kill the game; take that setting out of Cargo's profile, and build it again";
        let named = self.found.iter().filter(|it| it.is_named());
        let aborting =
            named.filter_map(|it| it.id().zip(it.code().filter(|it| it.aborts_on_panic())));
        aborting
            .map(|(id, code)| (id, Place::start_of(code.label.to_string_lossy()).error(cause)))
            .collect()
    }

    /// Whatever may be one of these packs, or something that they require, that `catalog` lacks.
    fn traces(
        &self,
        ids: &[&str],
        catalog: &Catalog,
    ) -> impl Iterator<Item = &Arc<Found>> + use<'_> {
        let reached = reach(ids, self.found.iter().filter_map(|it| it.manifest()));
        let absent =
            reached.into_iter().filter(|&id| id != Manifest::GAME && catalog.pack(id).is_none());
        let absent: Vec<String> = absent.map(str::to_owned).collect();
        self.found.iter().filter(move |pack| absent.iter().any(|id| pack.may_be(id)))
    }
}
