//! The limit on a level's things, and images that are decoded late.

use std::io::Cursor;

use waydown_content::Image;
use waydown_tests::Stage;

fn list(id: &str, count: usize) -> String {
    vec![id; count].join(", ")
}

/// A level that scatters 1,000 of the object `box`, which holds this many keys.
fn boxes(keys: usize) -> Stage {
    let recipe = "recipe: {authored: 0, monsters: 0, loot: 0, scatter: {thing: box, count: 1000}}";
    let holder = format!("behaviours: {{id: decor, holds: [{}]}}", list("key", keys));
    Stage::empty().file("levels/it.yaml", recipe).file("objects/box.yaml", holder)
}

#[test]
fn a_recipe_counts_what_its_things_hold() {
    assert_eq!(boxes(1047).problems(), [""; 0]);
    let [problem] = &boxes(1048).problems()[..] else { panic!() };
    assert!(
        problem.starts_with("test/levels/it.yaml:1:1: error: the level `test:it` may have more")
    );
}

#[test]
fn a_recipe_counts_its_rooms_and_what_turns_up_by_chance() {
    let mule = format!("{{depths: 1, inventory: [{}]}}", list("key", 2000));
    let stable = Stage::layout(&["m".repeat(300).as_str()], "m: mule");
    for recipe in ["monsters: [1, 600]", "include: [stable, stable]"] {
        let problems = Stage::empty()
            .file("monsters/mule.yaml", mule.as_str())
            .file("rooms/stable.yaml", stable.as_str())
            .file("levels/it.yaml", format!("recipe: {{{recipe}}}"))
            .problems();
        assert!(problems.len() == 1 && problems[0].contains("`test:it`"), "{problems:?}");
    }
}

#[test]
fn what_a_levels_things_carry_and_hold_is_not_counted_as_added_to_it() {
    let played = Stage::room(&[&format!("b@{}", "m".repeat(210))], "m: mule, b: box")
        .file("monsters/mule.yaml", format!("inventory: [{}]", list("key", 100)))
        .file("objects/box.yaml", "behaviours: {id: chest, locked: false, holds: [sword]}")
        .play("w");
    assert_eq!(played.game.warnings(), [""; 0]);
    assert_eq!((played.all("key").len(), played.all("sword").len()), (21_000, 1));
}

#[test]
fn a_pack_that_overfills_anothers_level_is_the_one_refused() {
    let (registry, problems) = Stage::empty()
        .file("monsters/mule.yaml", format!("{{depths: 1, inventory: [{}]}}", list("box", 1000)))
        .file(
            "objects/box.yaml",
            format!("{{carry: pouch, behaviours: {{id: decor, holds: [{}]}}}}", list("key", 1000)),
        )
        .load();
    assert!(problems[0].to_string().starts_with("test/pack.yaml:1:"));
    assert!(problems[0].cause.starts_with("with this pack, the level `base:"));
    assert_eq!(registry.catalog.packs.len(), 1);
}

#[test]
fn things_that_hold_one_another_in_a_circle_or_a_long_chain_load() {
    let link = |stage: Stage, index| {
        let next = (index + 1) % 2000;
        let text = format!("behaviours: {{id: decor, holds: {{id: link-{next}, solid: true}}}}");
        stage.file(&format!("objects/link-{index}.yaml"), text)
    };
    assert_eq!((0..2000).fold(Stage::room(&["@l"], "l: link-0"), link).problems(), [""; 0]);
}

fn png() -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = Image::from_fn(8, 4, |x, y| [x as u8, y as u8, 9, 255].into());
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn sprite(png: Vec<u8>) -> Stage {
    let table = "{image: it.png, frame_size: [4, 4], animations: {idle: {frames: 1}}}";
    Stage::empty().file("sprites/it.yaml", table).file("sprites/it.png", png)
}

#[test]
fn an_image_is_decoded_only_when_its_pixels_are_needed() {
    let registry = sprite(png()).registry();
    let pack = registry.catalog.pack("test").unwrap();
    let (file, sheet) =
        (&pack.images["sprites/it.png"], &registry.catalog.sprites["test:it"].sheet);
    assert_eq!((sheet.cells(), sheet.cell_size, pack.broken_images()), (2, (4, 4), vec![]));
    assert!(!file.is_decoded());
    assert_eq!(sheet.image[(5, 2)].0, [5, 2, 9, 255]);
    assert!(file.is_decoded());
}

#[test]
fn an_image_that_is_cut_short_is_refused_unless_its_pixels_are_all_there() {
    let cut = |bytes| png()[..png().len() - bytes].to_vec();
    assert!(sprite(cut(30)).problems()[0].contains("not a whole PNG"));
    assert_eq!(sprite(cut(4)).registry().catalog.sprites["test:it"].sheet.image[(1, 1)].0[0], 1);
}

#[test]
fn damage_that_passes_the_checksums_is_found_by_decoding_and_drawn_in_magenta() {
    let mut taller = Cursor::new(Vec::new());
    Image::new(8, 40).write_to(&mut taller, image::ImageFormat::Png).unwrap();
    // The header of one image, before the too few rows of another.
    let registry = sprite([&taller.into_inner()[..33], &png()[33..]].concat()).registry();
    let [problem] = &registry.catalog.pack("test").unwrap().broken_images()[..] else { panic!() };
    assert!(
        problem.to_string().starts_with("test/sprites/it.png:1:1: error: cannot use this image")
    );
    assert_eq!(registry.catalog.sprites["test:it"].sheet.image[(0, 39)].0, [255, 0, 255, 255]);
}
