//! An import remembers where it came from.

use egui::Key;
use waydown_editor::document::Yaml;
use waydown_tests::Sandbox;

use crate::designer::{Designer, HALL};
use crate::import_command::{import, write_bat_sheet};
use crate::import_rooms::draw;
use crate::{encode_png, on_disk, open};

#[test]
fn a_change_to_a_sheets_image_alone_is_offered_once_and_the_hit_frame_stays() {
    let (sandbox, tags) = (Sandbox::default(), [("Idle", 0, 0), ("Attack", 1, 3)]);
    write_bat_sheet(sandbox.pack("it", ""), 1, &tags);
    assert_eq!(import(&sandbox, &["Bat.json", "--id", "flitter"]).0, 0);
    assert!(on_disk(&sandbox, "sprites/flitter.yaml").contains("../Bat.json"));
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click_each(&["flitter", "attack", "Hit on frame 2"]);
    let looks_for_a_while = |designer: &mut Designer| {
        for _ in 0..5 {
            designer.0.run_steps(21);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        designer.has("Import it again")
    };
    write_bat_sheet(&sandbox, 1, &tags);
    assert!(!looks_for_a_while(&mut designer), "it was only saved again");

    write_bat_sheet(&sandbox, 2, &tags);
    designer.click("Not now");
    assert!(!looks_for_a_while(&mut designer));
    write_bat_sheet(&sandbox, 3, &tags);
    designer.click_each(&["Import it again", "Import", "Replace"]);
    assert_eq!(designer.image("sprites/flitter.png")[(0, 0)].0, [3; 4]);
    let table = designer.value("sprites/flitter.yaml");
    assert_eq!(table.get("animations").get("attack").get("hit").number(), Some(2));
}

#[test]
fn a_map_keeps_its_links_and_the_choice_of_its_walls_when_things_have_moved() {
    let sandbox = Sandbox::default();
    let map = |objects: &[(&str, i32)]| {
        let object =
            |(class, x): &(&str, i32)| format!(r#"<object type="{class}" x="{x}5" y="15"/>"#);
        let objects: String = objects.iter().map(object).collect();
        draw(&sandbox, &["oooooooooo", "o........o", "oooooooooo"], &objects);
    };
    map(&[("start", 1), ("lever", 2), ("lever", 3), ("rat", 5), ("gate", 7)]);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.drop_file(&sandbox, "hall.tmx");
    designer.click_each(&["stone 2", "Import"]);
    designer.key(Key::K);
    designer.paint(&[(3, 1), (7, 1)]);
    designer.paint(&[(5, 1), (7, 1)]);
    let things = |designer: &Designer| -> Vec<Yaml> {
        let (row, legend) =
            (designer.rows(HALL).remove(1), designer.value(HALL).get("legend").clone());
        row.chars().map(|it| legend.get(&it.to_string()).clone()).collect()
    };
    let linked = things(&designer);
    assert!(linked[7].get("all_of").items().len() == 3 && linked[2] != linked[3], "{linked:?}");

    map(&[("start", 1), ("lever", 2), ("lever", 4), ("rat", 5), ("bones", 6), ("gate", 8)]);
    designer.click_each(&["Import it again", "Import", "Replace"]);
    let again = things(&designer);
    assert_eq!([2, 4, 5, 8].map(|it| &again[it]), [2, 3, 5, 7].map(|it| &linked[it]));
    assert_eq!((again[6].id(), &*designer.rows(HALL)[0]), ("base:bones", "##########"));
}

#[test]
fn a_tileset_of_tileds_becomes_one_of_the_games_and_keeps_what_its_cells_mean() {
    let sandbox = Sandbox::default();
    let tiled = r#"{"type": "tileset", "tilewidth": 2, "tileheight": 2, "columns": 3, "tilecount": 3,
        "image": "moss.png", "tiles": [{"id": 2, "type": "wall"}]}"#;
    sandbox
        .pack("it", "")
        .write("moss.tsj", tiled)
        .write("moss.png", encode_png(&image::RgbaImage::new(6, 2)));
    let (code, _, notes) = import(&sandbox, &["moss.tsj"]);
    assert!(code == 0 && notes.contains("no tile's class says `floor`"), "{notes}");
    let text = on_disk(&sandbox, "tilesets/moss.yaml");
    assert!(text.contains("floor: [0]\nface: [2]"), "{text}");
    sandbox.write("it/tilesets/moss.yaml", text.replace("floor: [0]", "floor: [1, 7]"));
    assert_eq!(import(&sandbox, &["moss.tsj", "--replace"]).0, 0);
    assert!(on_disk(&sandbox, "tilesets/moss.yaml").contains("floor: [1]"));
    assert_eq!(sandbox.run(&["check", "it"]).1, "it: ok\n");
}
