//! The options of Aseprite's export that change a sheet's frames, names or tags.

use serde_json::{Value, json};
use waydown_content::Image;
use waydown_import::Art;

use crate::exporter::{BAT, Options, Sprite, played};
use crate::{BLUE, Folder, RED, clips, pixels, png};

const SPRITES: [Sprite; 8] = [
    BAT,
    // Tags inside and across one another.
    Sprite {
        frames: &["a.", "bh", "ci", "..", "dj", ".k"],
        tags: &[("all", 0, 5), ("step", 1, 2), ("turn", 2, 4)],
        ..BAT
    },
    // Tags of one frame, and names that hold numbers and one another.
    Sprite {
        title: "bat2_attack (old)",
        frames: &["a.", "bh", "ci", "dj", "ek", "f.", "gl", "m."],
        tags: &[("attack", 0, 2), ("attack 2", 3, 4), ("hurt", 6, 6), ("hurt2", 7, 7)],
        ..BAT
    },
    // Two tags of one name.
    Sprite {
        frames: &["ah", "bi", "cj", "dk", "el"],
        tags: &[("spin", 0, 1), ("spin", 3, 4)],
        ..BAT
    },
    // Tags that start with an empty frame.
    Sprite {
        frames: &["..", "ah", "b.", "..", "ci", "dj"],
        tags: &[("hide", 0, 2), ("walk", 3, 5)],
        ..BAT
    },
    // A tag that ends with one.
    Sprite {
        frames: &["ah", "bi", "c.", "dj", "ek", ".."],
        tags: &[("idle", 0, 1), ("dead", 2, 5)],
        ..BAT
    },
    // A frame of `attack` has the same name as the one frame of `attack 2`.
    Sprite {
        frames: &["ah", "bi", "cj", "dk", "el", "fm"],
        tags: &[("attack", 1, 4), ("attack 2", 5, 5)],
        ..BAT
    },
    // A title and a layer that read like the tags.
    Sprite {
        title: "walk",
        layers: ["walk", "hat"],
        frames: &["ah", "bi", "cj", "dk"],
        tags: &[("walk 1", 0, 1), ("walk 2", 2, 3)],
    },
];

fn every_mix(format: &'static str) -> impl Iterator<Item = Options> {
    (0..16).map(move |bits| {
        let [split_tags, split_layers, ignore_empty, packed] =
            [1, 2, 4, 8].map(|it| bits & it != 0);
        Options {
            format,
            split_tags,
            split_layers,
            ignore_empty,
            packed,
            array: packed,
            ..Options::default()
        }
    })
}

#[track_caller]
fn reads_as_meant(sprite: Sprite, options: Options) -> Art {
    println!("{:?} {options:?}", sprite.tags);
    let art = sprite.imported(options);
    assert_eq!(played(&art), sprite.meant(options));
    art
}

#[track_caller]
fn assert_noted(art: &Art, words: &str) {
    assert!(art.notes.lines().iter().any(|it| it.contains(words)), "{:?}", art.notes);
}

#[test]
fn every_mix_of_options_gives_each_tag_its_own_frames() {
    for sprite in SPRITES {
        for options in every_mix("") {
            reads_as_meant(sprite, options);
        }
    }
}

#[test]
fn so_does_any_format_that_names_the_frame() {
    for format in [
        "{layer}-{frame}",
        "{title}_{layer}_{frame1}.png",
        "{layer}/{tag}/{tagframe}",
        "{tag}{tagframe001} {layer}",
        "{title} {layer} {tag} {frame}",
        "{frame} {layer} {tag} {duration}ms",
    ] {
        for sprite in [BAT, SPRITES[1], SPRITES[3], SPRITES[4], SPRITES[5]] {
            for options in every_mix(format).filter(|it| !it.packed) {
                reads_as_meant(sprite, options);
            }
        }
    }
}

#[test]
fn names_without_numbers_do_while_no_frame_is_missing() {
    for format in ["{title}", "{tag}", "{duration}"] {
        reads_as_meant(BAT, Options { format, ..Options::default() });
    }
    for format in ["{title}", "{tag}"] {
        reads_as_meant(BAT, Options { format, split_tags: true, ..Options::default() });
    }
    let (folder, text) = BAT.export(Options {
        format: "{title}",
        ignore_empty: true,
        range: Some((1, 5)),
        ..Options::default()
    });
    folder.refuses("it.json", text, "with the usual Item Filename");
}

#[test]
fn a_whole_export_has_no_notes_and_a_missing_frame_has_one() {
    for options in every_mix("") {
        let notes = BAT.imported(options).notes.lines();
        let missing = "the sheet has 2 of the 3 frames of the tag `attack`; to keep them all, export all frames, without Ignore Empty";
        assert_eq!(notes, Vec::from_iter(options.ignore_empty.then_some(missing)));
    }
}

#[test]
fn tags_may_be_listed_in_another_format_or_only_be_in_the_names() {
    let split = Options { split_tags: true, ..Options::default() };
    let art = reads_as_meant(BAT, Options { tag_prefix: "bat-", ..split });
    assert_eq!(clips(&art), ["bat-idle [0, 1]", "bat-walk [2, 3]", "bat-attack [4, 5, 6]"]);
    let art = reads_as_meant(BAT, Options { unlisted: true, split_layers: true, ..split });
    assert_eq!(clips(&art), ["idle [0, 1]", "walk [2, 3]", "attack [4, 5, 6]"]);
    assert_noted(&art, "joined as Normal");
    let art = BAT.imported(Options { unlisted: true, format: "{tag} {frame}", ..split });
    assert_noted(
        &art,
        "they play as one animation; export one sprite, with Layers and Tags ticked",
    );
}

