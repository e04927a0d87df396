//! Several packs in the packs folder, and their updates.

use waydown_tests::{Sandbox, Stage, manifest, zip_of};

/// In a folder named by its id and version.
fn install_release(sandbox: &Sandbox, id: &str, version: &str, more: &str) {
    sandbox.install(&format!("{id}-{version}/pack.yaml"), manifest(id, version, more));
}

/// All but base, such as "bats 1.0.0, owls 2.0.0".
fn listed(sandbox: &Sandbox) -> String {
    let packs = sandbox.json(&["list", "--json"])["packs"].as_array().unwrap()[1..].to_vec();
    let name = |it: &serde_json::Value| format!("{} {}", it["id"], it["version"]).replace('"', "");
    packs.iter().map(name).collect::<Vec<_>>().join(", ")
}

const SAVE: [&str; 7] = ["script", "--monster", "snake", "--moves", "", "--save", "run"];
const LOAD: [&str; 5] = ["script", "--load", "run", "--moves", ""];

#[test]
fn the_newest_version_that_meets_every_requirement_is_used() {
    let sandbox = Sandbox::default();
    for version in ["0.9.0", "0.10.0", "3.0.0"] {
        install_release(&sandbox, "bats", version, "");
    }
    install_release(&sandbox, "bats", "4.0.0", "requires: {waydown: '>=99'}");
    assert_eq!(listed(&sandbox), "bats 3.0.0");
    sandbox.uninstall("bats-4.0.0");
    assert_eq!(sandbox.run(&["list"]).2, "");

    install_release(&sandbox, "cave", "1.0.0", "requires: {bats: '<1'}");
    assert_eq!(listed(&sandbox), "bats 0.10.0, cave 1.0.0");
    install_release(&sandbox, "attic", "1.0.0", "requires: {bats: '<1'}");
    install_release(&sandbox, "attic", "2.0.0", "requires: {bats: '>=3'}");
    assert_eq!(listed(&sandbox), "bats 0.10.0, attic 1.0.0, cave 1.0.0");

    sandbox.write("home/packs/cave-1.0.0/monsters/it.yaml", "helth: 1");
    assert_eq!(listed(&sandbox), "bats 3.0.0, attic 2.0.0", "a broken pack holds nothing back");
}

#[test]
fn a_save_is_not_downgraded_unless_the_older_pack_is_named() {
    let sandbox = Sandbox::default();
    install_release(&sandbox, "bats", "3.0.0", "");
    sandbox.json(&SAVE);
    install_release(&sandbox, "bats", "1.0.0", "");
    install_release(&sandbox, "cave", "1.0.0", "requires: {bats: '<2'}");
    assert_eq!(sandbox.json(&LOAD)["warnings"], serde_json::json!([]));

    sandbox.uninstall("bats-3.0.0");
    assert!(sandbox.refusal(&LOAD).contains("`bats` 3.0.0, of which only the older 1.0.0"));
    let named = sandbox.json(&[&LOAD[..], &["--pack", "home/packs/bats-1.0.0"]].concat());
    assert_eq!(
        named["warnings"][0],
        "the pack `bats` has changed from 3.0.0 to 1.0.0, which is older"
    );
}

