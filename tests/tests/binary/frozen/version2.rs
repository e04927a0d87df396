//! What was made with 0.2.0.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use waydown_rules::record::Recorder;
use waydown_saves::{Autosave, Listing, Playback, SetFile};
use waydown_tests::native::{build_crate, compile_c, library_name, scratch_target};
use waydown_tests::wasm::build_module;
use waydown_tests::{Sandbox, fixture};

use super::{assert_still_has, thaw};

/// Those of `run.replay`.
const MOVES: usize = 27;

fn frozen(name: &str) -> String {
    fixture(&format!("../frozen/2/{name}"))
}

fn frozen_json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(frozen(name)).unwrap()).unwrap()
}

/// A copy of the frozen folder, with its plugins built.
struct Thawed<'a> {
    sandbox: &'a Sandbox,
    packs: [&'a str; 4],
}

impl Thawed<'_> {
    fn with_packs<'a>(&'a self, arguments: &[&'a str]) -> Vec<&'a str> {
        arguments.iter().copied().chain(self.packs.iter().flat_map(|it| ["--pack", it])).collect()
    }

    fn play(&self, save: &str, moves: &str) -> Value {
        let game =
            self.sandbox.json(&self.with_packs(&["script", "--load", save, "--moves", moves]));
        let is_only_news = |it: &Value| it.as_str().unwrap().contains("has changed");
        assert!(game["warnings"].as_array().unwrap().iter().all(is_only_news), "{game}");
        game
    }

    fn assert_checks(&self) {
        // A later `check` may have more to warn of.
        let (code, told, messages) = self.sandbox.run(&[&["check"], &self.packs[..]].concat());
        assert_eq!(code, 0, "{messages}");
        for (pack, count) in [("heirloom", 21), ("toll", 1), ("orrery", 2), ("ledger", 28)] {
            assert!(told.contains(&format!("{pack}: ok, {count} scenario")), "{told}");
        }
    }

    fn assert_the_save_is_whole(&self) {
        assert_still_has(&self.play("run.save", ""), &frozen_json("run.json"));

        // Each plugin counts on from where it was, and so do the triggers.
        let later = self.play("run.save", "choose:1 ability:2:6,2 w*4 n choose:2 wait");
        let said = later["events"].to_string();
        for line in ["Desk: answer 2 is wares 0", "Orbit 20 is at 2.0000000000000004", "Sale 2 is"]
        {
            assert!(said.contains(line), "`{line}` is not in {said}");
        }
        let variables = json!({"early": 1, "late": 1, "tallies": 7, "takings": 4});
        assert_still_has(
            &later,
            &json!({"variables": variables, "hero": {"variables": {"pence": 3}}}),
        );
    }

    fn assert_the_conversation_goes_on(&self) {
        assert_eq!(self.play("talk.save", "")["prompt"]["text"], "Is that all?");
        let later = self.play("talk.save", "choose:1 choose:1 e*2");
        let below_the_fork = json!([{"kind": "ledger:desk"}]);
        let hero = json!({"variables": {"beads": 5}});
        assert_still_has(&later, &json!({"depth": 2, "hero": hero, "things": below_the_fork}));
    }

    fn assert_the_replay_and_the_report_open(&self) {
        let (code, _, messages) =
            self.sandbox.run(&self.with_packs(&["replay", "run.replay", "--verify"]));
        assert!(code == 0 || messages.contains("changed content"), "{messages}");

        // One more move closed the prompt, on the way to the menu.
        let loaded = self.sandbox.load(&self.packs);
        let mut playback = Playback::open(&self.sandbox.path("report.zip"), &loaded).unwrap();
        while playback.verify().unwrap().is_some() {}
        assert_eq!(playback.length(), MOVES + 1);
        let mut reported = frozen_json("run.json");
        reported["prompt"] = Value::Null;
        assert_still_has(&self.play("report.zip", ""), &reported);
    }

    /// As Continue does it.
    fn assert_the_run_goes_on(&self) {
        for file in ["save", "replay"] {
            let bytes = fs::read(frozen(&format!("run.{file}"))).unwrap();
            self.sandbox.write(&format!("home/runs/old/{file}"), bytes);
        }
        let (loaded, run) =
            (self.sandbox.load(&self.packs), &Listing::all(&self.sandbox.home())[0]);
        let mut opened = run.open(&loaded).unwrap();
        let (mut recorder, answer) = (Recorder::new(&opened.game), "choose:1".parse().unwrap());
        opened.game.play(answer);
        recorder.add_move(answer, &opened.game);
        Autosave::start(opened.folder).finish(&opened.game, &mut recorder).unwrap();
        assert_eq!(run.open(&loaded).unwrap().game.hash(), opened.game.hash());
        let mut playback = Playback::open(&run.replay(), &loaded).unwrap();
        // The frozen turns may differ, but not the one that was just played.
        while let Some(difference) = playback.verify().unwrap() {
            assert!(difference.turn <= 22, "{difference:?}");
        }
        assert_eq!(playback.length(), MOVES + 1);
        assert!(playback.damage().is_none() && playback.game().hash() == opened.game.hash());
    }

    fn assert_the_translations_apply(&self) {
        for (pack, translated, missing) in [
            (self.packs[0], &["= Blue Flask", "= Aunt", "= Bring her"][..], "= Doll"),
            (self.packs[3], &["= What will it be?", ": dismissed"][..], "= Dummy"),
        ] {
            let (_, texts, messages) =
                self.sandbox.run(&self.with_packs(&["strings", pack, "--missing", "de"]));
            assert!(texts.contains(missing), "{texts}{messages}");
            assert!(!translated.iter().any(|it| texts.contains(it)), "{texts}");
        }
    }
}

