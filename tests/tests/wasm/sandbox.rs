//! Each limit costs the behaviour that meets it, and nothing else.

use std::sync::LazyLock;

use waydown_host::Library;
use waydown_rules::{Begin, Game, Start};
use waydown_tests::wasm::module;
use waydown_tests::{Played, Stage, restored, runaway};

static MODULE: LazyLock<Library> = LazyLock::new(|| module("runaway_library"));

fn linked() -> Library {
    Library::linked(runaway::plugin()).unwrap()
}

/// An imp between two abacuses, so that one is called before it on each turn and one after.
fn stage(library: Library, imp: &str) -> Stage {
    Stage::room(&["@aia"], &format!("a: abacus, i: {{id: imp, {imp}}}")).library("runaway", library)
}

#[test]
fn a_fault_costs_its_behaviour_alone_and_the_run_saves() {
    // A library's panic is caught, so this is how each of these games should end.
    let expected = stage(linked(), "by: panicking").play("wait*6");
    let rolls = |played: &Played| {
        let abacuses = played.all("abacus").into_iter();
        abacuses.map(|it| format!("{:?}", played.game.behaviour_states(it.id))).collect::<Vec<_>>()
    };
    for (fault, cause) in [
        ("panicking", "it panicked: oops (at tests/crates/runaway-library/src/runaway.rs:9:"),
        ("looping", "ran out of fuel"),
        ("allocating", "ran out of fuel"),
        ("rolling", "ran out of fuel"),
        ("searching", "ran out of fuel"),
        ("recursing", "stack overflowed"),
        ("recursing with large frames", "stack overflowed"),
        ("gorging", "more memory than the 64 MiB"),
        ("gulping", "more memory than the 64 MiB"),
    ] {
        let played = stage(MODULE.clone(), &format!("by: {fault}")).play("wait*6");
        let [warning] = played.game.warnings() else {
            panic!("{fault}: {:?}", played.game.warnings())
        };
        assert!(warning.contains("`runaway:runaway`") && warning.contains(cause), "{warning}");
        assert!(played.said("I have counted 6."), "{fault}");
        assert_eq!(rolls(&played), rolls(&expected), "{fault}");
        assert_eq!(restored(&played.game).hash(), played.game.hash(), "{fault}");
    }
}

#[test]
fn a_panic_leaves_the_same_hash_in_both_builds() {
    let hash = |library| stage(library, "by: panicking").play("wait*6").game.hash();
    assert_eq!(hash(MODULE.clone()), hash(linked()));
}

#[test]
fn a_slow_leak_is_charged_to_the_behaviour_that_leaks() {
    let mut played = stage(MODULE.clone(), "by: leaking").play("wait*4");
    assert_eq!(played.game.warnings(), [""; 0]);
    played.play("wait*4");
    let [warning] = played.game.warnings() else { panic!("{:?}", played.game.warnings()) };
    assert!(warning.contains("`runaway:runaway`") && warning.contains("memory"), "{warning}");
    assert!(played.said("I have counted 8."));
}

#[test]
fn a_fault_late_in_a_long_game_loses_nothing() {
    let play = |library| {
        let rows = [format!("@{}", "a".repeat(60)), format!("i{}", ".".repeat(60))];
        let legend = "a: abacus, i: {id: imp, by: panicking, from: 200}";
        let stage = Stage::room(&[&rows[0], &rows[1]], legend);
        let played = stage.library("runaway", library).play("wait*202");
        (played.game.warnings().len(), played.game.hash())
    };
    let (in_module, native) = (play(MODULE.clone()), play(linked()));
    assert_eq!((in_module.0, in_module.1), (1, native.1));
}

#[test]
fn a_crowd_that_loops_as_it_is_described_is_given_up_on() {
    let stage = Stage::room(
        &[&format!("@a{}", "i".repeat(1000))],
        "a: abacus, i: {id: imp, by: looping, within: roles}",
    );
    let played = stage.library("runaway", MODULE.clone()).play("wait*2");
    assert!(played.said("I have counted 2.") && played.said("ran out of fuel"));
}

#[test]
fn a_fault_while_an_instance_is_freed_harms_nothing() {
    let legend = "a: abacus, i: {id: imp, by: panicking, within: drop}";
    let stage = Stage::room(&["@ai>"], legend).library("runaway", MODULE.clone());
    let played = stage.play("wait*2");
    assert!(played.said("I have counted 2."));
    assert_eq!(restored(&played.game).hash(), played.game.hash());
}

#[test]
fn a_generator_that_never_ends_is_stopped_and_named() {
    let registry = Stage::empty()
        .file("levels/pit.yaml", "recipe: {size: [30, 20], shape: {id: runaway, by: looping}}")
        .library("runaway", MODULE.clone())
        .registry();
    let start = Start { seed: 1, begin: Begin::Level("pit".into()), ..Start::default() };
    let told = match Game::new(registry, &start) {
        Ok((game, _)) => game.warnings().concat(),
        Err(error) => error.to_string(),
    };
    assert!(told.contains("runaway:runaway") && told.contains("ran out of fuel"), "{told}");
}

#[test]
fn every_query_gives_the_same_answer_in_both_builds() {
    let answers = |library| {
        let legend = "o: owl, r: rat, s: spider, w: sword, k: key, D: locked-door";
        let stage = Stage::room(&["@wk.s", "o...r", "##D##", "..>.."], legend);
        let played = stage.library("runaway", library).play("e*2 wait*6");
        assert_eq!(played.game.warnings(), [""; 0]);
        format!("{:?}", played.game.behaviour_states(played.the("owl").id))
    };
    let in_module = answers(MODULE.clone());
    assert!(in_module.contains("base:spider") && in_module.contains("OpenedBy"), "{in_module}");
    assert_eq!(in_module, answers(linked()));
}
