//! Native Aseprite files.

use crate::aseprite_file::*;
use crate::{BLUE, CLEAR, Folder, RED, clips, pixels, zlib};
use waydown_import::{Art, STANDARD_NAMES};

fn art(width: u16, depth: u16, frames: &[Vec<Chunk>]) -> Art {
    Folder::new().art("it.aseprite", file((width, 1), depth, frames))
}

fn tagged(list: &[(&str, u16, u16, u8, u16)]) -> Art {
    art(1, RGBA, &[vec![tags(list)], vec![], vec![]])
}

#[test]
fn without_tags_every_frame_is_idle_with_its_time() {
    let first = vec![LAYER.named("a"), on(0).row(&[RED])];
    let art = art(1, RGBA, &[first, vec![], vec![on(0).raw(BLUE)], vec![on(0).linked(0)]]);
    assert_eq!(pixels(&art), [RED, CLEAR, BLUE, RED]);
    assert_eq!(art.times, [10, 20, 30, 40]);
    assert_eq!(clips(&art), ["idle [0, 1, 2, 3]"]);
}

#[test]
fn directions_and_repeats_are_written_out() {
    let art = tagged(&[
        ("on", 0, 2, 0, 0),
        ("back", 0, 2, 1, 0),
        ("swing", 0, 2, 2, 0),
        ("return", 0, 2, 3, 0),
        ("twice", 1, 2, 1, 2),
        ("thrice", 0, 2, 2, 3),
        ("still", 1, 1, 3, 0),
    ]);
    let expected = [
        "on [0, 1, 2]",
        "back [2, 1, 0]",
        "swing [0, 1, 2, 1]",
        "return [2, 1, 0, 1]",
        "twice [2, 1, 2, 1]",
        "thrice [0, 1, 2, 1, 0, 1, 2]",
        "still [1]",
    ];
    assert_eq!(clips(&art), expected);
    assert_eq!((art.clips[0].ends, art.clips[4].ends), (false, true));
}

#[test]
fn tags_that_share_a_name_both_survive_and_odd_ones_are_listed() {
    let art =
        tagged(&[("a", 0, 0, 0, 0), ("a", 1, 1, 0, 0), ("a-2", 2, 9, 0, 0), ("far", 7, 9, 0, 0)]);
    assert_eq!(clips(&art), ["a [0]", "a-3 [1]", "a-2 [2]"]);
    let notes = [
        "a tag called `a` becomes `a-3`",
        "the tag `a-2` is cut short at frame 2, the last",
        "the tag `far` is left out: it covers none of the frames",
    ];
    assert_eq!(art.notes.lines(), notes);
}

#[test]
fn the_obvious_standard_names_are_guessed() {
    let names =
        ["IdleLeft", "IdleDown", "IdleRight", "Run_2", "Attack", "attack", "Death", "Whitewash"];
    let art = tagged(&names.map(|name| (name, 0, 0, 0, 0)));
    let guesses = STANDARD_NAMES.map(|it| art.guess(it).map_or("", |index| names[index]));
    assert_eq!(guesses, ["IdleRight", "Run_2", "attack", "", "", "Death"]);
}

#[test]
fn hidden_groups_and_reference_layers_are_left_out_and_listed() {
    let frame = vec![
        Layer { flags: 0, kind: 1, ..LAYER }.named("sketches"),
        Layer { depth: 1, ..LAYER }.named("inside"),
        LAYER.named("after"),
        Layer { flags: 65, ..LAYER }.named("photo"),
        on(1).row(&[BLUE, BLUE]),
        on(2).row(&[RED]),
        on(3).row(&[BLUE, BLUE]),
        chunk(0x2022, &[]),
    ];
    let art = art(2, RGBA, &[frame]);
    assert_eq!(pixels(&art), [RED, CLEAR]);
    let notes = [
        "slices are left out",
        "the hidden group `sketches` is left out",
        "the reference layer `photo` is left out",
    ];
    assert_eq!(art.notes.lines(), notes);
}

#[test]
fn a_cel_has_its_place_opacity_and_z_index() {
    let layers = vec![LAYER.named("low"), Layer { opacity: 128, ..LAYER }.named("high")];
    let raised = [layers, vec![Cel { z: 1, ..on(0) }.row(&[RED]), on(1).row(&[BLUE])]].concat();
    let faint = vec![Cel { opacity: 128, x: -1, ..on(1) }.row(&[RED, BLUE, RED])];
    assert_eq!(pixels(&art(1, RGBA, &[raised, faint])), [RED, [0, 0, 255, 64]]);
}

