//! From `waydown new` to a monster in a running game.

use std::fs;
use std::process::Command;

use waydown_host::{Loaded, Watch};
use waydown_rules::{Begin, Start};
use waydown_tests::native::{build_crate, library_name, probe, scratch_target, succeed};
use waydown_tests::{Played, Sandbox, built, built_library, fixture};

fn cargo() -> Command {
    Command::new(env!("CARGO"))
}

fn reload(played: &mut Played, loaded: Loaded) -> Vec<String> {
    assert_eq!(loaded.reports.iter().flat_map(|it| it.problems.clone()).collect::<Vec<_>>(), []);
    played.game = played.game.reloaded(loaded.registry).unwrap();
    played.game.warnings().to_vec()
}

#[test]
fn a_new_pack_checks_and_plays_and_nothing_is_overwritten() {
    let sandbox = Sandbox::default();
    assert_eq!(sandbox.run(&["new", "Höhle: 2 #1"]).0, 0);
    assert_eq!(sandbox.run(&["check", "Höhle: 2 #1"]).1, "höhle-2-1: ok, 1 scenario passed\n");
    let game =
        sandbox.json(&["script", "--pack", "Höhle: 2 #1", "--room", "demo", "--moves", "e*4"]);
    assert!(game["events"].to_string().contains("Grudge"));
    assert!(sandbox.refusal(&["new", "Höhle: 2 #1"]).contains("already exists"));
    assert!(sandbox.refusal(&["new", "base"]).contains("reserved"));
    assert!(
        sandbox
            .refusal(&["new", "it", "--plugin", "--sdk", "nowhere"])
            .contains("`waydown-plugin` is not here")
    );
    assert!(!sandbox.path("it").exists() && !sandbox.path("base").exists());
    sandbox.run(&["new", "it", "--plugin", "--sdk", "file:///srv/waydown"]);
    assert!(
        fs::read_to_string(sandbox.path("it/Cargo.toml"))
            .unwrap()
            .contains(r#"{ git = "file:///srv/waydown" }"#)
    );
}

/// The manual's Rust blocks that do, or do not, show a generator: each is a whole `src/lib.rs`.
fn rust_blocks(are_generators: bool) -> Vec<String> {
    let manual = fs::read_to_string(fixture("../../docs/plugins.md")).unwrap();
    manual
        .split("```rust\n")
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0.to_owned())
        .filter(|code| code.contains("impl Generator") == are_generators)
        .collect()
}

#[test]
fn the_manuals_generator_builds_and_makes_levels() {
    let (sandbox, target) = (Sandbox::default(), scratch_target("plugin"));
    assert_eq!(sandbox.run(&["new", "my-shape", "--plugin"]).0, 0);
    fs::remove_dir_all(sandbox.path("my-shape/pack")).unwrap();
    let [code] = &rust_blocks(true)[..] else { panic!("the manual has one generator") };
    sandbox
        .write("my-shape/src/lib.rs", code.as_str())
        .write("my-shape/pack/pack.yaml", "{format: 1, id: mine, name: Mine, version: 1.0.0}")
        .write("my-shape/pack/levels/it.yaml", "recipe: {shape: {id: rings, gap: 3}}");
    build_crate(cargo(), &sandbox.path("my-shape"), &target);
    let library = target.join("debug").join(library_name("my_shape"));
    let checked = sandbox.run(&["check", library.to_str().unwrap()]);
    assert_eq!(checked, (0, "mine: ok\n".into(), String::new()));
}

#[test]
fn the_tutorial_builds_outside_the_checkout_and_each_rebuild_keeps_the_monsters_state() {
    let (sandbox, target, steps) =
        (Sandbox::default(), scratch_target("plugin"), rust_blocks(false));
    assert_eq!(sandbox.run(&["new", "my-monster", "--plugin"]).0, 0);
    let written = fs::read_to_string(sandbox.path("my-monster/src/lib.rs")).unwrap();
    assert!(written == steps[0] && written.lines().count() <= 40 && !written.contains("unsafe"));
    assert!(sandbox.refusal(&["check", "my-monster"]).contains("run `cargo build`"));
    let library = format!("my-monster/target/debug/{}", library_name("my_monster"));
    let build = |code: &str| {
        sandbox.write("my-monster/src/lib.rs", code);
        build_crate(cargo(), &sandbox.path("my-monster"), &target);
        sandbox.write(
            &library,
            fs::read(target.join("debug").join(library_name("my_monster"))).unwrap(),
        );
        for path in ["my-monster", "my-monster/pack", &library] {
            assert_eq!(sandbox.run(&["check", path]).1, "my-monster: ok, 1 scenario passed\n");
        }
        sandbox.load(&["my-monster"])
    };

    let stage = waydown_tests::Stage::layout(
        &["@s..g"],
        "s: fire-scroll, g: {id: grudge, with: {health: 99, pace: 0}}",
    );
    sandbox.write("my-monster/pack/rooms/stage.yaml", stage);
    let mut played = Played::start(
        build(&steps[0]).registry,
        &Start { begin: Begin::Room("stage".into()), ..Start::default() },
    );
    played.play("e use:1*2");
    assert!(played.said("will remember that! (2)"));
    let mut test = cargo();
    test.args(["test", "--offline", "--target-dir"])
        .arg(&target)
        .current_dir(sandbox.path("my-monster"));
    assert!(succeed(&mut test).contains("2 passed"));
    assert_eq!(reload(&mut played, build(&steps[1])), [""; 0]);
    played.play("use:1");
    assert!(played.said("has had enough!"), "the third wound counts as the third");
    steps[2..].iter().for_each(|code| drop(build(code)));
}