#[test]
fn a_pack_that_is_off_stays_off_through_an_update_and_its_run_goes_on() {
    let sandbox = Sandbox::default();
    install_release(&sandbox, "bats", "1.0.0", "");
    install_release(&sandbox, "cave", "1.0.0", "requires: [bats]");
    sandbox.json(&SAVE);
    sandbox.write("home/packs.json", r#"{"off": ["bats-1.0.0"]}"#);
    assert_eq!(listed(&sandbox), "");
    assert!(sandbox.run(&["list"]).2.contains("requires `bats`, which is turned off"));
    sandbox.uninstall("bats-1.0.0");
    install_release(&sandbox, "bats", "1.1.0", "");
    assert_eq!(listed(&sandbox), "");
    assert!(sandbox.json(&LOAD)["warnings"].to_string().contains("from 1.0.0 to 1.1.0"));
}

#[test]
fn one_of_two_versions_that_is_off_by_its_file_leaves_the_other_on() {
    let sandbox = Sandbox::default();
    install_release(&sandbox, "bats", "1.0.0", "");
    install_release(&sandbox, "bats", "2.0.0", "");
    sandbox.write("home/packs.json", r#"{"off": ["bats-2.0.0"]}"#);
    assert_eq!([listed(&sandbox), listed(&sandbox)], ["bats 1.0.0"; 2]);
}

#[test]
fn a_save_names_all_that_it_lacks_each_with_its_cause() {
    let sandbox = Sandbox::default();
    for id in ["gone", "misspelt", "unreadable", "whole"] {
        install_release(&sandbox, id, "1.0.0", "");
    }
    sandbox.json(&SAVE);
    sandbox.uninstall("gone-1.0.0");
    sandbox.uninstall("unreadable-1.0.0");
    sandbox.write("home/packs/misspelt-1.0.0/monsters/it.yaml", "helth: 1");
    sandbox.write("home/packs/other/pack.yaml", "id: unreadable\nname: [");
    let messages = sandbox.refusal(&LOAD);
    let causes: Vec<&str> = messages.lines().last().unwrap().split("; and ").collect();
    assert!(
        causes.len() == 3 && causes[0].contains("`gone` 1.0.0, which is missing"),
        "{messages}"
    );
    assert!(
        causes[1].contains("`misspelt`") && causes[1].contains("unknown key `helth`"),
        "{messages}"
    );
    assert!(
        causes[2].contains("`unreadable`") && causes[2].contains("other/pack.yaml:"),
        "{messages}"
    );
}

#[test]
fn check_uses_only_what_is_named_or_required() {
    let sandbox = Sandbox::default();
    let scenario = Stage::layout(&["@s"], "s: snake")
        + "moves: wait\nexpect: {things: [{kind: snake, health: 7}]}";
    for (id, health) in [("needed", 7), ("stranger", 9)] {
        install_release(&sandbox, id, "1.0.0", "");
        let snake = format!("{{replaces: base:snake, health: {health}, pace: 0}}");
        sandbox.write(&format!("home/packs/{id}-1.0.0/monsters/{id}.yaml"), snake);
    }
    sandbox.pack("it", "requires: [needed]").write("it/scenarios/snake.yaml", scenario);
    assert_eq!(sandbox.run(&["check", "it"]), (0, "it: ok, 1 scenario passed\n".into(), "".into()));
}

#[test]
fn every_pack_in_a_zip_or_an_unpacked_folder_loads_and_other_archives_get_a_message() {
    let files = [
        ("both-1.0/bats/pack.yaml", "bats"),
        ("both-1.0/more/owls/pack.yaml", "owls"),
        ("both-1.0/bats/old/pack.yaml", "old"),
    ];
    let (zipped, unpacked) = (Sandbox::default(), Sandbox::default());
    let files = files.map(|(path, id)| (path, manifest(id, "1.0.0", "")));
    for (path, text) in &files {
        unpacked.install(path, text);
    }
    zipped.install("both.zip", zip_of(files));
    for (sandbox, path) in [(&zipped, "home/packs/both.zip"), (&unpacked, "home/packs/both-1.0")] {
        assert_eq!(listed(sandbox), "bats 1.0.0, owls 1.0.0");
        assert_eq!(sandbox.run(&["check", path]).1, "bats: ok\nowls: ok\n");
    }
    for name in ["moles.tar.gz", "moles.7z"] {
        let path = format!("home/packs/{name}");
        assert!(zipped.write(&path, "x").refusal(&["check", &path]).contains("unpack this one"));
        assert!(zipped.json(&SAVE)["warnings"].to_string().contains(name));
    }
}
