//! `waydown-editor import`, and the frame tables that it writes.

use crate::encode_png;
use waydown_editor::document::Yaml;
use waydown_tests::Sandbox;

use crate::{on_disk, open};

const TABLE: &str = "sprites/bat.yaml";

/// Exports `Bat.json` and its PNG: four frames of 2 x 2, which last 50, 50, 70 and 80 ms. Each tag
/// has a name as JSON writes it, and its first and last frames.
pub fn write_bat_sheet(sandbox: &Sandbox, shade: u8, tags: &[(&str, u32, u32)]) {
    let frames = [(0, 50), (2, 50), (4, 70), (6, 80)].map(|(x, ms)| {
        format!(r#"{{"frame": {{"x": {x}, "y": 0, "w": 2, "h": 2}}, "duration": {ms}}}"#)
    });
    let tag = |(name, from, to): &(&str, u32, u32)| {
        format!(
            r#"{{"name": "{name}", "from": {from}, "to": {to}, "repeat": {}}}"#,
            u8::from(*name == "Cheer")
        )
    };
    let tags: Vec<String> = tags.iter().map(tag).collect();
    sandbox
        .write(
            "Bat.json",
            format!(
                r#"{{"frames": [{}], "meta": {{"frameTags": [{}]}}}}"#,
                frames.join(","),
                tags.join(",")
            ),
        )
        .write("Bat.png", encode_png(&image::RgbaImage::from_pixel(8, 2, [shade; 4].into())));
}

/// Up to the note of its source, which is its last line.
fn written_table(sandbox: &Sandbox, path: &str) -> String {
    on_disk(sandbox, path).split_once("imported: ").unwrap().0.to_owned()
}

/// The exit code, the results and the messages.
pub fn import(sandbox: &Sandbox, arguments: &[&str]) -> (i32, String, String) {
    let output = sandbox
        .command("waydown-editor", &["import", "--into", "it"])
        .args(arguments)
        .output()
        .unwrap();
    let [results, messages] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), results, messages)
}

fn with_bat(tags: &[(&str, u32, u32)]) -> Sandbox {
    let sandbox = Sandbox::default();
    write_bat_sheet(sandbox.pack("it", ""), 1, tags);
    sandbox
}

fn shade(sandbox: &Sandbox, path: &str) -> u8 {
    open(sandbox).file(path).unwrap().image().unwrap()[(0, 0)][0]
}

#[test]
fn a_sheet_becomes_a_table_that_the_game_loads() {
    let sandbox = with_bat(&[("Fly", 0, 1), ("attack", 1, 3), ("Cheer", 3, 3)]);
    let written = "it/sprites/bat.png\nit/sprites/bat.yaml\n";
    assert_eq!(import(&sandbox, &["Bat.json"]), (0, written.into(), String::new()));
    let table = "image: bat.png\nframe_size: [2, 2]\nanimations:
  walk: {frames: [0, 1], ms: 50}
  Fly: {frames: [0, 1], ms: 50}
  attack: {frames: [1, 2, 3], ms: [50, 70, 80]}
  Cheer: {frames: [3], ms: 80, play: once}\n";
    assert_eq!(written_table(&sandbox, TABLE), table);
    assert_eq!(sandbox.run(&["check", "it"]).0, 0);
}

#[test]
fn importing_again_needs_leave_and_keeps_what_was_set() {
    let sandbox = with_bat(&[("Lunge", 0, 2), ("Fly", 3, 3), ("Spin", 0, 3)]);
    let old = "# My bat\nimage: wings.png\nframe_size: [9, 9]\nscale: 2\nanimations:
  attack: {frames: [0, 1], ms: 5, hit: 1, play: cycle}
  Lunge: {frames: [0, 1], ms: 5}
  Fly: {frames: [2], reverse: true, then: Gone}
  Spin: {frames: [0, 1, 2, 3, 4], hit: 4}
  Gone: {frames: [3, 4]}
  hurt: {frames: [3, 0], ms: 9, then: Gone}\n";
    sandbox.write("it/sprites/bat.yml", old).write("it/sprites/wings.png", "old");
    let (code, results, messages) = import(&sandbox, &["Bat.json"]);
    assert_eq!((code, &*results, &*on_disk(&sandbox, "sprites/bat.yml")), (1, "", old));
    assert!(messages.contains("add --replace"), "{messages}");

    let (code, _, messages) = import(&sandbox, &["Bat.json", "--replace"]);
    let new = "# My bat\nimage: wings.png\nframe_size: [2, 2]\nscale: 2\nanimations:
  attack: {frames: [0, 1, 2], ms: [50, 50, 70], hit: 1, play: cycle}
  Lunge: {frames: [0, 1, 2], ms: [50, 50, 70]}
  Fly: {frames: [3], reverse: true, then: idle, ms: 80}
  Spin: {frames: [0, 1, 2, 3], hit: 3, ms: [50, 50, 70, 80]}
  hurt: {frames: [3, 0], ms: 9, then: idle}\n";
    assert_eq!((code, &*written_table(&sandbox, "sprites/bat.yml")), (0, new));
    assert_eq!(
        (messages.matches("Bat.json: note: ").count(), shade(&sandbox, "sprites/wings.png")),
        (5, 1)
    );
}

