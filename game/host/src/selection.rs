//! Loading some of the packs that were found: one version of each, in order.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_content::{Id, Manifest, Problem};
use waydown_runtime::Registry;

use crate::absence::{Tried, why_absent};
use crate::found::{Found, Origin};
use crate::{order, versions};

/// A pack that loaded, with the registry as it then was.
#[derive(Clone)]
pub struct Step {
    pub pack: Arc<Found>,
    registry: Arc<Registry>,
    problems: Vec<Problem>,
}

/// Which packs to load.
pub struct Request<'a> {
    pub found: &'a [Arc<Found>],
    /// These in this order, as far as they let it be, with base and what they require. `None` stands for all.
    pub ids: Option<&'a [&'a str]>,
    /// Whether `ids` bring their optional packs too.
    pub takes_optional: bool,
    pub allows: &'a dyn Fn(&Found) -> bool,
    /// Of an earlier load, whose work is used again as far as the packs are the same.
    pub earlier: &'a [Step],
}

#[derive(Clone, Default)]
pub struct Selection {
    pub steps: Vec<Step>,
    pub tried: Tried,
}

impl Selection {
    pub fn registry(&self) -> Arc<Registry> {
        self.steps.last().map(|it| it.registry.clone()).unwrap_or_default()
    }
}

/// These ids, base, and whatever any of the manifests has them require in turn. An old id leads to the new.
pub fn with_requirements<'a>(
    ids: &[&'a str],
    manifests: impl IntoIterator<Item = &'a Manifest>,
    takes_optional: bool,
) -> BTreeSet<&'a str> {
    let mut requires = BTreeMap::<&str, Vec<&str>>::new();
    for manifest in manifests {
        let optional = manifest.optional.iter().filter(|_| takes_optional);
        requires
            .entry(&manifest.id)
            .or_default()
            .extend(manifest.requires.iter().chain(optional).map(|it| it.pack.as_str()));
        for old in &manifest.was {
            requires.entry(old).or_default().push(&manifest.id);
        }
    }
    let (mut reached, mut waiting) = (BTreeSet::new(), [ids, &[Id::BASE]].concat());
    while let Some(id) = waiting.pop() {
        reached.insert(id);
        waiting.extend(requires.remove(id).unwrap_or_default());
    }
    reached
}

