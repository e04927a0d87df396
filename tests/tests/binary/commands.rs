//! `script`, `list` and `check`, and the exit codes.

use std::fs;

use serde_json::{Value, json};
use waydown_tests::{Sandbox, fixture, zip_of};

fn ids(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn script_prints_the_game_as_json() {
    let game = Sandbox::default().json(&[
        "script",
        "--pack",
        &fixture("attic"),
        "--room",
        "loft",
        "--moves",
        "e wait*2",
    ]);
    assert_eq!(
        (&game["turn"], &game["depth"], &game["outcome"], &game["warnings"]),
        (&json!(3), &json!(1), &json!("playing"), &json!([]))
    );
    assert_eq!(game["map"], json!(["#######", "#.....#", "###.###", "  #.#  ", "  ###  "]));
    assert_eq!(
        (&game["hero"]["id"], &game["hero"]["at"], &game["hero"]["inventory"]),
        (&json!(0), &json!([2, 1]), &json!(["base:key"]))
    );
    let things: Vec<Value> = game["things"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["kind"], it["at"], it["z"]]))
        .collect();
    assert_eq!(
        json!(things),
        json!([
            ["base:bones", [2, 1], 1],
            ["base:princess", [2, 1], 10],
            ["attic:moth", [3, 1], 9],
            ["base:chest", [3, 3], 1]
        ])
    );
    let first = |kind: &str| {
        game["events"].as_array().unwrap().iter().find(|it| it["type"] == kind).unwrap()
    };
    assert_eq!((&first("move")["actor"], &first("move")["to"]), (&json!(0), &json!([2, 1])));
    assert_eq!((&first("attack")["turn"], &first("attack")["target"]), (&json!(3), &json!(0)));
    assert!(first("attack")["text"].as_str().unwrap().contains("Dust Moth"));
    assert!(game["visible"].as_array().unwrap().contains(&json!([5, 1])));
}

#[test]
fn the_hash_is_the_same_in_every_process() {
    let sandbox = Sandbox::default();
    let hash =
        |seed| sandbox.json(&["script", "--seed", seed, "--moves", "explore*300"])["hash"].clone();
    assert_eq!(hash("7"), hash("7"));
    assert_ne!(hash("7"), hash("8"));
}

#[test]
fn list_shows_what_is_loaded() {
    let sandbox = Sandbox::default();
    let list = sandbox.json(&["--pack", &fixture("attic"), "list", "--json"]);
    assert_eq!(ids(&list["packs"]), ["base", "attic"]);
    for strategy in ["calm", "chase", "coward", "hangout", "mimic", "path", "patrol"] {
        assert!(ids(&list["strategies"]).contains(&format!("base:{strategy}").as_str()));
    }
    for (section, id) in [
        ("monsters", "attic:moth"),
        ("objects", "base:way-down"),
        ("rooms", "attic:loft"),
        ("levels", "base:crypt"),
    ] {
        assert!(ids(&list[section]).contains(&id), "{id}");
    }
    assert!(sandbox.run(&["list"]).1.contains("Murder Hornet"));
}

#[test]
fn wrong_usage_is_2_and_wrong_input_is_1() {
    let sandbox = Sandbox::default();
    for arguments in [
        &["script"][..],
        &["script", "--moves", "jump"],
        &["check"],
        &["--depth", "1", "--room", "x"],
        &["--seed", "1", "list"],
        &["dance"],
    ] {
        let (code, out, _) = sandbox.run(arguments);
        assert_eq!((code, out.as_str()), (2, ""), "{arguments:?}");
    }
    let refusal = |option, value| sandbox.refusal(&["script", "--moves", "", option, value]);
    assert!(refusal("--room", "tresury").contains("did you mean `treasury`?"));
    assert!(refusal("--depth", "10").contains("depths 1 to 9"));
    assert!(refusal("--campaign", "bas").contains("did you mean `base`?"));
    assert!(refusal("--pack", "nowhere").starts_with("nowhere:1:1: error: cannot open this pack"));
}

