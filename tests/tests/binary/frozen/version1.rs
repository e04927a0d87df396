//! What was made with 0.1.0.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use waydown_rules::record::Recorder;
use waydown_saves::{Autosave, Listing, Playback};
use waydown_tests::native::{build_crate, compile_c, library_name, scratch_target};
use waydown_tests::{Sandbox, fixture};

use super::{assert_still_has, thaw};

fn frozen(name: &str) -> String {
    fixture(&format!("../frozen/1/{name}"))
}

fn frozen_json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(frozen(name)).unwrap()).unwrap()
}

fn run_with_smoke_as_terrain() -> Value {
    let mut run = frozen_json("run.json");
    let smoke =
        run["things"].as_array_mut().unwrap().extract_if(.., |it| it["kind"] == "base:smoke");
    run["terrain"] = smoke.map(|it| json!({"kind": it["kind"], "at": it["at"]})).collect();
    run
}

#[test]
fn base_keeps_its_ids_and_parameters() {
    let (now, mut then) = (Sandbox::default().json(&["list", "--json"]), frozen_json("base.json"));
    let terrains = now["terrains"].as_array().unwrap();
    let is_terrain = |id: &Value| {
        terrains.iter().any(|it| it["id"] == *id || it["was"].as_array().unwrap().contains(id))
    };
    then["objects"].as_array_mut().unwrap().retain(|it| !is_terrain(&it["id"]));
    assert_still_has(&now, &then);
}

#[test]
fn the_packs_plugins_save_and_replay_of_version_1_work() {
    let (sandbox, target) = (Sandbox::default(), scratch_target("plugin"));
    let library = library_name("relic");
    thaw(Path::new(&frozen("")), &sandbox, ".");
    let in_c = compile_c(&frozen("c-plugin/shell.c"), &frozen("c-plugin"), &[]);
    sandbox.write(&format!("c-plugin/{}", library_name("shell")), in_c);
    let with_packs = |arguments: &[&'static str]| {
        [arguments, &["--pack", "pack", "--pack", "c-plugin", "--pack", &library]].concat()
    };

    let own_api = fs::read_to_string(frozen("rust-plugin/manifest.toml")).unwrap();
    let todays_api = own_api.replace("\"api\"", &format!("{:?}", fixture("../../plugin-api")));
    for (manifest, is_module) in [(&own_api, false), (&todays_api, true), (&todays_api, false)] {
        let folder = sandbox.write("rust-plugin/Cargo.toml", manifest).path("rust-plugin");
        if is_module {
            // A module is known by its first bytes, whatever it is called.
            sandbox.write(&library, waydown_tests::wasm::build_module(&folder, "relic"));
        } else {
            build_crate(Command::new(env!("CARGO")), &folder, &target);
            sandbox.write(&library, fs::read(target.join("debug").join(&library)).unwrap());
        }
        let passed =
            ["keepsake", "shell", "relic"].map(|it| format!("{it}: ok, 1 scenario passed\n"));
        assert_eq!(
            sandbox.run(&["check", "pack", "c-plugin", &library]),
            (0, passed.concat(), String::new())
        );

        let loaded = sandbox.json(&with_packs(&["script", "--load", "run.save", "--moves", ""]));
        assert_still_has(&loaded, &run_with_smoke_as_terrain());
        let is_only_news = |it: &Value| it.as_str().unwrap().contains("has changed");
        assert!(loaded["warnings"].as_array().unwrap().iter().all(is_only_news), "{loaded}");
        // Both plugins count on from where they were.
        let later =
            sandbox.json(&with_packs(&["script", "--load", "run.save", "--moves", "wait*5"]));
        let said = later["events"].to_string();
        assert!(said.contains("diarist's turn 10") && said.contains("on its turn 12."), "{said}");

        // Blows are rolled differently now, so the game differs from the first, on turn 6.
        let (code, _, messages) = sandbox.run(&with_packs(&["replay", "run.replay", "--verify"]));
        let told = "turn 6, at depth 1, differs from the recording because of changed content";
        assert!(code == 1 && messages.contains(told), "{messages}");
    }
    assert_the_run_goes_on(&sandbox, &["pack", "c-plugin", &library]);
}

/// As Continue does it. The replay then has moves of both versions.
fn assert_the_run_goes_on(sandbox: &Sandbox, packs: &[&str]) {
    let read = |path: &str| fs::read(sandbox.path(path)).unwrap();
    for file in ["save", "replay"] {
        sandbox.write(&format!("home/runs/old/{file}"), read(&format!("run.{file}")));
    }
    let (loaded, run) = (sandbox.load(packs), &Listing::all(&sandbox.home())[0]);
    let mut opened = run.open(&loaded).unwrap();
    let (mut recorder, wait) = (Recorder::new(&opened.game), "wait".parse().unwrap());
    opened.game.play(wait);
    recorder.add_move(wait, &opened.game);
    Autosave::start(opened.folder).finish(&opened.game, &mut recorder).unwrap();
    assert_eq!(run.open(&loaded).unwrap().game.hash(), opened.game.hash());
    let mut playback = Playback::open(&run.replay(), &loaded).unwrap();
    assert_eq!(playback.verify().unwrap().map(|it| it.turn), Some(6));
    // Later turns of version 1 may differ too, but not the one that was just played.
    while let Some(difference) = playback.verify().unwrap() {
        assert!(difference.turn <= 20, "{difference:?}");
    }
    assert_eq!(playback.length(), 21);
    assert!(playback.damage().is_none() && playback.game().hash() == opened.game.hash());
    for file in ["save", "replay"] {
        assert_eq!(read(&format!("home/runs/old/{file}.original-1")), read(&format!("run.{file}")));
    }
}
