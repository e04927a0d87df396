//! Packs that come, change and go around a saved run.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::*;

use waydown_content::Command;
use waydown_rules::{Game, Start};
use waydown_saves::{Cause, Listing, RunFolder, Save};
use waydown_tests::{Sandbox, manifest, seeded};

const PACKS: usize = 4;

#[derive(Clone, Debug)]
enum Step {
    /// Installs a release, or updates to one, with one of several contents.
    Release(usize, u8),
    Remove(usize),
    Rename(usize),
    Reorder(Vec<usize>),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        (0..PACKS, 0..4_u8).prop_map(|(pack, contents)| Step::Release(pack, contents)),
        (0..PACKS).prop_map(Step::Remove),
        (0..PACKS).prop_map(Step::Rename),
        order().prop_map(Step::Reorder),
    ]
}

fn order() -> impl Strategy<Value = Vec<usize>> {
    Just((0..PACKS).collect::<Vec<_>>()).prop_shuffle()
}

#[derive(Default)]
struct Shelf {
    packs: BTreeSet<usize>,
    /// Whether each has its second id.
    renamed: [bool; PACKS],
    releases: u32,
}

impl Shelf {
    fn release(&mut self, sandbox: &Sandbox, pack: usize, contents: u8) {
        self.remove(sandbox, pack);
        self.releases += 1;
        let (id, was) = if self.renamed[pack] {
            (format!("q{pack}"), format!("was: p{pack}"))
        } else {
            (format!("p{pack}"), String::new())
        };
        sandbox.install(
            &format!("{pack}/pack.yaml"),
            manifest(&id, &format!("1.{}.0", self.releases), &was),
        );
        let (name, file) = match contents {
            0 => ("elk", "{depths: [1, 9], weight: 900, strategy: chase}"),
            1 => ("moose", "{was: elk, depths: [1, 9], weight: 900, behaviours: [split]}"),
            2 => ("vole", "{depths: [1, 9]}"),
            _ => ("her", "{extends: base:princess, replaces: base:princess, strength: 9}"),
        };
        sandbox.install(&format!("{pack}/monsters/{name}.yaml"), file);
        self.packs.insert(pack);
    }

    fn remove(&mut self, sandbox: &Sandbox, pack: usize) {
        if self.packs.remove(&pack) {
            sandbox.uninstall(&pack.to_string());
        }
    }
}

fn files(listing: &Listing) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(&listing.path).unwrap().map(Result::unwrap);
    entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_run_goes_on_or_says_all_that_it_needs_and_is_never_changed_without_a_copy(
        own in order(), steps in prop::collection::vec(step(), 6), seed in 1..1000_u64,
    ) {
        let (sandbox, mut shelf, own) = (Sandbox::default(), Shelf::default(), &own[1..]);
        own.iter().for_each(|&pack| shelf.release(&sandbox, pack, pack as u8));
        let ids: Vec<String> = own.iter().map(|it| format!("p{it}")).collect();
        let (game, _) = Game::new(sandbox.load_installed().for_set(&ids).registry, &Start { seed, ..Start::default() }).unwrap();
        RunFolder::new(&sandbox.home()).unwrap().store(&Save::of(&game)).unwrap();
        let mut editions = game.registry().editions.clone();

        for step in steps {
            match step {
                Step::Release(pack, contents) => shelf.release(&sandbox, pack, contents),
                Step::Remove(pack) => shelf.remove(&sandbox, pack),
                Step::Rename(pack) => {
                    shelf.renamed[pack] = true;
                    shelf.release(&sandbox, pack, 0);
                }
                Step::Reorder(order) => {
                    let set = serde_json::json!({"chosen": "a", "sets": [{"name": "a", "packs": order.iter().map(|it| format!("p{it}")).collect::<Vec<_>>()}]});
                    sandbox.home().write("sets.json", set.to_string().as_bytes()).unwrap();
                }
            }
            let listing = Listing::all(&sandbox.home()).remove(0);
            let (before, missing) = (files(&listing), own.iter().filter(|it| !shelf.packs.contains(it)));
            match listing.open(&sandbox.load_installed()) {
                Ok(mut run) => {
                    let now = run.game.registry().editions.clone();
                    let numbers: Vec<usize> = now[1..].iter().map(|it| it.id[1..].parse().unwrap()).collect();
                    prop_assert_eq!((missing.count(), &numbers[..]), (0, own));
                    run.game.play(Command::Wait);
                    run.folder.store(&Save::of(&run.game)).unwrap();
                    let is_copied = files(&listing).iter().any(|(name, bytes)| name.contains("original") && *bytes == before["save"]);
                    prop_assert!(is_copied || now == editions);
                    editions = now;
                }
                Err(error) => {
                    let Cause::MissingPack(needs) = error.cause else { panic!("{error}") };
                    let named: Vec<usize> = needs.iter().map(|it| it.split('`').nth(1).unwrap()[1..].parse().unwrap()).collect();
                    prop_assert_eq!((named, files(&listing)), (missing.copied().collect(), before));
                }
            }
        }
    }
}
