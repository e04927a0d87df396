//! A legend's `one_of`: how it rolls, and what the solver makes of it.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use waydown_plugin::Pos;
use waydown_rules::{Begin, Game, Start};
use waydown_tests::{Played, Stage, faulty, seeded};

use crate::checking::complaints;

const HOARD: &str = "x: [bones, {one_of: [key, {thing: [sword, heart], weight: 3}, {weight: 4}, {thing: urn, weight: 0}]}]";

fn hoard() -> String {
    Stage::layout(&[&format!("@{}>", "x".repeat(40))], HOARD).replacen("#@", "+@", 1)
}

/// The kinds on each tile that has bones, as one text a tile.
fn piles(game: &Game) -> Vec<String> {
    let mut piles: BTreeMap<Pos, Vec<&str>> = BTreeMap::new();
    for thing in game.world().things() {
        let at = game.world().place_of(thing.id).unwrap();
        piles.entry(at).or_default().push(thing.kind().id.name());
    }
    piles.into_values().filter(|it| it[0] == "bones").map(|it| it.join(" ")).collect()
}

#[test]
fn each_tile_rolls_by_weight_and_by_seed_wherever_a_layout_is_used() {
    let mut stage = Stage::empty()
        .file("rooms/hoard.yaml", hoard())
        .file("levels/drawn.yaml", hoard())
        .file("levels/made.yaml", "recipe: {include: hoard, authored: 0, monsters: 0, loot: 0}");
    for seed in 0..50 {
        stage = stage.file(
            &format!("scenarios/{seed}.yaml"),
            format!("{}seed: {seed}\nmoves: wait\nexpect: {{turn: 1}}", hoard()),
        );
    }
    let registry = stage.registry();
    let begun = |begin: Begin| {
        let registry = registry.clone();
        move |seed| {
            Played::start(
                registry.clone(),
                &Start { seed, begin: begin.clone(), ..Start::default() },
            )
            .game
        }
    };
    let staged = |seed| {
        let scenario = registry
            .catalog
            .scenarios
            .values()
            .find(|it| it.id.pack() == "test" && it.seed == seed);
        Game::staged(registry.clone(), scenario.unwrap()).unwrap().0
    };
    let starts: [&dyn Fn(u64) -> Game; 4] = [
        &begun(Begin::Room("hoard".into())),
        &begun(Begin::Level("drawn".into())),
        &begun(Begin::Level("made".into())),
        &staged,
    ];
    for start in starts {
        let games: Vec<Vec<String>> = (0..50).map(|seed| piles(&start(seed))).collect();
        assert_eq!(games[7], piles(&start(7)));
        assert_eq!(games.iter().collect::<BTreeSet<_>>().len(), 50);
        let count = |pile: &str| games.iter().flatten().filter(|it| *it == pile).count();
        let counts = ["bones key", "bones sword heart", "bones"].map(count);
        assert_eq!(counts.iter().sum::<usize>(), 2000);
        assert!(
            counts.iter().zip([250, 750, 1000]).all(|(it, due)| it.abs_diff(due) < 70),
            "{counts:?}"
        );
    }
}

#[test]
fn the_hero_never_starts_where_a_choice_may_put_something_in_her_way() {
    let room = "layout: ['####', '+s.#', '####']\nlegend: {s: {one_of: [statue, {weight: 99}]}}";
    let played = Stage::empty().file("rooms/stage.yaml", room).play("");
    assert_eq!(played.world().hero_at(), Pos::new(2, 1));
}

#[test]
fn every_option_must_have_its_parameters() {
    let stage = Stage::room(&["@g"], "g: {one_of: [key, {thing: gremlin, weight: 0}]}");
    assert_eq!(
        stage.plugin("faulty", faulty::plugin()).problems(),
        ["test/rooms/stage.yaml:2:36: error: `faulty:misbehave` needs the parameter `by`"]
    );
}

