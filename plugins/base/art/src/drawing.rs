//! Reads a text drawing into finished frames. The README describes the format.

use std::path::Path;

use crate::error::{Error, Mistake};
use crate::palette::Colour;
use crate::raster::{Raster, Size};
use crate::step::{self, Kit};

const DIRECTIVES: &str = "`colour LETTER RRGGBB`, `size W H`, `outline on`, `outline off`, \
                          `pose NAME` or `frame NUMBER POSE`";

/// `path` only names the drawing in errors.
pub fn parse(path: &Path, text: &str) -> Result<(Size, Vec<Raster>), Error> {
    let mut drawing = Drawing { kit: Kit::default(), outline: true, frames: Vec::new() };
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.map(|line| line.split_once('#').map_or(line, |(kept, _)| kept).trim());
    let mut lines = lines.zip(1..).peekable();
    let on = |number| move |mistake| Error::on_line(path, number, mistake);

    while let Some((line, number)) = lines.next() {
        let done = match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Ok(()),
            ["colour", letter, hex] => drawing.kit.palette.define(letter, hex),
            ["size", width, height] => drawing.set_size(width, height),
            ["outline", switch @ ("on" | "off")] => {
                drawing.outline = switch == "on";
                Ok(())
            }
            ["pose", name] => {
                let mut rows = Vec::new();
                while let Some((row, number)) = lines.next_if(|(line, _)| is_row(line)) {
                    rows.push(drawing.row(row, rows.first()).map_err(on(number))?);
                }
                drawing.add_pose(name, &rows)
            }
            ["frame", index, ref recipe @ ..] => drawing.add_frame(index, &recipe.join(" ")),
            _ => Err(Mistake::expected(DIRECTIVES, line)),
        };
        done.map_err(on(number))?;
    }
    if drawing.frames.is_empty() {
        return Err(Error::new(path, "there are no frames; add `frame 0 POSE`"));
    }
    Ok((drawing.kit.size, drawing.frames))
}

/// Every directive has at least two words, so one word is a row of pixels.
fn is_row(line: &str) -> bool {
    line.split_whitespace().count() == 1
}

struct Drawing {
    kit: Kit,
    outline: bool,
    frames: Vec<Raster>,
}

impl Drawing {
    /// Poses are placed as they are read, so the size cannot change after one.
    fn set_size(&mut self, width: &str, height: &str) -> Result<(), Mistake> {
        if !self.kit.poses.is_empty() {
            return Err(Mistake::LateSize);
        }
        self.kit.size = Size::parse(width, height)?;
        Ok(())
    }

    fn row(&self, letters: &str, first: Option<&Vec<Colour>>) -> Result<Vec<Colour>, Mistake> {
        let width = letters.chars().count();
        match first.map(Vec::len) {
            Some(expected) if expected != width => Err(Mistake::RaggedRow { width, expected }),
            _ => letters.chars().map(|letter| self.kit.palette.colour(letter)).collect(),
        }
    }

    fn add_pose(&mut self, name: &str, rows: &[Vec<Colour>]) -> Result<(), Mistake> {
        if rows.is_empty() {
            return Err(Mistake::EmptyPose(name.to_owned()));
        }
        let pose = Raster::standing(rows, self.kit.size, i32::from(self.outline));
        match self.kit.poses.insert(name.to_owned(), pose) {
            Some(_) => Err(Mistake::RepeatedPose(name.to_owned())),
            None => Ok(()),
        }
    }

    /// Frames carry their numbers because frame tables refer to them by number.
    fn add_frame(&mut self, index: &str, recipe: &str) -> Result<(), Mistake> {
        let expected = self.frames.len();
        if index.parse() != Ok(expected) {
            return Err(Mistake::Misnumbered { expected });
        }
        let mut parts = recipe.split(',');
        let pose = self.kit.pose(parts.next().unwrap_or_default().trim())?.clone();
        let frame = parts.try_fold(pose, |frame, step| step::apply(step, &frame, &self.kit))?;
        self.frames.push(frame.finish(self.kit.size, self.outline)?);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::OUTLINE;

    fn read(text: &str) -> Result<Vec<Raster>, String> {
        parse(Path::new("imp.txt"), text)
            .map(|(_, frames)| frames)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn steps_apply_in_order_and_the_outline_comes_last() {
        let frames = read("pose a\nk.\nframe 0 a, shift -2 0, flip, recolour k w").unwrap();
        assert_eq!(frames[0].at((10, 14)), [0xf4, 0xf0, 0xe6, 255]);
        assert_eq!(frames[0].at((10, 15)), OUTLINE);
    }

    #[test]
    fn without_an_outline_a_pose_rests_on_the_edge() {
        let frames = read("outline off\npose a\nk.\nframe 0 a").unwrap();
        assert_eq!(frames, [Raster::from_iter([((7, 15), OUTLINE)])]);
    }

    #[test]
    fn poses_and_steps_follow_the_size() {
        let text = "size 24 20\noutline off\npose a\nk.\n\
                    frame 0 a\nframe 1 a, flip\nframe 2 a, turn\nframe 3 a, shift 12 0";
        let (size, frames) = parse(Path::new("imp.txt"), text).unwrap();
        assert_eq!(size, Size { width: 24, height: 20 });
        let dot = |point| Raster::from_iter([(point, OUTLINE)]);
        assert_eq!(frames, [(11, 19), (12, 19), (2, 9), (23, 19)].map(dot));
    }

    #[test]
    fn comments_and_windows_text_change_nothing() {
        let plain = read("pose a\nr\nframe 0 a").unwrap();
        assert_eq!(read("\u{feff}# Imp\r\npose a\r\nr # eye\r\n\r\nframe 0 a\r\n"), Ok(plain));
    }

    #[test]
    fn errors_name_file_line_and_cause() {
        for (text, message) in [
            ("pose a\nrr\nr", "imp.txt:3: error: this row is 1 wide, but the pose's first is 2"),
            ("pose a\nZ", "imp.txt:2: error: `Z` is not in the palette"),
            ("pose a\n\nr", "imp.txt:1: error: pose `a` has no rows"),
            ("pose a\nr\npose a\nr", "imp.txt:3: error: there is already a pose `a`"),
            ("pose a\nr\nframe 1 a", "imp.txt:3: error: this should be frame 0"),
            ("frame 0 a", "imp.txt:1: error: no pose `a`"),
            ("size 0 16", "imp.txt:1: error: expected a size from 1 to 128 pixels, found `0`"),
            ("size 16 129", "imp.txt:1: error: expected a size from 1 to 128 pixels, found `129`"),
            ("size 24 big", "imp.txt:1: error: expected a size from 1 to 128 pixels, found `big`"),
            ("size 24x24", "imp.txt:1: error: expected `colour LETTER RRGGBB`, `size W H`"),
            ("pose a\nr\nsize 24 24", "imp.txt:3: error: `size` must come before the first pose"),
            ("size 2 8\npose a\nrrr\nframe 0 a", "imp.txt:4: error: some pixels fall outside"),
            ("outline maybe", "imp.txt:1: error: expected `colour"),
            ("", "imp.txt: error: there are no frames"),
        ] {
            let error = read(text).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
