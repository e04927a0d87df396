//! `waydown tune`.

use std::fs;

use serde_json::Value;
use waydown_tests::Sandbox;

const ELK: &str = "it/monsters/elk.yaml";

fn tune(sandbox: &Sandbox, arguments: &str) -> (i32, String, String) {
    sandbox.run_line(&format!("tune --pack it {arguments}"))
}

/// In percent of the Princess's 30.
fn cost(sandbox: &Sandbox, monster: &str) -> f64 {
    let fights =
        sandbox.json(&["arena", "hero", monster, "--pack", "it", "--seed", "7000", "--json"]);
    fights["damage_taken"][0]["mean"].as_f64().unwrap() / 0.3
}

fn text(sandbox: &Sandbox, path: &str) -> String {
    fs::read_to_string(sandbox.path(path)).unwrap()
}

#[test]
fn it_proposes_the_same_on_any_threads_and_writes_only_when_asked_keeping_comments() {
    let (sandbox, elk) =
        (Sandbox::default(), "# Shy.\nhealth: [6, 9] # or so\nstrength: 3\nstrategy: chase\n");
    sandbox.pack("it", "").write(ELK, elk);
    let [one, two] =
        ["1", "2"].map(|it| tune(&sandbox, &format!("elk --cost 35% --json --threads {it}")));
    assert_eq!((one.0, &one, text(&sandbox, ELK).as_str()), (0, &two, elk));
    let proposal: Value = serde_json::from_str(&one.1).unwrap();
    assert!(proposal["before"]["toll"].as_f64() < Some(0.15) && proposal["verdict"] == "reached");

    assert_eq!(tune(&sandbox, "elk --cost 35 --write").0, 0);
    assert!(
        text(&sandbox, ELK).starts_with("# Shy.\nhealth: [")
            && text(&sandbox, ELK).contains("] # or so\n")
    );
    assert!((cost(&sandbox, "elk") - 35.0).abs() < 5.0);
    assert!(tune(&sandbox, "elk --cost 35").1.contains("It costs that already"));
}

#[test]
fn a_parameter_moves_whichever_way_it_works_and_a_patch_keeps_only_what_differs() {
    let (sandbox, patch) = (Sandbox::default(), "it/monsters/slow.yaml");
    sandbox
        .pack("it", "")
        .write("it/monsters/moose.yaml", "{health: 25, strength: 4, strategy: {id: phases, first: {id: archer, reload: 1}, then: archer}}")
        .write(patch, "{extends: base:ogre, replaces: base:ogre}");
    assert_eq!(tune(&sandbox, "ogre --depth 1 --cost 12 --vary health --write").0, 0);
    assert!(
        text(&sandbox, patch).starts_with("{extends: base:ogre, replaces: base:ogre, health: ")
    );

    let before = cost(&sandbox, "moose");
    let (_, table, _) = tune(
        &sandbox,
        &format!(
            "moose --cost {:.0} --vary strategy.first.reload,strategy.then.reload --write",
            before * 0.7
        ),
    );
    assert!(cost(&sandbox, "moose") < before * 0.85, "{table}");
    assert!(text(&sandbox, "it/monsters/moose.yaml").starts_with("{health: 25, strength: 4,"));
}

#[test]
fn a_target_out_of_reach_or_a_wrong_request_changes_nothing_and_says_why() {
    let (sandbox, elk) = (Sandbox::default(), "{health: 3, strength: 1, strategy: chase}");
    sandbox
        .pack("it", "")
        .write(ELK, elk)
        .write("it/monsters/titan.yaml", "{health: 900, strength: 900, strategy: chase}");
    for (arguments, code, words) in [
        ("elk --cost 90 --vary pace --write", 1, "it costs less"),
        ("titan --cost 5 --vary pace --write", 1, "it costs more"),
        ("elk --cost 9 --vary helth", 1, "has no number `helth`; it has health, strength"),
        ("elk --cost 9 --depth 40", 1, "there is no depth 40"),
        ("rat --cost 9 --write", 1, "make a patch"),
        ("sword --cost 9", 1, "cannot fight"),
        ("princess --cost 9", 1, "is the hero"),
        ("elk --cost 0.2", 2, "from 1 to 100"),
        ("elk --cost NaN", 2, "from 1 to 100"),
    ] {
        let (found, out, errors) = tune(&sandbox, arguments);
        assert!(
            found == code && (out.clone() + &errors).contains(words),
            "{arguments}: {out}{errors}"
        );
    }
    assert_eq!(text(&sandbox, ELK), elk);
}
