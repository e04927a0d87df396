//! Effects that hide, rename, transform, copy and move things, and statuses that change their bearers.

use waydown_plugin::*;
use waydown_testkit::{Test, TestGame};

use crate::practice::{practice, with};

/// Does one thing to the monster that is nearest, seen or not.
#[derive(Behaviour)]
struct Wand {
    /// What.
    #[param(default = "hide")]
    does: String,
}

impl DungeonObject for Wand {
    fn used(&mut self, world: &mut World, user: ThingId, at: Pos) -> bool {
        let near = world.things_near(at, 99);
        let it = near
            .iter()
            .find(|it| it.id != user && world.has_tag(it.id, "monster"))
            .map_or(user, |it| it.id);
        match &*self.does {
            "hide" => world.hide(it),
            "vanish" => world.hide(user),
            "detect" => world.detect(it, 2),
            "rename" => world.rename(it, "Gerald"),
            "transform" => world.transform(it, "giant"),
            "clone" => _ = world.clone_thing(it, at),
            "swap" => world.swap(user, it),
            "kill" => world.kill(it, "doom"),
            "revive" => world.revive(it, 3),
            "delay" => world.delay(it, 200),
            "map" => world.reveal_tiles(at, 99),
            "charm" => world.change_side(it, Side::Hero),
            "charge" => world.recharge(world.carried(user)[0].id, 2),
            "drain" => world.recharge(world.carried(user)[0].id, -99),
            "throw" => world.teleport(world.carried(user)[0].id, at.offset(2, 0)),
            "mark" if world.is_marked(at) => world.cancel_intent(),
            "mark" => world.threaten(at, 9),
            "ask" => {
                let undead: Vec<_> =
                    world.kinds("undead", Some(1)).into_iter().map(|it| it.id).collect();
                let status = &world.statuses(it)[0];
                let (size, far) = (world.map().tiles().count(), world.thing(it).unwrap().at);
                world.announce(format!(
                    "{:?} {undead:?} {} {:?} {size} {:?} {}",
                    (
                        world.own_stat(it, Stat::Strength),
                        world.thing(it).unwrap().strength,
                        world.sight(it)
                    ),
                    status.turns,
                    status.source,
                    world.path_distance(user, far),
                    world.is_explored(far)
                ));
            }
            other => panic!("{other}"),
        }
        true
    }
}

/// The hero has a wand for each of these, from slot 1 on.
fn with_wands(wands: &[&str]) -> Test {
    let test = practice(Plugin::new().object::<Wand>())
        .file("objects/wand.yaml", "{carry: slot, behaviours: wand}")
        .file(
            "monsters/giant.yaml",
            "{name: Giant, health: 100, strength: 7, pace: 0, drops: blade}",
        )
        .file(
            "monsters/biter.yaml",
            "{name: Biter, health: 20, strength: 0, strategy: chase, inventory: blade}",
        )
        .legend('b', "biter");
    wands.iter().fold(test, |test, it| test.inventory(&format!("{{id: wand, does: {it}}}")))
}

fn tiles_in_sight(game: &TestGame) -> usize {
    game.json()["visible"].as_array().unwrap().len()
}

#[test]
fn a_hidden_monster_fights_unnamed_until_it_is_detected() {
    let mut game = with_wands(&["hide", "detect"]).map(&["@b"]).legend('d', "dummy").start();
    game.play("use:1").reload().play("wait");
    assert!(!game.thing("biter").is_seen() && game.said("Something") && !game.said("Biter"));
    let seen = ["use:2", "wait", "wait"].map(|it| game.play(it).reload().thing("biter").is_seen());
    assert_eq!(seen, [true, true, false]);
}

#[test]
fn a_hidden_hero_is_found_only_from_the_next_tile() {
    let still = "{id: biter, with: {strategy: {id: hangout, roam: 0, range: 9}}}";
    let mut game = with_wands(&["vanish"]).map(&["@..h"]).legend('h', still).start();
    assert_eq!(game.play("use:1 wait*5").hero().health(), 20);
    assert!(game.play("e e wait").hero().health() < 20);
}

