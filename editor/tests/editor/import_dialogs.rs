//! Importing in the editor, by clicks and keys.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use waydown_editor::document::Yaml;
use waydown_tests::Sandbox;

use crate::designer::Designer;
use crate::import_command::write_bat_sheet;
use crate::import_rooms::draw;
use crate::open;

#[test]
fn a_tag_chosen_for_attack_stays_chosen_and_replacing_is_asked_about() {
    let sandbox = Sandbox::default();
    write_bat_sheet(sandbox.pack("it", ""), 1, &[("Idle", 0, 0), ("Lunge", 1, 2)]);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    let frames = |designer: &Designer, name| {
        designer.value("sprites/bat.yaml").get("animations").get(name).get("frames").clone()
    };
    designer.drop_file(&sandbox, "Bat.json");
    let open_list = |designer: &mut Designer| {
        designer.0.get_by_role_and_label(Role::ComboBox, "attack").click();
        designer.settle();
    };
    open_list(&mut designer);
    designer.key(Key::Escape);
    open_list(&mut designer);
    designer.click_each(&["Lunge", "Import"]);
    assert_eq!(
        [frames(&designer, "idle"), frames(&designer, "attack")],
        ["[0]", "[1, 2]"].map(Yaml::parse)
    );

    write_bat_sheet(&sandbox, 2, &[("Idle", 0, 0), ("Lunge", 1, 3)]);
    designer.drop_file(&sandbox, "Bat.json");
    designer.click_each(&["Import", "Back"]);
    assert_eq!(frames(&designer, "attack"), Yaml::parse("[1, 2]"));
    designer.click_each(&["Import", "Replace"]);
    assert_eq!(frames(&designer, "attack"), Yaml::parse("[1, 2, 3]"));

    designer.drop_file(&sandbox, "Bat.json");
    open_list(&mut designer);
    designer.click_each(&["No tag", "Import", "Replace"]);
    assert_eq!(frames(&designer, "attack"), Yaml::Null);

    (0..3).for_each(|_| designer.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(designer.paths(), ["pack.yaml"]);
}

#[test]
fn the_designer_says_which_tiles_are_walls_and_sees_what_is_left_out() {
    let sandbox = Sandbox::default();
    draw(&sandbox, &["###", "o..", "###"], r#"<object id="4" name="Dragon"/>"#);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.drop_file(&sandbox, "hall.tmx");
    designer.wait_for("object 4 (`Dragon`) is left out");
    designer.click("stone 2");
    designer.0.get_by_role_and_label(Role::TextInput, "Its id").click();
    designer.settle();
    designer.enter("cell");
    assert_eq!(designer.rows("rooms/cell.yaml"), ["###", "#..", "###"]);
    designer.wait_for("Error in rooms/cell.yaml: the floor at");
}

#[test]
fn the_designer_makes_a_kind_of_tile_a_terrain() {
    let sandbox = Sandbox::default();
    draw(&sandbox, &["####", "#o.#", "####"], "");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.drop_file(&sandbox, "hall.tmx");
    designer.wait_for("A click makes a tile");
    designer.0.get_by_value("a wall, or floor again").click();
    designer.settle();
    designer.click_each(&["Deep Water", "stone 2", "Import"]);
    assert_eq!(designer.rows("rooms/hall.yaml")[1], "#d.#");
    assert_eq!(
        *designer.value("rooms/hall.yaml").get("legend"),
        Yaml::parse("d: {terrain: 'base:deep-water'}")
    );
}

#[test]
fn a_refusal_or_cancelling_changes_nothing_and_the_menu_asks_for_a_file() {
    let sandbox = Sandbox::default();
    draw(&sandbox, &["#"], "");
    sandbox.write("iso.tmx", r#"<map orientation="isometric"/>"#);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.drop_file(&sandbox, "iso.tmx");
    designer.wait_for("draw it as an orthogonal map");
    designer.click("OK");
    designer.drop_file(&sandbox, "hall.tmx");
    designer.click("Cancel");
    assert_eq!(designer.paths(), ["pack.yaml"]);
    designer.click_each(&["File", "Import from Aseprite or Tiled"]);
    designer.wait_for("Choose a sprite or a map");
}
