//! Other packs' things are named in full, and their packs required only by choice.

use egui::{Key, Modifiers};
use waydown_content::PackFiles;
use waydown_editor::document::Yaml;
use waydown_tests::{Sandbox, Stage};

use crate::designer::{Designer, HALL};
use crate::open;

#[test]
fn a_painted_thing_of_another_pack_has_its_full_id() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@.."], "");
    designer.click("Paint Key");
    designer.paint(&[(3, 1)]);
    assert_eq!(*designer.value(HALL).get("legend"), Yaml::parse("k: base:key"));
}

#[test]
fn an_export_has_other_packs_ids_in_full_and_leaves_the_pack_alone() {
    let room = |base: &str, tools: &str| {
        let legend = format!("e: rat, c: {{id: {base}chest, holds: [{base}key, {tools}saw]}}");
        Stage::layout(&["@ec"], &legend) + "# mine\n"
    };
    let sandbox = Sandbox::default();
    sandbox.pack("home/packs/tools", "").write("home/packs/tools/objects/saw.yaml", "carry: slot");
    sandbox.pack("it", "requires: tools\n").write("it/rooms/a.yaml", room("", ""));
    let document = open(sandbox.write("it/monsters/rat.yaml", "strategy: chase\n"));
    crate::export(&sandbox, &document, &sandbox.path("it.zip")).unwrap();

    let zip = PackFiles::all_in_zip(&sandbox.path("it.zip")).unwrap().remove(0);
    let text = |path| String::from_utf8(zip.read(path, 1 << 20).unwrap()).unwrap();
    assert_eq!(text("rooms/a.yaml"), room("base:", "tools:"));
    assert_eq!(text("monsters/rat.yaml"), "strategy: base:chase\nsprite: base:rat\n");
    assert_eq!(document.unsaved(), [""; 0]);
}

#[test]
fn drawing_a_level_by_hand_asks_before_it_requires_an_installed_pack() {
    let (sandbox, level) = (Sandbox::default(), "levels/bog.yaml");
    sandbox.pack("home/packs/herd", "");
    sandbox.write("home/packs/herd/monsters/elk.yaml", "depths: [1, 9]\nweight: 9000\n");
    sandbox.write(&format!("it/{level}"), "recipe: {size: [40, 30], rooms: 4, authored: 0}");
    let mut designer = Designer::new(&sandbox, Some(open(sandbox.pack("it", ""))));
    designer.click("bog");
    for (answer, keeps) in [("Leave them out", false), ("Keep and require them", true)] {
        designer.wait_for_enabled("Draw it by hand instead");
        designer.click("Draw it by hand instead");
        designer.click(answer);
        let text = designer.0.state().document().unwrap().file(level).unwrap().text();
        assert_eq!((text.contains("layout"), text.contains("herd:elk")), (true, keeps));
        assert_eq!(designer.value("pack.yaml").get("requires").get("herd").is_null(), !keeps);
        designer.press(Modifiers::COMMAND, Key::Z);
    }
}
