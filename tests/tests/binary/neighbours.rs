//! Packs among other packs: optional ones, conflicts, and old ids.

use serde_json::Value;
use waydown_tests::Sandbox;

pub fn manifest(id: &str, version: &str, more: &str) -> String {
    format!("format: 1\nid: {id}\nname: {id}\nversion: {version}\n{more}")
}

pub fn install(sandbox: &Sandbox, path: &str, text: &str) {
    sandbox.home().write(&format!("packs/{path}"), text.as_bytes()).unwrap();
}

pub fn uninstall(sandbox: &Sandbox, folder: &str) {
    std::fs::remove_dir_all(sandbox.home().path(&format!("packs/{folder}")).unwrap()).unwrap();
}

pub fn run(sandbox: &Sandbox, line: &str) -> (i32, String, String) {
    sandbox.run(&line.split(' ').collect::<Vec<_>>())
}

pub fn json(sandbox: &Sandbox, line: &str) -> Value {
    sandbox.json(&line.split(' ').collect::<Vec<_>>())
}

pub fn thing<'a>(game: &'a Value, kind: &str) -> &'a Value {
    let found = game["things"].as_array().unwrap().iter().find(|it| it["kind"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in {}", game["things"]))
}

fn packs(sandbox: &Sandbox, more: &str) -> Vec<String> {
    let list = json(sandbox, format!("list --json {more}").trim());
    list["packs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["id"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn an_optional_pack_loads_first_and_a_file_that_needs_it_applies_only_then() {
    let sandbox = Sandbox::default();
    sandbox.write("a/pack.yaml", manifest("a", "1.0.0", "optional: {zoo: ^1}"));
    sandbox.write(
        "a/monsters/fix.yaml",
        "{needs: zoo, extends: zoo:elk, replaces: zoo:elk, health: 77}",
    );
    assert_eq!(run(&sandbox, "check a").1, "a: ok\n");

    install(&sandbox, "zoo/pack.yaml", &manifest("zoo", "1.2.0", ""));
    install(&sandbox, "zoo/monsters/elk.yaml", "health: 5");
    assert_eq!(packs(&sandbox, "--pack a"), ["base", "zoo", "a"]);
    assert_eq!(
        thing(&json(&sandbox, "script --pack a --monster elk --moves wait"), "zoo:elk")["max_health"],
        77
    );

    for (file, cause) in
        [("drops: zoo:elk", "this file's `needs`"), ("needs: zo", "`zo` is not there")]
    {
        sandbox.write("a/monsters/more.yaml", file);
        let (code, _, errors) = run(&sandbox, "check a");
        assert!(code == 1 && errors.contains("more.yaml:1:") && errors.contains(cause), "{errors}");
    }
    install(&sandbox, "zoo/pack.yaml", &manifest("zoo", "2.0.0", ""));
    assert!(
        run(&sandbox, "check a")
            .2
            .contains("works with `zoo` only in versions ^1, but that is 2.0.0")
    );
}

#[test]
fn packs_that_are_optional_to_each_other_both_load() {
    let sandbox = Sandbox::default();
    install(&sandbox, "a/pack.yaml", &manifest("a", "1.0.0", "optional: b"));
    install(&sandbox, "b/pack.yaml", &manifest("b", "1.0.0", "optional: a"));
    assert_eq!(packs(&sandbox, ""), ["base", "a", "b"]);
}

#[test]
fn of_two_packs_that_conflict_the_named_one_stays_and_otherwise_the_first() {
    let sandbox = Sandbox::default();
    install(&sandbox, "a/pack.yaml", &manifest("a", "1.0.0", "conflicts: {b: <2}"));
    install(&sandbox, "b/pack.yaml", &manifest("b", "1.0.0", ""));
    assert_eq!(packs(&sandbox, ""), ["base", "a"]);
    assert!(run(&sandbox, "list").2.contains("`b` cannot be played with `a` 1.0.0, as `a` says"));
    sandbox.write("b/pack.yaml", manifest("b", "1.5.0", ""));
    assert_eq!(packs(&sandbox, "--pack b"), ["base", "b"]);
    sandbox.write("b/pack.yaml", manifest("b", "2.0.0", ""));
    assert_eq!(packs(&sandbox, "--pack b"), ["base", "a", "b"]);
}

#[test]
fn a_run_and_a_dependent_follow_a_renamed_pack_and_then_a_thing_that_moves() {
    let sandbox = Sandbox::default();
    let level = "{layout: ['######', '#@.e>#', '######'], legend: {e: elk}}";
    let elk = "{pace: 0, health: 9, triggers: {when: turn, once: true, do: {say: Moo}}}";
    let lay = |id: &str, version, more: &str| {
        install(
            &sandbox,
            &format!("{id}/pack.yaml"),
            &manifest(id, version, &format!("campaign: {{levels: wood}}\n{more}")),
        );
        install(&sandbox, &format!("{id}/levels/wood.yaml"), level);
    };
    lay("old", "1.0.0", "");
    install(&sandbox, "old/monsters/elk.yaml", elk);
    install(&sandbox, "fan/pack.yaml", &manifest("fan", "1.0.0", "requires: old"));
    install(&sandbox, "fan/monsters/calf.yaml", "extends: old:elk");
    json(&sandbox, "script --campaign old --moves wait --save run");

    lay("new", "2.0.0", "was: old");
    install(&sandbox, "new/monsters/elk.yaml", elk);
    assert_eq!(packs(&sandbox, ""), ["base", "new", "fan"]);
    let game = json(&sandbox, "script --load run --moves wait");
    assert_eq!(thing(&game, "new:elk")["health"], 9);
    assert_eq!(game["warnings"], serde_json::json!(["the pack `old` has become `new` 2.0.0"]));
    assert!(!game["events"].to_string().contains("Moo"), "its trigger has fired already");

    ["old", "new"].into_iter().for_each(|it| uninstall(&sandbox, it));
    lay("new", "3.0.0", "was: old\nrequires: beasts");
    install(&sandbox, "beasts/pack.yaml", &manifest("beasts", "1.0.0", ""));
    install(&sandbox, "beasts/monsters/moose.yaml", "{was: new:elk, pace: 0}");
    assert_eq!(packs(&sandbox, ""), ["base", "beasts", "new", "fan"]);
    assert_eq!(
        thing(&json(&sandbox, "script --load run --moves wait"), "beasts:moose")["health"],
        9
    );
}