/// Each digit is a choice. Some are weighted so that trying a few seeds would prove nothing.
const CHOICES: &str = "k: key, D: locked-door, c: chest, g: gate, l: lever, \
    1: {one_of: [{thing: key, weight: 9999}, bones]}, 2: {one_of: [statue, {weight: 9999}]}, \
    3: {one_of: [{thing: lever, weight: 9999}, {weight: 1}]}, 4: {one_of: [chest, {weight: 9999}]}, \
    5: {one_of: [locked-door, {thing: [locked-door, bones]}, door]}, 6: {one_of: [way-down, bones]}, \
    7: {one_of: [{id: barrel, holds: key}, barrel]}, 8: {one_of: [spider, bones]}";

fn verdicts(path: &str, layout: String) -> Vec<String> {
    complaints(&Stage::empty().file(path, layout).registry(), "test")
}

#[test]
fn the_solver_passes_what_every_roll_allows() {
    for row in ["2@>", "@k5>", "4kk@D>", "@1kD>c", "l@8g>", "2k@D>", "@k1D6>"] {
        assert_eq!(verdicts("levels/it.yaml", Stage::layout(&[row], CHOICES)), [""; 0], "{row}");
    }
}

#[test]
fn the_solver_counts_on_no_gift_and_on_every_barrier() {
    for (row, cause) in [
        ("@1D>", "never gets past the Locked Door at [3, 1]"),
        ("7@D>", "never gets past the Locked Door at [3, 1]"),
        ("@2>", "never gets past the Statue that may be at [2, 1]"),
        ("3@g>", "never gets past the Gate at [3, 1]"),
        ("@5>", "never gets past the Locked Door that may be at [2, 1]"),
        ("4k@D>", "once keys are spent on the Chest that may be at [1, 1]"),
        ("@6", "it has no way down"),
        // Here it is a missing barrier or a present lever that harms, by leading her to waste a key.
        ("c2k@D>", "once keys are spent on the Chest at [1, 1]"),
        ("cg.k@D> ##3####", "once keys are spent on the Chest at [1, 1]"),
    ] {
        let rows: Vec<&str> = row.split(' ').collect();
        let [found] = &verdicts("levels/it.yaml", Stage::layout(&rows, CHOICES))[..] else {
            panic!("{row}")
        };
        assert!(
            found.contains("error: ")
                && found.contains("choices roll badly")
                && found.contains(cause),
            "{found}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_level_that_passes_does_so_for_every_roll_written_out(left in "[.kkcDgl?!]{4}", right in "[.kDDg?!]{2}", options in "[.kcDglS]{4}") {
        let kinds = [('.', "bones"), ('k', "key"), ('c', "chest"), ('D', "locked-door"), ('g', "gate"), ('l', "lever"), ('S', "statue")];
        let options: Vec<char> = options.chars().collect();
        let kind = |index: usize| kinds.iter().find(|it| it.0 == options[index]).unwrap().1;
        let plain: String = kinds[1..].iter().map(|(letter, kind)| format!("{letter}: {kind}, ")).collect();
        let legend = format!("{plain}'?': {{one_of: [{}, {}]}}, '!': {{one_of: [{}, {}]}}", kind(0), kind(1), kind(2), kind(3));
        let passes = |row: &str| verdicts("levels/it.yaml", Stage::layout(&[row], &legend)).is_empty();
        let row = format!("{left}k@{right}>");
        if passes(&row) {
            for (first, second) in [(0, 2), (0, 3), (1, 2), (1, 3)] {
                let rolled = row.replace('?', &options[first].to_string()).replace('!', &options[second].to_string());
                prop_assert!(passes(&rolled), "{}", rolled);
            }
        }
    }
}

#[test]
fn a_room_that_only_luck_finishes_is_reported() {
    let room = Stage::layout(&["@1D>"], CHOICES).replacen("#@", "+@", 1);
    for (depths, severity) in [("", "warning: "), ("depths: 1", "error: ")] {
        let found = verdicts("rooms/it.yaml", format!("{room}{depths}"));
        assert!(
            found.len() == 1
                && found[0].contains(severity)
                && found[0].contains("choices roll badly"),
            "{found:?}"
        );
    }
}
