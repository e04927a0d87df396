//! Load order and requirements.

use std::collections::BTreeMap;

use semver::Version;
use waydown_content::{Catalog, Id, Manifest, Problem, Requirement, did_you_mean};

/// The pack to load next: base, then the first by id whose requirements are not still waiting.
/// In a circle there is none, and the first by id is taken so that it can be refused.
pub fn next<'a>(waiting: &BTreeMap<&'a str, &Manifest>) -> Option<&'a str> {
    let is_ready = |manifest: &Manifest| {
        manifest.requires.iter().all(|it| !waiting.contains_key(it.pack.as_str()))
    };
    let ready = waiting
        .get_key_value(Id::BASE)
        .or_else(|| waiting.iter().find(|(_, manifest)| is_ready(manifest)));
    ready.or(waiting.first_key_value()).map(|(id, _)| *id)
}

pub fn is_met_by(requirement: &Requirement, version: &Version) -> bool {
    requirement.versions.matches(version) || requirement.versions.comparators.is_empty()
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
            Some(version) if is_met_by(requirement, version) => return None,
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
    manifest.requires.iter().filter_map(check).collect()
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
