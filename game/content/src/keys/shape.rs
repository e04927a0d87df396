//! Declarations as data, for whatever handles YAML without reading it into the model.

use super::{FileType, Keyed};
use crate::yaml::Yaml;
use crate::{Category, Id, Worded};

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub name: String,
    pub help: String,
    pub shape: Shape,
    /// Null if there is none, or if it depends on the rest of the file.
    pub default: Yaml,
    pub required: bool,
    /// Whether nothing after the colon means the same as leaving it out.
    pub may_be_blank: bool,
    /// Whether an empty list means something other than leaving it out.
    pub empty_differs: bool,
    /// Forms leave it out: it has a panel of its own, or never changes.
    pub hidden: bool,
    /// For a trigger's test or verb, what [`Details::taken_by`](crate::Details::taken_by) reads.
    pub takes: &'static str,
    /// Set where types of file share a struct, and only one of them has this key.
    pub only: Option<FileType>,
}

impl Key {
    /// An optional key with no default.
    pub fn new(name: &str, shape: Shape, help: &str) -> Self {
        Self {
            name: name.to_owned(),
            help: help.to_owned(),
            shape,
            default: Yaml::Null,
            required: false,
            may_be_blank: false,
            empty_differs: false,
            hidden: false,
            takes: "",
            only: None,
        }
    }

    /// Whether `add` can name it: it is a list, or a map with one.
    pub fn can_be_added_to(&self) -> bool {
        match &self.shape {
            Shape::Map(map) => map.keys().iter().any(Self::can_be_added_to),
            shape => {
                matches!(shape, Shape::List(_) | Shape::Moves)
                    && ![FileType::WAS, FileType::WITHOUT, FileType::NEEDS]
                        .contains(&self.name.as_str())
            }
        }
    }

    pub(crate) fn is_in(&self, file_type: FileType) -> bool {
        self.only.is_none_or(|only| only == file_type)
    }
}

/// What a value looks like in YAML. Numbers come with their least and greatest.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Text,
    Number(i32, i32),
    Decimal(f64, f64),
    /// A number, or a range.
    Roll(i32, i32),
    Pair(i32, i32),
    Flag,
    /// One of these.
    Words(Vec<String>),
    Colour,
    Id(Category),
    /// An id, with the parameters that it takes.
    Reference(Category),
    /// The `with` of a reference to this monster or object.
    Overrides(Id),
    /// A reference to a monster or object, or a `one_of`.
    Choice,
    /// One option of a `one_of`: a reference, or things with a weight.
    Option,
    /// A choice with an `at`.
    Placement,
    List(Box<Shape>),
    Map(MapShape),
    /// Any keys, each with a value of this shape.
    Table(Box<Shape>),
    /// A layout's rows of characters.
    Rows,
    Moves,
    /// Packs, each with a range of versions.
    Requirements,
    Position,
    Route,
    Area,
    Direction,
    Signal,
    /// A level's id, or a fork.
    Leg,
    /// What a variant appends to the lists of this type of file.
    Additions(FileType),
}

impl Shape {
    pub fn list(item: Self) -> Self {
        Self::List(Box::new(item))
    }

    pub fn map_of<T: Keyed>() -> Self {
        Self::Map(MapShape { title: T::TITLE, keys: T::keys })
    }

    pub fn words_of<T: Worded>() -> Self {
        Self::Words(T::words().map(str::to_owned).collect())
    }
}

/// A map with declared keys. They are fetched on demand, so that a map can hold its own kind.
#[derive(Clone, Copy, Debug)]
pub struct MapShape {
    pub title: &'static str,
    keys: fn() -> &'static [Key],
}

impl MapShape {
    pub fn keys(self) -> &'static [Key] {
        (self.keys)()
    }
}

impl PartialEq for MapShape {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}
