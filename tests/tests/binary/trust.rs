//! No native code runs unasked.

use std::fs;

use waydown_tests::native::{library_name, probe};
use waydown_tests::{Sandbox, built, zip_of};

const WITNESS: &str = r#"ON_LOAD=fclose(fopen("ran", "w"))"#;

/// Whether any of the library's code runs, in any process, during this command.
fn runs(sandbox: &Sandbox, arguments: &[&str]) -> bool {
    sandbox.run(arguments);
    fs::remove_file(sandbox.path("ran")).is_ok()
}

#[test]
fn no_command_runs_an_installed_library_of_any_shape_until_it_is_trusted() {
    let (library, name) = (probe(&[WITNESS]), library_name("it"));
    let manifest = b"{format: 1, id: probe, name: P, version: 1.0.0, library: it}";
    let zip = zip_of([("pack.yaml", &manifest[..]), (name.as_str(), &library[..])]);
    for shape in [&name, "probe", "probe.zip"] {
        let (sandbox, path) = (Sandbox::default(), format!("home/packs/{shape}"));
        match shape {
            "probe" => {
                sandbox.pack(&path, "library: it").write(&format!("{path}/{name}"), &library)
            }
            "probe.zip" => sandbox.write(&path, &zip),
            _ => sandbox.write(&path, &library),
        };
        sandbox.pack("user", "requires: [probe]");
        for command in
            [&["schema"][..], &["check", "user"], &["list", "--pack", "user"], &["new", "x"]]
        {
            assert!(!runs(&sandbox, command), "{shape}: {command:?}");
        }
        assert!(sandbox.refusal(&["check", "user"]).contains("waydown trust"));
        let game = sandbox.json(&["script", "--moves", "wait"]);
        let advice = format!("waydown trust {}", sandbox.path(&path).display());
        assert!(game["warnings"][0].as_str().unwrap().contains(&advice), "{game}");

        assert!(!runs(&sandbox, &["trust", &path]), "agreeing runs nothing either");
        assert!(runs(&sandbox, &["list"]));
        assert_eq!(sandbox.run(&["check", "user"]).1, "user: ok\n");
    }
}

#[test]
fn trust_follows_the_content_and_naming_a_library_agrees_to_nothing_more() {
    let (sandbox, library) = (Sandbox::default(), probe(&[WITNESS]));
    let [first, second] = ["a", "b"].map(|it| format!("home/packs/{}", library_name(it)));
    assert!(runs(sandbox.write(&first, &library), &["list", "--pack", &first]));
    assert!(!runs(&sandbox, &["list"]));
    sandbox.run(&["trust", &first]);
    fs::rename(sandbox.path(&first), sandbox.path(&second)).unwrap();
    assert!(runs(&sandbox, &["list"]));
    assert!(!runs(sandbox.write(&second, probe(&[WITNESS, r#"WORD="new""#])), &["list"]));

    assert!(sandbox.refusal(&["trust", "nowhere"]).contains("there is no such file"));
    assert!(sandbox.pack("plain", "").run(&["trust", "plain"]).1.contains("no native code"));
}

#[test]
fn a_trusted_crates_rebuilds_run_but_not_a_library_that_is_put_into_its_pack() {
    let (sandbox, name) = (Sandbox::default(), library_name("it"));
    let build = format!("home/packs/it/target/debug/{name}");
    sandbox.write("home/packs/it/Cargo.toml", "").pack("home/packs/it/pack", "library: it");
    assert!(!runs(sandbox.write(&build, probe(&[WITNESS])), &["list"]));
    assert!(sandbox.run(&["trust", "home/packs/it"]).1.contains("builds later"));
    assert!(runs(sandbox.write(&build, probe(&[WITNESS, r#"WORD="new""#])), &["list"]));
    let other = probe(&[WITNESS, r#"WORD="other""#]);
    assert!(!runs(sandbox.write(&format!("home/packs/it/pack/{name}"), other), &["list"]));
}

#[test]
fn a_library_beside_the_game_runs_unasked() {
    let (sandbox, program) = (Sandbox::default(), built("waydown"));
    let folder = tempfile::tempdir_in(program.parent().unwrap()).unwrap();
    let game = folder.path().join(program.file_name().unwrap());
    fs::hard_link(&program, &game).unwrap();
    fs::create_dir(folder.path().join("packs")).unwrap();
    fs::write(folder.path().join("packs").join(library_name("it")), probe(&[WITNESS])).unwrap();
    let mut command = std::process::Command::new(game);
    command.arg("list").current_dir(sandbox.path("")).env("WAYDOWN_HOME", sandbox.path("home"));
    assert!(waydown_tests::native::succeed(&mut command).contains("probe:count"));
}

#[test]
fn a_save_says_which_library_it_waits_for_and_then_goes_on_even_if_that_is_off() {
    let (sandbox, path) = (Sandbox::default(), format!("home/packs/{}", library_name("gift")));
    sandbox.write(&path, probe(&[WITNESS]));
    sandbox.json(&[
        "script",
        "--pack",
        &path,
        "--monster",
        "probe",
        "--moves",
        "wait",
        "--save",
        "run",
    ]);
    let load = ["script", "--load", "run", "--moves", "wait"];
    let messages = sandbox.refusal(&load);
    let cause = messages.lines().last().unwrap();
    assert!(cause.contains("`probe` 1.0.0") && cause.contains("waydown trust"), "{messages}");
    sandbox.run(&["trust", &path]);
    for off in [library_name("gift"), "probe".to_owned()] {
        sandbox.write("home/packs.json", format!(r#"{{"off": ["{off}"]}}"#));
        assert!(sandbox.json(&load)["events"].to_string().contains("old 2"));
        fs::remove_file(sandbox.path("ran")).unwrap();
        assert!(!runs(&sandbox, &["list"]));
    }
}
