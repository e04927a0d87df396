//! The game's name, in letters that step down like stairs.

use waydown_scene::widgets::Pen;
use waydown_scene::{Point, Rect, Rgba, palette};

const LETTERS: [&str; 8] = [
    "##...##  .####.  ##..##  #####.  .####.  ##...##  ##...##",
    "##...##  ##..##  ##..##  ##..##  ##..##  ##...##  ###..##",
    "##...##  ##..##  ##..##  ##..##  ##..##  ##...##  ####.##",
    "##.#.##  ##..##  .####.  ##..##  ##..##  ##.#.##  ##.####",
    "##.#.##  ######  ..##..  ##..##  ##..##  ##.#.##  ##..###",
    "#######  ##..##  ..##..  ##..##  ##..##  #######  ##...##",
    "###.###  ##..##  ..##..  ##..##  ##..##  ###.###  ##...##",
    "##...##  ##..##  ..##..  #####.  .####.  ##...##  ##...##",
];
const ROW_COLOURS: [Rgba; 8] = [
    palette::WHITE,
    palette::GOLD,
    palette::GOLD,
    palette::GOLD,
    palette::GOLD,
    palette::ORANGE,
    palette::ORANGE,
    palette::ORANGE,
];

/// It is 51 dots wide, and reaches 6 dots each way from its middle.
pub fn draw(pen: &mut Pen, centre: Point, dot: f32) {
    let mut dots = Vec::new();
    for (row, line) in LETTERS.iter().enumerate() {
        let mut column = 0;
        for (step, letter) in line.split("  ").enumerate() {
            let filled = letter.char_indices().filter(|(_, cell)| *cell == '#');
            dots.extend(filled.map(|(x, _)| {
                ((column + x) as f32 - 25.5, row as f32 + step as f32 * 0.5 - 5.5, ROW_COLOURS[row])
            }));
            column += letter.len() + 1;
        }
    }
    let square = |x: f32, y: f32| {
        Rect::new(
            centre.0.round() + (x * dot).floor(),
            centre.1.round() + (y * dot).floor(),
            dot,
            dot,
        )
    };
    // The outline, the shadow and the face, each whole before the next covers it.
    for &(x, y, _) in &dots {
        pen.fill(square(x, y + 0.3).inset(-dot / 2.0), palette::INK);
    }
    for &(x, y, _) in &dots {
        pen.fill(square(x, y + 0.4), Rgba::hex(0x7a1f3d));
    }
    for &(x, y, colour) in &dots {
        pen.fill(square(x, y), colour);
    }
}
