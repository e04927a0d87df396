//! A generator in C, which can give the game whatever it likes.

#![cfg(target_os = "linux")]

use waydown_tests::native::compile_c;
use waydown_tests::{Sandbox, fixture};

/// Has `libmine.so`, whose generator runs `also` when it has dug.
fn with_library(also: &str) -> Sandbox {
    let (source, include) = (fixture("native/stripes.c"), fixture("../../plugin-api/include"));
    let sandbox = Sandbox::default();
    sandbox.write("libmine.so", compile_c(&source, &include, &[&format!("ALSO={also}")]));
    sandbox
}

/// Whether exploring the generator's level finds the way down.
fn is_won(sandbox: &Sandbox) -> bool {
    let start = ["script", "--pack", "libmine.so", "--level", "seam", "--moves", "explore*2000"];
    sandbox.json(&start)["outcome"] == "won"
}

#[test]
fn a_generator_in_c_is_listed_checked_and_played() {
    // There is no dungeon yet, and asking of it does no harm.
    let sandbox = with_library("host->exit(host->context); host->effect(host->context, NULL)");
    let list = sandbox.json(&["list", "--json", "--pack", "libmine.so"]);
    let ids: Vec<_> = list["generators"].as_array().unwrap().iter().map(|it| &it["id"]).collect();
    assert_eq!(ids, ["base:caves", "base:chambers", "base:halls", "base:maze", "mine:stripes"]);
    let schema = sandbox.run(&["schema", "--pack", "libmine.so"]).1;
    assert!(schema.contains("mine:stripes") && schema.contains("GeneratorReference"));
    assert_eq!(sandbox.run(&["check", "libmine.so"]), (0, "mine: ok\n".into(), String::new()));
    assert!(is_won(&sandbox));
}

#[test]
fn rubbish_from_a_generator_is_reported_by_check_and_fails_no_level() {
    let room = |corners: &str| {
        format!("reply->room(reply->context, &(WdRoom){{sizeof(WdRoom), {corners}}})")
    };
    let tile = |at: &str| format!("reply->tile(reply->context, (WdPos){{{at}}})");
    for (also, cause) in [
        (tile("0, 5"), "dug [0, 5], which is on the map's rim"),
        (tile("INT32_MAX, INT32_MIN"), "dug [2147483647, -2147483648]"),
        (room("{INT32_MIN, 0}, {INT32_MAX, 3}"), "gave a room from [-2147483648, 0]"),
        (room("{9, 9}, {2, 2}"), "gave a room from [9, 9] to [2, 2]"),
        ("return 77".into(), "failed: it failed without saying why"),
    ] {
        let sandbox = with_library(&also);
        let (code, _, messages) = sandbox.run(&["check", "libmine.so"]);
        let words = format!("the generator `mine:stripes` {cause}");
        assert!(code == 1 && messages.contains(&words), "{also}: {messages}");
        assert!(is_won(&sandbox), "{also}");
    }
}
