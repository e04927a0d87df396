//! A rename reaches every use.

use egui::PointerButton;
use waydown_editor::document::{Document, Yaml};
use waydown_editor::model::rename;
use waydown_tests::{Sandbox, Stage};

use crate::designer::{Designer, HALL};
use crate::{check, open};

fn text(document: &Document, path: &str) -> String {
    document.file(path).unwrap().text()
}

#[test]
fn a_status_takes_its_kind_of_damage_with_it() {
    let files = |word: &str| {
        let legend = format!(
            "e: {{id: elk, with: {{immune: {word}}}}}, f: {{id: flames, kind: {word}, status: {word}}}"
        );
        [
            (
                "monsters/elk.yaml",
                format!("immune: [fire, {word}]\ndamage_kind: {word}\nverbs: rot\n"),
            ),
            ("statuses/mould.yaml", format!("kind: {word}\n")),
            ("rooms/a.yaml", Stage::layout(&["@ef"], &legend)),
        ]
    };
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/statuses/rot.yaml", "damage: 1\n");
    for (path, yaml) in files("rot") {
        sandbox.write(&format!("it/{path}"), yaml);
    }
    let mut document = open(&sandbox);
    let registry = check(&sandbox, &document).registry;
    rename::file(&mut document, &registry.catalog, "statuses/rot.yaml", "blight").unwrap();
    for (path, yaml) in files("blight") {
        assert_eq!(text(&document, path), yaml);
    }
    assert_eq!(check(&sandbox, &document).registry.catalog.statuses["it:blight"].kind, "blight");
}

#[test]
fn a_status_keeps_a_kind_of_damage_that_is_shared_or_would_become_so() {
    for (old, new) in [("fire", "scorch"), ("scorch", "fire")] {
        let (sandbox, immune) = (Sandbox::default(), format!("immune: [{old}]\n"));
        let path = format!("statuses/{old}.yaml");
        sandbox.pack("it", "").write(&format!("it/{path}"), "damage: 1\n");
        let mut document = open(sandbox.write("it/monsters/elk.yaml", &immune));
        let registry = check(&sandbox, &document).registry;
        let renamed = rename::file(&mut document, &registry.catalog, &path, new).unwrap();
        assert_eq!(document.yaml(&renamed).unwrap().get("kind").text(), Some(old));
        assert_eq!(text(&document, "monsters/elk.yaml"), immune);
    }
}

#[test]
fn the_packs_id_changes_in_every_full_id_unless_it_is_taken() {
    let legend = |pack: &str| format!("e: {pack}:elk, a: {{id: announcer, text: 'it: an elk'}}");
    let sandbox = Sandbox::default();
    sandbox.write("it/monsters/elk.yaml", "health: 3\nwas: it:moose\n");
    sandbox.write("it/rooms/hall.yaml", Stage::layout(&["@ea"], &legend("it")));
    sandbox.pack("it", "campaign: {levels: cellars, hero: it:elk, packs: [base, it]}\n");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("Change the pack's id");
    designer.enter("base");
    designer.wait_for("is taken");
    designer.enter("herd");
    let campaign = "{levels: cellars, hero: herd:elk, packs: [base, herd]}";
    assert_eq!(*designer.value("pack.yaml").get("campaign"), Yaml::parse(campaign));
    assert_eq!(
        *designer.value(HALL).get("legend"),
        Yaml::parse(&format!("{{{}}}", legend("herd")))
    );
    let checked = check(&sandbox, designer.0.state().document().unwrap());
    assert!(checked.is_playable && checked.registry.catalog.kinds.contains_key("herd:elk"));
}

#[test]
fn a_rooms_signal_is_renamed_at_all_its_ends_and_in_no_other_room() {
    let sandbox = Sandbox::default();
    let legend =
        "l: {id: lever, signal: lever}, g: {one_of: [gate, bones]}, s: {id: spikes, signal: far}";
    sandbox.write("it/rooms/other.yaml", Stage::layout(&["@lgs"], legend));
    let mut designer = Designer::in_room(&sandbox, &["@lgs"], legend);
    designer.drag(HALL, PointerButton::Secondary, &[(2, 1)]);
    designer.wait_for("Level-wide");
    designer.click("Rename the signal at all its ends");
    designer.enter("far");
    designer.wait_for("already has a signal");
    designer.enter("bell");
    let renamed = "{l: {id: lever, signal: bell}, g: {one_of: [{id: gate, signal: bell}, bones]}, s: {id: spikes, signal: far}}";
    assert_eq!(*designer.value(HALL).get("legend"), Yaml::parse(renamed));
    assert_eq!(designer.0.state().document().unwrap().unsaved(), [HALL]);
}

#[test]
fn a_level_wide_signal_is_renamed_throughout_the_pack() {
    let files = |name: &str| {
        let signal = format!("signal: {{name: {name}, level_wide: true}}");
        [
            ("rooms/a.yaml", Stage::layout(&["@l"], &format!("l: {{id: lever, {signal}}}"))),
            ("rooms/b.yaml", Stage::layout(&["@h"], "h: hatch")),
            ("objects/hatch.yaml", format!("behaviours: [{{id: door, {signal}}}]\n")),
        ]
    };
    let sandbox = Sandbox::default();
    for (path, yaml) in files("horn") {
        sandbox.write(&format!("it/{path}"), yaml);
    }
    let mut document = open(sandbox.pack("it", ""));
    let registry = check(&sandbox, &document).registry;
    rename::signal(&mut document, &registry.catalog, "rooms/a.yaml", ("horn", "bell")).unwrap();
    for (path, yaml) in files("bell") {
        assert_eq!(text(&document, path), yaml);
    }
}
