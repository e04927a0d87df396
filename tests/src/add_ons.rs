//! Packs that copy base's own things.

use waydown_content::Kind;

use crate::{Sandbox, base_registry};

/// Installs packs that each have three of base's monsters and three of its items, under new ids. The
/// picks go evenly through all of those that turn up by chance.
pub fn install_add_ons(sandbox: &Sandbox, count: usize) {
    let base = base_registry();
    let by_chance = |is_it: fn(&Kind) -> bool| -> Vec<_> {
        base.catalog.kinds.values().filter(|it| it.rarity.is_some() && is_it(it)).collect()
    };
    let pools =
        [("monsters", by_chance(|it| it.is_monster)), ("objects", by_chance(Kind::is_item))];
    for number in 0..count {
        let mut files = vec![(
            "pack.yaml".to_owned(),
            format!("{{format: 1, id: add-on-{number}, name: Add-on {number}, version: 1.0.0}}"),
        )];
        for (folder, pool) in &pools {
            for pick in 0..3 {
                let kind = pool[(pick * count + number) * pool.len() / (3 * count)];
                files.push((
                    format!("{folder}/{}-{pick}.yaml", kind.id.name()),
                    format!("extends: {}", kind.id),
                ));
            }
        }
        for (path, text) in files {
            sandbox.install(&format!("add-on-{number}/{path}"), text);
        }
    }
}