#[test]
fn a_palette_may_be_long_and_change_and_only_a_background_shows_its_clear_entry() {
    let mut colours = vec![BLUE; 300];
    colours[1] = RED;
    let layers = [Layer { flags: 9, ..LAYER }.named("back"), LAYER.named("front")];
    let first =
        [&layers[..], &[palette(0, &colours), on(0).row(&[[0]]), on(1).row(&[[0], [0], [1]])]]
            .concat();
    let second = vec![palette(1, &[BLUE]), on(1).linked(0)];
    assert_eq!(pixels(&art(3, INDEXED, &[first, second])), [BLUE, CLEAR, RED, CLEAR, CLEAR, BLUE]);
    assert_eq!(
        pixels(&art(1, GREY, &[vec![LAYER.named("a"), on(0).row(&[[7, 9]])]])),
        [[7, 7, 7, 9]]
    );
}

#[test]
fn each_blend_mode_mixes_as_its_formula_says() {
    // Worked out for (0.2, 0.4, 0.8) below and (1, 0.6, 0.2) above. The last mode is unknown.
    let expected = [
        [255, 153, 51],
        [51, 61, 41],
        [255, 194, 214],
        [102, 122, 173],
        [51, 102, 51],
        [255, 153, 204],
        [255, 255, 255],
        [51, 0, 0],
        [255, 133, 82],
        [114, 114, 180],
        [204, 51, 153],
        [204, 133, 173],
        [159, 83, 6],
        [35, 103, 239],
        [164, 82, 0],
        [135, 175, 255],
        [255, 255, 255],
        [0, 0, 153],
        [51, 170, 255],
        [255, 153, 51],
    ];
    for (mode, expected) in (0..).zip(expected) {
        let cels = [on(0).row(&[[51, 102, 204, 255]]), on(1).row(&[[255, 153, 51, 255], RED])];
        let art = art(
            2,
            RGBA,
            &[[[LAYER.named("a"), Layer { mode, ..LAYER }.named("b")], cels].concat()],
        );
        let [mixed, alone] = pixels(&art)[..] else { panic!() };
        assert_eq!((&mixed[..3], alone), (&expected[..], RED), "mode {mode}");
        assert_eq!(art.notes.lines().len(), usize::from(mode == 19));
    }
}

#[test]
fn frames_wrap_into_rows_at_the_limit_on_an_image() {
    let frames = [vec![LAYER.named("a")], vec![], vec![on(0).row(&[RED])]];
    let sheet = art(4000, RGBA, &frames).sheet;
    assert_eq!((sheet.image.dimensions(), sheet.image[sheet.corner(2)].0), ((8000, 2), RED));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let refuses = |size, frames: &[Vec<Chunk>], words| {
        Folder::new().refuses("it.ase", file(size, RGBA, frames), words)
    };
    let with = |cel| [vec![LAYER.named("ink"), cel]];
    refuses(
        (1, 1),
        &[vec![Layer { kind: 9, ..LAYER }.named("\x1b[2J")]],
        "it.ase: error: the layer `\\u{1b}[2J` is of an unknown type",
    );
    refuses((8193, 1), &[vec![]], "8192 x 8192, which is the limit");
    refuses((8192, 8192), &[vec![], vec![]], "2 frames of 8192 x 8192 do not fit");
    refuses(
        (1, 1),
        &with(on(0).compressed((65535, 65535), &[])),
        "more than 8192 pixels along a side",
    );
    refuses(
        (1, 1),
        &with(on(0).compressed((1, 1), &zlib(&vec![0; 1 << 20]))),
        "frame 0 of the layer `ink` holds more data",
    );
    refuses((1, 1), &with(on(0).compressed((8192, 8192), &zlib(&RED))), "holds less data");
    refuses((1, 1), &with(on(1).row(&[RED])), "on no layer");
    refuses((1, 1), &with(on(0).linked(0)), "linked to nothing");
    let heavy = [vec![LAYER.named("ink")], vec![on(0).compressed((8192, 8192), &[]); 5]];
    let padded = [
        vec![LAYER.named("ink"), on(0).compressed((1, 1), &vec![0; 1 << 20])],
        vec![on(0).linked(0); 2000],
    ];
    refuses((1, 1), &padded, "pixels in its cels");
    refuses((1, 1), &heavy, "pixels in its cels");
    refuses((1, 1), &[vec![tags(&[("a", 0, 1, 0, 65535)])], vec![]], "counting repeats");
    Folder::new().refuses("it.ase", "GIF89a", "does not start as an Aseprite file does");
    Folder::new().refuses("it.psd", "", "use Aseprite's .aseprite");
}
