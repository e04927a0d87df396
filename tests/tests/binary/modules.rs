//! A module works wherever a library does, and needs no trust.

use std::fs;
use std::process::Command;
use std::time::{Duration, SystemTime};

use waydown_host::{CodeKind, MODULE_TARGET, Watch};
use waydown_rules::{Begin, Game, Start};
use waydown_tests::native::library_name;
use waydown_tests::wasm::{build_module, module_bytes};
use waydown_tests::{Played, Sandbox, base_loader, built_library, fixture, zip_of};

const BAT: [&str; 6] = ["script", "--monster", "blink-bat", "--seed", "3", "--moves"];

fn bat_library() -> Vec<u8> {
    fs::read(built_library("blink_bat")).unwrap()
}

/// Blink-bat's pack as a folder, without any code.
fn unpack_bat(sandbox: &Sandbox, folder: &str) {
    fs::create_dir_all(sandbox.path(folder).parent().unwrap()).unwrap();
    let mut copy = Command::new("cp");
    copy.arg("-R").arg(fixture("../../plugins/blink-bat/pack")).arg(sandbox.path(folder));
    assert!(copy.status().unwrap().success());
}

/// What runs of each installed pack that loads.
fn installed(sandbox: &Sandbox) -> Vec<CodeKind> {
    let loader =
        waydown_host::Loader::new(waydown_host::Vetter::new(waydown_tests::built("waydown")));
    let base = waydown_host::Library::linked(waydown_base::plugin()).unwrap();
    let loaded = loader.library("base", base).installed(&sandbox.home()).load();
    assert!(loaded.reports.iter().all(|it| it.problems.is_empty()), "{:?}", loaded.reports);
    loaded.reports[1..].iter().filter(|it| it.loaded()).map(|it| it.code).collect()
}

#[test]
fn a_module_of_any_shape_runs_unasked_and_plays_as_its_library_does() {
    let module = module_bytes("blink_bat");
    let play = |sandbox: &Sandbox, packs: &[&str]| {
        let game = sandbox.json(&[&BAT[..], &["explore*40"], packs].concat());
        assert_eq!(game["warnings"], serde_json::json!([]));
        game["hash"].as_str().unwrap().to_owned()
    };
    let library = built_library("blink_bat");
    let expected = play(&Sandbox::default(), &["--pack", library.to_str().unwrap()]);
    for shape in ["bat.wasm", "bat", "bat.zip"] {
        let (sandbox, path) = (Sandbox::default(), format!("home/packs/{shape}"));
        if shape == "bat" {
            unpack_bat(&sandbox, &path);
            sandbox.write(&format!("{path}/blink_bat.wasm"), &module);
            sandbox.write(&format!("{path}/blink_bat.dll"), "for another system");
        } else if shape == "bat.zip" {
            let library = waydown_host::Library::module(&module).unwrap();
            let files = library.files().iter().map(|(path, bytes)| (path.as_str(), &bytes[..]));
            sandbox.write(&path, zip_of(files.chain([("blink_bat.wasm", &module[..])])));
        } else {
            sandbox.write(&path, &module);
        }
        assert_eq!([play(&sandbox, &[]), play(&sandbox, &["--pack", &path])], [&*expected; 2]);
        assert_eq!(sandbox.run(&["check", &path]).1, "blink-bat: ok, 1 scenario passed\n");
        assert!(sandbox.run(&["trust", &path]).1.contains("is sandboxed"));
        assert_eq!(sandbox.run(&["arena", "blink-bat", "rat", "--fights", "3"]).0, 0);
    }
}

#[test]
fn a_module_is_preferred_to_a_library_until_that_is_trusted() {
    for folder in ["home/packs/bat", "home/packs"] {
        let (sandbox, library) =
            (Sandbox::default(), format!("{folder}/{}", library_name("blink_bat")));
        let is_folder = folder.ends_with("bat");
        if is_folder {
            unpack_bat(&sandbox, folder);
        }
        sandbox.write(&library, bat_library());
        sandbox.write(&format!("{folder}/blink_bat.wasm"), module_bytes("blink_bat"));
        assert_eq!(installed(&sandbox), [CodeKind::Sandboxed]);
        assert_eq!(sandbox.run(&["trust", if is_folder { folder } else { &library }]).0, 0);
        let [kind] = installed(&sandbox)[..] else { panic!("one of the two must load") };
        assert!(!is_folder || kind == CodeKind::Native);
    }
}

