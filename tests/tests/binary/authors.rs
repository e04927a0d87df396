//! What the author of a library meets: its prints, its builds and its crashes.

#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use waydown_host::CrashGuard;
use waydown_tests::native::{probe, succeed};
use waydown_tests::{Sandbox, Stage, TestWindow, built, built_library, fixture};

#[test]
fn what_a_library_prints_stays_out_of_every_commands_json_and_check_shows_it_once() {
    let sandbox = Sandbox::default();
    let turn = r#"ON_TURN=puts("a print"); host->log(host->context, (WdText)WD_TEXT("a log"))"#;
    sandbox.write("libit.so", probe(&[r#"ON_LOAD=puts("hello"); fflush(stdout)"#, turn]));
    for command in [
        &["script", "--monster", "probe", "--moves", "wait"][..],
        &["list", "--json"],
        &["schema"],
        &["arena", "probe", "snake", "--fights", "1", "--json"],
    ] {
        let (_, out, messages) = sandbox.run(&[command, &["--pack", "libit.so"]].concat());
        assert!(serde_json::from_str::<serde_json::Value>(&out).is_ok(), "{command:?}: {out}");
        assert!(messages.contains("hello"));
    }
    let (code, out, messages) = sandbox.run(&["check", "libit.so"]);
    assert_eq!((code, out.as_str()), (0, "probe: ok\n"));
    for words in ["hello\n", "    a print\n", "    probe:count: a log\n"] {
        assert_eq!(messages.matches(words).count(), 1, "{words}: {messages}");
    }
}

#[test]
fn check_shows_where_a_panic_was() {
    let (sandbox, library) = (Sandbox::default(), built_library("faulty_library"));
    let room = Stage::layout(&["@.g"], "g: {id: gremlin, by: panicking}");
    sandbox
        .pack("it", "requires: [faulty]")
        .write("it/scenarios/it.yaml", room + "moves: wait\nexpect: {outcome: playing}");
    let messages = sandbox.run(&["check", "it", "--pack", library.to_str().unwrap()]).2;
    assert!(messages.contains("panicked at") && messages.contains("faulty.rs:"), "{messages}");
}

#[test]
fn check_refuses_a_library_that_aborts_on_a_panic() {
    let sandbox = Sandbox::default();
    let code = r#"#[unsafe(no_mangle)] pub extern "C" fn waydown_plugin() -> *const [usize; 2] {
        std::panic::catch_unwind(|| Box::into_raw(Box::new([16, 1])).cast_const()).unwrap_or(std::ptr::null())
    }"#;
    sandbox.pack("it", "library: it").write("it.rs", code);
    for (strategy, code) in [("unwind", 0), ("abort", 1)] {
        let mut rustc = Command::new("rustc");
        rustc.args([
            "--edition=2024",
            "--crate-type=cdylib",
            "-Cstrip=symbols",
            &format!("-Cpanic={strategy}"),
        ]);
        succeed(rustc.arg(sandbox.path("it.rs")).arg("--out-dir").arg(sandbox.path("it")));
        let (exit, out, messages) = sandbox.run(&["check", "it"]);
        assert_eq!(
            (exit, out.is_empty(), messages.contains("panic = \"abort\"")),
            (code, code == 1, code == 1),
            "{messages}"
        );
    }
}

#[test]
fn one_slow_load_is_tried_again() {
    let sandbox = Sandbox::default();
    sandbox
        .write("libit.so", probe(&[r#"ON_LOAD=if (!remove("busy")) for (;;) system("sleep 1")"#]));
    assert!(
        sandbox
            .write("busy", "")
            .refusal(&["list", "--pack", "libit.so"])
            .contains("still loading")
    );
    assert_eq!(sandbox.run(&["list", "--pack", "libit.so"]).0, 0);
}

#[test]
fn a_library_that_a_plugin_needs_is_found_beside_it_and_is_part_of_what_is_trusted() {
    let sandbox = Sandbox::default();
    let cc = |arguments: &[&str]| {
        succeed(
            Command::new("cc")
                .args(["-shared", "-fPIC"])
                .args(arguments)
                .current_dir(sandbox.path("")),
        )
    };
    let helper = |number: u32, path: &str| {
        sandbox
            .write("helper.c", format!("int helper(void) {{ return {number}; }}"))
            .write(path, "");
        cc(&["helper.c", "-o", path]);
    };
    let (source, include) = (fixture("native/probe.c"), fixture("../../plugin-api/include"));
    let turn =
        r#"-DON_TURN=int helper(void); effect.text.len = sprintf(line, "helper %d", helper())"#;
    helper(1, "tmp/libhelper.so");
    sandbox.write("home/packs/libit.so", "");
    cc(&[
        &source,
        "-I",
        &include,
        turn,
        "-Ltmp",
        "-lhelper",
        "-Wl,-rpath,$ORIGIN:$ORIGIN/../lib",
        "-o",
        "home/packs/libit.so",
    ]);
    let play = || {
        let mut command =
            sandbox.command("waydown", &["script", "--monster", "probe", "--moves", "wait"]);
        let output = command.env("TMPDIR", sandbox.path("tmp")).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    sandbox.run(&["trust", "home/packs/libit.so"]);
    assert!(play().contains("libhelper.so: cannot open"), "the temporary folder is not searched");

    for (number, path) in [(2, "home/lib/libhelper.so"), (3, "home/packs/libhelper.so")] {
        helper(number, path);
        assert!(play().contains("waydown trust"));
        sandbox.run(&["trust", "home/packs/libit.so"]);
        let said = play();
        assert!(
            said.contains(&format!("helper {number}")) && said.contains(r#""warnings":[]"#),
            "{said}"
        );
    }
}

#[test]
fn a_private_copy_needs_only_one_usable_folder_and_none_is_left_behind() {
    let sandbox = Sandbox::default();
    let left = "home/cache/libraries/waydown-library-left";
    sandbox.write("libit.so", probe(&[])).write(&format!("{left}/old.dll"), "");
    fs::File::open(sandbox.path(left)).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    fs::create_dir(sandbox.path("tmp")).unwrap();
    for (home, temporary) in [("home", "libit.so/none"), ("libit.so/none", "tmp")] {
        let mut command = sandbox.command("waydown", &["list", "--pack", "libit.so"]);
        succeed(
            command.env("WAYDOWN_HOME", sandbox.path(home)).env("TMPDIR", sandbox.path(temporary)),
        );
    }
    for folder in ["home/cache/libraries", "tmp"] {
        assert_eq!(fs::read_dir(sandbox.path(folder)).unwrap().count(), 0);
    }
}

#[test]
fn a_crates_library_is_found_where_cargos_settings_put_it() {
    for settings in ["work/it/.cargo/config.toml", "work/.cargo/config"] {
        let sandbox = Sandbox::default();
        let target = format!("{}/out/debug/libit.so", settings.split_once("/.cargo").unwrap().0);
        sandbox.write("work/it/Cargo.toml", "").pack("work/it/pack", "library: it");
        sandbox.write(settings, "[build]\ntarget-dir = \"out\"").write(&target, probe(&[]));
        assert_eq!(sandbox.run(&["check", "work/it"]).1, "pack: ok\n");
    }
}

#[test]
fn a_rebuild_loads_after_the_games_binary_is_gone_and_its_crash_blames_it_alone() {
    let sandbox = Sandbox::default();
    let folder = tempfile::tempdir_in(built("waydown").parent().unwrap()).unwrap();
    let game = folder.path().join("waydown");
    fs::hard_link(built("waydown"), &game).unwrap();
    sandbox.write("libit.so", probe(&[]));
    let mut command = Command::new(&game);
    command
        .args(["--pack", "libit.so", "--monster", "probe", "--pack"])
        .arg(built_library("blink_bat"));
    command.current_dir(sandbox.path("")).env("WAYDOWN_HOME", sandbox.path("home"));
    command.env("XDG_RUNTIME_DIR", sandbox.path("")).env_remove("WAYLAND_DISPLAY");
    let mut screen = TestWindow::open(command);

    fs::remove_file(game).unwrap();
    let crash = r#"ON_TURN=fclose(fopen("crashed", "w")); *(volatile int *)0 = 1"#;
    sandbox.write("libit.so", probe(&[crash]));
    screen.press_until("space", || sandbox.path("crashed").exists());
    assert!(!screen.wait_for_exit().success());
    let library = sandbox.path("libit.so").canonicalize().unwrap();
    assert_eq!(CrashGuard::take_crashed(&sandbox.home()), [library]);
    assert!(CrashGuard::take_crashed(&sandbox.home()).is_empty());
}

#[test]
fn the_archives_manual_links_to_all_that_the_checkouts_does_and_its_sdk_is_a_workspace() {
    let sandbox = Sandbox::default();
    succeed(Command::new(fixture("../../scripts/stage")).arg(sandbox.path("it")));
    let pages = fs::read_dir(sandbox.path("it/docs")).unwrap().map(|it| it.unwrap().path());
    for page in pages.filter(|it| it.is_file()).chain([sandbox.path("it/README.md")]) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let path = page.with_file_name(target);
            let own = path.strip_prefix(sandbox.path("it")).unwrap_or(&path).to_string_lossy();
            let in_checkout = fs::exists(fixture(&format!("../../{}", own.replace("sdk/", ""))));
            assert_eq!(path.exists(), in_checkout.unwrap(), "{page:?}: {target}");
        }
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
    let crates = succeed(cargo.current_dir(sandbox.path("it/sdk")));
    for name in ["waydown-plugin", "waydown-header", "waydown-art", "waydown-testkit", "blink-bat"]
    {
        assert!(crates.contains(&format!(r#""name":"{name}","version""#)), "{name}");
    }
}

#[test]
fn the_trace_gives_each_hook_and_why_an_effect_came_to_nothing() {
    let sandbox = Sandbox::default();
    let room = Stage::layout(&["@w"], "w: {id: web, with: {behaviours: {id: hazard, damage: 2}}}");
    let hero = "{replaces: base:princess, side: hero, immune: piercing}";
    sandbox.pack("it", "").write("it/rooms/it.yaml", room).write("it/monsters/hero.yaml", hero);
    let script = ["script", "--pack", "it", "--room", "it", "--moves", "e"];
    let (code, out, trace) = sandbox.run(&[&script[..], &["--trace"]].concat());
    assert_eq!((code, out, String::new()), sandbox.run(&script));
    let has = |words: &[&str]| trace.lines().any(|line| words.iter().all(|it| line.contains(it)));
    assert!(has(&["base:hazard", "Entered"]), "{trace}");
    assert!(has(&["base:hazard does Damage", "lapsed: its target is immune"]), "{trace}");
}

#[test]
fn check_runs_one_scenario_by_its_name() {
    let (sandbox, room) = (Sandbox::default(), Stage::layout(&["@"], ""));
    sandbox
        .pack("it", "")
        .write("it/scenarios/right.yaml", room.clone() + "expect: {turn: 0}")
        .write("it/scenarios/wrong.yaml", room + "expect: {turn: 1}");
    let check = |name| sandbox.run(&["check", "it", "--scenario", name]);
    assert_eq!(check("right"), (0, "it: ok, 1 scenario passed\n".into(), String::new()));
    assert_eq!(check("wrong").0, 1);
    let (code, _, message) = check("rihgt");
    assert!(code == 1 && message.contains("`right`"), "{message}");
}
