//! `cargo test` plays the game's real rules, with no window.

use waydown_testkit::Test;

#[test]
fn it_grows_with_each_wound_up_to_its_limit() {
    let mut game = Test::new(crate::plugin())
        .map(&["@...g"])
        .legend('g', "{id: grudge, limit: 1, with: {health: 50, strength: 2, pace: 0}}")
        .inventory("fire-scroll")
        .start();

    game.play("use:1");
    assert_eq!(game.events("stat").len(), 1);

    game.reload().play("use:1");
    assert!(game.events("stat").is_empty() && game.said("will remember that! (2)"));
    assert_eq!(game.thing("grudge").state("holds-grudge")["wounds"], 2);
    assert_eq!(game.thing("grudge").strength(), 3);
}

#[test]
fn the_pack_passes_its_checks_and_scenarios() {
    Test::new(crate::plugin()).check();
}
