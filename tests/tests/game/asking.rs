//! Forecasts, hashes and snapshots change nothing, whatever a behaviour does when it is asked.

use std::cell::Cell;
use std::collections::BTreeMap;

use waydown_plugin::*;
use waydown_tests::{Played, Stage, restored};

/// Counts the times that it is asked, or panics.
#[derive(Behaviour)]
struct Fickle {
    #[param]
    panics: bool,
    asked: Cell<i32>,
}

impl Fickle {
    fn count(&self) -> i32 {
        assert!(!self.panics, "not now");
        self.asked.set(self.asked.get() + 1);
        self.asked.get()
    }
}

impl DungeonObject for Fickle {
    fn before_blow(&self, _: &View, blow: &mut Blow) {
        blow.damage += self.count();
    }

    fn target_area(&self, _: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        vec![target.offset(self.count(), 0)]
    }
}

/// Keeps what JSON cannot hold.
#[derive(Behaviour)]
struct Hoard {
    seen: BTreeMap<(i32, i32), u32>,
}

impl DungeonObject for Hoard {
    fn turn_passed(&mut self, world: &mut World) {
        self.seen.insert((1, 1), world.turn());
        world.announce(format!("turn {}", world.turn()));
    }
}

/// She wears a ring with this behaviour, and stands beside a dummy.
fn wearing(behaviour: &str) -> Played {
    let manifest = b"{format: 1, id: odd, name: Odd, version: 1}";
    let plugin =
        Plugin::new().object::<Fickle>().object::<Hoard>().files(&[("pack.yaml", manifest)]);
    Stage::room(&["@rd"], "r: ring, d: dummy")
        .plugin("odd", plugin)
        .file("objects/ring.yaml", format!("{{equip: finger, behaviours: {behaviour}}}"))
        .file("monsters/dummy.yaml", "{health: 500, strength: 0}")
        .play("e")
}

#[test]
fn a_game_that_is_asked_plays_as_one_that_is_not() {
    for behaviour in ["{id: fickle, panics: false}", "{id: fickle, panics: true}"] {
        let (mut asked, mut left_alone) = (wearing(behaviour), wearing(behaviour));
        let slot = (1..=8).find(|&it| asked.game.item_in(it).is_some_and(|it| it.name() == "ring"));
        for command in ["wait", "e", "wait", "e", "e"] {
            let (game, dummy) = (&asked.game, asked.the("dummy").id);
            let ask = || {
                (game.odds(ThingId::HERO, dummy), game.target_area(slot.unwrap(), Pos::new(1, 1)))
            };
            assert_eq!(ask(), ask());
            assert_eq!(asked.play(command), left_alone.play(command));
            assert_eq!(asked.game.hash(), left_alone.game.hash());
        }
    }
}

#[test]
fn a_forecast_sees_the_state_that_play_has_left() {
    let mut played = wearing("{id: fickle, panics: false}");
    let least = |it: &Played| it.game.odds(ThingId::HERO, it.the("dummy").id).unwrap().least_damage;
    let before = least(&played);
    played.play("e");
    assert!(least(&played) > before);
}

#[test]
fn only_a_real_blow_switches_a_behaviour_off_and_a_save_names_it_by_id() {
    let mut played = wearing("{id: fickle, panics: true}");
    played.game.odds(ThingId::HERO, played.the("dummy").id).unwrap();
    played.play("wait");
    assert_eq!(played.game.warnings(), [""; 0]);
    played.play("e");
    assert!(played.said("the object behaviour `odd:fickle` is switched off: it panicked: not now"));
    let saved = serde_json::to_value(played.game.snapshot()).unwrap();
    assert_eq!(saved["run"]["switched_off"], serde_json::json!([["object", "odd:fickle"]]));
    played.game = restored(&played.game);
    played.play("e");
    assert_eq!(played.game.warnings(), [""; 0]);
}

#[test]
fn state_that_cannot_be_saved_plays_on_and_is_reported_on_loading() {
    let mut played = wearing("hoard");
    let loaded = restored(&played.game);
    played.play("wait");
    assert!(played.said("turn 2") && played.game.warnings().is_empty());
    let [warning] = loaded.warnings() else { panic!("{:?}", loaded.warnings()) };
    assert!(
        warning.starts_with("`odd:hoard` starts afresh, as its state could not be saved: `seen`")
    );
}
