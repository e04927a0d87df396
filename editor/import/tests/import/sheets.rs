//! Aseprite's exported sheets.

use waydown_content::Image;

use crate::{BLUE, CLEAR, Folder, RED, clips, pixels, png};

/// With `it.png`: a red pixel, and a blue one.
pub fn folder() -> Folder {
    Folder::new().with("it.png", png(&Image::from_raw(2, 1, [RED, BLUE].concat()).unwrap()))
}

/// The pixel at `x` of the image, trimmed from `left` of a canvas of 2 x 1.
pub fn frame(x: i32, left: i32) -> String {
    format!(
        r#"{{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "rotated": false, "duration": 7{x},
            "spriteSourceSize": {{"x": {left}, "y": 0, "w": 1, "h": 1}}, "sourceSize": {{"w": 2, "h": 1}}}}"#
    )
}

#[test]
fn a_hash_reads_in_file_order_as_an_array_does_and_trimming_is_undone() {
    let (a, b) = (frame(1, 1), frame(0, 0));
    let tags = r#""meta": {"frameTags": [{"name": "a", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "2"}]}"#;
    for frames in [
        format!("[{a}, {b}]"),
        format!(r#"{{"9": {a}, "10": {b}}}"#),
        format!(r#"{{"x": {a}, "x": {b}}}"#),
    ] {
        let art = folder().art("it.json", format!("\u{feff}{{\"frames\": {frames}, {tags}}}"));
        assert_eq!(pixels(&art), [CLEAR, BLUE, RED, CLEAR]);
        assert_eq!((clips(&art), art.times), (vec!["a [1, 0, 1]".to_owned()], vec![71, 70]));
    }
}

#[test]
fn the_image_is_found_beside_the_json_whatever_its_path_was() {
    for (name, meta) in
        [("it.aseprite.json", "{}"), ("other.json", r#"{"image": "C:\\Art\\it.png"}"#)]
    {
        let art = folder().art(name, format!(r#"{{"frames": [{}], "meta": {meta}}}"#, frame(0, 1)));
        assert_eq!(pixels(&art), [CLEAR, RED]);
    }
}

#[test]
fn inner_padding_is_taken_off() {
    let image = Image::from_fn(3, 3, |x, y| if (x, y) == (1, 1) { RED } else { CLEAR }.into());
    let padded = frame(0, 1).replacen(r#""w": 1, "h": 1"#, r#""w": 3, "h": 3"#, 1);
    let art = Folder::new()
        .with("it.png", png(&image))
        .art("it.json", format!(r#"{{"frames": [{padded}]}}"#));
    assert_eq!(pixels(&art), [CLEAR, RED]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let good = frame(0, 0);
    for (frames, words) in [
        (String::new(), "it has no frame"),
        (frame(2, 0), "frame 0 lies outside the image, which is 2 x 1"),
        (good.replace("false", "true"), "frame 0 is stored rotated"),
        (
            format!("{good}, {}", good.replace(r#""w": 2"#, r#""w": 3"#)),
            "export one sprite at a time",
        ),
        (good.replace(r#""w": 2"#, r#""w": 4000000000"#), "which is the limit"),
        (
            "\n  {}".to_owned(),
            "it.json:2:4: error: this is not a sprite sheet: missing field `frame`;",
        ),
    ] {
        folder().refuses("it.json", format!(r#"{{"frames": [{frames}]}}"#), words);
    }
    folder().refuses(
        "lost.json",
        format!(r#"{{"frames": [{good}]}}"#),
        "`lost.png` cannot be used: there is no such file",
    );
    folder().refuses("it.json", r#"{"orientation": "orthogonal"}"#, "`width` is missing");
    folder().refuses("it.tsj", r#"{"tilewidth": 16}"#, "this tileset has no tiles");
    folder().refuses("it.json", "[".repeat(100_000), "not a sprite sheet");
}
