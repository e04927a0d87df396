//! Base's own files, damaged at random: each is refused with a place and a cause, or else plays.

use std::fs;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use waydown_lab::{Bot, Style, audit, run_scenario};
use waydown_rules::{Begin, Game, Start};
use waydown_scene::input::Keys;
use waydown_scene::{LiveRun, Viewport};
use waydown_tests::{Stage, fixture, seeded};

const SCRAPS: [&str; 22] = [
    "0",
    "-1",
    "9",
    "1000",
    "1000000",
    "99999999999",
    "[]",
    "{}",
    "~",
    "*a",
    "&a ",
    ": ",
    "\n",
    "\"",
    "#",
    "+",
    "@",
    ">",
    "chest",
    "rat",
    "é\u{202e}",
    "{id: rat, with: {inventory: [rat]}}",
];

static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let root = fixture("../../plugins/base/pack");
    let paths = waydown_host::stamps(root.as_ref()).into_keys().filter(|it| it.contains('/'));
    paths.map(|path| (path.clone(), fs::read(format!("{root}/{path}")).unwrap())).collect()
});

/// Swaps one word for a scrap, or else flips, cuts or repeats bytes.
fn damage(bytes: &mut Vec<u8>, (place, scrap, how): (Index, Index, u8)) {
    let at = place.index(bytes.len().max(1)).min(bytes.len());
    let is_word = |it: &&u8| it.is_ascii_alphanumeric();
    let word = at - bytes[..at].iter().rev().take_while(is_word).count()
        ..at + bytes[at..].iter().take_while(is_word).count();
    match how % 8 {
        0 => bytes.truncate(at),
        1 => bytes.iter_mut().skip(at).take(1).for_each(|it| *it ^= how | 1),
        2 => bytes.extend_from_within(at..),
        _ => drop(bytes.splice(word, scrap.get(&SCRAPS).bytes())),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_damaged_pack_is_refused_or_plays(files in prop::collection::vec(any::<(Index, (Index, Index, u8))>(), 40)) {
        let mut damaged = std::collections::BTreeMap::new();
        for (file, how) in files {
            let (path, mut bytes) = file.get(&FILES).clone();
            let stem = path.rsplit_once('.').unwrap().0.to_owned();
            damaged.extend(FILES.iter().filter(|(other, _)| other.rsplit_once('.').unwrap().0 == stem).cloned());
            damage(&mut bytes, how);
            damaged.insert(path, bytes);
        }
        // What is refused is taken out, until the rest loads.
        let registry = loop {
            let (registry, problems) = damaged.iter().fold(Stage::empty(), |stage, (path, bytes)| stage.file(path, bytes.clone())).load();
            let (before, errors) = (damaged.len(), problems.iter().filter(|it| it.is_error()));
            errors.clone().for_each(|it| drop(damaged.remove(it.place.file.strip_prefix("test/").unwrap())));
            if errors.count() == 0 {
                break registry;
            }
            prop_assert!(damaged.len() < before && problems.iter().all(|it| it.place.line >= 1 && !it.cause.is_empty()));
        };
        let catalog = &registry.catalog;
        prop_assert!(catalog.pack("test").is_some());
        audit(&registry, "test");
        catalog.scenarios.values().filter(|it| it.id.pack() == "test" && it.moves.iter().flat_map(|it| it.commands()).nth(2000).is_none()).for_each(|it| drop(run_scenario(&registry, it)));
        let own = |id: &&waydown_content::Id| id.pack() == "test";
        let places = catalog.kinds.keys().filter(own).map(|it| Begin::Monster(it.to_string())).chain(catalog.rooms.keys().filter(own).map(|it| Begin::Room(it.to_string())));
        for (game, _) in places.filter_map(|begin| Game::new(registry.clone(), &Start { begin, ..Start::default() }).ok()) {
            let (mut play, mut bot) = (LiveRun::resumed(game, &[], 0.0), Bot::new(Style::Careful));
            (0..30).for_each(|_| drop(play.game.play(bot.choose(&play.game))));
            prop_assert!(play.picture(Viewport::new(640.0, 360.0), None, Keys::standard(), 0.0).shapes().count() > 0);
        }
    }
}