#[test]
fn base_keeps_its_ids_and_parameters() {
    assert_still_has(&Sandbox::default().json(&["list", "--json"]), &frozen_json("base.json"));
}

/// A scenario cannot show this of a code that the host only stores and gives back, such as a role's.
#[test]
fn the_header_keeps_its_codes_and_offsets() {
    let read = |path: String| fs::read_to_string(path).unwrap();
    let now = read(fixture("../../plugin-api/include/waydown.h"));
    let then = read(frozen("c-plugin/waydown.h"));
    let is_code = |it: &str| it.starts_with("#define WD_") && it.ends_with('u');
    let promised: Vec<_> = then
        .lines()
        .filter(|it| (is_code(it) || it.starts_with("WD_AT(")) && !it.contains(", reserved,"))
        .collect();
    assert!(promised.len() > 400, "{}", promised.len());
    for line in promised {
        assert!(now.lines().any(|it| it == line), "the header no longer has `{line}`");
    }
}

/// Only the game and the files that wrote it will play it.
#[test]
fn the_sets_file_is_read() {
    let set = SetFile::read(Path::new(&frozen("family.waydown-set"))).unwrap();
    assert_eq!((&*set.name, &*set.campaign, set.seed), ("Family", "ledger", 77));
    assert_eq!((set.hero.as_deref(), set.setup.share), (Some("ledger:auditor"), 40));
    assert_eq!(["throngs", "tithe", "weather"].map(|it| set.setup.options[it]), [1, 4, 2]);
    let lacks = Sandbox::default().refusal(&[
        "script",
        "--set",
        &frozen("family.waydown-set"),
        "--moves",
        "",
    ]);
    let packs = ["toll", "orrery", "heirloom", "ledger"];
    assert!(set.packs[1..].iter().map(|it| it.id.as_str()).eq(packs));
    assert!(packs.iter().all(|it| lacks.contains(it)), "{lacks}");
}

#[test]
fn the_packs_plugins_saves_replay_and_report_work() {
    let (sandbox, target) = (Sandbox::default(), scratch_target("plugin"));
    let library = library_name("ledger");
    thaw(Path::new(&frozen("")), &sandbox, ".");
    let in_c = compile_c(&frozen("c-plugin/toll.c"), &frozen("c-plugin"), &[]);
    sandbox.write(&format!("c-plugin/{}", library_name("toll")), in_c);
    sandbox.write("orrery.wasm", build_module(&sandbox.path("module"), "orrery"));
    let thawed = Thawed { sandbox: &sandbox, packs: ["pack", "c-plugin", "orrery.wasm", &library] };

    let own_api = fs::read_to_string(frozen("rust-plugin/manifest.toml")).unwrap();
    let todays_api = own_api.replace("\"api\"", &format!("{:?}", fixture("../../plugin-api")));
    for manifest in [todays_api, own_api] {
        let folder = sandbox.write("rust-plugin/Cargo.toml", manifest).path("rust-plugin");
        build_crate(Command::new(env!("CARGO")), &folder, &target);
        sandbox.write(&library, fs::read(target.join("debug").join(&library)).unwrap());
        thawed.assert_checks();
        thawed.assert_the_save_is_whole();
    }
    thawed.assert_the_conversation_goes_on();
    thawed.assert_the_replay_and_the_report_open();
    thawed.assert_the_translations_apply();
    thawed.assert_the_run_goes_on();
}
