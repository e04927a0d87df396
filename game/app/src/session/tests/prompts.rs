//! Prompts, abilities and hidden things in a run that is saved, continued and watched.

use waydown_tests::{Stage, fair};

use super::*;

fn at_the_fair(home: &TempDir) -> Sitting {
    let manifest = "{format: 1, id: test, name: Test, version: 1.0.0, requires: [fair],
        campaign: {levels: fair, hero: {id: princess, with: {variables: {gold: 22}, abilities: [leap, spark, {id: trick, does: rename}]}}}}";
    let packs = Stage::empty()
        .plugin("fair", fair::plugin())
        .file("pack.yaml", manifest)
        .file("levels/fair.yaml", Stage::layout(&["@t", ">l"], "t: trader, l: lurker"));
    Sitting::with(home, packs.loaded())
}

#[test]
fn an_answer_is_saved_though_no_turn_has_passed_and_the_replay_shows_it() {
    let home = TempDir::new().unwrap();
    let mut sitting = at_the_fair(&home);
    sitting.click(&["New game", "Test", "Begin"]);
    sitting.keys("KeyD");
    sitting.pause();
    sitting.keys("Digit4");
    drop(sitting);

    let mut sitting = at_the_fair(&home);
    sitting.click(&["Continue"]);
    let texts = sitting.texts();
    let shown = ["What will it be?", "12", "Sword"].map(|it| sitting.shows(it));
    assert_eq!(shown, [true, true, false], "{texts:?}");
    sitting.pause();
    sitting.keys("Escape KeyS");
    sitting.click(&["Title", "Runs", "Won"]);
    let watch = sitting.place_of("Watch its replay");
    sitting.handle(DeviceEvent::Click(watch));
    sitting.keys("KeyD");
    // The card is that of the option that she is about to pick.
    assert!(sitting.shows("What will it be?") && sitting.shows("Enchantment 2"));
    sitting.keys("KeyD KeyD KeyL");
    assert!(sitting.shows("› Sword"));
    sitting.keys("Escape KeyD");
    assert!(!sitting.shows("What will it be?") && !sitting.shows("differs"));
}

#[test]
fn the_screens_for_abilities_are_tidy_at_the_largest_interface_scale() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("settings.json"), r#"{"interface_scale": 125}"#).unwrap();
    let mut sitting = at_the_fair(&home);
    sitting.click(&["New game", "Test", "Begin"]);
    for keys in ["PageUp", "Escape KeyE", "Escape KeyQ"] {
        sitting.keys(keys);
        sitting.assert_tidy();
    }
    sitting.pause();
    sitting.keys("Escape");
    for keys in ["KeyH", "KeyD", "Escape KeyI KeyS KeyS"] {
        sitting.keys(keys);
        sitting.assert_tidy();
    }
}

#[test]
fn the_bestiary_gains_no_hidden_monster_and_lists_a_renamed_one_as_its_kind() {
    let home = TempDir::new().unwrap();
    let mut sitting = at_the_fair(&home);
    sitting.click(&["New game", "Test", "Begin"]);
    sitting.keys("KeyF");
    assert!(sitting.shows("Old Tom"));
    assert_eq!(Vec::from_iter(&sitting.app().sightings.seen), [&Id::new("fair", "trader")]);
    sitting.keys("KeyB");
    let met = (0..100).filter(|_| {
        sitting.keys("KeyD");
        sitting.shows("Trader")
    });
    assert!(met.count() > 0);
}