/// Each by its id, with its place among those that were found.
type Chosen<'a> = BTreeMap<&'a str, (usize, &'a Manifest)>;

impl<'a> Request<'a> {
    /// A pack that fails neither stands in the way of another version of itself, nor holds back the
    /// version of what it requires.
    pub fn load(&self) -> Selection {
        let (mut ruled_out, mut earlier) = (Tried::new(), self.earlier.to_vec());
        loop {
            let (chosen, has_rivals) = self.choose(|it| ruled_out.contains_key(&it));
            let (selection, failed) = self.load_in_order(&chosen, ruled_out.clone(), &earlier);
            let matters = |&failure: &usize| {
                let (without, _) = self.choose(|it| it == failure || ruled_out.contains_key(&it));
                without
                    .iter()
                    .any(|(id, (place, _))| chosen.get(id).is_none_or(|it| it.0 != *place))
            };
            let Some(failure) = failed.into_iter().filter(|_| has_rivals).find(matters) else {
                return selection;
            };
            ruled_out.insert(failure, selection.tried[&failure].clone());
            earlier = selection.steps;
        }
    }

    /// Also says whether any pack had several versions to choose from.
    fn choose(&self, is_ruled_out: impl Fn(usize) -> bool) -> (Chosen<'a>, bool) {
        let mut rivals = BTreeMap::<&str, Vec<(usize, &Manifest)>>::new();
        let mut named = BTreeSet::new();
        for (place, pack) in self.found.iter().enumerate() {
            let Some(manifest) = pack.manifest() else { continue };
            let is_hidden = if pack.is_named() {
                !named.insert(&manifest.id)
            } else {
                named.contains(&manifest.id)
            };
            let may_load = pack.untrusted.is_none() || pack.origin == Origin::Draft;
            if !is_hidden && may_load && (self.allows)(pack) && !is_ruled_out(place) {
                rivals.entry(&manifest.id).or_default().push((place, manifest));
            }
        }
        self.settle_renames(&mut rivals);
        if let Some(ids) = self.ids {
            let reached = with_requirements(
                ids,
                rivals.values().flatten().map(|it| it.1),
                self.takes_optional,
            );
            rivals.retain(|id, _| reached.contains(id));
        }
        for versions in rivals.values_mut() {
            versions.sort_by(|(_, a), (_, b)| b.version.cmp(&a.version));
        }
        let manifests: Vec<Vec<_>> =
            rivals.values().map(|all| all.iter().map(|it| it.1).collect()).collect();
        let places = versions::choose(&manifests);
        let mut chosen: Chosen =
            rivals.iter().zip(places).map(|((id, all), it)| (*id, all[it])).collect();
        if let Some(ids) = self.ids {
            let reached =
                with_requirements(ids, chosen.values().map(|it| it.1), self.takes_optional);
            chosen.retain(|id, _| reached.contains(id));
        }
        (chosen, manifests.iter().any(|it| it.len() > 1))
    }

    /// A pack takes the place of the one that it was, unless only that one is named.
    fn settle_renames(&self, rivals: &mut BTreeMap<&'a str, Vec<(usize, &'a Manifest)>>) {
        let renamed: Vec<_> =
            rivals.values().flatten().filter(|it| !it.1.was.is_empty()).copied().collect();
        for (place, manifest) in renamed {
            for old in manifest.was.iter().filter(|it| **it != manifest.id) {
                let Some(before) =
                    rivals.get(old.as_str()).filter(|_| rivals.contains_key(&*manifest.id))
                else {
                    continue;
                };
                let stays = self.found[before[0].0].is_named() && !self.found[place].is_named();
                rivals.remove(if stays { &manifest.id } else { old }.as_str());
            }
        }
    }

    /// Also gives the packs that failed, in order.
    fn load_in_order(
        &self,
        chosen: &Chosen,
        tried: Tried,
        mut earlier: &[Step],
    ) -> (Selection, Vec<usize>) {
        let manifests: BTreeMap<&str, &Manifest> =
            chosen.iter().map(|(id, it)| (*id, it.1)).collect();
        let (mut selection, mut failed) = (Selection { steps: Vec::new(), tried }, Vec::new());
        for id in order::sorted(&manifests, self.ids.unwrap_or_default()) {
            let ((place, manifest), registry) = (chosen[id], selection.registry());
            let pack = &self.found[place];
            // Of two that conflict, one that is named stays, and otherwise the first to load.
            let named =
                chosen.values().filter(|it| !pack.is_named() && self.found[it.0].is_named());
            let loaded = registry.catalog.packs.iter().map(|it| &it.manifest);
            let mut conflicts = order::conflicts(manifest, loaded.chain(named.map(|it| it.1)));
            conflicts.truncate(1);
            if let Some((step, rest)) = earlier.split_first()
                && Arc::ptr_eq(&step.pack, pack)
                && conflicts.is_empty()
            {
                earlier = rest;
                selection.tried.insert(place, step.problems.clone());
                selection.steps.push(step.clone());
                continue;
            }
            let why = |id: &str| why_absent(id, self.found, &selection.tried, |_| true);
            let unmet =
                [order::unmet(manifest, &registry.catalog, &manifests, why), conflicts].concat();
            let is_draft = pack.origin == Origin::Draft;
            // Even a pack that will not load has its other problems listed.
            let (grown, more) =
                (unmet.is_empty() || is_draft).then(|| pack.load_onto(&registry)).unzip();
            let problems = [pack.problems(), unmet, more.unwrap_or_default()].concat();
            selection.tried.insert(place, problems.clone());
            match grown.filter(|_| is_draft || !problems.iter().any(Problem::is_error)) {
                Some(grown) => {
                    earlier = &[];
                    selection.steps.push(Step {
                        pack: pack.clone(),
                        registry: Arc::new(grown),
                        problems,
                    });
                }
                None => failed.push(place),
            }
        }
        (selection, failed)
    }
}
