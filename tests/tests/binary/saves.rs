//! `script --save`, `--load` and `--record`, `replay --verify`, and the lab's commands.

use std::fs;

use serde_json::json;
use waydown_tests::native::{library_name, probe};
use waydown_tests::{Sandbox, Stage};

#[test]
fn a_script_goes_on_from_its_save_and_touches_no_run() {
    let sandbox = Sandbox::default();
    sandbox.json(&["script", "--seed", "5", "--moves", "explore*60", "--save", "it"]);
    let resumed =
        sandbox.json(&["script", "--load", "it", "--moves", "explore*60", "--record", "film"]);
    assert_eq!(
        resumed["hash"],
        sandbox.json(&["script", "--seed", "5", "--moves", "explore*120"])["hash"]
    );
    assert!(
        sandbox.run(&["replay", "film", "--verify"]).1.contains(resumed["hash"].as_str().unwrap())
    );
    assert!(!sandbox.path("home/runs").exists());

    assert_eq!(sandbox.run(&["script", "--load", "it", "--seed", "1", "--moves", ""]).0, 2);
    assert!(
        sandbox
            .refusal(&["script", "--load", "film", "--moves", ""])
            .starts_with("film: error: it is not a Waydown save")
    );
    assert!(
        sandbox.refusal(&["script", "--save", ".", "--moves", ""]).contains("not a plain file")
    );
    let film = fs::read(sandbox.path("film")).unwrap();
    assert!(
        sandbox
            .write("film", &film[..film.len() - 30])
            .refusal(&["replay", "film", "--verify"])
            .contains("cut short")
    );
}

#[test]
fn a_save_needs_its_packs_and_takes_no_others() {
    let sandbox = Sandbox::default();
    sandbox
        .pack("it", "")
        .pack("other", "")
        .write("other/monsters/pest.yaml", "{depths: [1, 99], weight: 9999}");
    sandbox.json(&["script", "--pack", "it", "--moves", "", "--save", "run"]);
    assert!(
        sandbox
            .refusal(&["script", "--load", "run", "--moves", ""])
            .contains("needs the pack `it` 1.0.0")
    );
    sandbox.json(&[
        "script", "--pack", "it", "--pack", "other", "--load", "run", "--moves", "", "--save",
        "run",
    ]);
    assert_eq!(
        sandbox.json(&["script", "--pack", "it", "--load", "run", "--moves", ""])["warnings"],
        json!([])
    );
}

#[test]
fn verify_names_the_first_turn_that_differs_and_tells_changed_content_from_divergence() {
    let sandbox = Sandbox::default();
    let room = |damage| {
        Stage::layout(&["@..^."], &format!("^: {{id: spikes, down: 0, damage: {damage}}}"))
    };
    sandbox.pack("it", "").write("it/rooms/stage.yaml", Stage::layout(&["@..^."], "^: trap"));
    let trap = |damage| format!("behaviours: {{id: spikes, down: 0, damage: {damage}}}");
    sandbox.write("it/objects/trap.yaml", trap(1));
    sandbox
        .json(&["script", "--pack", "it", "--room", "stage", "--moves", "e*4", "--record", "film"]);
    let verify = ["replay", "film", "--verify", "--pack", "it"];
    let (code, _, messages) = sandbox.write("it/rooms/unused.yaml", room(9)).run(&verify);
    assert!(
        code == 0 && messages.contains("`it` has changed, but it plays the same"),
        "{messages}"
    );
    let messages = sandbox.write("it/objects/trap.yaml", trap(2)).refusal(&verify);
    assert!(
        messages.contains("turn 3,") && messages.contains("changed content: the pack `it`"),
        "{messages}"
    );

    let file = library_name("probe");
    sandbox.write(&file, probe(&[r#"ON_TURN=if (*count == 4 && fopen("later", "r")) *count = 0"#]));
    sandbox.json(&[
        "script",
        "--pack",
        &file,
        "--monster",
        "probe",
        "--moves",
        "wait*9",
        "--record",
        "film",
    ]);
    let messages =
        sandbox.write("later", "").refusal(&["replay", "film", "--verify", "--pack", &file]);
    assert!(
        messages.contains("turn 4,") && messages.contains("diverged with the same game and packs"),
        "{messages}"
    );
}

#[test]
fn the_labs_results_do_not_depend_on_the_threads() {
    let sandbox = Sandbox::default();
    for command in [
        &["sim", "--runs", "6"][..],
        &["survey", "--levels", "40"],
        &["arena", "hero", "snake", "--fights", "40"],
        &["arena", "snake", "spider", "--fights", "40"],
    ] {
        let on = |threads| sandbox.json(&[command, &["--json", "--threads", threads]].concat());
        assert_eq!(on("1"), on("3"), "{command:?}");
    }
    let sim = sandbox.json(&["sim", "--runs", "6", "--bot", "reckless", "--json"]);
    assert_eq!(
        (
            &sim["runs"],
            sim["wins"].as_u64().unwrap() + sim["deaths"].as_u64().unwrap(),
            &sim["stalls"]
        ),
        (&json!(6), 6, &json!(0))
    );
    assert!(sandbox.run(&["sim", "--runs", "2"]).1.contains("95% interval"));
    let arena = sandbox.json(&["arena", "pink-slime", "princess", "--fights", "20", "--json"]);
    assert_eq!((&arena["wins"], &arena["fighters"][1]), (&json!([0, 20]), &json!("base:princess")));
    assert!(sandbox.refusal(&["arena", "hero", "key"]).contains("cannot fight"));
}

#[test]
fn a_stall_and_an_unsolvable_level_print_their_seeds() {
    let sandbox = Sandbox::default();
    sandbox
        .pack("it", "campaign: {levels: cell}")
        .write("it/levels/cell.yaml", Stage::layout(&["@.#>"], ""));
    let run = |command: &[&str]| {
        sandbox.run(
            &[command, &["--pack", "it", "--campaign", "it", "--seed", "41", "--json"]].concat(),
        )
    };
    let (_, out, messages) = run(&["sim", "--runs", "1"]);
    assert!(
        out.contains(r#""stalls": 1"#) && messages == "seed 41: the bot stalled at depth 1\n",
        "{messages}"
    );
    let (_, out, messages) = run(&["survey", "--levels", "1"]);
    assert!(
        out.contains(r#""unsolvable": 1"#)
            && messages.starts_with("seed 41: at depth 1, the way down cannot"),
        "{messages}"
    );
}