#[test]
fn a_transformed_monster_keeps_its_id_share_of_health_variables_and_loot() {
    let dummy = "{id: dummy, with: {health: 12, drops: rock, variables: {age: 3}}}";
    let mut game = with_wands(&["rename", "transform", "kill"])
        .inventory("bolt")
        .map(&["@d"])
        .legend('d', dummy)
        .start();
    let id = game.thing("dummy").id();
    assert_eq!(game.play("use:1 use:4").reload().thing("dummy").name(), "Gerald");
    assert!(game.play("use:2").said("Gerald turns into Giant."));
    let giant = game.reload().thing("giant");
    assert_eq!(
        (giant.id(), giant.health(), giant.strength(), giant.variable("age")),
        (id, 50, 7, 3)
    );
    game.play("use:3");
    assert_eq!((game.things("rock").len(), game.things("blade").len()), (1, 0));
}

#[test]
fn loot_exists_once_however_a_monster_is_copied_and_revived() {
    let dummy = "{id: dummy, with: {drops: rock, inventory: ring}}";
    let mut game = with_wands(&["clone", "kill", "revive"])
        .inventory("bolt")
        .map(&["@.d", "..."])
        .legend('d', dummy)
        .start();
    game.play("use:1").reload();
    assert_eq!(game.things("dummy").len(), 2);
    game.play("use:2 use:3").reload();
    assert!(game.things("dummy").iter().all(|it| !it.is_dead()));
    game.play("use:4*6");
    assert!(game.things("dummy").iter().all(|it| it.is_dead()));
    assert_eq!((game.things("rock").len(), game.things("ring").len()), (1, 1));
}

#[test]
fn a_swap_that_would_seal_her_in_lapses() {
    for (map, x) in [(">@.d", 4), (">@#d", 2)] {
        let mut game = with_wands(&["swap"]).map(&[map]).legend('d', "dummy").start();
        assert_eq!(game.play("use:1").hero().at().x, x, "{map}");
        assert_eq!(
            game.trace().iter().any(|it| it.contains("Swap") && it.contains("lapsed")),
            x == 2
        );
    }
}

#[test]
fn a_delayed_monster_loses_just_so_many_actions() {
    let mut game = with_wands(&["delay"]).map(&["@.....b"]).start();
    let places = ["use:1", "wait", "wait", "wait"].map(|it| game.play(it).thing("biter").at().x);
    assert_eq!(places, [7, 7, 6, 5]);
}

#[test]
fn a_key_bearer_that_turns_friend_lets_its_key_fall_and_keeps_its_other_drops() {
    let bearer = "{id: dummy, with: {inventory: key, drops: rock}}";
    let mut game = with_wands(&["charm", "kill"])
        .map(&["d@l>"])
        .legend('d', bearer)
        .legend('l', "locked-door")
        .start();
    assert_eq!(game.play("use:1").thing("key").bearer(), None);
    assert_eq!(game.play("use:2").things("rock").len(), 1);
}

