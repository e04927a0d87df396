//! Painting terrain, and editing it.

use egui::{Key, Modifiers};
use waydown_editor::document::Yaml;
use waydown_editor::model::drawing::Drawing;
use waydown_plugin::Pos;
use waydown_tests::Sandbox;

use crate::designer::{Designer, HALL};
use crate::open;

fn things(designer: &Designer, path: &str, x: i32) -> Vec<String> {
    let drawing = Drawing::read(&designer.value(path)).unwrap();
    drawing.things(Pos::new(x, 1)).map(|it| it.placed_id().to_owned()).collect()
}

#[test]
fn terrain_is_painted_under_things_replaced_bridged_and_wiped() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@.k..", "....."], "k: key");
    designer.click("Paint Grass terrain");
    designer.key(Key::L);
    designer.paint(&[(1, 1), (5, 1)]);
    assert_eq!(things(&designer, HALL, 1), ["base:grass"]);
    assert_eq!(things(&designer, HALL, 3), ["key", "base:grass"]);
    for brush in ["Paint Chasm terrain", "Paint Rope Bridge terrain", "Paint Smoke terrain"] {
        designer.click(brush);
        designer.paint(&[(4, 1)]);
    }
    assert_eq!(things(&designer, HALL, 4), ["base:chasm", "base:bridge", "base:smoke"]);
    designer.click("Paint Floor");
    designer.paint(&[(3, 1)]);
    assert_eq!(things(&designer, HALL, 3), ["key"]);
    designer.press(Modifiers::COMMAND, Key::S);
    assert_eq!(sandbox.run(&["check", "it"]).1, "it: ok\n");
}

#[test]
fn a_terrain_offers_a_trial_of_each_reaction_and_a_rename_reaches_its_uses() {
    let sandbox = Sandbox::default();
    sandbox
        .pack("it", "")
        .write("it/terrains/tar.yaml", "reacts: [{to: fire, gone: true, leaves: fire}]")
        .write("it/levels/pit.yaml", "recipe: {patches: [{terrain: tar}]}")
        .write(&format!("it/{HALL}"), waydown_tests::Stage::layout(&["@t"], "t: {terrain: tar}"));
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("tar");
    designer.click("With fire");
    designer.wait_for("With fire, it is destroyed and leaves fire.");

    drop(designer);
    let mut document = open(&sandbox);
    let registry = crate::check(&sandbox, &document).registry;
    waydown_editor::model::rename::file(
        &mut document,
        &registry.catalog,
        "terrains/tar.yaml",
        "Pitch",
    )
    .unwrap();
    assert_eq!(*document.yaml(HALL).unwrap().get("legend"), Yaml::parse("t: {terrain: pitch}"));
    assert_eq!(
        *document.yaml("levels/pit.yaml").unwrap(),
        Yaml::parse("recipe: {patches: [{terrain: pitch}]}")
    );
}
