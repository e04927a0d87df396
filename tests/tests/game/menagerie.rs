//! The cookbook add-on: its own checks, what its scenarios cannot say, and whole games with it.

// Its library is a `cdylib`, which a test cannot link.
#[path = "../../../plugins/menagerie/src/mechanics/mod.rs"]
mod mechanics;

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;
use waydown_content::Outcome;
use waydown_lab::{Bot, Played, Sim, Style, Trial, audit, proofread};
use waydown_plugin::{Behaviour, Monster, Plugin, Pos, ThingId, World, embed_pack};
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;
use waydown_testkit::Test;
use waydown_tests::Stage;

const TOUGH: &str = "{id: princess, with: {health: 5000, strength: 12}}";

fn plugin() -> Plugin {
    mechanics::behaviours().files(embed_pack!("../plugins/menagerie/pack"))
}

fn registry() -> Arc<Registry> {
    Stage::empty().plugin("menagerie", plugin()).registry()
}

#[test]
fn it_passes_its_checks_with_no_warning() {
    let registry = registry();
    assert_eq!([proofread(&registry, "menagerie"), audit(&registry, "menagerie")], [[], []]);
    let trials = Trial::all(&registry, "menagerie");
    let failures = trials.par_iter().filter_map(|it| Some(it.run(&registry).err()?.to_string()));
    assert_eq!(failures.collect::<Vec<_>>().join("\n"), "");
    assert!(
        trials.len() > registry.catalog.scenarios.keys().filter(|it| it.pack() != "base").count()
    );
}

/// The careful bot plays to the end, beside a twin of its game that is often saved and loaded.
fn play_beside_a_reloaded_twin(registry: &Arc<Registry>, start: &Start) -> BTreeSet<String> {
    let begin = || Game::new(registry.clone(), start).unwrap();
    let (mut game, mut twin, mut bot) = (begin().0, Played::new(begin()), Bot::new(Style::Careful));
    let mut met = BTreeSet::new();
    for count in 0..30_000 {
        if game.world().outcome != Outcome::Playing {
            assert_eq!((game.warnings(), game.hash()), (&[][..], twin.game.hash()), "{start:?}");
            return met;
        }
        met.extend(game.world().monsters_in_sight().iter().map(|it| it.kind().id.to_string()));
        let command = bot.choose(&game);
        assert_eq!(game.play(command), twin.game.play(command), "{start:?}");
        if count % 150 == 0 || game.prompt().is_some() {
            twin.reload().unwrap();
            assert_eq!(game.hash(), twin.game.hash(), "{start:?}");
        }
    }
    panic!("the bot stalled in {start:?}");
}

#[test]
fn the_careful_bot_plays_with_it_and_saves_change_nothing() {
    let (room, level) = (Begin::Room("demo".into()), Begin::Level("buried-town".into()));
    let starts = [Begin::Depth(1), Begin::Depth(4), room, level].into_iter().flat_map(|begin| {
        (1..=4).map(move |seed| Start { seed, begin: begin.clone(), ..Start::default() })
    });
    let (registry, starts) = (registry(), starts.collect::<Vec<_>>());
    let met: BTreeSet<_> =
        starts.par_iter().flat_map(|it| play_beside_a_reloaded_twin(&registry, it)).collect();
    for kind in ["shopkeeper", "long-worm", "phantom", "vampire-bat", "black-knight", "acid-blob"] {
        assert!(met.contains(&format!("menagerie:{kind}")), "{kind} is not among {met:?}");
    }
}

#[test]
fn the_odds_follow_corrosion_and_enchantment() {
    let mut game = Test::new(plugin())
        .map(&["@a"])
        .legend('a', "{id: acid-blob, with: {health: 500, strength: 0}}")
        .inventory("sword")
        .inventory("scroll-of-enchanting")
        .start();
    let blob = game.thing("acid-blob").id();
    let most = ["", "e*30", "use:2 choose:1"]
        .map(|moves| game.play(moves).rules().odds(ThingId::HERO, blob).unwrap().most_damage);
    assert_eq!(most, [8, 6, 7]);
}

#[test]
fn second_sight_shows_a_phantom_for_its_time() {
    let test = Test::new(plugin()).map(&["@#P"]).legend('P', "phantom");
    let mut game = test.inventory("second-sight").start();
    let seen = ["", "ability:3", "wait*14", "wait"];
    let seen = seen.map(|moves| game.play(moves).reload().thing("phantom").is_seen());
    assert_eq!(seen, [false, true, true, false]);
}

#[test]
fn a_wandering_worm_stays_in_one_piece_and_never_sticks() {
    for seed in 1..=8 {
        let mut game = Test::new(plugin())
            .map(&["@#.......", "##.#.##..", "##.#..W.."])
            .legend('W', "{id: long-worm, length: 4, with: {strategy: {id: chase, range: 0}}}")
            .seed(seed)
            .start();
        let length = game.things("worm-segment").len();
        for _ in 0..6 {
            let places = (0..40).map(|_| game.play("wait").thing("long-worm").at());
            assert!(places.collect::<BTreeSet<Pos>>().len() > 1, "seed {seed}");
            let living = game.things("worm-segment").into_iter().filter(|it| !it.is_dead());
            assert_eq!(living.count(), length, "seed {seed}");
        }
    }
}

/// Takes any item on a tile beside it.
#[derive(Behaviour)]
struct Pilfer;

impl Monster for Pilfer {
    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        for item in world.things_near(me.at, 1).iter().filter(|it| it.is_item) {
            world.take(me.id, item.id);
        }
    }
}

#[test]
fn the_shopkeeper_kills_a_thieving_monster_and_goes_back_to_trade() {
    let mut game = Test::new(plugin().monster::<Pilfer>())
        .map(&["@K...r", "..1..1"])
        .legend('K', "shopkeeper")
        .legend('1', "[stall, sword]")
        .legend('r', "{id: rat, with: {pace: 0, behaviours: [pilfer]}}")
        .hero(TOUGH)
        .start();
    game.play("wait*20");
    assert!(game.said("Shopkeeper turns on Rat.") && game.thing("rat").is_dead());
    assert_eq!(game.play("e").options(), Some(vec!["Sword"]));
}

#[test]
fn the_bot_gives_up_on_a_ware_that_is_behind_the_shopkeeper() {
    let sim =
        Sim::run(&registry(), &Start { seed: 58, ..Start::default() }, Style::Careful, 4, || {});
    assert_eq!(sim.incidents, []);
}

#[test]
fn a_bow_is_enchanted_as_a_spear_is() {
    for weapon in ["bow", "spear"] {
        let test = Test::new(plugin()).map(&["@.o"]).legend('o', "{id: ogre, with: {pace: 0}}");
        let mut game = test.inventory(weapon).inventory("scroll-of-enchanting").start();
        let ogre = game.thing("ogre").id();
        let [before, after] = ["", "use:2 choose:1"]
            .map(|moves| game.play(moves).rules().odds(ThingId::HERO, ogre).unwrap().most_damage);
        assert_eq!(after, before + 1, "{weapon}");
    }
}
