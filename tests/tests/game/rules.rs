//! The rules of moving, fighting, carrying and exploring.

use std::collections::BTreeSet;

use waydown_content::Outcome;
use waydown_lab::run_scenario;
use waydown_plugin::{Class, Pos, ThingId, Tile};
use waydown_rules::{Errand, Event, Happening, Start};
use waydown_tests::{Played, Stage, base_registry};

const BRUTE: &str = "{health: 999, strength: 0, strategy: chase}";

fn attackers(events: &[Event]) -> BTreeSet<ThingId> {
    let attacker = |event: &Event| {
        if let Happening::Attack { actor, riposte: false, .. } = event.what {
            Some(actor)
        } else {
            None
        }
    };
    events.iter().filter_map(attacker).collect()
}

#[test]
fn every_scenario_in_base_passes() {
    let registry = base_registry();
    let failures: Vec<String> = registry
        .catalog
        .scenarios
        .values()
        .filter_map(|it| run_scenario(&registry, it).err())
        .map(|it| it.to_string())
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(registry.catalog.scenarios.len() >= 30);
}

#[test]
fn three_monsters_attack_in_one_turn_while_a_fourth_walks_up() {
    let rows = [
        ".b.....", //
        "b@....b", ".b.....",
    ];
    let mut played = Stage::room(&rows, "b: brute").file("monsters/brute.yaml", BRUTE).play("");
    let ids: Vec<ThingId> = played.all("brute").iter().map(|it| it.id).collect();
    let events = played.play("wait");
    assert_eq!(attackers(&events), BTreeSet::from([ids[0], ids[1], ids[3]]));
    assert_eq!(played.world().place_of(ids[2]), Some(Pos::new(6, 2)));
}

#[test]
fn monsters_from_one_side_go_round_one_another_to_surround_the_hero() {
    let rows = [
        "..........", //
        "..........",
        "..@...bbbb",
        "..........",
        "..........",
    ];
    let mut played =
        Stage::room(&rows, "b: brute").file("monsters/brute.yaml", BRUTE).play("wait*16");
    assert_eq!(attackers(&played.play("wait")).len(), 4);
}

#[test]
fn a_monster_goes_round_spikes_when_that_is_not_far() {
    let rows = [
        "@.^.b", //
        ".....",
    ];
    let played = Stage::room(&rows, "b: brute, ^: {id: spikes, down: 0}")
        .file("monsters/brute.yaml", BRUTE)
        .play("wait*6");
    assert!(!played.said("Spikes"));
    assert_eq!(played.place_of("brute").distance(Pos::new(1, 1)), 1);
}

#[test]
fn a_riposte_answers_only_a_failed_attack_and_is_never_answered() {
    let played = Stage::room(&["@b"], "b: brute").file("monsters/brute.yaml", BRUTE).play("e*200");
    let blow = |event: &Event| {
        if let Happening::Attack { damage, riposte, .. } = event.what {
            Some((damage, riposte))
        } else {
            None
        }
    };
    let blows: Vec<(i32, bool)> = played.events.iter().filter_map(blow).collect();
    let answered: Vec<(i32, bool)> =
        blows.windows(2).filter(|pair| pair[1].1).map(|pair| pair[0]).collect();
    assert!(answered.len() > 20 && answered.iter().all(|&it| it == (0, false)), "{answered:?}");
}

#[test]
fn the_odds_are_what_the_dice_do() {
    let mut played =
        Stage::room(&["@wb"], "w: sword, b: {id: brute, with: {health: 999999, speed: 12}}")
            .file("monsters/brute.yaml", BRUTE)
            .play("e");
    let odds = played.game.odds(ThingId::HERO, played.the("brute").id).unwrap();
    let hers = |event: Event| {
        if let Happening::Attack { actor: ThingId::HERO, hit, damage, .. } = event.what {
            Some((hit, damage))
        } else {
            None
        }
    };
    let blows: Vec<(bool, i32)> = played.play("e*4000").into_iter().filter_map(hers).collect();
    let hits: Vec<i32> = blows.iter().filter(|it| it.0).map(|it| it.1).collect();
    assert!((hits.len() * 100 / blows.len()).abs_diff(odds.hit_percent as usize) <= 3, "{odds:?}");
    assert_eq!(
        (hits.iter().min(), hits.iter().max()),
        (Some(&odds.least_damage), Some(&odds.most_damage))
    );
}

#[test]
fn pace_is_actions_for_each_hundred() {
    for (pace, steps) in [(50, 2), (100, 4), (150, 6), (0, 0)] {
        let legend = format!("b: {{id: brute, with: {{pace: {pace}}}}}");
        let played =
            Stage::room(&["@........b"], &legend).file("monsters/brute.yaml", BRUTE).play("wait*4");
        assert_eq!(played.place_of("brute"), Pos::new(10 - steps, 1), "pace {pace}");
    }
}

#[test]
fn a_step_into_a_wall_costs_no_turn() {
    let played = Stage::room(&["@...s"], "s: snake").play("n w use:1 drop:9");
    assert_eq!((played.world().turn, played.place_of("snake")), (0, Pos::new(5, 1)));
}

#[test]
fn the_dead_stay_under_their_loot_and_block_nobody() {
    let legend = "s: {id: snake, with: {health: 1, speed: 0, pace: 0, drops: key}}";
    let mut played = Stage::room(&["@ws"], &format!("w: sword, {legend}")).play("e e");
    let stack = |played: &Played| {
        played.world().things_at(Pos::new(3, 1)).map(|it| (it.class, it.z())).collect::<Vec<_>>()
    };
    assert_eq!(stack(&played), [(Class::Corpse, 2), (Class::Object, 5)]);
    played.play("e");
    assert_eq!(stack(&played), [(Class::Corpse, 2), (Class::Creature, 10)]);
}

