//! Sleepers far from any foe are left out of rounds, and nothing shows it.

use waydown_plugin::{Awareness, ThingId};
use waydown_rules::Happening;
use waydown_tests::{Played, Stage, restored};

const SLEEPER: &str =
    "{sprite: rat, awareness: asleep, health: 9999, strength: 0, strategy: {id: chase, range: 40}}";

fn stage(row: &str, legend: &str) -> Stage {
    Stage::room(&[row], legend).file("monsters/sleeper.yaml", SLEEPER)
}

fn energy(played: &Played, id: ThingId) -> i32 {
    played.game.snapshot().things.iter().find(|it| it.id == id).unwrap().energy
}

#[test]
fn one_keeps_its_own_pace_and_is_saved_with_it() {
    let mut played = stage("@..............s", "s: {id: sleeper, with: {pace: 70}}").play("");
    let id = played.the("sleeper").id;
    for turn in 1..=12 {
        played.play("wait");
        assert_eq!(energy(&played, id), 70 * turn % 100);
        assert_eq!(restored(&played.game).fingerprint(), played.game.fingerprint());
    }
    // Now she is in its range.
    played.play("e*8");
    assert_eq!(energy(&played, id), 70 * 20 % 100);
}

#[test]
fn one_notices_her_once_she_comes_near_and_a_friend_of_hers_likewise() {
    let near = |played: &Played| played.the("sleeper").awareness() == Some(Awareness::Hunting);
    let mut played = stage("@..............s", "s: sleeper").play("wait*50");
    assert!(!near(&played));
    played.play("e*14 wait*100");
    assert!(near(&played));

    let turns = "{when: turn, every: 50, do: [{change_side: hero}]}";
    let legend = format!(
        "s: sleeper, f: {{id: sleeper, with: {{pace: 0, name: Friend, triggers: [{turns}]}}}}"
    );
    let mut played = stage("@..............sf", &legend).play("wait*49");
    let is_awake =
        |played: &Played| played.all("sleeper")[0].awareness() != Some(Awareness::Asleep);
    assert!(!is_awake(&played));
    played.play("wait*100");
    assert!(is_awake(&played));
}

#[test]
fn one_that_is_woken_before_its_place_in_a_round_acts_in_that_round() {
    let crier = "{when: before_decision, do: [{noise: 12}, {cancel: true}]}";
    let legend = format!(
        "s: sleeper, c: {{id: sleeper, with: {{awareness: wandering, triggers: [{crier}]}}}}"
    );
    let played = stage("@..............s..c..s", &legend).play("wait");
    let moved = |it: &waydown_rules::Event| match it.what {
        Happening::Move { from, .. } => Some(from.x),
        _ => None,
    };
    assert!(played.all("sleeper").iter().all(|it| it.awareness() != Some(Awareness::Asleep)));
    assert_eq!(played.events.iter().filter_map(moved).collect::<Vec<_>>(), [22]);
}
