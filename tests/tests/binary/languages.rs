//! `waydown strings`, and what becomes of its file.

use waydown_scene::Language;
use waydown_tests::{Sandbox, manifest};

/// The id of the message that has this English.
fn id_of<'a>(strings: &'a str, english: &str) -> &'a str {
    let found = strings.lines().filter_map(|it| it.split_once(" = ")).find(|it| it.1 == english);
    found.unwrap_or_else(|| panic!("no `{english}`")).0
}

#[test]
fn a_translation_has_its_own_plurals_and_word_order_and_the_rest_stays_english() {
    let sandbox = Sandbox::default();
    let strings = sandbox.run_line("strings base").1;
    let messages = [
        ("Rat", "Крыса"),
        ("Princess", "Принцесса"),
        ("{ $defender } evades { $attacker }.", "{ $attacker } не попадает: { $defender }."),
        ("Cooldown: { $turns }.", "Ждать { $turns }."),
        ("{ $count } turns", "{ $count } { $count ->\n [one] ход\n [few] хода\n *[many] ходов\n }"),
        ("{ $name } splits in two!", "{ $name } делится!"),
    ];
    let file: String = messages
        .iter()
        .map(|(english, own)| format!("{} = {own}\r\n", id_of(&strings, english)))
        .collect();
    sandbox.install("ru/pack.yaml", manifest("ru", "1.0.0", ""));
    sandbox.install("ru/languages/ru.ftl", format!("\u{feff}{file}"));
    let language = Language::load("ru", &[&sandbox.load_installed().registry.catalog]);
    for (english, said) in [
        ("Princess evades Rat.", "Крыса не попадает: Принцесса."),
        ("Rat King evades Princess.", "Принцесса не попадает: Rat King."),
        ("One use. Cooldown: 21 turns.", "One use. Ждать 21 ход."),
        ("Cooldown: 3 turns.", "Ждать 3 хода."),
        ("Cooldown: 12 turns.", "Ждать 12 ходов."),
        ("Rat splits in two!", "Крыса делится!"),
        ("Rat dies.", "Крыса dies."),
        ("A Rat naps under the Princess", "A Rat naps under the Princess"),
    ] {
        assert_eq!(language.translate(english), said);
    }
    let endless = "Rat, ".repeat(700);
    assert!(language.translate(&endless).ends_with(", "));
}

#[test]
fn check_lists_what_is_missing_stale_or_wrong() {
    let sandbox = Sandbox::default();
    sandbox
        .write("it/pack.yaml", manifest("it", "1.0.0", ""))
        .write("it/monsters/elk.yaml", "{variables: {oats: 1}, triggers: {when: hurt, do: {say: 'I have {oats} oats {{left}}'}}}")
        .write("it/lines.txt", "{name} bellows!\n");
    let strings = sandbox.run_line("strings it").1;
    // PowerShell writes what is redirected as UTF-16.
    let utf16: Vec<u8> =
        format!("\u{feff}{strings}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.write("it/languages/de.ftl", utf16);
    assert_eq!(sandbox.run_line("check it"), (0, "it: ok\n".into(), String::new()));

    let (oats, bellows) = (
        id_of(&strings, r#"I have { $oats } oats {"{"}left{"}"}"#),
        id_of(&strings, "{ $name } bellows!"),
    );
    sandbox.write("it/languages/de.ftl", format!("{oats} = {{ $hafer }}\nold-1234 = Alt\n"));
    let (code, _, warnings) = sandbox.run_line("check it");
    for line in ["de.ftl:2:1: warning: `old-1234` is stale", "$hafer", bellows] {
        assert!(code == 0 && warnings.contains(line), "{line} in {warnings}");
    }
    let missing = sandbox.run_line("strings it --missing de").1;
    assert!(missing.contains(bellows) && !missing.contains(oats));

    for (text, cause) in [
        ("a = b\nc = {\n".to_owned(), "not valid Fluent"),
        (format!("a = {}", "{".repeat(99_999)), "brackets"),
    ] {
        sandbox.write("it/languages/de.ftl", text);
        let (code, _, errors) = sandbox.run_line("check it");
        assert!(code == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_language_changes_no_game_and_no_run_needs_it() {
    let sandbox = Sandbox::default();
    for place in ["", " --room lever-vault"] {
        let line = format!("script --moves explore*9 --save run --record walk{place}");
        let (plain, recording) =
            (sandbox.json_line(&line), std::fs::read(sandbox.path("walk")).unwrap());
        sandbox.install("xx/pack.yaml", manifest("xx", "1.0.0", ""));
        sandbox.install("xx/languages/de.ftl", sandbox.run_line("strings base --pseudo").1);
        assert!(
            sandbox.json_line(&line) == plain
                && std::fs::read(sandbox.path("walk")).unwrap() == recording
        );
        sandbox.uninstall("xx");
        assert_eq!(
            sandbox.json_line("script --load run --moves wait")["warnings"],
            serde_json::json!([])
        );
    }
}