#[test]
fn queries_tell_of_kinds_statuses_and_the_map() {
    let mut game = with_wands(&["ask", "map"])
        .file("monsters/ghoul.yaml", "{tags: undead, depths: [1, 2]}")
        .file("monsters/lich.yaml", "{tags: undead, depths: [8, 9]}")
        .file("statuses/odd.yaml", "{duration: 30, strength: 4, sight: 2}")
        .map(&["@#d", "..."])
        .legend('d', "{id: dummy, with: {statuses: odd}}")
        .start();
    assert!(
        game.play("use:1").said(r#"(0, 4, 2) ["test:ghoul"] 30 None 20 Some(4) false"#),
        "{:?}",
        game.lines()
    );
    assert!(game.play("use:2 use:1").said("28 None 20 Some(4) true"));
    assert!(!game.thing("dummy").is_seen());
}

#[test]
fn a_spell_is_recharged_up_to_what_it_began_with_and_crumbles_when_drained() {
    let test = practice(Plugin::new().object::<Wand>())
        .file("objects/wand.yaml", "{carry: slot, behaviours: wand}")
        .inventory("bolt")
        .inventory("{id: wand, does: charge}")
        .inventory("{id: wand, does: drain}");
    let mut game = test.map(&["@."]).start();
    let charges = ["use:1:2,1*3", "use:2", "use:2"]
        .map(|it| game.play(it).rules().item_in(1).unwrap().charges);
    assert_eq!(charges, [6, 8, 9].map(Some));
    assert!(game.play("use:3").things("bolt").is_empty());
}

#[test]
fn a_blind_hero_sees_the_tiles_round_her_is_seen_as_ever_and_can_explore() {
    let blind = |duration: i32| {
        with_wands(&[])
            .file("statuses/blind.yaml", &format!("{{duration: {duration}, sight: 1}}"))
            .inventory("{id: haste-potion, status: blind}")
    };
    let archer = "{id: biter, with: {strategy: {id: archer, reload: 0}}}";
    let mut game = blind(3).map(&["@...a", "....."]).legend('a', archer).start();
    let whole = tiles_in_sight(&game);
    assert_eq!(tiles_in_sight(game.play("use:1").reload()), 9);
    assert!(!game.thing("biter").is_seen() && game.hero().health() < 20);
    assert_eq!(tiles_in_sight(game.play("wait*2")), whole);

    let mut game = blind(999).map(&["@.#...", ".....#", ".#.#.>"]).start();
    assert_eq!(game.play("use:1 explore*60").json()["outcome"], "won");
}

#[test]
fn a_blind_monster_finds_no_foe_beyond_its_sight() {
    let guard = "{id: biter, with: {statuses: blind, strategy: {id: hangout, roam: 0, range: 9}}}";
    let mut game = with_wands(&[])
        .file("statuses/blind.yaml", "{duration: 3, sight: 1}")
        .map(&["@...g"])
        .legend('g', guard)
        .start();
    assert_eq!(game.play("wait*3").thing("biter").at().x, 5);
    assert_eq!(game.play("wait").thing("biter").at().x, 4);
}

#[test]
fn a_status_can_lift_her_over_a_trap_until_it_ends_or_make_her_immune() {
    for (status, health) in
        [("flies: true", [20, 15]), ("immune: piercing", [20, 20]), ("pace: 0", [15, 15])]
    {
        let mut game = with_wands(&[])
            .file("statuses/odd.yaml", &format!("{{duration: 3, {status}}}"))
            .inventory("{id: haste-potion, status: odd}")
            .map(&["@t"])
            .legend('t', &with("rock", "{id: hazard, damage: 5, once: true}"))
            .start();
        game.play("use:1").reload();
        assert_eq!(["e", "wait"].map(|it| game.play(it).hero().health()), health, "{status}");
    }
}

#[test]
fn a_thrown_item_keeps_its_id_and_variables_and_a_key_is_not_thrown() {
    let test = |item| {
        let test = practice(Plugin::new().object::<Wand>()).inventory(item);
        let test = test.file("objects/wand.yaml", "{carry: slot, behaviours: wand}");
        test.inventory("{id: wand, does: throw}").map(&["@..l>"]).legend('l', "locked-door").start()
    };
    let mut game = test("{id: blade, with: {variables: {age: 3}}}");
    let id = game.thing("blade").id();
    assert!(!game.play("use:2").said("drops"));
    let blade = game.reload().thing("blade");
    assert_eq!((blade.id(), blade.at().x, blade.bearer(), blade.variable("age")), (id, 3, None, 3));

    let mut game = test("{id: key, with: {carry: slot}}");
    assert_eq!(game.play("use:2").thing("key").bearer(), Some(ThingId::HERO));
}

#[test]
fn a_mark_can_be_taken_back() {
    let mut game = with_wands(&["mark"]).start();
    let marks = [(); 2].map(|()| game.play("use:1").json()["marks"].as_array().unwrap().len());
    assert_eq!(marks, [1, 0]);
}

#[test]
fn a_lasting_status_can_suppress_a_monsters_behaviours_for_good() {
    for (status, health) in
        [("suppresses: true", 20), ("lasting: true, suppresses: true", 14), ("lasting: true", 20)]
    {
        let mut game = with_wands(&[])
            .file("statuses/odd.yaml", &format!("{{duration: 2, {status}}}"))
            .inventory("{id: bolt, status: odd}")
            .map(&["@d"])
            .legend('d', &with("dummy", "regenerate"))
            .start();
        assert_eq!(
            game.play("use:1").reload().play("wait*9").thing("dummy").health(),
            health,
            "{status}"
        );
    }
}

#[test]
fn a_friend_steps_aside_where_changing_places_would_harm_it() {
    let mut game = with_wands(&[])
        .map(&["@td."])
        .legend('t', &with("rock", "{id: hazard, damage: 1}"))
        .legend('d', "{id: dummy, with: {side: hero}}")
        .start();
    game.play("e e");
    assert_eq!(
        (game.hero().at().x, game.thing("dummy").at().x, game.thing("dummy").health()),
        (3, 4, 20)
    );
}
