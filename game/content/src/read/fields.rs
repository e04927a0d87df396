//! The keys of one map, and which of them were asked for.

use std::borrow::Cow;

use super::Reader;
use crate::limits::HINTS;
use crate::yaml::{Data, Entry, Node};
use crate::{Key, Place, did_you_mean};

const COMMA: &str = "inside `{ }`, put text that has a comma in quotes";

pub struct Fields<'n> {
    pub node: &'n Node,
    /// Each key that was asked for, and whether it may be blank.
    known: Vec<(Cow<'static, str>, bool)>,
    missing: Vec<&'static str>,
}

impl<'n> Fields<'n> {
    pub fn get(&mut self, key: &'static str) -> Option<&'n Node> {
        self.ask(key.into(), false)
    }

    /// As `get`, but nothing after the colon is no error.
    pub fn get_or_blank(&mut self, key: &'static str) -> Option<&'n Node> {
        self.ask(key.into(), true)
    }

    /// As `get`, but it is an error if the key is missing.
    pub fn need(&mut self, key: &'static str) -> Option<&'n Node> {
        let found = self.get(key);
        if found.is_none() {
            self.missing.push(key);
        }
        found
    }

    /// For a key whose name is not known when the game is compiled.
    pub fn ask(&mut self, key: Cow<'static, str>, may_be_blank: bool) -> Option<&'n Node> {
        let found = self.node.get(&key);
        if self.may_be_blank(&key).is_none() {
            self.known.push((key, may_be_blank));
        }
        found
    }

    /// Accepts keys that something else reads.
    pub fn pass_over(&mut self, keys: Vec<Key>) {
        self.known.extend(keys.into_iter().map(|key| (key.name.into(), key.may_be_blank)));
    }

    pub fn has(&self, key: &str) -> bool {
        self.node.get(key).is_some()
    }

    /// Where a key's value is written, or else where the map is.
    pub fn place_of(&self, key: &str) -> &'n Place {
        &self.node.get(key).unwrap_or(self.node).place
    }

    /// `None` for a key that nobody asked for.
    fn may_be_blank(&self, key: &str) -> Option<bool> {
        self.known.iter().find(|(known, _)| known == key).map(|&(_, may_be_blank)| may_be_blank)
    }

    /// Whether it has no value, and follows a text on the same line.
    fn is_rest_of_text(&self, entry: &Entry) -> bool {
        let is_text = |it: &Entry| it.value.text().is_some() && it.value.number().is_none();
        let pairs = self.node.entries().windows(2).take(HINTS);
        let mut before = pairs.filter(|it| std::ptr::eq(&it[1], entry)).map(|it| &it[0]);
        entry.value.is_empty() && before.any(|it| is_text(it) && it.place.line == entry.place.line)
    }

    fn hint_for_unknown(&mut self, entry: &Entry) -> String {
        let known = || self.known.iter().map(|(key, _)| &**key);
        let nearest = did_you_mean(&entry.key, known());
        // A misspelt key is not reported as missing too.
        self.missing.retain(|key| !nearest.contains(&format!("`{key}`")));
        if entry.key.contains(':') {
            "; put a space after the colon".into()
        } else if self.is_rest_of_text(entry) {
            format!("; {COMMA}")
        } else if !nearest.is_empty() {
            nearest
        } else if entry.value.is_empty() && entry.key.contains(' ') {
            format!("; {COMMA}")
        } else {
            format!("; the keys here are {}", known().collect::<Vec<_>>().join(", "))
        }
    }

    fn finish(mut self, reader: &mut Reader) {
        for entry @ Entry { key, place, value } in self.node.entries() {
            match self.may_be_blank(key) {
                _ if reader.is_full() => return,
                None => {
                    let hint = self.hint_for_unknown(entry);
                    reader.error(place, format!("unknown key `{key}`{hint}"));
                }
                Some(false) if value.is_empty() => {
                    self.missing.retain(|missing| missing != key);
                    let hint = if self.is_rest_of_text(entry) {
                        COMMA
                    } else {
                        "if its value starts with `#`, put that in quotes"
                    };
                    reader.error(place, format!("`{key}` has no value; {hint}"));
                }
                Some(_) => {}
            }
        }
        for key in self.missing {
            reader.error(&self.node.place, format!("`{key}` is missing"));
        }
    }
}

impl Reader<'_> {
    /// The entries of a map whose keys are the author's own, such as a legend.
    pub fn entries<'n>(&mut self, node: &'n Node) -> Option<&'n [Entry]> {
        match node.data {
            Data::Map(_) | Data::Empty => Some(node.entries()),
            _ => self.expected(node, "a map of `key: value` pairs"),
        }
    }

    /// Reads a map with `read`, and then reports its unknown, blank and missing keys.
    pub fn map<T>(
        &mut self,
        node: &Node,
        read: impl FnOnce(&mut Self, &mut Fields) -> Option<T>,
    ) -> Option<T> {
        self.entries(node)?;
        let mut fields = Fields { node, known: Vec::new(), missing: Vec::new() };
        let value = read(self, &mut fields);
        fields.finish(self);
        value
    }
}
