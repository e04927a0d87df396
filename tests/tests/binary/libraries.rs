//! Base and an add-on, as dynamic libraries.

use std::fs;

use waydown_content::Command;
use waydown_host::{Loader, Vetter};
use waydown_rules::{Begin, Game, Start};
use waydown_tests::{Sandbox, base_registry, built, built_library};

#[test]
fn base_as_a_dynamic_library_plays_the_same_game_hash_for_hash() {
    let loaded =
        Loader::new(Vetter::new(built("waydown"))).paths([built_library("base_library")]).load();
    assert_eq!(loaded.reports[0].problems, []);
    let mut turns = 0;
    for (seed, depth) in (1..=27).zip((1..=9).cycle()) {
        let start = Start { seed, begin: Begin::Depth(depth), ..Start::default() };
        let mut games = [base_registry(), loaded.registry.clone()]
            .map(|registry| Game::new(registry, &start).unwrap().0);
        for step in 0..400 {
            let command = match step % 40 {
                0 => Command::Guide,
                slot @ 1..4 => Command::Use { slot, target: None },
                _ => Command::Explore,
            };
            let [linked, dynamic] = games.each_mut().map(|game| (game.play(command), game.hash()));
            assert_eq!(linked, dynamic, "seed {seed}, step {step}");
        }
        turns += games[0].world().turn;
    }
    assert!(turns > 500, "only {turns} turns were compared");
}

#[test]
fn the_add_on_is_one_file_that_checks_and_installs() {
    let (sandbox, library) = (Sandbox::default(), built_library("blink_bat"));
    assert_eq!(
        sandbox.run(&["check", library.to_str().unwrap()]).1,
        "blink-bat: ok, 1 scenario passed\n"
    );
    sandbox.write(
        &format!("home/packs/{}", library.file_name().unwrap().display()),
        fs::read(&library).unwrap(),
    );
    sandbox.run(&["trust", library.to_str().unwrap()]);
    let has_bat = |seed: u32| {
        sandbox.json(&["script", "--seed", &seed.to_string(), "--moves", ""])["things"]
            .to_string()
            .contains("blink-bat:blink-bat")
    };
    assert!((1..5).any(has_bat));
}

#[test]
fn a_folder_names_its_library_by_stem() {
    let (sandbox, library) = (Sandbox::default(), built_library("blink_bat"));
    sandbox
        .pack("own", "library: blink-bat")
        .write("own/monsters/it.yaml", "behaviours: {id: blink, range: 3}");
    assert!(
        sandbox
            .refusal(&["check", "own"])
            .starts_with("own/pack.yaml:5:10: error: cannot read the library")
    );
    sandbox.write(
        &format!("own/{}", library.file_name().unwrap().display()),
        fs::read(&library).unwrap(),
    );
    assert_eq!(sandbox.run(&["check", "own"]).1, "own: ok\n");
}