#[test]
fn monsters_spill_out_of_a_chest_onto_free_tiles() {
    let played =
        Stage::room(&["@c."], "c: {id: chest, locked: false, holds: [spider, snake]}").play("e");
    assert_eq!(
        ["spider", "snake"].map(|kind| played.place_of(kind)),
        [Pos::new(2, 1), Pos::new(3, 1)]
    );
}

#[test]
fn a_cloud_has_no_foes() {
    let played = Stage::room(&["@s"], "s: {id: snake, with: {body: cloud}}").play("wait*5");
    assert_eq!((attackers(&played.events).len(), played.game.warnings().len()), (0, 0));
}

#[test]
fn a_full_bag_leaves_items_on_the_floor_but_takes_keys() {
    let mut played = Stage::room(
        &["@wwwwwwwwpk"],
        "w: sword, p: {id: antidote, with: {name: Antidote}}, k: key",
    )
    .play("e*10");
    assert!(played.said("No room for the Antidote"));
    assert_eq!(
        (played.the("antidote").bearer, played.the("key").bearer),
        (None, Some(ThingId::HERO))
    );
    played.play("drop:3 w");
    assert_eq!(played.game.item_in(3).map(|it| it.name()), Some("Antidote"));
}

#[test]
fn memory_keeps_objects_as_last_seen_and_no_monsters() {
    let rows = [
        "..@g.s", //
        ".#####", ".l####",
    ];
    let played =
        Stage::room(&rows, "g: gate, l: lever, s: {id: snake, with: {pace: 0}}").play("w w s s e");
    let memory = &played.world().memory;
    assert_eq!(played.the("gate").pose.as_deref(), Some("open"));
    assert_eq!(memory.glimpses(Pos::new(4, 1))[0].pose, None);
    assert_eq!(
        (memory.tile(Pos::new(6, 1)), memory.glimpses(Pos::new(6, 1)).len()),
        (Some(Tile::Floor), 0)
    );
}

#[test]
fn a_mimic_is_a_chest_to_memory_z_and_auto_explore() {
    for kind in ["chest", "mimic"] {
        let mut played = Stage::room(&["@.k..c"], &format!("k: key, c: {kind}")).play("");
        let glimpse = &played.world().memory.glimpses(Pos::new(6, 1))[0];
        assert_eq!(
            (glimpse.profile.kind.name.as_str(), glimpse.z, played.the(kind).z()),
            ("Chest", 1, 1)
        );
        assert!(played.world().monsters_in_sight().is_empty());
        played.play("explore*5");
        assert!(
            played
                .events
                .iter()
                .any(|it| matches!(it.what, Happening::Operate { .. }) && it.turn == 5),
            "{kind}"
        );
    }
}

#[test]
fn auto_explore_works_levers_and_doors_and_leaves_the_way_down_for_last() {
    let rows = [
        "l.@.>.g.d.k", //
        "###...#####",
    ];
    let mut played = Stage::room(&rows, "l: lever, g: gate, d: door, k: key").play("");
    while played.game.explorer().next_step().is_some_and(|(_, errand)| errand == Errand::Explore)
        && played.world().turn < 100
    {
        played.play("explore");
    }
    assert_eq!(
        (played.the("key").bearer, played.world().outcome),
        (Some(ThingId::HERO), Outcome::Playing)
    );
    played.play("explore*10");
    assert_eq!(played.world().outcome, Outcome::Won);
}

#[test]
fn statuses_stack_as_their_files_say() {
    for (stacking, turns, strength) in
        [("refresh", 10, 8), ("extend", 20, 8), ("intensify", 10, 10), ("ignore", 10, 8)]
    {
        let status = format!("{{duration: 10, strength: 2, stacking: {stacking}}}");
        let played =
            Stage::room(&["@s"], "s: {id: snake, with: {strength: 6, statuses: [rage, rage]}}")
                .file("statuses/rage.yaml", status)
                .play("");
        assert_eq!(
            (played.the("snake").statuses[0].turns, played.the("snake").strength()),
            (turns, strength),
            "{stacking}"
        );
    }
}

#[test]
fn the_guide_leads_all_the_way_down_in_generated_levels() {
    let stage = Stage::empty().file("levels/spiky.yaml", "recipe: {monsters: 0, scatter: {thing: {id: spikes, damage: 0}, count: 60, where: corridor}, authored: 0}");
    let registry = stage.registry();
    for seed in 0..20 {
        let mut played = Played::start(
            registry.clone(),
            &Start { seed, begin: waydown_rules::Begin::Level("spiky".into()), ..Start::default() },
        );
        played.play("guide");
        while played.world().outcome == Outcome::Playing && played.world().turn < 400 {
            let step = played.game.explorer().step_toward(played.place_of("guide"));
            played
                .game
                .play(step.map_or(waydown_content::Command::Wait, waydown_content::Command::Step));
        }
        assert_eq!(played.world().outcome, Outcome::Won, "seed {seed}");
    }
}

#[test]
fn a_monster_finds_its_nearest_foe_among_few_wild_things_or_many() {
    let legend = "b: {id: brute, range: 2}, w: {id: brute, with: {side: wild, pace: 0}}";
    for row in ["@.....b.w", "@.....b.wwwwwwww"] {
        let played = Stage::room(&[row], legend).file("monsters/brute.yaml", BRUTE).play("wait");
        assert_eq!(played.world().place_of(played.all("brute")[0].id), Some(Pos::new(8, 1)));
    }
}
