//! The pixel editor, by clicks and keys.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use waydown_content::Image;
use waydown_editor::document::Yaml;
use waydown_tests::Sandbox;

use crate::designer::{Designer, HALL};
use crate::{check, encode_png, open};

const TABLE: &str = "sprites/blot.yaml";
const PNG: &str = "sprites/blot.png";
const RED: &str = "Colour #d43d51";
const GREEN: &str = "Colour #3fa34d";

/// With a blank sprite of 5 x 5 open, and red in hand.
fn with_blot(sandbox: &Sandbox) -> Designer {
    let table = "image: blot.png\nframe_size: [5, 5]\nanimations: {idle: {frames: [0]}}\n";
    sandbox
        .pack("it", "")
        .write(&format!("it/{TABLE}"), table)
        .write(&format!("it/{PNG}"), encode_png(&Image::new(5, 5)));
    let mut designer = Designer::new(sandbox, Some(open(sandbox)));
    designer.click("blot");
    designer.click(RED);
    designer
}

fn letters(image: &Image) -> Vec<String> {
    let letter = |pixel: &image::Rgba<u8>| match pixel.0 {
        [.., 0] => '.',
        [0xd4, ..] => 'r',
        [0x3f, ..] => 'g',
        _ => '?',
    };
    image.rows().map(|row| row.map(letter).collect()).collect()
}

fn draw(designer: &mut Designer, key: Key, pixels: &[(i32, i32)]) -> Vec<String> {
    designer.key(key);
    designer.stroke(5, pixels);
    letters(&designer.image(PNG))
}

#[test]
fn each_tool_has_aseprites_key_and_each_stroke_is_one_step() {
    let sandbox = Sandbox::default();
    let designer = &mut with_blot(&sandbox);
    assert_eq!(
        draw(designer, Key::U, &[(0, 0), (4, 4), (3, 3)]),
        ["rrrr.", "r..r.", "r..r.", "rrrr.", "....."]
    );
    designer.click(GREEN);
    assert_eq!(draw(designer, Key::G, &[(1, 1)]), ["rrrr.", "rggr.", "rggr.", "rrrr.", "....."]);
    assert_eq!(
        draw(designer, Key::E, &[(0, 0), (0, 3)]),
        [".rrr.", ".ggr.", ".ggr.", ".rrr.", "....."]
    );
    draw(designer, Key::I, &[(3, 0)]);
    assert_eq!(
        draw(designer, Key::L, &[(0, 4), (4, 4), (4, 0)]),
        [".rrrr", ".ggr.", ".grr.", ".rrr.", "r...."]
    );
    assert_eq!(
        draw(designer, Key::B, &[(2, 4), (9, 4), (9, 3), (4, 3)]),
        [".rrrr", ".ggr.", ".grr.", ".rrrr", "r.rrr"]
    );
    (0..3).for_each(|_| designer.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(letters(&designer.image(PNG)), ["rrrr.", "rggr.", "rggr.", "rrrr.", "....."]);
    designer.key(Key::U);
    assert_eq!(
        draw(designer, Key::U, &[(2, 2), (4, 4)]),
        ["rrrr.", "rggr.", "rgrrr", "rrrrr", "..rrr"]
    );
}

#[test]
fn a_mirror_draws_on_both_sides_and_a_flip_turns_the_picture_over() {
    let sandbox = Sandbox::default();
    let designer = &mut with_blot(&sandbox);
    designer.click("Mirror ↔");
    assert_eq!(
        draw(designer, Key::B, &[(0, 0), (2, 2)]),
        ["r...r", ".r.r.", "..r..", ".....", "....."]
    );
    designer.click("Mirror ↔");
    draw(designer, Key::B, &[(1, 0)]);
    designer.press(Modifiers::SHIFT, Key::V);
    designer.press(Modifiers::SHIFT, Key::H);
    assert_eq!(letters(&designer.image(PNG)), [".....", ".....", "..r..", ".r.r.", "r..rr"]);
    assert_eq!(draw(designer, Key::Num5, &[(0, 0)])[0], "r....", "Shift+V is not the Move tool");
}

#[test]
fn a_selection_moves_over_other_pixels_and_past_the_edge_without_harm() {
    let sandbox = Sandbox::default();
    let designer = &mut with_blot(&sandbox);
    draw(designer, Key::B, &[(0, 0), (1, 0)]);
    designer.click(GREEN);
    draw(designer, Key::B, &[(0, 2), (4, 2)]);
    draw(designer, Key::M, &[(0, 0), (2, 0)]);
    assert_eq!(
        draw(designer, Key::M, &[(0, 0), (1, 2)]),
        [".....", ".....", "grrgg", ".....", "....."]
    );
    assert_eq!(
        draw(designer, Key::M, &[(1, 2), (4, 4)]),
        [".....", ".....", "ggggg", ".....", "....r"]
    );
    designer.key(Key::ArrowLeft);
    assert_eq!(letters(&designer.image(PNG))[4], "...rr");
    for event in [Event::Cut, Event::Paste(String::new())] {
        designer.0.event(event);
        designer.settle();
        designer.key(Key::Enter);
    }
    assert_eq!(letters(&designer.image(PNG))[4], "...rr", "a paste goes where it was cut from");
    draw(designer, Key::M, &[(3, 3), (4, 4)]);
    designer.key(Key::Delete);
    assert_eq!(draw(designer, Key::G, &[(4, 4)])[2..], ["ggggg", "...gg", "...gg"]);
}

#[test]
fn frames_are_added_duplicated_and_reordered_and_the_drawing_is_recovered() {
    let sandbox = Sandbox::default();
    let mut designer = with_blot(&sandbox);
    draw(&mut designer, Key::B, &[(0, 0)]);
    designer.press(Modifiers::ALT, Key::N);
    draw(&mut designer, Key::B, &[(1, 0)]);
    designer.click("New frame");
    assert_eq!(draw(&mut designer, Key::B, &[(4, 0)])[0], "r....rr.......r");
    let [from, to] = ["Frame 2", "Frame 0"].map(|it| designer.0.get_by_label(it).rect().center());
    designer.drag_through(PointerButton::Primary, &[from, from.lerp(to, 0.5), to]);
    assert_eq!(
        *designer.value(TABLE).get("animations").get("idle").get("frames"),
        Yaml::parse("[2, 0, 1]")
    );
    assert!(!designer.has("Renumber"));

    assert!(designer.0.state_mut().prepare_to_stop());
    drop(designer);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("Recover them");
    assert_eq!(letters(&designer.image(PNG))[0], "r....rr.......r");
}

#[test]
fn a_larger_canvas_keeps_each_picture_on_its_feet() {
    let sandbox = Sandbox::default();
    let designer = &mut with_blot(&sandbox);
    draw(designer, Key::B, &[(0, 4)]);
    designer.click("Duplicate frame");
    designer.click("Settings");
    designer.fill(Role::SpinButton, "Canvas width", "7");
    designer.fill(Role::SpinButton, "Canvas height", "6");
    designer.click("Resize");
    assert_eq!(letters(&designer.image(PNG))[4..], ["..............", ".r......r....."]);
    assert_eq!(*designer.value(TABLE).get("frame_size"), Yaml::pair(7, 6));
}

#[test]
fn drawing_on_another_packs_sprite_makes_a_copy_for_the_monster_that_it_was_opened_from() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/monsters/vole.yaml", "sprite: rat");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click_each(&["vole", "Open its sprite", RED]);
    designer.stroke(16, &[(0, 0)]);
    designer.stroke(16, &[(1, 0)]);
    assert_eq!(
        designer.paths(),
        ["monsters/vole.yaml", "pack.yaml", "sprites/my-rat.png", "sprites/my-rat.yaml"]
    );
    assert_eq!(designer.value("monsters/vole.yaml"), Yaml::parse("sprite: my-rat"));
    let checked = check(&sandbox, designer.0.state().document().unwrap());
    let mut expected = Image::clone(&checked.registry.catalog.sprites["base:rat"].sheet.image);
    [(0, 0), (1, 0)].into_iter().for_each(|at| expected[at].0 = [0xd4, 0x3d, 0x51, 0xff]);
    assert!(designer.image("sprites/my-rat.png") == expected && checked.problems.is_empty());
    (0..2).for_each(|_| designer.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(designer.paths(), ["monsters/vole.yaml", "pack.yaml"]);
}

#[test]
fn a_variant_of_another_packs_sprite_gets_an_image_of_its_own() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/sprites/vole.yaml", "extends: base:rat");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click_each(&["vole", RED]);
    designer.stroke(16, &[(0, 0)]);
    assert_eq!(
        designer.value("sprites/vole.yaml"),
        Yaml::parse("{extends: base:rat, image: vole.png}")
    );
    assert!(letters(&designer.image("sprites/vole.png"))[0].starts_with("r."));
}

