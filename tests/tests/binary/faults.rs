//! Real libraries that are broken, or that misbehave.

use std::fs;

use waydown_tests::native::{library_name, probe};
use waydown_tests::{Sandbox, built_library};

fn install(sandbox: &Sandbox, bytes: &[u8]) -> String {
    let path = format!("home/packs/{}", library_name("it"));
    sandbox.write(&path, bytes).run(&["trust", &path]);
    path
}

#[test]
fn a_library_that_cannot_load_is_refused_with_its_file_and_cause_and_the_game_goes_on() {
    let whole = probe(&[]);
    let mut foreign = whole.clone();
    // ELF's `e_machine`, as RISC-V.
    foreign[18..20].copy_from_slice(&243u16.to_le_bytes());
    let cases = [
        (
            b"some text, and enough of it to be mistaken for the header of a library".to_vec(),
            "not a library",
        ),
        (whole[..whole.len() / 2].to_vec(), "truncated"),
        (foreign, "built for linux, another architecture"),
        (probe(&["ENTRY=another_name"]), "no `waydown_plugin` entry"),
        (probe(&["ABI=2"]), "built for plugin ABI 2"),
        (probe(&["ON_LOAD=*(volatile int *)0 = 1"]), "crashed while loading"),
        (probe(&["ON_LOAD=exit(0)"]), "crashed while loading"),
        (probe(&["ON_LOAD=for (;;) {}"]), "still loading after 5 seconds"),
        (probe(&["ON_LOAD=return NULL"]), "its entry gave a null pointer"),
        (probe(&[r#"ID=WD_TEXT("\xff\xfe")"#]), "a behaviour's id is a null pointer or not UTF-8"),
        (probe(&["ID={NULL, 5}"]), "a behaviour's id is a null pointer or not UTF-8"),
        (
            probe(&["ON_LOAD=PLUGIN.behaviours.ptr = NULL"]),
            "its list of behaviours is a null pointer",
        ),
        (probe(&["ON_LOAD=BEHAVIOURS[0].call = NULL"]), "the `call` of `count` is a null pointer"),
    ];
    for (bytes, cause) in cases {
        let sandbox = Sandbox::default();
        let path = install(&sandbox, &bytes);
        let messages = sandbox.refusal(&["check", &path]);
        assert!(messages.starts_with(&path) && messages.contains(cause), "{cause}: {messages}");
        let game = sandbox.json(&["script", "--moves", "wait"]);
        assert!(
            game["turn"] == 1 && game["warnings"][0].as_str().unwrap().contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_verdict_is_kept_by_content_and_check_asks_again() {
    let sandbox = Sandbox::default();
    let note_the_load = r#"ON_LOAD=FILE *log = fopen("loads", "a"); fputc('x', log); fclose(log)"#;
    let path = install(&sandbox, &probe(&[note_the_load]));
    let loads = |arguments: &[&str]| {
        sandbox.write("loads", "");
        assert_eq!(sandbox.run(arguments).0, 0);
        fs::read(sandbox.path("loads")).unwrap().len()
    };
    assert_eq!(
        (loads(&["list"]), loads(&["list"])),
        (2, 1),
        "once in a child, and then never again"
    );
    assert_eq!(loads(&["check", &path]), 3, "in a child, in `check`, and for the trials");
    install(&sandbox, &probe(&[note_the_load, r#"WORD="new""#]));
    assert_eq!(loads(&["list"]), 2);

    sandbox.write("home/packs.json", format!(r#"{{"off": ["{}"]}}"#, library_name("it")));
    assert_eq!(loads(&["list"]), 0, "a library that is turned off never runs");
}

#[test]
fn check_finds_what_a_behaviour_does_wrong_in_play() {
    let act_on_the_count = "ON_TURN=effect.code = WD_EFFECT_DAMAGE; effect.amount = *count";
    let cases: [(&[&str], &str); 6] = [
        (&["ON_TURN=*(volatile int *)0 = 1"], "`probe:count` crashed (signal: 11"),
        (&["ON_TURN=for (;;) {}"], "`probe:count` hung"),
        (&["ON_TURN=effect.code = WD_EFFECT_HEAL; effect.target = 999"], "there is no thing 999"),
        (&["ON_TURN=effect.code = 9999"], "effect 9999 is unknown"),
        (&["FORGETFUL", act_on_the_count], "does not survive save and restore"),
        (&["ON_TURN=*count = ++shared"], "differs between two identical runs"),
    ];
    for (defines, cause) in cases {
        let sandbox = Sandbox::default();
        let path = install(&sandbox, &probe(defines));
        let messages = sandbox.refusal(&["check", &path]);
        assert!(messages.starts_with(&path) && messages.contains(cause), "{cause}: {messages}");
    }
    let sandbox = Sandbox::default();
    let path = install(&sandbox, &probe(&[act_on_the_count]));
    assert_eq!(sandbox.run(&["check", &path]).1, "probe: ok\n");
}

#[test]
fn a_panic_or_an_illegal_effect_is_named_and_play_goes_on() {
    let (sandbox, library) = (Sandbox::default(), built_library("faulty_library"));
    let cases = [
        ("panicking", "is switched off: it panicked: oops"),
        ("walking into a wall", "cannot step into a wall"),
        ("naming nobody", "there is no thing 999"),
        ("overdoing it", "is outside 0 to 1000000"),
        ("breeding", "without end"),
        ("echoing", "without end"),
    ];
    for (fault, cause) in cases {
        let room =
            waydown_tests::Stage::layout(&["@.g"], &format!("g: {{id: gremlin, by: {fault}}}"));
        sandbox.pack("it", "requires: [faulty]").write("it/rooms/stage.yaml", room);
        let game = sandbox.json(&[
            "script",
            "--pack",
            "it",
            "--pack",
            library.to_str().unwrap(),
            "--room",
            "stage",
            "--moves",
            "wait*3",
        ]);
        let warning = game["warnings"][0].as_str().unwrap();
        assert!(
            game["turn"] == 3 && warning.contains("`faulty:misbehave`") && warning.contains(cause),
            "{warning}"
        );
    }
}

#[test]
fn a_library_with_shorter_tables_loads_and_gets_the_defaults() {
    let sandbox = Sandbox::default();
    sandbox.pack("old", "library: old").write("old/monsters/it.yaml", "behaviours: count");
    sandbox.write(&format!("old/{}", library_name("old")), probe(&["SHORT"]));
    let game = sandbox.json(&["script", "--pack", "old", "--monster", "it", "--moves", "wait"]);
    assert_eq!(game["events"].as_array().unwrap().last().unwrap()["text"], "old 0");
    assert_eq!(game["warnings"], serde_json::json!([]));
    let listed = sandbox.json(&["list", "--json", "--pack", "old"]);
    let count = listed["monster_behaviours"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["id"] == "old:count")
        .unwrap();
    assert_eq!(
        (&count["params"][0]["name"], &count["params"][0]["help"]),
        (&"mood".into(), &"".into())
    );
}
