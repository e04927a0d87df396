//! Reading plain values.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use waydown_plugin::{Direction, Pos, Roll};

use super::legend::SharedTile;
use super::reference::Use;
use super::{Fields, Index};
use crate::yaml::{Data, Mark, Node};
use crate::{Catalog, Category, Colour, Id, Place, Problem, Worded, did_you_mean, limits};

/// Finding the nearest id looks at every id, so a pack with thousands of errors goes without.
const MOST_HINTS: usize = 200;

/// What reading a pack has turned up so far.
#[derive(Default)]
pub struct Report {
    pub problems: Vec<Problem>,
    /// References to check once every kind is read.
    pub uses: Vec<Use>,
    /// Likewise, tiles that may hold several things.
    pub shared_tiles: Vec<SharedTile>,
}

/// Reads one file.
pub struct Reader<'a> {
    file: Arc<str>,
    errors: usize,
    pub report: &'a mut Report,
    pub catalog: &'a Catalog,
    pub index: &'a Index,
    pub scope: &'a [String],
    /// The size of the layout that places must lie in.
    pub bounds: Option<(i32, i32)>,
    /// How many references the value that is being read lies within.
    pub open_references: usize,
}

impl<'a> Reader<'a> {
    pub fn new(
        file: Arc<str>,
        report: &'a mut Report,
        catalog: &'a Catalog,
        index: &'a Index,
        scope: &'a [String],
    ) -> Self {
        Self { file, errors: 0, report, catalog, index, scope, bounds: None, open_references: 0 }
    }

    pub fn place(&self, (line, column): Mark) -> Place {
        Place { file: self.file.clone(), line, column }
    }

    /// Whether further problems in this file would go unlisted.
    pub fn is_full(&self) -> bool {
        self.errors > limits::PROBLEMS_PER_FILE
    }

    pub fn error<T>(&mut self, mark: Mark, cause: impl Display) -> Option<T> {
        if self.errors < limits::PROBLEMS_PER_FILE {
            self.report.problems.push(self.place(mark).error(cause));
        } else if self.errors == limits::PROBLEMS_PER_FILE {
            self.report.problems.push(
                self.place(mark)
                    .error("there are more problems in this file, which are not listed"),
            );
        }
        self.errors += 1;
        None
    }

    pub fn expected<T>(&mut self, node: &Node, what: &str) -> Option<T> {
        let found = match &node.data {
            Data::Empty => "nothing".to_owned(),
            Data::Scalar { text, .. } => format!("`{}`", text.chars().take(60).collect::<String>()),
            Data::List(items) => format!("a list of {}", items.len()),
            Data::Map(_) => "a map".to_owned(),
        };
        self.error(node.mark, format!("expected {what}, but found {found}"))
    }

    /// Reads every item, so that each one's problems are reported. One item needs no brackets.
    pub fn list<T>(
        &mut self,
        node: &Node,
        mut read: impl FnMut(&mut Self, &Node) -> Option<T>,
    ) -> Option<Vec<T>> {
        let items: Vec<Option<T>> = node.items().iter().map(|item| read(self, item)).collect();
        items.into_iter().collect()
    }

    /// Accents are composed, so that a kind of damage or a signal matches however it was typed.
    pub fn text(&mut self, node: &Node) -> Option<String> {
        node.text().map(|text| text.trim().nfc().collect()).or_else(|| self.expected(node, "text"))
    }

    pub fn text_or(&mut self, fields: &mut Fields, key: &str, default: &str) -> String {
        fields.get(key).and_then(|node| self.text(node)).unwrap_or_else(|| default.to_owned())
    }

    pub fn decimal(&mut self, node: &Node, range: RangeInclusive<f64>) -> Option<f64> {
        let number = match &node.data {
            Data::Scalar { number, text, .. } => number.or_else(|| text.trim().parse().ok()),
            _ => None,
        };
        match number {
            Some(number) if range.contains(&number) => Some(number),
            _ => {
                self.expected(node, &format!("a number from {} to {}", range.start(), range.end()))
            }
        }
    }

    pub fn number(&mut self, node: &Node, range: RangeInclusive<i32>) -> Option<i32> {
        let number = self.decimal(node, f64::from(*range.start())..=f64::from(*range.end()))?;
        if number.fract() == 0.0 {
            Some(number as i32)
        } else {
            self.expected(node, "a whole number")
        }
    }