#[test]
fn a_swapped_library_acts_at_once_and_a_bad_one_changes_nothing() {
    let (sandbox, file) = (Sandbox::default(), library_name("probe"));
    let swap = |bytes: &[u8]| sandbox.write(&file, bytes).load(&[&file]);
    let mut played = Played::start(
        swap(&probe(&[])).registry,
        &Start { begin: Begin::Monster("probe".into()), ..Start::default() },
    );
    let mut watch = Watch::new(vec![sandbox.path(&file)], sandbox.home());
    let last_line = |played: &mut Played| played.play("wait").last().unwrap().text.clone();
    assert_eq!([last_line(&mut played), last_line(&mut played)], ["old 1", "old 2"]);

    let new = probe(&[r#"WORD="new""#]);
    assert!(swap(&new[..new.len() / 2]).registry.catalog.pack("probe").is_none());
    assert!(!watch.has_changed(), "it may still be being written");
    assert_eq!(reload(&mut played, swap(&new)), [""; 0]);
    assert_eq!([(); 3].map(|()| watch.has_changed()), [false, true, false]);
    assert_eq!(last_line(&mut played), "new 3");

    let notices = reload(&mut played, swap(&probe(&["STATE_VERSION=2"])));
    assert!(notices[0].starts_with("`probe:count` starts afresh"), "{notices:?}");
    assert_eq!(last_line(&mut played), "old 1");

    reload(&mut played, swap(&probe(&["STATE_VERSION=2", "ON_TURN=return WD_FAILED"])));
    assert!(last_line(&mut played).contains("is switched off"));
    reload(&mut played, swap(&probe(&["STATE_VERSION=2"])));
    assert_eq!(last_line(&mut played), "old 3", "mended code is switched on again");
}

#[test]
fn every_add_on_is_one_library_that_passes_check() {
    let sandbox = Sandbox::default();
    let crab = sandbox.path(&library_name("hermit_crab"));
    succeed(Command::new(fixture("../../plugins/hermit-crab/build.sh")).arg(&crab));
    for (library, id) in [
        (crab, "hermit-crab"),
        (built_library("blink_bat"), "blink-bat"),
        (built_library("footsteps"), "footsteps"),
        (built_library("tall_grass"), "tall-grass"),
    ] {
        let (code, out, messages) = sandbox.run(&["check", library.to_str().unwrap()]);
        assert_eq!((code, messages), (0, String::new()));
        assert!(out.starts_with(&format!("{id}: ok, ")) && out.ends_with(" passed\n"), "{out}");
    }
    let (code, out, messages) =
        sandbox.run(&["check", built_library("menagerie").to_str().unwrap()]);
    assert!(
        code == 0 && out.starts_with("menagerie: ok") && messages.is_empty(),
        "{out}{messages}"
    );
    let meadow = sandbox.json(&[
        "script",
        "--pack",
        built_library("tall_grass").to_str().unwrap(),
        "--room",
        "meadow",
        "--moves",
        "e*2",
    ]);
    let on_her_tile =
        meadow["things"].as_array().unwrap().iter().filter(|it| it["at"] == meadow["hero"]["at"]);
    assert_eq!(on_her_tile.map(|it| it["z"].as_i64().unwrap()).collect::<Vec<_>>(), [10, 11]);
}

#[test]
fn a_plugin_built_in_debug_loads_in_a_release_host() {
    let target = built("waydown").ancestors().nth(2).unwrap().to_owned();
    succeed(
        cargo()
            .args(["build", "--release", "-p", "small-host", "--target-dir"])
            .arg(&target)
            .current_dir(fixture("")),
    );
    let said =
        succeed(Command::new(target.join("release/small-host")).arg(built_library("blink_bat")));
    assert_eq!(said, "debug assertions: false\nblink-bat:blinks-when-hurt passed\n");
}

#[test]
fn a_plugin_built_by_another_toolchain_loads() {
    let version = |command: &mut Command| {
        command.arg("--version").output().ok().filter(|it| it.status.success()).map(|it| it.stdout)
    };
    let with = |toolchain: &str, program: &str| {
        let mut command = Command::new("rustup");
        command.args(["run", toolchain, program]).env_remove("RUSTC").env_remove("CARGO");
        command
    };
    let listed = Command::new("rustup")
        .args(["toolchain", "list"])
        .output()
        .map(|it| it.stdout)
        .unwrap_or_default();
    let (listed, own) = (String::from_utf8(listed).unwrap(), version(&mut cargo()));
    let number = |text: &[u8]| {
        String::from_utf8_lossy(text).split('.').nth(1).and_then(|it| it.parse::<u32>().ok())
    };
    let is_other = |name: &&str| {
        version(&mut with(name, "cargo"))
            .is_some_and(|it| Some(&it) != own.as_ref() && number(&it) >= Some(95))
    };
    let Some(toolchain) = listed.lines().filter_map(|line| line.split(' ').next()).find(is_other)
    else {
        return eprintln!("skipped: no second Rust toolchain is installed");
    };
    let (sandbox, target) = (Sandbox::default(), scratch_target("other-toolchain"));
    sandbox.run(&["new", "it", "--plugin"]);
    build_crate(with(toolchain, "cargo"), &sandbox.path("it"), &target);
    let library = target.join("debug").join(library_name("it"));
    assert_eq!(sandbox.run(&["check", library.to_str().unwrap()]).1, "it: ok, 1 scenario passed\n");
}

#[test]
fn problems_between_packs_name_both() {
    let sandbox = Sandbox::default();
    sandbox
        .pack("a", "requires: [b]")
        .pack("b", "requires: [a]")
        .pack("c", "")
        .pack("d", "requires: {c: '>=2'}")
        .pack("copy/c", "");
    let cases: [(&[&str], &str); 4] = [
        (&["a"], "the pack `a` requires `b`, which is not installed"),
        (&["a", "b"], "the pack `a` requires `b`, which in turn requires `a`: that is circular"),
        (&["c", "d"], "the pack `d` requires `c` >=2, but its version is 1.0.0"),
        (
            &["c", "copy/c"],
            "copy/c/pack.yaml:2:5: error: the id `c` is already taken by the pack at c",
        ),
    ];
    for (paths, cause) in cases {
        let messages = sandbox.refusal(&[&["check"], paths].concat());
        assert!(messages.contains(cause), "{messages}");
    }
    let both = sandbox.pack("e", "").json(&["--pack", "c", "list", "--json", "--pack", "e"]);
    assert_eq!(both["packs"].as_array().unwrap().len(), 3);
}

#[test]
fn each_program_has_a_graphics_backend_when_it_is_installed_alone() {
    for program in ["waydown", "waydown-editor"] {
        let arguments = ["tree", "--locked", "-e", "normal,features", "-i", "wgpu", "-p", program];
        let features = succeed(cargo().args(arguments).current_dir(fixture("")));
        assert!(features.contains("wgpu feature \"vulkan\""), "{program}");
    }
}

#[test]
fn a_new_pack_or_plugin_points_a_text_editor_at_the_schema() {
    let sandbox = Sandbox::default();
    let read = |path: String| fs::read_to_string(sandbox.path(&path)).unwrap();
    let json = |path: String| serde_json::from_str::<serde_json::Value>(&read(path)).unwrap();
    sandbox.run(&["new", "data"]);
    sandbox.run(&["new", "code", "--plugin"]);
    for (root, pack) in [("data", ""), ("code", "pack/")] {
        let keys_at = |folder: &str, link: &str| {
            let path = format!("{root}/{folder}{link}");
            let target = json(path.clone())["$ref"].as_str().unwrap().to_owned();
            let ((folder, _), (file, pointer)) =
                (path.rsplit_once('/').unwrap(), target.split_once('#').unwrap());
            json(format!("{folder}/{file}")).pointer(pointer).unwrap()["properties"].clone()
        };
        let monster = read(format!("{root}/{pack}monsters/grudge.yaml"));
        let link = monster.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=");
        assert!(keys_at(&format!("{pack}monsters/"), link.unwrap())["health"].is_object());

        // The template has no status, so this is a file that is made later.
        let settings = json(format!("{root}/.vscode/settings.json"));
        let mut links = settings["yaml.schemas"].as_object().unwrap().iter();
        let (link, _) =
            links.find(|(_, globs)| globs[0] == format!("{pack}statuses/*.yaml")).unwrap();
        assert!(keys_at("", link)["duration"]["description"].is_string());
    }
    assert_eq!(sandbox.run(&["check", "data"]).2, "");
}

#[test]
fn the_schema_knows_the_behaviours_of_base_and_of_a_named_pack() {
    let (sandbox, library) = (Sandbox::default(), built_library("blink_bat"));
    let knows = |arguments: &[&str]| {
        let schema = sandbox.json(arguments).to_string();
        ["\"base:chase\"", "\"blink-bat:"].map(|id| schema.contains(id))
    };
    assert_eq!(knows(&["schema"]), [true, false]);
    assert_eq!(knows(&["schema", "--pack", library.to_str().unwrap()]), [true, true]);
}
