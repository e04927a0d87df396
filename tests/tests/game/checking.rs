//! Loading whole packs, and what `check` says of their levels, for the other tests.

use std::sync::Arc;

use waydown_content::PackFiles;
use waydown_lab::audit;
use waydown_runtime::Registry;
use waydown_tests::base_loader;

/// A path and its text.
type File<'a> = (&'a str, &'a str);

/// Base, and these packs: each an id, the rest of its manifest, and its files.
pub fn packs(packs: &[(&str, &str, &[File])]) -> Arc<Registry> {
    let loader = packs.iter().fold(base_loader(), |loader, (id, keys, files)| {
        let manifest = format!("{{format: 1, id: {id}, name: It, version: 1.0.0, {keys}}}");
        let files = files.iter().copied().chain([("pack.yaml", manifest.as_str())]);
        loader.files(PackFiles::memory(*id, files.map(|(path, text)| (path, text.as_bytes()))))
    });
    let loaded = loader.load();
    loaded.reports.iter().for_each(|it| assert!(it.loaded(), "{:?}", it.problems));
    loaded.registry
}

pub fn complaints(registry: &Registry, pack: &str) -> Vec<String> {
    audit(registry, pack).iter().map(ToString::to_string).collect()
}
