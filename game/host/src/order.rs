//! Load order and requirements.

use std::collections::BTreeMap;

use semver::Version;
use waydown_content::{Catalog, Id, Manifest, Problem, Requirement, did_you_mean};

/// The pack to load next: base, and then the first of those that wait for none. Those in `wished` come
/// first, in that order, and the rest by id. Optional packs that wait for one another wait no longer. In a
/// circle of requirements, the first is taken so that it can be refused.
pub fn next<'a>(waiting: &BTreeMap<&'a str, &Manifest>, wished: &[&str]) -> Option<&'a str> {
    let mut queue: Vec<(&'a str, &Manifest)> = waiting.iter().map(|(id, it)| (*id, *it)).collect();
    let rank = |manifest: &Manifest| {
        wished.iter().position(|it| manifest.answers_to(it)).unwrap_or(usize::MAX)
    };
    queue.sort_by_cached_key(|(id, manifest)| (*id != Id::BASE, rank(manifest)));
    let are_there = |packs: &[Requirement]| {
        packs.iter().all(|it| !waiting.values().any(|other| other.answers_to(&it.pack)))
    };
    let ready = queue
        .iter()
        .find(|(id, it)| *id == Id::BASE || (are_there(&it.requires) && are_there(&it.optional)));
    let nearly = || queue.iter().find(|(_, it)| are_there(&it.requires));
    ready.or_else(nearly).or(queue.first()).map(|(id, _)| *id)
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
