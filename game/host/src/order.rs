//! Load order and requirements.

use std::collections::BTreeMap;

use semver::Version;
use waydown_content::{Catalog, Id, Manifest, Problem, Requirement, did_you_mean};

/// The order to load packs in: base, and then each time the first of those that wait for none. Those in
/// `wished` come first, in that order, and the rest by id. Optional packs that wait for one another wait no
/// longer. In a circle of requirements, the first is taken so that it can be refused.
pub fn sorted<'a>(packs: &BTreeMap<&'a str, &Manifest>, wished: &[&str]) -> Vec<&'a str> {
    let mut queue: Vec<(&'a str, &Manifest)> = packs.iter().map(|(id, it)| (*id, *it)).collect();
    let rank = |manifest: &Manifest| {
        wished.iter().position(|it| manifest.answers_to(it)).unwrap_or(usize::MAX)
    };
    queue.sort_by_cached_key(|(id, manifest)| (*id != Id::BASE, rank(manifest)));
    // How many packs in the queue answer to each id.
    let mut waiting = BTreeMap::<&String, usize>::new();
    for name in packs.values().flat_map(|it| names(it)) {
        *waiting.entry(name).or_default() += 1;
    }
    let mut order = Vec::new();
    while !queue.is_empty() {
        let are_there = |packs: &[Requirement]| {
            packs.iter().all(|it| waiting.get(&it.pack).is_none_or(|&count| count == 0))
        };
        let ready = queue.iter().position(|(id, it)| {
            *id == Id::BASE || (are_there(&it.requires) && are_there(&it.optional))
        });
        let next = ready.or_else(|| queue.iter().position(|(_, it)| are_there(&it.requires)));
        let (id, manifest) = queue.remove(next.unwrap_or(0));
        for name in names(manifest) {
            waiting.entry(name).and_modify(|count| *count -= 1);
        }
        order.push(id);
    }
    order
}

/// A pack's id, and those that it had before.
fn names(manifest: &Manifest) -> impl Iterator<Item = &String> {
    [&manifest.id].into_iter().chain(&manifest.was)
}

/// An error for each of `others` that it cannot be played with, whichever of the two says so.
pub fn conflicts<'a>(
    manifest: &Manifest,
    others: impl Iterator<Item = &'a Manifest>,
) -> Vec<Problem> {
    let against = |from: &Manifest, on: &Manifest| {
        from.conflicts
            .iter()
            .find(|it| on.answers_to(&it.pack) && it.admits(&on.version))
            .map(|it| it.place.clone())
    };
    let conflict = |other: &Manifest| {
        let (place, sayer) = match against(manifest, other) {
            Some(place) => (place, manifest),
            None => (against(other, manifest).map(|_| manifest.place.clone())?, other),
        };
        Some(place.error(format!("the pack `{}` cannot be played with `{}` {}, as `{}` says under `conflicts`; turn one of them off", manifest.id, other.id, other.version, sayer.id)))
    };
    others.filter(|it| it.id != manifest.id).filter_map(conflict).collect()
}

/// Why `manifest` cannot load on top of `catalog`. `found` holds every pack that was chosen, loaded
/// or not, and `why_absent` gives a clause about one that is not in the catalog, if it can.
pub fn unmet(
    manifest: &Manifest,
    catalog: &Catalog,
    found: &BTreeMap<&str, &Manifest>,
    why_absent: impl Fn(&str) -> Option<String>,
) -> Vec<Problem> {
    let game = Version::parse(env!("CARGO_PKG_VERSION")).ok();
    let check = |requirement: &Requirement| {
        let Requirement { pack, versions, place } = requirement;
        let loaded = if pack == Manifest::GAME {
            game.as_ref()
        } else {
            catalog.pack(pack).map(|it| &it.manifest.version)
        };
        let cause = match loaded {
            Some(version) if requirement.admits(version) => return None,
            Some(version) => format!(" {versions}, but its version is {version}"),
            None if leads_to(pack, &manifest.id, found) => {
                format!(", which in turn requires `{}`: that is circular", manifest.id)
            }
            None => match why_absent(pack) {
                Some(clause) => format!(", {clause}"),
                None => format!(
                    ", which is not installed or is turned off{}",
                    did_you_mean(pack, found.keys().copied())
                ),
            },
        };
        Some(place.error(format!("the pack `{}` requires `{pack}`{cause}", manifest.id)))
    };
    let misfit = |it: &Requirement| {
        let version = Some(&catalog.pack(&it.pack)?.manifest.version)
            .filter(|version| !it.admits(version))?;
        Some(it.place.error(format!(
            "the pack `{}` works with `{}` only in versions {}, but that is {version}",
            manifest.id, it.pack, it.versions
        )))
    };
    manifest
        .requires
        .iter()
        .filter_map(check)
        .chain(manifest.optional.iter().filter_map(misfit))
        .collect()
}

fn leads_to(from: &str, to: &str, found: &BTreeMap<&str, &Manifest>) -> bool {
    let mut unvisited = found.clone();
    let mut stack = vec![from];
    while let Some(id) = stack.pop() {
        if id == to {
            return true;
        }
        stack.extend(
            unvisited
                .remove(id)
                .iter()
                .flat_map(|manifest| &manifest.requires)
                .map(|it| it.pack.as_str()),
        );
    }
    false
}
