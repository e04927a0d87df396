//! Moving, turning and resizing, with the routes and areas that things hold.

use waydown_content::{FileType, Grid, LayoutKeys, RoomFrame, Schema, Shape, Worded};
use waydown_plugin::{Area, Pos};

use super::cell::{Cell, Stroke};
use super::layout::Drawing;
use crate::document::Yaml;
use crate::model::shapes::{enclosing, is_on_rim, size_of_area};

/// Copied tiles. The places that their things hold count from the top left of the copy.
#[derive(Clone)]
pub struct Clip {
    cells: Stroke,
    size: (i32, i32),
}

fn shift(origin: Pos) -> RoomFrame {
    RoomFrame { origin, size: (0, 0), mirrored: false, turns: 0, copy: 0 }
}

fn reframe(frame: RoomFrame) -> impl FnMut(&Shape, &mut Yaml) {
    move |shape, value| match (shape, value.pos(), value.direction()) {
        (Shape::Position, Some(at), _) => *value = frame.place(at).into(),
        (Shape::Direction, _, Some(old)) if frame.direction(old) != old => {
            *value = Yaml::scalar(frame.direction(old).word())
        }
        _ => {}
    }
}

fn reframed(
    cells: impl IntoIterator<Item = (Pos, Cell)>,
    frame: RoomFrame,
    schema: Schema,
) -> Stroke {
    let place = |(at, mut cell): (Pos, Cell)| {
        for thing in &mut cell.things {
            schema.visit(&Shape::Choice, thing, &mut reframe(frame));
        }
        (frame.place(at), cell)
    };
    cells.into_iter().map(place).collect()
}

impl Clip {
    pub fn turned(&self, mirrored: bool, turns: u8, schema: Schema) -> Self {
        let frame = RoomFrame { size: self.size, mirrored, turns, ..shift(Pos::default()) };
        Self { cells: reframed(self.cells.clone(), frame, schema), size: frame.stamped_size() }
    }

    /// With its top left on `corner`.
    pub fn stamped(&self, corner: Pos, schema: Schema) -> Stroke {
        reframed(self.cells.clone(), shift(corner), schema)
    }

    pub fn area(&self, corner: Pos) -> Area {
        Area::new(corner, corner.offset(self.size.0 - 1, self.size.1 - 1))
    }
}

impl Drawing {
    pub fn area(&self) -> Area {
        Area::new(Pos::default(), Pos::new(self.letters.width() - 1, self.letters.height() - 1))
    }

    /// The smallest area that holds everything but the outside.
    pub fn drawn_area(&self) -> Option<Area> {
        let drawn = self
            .letters
            .iter()
            .filter(|(_, letter)| **letter != ' ')
            .map(|(at, _)| Area::new(at, at));
        drawn.reduce(enclosing)
    }

    pub fn copy(&self, area: Area, schema: Schema) -> Clip {
        let cells = reframed(
            area.tiles().map(|at| (at, self.cell(at))),
            shift(Pos::new(-area.min.x, -area.min.y)),
            schema,
        );
        Clip { cells, size: size_of_area(area) }
    }

    /// What cutting an area leaves: floor, or the outside if the area borders on the outside.
    pub fn vacated(&self, area: Area) -> Stroke {
        let reaches_outside = area
            .tiles()
            .filter(|&at| is_on_rim(area, at))
            .flat_map(Pos::neighbours)
            .any(|at| self.letter(at) == ' ');
        area.tiles().map(|at| (at, Cell::bare(if reaches_outside { ' ' } else { '.' }))).collect()
    }

    /// The file with just this area as its layout. The area may reach beyond the old one.
    pub fn cropped(&self, area: Area, file_type: FileType, schema: Schema) -> Yaml {
        let frame = shift(Pos::new(-area.min.x, -area.min.y));
        let (width, height) = size_of_area(area);
        let mut letters = Grid::new(width, height, ' ');
        for at in area.tiles() {
            letters.set(frame.place(at), self.letter(at));
        }
        let lost: Stroke = self
            .area()
            .tiles()
            .filter(|&at| !area.contains(at) && self.things(at).next().is_some())
            .map(|at| (at, Cell::bare(' ')))
            .collect();
        let mut file = self.painted(&lost).with(LayoutKeys::LAYOUT, Yaml::from(&letters));
        schema.visit_file(file_type, &mut file, &mut reframe(frame));
        file
    }
}
