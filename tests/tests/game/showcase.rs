//! What the API must be able to express, each as a plugin.

use waydown_plugin::{Class, Pos, Side, ThingId, Whom};
use waydown_rules::{Happening, Start};
use waydown_tests::{Played, Stage, showcase};

fn stage(rows: &[&str], legend: &str) -> Stage {
    Stage::room(rows, legend).plugin("showcase", showcase::plugin())
}

fn play(rows: &[&str], legend: &str, moves: &str) -> Played {
    let played = stage(rows, legend).play(moves);
    assert_eq!(played.game.warnings(), [""; 0]);
    played
}

#[test]
fn a_shield_blocks_from_the_front_only_and_the_odds_know_it() {
    let mut played = play(&["@b", ".."], "b: shield-bearer", "");
    let bearer = played.the("shield-bearer").id;
    let hash = played.game.hash();
    assert_eq!(played.game.odds(ThingId::HERO, bearer).unwrap().hit_percent, 0);
    assert_eq!(played.game.hash(), hash);
    played.play("e*10");
    assert!(played.said("Shield-bearer blocks Princess."));
    assert_eq!(played.the("shield-bearer").health, 100);
    played.play("s e");
    assert_eq!(played.game.odds(ThingId::HERO, bearer).unwrap().hit_percent, 100);
}

#[test]
fn armour_softens_only_its_kind_of_damage() {
    for (kind, most) in [("physical", 0), ("fire", 3)] {
        let legend = format!(
            "a: armour, s: {{id: snake, with: {{health: 999, strength: 3, behaviours: [], damage_kind: {kind}}}}}"
        );
        let played = play(&["@a..s"], &legend, "e wait*8");
        assert_eq!(
            played.game.odds(played.the("snake").id, ThingId::HERO).unwrap().most_damage,
            most
        );
        assert_eq!(played.world().hero().health < 30, most > 0);
        assert_eq!(played.said("fire damage"), most > 0);
    }
}

#[test]
fn a_spear_strikes_its_whole_target_area() {
    let mut played = play(
        &["@wsss"],
        "w: showcase:spear, s: {id: snake, with: {health: 99, speed: 0, pace: 0}}",
        "e",
    );
    assert_eq!(played.game.target_area(1, Pos::new(3, 1)), [Pos::new(3, 1), Pos::new(4, 1)]);
    played.play("use:1:3,1");
    assert_eq!(
        played.all("snake").iter().map(|it| it.health < 99).collect::<Vec<_>>(),
        [true, true, false]
    );
    assert!(played.said("piercing damage"));
}

#[test]
fn a_friendly_necromancer_raises_an_ally_who_fights_for_the_hero() {
    let legend = "n: {id: showcase:necromancer, with: {side: hero}}, w: sword, s: {id: pink-slime, with: {health: 1, speed: 0, pace: 0}}, \
        t: {id: giant-toad, with: {pace: 0, health: 99}}";
    let mut played = play(&["n@ws..t"], legend, "e e");
    let risen = played.the("pink-slime");
    assert_eq!(
        (risen.class, risen.side, risen.owner),
        (Class::Creature, Side::Hero, Some(played.the("necromancer").id))
    );
    assert!(risen.health > 100, "the new id was usable at once");
    played.play("e");
    assert_eq!(
        (played.world().hero_at(), played.said("Princess slimes")),
        (Pos::new(4, 1), false),
        "she swaps with an ally"
    );
    played.play("w wait*20");
    assert!(played.the("giant-toad").health < 99);
}

#[test]
fn a_trail_of_fire_burns_in_its_owners_name_and_goes_out() {
    let mut played = play(&["@i..."], "i: imp", "wait");
    let imp = played.the("imp").id;
    let burn = Happening::Damage {
        actor: Some(imp),
        target: ThingId::HERO,
        amount: 4,
        kind: "fire".into(),
    };
    assert!(
        played
            .play("e")
            .iter()
            .any(|event| event.what == burn && event.text == "Princess takes 4 fire damage.")
    );
    played.play("wait*2");
    assert_eq!(played.all("flame").len(), 2);
    played.play("wait*2");
    assert!(played.all("flame").is_empty());
}

#[test]
fn a_door_changes_what_it_blocks_harms_and_hides() {
    let mut played = play(&["@d.."], "d: mist-door", "");
    let state = |played: &Played| {
        let presence = played.the("mist-door").presence;
        (presence.blocks, presence.harms, played.world().is_visible(Pos::new(3, 1)))
    };
    assert_eq!(state(&played), (Whom::EVERYONE, Whom::NOBODY, false));
    played.play("e");
    assert_eq!(
        (state(&played), played.world().hero_at()),
        ((Whom::NOBODY, Whom::WALKERS, false), Pos::new(1, 1))
    );
    played.play("wait*2");
    assert_eq!(state(&played), (Whom::NOBODY, Whom::NOBODY, true));
}

#[test]
fn a_strategy_wraps_chase_and_even_itself() {
    for (strategy, steps) in
        [("hesitant", 4), ("{id: hesitant, then: {id: hesitant, then: {id: chase, range: 20}}}", 2)]
    {
        let played = play(
            &["@........s"],
            &format!(
                "s: {{id: snake, with: {{senses: {{through_walls: true}}, strategy: {strategy}}}}}"
            ),
            "wait*8",
        );
        assert_eq!(played.place_of("snake"), Pos::new(10 - steps, 1));
    }
}

#[test]
fn a_wand_keeps_its_charges_when_dropped_and_between_levels_and_keys_take_no_slot() {
    let mut played = Played::start(
        stage(&["@"], "").registry(),
        &Start { campaign: Some("showcase".into()), ..Start::default() },
    );
    assert!(played.game.item_in(2).is_none() && played.the("key").bearer.is_some());
    played.play("use:1 drop:1");
    assert_eq!((played.the("wand").bearer, played.the("wand").charges), (None, Some(2)));
    played.play("e w take e e");
    assert_eq!((played.world().depth, played.the("wand").charges), (2, Some(2)));
    played.play("use:1*5");
    assert_eq!((played.world().hero().strength(), played.the("wand").charges), (9, Some(0)));
}

#[test]
fn z_is_yamls_or_else_the_first_behaviours_or_else_the_default() {
    let played = play(
        &["@dbcz"],
        "d: mist-door, b: shield-bearer, c: chest, z: {id: showcase:spear, with: {z: 12}}",
        "",
    );
    assert_eq!(
        ["mist-door", "shield-bearer", "chest", "spear", "princess"]
            .map(|kind| played.the(kind).z()),
        [5, 9, 1, 12, 10]
    );
}
