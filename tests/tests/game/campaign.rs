//! Base's campaign as a whole: its balance, its levels and how much it holds.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use waydown_content::{Id, Kind, Reference, Trigger, Value};
use waydown_lab::{BotGame, Ending, Sim, Style, Survey};
use waydown_rules::{Begin, Start};
use waydown_tests::base_registry;

/// The manual's figures take thousands of games. These few catch only a balance that has broken.
#[test]
fn with_each_hero_the_careful_bot_wins_some_games_and_the_reckless_one_hardly_any() {
    let registry = base_registry();
    let heroes = registry.catalog.campaign_for(Id::BASE).unwrap().all_heroes();
    for (index, hero) in heroes.enumerate() {
        let start =
            Start { hero: Some(hero.id.to_string()), branch: index % 2, ..Start::default() };
        let play = |style| Sim::run(&registry, &start, style, 30, || {});
        let (careful, reckless) = (play(Style::Careful), play(Style::Reckless));
        assert_eq!([careful.incidents, reckless.incidents].concat(), [], "{}", hero.id);
        let wins = (careful.wins, reckless.wins);
        assert!((4..=19).contains(&wins.0) && wins.1 <= 1, "{}: {wins:?}", hero.id);
        assert!(
            careful.turns_on_first_depth <= 300 && careful.pacing.hero_idle_blows.rate() <= 0.1
        );
    }
}

#[test]
fn every_level_can_be_finished_and_every_monster_and_room_turns_up() {
    let registry = base_registry();
    let campaign = registry.catalog.campaign_for(Id::BASE).unwrap();
    let survey = Survey::run(&registry, campaign, (&Vec::from_iter(1..=9), None), 1, 1800, || {});
    assert_eq!((survey.unsolvable, survey.incidents), (0, Vec::new()));
    let unbuilt = survey.rooms.iter().filter(|(_, count)| **count == 0);
    assert_eq!(unbuilt.map(|(id, _)| id.as_str()).collect::<Vec<_>>(), [""; 0]);
    assert!(survey.rooms.len() >= 80);
    let unseen = monsters()
        .into_iter()
        .filter(|it| survey.monsters.get(&it.id).is_none_or(|&count| count == 0));
    assert_eq!(unseen.map(|it| it.id).collect::<Vec<_>>(), []);
}

#[test]
fn there_are_fifty_foes_each_with_advice_and_seventy_items() {
    let foes: Vec<_> = monsters().into_iter().filter(|it| !it.advice.is_empty()).collect();
    let silent = monsters().into_iter().filter(|it| it.advice.is_empty());
    assert_eq!(silent.map(|it| it.id.to_string()).collect::<Vec<_>>(), ["base:hound"]);
    let kinds = &base_registry().catalog.kinds;
    let items = kinds.values().filter(|it| it.is_item() && !it.is_ability()).count();
    assert!(foes.len() >= 50 && items >= 70, "{} and {items}", foes.len());
}

#[test]
fn the_careful_bot_finishes_the_learning_level() {
    for seed in 1..=5 {
        let start = Start { seed, begin: Begin::Level("first-steps".into()), ..Start::default() };
        let played = BotGame::play(base_registry(), &start, Style::Careful).unwrap();
        assert_eq!((played.ending, played.warnings), (Ending::Won, Vec::new()));
    }
}

/// All that have a body.
fn creatures() -> Vec<Kind> {
    let kinds = base_registry().catalog.kinds.clone().into_values();
    kinds.filter(|it| it.takes_up_tile()).map(|it| Kind::clone(&it)).collect()
}

/// All but the heroes, and those that only they call.
fn monsters() -> Vec<Kind> {
    let catalog = &base_registry().catalog;
    let heroes =
        catalog.campaign_for(Id::BASE).unwrap().all_heroes().filter_map(|it| catalog.kind(it));
    let mut theirs = BTreeSet::new();
    for hero in heroes {
        let abilities = hero.abilities.iter().filter_map(|it| catalog.kind(it));
        for caller in abilities.chain([hero.clone()]) {
            theirs.extend(caller.all_triggers().flat_map(|it| it.things()).map(|it| it.id.clone()));
        }
        theirs.insert(hero.id.clone());
    }
    creatures().into_iter().filter(|it| !theirs.contains(&it.id)).collect()
}

/// A behaviour and those that it wraps, without any parameter.
fn mechanics(used: &Reference) -> Vec<Id> {
    let inner = used
        .params
        .values()
        .flat_map(|it| if let Value::Strategy(it) = it { mechanics(it) } else { Vec::new() });
    [used.id.clone()].into_iter().chain(inner).collect()
}

#[test]
fn no_two_monsters_share_their_mechanics_and_each_is_fully_animated() {
    let (monsters, registry) = (monsters(), base_registry());
    let mut seen = BTreeMap::new();
    for monster in &monsters {
        let behaviours: Vec<Id> = monster.conduct().flat_map(|(_, used)| mechanics(used)).collect();
        let shape = |it: &Trigger| {
            let verbs: Vec<_> =
                it.all_instructions().iter().map(|it| discriminant(&it.head)).collect();
            format!("{:?} {verbs:?}", it.when)
        };
        let occasions: Vec<String> = monster.all_triggers().map(|it| shape(it)).collect();
        assert_eq!(seen.insert((behaviours, occasions), &monster.id), None, "{}", monster.id);
    }
    for monster in creatures() {
        let sprite = &registry.catalog.sprites[monster.sprite.as_ref().unwrap()];
        assert!(
            ["idle", "walk", "attack", "hurt", "dead"].iter().all(|it| sprite.named(it).is_some()),
            "{}",
            monster.id
        );
    }
}

#[test]
fn every_monster_and_item_is_in_a_scenario() {
    let catalog = &base_registry().catalog;
    let mut tried = BTreeSet::new();
    for scenario in catalog.scenarios.values() {
        let (game, _) = waydown_rules::Game::staged(base_registry(), scenario).unwrap();
        tried.extend(game.world().things().map(|it| it.kind().id.clone()));
    }
    let untried = catalog
        .kinds
        .values()
        .filter(|it| (it.takes_up_tile() || it.is_item()) && !tried.contains(&it.id));
    assert_eq!(untried.map(|it| it.id.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn everything_that_can_be_seen_has_a_sprite_and_a_description() {
    let registry = base_registry();
    let lacking = registry
        .catalog
        .kinds
        .values()
        .filter(|it| it.sprite.is_none() != it.invisible || it.description.is_empty());
    assert_eq!(lacking.map(|it| it.id.as_str()).collect::<Vec<_>>(), [""; 0]);
}
