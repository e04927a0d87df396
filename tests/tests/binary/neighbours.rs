//! Packs among other packs: optional ones, conflicts, and old ids.

use waydown_tests::{Sandbox, manifest, printed_thing};

fn packs(sandbox: &Sandbox, more: &str) -> Vec<String> {
    let list = sandbox.json_line(format!("list --json {more}").trim());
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
    assert_eq!(sandbox.run_line("check a").1, "a: ok\n");

    sandbox.install("zoo/pack.yaml", manifest("zoo", "1.2.0", ""));
    sandbox.install("zoo/monsters/elk.yaml", "health: 5");
    assert_eq!(packs(&sandbox, "--pack a"), ["base", "zoo", "a"]);
    assert_eq!(
        printed_thing(&sandbox.json_line("script --pack a --monster elk --moves wait"), "zoo:elk")
            ["max_health"],
        77
    );

    for (file, cause) in
        [("drops: zoo:elk", "this file's `needs`"), ("needs: zo", "`zo` is not there")]
    {
        sandbox.write("a/monsters/more.yaml", file);
        let (code, _, errors) = sandbox.run_line("check a");
        assert!(code == 1 && errors.contains("more.yaml:1:") && errors.contains(cause), "{errors}");
    }
    sandbox.install("zoo/pack.yaml", manifest("zoo", "2.0.0", ""));
    assert!(
        sandbox
            .run_line("check a")
            .2
            .contains("works with `zoo` only in versions ^1, but that is 2.0.0")
    );
}

#[test]
fn packs_that_are_optional_to_each_other_both_load() {
    let sandbox = Sandbox::default();
    sandbox.install("a/pack.yaml", manifest("a", "1.0.0", "optional: b"));
    sandbox.install("b/pack.yaml", manifest("b", "1.0.0", "optional: a"));
    assert_eq!(packs(&sandbox, ""), ["base", "a", "b"]);
}

#[test]
fn of_two_packs_that_conflict_the_named_one_stays_and_otherwise_the_first() {
    let sandbox = Sandbox::default();
    sandbox.install("a/pack.yaml", manifest("a", "1.0.0", "conflicts: {b: <2}"));
    sandbox.install("b/pack.yaml", manifest("b", "1.0.0", ""));
    assert_eq!(packs(&sandbox, ""), ["base", "a"]);
    assert!(
        sandbox.run_line("list").2.contains("`b` cannot be played with `a` 1.0.0, as `a` says")
    );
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
        sandbox.install(
            &format!("{id}/pack.yaml"),
            manifest(id, version, &format!("campaign: {{levels: wood}}\n{more}")),
        );
        sandbox.install(&format!("{id}/levels/wood.yaml"), level);
    };
    lay("old", "1.0.0", "");
    sandbox.install("old/monsters/elk.yaml", elk);
    sandbox.install("fan/pack.yaml", manifest("fan", "1.0.0", "requires: old"));
    sandbox.install("fan/monsters/calf.yaml", "extends: old:elk");
    sandbox.json_line("script --campaign old --moves wait --save run");

    lay("new", "2.0.0", "was: old");
    sandbox.install("new/monsters/elk.yaml", elk);
    assert_eq!(packs(&sandbox, ""), ["base", "new", "fan"]);
    let game = sandbox.json_line("script --load run --moves wait");
    assert_eq!(printed_thing(&game, "new:elk")["health"], 9);
    assert_eq!(game["warnings"], serde_json::json!(["the pack `old` has become `new` 2.0.0"]));
    assert!(!game["events"].to_string().contains("Moo"), "its trigger has fired already");

    ["old", "new"].into_iter().for_each(|it| sandbox.uninstall(it));
    lay("new", "3.0.0", "was: old\nrequires: beasts");
    sandbox.install("beasts/pack.yaml", manifest("beasts", "1.0.0", ""));
    sandbox.install("beasts/monsters/moose.yaml", "{was: new:elk, pace: 0}");
    assert_eq!(packs(&sandbox, ""), ["base", "beasts", "new", "fan"]);
    assert_eq!(
        printed_thing(&sandbox.json_line("script --load run --moves wait"), "beasts:moose")["health"],
        9
    );
}
