//! One plugin's two builds play the same game.

// Its library is a `cdylib`, which a test cannot link.
#[path = "../../../plugins/menagerie/src/mechanics/mod.rs"]
mod menagerie;

use std::sync::Arc;

use rayon::prelude::*;
use waydown_content::Outcome;
use waydown_host::{Library, Loader, Vetter};
use waydown_lab::{Bot, Style, Trial};
use waydown_plugin::embed_pack;
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;
use waydown_tests::Stage;
use waydown_tests::wasm::module;

fn loader_of(libraries: impl IntoIterator<Item = Library>) -> Loader {
    let add = |loader: Loader, library| loader.library("module", library);
    libraries.into_iter().fold(Loader::new(Vetter::new("none")), add)
}

fn registry_of(libraries: impl IntoIterator<Item = Library>) -> Arc<Registry> {
    let loaded = loader_of(libraries).load();
    assert!(loaded.reports.iter().all(|it| it.problems.is_empty()), "{:?}", loaded.reports);
    loaded.registry
}

/// A bot plays each build. Now and then the games are saved, and each goes on in the other build.
fn assert_same_game(builds: &[Arc<Registry>; 2], start: &Start, commands: u32) -> u32 {
    let mut games = builds.each_ref().map(|it| Game::new(it.clone(), start).unwrap().0);
    let mut bots = [(); 2].map(|()| Bot::new(Style::Careful));
    for step in 1..=commands {
        let [first, second] = [0, 1].map(|it| {
            let command = bots[it].choose(&games[it]);
            (command, games[it].play(command))
        });
        assert_eq!(first, second, "seed {}, step {step}", start.seed);
        if games[0].world().outcome != Outcome::Playing {
            break;
        } else if step % 1000 == 0 {
            games = [(0, 1), (1, 0)].map(|(saved, other)| {
                Game::restore(games[other].registry().clone(), games[saved].snapshot()).unwrap()
            });
        }
    }
    assert_eq!(games[0].hash(), games[1].hash(), "seed {}", start.seed);
    assert_eq!(games[0].warnings(), games[1].warnings());
    games[0].world().turn
}

#[test]
fn bots_play_the_same_200_games_with_base_and_the_menagerie_as_modules() {
    let cookbook = menagerie::behaviours().files(embed_pack!("../plugins/menagerie/pack"));
    let linked = [waydown_base::plugin(), cookbook].map(|it| Library::linked(it).unwrap());
    let builds = [registry_of(linked), registry_of(["base_library", "menagerie"].map(module))];
    let play = |seed| {
        let begin = match seed % 10 {
            0 => Begin::Room("demo".into()),
            1 => Begin::Level("buried-town".into()),
            2..6 => Begin::Depth(1),
            later => Begin::Depth(later as u32 - 4),
        };
        assert_same_game(&builds, &Start { seed, begin, ..Start::default() }, 30_000)
    };
    let turns: u32 = (0..200).into_par_iter().map(play).sum();
    assert!(turns > 100_000, "only {turns} turns were compared");
}

#[test]
fn the_modules_of_base_and_the_add_ons_pass_every_trial() {
    let registry = registry_of(
        ["base_library", "blink_bat", "footsteps", "tall_grass", "menagerie"].map(module),
    );
    for pack in &registry.editions {
        let trials = Trial::all(&registry, &pack.id);
        assert!(trials.iter().any(|it| matches!(it, Trial::Scenario(_))), "{}", pack.id);
        let is_run = |it: &&Trial| pack.id != "base" || matches!(it, Trial::Scenario(_));
        trials.par_iter().filter(is_run).for_each(|trial| {
            trial.run(&registry).unwrap_or_else(|failure| panic!("{trial}: {failure}"));
        });
    }
}

#[test]
fn a_generator_in_a_module_has_enough_for_the_largest_level() {
    for shape in ["halls", "caves", "maze"] {
        let recipe = format!("recipe: {{size: [1024, 1024], rooms: 500, shape: {shape}}}");
        let stage = || Stage::empty().file("levels/vast.yaml", recipe.clone());
        let start = Start { seed: 1, begin: Begin::Level("vast".into()), ..Start::default() };
        let builds =
            [stage().registry(), stage().on(loader_of([module("base_library")])).registry()];
        assert_same_game(&builds, &start, 1);
    }
}