#[test]
fn a_range_of_frames_is_found_by_its_tags_or_its_length_or_else_refused() {
    let range = |first, last| Options { range: Some((first, last)), ..Options::default() };
    let art = reads_as_meant(BAT, Options { split_tags: true, ..range(3, 4) });
    assert_noted(&art, "the tag `idle` is left out: the sheet has none of its frames");
    reads_as_meant(BAT, Options { format: "{tag} {frame}", ..range(2, 7) });
    for split_layers in [false, true] {
        let art = reads_as_meant(BAT, Options { split_layers, ..range(6, 8) });
        assert_noted(&art, "those of `attack`, the one tag as long");
    }
    assert_noted(
        &BAT.imported(range(1, 8)),
        "if a range of frames was exported, export all frames",
    );
    let (folder, text) = BAT.export(range(3, 4));
    folder.refuses("it.json", text, "as with a range of frames");
}

#[test]
fn a_first_number_that_may_mean_two_things_gets_a_note() {
    let sprite = Sprite { frames: &["ah", "bi", "cj", "dk"], tags: &[("idle", 1, 2)], ..BAT };
    let art = reads_as_meant(sprite, Options { format: "{frame1}", ..Options::default() });
    assert_noted(&art, "taken to count from 1");
}

/// A sheet of the pixels at these places in a row of red, blue and half-clear grey.
fn sheet(frames: &[(&str, u32)], meta: Value) -> (Folder, String) {
    let image = Image::from_raw(3, 1, [RED, BLUE, [100, 100, 100, 128]].concat()).unwrap();
    let frame = |(name, x): &(&str, u32)| json!({"filename": name, "frame": {"x": x, "y": 0, "w": 1, "h": 1}});
    let text = json!({"frames": Vec::from_iter(frames.iter().map(frame)), "meta": meta});
    (Folder::new().with("it.png", png(&image)), text.to_string())
}

fn art(frames: &[(&str, u32)], meta: Value) -> Art {
    let (folder, text) = sheet(frames, meta);
    folder.art("it.json", text)
}

#[test]
fn split_layers_keep_their_blend_modes_and_z_indices_and_may_share_a_name() {
    let frames = [
        ("s (a) 0.ase", 0),
        ("s (a) 1.ase", 0),
        ("s (a) 0.ase", 2),
        ("s (a) 1.ase", 2),
        ("s (b) 1.ase", 1),
    ];
    let layers = json!([
        {"name": "a", "blendMode": "normal"},
        {"name": "shade"},
        {"name": "a", "group": "shade", "opacity": 128, "blendMode": "multiply"},
        {"name": "b", "blendMode": "normal", "cels": [{"frame": 1, "zIndex": -3}]},
    ]);
    assert_eq!(pixels(&art(&frames, json!({"layers": layers}))), [[178, 0, 0, 255]; 2]);
}

#[test]
fn some_versions_move_the_tags_themselves() {
    let frames = [("s 0.ase", 0), ("s 2.ase", 1), ("s 3.ase", 0), ("s 4.ase", 0)];
    for (version, clip) in [("1.2.25-x64", "a [2]"), ("1.3-beta7", "a [2]"), ("1.2.40", "a [1]")] {
        let meta = json!({"version": version, "frameTags": [{"name": "a", "from": 2, "to": 2}]});
        assert_eq!(clips(&art(&frames, meta)), [clip], "{version}");
    }
}

#[test]
fn several_sprites_of_one_size_are_read_only_if_each_is_a_tag() {
    let frames = [("rest 0.ase", 0), ("rest 1.ase", 0), ("run 0.ase", 1), ("run 1.ase", 1)];
    let tag = |name, from, to| json!({"name": name, "from": from, "to": to});
    let art = art(&frames, json!({"frameTags": [tag("idle", 0, 1), tag("walk", 0, 1)]}));
    assert_eq!(clips(&art), ["idle [0, 1]", "walk [2, 3]"]);
    let tags = [tag("a", 0, 0), tag("b", 1, 1), tag("a", 0, 0), tag("b", 1, 1)];
    let (folder, text) = sheet(&frames, json!({"frameTags": tags}));
    folder.refuses("it.json", text, "several sprites");
}

#[test]
fn split_grid_makes_each_square_a_frame_unless_tags_count_whole_ones() {
    let square = |x: u32| {
        let place = json!({"x": x, "y": 0, "w": 1, "h": 1});
        json!({"filename": "s.ase", "frame": place, "spriteSourceSize": place, "sourceSize": {"w": 1, "h": 1}})
    };
    let (folder, mut export) = (crate::sheets::folder(), json!({"frames": [square(0), square(1)]}));
    assert_eq!(pixels(&folder.art("it.json", export.to_string())), [RED, BLUE]);
    export["meta"] = json!({"frameTags": [{"name": "a", "from": 0, "to": 0}]});
    folder.refuses("it.json", export.to_string(), "export the sheet without Split Grid");
}