#[test]
fn check_tries_both_builds_of_a_pack_that_holds_both() {
    let sandbox = Sandbox::default();
    unpack_bat(&sandbox, "bat");
    sandbox.write(&format!("bat/{}", library_name("blink_bat")), bat_library());
    sandbox.write("bat/blink_bat.wasm", module_bytes("blink_bat"));
    let passed = "blink-bat: ok, 1 scenario passed";
    assert_eq!(sandbox.run(&["check", "bat"]).1, format!("{passed}\n{passed}, as a module\n"));
    let messages = sandbox.write("bat/blink_bat.wasm", "\0asm").refusal(&["check", "bat"]);
    assert!(messages.contains("blink_bat.wasm:1:1: error: cannot load this module"), "{messages}");
}

#[test]
fn a_run_that_used_a_library_goes_on_with_its_module_and_back() {
    let (sandbox, library) = (Sandbox::default(), library_name("blink_bat"));
    sandbox.write(&library, bat_library()).write("bat.wasm", module_bytes("blink_bat"));
    let whole = sandbox.json(&[&BAT[..], &["explore*30", "--pack", &library]].concat());
    for [first, second] in [[&library, "bat.wasm"], ["bat.wasm", &library]] {
        sandbox.json(&[&BAT[..], &["explore*6", "--pack", first, "--save", "run.save"]].concat());
        let rest = ["script", "--load", "run.save", "--moves", "explore*24", "--pack", second];
        assert_eq!(sandbox.json(&rest)["hash"], whole["hash"]);
    }
}

#[test]
fn check_names_a_behaviour_that_never_ends() {
    let sandbox = Sandbox::default();
    sandbox
        .write("runaway.wasm", module_bytes("runaway_library"))
        .pack("it", "requires: [runaway]");
    let room = waydown_tests::Stage::layout(&["@i"], "i: {id: imp, by: looping}");
    sandbox.write("it/scenarios/spins.yaml", room + "moves: wait*4\nexpect: {outcome: playing}\n");
    let messages = sandbox.refusal(&["check", "it", "--pack", "runaway.wasm"]);
    assert!(
        messages.contains("`runaway:runaway`") && messages.contains("out of fuel"),
        "{messages}"
    );
}

#[test]
fn a_new_crate_builds_as_a_module_and_a_rebuild_keeps_the_monsters_state() {
    let sandbox = Sandbox::default();
    assert_eq!(sandbox.run(&["new", "sulker", "--plugin"]).0, 0);
    assert!(sandbox.refusal(&["check", "sulker"]).contains(MODULE_TARGET));
    let (code, path) = (
        fs::read_to_string(sandbox.path("sulker/src/lib.rs")).unwrap(),
        format!("sulker/target/{MODULE_TARGET}/release/sulker.wasm"),
    );
    let stage = waydown_tests::Stage::layout(
        &["@s..g"],
        "s: fire-scroll, g: {id: grudge, with: {health: 99, pace: 0}}",
    );
    sandbox.write("sulker/pack/rooms/stage.yaml", stage);
    let build = |code: &str| {
        sandbox.write("sulker/src/lib.rs", code);
        sandbox.write(&path, build_module(&sandbox.path("sulker"), "sulker"));
        base_loader().paths([sandbox.path("sulker")]).load().registry
    };

    let start = Start { begin: Begin::Room("stage".into()), ..Start::default() };
    let mut played = Played::start(build(&code), &start);
    let (_, out, messages) = sandbox.run(&["check", "sulker"]);
    assert_eq!(out, "sulker: ok, 1 scenario passed\n");
    assert!(messages.contains("checked the module"), "{messages}");
    played.play("e use:1*2");
    assert!(played.said("will remember that! (2)"));

    // An older library is passed over, and so not even read.
    let library = format!("sulker/target/debug/{}", library_name("sulker"));
    let file = fs::File::create(sandbox.write(&library, "").path(&library)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    let mut watch = Watch::new(vec![sandbox.path("sulker")], sandbox.home());
    let rebuilt = build(&code.replace("will remember that!", "sulks."));
    assert_eq!([(); 3].map(|()| watch.has_changed()), [false, true, false]);
    played.game = Game::restore(rebuilt, played.game.snapshot()).unwrap();
    played.play("use:1");
    assert!(played.said("sulks. (3)"));
}
