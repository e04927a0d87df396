//! Triggers behind the interface that libraries use. `fixtures/triggers` shows what each word does.

use std::collections::BTreeSet;

use waydown_content::{Keyed, Test, Verb, When, Worded};
use waydown_lab::run_scenario;
use waydown_rules::record::Recorder;
use waydown_rules::{Game, Happening};
use waydown_saves::{Playback, Replay, Save};
use waydown_tests::{Stage, base_loader, fixture};

const BOSS: &str = "
name: Abbot
sprite: ogre
health: 20
strength: 0
pace: 0
triggers:
  - when: hurt
    if: {health_below: 50}
    once: true
    do: [{say: You will drown with me!}, {signal_off: arena}, {spawn: minnow}, {spawn: minnow}]
  - {when: arrived, do: [{signal_on: arena}]}
  - {when: died, do: [{signal_on: arena}]}
";

/// Her blows always land, and do 4.
fn arena(boss: &str) -> Stage {
    Stage::room(&["w@b..", "#g###", "#.###"], "w: blade, b: abbot, g: {id: gate, signal: arena}")
        .file("monsters/abbot.yaml", boss)
        .file("monsters/minnow.yaml", "{sprite: rat, pace: 0}")
        .file(
            "objects/blade.yaml",
            "{equip: weapon, triggers: [{when: before_blow, do: {change_amount: 999}},
                {when: before_hit, do: [{scale_amount: 0}, {change_amount: 4}]}]}",
        )
}

#[test]
fn every_word_is_shown_by_a_scenario_that_passes() {
    let loaded = base_loader().paths([fixture("triggers")]).load();
    loaded.reports.iter().for_each(|it| assert_eq!(it.problems, []));
    let catalog = &loaded.registry.catalog;
    for scenario in catalog.scenarios.values().filter(|it| it.id.pack() == "triggers") {
        let failure = run_scenario(&loaded.registry, scenario).err();
        assert!(failure.is_none(), "{}: {failure:?}", scenario.id);
    }
    let texts = ["scenarios", "monsters", "objects", "statuses", "levels"].iter().flat_map(|it| {
        let files = std::fs::read_dir(fixture(&format!("triggers/{it}"))).into_iter().flatten();
        files.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap())
    });
    let text = texts.collect::<String>();
    let keys = Test::keys().iter().chain(Verb::keys()).map(|it| format!("{}:", it.name));
    let words: BTreeSet<&str> = text.split(|it: char| " \n{}[],".contains(it)).collect();
    assert_eq!(Vec::from_iter(keys.filter(|it| !words.contains(&**it))), [""; 0]);
    let is_unused = |word: &&str| {
        [",", "\n", "}"].iter().all(|end| !text.contains(&format!("when: {word}{end}")))
    };
    assert_eq!(Vec::from_iter(When::words().filter(is_unused)), [""; 0]);
}

#[test]
fn a_boss_shuts_the_gate_and_calls_for_help_once_at_half_health() {
    let mut played = arena(BOSS).play("w e e e");
    let is_open = |played: &waydown_tests::Played| !played.world().signals.is_empty();
    assert_eq!((played.the("abbot").health, is_open(&played)), (12, true));
    played.play("e");
    assert!(played.said("You will drown with me!") && !is_open(&played));
    played.play("s");
    assert_eq!(played.world().hero_at().y, 1);
    played.play("e e s");
    assert_eq!((played.all("minnow").len(), played.world().hero_at().y), (2, 2));
    let fired = played.events.iter().filter_map(|it| match &it.what {
        Happening::Trigger { trigger, .. } => Some(trigger.to_string()),
        _ => None,
    });
    assert_eq!(fired.filter(|it| it.contains("abbot")).count(), 3);
}

#[test]
fn a_fight_saved_at_any_turn_or_replayed_ends_the_same() {
    let (loaded, moves) = (arena(BOSS).loaded(), ["w", "e", "e", "e", "e", "e", "e", "s"]);
    let whole = arena(BOSS).play(&moves.join(" ")).game.hash();
    let mut game = arena(BOSS).play("").game;
    let mut recorder = Recorder::new(&game);
    for command in moves.map(|it| it.parse().unwrap()) {
        game = Save::decode(&Save::of(&game).encode()).unwrap().resume(&loaded).unwrap().game;
        game.play(command);
        recorder.add_move(command, &game);
    }
    let replay = Replay::decode(&Replay::encode(recorder.pending())).unwrap();
    assert_eq!(Playback::new(replay, &loaded).unwrap().verify().unwrap(), None);
    assert_eq!(game.hash(), whole);
}

#[test]
fn an_update_that_adds_a_trigger_does_not_fire_a_spent_one_again() {
    let mut played = arena(BOSS).play("w e e e e");
    let updated = BOSS.replace("triggers:", "triggers:\n  - {when: turn, do: {say: Tick.}}");
    played.game = Game::restore(arena(&updated).registry(), played.game.snapshot()).unwrap();
    played.play("e");
    assert!(played.said("Tick.") && played.all("minnow").len() == 2);
}

