//! YAML as plain values, for writing and editing.

use waydown_plugin::{Direction, Pos, Roll};

use super::{Data, Node};
use crate::codec::{Compass, Flag};
use crate::{Colour, Grid, Reference};

/// A number or a flag is just its text, since the game reads `4` and `"4"` alike.
#[derive(Clone, Debug, Default)]
pub enum Yaml {
    /// Setting a key to this removes it.
    #[default]
    Null,
    Scalar(String),
    List(Vec<Yaml>),
    Map(Vec<(String, Yaml)>),
}

/// One step into a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Key(String),
    Index(usize),
}

static NULL: Yaml = Yaml::Null;

/// The order of a map's keys does not count.
impl PartialEq for Yaml {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Scalar(a), Self::Scalar(b)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Map(a), Self::Map(b)) => {
                a.len() == b.len() && (a == b || a.iter().all(|entry| b.contains(entry)))
            }
            _ => false,
        }
    }
}

impl From<&Node> for Yaml {
    fn from(node: &Node) -> Self {
        match &node.data {
            Data::Empty => Self::Null,
            Data::Scalar { text, .. } => Self::Scalar(text.clone()),
            Data::List(items) => Self::List(items.iter().map(Self::from).collect()),
            Data::Map(entries) => Self::Map(
                entries.iter().map(|it| (it.key.clone(), Self::from(&it.value))).collect(),
            ),
        }
    }
}

impl From<Pos> for Yaml {
    fn from(at: Pos) -> Self {
        Self::pair(at.x, at.y)
    }
}

impl From<Roll> for Yaml {
    fn from(Roll { low, high, .. }: Roll) -> Self {
        if low == high { Self::scalar(low) } else { Self::pair(low, high) }
    }
}

/// As the rows of a `layout`.
impl From<&Grid<char>> for Yaml {
    fn from(letters: &Grid<char>) -> Self {
        let row = |y| (0..letters.width()).map(|x| letters.value(Pos::new(x, y))).collect();
        Self::List((0..letters.height()).map(row).map(Self::Scalar).collect())
    }
}

impl From<Colour> for Yaml {
    fn from(Colour(red, green, blue): Colour) -> Self {
        Self::Scalar(format!("#{red:02x}{green:02x}{blue:02x}"))
    }
}

impl Yaml {
    /// `Null` if the text is not YAML.
    pub fn parse(text: &str) -> Self {
        super::parse(&"".into(), text.as_bytes()).map(|node| Self::from(&node)).unwrap_or_default()
    }

    pub fn scalar(value: impl ToString) -> Self {
        Self::Scalar(value.to_string())
    }

    pub fn pair(first: i32, second: i32) -> Self {
        Self::List(vec![Self::scalar(first), Self::scalar(second)])
    }

    /// One number if they are all the same, and else a list, as an animation's times are written.
    pub fn one_or_each(numbers: &[u32]) -> Self {
        match numbers {
            [first, rest @ ..] if rest.iter().all(|it| it == first) => Self::scalar(first),
            _ => Self::List(numbers.iter().map(Self::scalar).collect()),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// This value, unless it is null.
    pub fn or<'a>(&'a self, default: &'a Self) -> &'a Self {
        if self.is_null() { default } else { self }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Scalar(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<i32> {
        self.text()?.trim().parse::<f64>().ok().map(|it| it as i32)
    }

    pub fn flag(&self) -> bool {
        self.text().and_then(Flag::parse) == Some(true)
    }

    pub fn colour(&self) -> Option<Colour> {
        Colour::parse(self.text()?)
    }

    pub fn direction(&self) -> Option<Direction> {
        let written = self.text()?.trim();
        Compass::words().find(|(word, _)| word.eq_ignore_ascii_case(written)).map(|(_, it)| it)
    }

    pub fn pos(&self) -> Option<Pos> {
        let [x, y] = self.items() else { return None };
        Some(Pos::new(x.number()?, y.number()?))
    }

    /// A list's items; anything else counts as a list of itself.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Null => &[],
            Self::List(items) => items,
            other => std::slice::from_ref(other),
        }
    }

    pub fn items_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Null => &mut [],
            Self::List(items) => items,
            other => std::slice::from_mut(other),
        }
    }

    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    /// Null if there is no such key.
    pub fn get(&self, key: &str) -> &Self {
        self.entries().iter().find(|(name, _)| name == key).map_or(&NULL, |(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter_mut().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The id of a reference, in either of its forms.
    pub fn id(&self) -> &str {
        self.get(Reference::ID).or(self).text().unwrap_or_default()
    }

    /// As [`id`](Self::id), where a terrain may be named too.
    pub fn placed_id(&self) -> &str {
        self.get(Reference::ID).or(self.get(Reference::TERRAIN)).or(self).text().unwrap_or_default()
    }

    /// Sets or removes a key. A bare id grows into `{id: ...}`, and shrinks back.
    pub fn with(mut self, key: &str, value: Self) -> Self {
        match (self.get_mut(key), value) {
            (_, Self::Null) => {
                let Self::Map(mut entries) = self else { return self };
                entries.retain(|(name, _)| name != key);
                if let [(name, id)] = &entries[..]
                    && name == Reference::ID
                {
                    id.clone()
                } else {
                    Self::Map(entries)
                }
            }
            (Some(old), value) => {
                *old = value;
                self
            }
            (None, value) => {
                let mut entries = match self {
                    Self::Map(entries) => entries,
                    Self::Scalar(_) => vec![(Reference::ID.to_owned(), self)],
                    _ => Vec::new(),
                };
                entries.push((key.to_owned(), value));
                Self::Map(entries)
            }
        }
    }

    /// Sets a key of a map that is being written. Null is left out.
    pub(crate) fn insert(&mut self, key: &str, value: Self) {
        if !value.is_null() {
            *self = std::mem::take(self).with(key, value);
        }
    }

    /// Adds an item to the list under a key.
    pub(crate) fn push_under(&mut self, key: &str, item: Self) {
        match self.get_mut(key) {
            Some(Self::List(items)) => items.push(item),
            _ => self.insert(key, Self::List(vec![item])),
        }
    }

    pub fn at(&self, path: &[Step]) -> &Self {
        path.iter().fold(self, |value, step| match step {
            Step::Key(key) => value.get(key),
            Step::Index(index) => value.items().get(*index).unwrap_or(&NULL),
        })
    }

    pub fn with_at(mut self, path: &[Step], value: Self) -> Self {
        match path {
            [] => value,
            [Step::Key(key), rest @ ..] => {
                let inner = self.get(key).clone().with_at(rest, value);
                self.with(key, inner)
            }
            [Step::Index(index), rest @ ..] => {
                if let Some(item) = self.items_mut().get_mut(*index) {
                    *item = std::mem::take(item).with_at(rest, value);
                }
                self
            }
        }
    }
}
