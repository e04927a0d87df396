//! The steps that derive in-between frames from drawn poses.

use std::collections::HashMap;

use crate::error::Mistake;
use crate::palette::Palette;
use crate::raster::{Raster, Size};

const STEPS: &str = "`shift X Y`, `bob ROWS`, `stretch ROWS`, `lean X`, `flip`, `overturn`, \
                     `turn`, `recolour FROM TO`, `fade PERCENT` or `with POSE [X Y]`";

/// What a step can refer to.
#[derive(Default)]
pub struct Kit {
    pub size: Size,
    pub palette: Palette,
    pub poses: HashMap<String, Raster>,
}

impl Kit {
    pub fn pose(&self, name: &str) -> Result<&Raster, Mistake> {
        self.poses.get(name).ok_or_else(|| Mistake::UnknownPose(name.to_owned()))
    }
}

/// Applies one step, such as `shift 0 -1`.
pub fn apply(step: &str, frame: &Raster, kit: &Kit) -> Result<Raster, Mistake> {
    let (top, bottom) = frame.top_and_bottom();
    let Size { width, height } = kit.size;
    Ok(match step.split_whitespace().collect::<Vec<_>>()[..] {
        ["shift", x, y] => shift(frame, number(x)?, number(y)?),
        ["bob", rows] => bob(frame, bottom - number(rows)?),
        ["stretch", rows] => stretch(frame, bottom - number(rows)?),
        ["lean", x] => lean(frame, number(x)?),
        ["flip"] => frame.moved(|(x, y)| (width - 1 - x, y)),
        ["overturn"] => frame.moved(|(x, y)| (x, top + bottom - y)),
        ["turn"] => frame.moved(|(x, y)| ((width + height) / 2 - 1 - y, x + (height - width) / 2)),
        ["recolour", from, to] => recolour(frame, from, to, &kit.palette)?,
        ["fade", percent] => fade(frame, percent)?,
        ["with", pose] => overlay(frame, kit.pose(pose)?),
        ["with", pose, x, y] => overlay(frame, &shift(kit.pose(pose)?, number(x)?, number(y)?)),
        _ => return Err(Mistake::expected(STEPS, step.trim())),
    })
}

/// Read as a byte, so that the arithmetic on it stays far from overflow.
fn number(word: &str) -> Result<i32, Mistake> {
    word.parse::<i8>().map(i32::from).map_err(|_| Mistake::expected("a small whole number", word))
}

fn shift(frame: &Raster, right: i32, down: i32) -> Raster {
    frame.moved(|(x, y)| (x + right, y + down))
}

/// Squashes by dropping one chosen row, since scaling so small a picture could lose its eyes.
fn bob(frame: &Raster, row: i32) -> Raster {
    let kept: Raster = frame.pixels().filter(|&((_, y), _)| y != row).collect();
    kept.moved(|(x, y)| (x, if y < row { y + 1 } else { y }))
}

fn stretch(frame: &Raster, row: i32) -> Raster {
    let raised = frame.moved(|(x, y)| (x, if y <= row { y - 1 } else { y }));
    raised.pixels().chain(frame.pixels().filter(|&((_, y), _)| y == row)).collect()
}

fn lean(frame: &Raster, right: i32) -> Raster {
    let (top, bottom) = frame.top_and_bottom();
    let slope = f64::from(right) / f64::from((bottom - top).max(1));
    frame.moved(|(x, y)| (x + (slope * f64::from(bottom - y)).round() as i32, y))
}

fn recolour(frame: &Raster, from: &str, to: &str, palette: &Palette) -> Result<Raster, Mistake> {
    if from.chars().count() != to.chars().count() {
        return Err(Mistake::expected("one new colour for each old one", to));
    }
    let swaps = from.chars().zip(to.chars());
    let swaps = swaps.map(|(old, new)| Ok((palette.colour(old)?, palette.colour(new)?)));
    let swaps = swaps.collect::<Result<HashMap<_, _>, Mistake>>()?;
    Ok(frame.painted(|colour| swaps.get(&colour).copied().unwrap_or(colour)))
}

fn fade(frame: &Raster, percent: &str) -> Result<Raster, Mistake> {
    let Ok(kept @ 0..=100) = percent.parse::<u16>() else {
        return Err(Mistake::expected("a percentage from 0 to 100", percent));
    };
    Ok(frame.painted(|[r, g, b, alpha]| [r, g, b, (u16::from(alpha) * kept / 100) as u8]))
}

fn overlay(under: &Raster, over: &Raster) -> Raster {
    under.pixels().chain(over.pixels()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A picture whose rows are separated by spaces.
    fn picture(rows: &str) -> Raster {
        let palette = Palette::default();
        let row = |row: &str| row.chars().map(|letter| palette.colour(letter).unwrap()).collect();
        Raster::standing(&rows.split(' ').map(row).collect::<Vec<_>>(), Size::default(), 0)
    }

    #[test]
    fn steps_do_what_they_say() {
        let mut kit = Kit::default();
        kit.poses.insert("dot".into(), picture("w."));
        for (step, after) in [
            ("shift 1 -1", "..r. ..gg ..n. ...."),
            ("bob 1", "r. n."),
            ("stretch 1", "r. gg gg n."),
            ("lean 2", "....r. ...gg. ..n..."),
            ("flip", ".r gg .n"),
            ("overturn", "n. gg r."),
            ("recolour rgn gr.", "g. rr .."),
            ("with dot", "r. gg w."),
            ("with dot 1 -2", "rw gg n."),
        ] {
            assert_eq!(apply(step, &picture("r. gg n."), &kit), Ok(picture(after)), "{step}");
        }
    }

    #[test]
    fn a_turn_is_clockwise() {
        let turned = apply("turn", &picture("w."), &Kit::default()).unwrap();
        assert_eq!(turned.pixels().map(|(point, _)| point).collect::<Vec<_>>(), [(0, 7)]);
    }

    #[test]
    fn fading_scales_alpha() {
        let faded = apply("fade 20", &picture("w."), &Kit::default()).unwrap();
        assert_eq!(faded.at((7, 15))[3], 51);
    }

    #[test]
    fn malformed_steps_are_refused() {
        for step in ["", "spin", "shift 1", "bob 9999", "fade 101", "recolour rg b", "with hat"] {
            assert!(apply(step, &picture("w."), &Kit::default()).is_err(), "{step}");
        }
    }
}
