//! Input past each limit, under a memory cap, and text that tries to be more than text.

use waydown_tests::{Sandbox, built, oversized};

#[cfg(target_os = "linux")]
#[test]
fn input_past_each_limit_is_refused_within_512_mib() {
    for (what, sandbox, words) in oversized() {
        let mut capped = std::process::Command::new("sh");
        capped.args(["-c", r#"ulimit -d 524288 && exec "$0" check it*"#]).arg(built("waydown"));
        let output = capped
            .current_dir(sandbox.path(""))
            .env("WAYDOWN_HOME", sandbox.path("home"))
            .output()
            .unwrap();
        let messages = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && messages.contains(words), "{what}: {messages}");
    }
}

#[test]
fn a_packs_text_stays_text_in_the_terminal_and_in_json() {
    let (sandbox, yaml, text) =
        (Sandbox::default(), r#""\e[2J\x9b\a\r\n\"x""#, "\u{1b}[2J\u{9b}\u{7}\r\n\"x");
    sandbox.write(
        "it/pack.yaml",
        format!("{{format: 1, id: it, name: {yaml}, version: 1.0.0, campaign: {{levels: pit}}}}"),
    );
    sandbox.write("it/monsters/it.yaml", format!("{{name: {yaml}, strategy: chase}}"));
    sandbox.write(
        "it/levels/pit.yaml",
        waydown_tests::Stage::layout(
            &["@t>"],
            &format!("t: {{id: thorns, hurts: 99, kind: {yaml}, with: {{name: {yaml}}}}}"),
        ),
    );
    sandbox.write(
        "it/scenarios/it.yaml",
        waydown_tests::Stage::layout(&["@m"], "m: it") + "moves: wait\nexpect: {turn: 9}",
    );
    sandbox.pack("bad\u{1b}", "").write("bad\u{1b}/monsters/it.yaml", format!("{yaml}: {yaml}"));
    let script = ["script", "--pack", "it", "--monster", "it", "--moves", "wait*3"];
    for command in [
        &script[..],
        &["list", "--pack", "it"],
        &["list", "--json", "--pack", "it"],
        &["check", "it", "bad\u{1b}"],
        &["sim", "--runs", "1", "--pack", "it", "--campaign", "it"],
    ] {
        let (_, out, messages) = sandbox.run(command);
        let printed = out + &messages;
        assert!(
            printed.len() > 50 && !printed.contains(|it: char| it.is_control() && it != '\n'),
            "{command:?}: {printed:?}"
        );
    }
    assert!(
        sandbox.json(&script)["events"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["text"].as_str().is_some_and(|it| it.contains(text)))
    );
}
