use std::collections::BTreeSet;

use waydown_content::{Id, Kind, Reference, Value};
use waydown_lab::{Sim, Style, Survey};
use waydown_rules::Start;
use waydown_tests::base_registry;

#[test]
fn the_careful_bot_wins_some_games_and_the_reckless_one_hardly_any() {
    let play = |style| Sim::run(&base_registry(), &Start::default(), style, 100, || {});
    let (careful, reckless) = (play(Style::Careful), play(Style::Reckless));
    assert_eq!([careful.incidents, reckless.incidents].concat(), []);
    assert!(
        (20..=50).contains(&careful.wins) && reckless.wins < 5,
        "{} and {}",
        careful.wins,
        reckless.wins
    );
}

#[test]
fn every_level_can_be_finished_and_every_monster_and_room_turns_up() {
    let registry = base_registry();
    let campaign = registry.catalog.campaign_for(Id::BASE).unwrap();
    let survey = Survey::run(&registry, campaign, (&Vec::from_iter(1..=9), None), 1, 1800, || {});
    assert_eq!((survey.unsolvable, survey.incidents), (0, Vec::new()));
    assert!(survey.rooms.len() >= 40 && survey.rooms.values().all(|&count| count > 0));
    let unseen = monsters()
        .into_iter()
        .filter(|it| survey.monsters.get(&it.id).is_none_or(|&count| count == 0));
    assert_eq!(unseen.map(|it| it.id).collect::<Vec<_>>(), []);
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
    let distinct: BTreeSet<Vec<Id>> = monsters
        .iter()
        .map(|it| it.conduct().flat_map(|(_, used)| mechanics(used)).collect())
        .collect();
    assert!(
        distinct.len() == monsters.len() && monsters.len() >= 28,
        "{} of {}",
        distinct.len(),
        monsters.len()
    );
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
