//! Plain values, and the problems with them.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Images, SharedTile, Use};
use crate::load::{Document, Merged};
use crate::names::composed;
use crate::yaml::{Data, Node};
use crate::{
    Catalog, Category, FileType, Id, Place, Problem, Vocabulary, Word, Written, did_you_mean,
    limits,
};

/// What a pack's files are read against.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    /// The packs before this one, and every id of this one.
    pub catalog: &'a Catalog,
    pub merged: &'a Merged,
    /// Where bare ids are looked up.
    pub scope: &'a [String],
    pub images: &'a Images<'a>,
}

/// What reading a pack has turned up so far.
#[derive(Default)]
pub struct Report {
    pub problems: Vec<Problem>,
    /// References to check once every kind is read.
    pub uses: Vec<Use>,
    /// Tiles that may hold several things, to check at the same time.
    pub shared_tiles: Vec<SharedTile>,
    /// The things that its layouts draw, counting every option.
    pub things_drawn: usize,
    pub written: Written,
}

/// What the keys that were read earlier mean for the value that is being read.
pub struct Within {
    /// The document's type, or under `with` that of the thing that is overridden.
    pub file_type: FileType,
    /// The width and height of the layout that places must lie in.
    pub layout: Option<(i32, i32)>,
    /// How many references enclose it.
    pub references: usize,
    /// How many cells the file's image has.
    pub cells: Option<u32>,
    /// The names in the file's table of animations.
    pub animations: BTreeSet<String>,
    /// The name of the animation that it is part of.
    pub animation: String,
    /// How many frames that animation has.
    pub frames: Option<usize>,
}

/// Reads one document.
pub struct Reader<'a> {
    pub sources: Sources<'a>,
    pub document: &'a Document,
    pub report: &'a mut Report,
    pub within: Within,
    errors: usize,
    warnings: usize,
}

impl<'a> Reader<'a> {
    pub fn new(sources: Sources<'a>, document: &'a Document, report: &'a mut Report) -> Self {
        let within = Within {
            file_type: document.file_type,
            layout: None,
            references: 0,
            cells: None,
            animations: BTreeSet::new(),
            animation: String::new(),
            frames: None,
        };
        Self { sources, document, report, within, errors: 0, warnings: 0 }
    }

    /// The id of the document.
    pub fn id(&self) -> Id {
        self.document.id.clone()
    }

    /// The sprite that has the document's name, or else that of the nearest ancestor with one.
    pub fn own_sprite(&self) -> Option<Id> {
        let Sources { catalog, scope, .. } = self.sources;
        let find = |stem, scope| catalog.names.find(Category::Sprite, stem, scope).cloned();
        let [first, variants @ ..] = &self.document.origins[..] else {
            return find(&self.document.stem, scope);
        };
        let own = variants.iter().rev().find_map(|it| catalog.names.get(Category::Sprite, &it.own));
        own.cloned()
            .or_else(|| find(first.own.name(), first.pack.as_ref().map_or(scope, |it| &it.scope)))
    }

    /// Where the bare ids in a value are looked up, which is as the pack that wrote it would.
    pub fn scope_of(&self, node: &Node) -> &'a [String] {
        self.document.pack_of(&node.place).map_or(self.sources.scope, |it| &it.scope)
    }

    /// Whether further problems in this file would go unlisted.
    pub fn is_full(&self) -> bool {
        self.errors > limits::PROBLEMS_PER_FILE
    }

    pub fn error(&mut self, place: &Place, cause: impl Display) {
        if self.errors < limits::PROBLEMS_PER_FILE {
            self.report.problems.push(self.blamed(place, cause));
        } else if self.errors == limits::PROBLEMS_PER_FILE {
            let cause = "there are more problems in this file, which are not listed";
            self.report.problems.push(place.error(cause));
        }
        self.errors += 1;
    }

    /// What was right in an earlier pack is wrong only through this one's variant or patch.
    fn blamed(&self, place: &Place, cause: impl Display) -> Problem {
        let own = self.document.origins.iter().rfind(|it| it.pack.is_none());
        match own.filter(|_| self.document.pack_of(place).is_some()) {
            Some(own) => Place::start_of(own.file.clone()).error(format!(
                "{cause}, in what this is merged with at {}:{}",
                place.file, place.line
            )),
            None => place.error(cause),
        }
    }

    pub fn warn(&mut self, place: &Place, cause: impl Display) {
        if self.warnings < limits::PROBLEMS_PER_FILE && self.document.pack_of(place).is_none() {
            self.report.problems.push(place.warning(cause));
        }
        self.warnings += 1;
    }

    /// Reports an error, and gives no value.
    pub fn refuse<T>(&mut self, place: &Place, cause: impl Display) -> Option<T> {
        self.error(place, cause);
        None
    }

    pub fn expected<T>(&mut self, node: &Node, what: &str) -> Option<T> {
        let found = match &node.data {
            Data::Empty => "nothing".to_owned(),
            Data::Scalar { text, .. } => format!("`{}`", text.chars().take(60).collect::<String>()),
            Data::List(items) => format!("a list of {}", items.len()),
            Data::Map(_) => "a map".to_owned(),
        };
        self.refuse(&node.place, format!("expected {what}, but found {found}"))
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

    pub fn text(&mut self, node: &Node) -> Option<String> {
        node.text().map(|text| composed(text.trim())).or_else(|| self.expected(node, "text"))
    }

    /// As [`text`](Self::text), and records it for translators.
    pub fn shown_text(&mut self, node: &Node) -> Option<String> {
        let text = self.text(node)?;
        if self.document.file_type != FileType::Scenario
            && self.document.pack_of(&node.place).is_none()
        {
            self.report.written.texts.insert(text.clone());
        }
        Some(text)
    }

    /// Records a word, so that it can be compared with those of every other file.
    pub fn note(&mut self, vocabulary: Vocabulary, text: &str, place: &Place) {
        if self.document.pack_of(place).is_none() {
            let (text, place) = (text.to_owned(), place.clone());
            self.report.written.words.push(Word { vocabulary, text, place });
        }
    }

    pub fn decimal(&mut self, node: &Node, range: RangeInclusive<f64>) -> Option<f64> {
        node.number().filter(|it| range.contains(it)).or_else(|| {
            self.expected(node, &format!("a number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn number(&mut self, node: &Node, range: RangeInclusive<i32>) -> Option<i32> {
        let number = self.decimal(node, f64::from(*range.start())..=f64::from(*range.end()))?;
        if number.fract() == 0.0 {
            Some(number as i32)
        } else {
            self.expected(node, "a whole number")
        }
    }

    /// `what` describes the pair, for when the node is not one.
    pub fn pair(
        &mut self,
        node: &Node,
        range: RangeInclusive<i32>,
        what: &str,
    ) -> Option<(i32, i32)> {
        let [first, second] = node.items() else { return self.expected(node, what) };
        self.number(first, range.clone()).zip(self.number(second, range))
    }

    /// The value that goes with the word that is written, in either case.
    pub fn word<'w, T>(
        &mut self,
        node: &Node,
        words: impl Iterator<Item = (&'w str, T)> + Clone,
    ) -> Option<T> {
        let written = self.text(node)?;
        let found = words.clone().find(|(word, _)| word.eq_ignore_ascii_case(&written));
        found.map(|(_, value)| value).or_else(|| {
            let known: Vec<&str> = words.map(|(word, _)| word).collect();
            let (listed, hint) = (known.join(", "), did_you_mean(&written, known));
            self.refuse(&node.place, format!("`{written}` is not one of {listed}{hint}"))
        })
    }
}
