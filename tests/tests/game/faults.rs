//! A linked plugin that misbehaves.

use waydown_tests::{Stage, faulty};

#[test]
fn a_misbehaving_plugin_is_named_once_and_play_goes_on() {
    let cases = [
        ("panicking", "is switched off: it panicked: oops"),
        ("walking into a wall", "cannot step into a wall"),
        ("naming nobody", "there is no thing 999"),
        ("overdoing it", "is outside 0 to 1000000"),
        ("removing the hero", "the hero cannot be removed"),
        ("spawning a stranger", "did you mean `spider`"),
        ("spawning out of range", "out of range"),
        ("babbling", "at most 256 effects"),
        ("echoing", "without end"),
        ("asking about nowhere", "cannot be teleported"),
    ];
    for (fault, cause) in cases {
        let played = Stage::room(&["@.g"], &format!("g: {{id: gremlin, by: {fault}}}"))
            .plugin("faulty", faulty::plugin())
            .play("wait*2");
        let [warning] = played.game.warnings() else {
            panic!("{fault}: {:?}", played.game.warnings())
        };
        assert!(warning.contains("`faulty:misbehave`") && warning.contains(cause), "{warning}");
        assert!(played.said(cause));
        assert_eq!((played.world().turn, played.world().hero().health), (2, 30));
    }
}

#[test]
fn a_parameter_without_a_default_must_be_given_where_the_thing_is_placed() {
    let problems =
        Stage::room(&["@.g"], "g: gremlin").plugin("faulty", faulty::plugin()).problems();
    assert_eq!(
        problems,
        ["test/rooms/stage.yaml:2:13: error: `faulty:misbehave` needs the parameter `by`"]
    );
}
