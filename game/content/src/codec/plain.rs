//! Text, numbers, flags, colours, places and ids.

use waydown_plugin::{Area, Pos, Roll};

use crate::keys::Codec;
use crate::limits::LAYOUT_SIDE;
use crate::names::no_such;
use crate::read::Reader;
use crate::yaml::{Node, Yaml};
use crate::{Category, Colour, Id, Shape, Writer};

pub struct Text;

impl Codec<String> for Text {
    fn shape(&self) -> Shape {
        Shape::Text
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<String> {
        reader.shown_text(node)
    }

    fn write(&self, _: Writer, text: &String) -> Yaml {
        Yaml::scalar(text)
    }
}

/// A whole number from the first to the second, for a field of any type that holds that range.
pub struct Number(pub i32, pub i32);

impl<T: TryFrom<i32> + ToString> Codec<T> for Number {
    fn shape(&self) -> Shape {
        Shape::Number(self.0, self.1)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<T> {
        reader.number(node, self.0..=self.1)?.try_into().ok()
    }

    fn write(&self, _: Writer, number: &T) -> Yaml {
        Yaml::Scalar(number.to_string())
    }
}

pub struct Decimal(pub f64, pub f64);

impl Codec<f32> for Decimal {
    fn shape(&self) -> Shape {
        Shape::Decimal(self.0, self.1)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<f32> {
        reader.decimal(node, self.0..=self.1).map(|it| it as f32)
    }

    fn write(&self, _: Writer, number: &f32) -> Yaml {
        Yaml::scalar(number)
    }
}

/// A number or `[low, high]`, from the first to the second.
pub struct Rolled(pub i32, pub i32);

impl Codec<Roll> for Rolled {
    fn shape(&self) -> Shape {
        Shape::Roll(self.0, self.1)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Roll> {
        // Someone who writes `4-8` or `4, 8` means a range, and is shown how to write one.
        if node.text().is_some_and(|text| !text.trim_start_matches('-').contains(['-', ','])) {
            return reader.number(node, self.0..=self.1).map(|number| Roll::new(number, number));
        }
        match reader.pair(node, self.0..=self.1, "a number or `[low, high]`")? {
            (low, high) if low <= high => Some(Roll::new(low, high)),
            (low, high) => reader.refuse(
                &node.place,
                format!("the range [{low}, {high}] is backwards; write [{high}, {low}]"),
            ),
        }
    }

    fn write(&self, _: Writer, roll: &Roll) -> Yaml {
        (*roll).into()
    }
}

/// Two whole numbers, each from the first to the second. The text says what the pair is.
pub struct Pair(pub i32, pub i32, pub &'static str);

impl Pair {
    pub fn size(least: i32, most: i32) -> Self {
        Self(least, most, "`[width, height]`")
    }
}

impl Codec<(i32, i32)> for Pair {
    fn shape(&self) -> Shape {
        Shape::Pair(self.0, self.1)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<(i32, i32)> {
        reader.pair(node, self.0..=self.1, self.2)
    }

    fn write(&self, _: Writer, &(first, second): &(i32, i32)) -> Yaml {
        Yaml::pair(first, second)
    }
}

impl Codec<(f32, f32)> for Pair {
    fn shape(&self) -> Shape {
        Shape::Pair(self.0, self.1)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<(f32, f32)> {
        reader.pair(node, self.0..=self.1, self.2).map(|(x, y)| (x as f32, y as f32))
    }

    fn write(&self, _: Writer, &(x, y): &(f32, f32)) -> Yaml {
        // Only a default can lie between pixels, and leaving it out gives that again.
        let is_whole = x.fract() == 0.0 && y.fract() == 0.0;
        if is_whole { Yaml::pair(x as i32, y as i32) } else { Yaml::Null }
    }
}

pub struct Flag;

impl Flag {
    pub const WORDS: [(&str, bool); 6] = [
        ("true", true),
        ("false", false),
        ("yes", true),
        ("no", false),
        ("on", true),
        ("off", false),
    ];

    pub fn parse(text: &str) -> Option<bool> {
        Self::WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|&(_, flag)| flag)
    }
}

impl Codec<bool> for Flag {
    fn shape(&self) -> Shape {
        Shape::Flag
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<bool> {
        node.text().and_then(Self::parse).or_else(|| reader.expected(node, "`true` or `false`"))
    }

    fn write(&self, _: Writer, flag: &bool) -> Yaml {
        Yaml::scalar(flag)
    }
}

/// A colour, as `"#rrggbb"`.
pub struct Hex;

impl Codec<Colour> for Hex {
    fn shape(&self) -> Shape {
        Shape::Colour
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Colour> {
        let colour = node.text().and_then(Colour::parse);
        colour.or_else(|| reader.expected(node, "a colour in quotes, such as \"#ffd45e\""))
    }

    fn write(&self, _: Writer, colour: &Colour) -> Yaml {
        (*colour).into()
    }
}

/// A tile of the file's layout.
pub struct Position;

impl Codec<Pos> for Position {
    fn shape(&self) -> Shape {
        Shape::Position
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Pos> {
        let (x, y) = reader.pair(node, 0..=LAYOUT_SIDE - 1, "a position, `[x, y]`")?;
        match reader.within.layout {
            Some((width, height)) if x >= width || y >= height => reader.refuse(
                &node.place,
                format!(
                    "[{x}, {y}] is outside the layout, which is {width} wide and {height} high"
                ),
            ),
            _ => Some(Pos::new(x, y)),
        }
    }

    fn write(&self, writer: Writer, &at: &Pos) -> Yaml {
        writer.frame.map_or(at, |frame| frame.place(at)).into()
    }
}

/// An area, as two opposite corners.
pub struct Corners;

impl Corners {
    /// What a message says was expected.
    pub const EXPECTED: &str = "two opposite corners, `[[x, y], [x, y]]`";
}

impl Codec<Area> for Corners {
    fn shape(&self) -> Shape {
        Shape::Area
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Area> {
        match node.items() {
            [a, b] if a.text().is_none() => {
                Position.read(reader, a).zip(Position.read(reader, b)).map(|(a, b)| Area::new(a, b))
            }
            _ => reader.expected(node, Self::EXPECTED),
        }
    }

    fn write(&self, writer: Writer, area: &Area) -> Yaml {
        Yaml::List([area.min, area.max].map(|it| Position.write(writer, &it)).into())
    }
}

pub struct IdOf(pub Category);

impl Codec<Id> for IdOf {
    fn shape(&self) -> Shape {
        Shape::Id(self.0)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Id> {
        let written = reader.text(node)?;
        let (names, scope) = (&reader.sources.catalog.names, reader.scope_of(node));
        match names.find(self.0, &written, scope) {
            Some(id) => {
                let (own, others) = scope.split_at(1);
                if let Some(cause) = names.ambiguity(self.0, &written, others)
                    && names.find(self.0, &written, own).is_none()
                {
                    reader.warn(&node.place, cause);
                }
                Some(id.clone())
            }
            None if reader.is_full() => reader.refuse(&node.place, no_such(self.0, &written)),
            None => {
                let cause =
                    names.explain_after(reader.report.problems.len(), self.0, &written, scope);
                reader.refuse(&node.place, cause)
            }
        }
    }

    fn write(&self, writer: Writer, id: &Id) -> Yaml {
        Yaml::Scalar(writer.schema.spell(self.0, id))
    }
}
