//! A sheet's image that changes its size.

use crate::encode_png;
use image::{Rgba, RgbaImage};
use waydown_editor::document::Yaml;
use waydown_editor::model::resized::ResizedSheets;
use waydown_tests::Sandbox;

use crate::designer::Designer;
use crate::open;

const TABLE: &str = "sprites/ooze.yaml";

/// Each letter is a cell of 4 x 4, in a colour of its own.
fn png(rows: &[&str]) -> Vec<u8> {
    let colour =
        |x: u32, y: u32| Rgba([rows[y as usize / 4].as_bytes()[x as usize / 4], 0, 0, 255]);
    encode_png(&RgbaImage::from_fn(rows[0].len() as u32 * 4, rows.len() as u32 * 4, colour))
}

fn table(frames: &str) -> String {
    format!("{{image: ooze.png, frame_size: [4, 4], animations: {{idle: {{frames: {frames}}}}}}}")
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/sprites/ooze.png", png(&["ab", "cd"]));
    sandbox.write(&format!("it/{TABLE}"), table("[1, 2, 3]"));
    sandbox
}

#[test]
fn frames_are_renumbered_to_wherever_their_pictures_are_now() {
    for (rows, frames) in [
        (&["abx", "cdy"][..], Some("[1, 3, 4]")),
        (&["xab", "ycd"], Some("[2, 4, 5]")),
        (&["abx", "Cdy"], Some("[1, 3, 4]")),
        (&["xy", "ab", "cd"], Some("[3, 4, 5]")),
        (&["abcd"], None),
        (&["ab", "cd", "xy"], None),
        (&["dc", "ba"], None),
    ] {
        let (sandbox, mut resized) = (sandbox(), ResizedSheets::default());
        let mut document = open(&sandbox);
        for bytes in [b"half written".to_vec(), png(rows)] {
            resized.update(&document);
            sandbox.write("it/sprites/ooze.png", bytes);
            document.reload_changed_files();
        }
        resized.update(&document);
        let expected = frames.map(|it| Yaml::parse(&table(it)));
        assert_eq!(resized.pending().map(|it| &it.table), expected.as_ref(), "{rows:?}");
    }
}

#[test]
fn the_editor_asks_once_and_a_tilesets_cells_follow_too() {
    let (sandbox, tileset) = (sandbox(), "tilesets/slime.yaml");
    let cells = |cell: u32| {
        format!(
            "{{image: ../sprites/ooze.png, tile_size: [4, 4], floor: [0, {cell}], face: {cell}, rims: {{north: {cell}}}}}"
        )
    };
    sandbox.write(&format!("it/{tileset}"), cells(2));
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    sandbox.write("it/sprites/ooze.png", png(&["abx", "cdy"]));
    designer.click("Keep the pictures");
    designer.click("Keep the numbers");
    assert_eq!(designer.value(tileset), Yaml::parse(&cells(3)));
    assert_eq!(designer.value(TABLE), Yaml::parse(&table("[1, 2, 3]")));
    assert!(!designer.paints("Renumber"));
}
