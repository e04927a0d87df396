//! Choosing among a campaign's heroes, the plain bot, and the figures of pacing.

use std::sync::Arc;

use waydown_lab::{BotGame, Ending, Sim, Style};
use waydown_rules::{Game, Start};
use waydown_runtime::Registry;
use waydown_scene::LiveRun;
use waydown_tests::{Played, Stage, base_registry};

use crate::checking::{complaints, packs};

/// The `seer` has an ability that kills from afar, and the `sprite` flies.
fn tale(row: &str) -> Arc<Registry> {
    let legend = "C: {terrain: chasm}, d: {id: snake, with: {health: 9, speed: 0, pace: 0, awareness: asleep}}, \
        k: key, S: {id: snake, with: {health: 900, strength: 9, speed: 99, strategy: chase}}";
    let files = [
        ("levels/it.yaml", &*Stage::layout(&[row], legend)),
        ("monsters/sprite.yaml", "{extends: princess, name: Sprite, body: flier}"),
        (
            "monsters/seer.yaml",
            "{extends: princess, name: Seer, inventory: sword, abilities: glare}",
        ),
        (
            "objects/glare.yaml",
            "{carry: ability, cooldown: 1, behaviours: {id: spell, damage: 999}}",
        ),
    ];
    packs(&[("test", "campaign: {levels: it, hero: sprite, heroes: seer, inventory: key}", &files)])
}

fn as_hero(hero: Option<&str>) -> Start {
    Start { campaign: Some("test".into()), hero: hero.map(str::to_owned), ..Start::default() }
}

#[test]
fn she_is_the_hero_that_was_chosen_with_her_kit_and_stays_so() {
    let registry = tale("@.>");
    for (hero, name, swords) in [(None, "Sprite", 0), (Some("seer"), "Seer", 1)] {
        let played = Played::start(registry.clone(), &as_hero(hero));
        assert_eq!((played.all("sword").len(), played.all("key").len()), (swords, 1));
        let loaded = Game::restore(registry.clone(), played.game.snapshot()).unwrap();
        let restarted = LiveRun::resumed(loaded, &[], 0.0).restarted(0.0).unwrap();
        assert_eq!(restarted.game.world().hero().name(), name);
    }
    let refusal = Game::new(registry, &as_hero(Some("ogre"))).err().unwrap().to_string();
    assert_eq!(refusal, "the campaign has no hero `ogre`; it has sprite, seer");
}

#[test]
fn check_tries_a_level_with_each_hero() {
    let found = complaints(&tale("@C>"), "test");
    assert!(matches!(&found[..], [it] if it.contains("for `test:seer`")), "{found:?}");
}

#[test]
fn the_plain_bot_does_without_abilities() {
    let ending =
        |style| BotGame::play(tale("@....S>"), &as_hero(Some("seer")), style).unwrap().ending;
    assert_eq!(ending(Style::Careful), Ending::Won);
    assert_eq!(ending(Style::Plain), Ending::Died("base:snake".into()));
}

#[test]
fn a_turn_is_quiet_unless_she_acts_on_something_or_is_hunted() {
    // Four steps, one of them onto the key, a blow that kills the sleeper, and two more steps.
    let sim = Sim::run(&tale("@.k..d>"), &as_hero(None), Style::Reckless, 1, || {});
    let (quiet, blows) = (sim.pacing.quiet_turns, sim.pacing.hero_idle_blows);
    assert_eq!((quiet.count, quiet.of, sim.turns_on_first_depth), (5, 7, 7));
    assert_eq!((blows.count, blows.of), (0, 1));

    let hunted = Sim::run(&tale("@S>"), &as_hero(None), Style::Reckless, 1, || {}).pacing;
    assert_eq!(hunted.quiet_turns.count, 0);
    let (hers, all) = (hunted.hero_idle_blows, hunted.idle_blows);
    assert!(hers.count > 0 && all.of > hers.of && all.rate() < hers.rate(), "{hunted:?}");
}

#[test]
fn each_of_bases_heroes_plays_without_a_stall_or_a_fault() {
    let registry = base_registry();
    for hero in &registry.catalog.campaign_for("base").unwrap().heroes {
        let start = Start { hero: Some(hero.id.to_string()), ..Start::default() };
        assert_eq!(Sim::run(&registry, &start, Style::Careful, 6, || {}).incidents, []);
    }
}

#[test]
fn a_hero_who_is_killed_outright_has_died_and_not_stalled() {
    let level = Stage::layout(
        &["@t>"],
        "t: {id: bones, with: {triggers: {when: entered, do: {kill: hero}}}}",
    );
    let registry = packs(&[("test", "campaign: {levels: it}", &[("levels/it.yaml", &level)])]);
    let game = BotGame::play(registry, &as_hero(None), Style::Careful).unwrap();
    assert_eq!(game.ending, Ending::Died("base:bones".into()));
}