#[test]
fn a_room_gets_a_tileset_whose_cells_say_what_they_mean() {
    let (sandbox, tileset) = (Sandbox::default(), "tilesets/moss.yaml");
    let mut designer = Designer::in_room(&sandbox, &["@."], "");
    designer.click_each(&["The room's settings", "Recolour a tileset…"]);
    designer.enter("Moss");
    assert_eq!(*designer.value(HALL).get("tileset"), Yaml::scalar("moss"));
    designer.click_each(&["Open its tileset", "Face 9"]);
    assert!(designer.has("Cell 9 is") && designer.paints("north rim"));
    designer.click_each(&["Add a cell for face", RED]);
    designer.stroke(16, &[(0, 0)]);
    designer.fill(Role::SpinButton, "face", "3");
    assert!(
        designer
            .value(tileset)
            .get("face")
            .items()
            .ends_with(Yaml::parse("[10, 18, 18, 18]").items())
    );
    assert_eq!(designer.image("tilesets/moss.png")[(32, 32)].0, [0xd4, 0x3d, 0x51, 0xff]);
    designer.0.get_by_label("Add a cell for south rim").scroll_to_me();
    designer.0.run_steps(20);
    designer.click("Add a cell for south rim");
    assert_eq!(designer.value(tileset).get("rims").get("south").number(), Some(19));
}

#[test]
fn a_terrains_new_sprite_has_every_edge_in_its_colour() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/terrains/slime.yaml", "colour: '#3fa34d'");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click_each(&["slime", "Draw a new sprite", "across"]);
    assert!(designer.has("Top and bottom edges"));
    let rows = letters(&designer.image("sprites/slime.png"));
    let of_each_cell = |y: usize, x: usize| rows[y].chars().skip(x).step_by(16).collect::<String>();
    assert_eq!(
        [of_each_cell(8, 0), of_each_cell(0, 8), of_each_cell(0, 0)],
        [".g.gg", "..ggg", "....g"]
    );
}
