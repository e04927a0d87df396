//! Blend modes over half-clear pixels, and groups.

use crate::aseprite_file::*;
use crate::{BLUE, CLEAR, Folder, RED, pixels};

const GROUP: Layer = Layer { kind: 1, ..LAYER };
const MULTIPLY: u16 = 1;
const GREY_PIXEL: [u8; 4] = [100, 100, 100, 255];

fn drawn(flags: u8, width: u16, frame: &[Chunk]) -> Vec<[u8; 4]> {
    let art =
        Folder::new().art("it.ase", with_flags(flags, file((width, 1), RGBA, &[frame.to_vec()])));
    pixels(&art)
}

#[test]
fn each_mode_rounds_as_aseprite_does_where_both_pixels_are_half_clear() {
    let expected: [[u8; 4]; 19] = [
        [167, 108, 112, 208],
        [71, 88, 107, 208],
        [169, 152, 193, 208],
        [87, 118, 181, 208],
        [73, 108, 112, 208],
        [167, 133, 189, 208],
        [179, 171, 207, 208],
        [61, 64, 132, 208],
        [158, 113, 133, 208],
        [96, 124, 182, 208],
        [149, 88, 160, 208],
        [153, 128, 168, 208],
        [166, 101, 104, 208],
        [75, 132, 187, 208],
        [162, 102, 106, 208],
        [77, 137, 193, 208],
        [179, 177, 207, 208],
        [55, 88, 160, 208],
        [75, 188, 207, 208],
    ];
    for (mode, expected) in (0..).zip(expected) {
        let frame = [
            LAYER.named("a"),
            Layer { mode, opacity: 200, ..LAYER }.named("b"),
            on(0).row(&[[37, 142, 219, 150]]),
            on(1).row(&[[230, 91, 60, 180]]),
        ];
        assert_eq!(drawn(3, 1, &frame), [expected], "mode {mode}");
    }
}

#[test]
fn the_header_says_whether_a_group_has_a_mode_and_whether_opacity_counts() {
    let frame = [
        LAYER.named("paper"),
        Layer { mode: MULTIPLY, opacity: 128, ..GROUP }.named("shade"),
        Layer { depth: 1, ..LAYER }.named("low"),
        Layer { depth: 1, ..LAYER }.named("high"),
        on(0).row(&[RED, RED]),
        Cel { x: 1, ..on(2) }.row(&[BLUE]),
        Cel { x: 1, ..on(3) }.row(&[GREY_PIXEL, BLUE, BLUE]),
    ];
    assert_eq!(drawn(3, 3, &frame), [RED, [178, 0, 0, 255], [0, 0, 255, 128]]);
    assert_eq!(drawn(2, 3, &frame), [RED, [100, 0, 0, 255], BLUE]);
    assert_eq!(drawn(1, 3, &frame), [RED, GREY_PIXEL, BLUE]);
}

#[test]
fn a_mode_inside_a_composed_group_does_not_reach_below_the_group() {
    let frame = [
        LAYER.named("paper"),
        GROUP.named("plain"),
        Layer { depth: 1, mode: MULTIPLY, ..LAYER }.named("shade"),
        on(0).row(&[RED]),
        on(2).row(&[GREY_PIXEL]),
    ];
    assert_eq!(drawn(3, 1, &frame), [GREY_PIXEL]);
    assert_eq!(drawn(1, 1, &frame), [[100, 0, 0, 255]]);
}

#[test]
fn groups_inside_groups_each_apply_their_opacity_once() {
    let frame = [
        Layer { opacity: 128, ..GROUP }.named("outer"),
        Layer { depth: 1, opacity: 128, ..GROUP }.named("inner"),
        Layer { depth: 2, ..LAYER }.named("deep"),
        Layer { depth: 1, ..LAYER }.named("shallow"),
        Cel { x: 2, ..on(2) }.row(&[RED, RED]),
        Cel { x: -1, ..on(3) }.row(&[BLUE, CLEAR, BLUE, BLUE]),
    ];
    let half_blue = [0, 0, 255, 128];
    assert_eq!(drawn(3, 4, &frame), [CLEAR, half_blue, half_blue, [255, 0, 0, 64]]);
}

#[test]
fn a_z_index_stays_inside_a_composed_group_and_counts_such_a_group_as_one() {
    let layers =
        [LAYER.named("low"), GROUP.named("group"), Layer { depth: 1, ..LAYER }.named("in")];
    for (low, inside, composed, flat) in [(0, -5, BLUE, RED), (1, 0, RED, BLUE)] {
        let cels = [Cel { z: low, ..on(0) }.row(&[RED]), Cel { z: inside, ..on(2) }.row(&[BLUE])];
        let frame = [&layers[..], &cels].concat();
        assert_eq!([3, 1].map(|flags| drawn(flags, 1, &frame)[0]), [composed, flat]);
    }
}

#[test]
fn a_background_is_opaque_and_lowest() {
    let frame = [
        Layer { flags: 9, opacity: 0, ..LAYER }.named("back"),
        LAYER.named("front"),
        on(0).row(&[RED, RED]),
        Cel { z: -5, ..on(1) }.row(&[BLUE]),
    ];
    assert_eq!(drawn(3, 2, &frame), [BLUE, RED]);
}

#[test]
fn an_indexed_pixel_covers_the_one_below_unless_the_palette_changes() {
    let faint = [0, 0, 255, 128];
    let first = vec![
        palette(0, &[CLEAR, RED, GREY_PIXEL, faint]),
        LAYER.named("paper"),
        Layer { opacity: 128, ..GROUP }.named("group"),
        Layer { depth: 1, mode: MULTIPLY, ..LAYER }.named("shade"),
        on(0).row(&[[1]; 4]),
        // The last entry is past the palette's end.
        on(2).row(&[[0], [2], [3], [9]]),
    ];
    let art = |second: Vec<Chunk>| {
        Folder::new().art("it.ase", file((4, 1), INDEXED, &[first.clone(), second]))
    };
    let (indexed, rgb) = (art(vec![]), art(vec![palette(1, &[BLUE])]));
    assert_eq!(pixels(&indexed)[..4], [RED, GREY_PIXEL, faint, RED]);
    assert!(indexed.notes.lines()[0].starts_with("opacity and blend modes are left out"));
    assert_eq!((pixels(&rgb)[1], rgb.notes.lines().len()), ([178, 50, 50, 255], 0));
}

#[test]
fn groups_count_towards_the_limits() {
    let nested = |count: u16| (0..count).map(|depth| Layer { depth, ..GROUP }.named("g"));
    let deep = file((1, 1), RGBA, &[nested(65).collect()]);
    Folder::new().refuses("it.ase", deep, "more than 64 groups inside one another");
    let inside = [Layer { depth: 4, ..LAYER }.named("ink"), on(4).compressed((8192, 8192), &[])];
    let large = file((8192, 8192), RGBA, &[nested(4).chain(inside).collect()]);
    Folder::new().refuses("it.ase", large, "pixels in its cels and groups");
}