#[test]
fn a_broken_installed_pack_is_skipped_and_a_named_one_is_an_error() {
    let sandbox = Sandbox::default();
    sandbox
        .pack("home/packs/good", "")
        .pack("home/packs/bad", "")
        .write("home/packs/bad/monsters/it.yaml", "helth: 1")
        .pack("packs/stray", "");
    assert_eq!(ids(&sandbox.json(&["list", "--json"])["packs"]), ["base", "good"]);
    let warnings = &sandbox.json(&["script", "--moves", "wait"])["warnings"];
    assert_eq!(
        warnings,
        &json!([
            "The pack bad was skipped. bad/monsters/it.yaml:1:1: error: unknown key `helth`; did you mean `health`?"
        ])
    );
    assert!(
        sandbox
            .refusal(&["list", "--pack", "home/packs/bad"])
            .starts_with("home/packs/bad/monsters/it.yaml:1:1: error:")
    );
}

#[test]
fn a_newer_format_says_so_and_nothing_else() {
    let sandbox = Sandbox::default();
    let messages =
        sandbox.write("new/pack.yaml", "format: 2\nhologram: yes").refusal(&["check", "new"]);
    assert!(
        messages.starts_with("new/pack.yaml:1:9: error: this pack has format 2, which is newer")
            && messages.ends_with("1 error found\n"),
        "{messages}"
    );
}

#[test]
fn a_zipped_folder_loads_like_the_folder() {
    let sandbox = Sandbox::default();
    let paths = ["attic/pack.yaml", "attic/monsters/moth.yaml", "attic/rooms/loft.yaml"];
    sandbox.write("attic.zip", zip_of(paths.map(|it| (it, fs::read(fixture(it)).unwrap()))));
    let play = |pack: &str| sandbox.json(&["script", "--pack", pack, "--moves", "explore*50"]);
    assert_eq!(play("attic.zip"), play(&fixture("attic")));
    assert!(
        sandbox
            .write("cut.zip", "PK")
            .refusal(&["check", "cut.zip"])
            .contains("not a readable zip")
    );
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_pack_is_refused() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("outside.yaml", "name: Spy").write("it/monsters/own.yaml", "");
    std::os::unix::fs::symlink(sandbox.path("outside.yaml"), sandbox.path("it/monsters/spy.yaml"))
        .unwrap();
    assert!(sandbox.refusal(&["check", "it"]).starts_with(
        "it/monsters/spy.yaml:1:1: error: cannot read this file: it lies outside the pack"
    ));
}

/// Each YAML block that begins with `# PATH`, or else with this key, in docs/packs.md.
fn examples_in_the_manual() -> Vec<(String, String)> {
    let manual = fs::read_to_string(fixture("../../docs/packs.md")).unwrap();
    let blocks = manual.split("```yaml\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let path = |block: &str| {
        block
            .strip_prefix("# ")
            .and_then(|it| it.lines().next())
            .or(block.contains("expect:").then_some("rats/scenarios/it.yaml"))
            .map(str::to_owned)
    };
    blocks.filter_map(|block| Some((path(block)?, block.to_owned()))).collect()
}

#[test]
fn check_passes_the_manuals_pack_and_prints_the_story_of_a_failed_scenario() {
    let sandbox = Sandbox::default();
    for (path, yaml) in examples_in_the_manual() {
        sandbox.write(&path, yaml);
    }
    assert_eq!(
        sandbox.run(&["check", "rats"]),
        (0, "rats: ok, 1 scenario passed\n".to_owned(), String::new())
    );

    let scenario = fs::read_to_string(sandbox.path("rats/scenarios/it.yaml")).unwrap();
    let messages = sandbox
        .write("rats/scenarios/it.yaml", scenario.replace("[3, 1]", "[1, 1]"))
        .refusal(&["check", "rats"]);
    assert!(messages.starts_with("rats/scenarios/it.yaml:8:9: error: the scenario `rats:it` failed: the hero's `at` is [3, 1], not [1, 1]"), "{messages}");
    assert!(messages.contains("#..@#") && messages.contains("turn 1: Princess takes the Key."));
}