#[test]
fn an_animation_made_by_hand_is_not_replaced_by_a_guess() {
    let sandbox = with_bat(&[("Bite", 0, 1)]);
    assert_eq!(import(&sandbox, &["Bat.json"]).0, 0);
    let by_hand =
        on_disk(&sandbox, TABLE).replace("attack: {frames: [0, 1]", "attack: {frames: [3]");
    sandbox.write(&format!("it/{TABLE}"), &by_hand);
    let (_, _, messages) = import(&sandbox, &["Bat.json", "--replace"]);
    assert!(messages.contains("no tag gives `attack`, so it stays"), "{messages}");
    assert_eq!(on_disk(&sandbox, TABLE), by_hand);
}

#[test]
fn an_image_that_is_not_the_tables_own_is_never_overwritten() {
    let sandbox = with_bat(&[]);
    sandbox.write("it/sprites/bat.png", "someone's");
    assert_eq!(import(&sandbox, &["Bat.json"]).0, 0);
    sandbox.write("it/sprites/twin.yaml", on_disk(&sandbox, TABLE));
    write_bat_sheet(&sandbox, 2, &[]);
    assert_eq!(import(&sandbox, &["Bat.json", "--replace"]).0, 0);
    assert_eq!(on_disk(&sandbox, "sprites/bat.png"), "someone's");
    assert_eq!(["sprites/bat-2.png", "sprites/bat-3.png"].map(|it| shade(&sandbox, it)), [1, 2]);
}

#[test]
fn a_tags_name_stays_text_in_the_table_and_on_the_terminal() {
    let names = [
        r"a: b\n# c",
        r"\u001b[2J",
        r"\u001b[2J",
        "true",
        "True",
        "1.0",
        "1.00",
        "null",
        "*a",
        "<<",
        r#"\"}"#,
    ];
    let sandbox = with_bat(&names.map(|name| (name, 0, 0)));
    let (code, _, messages) = import(&sandbox, &["Bat.json"]);
    assert!(code == 0 && !messages.contains('\x1b'), "{messages}");
    let table = Yaml::parse(&on_disk(&sandbox, TABLE));
    let keys: Vec<&str> =
        table.get("animations").entries().iter().map(|it| it.0.as_str()).collect();
    assert_eq!(
        keys,
        [
            "a: b\n# c",
            "\x1b[2J",
            "\x1b[2J-2",
            "true",
            "True",
            "1.0",
            "1.00",
            "null",
            "*a",
            "tag",
            "\"}"
        ]
    );
    assert_eq!(sandbox.run(&["check", "it"]).0, 0);
}

#[test]
fn a_failed_import_writes_nothing() {
    let sandbox = with_bat(&[]);
    sandbox.write("Bat.png", "broken").write("iso.tmx", r#"<map orientation="isometric"/>"#);
    for (arguments, code) in [
        (&["Bat.json"][..], 1),
        (&["iso.tmx"], 1),
        (&["lost.ase"], 1),
        (&["Bat.json", "--id", "../up"], 2),
        (&[], 2),
    ] {
        let (found, results, messages) = import(&sandbox, arguments);
        assert!(found == code && results.is_empty() && messages.contains("error"), "{messages}");
    }
    assert_eq!(std::fs::read_dir(sandbox.path("it")).unwrap().count(), 1);
}

#[test]
fn an_editor_that_has_the_pack_open_sees_the_import() {
    let sandbox = with_bat(&[]);
    let mut document = open(&sandbox);
    assert_eq!(import(&sandbox, &["Bat.json", "--id", "Vampire_2"]).0, 0);
    document.reload_changed_files();
    assert_eq!(
        document.yaml("sprites/Vampire_2.yaml").unwrap().get("image").text(),
        Some("Vampire_2.png")
    );
}
