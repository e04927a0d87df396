//! The packs that new games get, and from the same finds those that a run needs.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use semver::Version;
use waydown_content::{Campaign, Catalog, Id, Manifest, Place, Problem};
use waydown_runtime::{Edition, Registry};

use crate::absence::why_absent;
use crate::found::Found;
use crate::selection::{Request, Selection, with_requirements};
use crate::{Report, Untrusted, Vetter};

#[derive(Clone)]
pub struct Loaded {
    /// Holds every pack that is on and has no error.
    pub registry: Arc<Registry>,
    pub reports: Vec<Report>,
    pub(crate) found: Vec<Arc<Found>>,
    pub(crate) selection: Selection,
    pub(crate) vetter: Vetter,
    pub(crate) versions: Versions,
}

/// Which versions of its packs a run may get.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Versions {
    /// No older than it had, unless the pack is named.
    Recent,
    Any,
    Same,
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
        Self { versions: Versions::Any, ..self.clone() }
    }

    /// For a game that must be the same as someone else's.
    pub fn in_same_versions(&self) -> Self {
        Self { versions: Versions::Same, ..self.clone() }
    }

    /// Base, these packs in this order, and what they require, whether they are on or off.
    pub fn for_set(&self, ids: &[String]) -> RunPacks {
        let any =
            |id: &String| Edition { id: id.clone(), version: String::new(), hash: String::new() };
        self.for_run(&ids.iter().map(any).collect::<Vec<_>>())
    }

    /// A registry without the packs that can take no part in a run of this campaign, or in any game.
    pub fn narrowed(&self, registry: &Arc<Registry>, campaign: Option<&Campaign>) -> Arc<Registry> {
        let wanted = registry.catalog.packs_taking_part(campaign);
        let editions: Vec<Edition> = registry
            .editions
            .iter()
            .filter(|it| wanted.contains(it.id.as_str()))
            .cloned()
            .collect();
        if editions.len() == registry.editions.len() {
            return registry.clone();
        }
        self.in_same_versions().for_run(&editions).registry
    }

    /// Just base, these packs in this order and what they now require, whether they are on or off, since a run
    /// keeps the packs that it began with.
    pub fn for_run(&self, editions: &[Edition]) -> RunPacks {
        let ids: Vec<&str> = editions.iter().map(|it| it.id.as_str()).collect();
        for pack in self.may_supply(&ids, &self.registry.catalog) {
            pack.identify();
        }
        let is_recent = |pack: &Found| {
            let against_then = pack.manifest().and_then(|manifest| {
                let then = editions.iter().find(|it| manifest.answers_to(&it.id))?;
                Some(manifest.version.cmp_precedence(&Version::parse(&then.version).ok()?))
            });
            match self.versions {
                Versions::Recent => pack.is_named() || against_then.is_none_or(Ordering::is_ge),
                Versions::Any => true,
                Versions::Same => {
                    pack.id() == Some(Id::BASE) || against_then.is_none_or(Ordering::is_eq)
                }
            }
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
        let selection = Request {
            found: &self.found,
            ids: Some(&ids),
            takes_optional: false,
            allows,
            earlier: &self.selection.steps,
        }
        .load();
        let registry = selection.registry();

        let lack = |Edition { id, version, .. }: &Edition| {
            let older = self.found.iter().filter(|it| it.id() == Some(id) && !is_recent(it));
            let older = older.filter_map(|it| Some((&it.manifest()?.version, &it.path))).max();
            let cause = why_absent(id, &self.found, &selection.tried, is_recent).unwrap_or_else(|| match older {
Some((other, _)) if self.versions == Versions::Same => format!("of which only {other} is installed"),
Some((older, path)) => format!(
                    "of which only the older {older} is installed (to play on with that, name it: `--pack {}`)",
                    path.display()
                ),
                None => "which is missing (install it, or name it with `--pack`)".to_owned(),
            });
            format!("{}, {cause}", format!("the pack `{id}` {version}").trim_end())
        };
        let lacking = editions.iter().filter(|it| registry.catalog.pack(&it.id).is_none());
        RunPacks {
            lacking: lacking.map(lack).collect(),
            untrusted: self
                .may_supply(&ids, &registry.catalog)
                .filter_map(|it| it.untrusted.clone())
                .collect(),
            registry,
        }
    }

    /// The libraries that this pack waits for: its own, and those that may hold what it requires.
    pub fn untrusted_for(&self, report: &Report) -> Vec<Untrusted> {
        let required = self.may_supply(report.id().as_slice(), &self.registry.catalog);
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
    fn may_supply(
        &self,
        ids: &[&str],
        catalog: &Catalog,
    ) -> impl Iterator<Item = &Arc<Found>> + use<'_> {
        let reached =
            with_requirements(ids, self.found.iter().filter_map(|it| it.manifest()), false);
        let absent =
            reached.into_iter().filter(|&id| id != Manifest::GAME && catalog.pack(id).is_none());
        let absent: Vec<String> = absent.map(str::to_owned).collect();
        self.found.iter().filter(move |pack| absent.iter().any(|id| pack.may_be(id)))
    }
}
