//! A tileset for an imported one of Tiled's.

use waydown_content::{SheetKeys, Tileset};
use waydown_import::{Notes, TileArt};

use crate::document::Yaml;
use crate::model::art::meanings::Meaning;

/// What the designer said of each cell in `old` stays, as long as that cell is there.
pub fn table(art: &TileArt, image: &str, old: &Yaml, notes: &mut Notes) -> Yaml {
    let ((width, height), cells) = (art.sheet.cell_size, art.sheet.cells());
    let mut table = old
        .clone()
        .with(SheetKeys::IMAGE, Yaml::scalar(image))
        .with(SheetKeys::TILE_SIZE, Yaml::pair(width as i32, height as i32));
    for meaning in Meaning::all() {
        for cell in meaning.cells(&table).into_iter().filter(|it| *it >= cells) {
            notes.add(format!("tile {cell} is gone, and is no longer a {}", meaning.name));
            table = meaning.with_count(&table, cell, 0);
        }
    }
    for (key, word, classed, guess) in [
        (Tileset::FLOOR, "floor", &art.floors, 0),
        (Tileset::FACE, "wall", &art.walls, 1.min(cells - 1)),
    ] {
        if table.get(key).is_null() {
            if classed.is_empty() {
                notes.add(format!("no tile's class says `{word}`, so tile {guess} is taken for it; choose others in the tileset's tab"));
            }
            let chosen = classed.iter().chain(classed.is_empty().then_some(&guess));
            table = table.with(key, Yaml::List(chosen.map(Yaml::scalar).collect()));
        }
    }
    table
}