    pub fn flag(&mut self, node: &Node) -> Option<bool> {
        let Data::Scalar { flag, text, .. } = &node.data else {
            return self.expected(node, "`true` or `false`");
        };
        flag.or_else(|| match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => self.expected(node, "`true` or `false`"),
        })
    }

    pub fn flag_or(&mut self, fields: &mut Fields, key: &str, default: bool) -> bool {
        fields.get(key).and_then(|node| self.flag(node)).unwrap_or(default)
    }

    pub fn pair(
        &mut self,
        node: &Node,
        range: RangeInclusive<i32>,
        shape: &str,
    ) -> Option<(i32, i32)> {
        let [first, second] = node.items() else { return self.expected(node, shape) };
        self.number(first, range.clone()).zip(self.number(second, range))
    }

    pub fn roll(&mut self, node: &Node, range: RangeInclusive<i32>) -> Option<Roll> {
        if node.text().is_some_and(|text| !text.trim_start_matches('-').contains(['-', ','])) {
            return self.number(node, range).map(|number| Roll::new(number, number));
        }
        match self.pair(node, range, "a number or `[low, high]`")? {
            (low, high) if low <= high => Some(Roll::new(low, high)),
            (low, high) => self.error(
                node.mark,
                format!("the range [{low}, {high}] is backwards; write [{high}, {low}]"),
            ),
        }
    }

    pub fn roll_or(
        &mut self,
        fields: &mut Fields,
        key: &str,
        range: RangeInclusive<i32>,
        default: Roll,
    ) -> Roll {
        fields.get(key).and_then(|node| self.roll(node, range)).unwrap_or(default)
    }

    pub fn position(&mut self, node: &Node) -> Option<Pos> {
        let (x, y) = self.pair(node, 0..=limits::LAYOUT_SIDE - 1, "a position, `[x, y]`")?;
        match self.bounds {
            Some((width, height)) if x >= width || y >= height => self.error(
                node.mark,
                format!(
                    "[{x}, {y}] is outside the layout, which is {width} wide and {height} high"
                ),
            ),
            _ => Some(Pos::new(x, y)),
        }
    }

    pub fn word<T: Clone>(&mut self, node: &Node, words: &[(&str, T)]) -> Option<T> {
        let written = self.text(node)?;
        words
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(&written))
            .map(|(_, value)| value.clone())
            .or_else(|| {
                let known: Vec<&str> = words.iter().map(|(word, _)| *word).collect();
                self.error(
                    node.mark,
                    format!(
                        "`{written}` is not one of {}{}",
                        known.join(", "),
                        did_you_mean(&written, known.iter().copied())
                    ),
                )
            })
    }

    pub fn direction(&mut self, node: &Node) -> Option<Direction> {
        let initials = Direction::WORDS.iter().map(|&(word, it)| (&word[..1], it));
        let words: Vec<_> = Direction::WORDS.iter().copied().chain(initials).collect();
        self.word(node, &words)
    }

    pub fn colour(&mut self, node: &Node) -> Option<Colour> {
        let digits = node
            .text()
            .map(|text| text.trim_start_matches('#'))
            .filter(|digits| digits.len() == 6 && digits.chars().all(|it| it.is_ascii_hexdigit()));
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Colour::hex)
            .or_else(|| self.expected(node, "a colour in quotes, such as \"#ffd45e\""))
    }

    pub fn colour_or(&mut self, fields: &mut Fields, key: &str, default: Colour) -> Colour {
        fields.get(key).and_then(|node| self.colour(node)).unwrap_or(default)
    }

    pub fn id(&mut self, node: &Node, category: Category) -> Option<Id> {
        let written = self.text(node)?;
        let names = &self.catalog.names;
        match names.find(category, &written, self.scope) {
            Some(id) => Some(id.clone()),
            None if self.is_full() || self.report.problems.len() >= MOST_HINTS => {
                self.error(node.mark, format!("there is no {} `{written}`", category.noun()))
            }
            None => self.error(node.mark, names.explain(category, &written, self.scope)),
        }
    }
}
