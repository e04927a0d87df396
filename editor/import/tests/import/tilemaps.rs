//! Aseprite's tilemap layers.

use crate::aseprite_file::*;
use crate::{Folder, pixels};

const TILEMAP: Layer = Layer { kind: 2, ..LAYER };

/// Tile 0 is the empty one, and tile 1 has the greys 1 2 over 3 4.
pub fn file_with(cels: &[Chunk]) -> Vec<u8> {
    let set = tileset(2, 2, [9, 9, 9, 9, 1, 2, 3, 4].map(|grey| [grey, 255]).as_flattened());
    let mut frames: Vec<Vec<Chunk>> = cels.iter().map(|it| vec![it.clone()]).collect();
    frames[0].splice(..0, [set, TILEMAP.named("map")]);
    file((4, 2), GREY, &frames)
}

fn greys(cels: &[Chunk]) -> Vec<u8> {
    pixels(&Folder::new().art("it.ase", file_with(cels))).iter().map(|it| it[0]).collect()
}

#[test]
fn a_tile_is_drawn_with_each_of_its_flips() {
    for (flips, [a, b, c, d]) in [
        (0b000, [1, 2, 3, 4]),
        (0b100, [2, 1, 4, 3]),
        (0b010, [3, 4, 1, 2]),
        (0b001, [1, 3, 2, 4]),
        // Aseprite stores a quarter turn clockwise as X and the diagonal.
        (0b101, [3, 1, 4, 2]),
    ] {
        let drawn = greys(&[on(0).tiles(&[0, 1 | flips << 29])]);
        assert_eq!(drawn, [0, 0, a, b, 0, 0, c, d], "{flips:03b}");
    }
}

#[test]
fn a_tilemap_can_be_moved_and_linked_and_a_tile_that_is_not_in_the_set_is_empty() {
    let drawn = greys(&[Cel { x: -1, ..on(0) }.tiles(&[1, 7]), Cel { x: -1, ..on(0) }.linked(0)]);
    assert_eq!(drawn, [2, 0, 0, 0, 2, 0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0]);
}

#[test]
fn tiles_that_are_elsewhere_missing_or_too_many_are_refused() {
    for (set, words) in [
        (vec![tileset(1, 2, &[])], "the tilemap layer `map` has its tiles in another file"),
        (vec![], "of tiles, with no tileset"),
        (vec![tileset(1, 2, &[0; 3])], "has a tileset that holds less data"),
        (vec![tileset(8192, 5, &[0])], "pixels in its tilesets"),
    ] {
        let chunks = [set, vec![TILEMAP.named("map"), on(0).tiles(&[1])]].concat();
        Folder::new().refuses("it.ase", file((1, 1), GREY, &[chunks]), words);
    }
}