#[test]
fn a_runaway_loop_ends_with_a_warning_that_names_the_trigger() {
    for triggers in [
        "{name: echo, when: changed, variable: n, do: {add: {n: 1}}}, {when: touched, do: {add: {n: 1}}}",
        "{name: echo, when: signal_on, signal: s, do: [{signal_off: s}, {signal_on: s}]}, {when: touched, do: {signal_on: s}}",
        "{name: echo, when: spawned, do: {spawn: bell, count: 256}}",
    ] {
        let bell = format!("triggers: [{triggers}]");
        let mut played =
            Stage::room(&["@b.", "..."], "b: bell").file("objects/bell.yaml", bell).play("e");
        let warnings = played.game.warnings();
        assert!(
            warnings.iter().any(|it| it.contains("bell") && it.contains("echo")),
            "{warnings:?}"
        );
        assert!(played.events.len() < 20_000, "{}", played.events.len());
        let turn = played.world().turn;
        played.play("wait");
        assert_eq!(played.world().turn, turn + 1);
    }
}

#[test]
fn a_mistake_is_named_at_its_place() {
    for (trigger, column, words) in [
        ("{when: hurt, do: {damage: 3, who: hero, range: 2}}", 29, "use a group"),
        ("{when: hurt, do: {heal: 3, who: player}}", 44, "did you mean `hero`?"),
        ("{when: hrut}", 19, "did you mean `hurt`?"),
        ("{when: hurt, do: {say: Hello, friend}}", 42, "has a comma in quotes"),
        ("{when: used, do: {say: A}}", 19, "never happens to this monster"),
        ("{when: signal_on, do: {say: A}}", 19, "needs `signal`"),
        ("{when: hurt, every: 2, do: {say: A}}", 32, "takes no `every`"),
        ("{when: hurt, do: {sya: Hi}}", 30, "did you mean `say`?"),
        ("{when: hurt, do: {spawn: rta}}", 37, "did you mean `rat`?"),
        ("{when: hurt, do: {cancel: true}}", 29, "has already happened"),
        ("{when: hurt, do: {ask_again: start}}", 29, "no question in this trigger"),
    ] {
        let stage = Stage::empty().file("monsters/it.yaml", format!("triggers: [{trigger}]"));
        let (found, place) = (stage.problems(), format!("test/monsters/it.yaml:1:{column}: error"));
        assert!(
            matches!(&found[..], [it] if it.starts_with(&place) && it.contains(words)),
            "{found:?}"
        );
    }
}

#[test]
fn the_verbs_of_one_map_share_its_if() {
    let bell = "b: {id: statue, with: {triggers: {when: touched, do: {if: {variable: {a: 0}}, set: {a: 1}, say: Dong.}}}}";
    let mut played = Stage::room(&["@b"], bell).play("e");
    assert!(played.said("Dong.") && played.play("e").iter().all(|it| it.text != "Dong."));
}

#[test]
fn she_keeps_a_key_that_the_way_down_needs_and_gets_nothing_for_it() {
    let legend = "k: key, D: locked-door, t: {id: statue, with: {triggers: {when: touched, do: [{give: axe}, {take: key}]}}}";
    for (row, keys, axes) in [("tk@D>", 1, 0), ("tk@.>", 0, 1)] {
        let played = Stage::room(&[row], legend).play("w w");
        assert_eq!((played.all("key").len(), played.all("axe").len()), (keys, axes));
        assert_eq!(played.said("needs the Key to go on"), keys == 1);
    }
}

#[test]
fn naming_tiles_means_every_creature_on_them() {
    let legend = "b: {id: statue, with: {triggers: {when: touched, do: {damage: 2, range: 2}}}}, r: {id: snake, with: {health: 9, pace: 0}}";
    let played = Stage::room(&["@b.rr"], legend).play("e");
    let snakes: Vec<i32> = played.all("snake").iter().map(|it| it.health).collect();
    assert_eq!((played.world().hero().health, snakes), (28, vec![7, 9]));
}

#[test]
fn later_instructions_reach_all_that_earlier_ones_made() {
    let made = "[{give: axe}, {equip: axe, who: hero}, {give: key}, {take: key}, {spawn: snake, count: 2}, {afflict: pinned, who: new}]";
    let legend = format!("b: {{id: statue, with: {{triggers: {{when: touched, do: {made}}}}}}}");
    let played = Stage::room(&["@b..", "...."], &legend).play("e");
    assert!(played.the("axe").equipped && played.all("key").is_empty());
    assert_eq!(Vec::from_iter(played.all("snake").iter().map(|it| it.statuses.len())), [1, 1]);
}

#[test]
fn a_turret_shoots_at_the_hero() {
    let legend = "t: {id: statue, with: {triggers: {when: turn, do: {shoot: 3}}}}";
    assert_eq!(Stage::room(&["@..t"], legend).play("wait").world().hero().health, 27);
}

#[test]
fn a_spawn_that_finds_no_room_is_no_fault() {
    let legend = "b: {id: statue, with: {triggers: {when: touched, do: {spawn: snake, count: 3}}}}";
    let played = Stage::room(&["@b."], legend).play("e");
    assert!(played.all("snake").len() < 3 && played.game.warnings().is_empty());
}
