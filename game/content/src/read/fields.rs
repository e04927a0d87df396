//! The keys of one map, and which of them a reader asked for.

use super::Reader;
use crate::did_you_mean;
use crate::yaml::{Data, Node};

/// Keys that plainly mean "none" with nothing after them, as when every item is commented out.
const MAY_BE_BLANK: [&str; 15] = [
    "behaviours",
    "description",
    "drops",
    "immune",
    "include",
    "inventory",
    "legend",
    "recipe",
    "requires",
    "scatter",
    "statuses",
    "things",
    "verbs",
    "was",
    "with",
];

pub struct Fields<'n> {
    pub node: &'n Node,
    known: Vec<String>,
    missing: Vec<&'static str>,
}

impl<'n> Fields<'n> {
    pub fn get(&mut self, key: &str) -> Option<&'n Node> {
        if !self.known.iter().any(|known| known == key) {
            self.known.push(key.to_owned());
        }
        self.node.get(key)
    }

    /// As `get`, but [`Reader::finish`] reports it if it is missing.
    pub fn need(&mut self, key: &'static str) -> Option<&'n Node> {
        let found = self.get(key);
        if found.is_none() {
            self.missing.push(key);
        }
        found
    }
}

impl Reader<'_> {
    pub fn fields<'n>(&mut self, node: &'n Node) -> Option<Fields<'n>> {
        match node.data {
            Data::Map(_) | Data::Empty => {
                Some(Fields { node, known: Vec::new(), missing: Vec::new() })
            }
            _ => self.expected(node, "a map of `key: value` pairs"),
        }
    }

    /// Reads a map with `read`, and then reports its unknown and missing keys.
    pub fn map<T>(
        &mut self,
        node: &Node,
        read: impl FnOnce(&mut Self, &mut Fields) -> Option<T>,
    ) -> Option<T> {
        let mut fields = self.fields(node)?;
        let value = read(self, &mut fields);
        self.finish(fields);
        value
    }

    pub fn finish(&mut self, mut fields: Fields) {
        for entry in fields.node.entries().iter().filter(|entry| !fields.known.contains(&entry.key))
        {
            if self.is_full() {
                return;
            }
            let mut hint = did_you_mean(&entry.key, fields.known.iter().map(String::as_str));
            // One misspelling is one problem.
            fields.missing.retain(|key| !hint.contains(&format!("`{key}`")));
            if entry.key.contains(':') {
                hint = "; put a space after the colon".into();
            } else if hint.is_empty()
                && matches!(entry.value.data, Data::Empty)
                && entry.key.contains(' ')
            {
                hint = "; inside `{ }`, put text that has a comma in quotes".into();
            } else if hint.is_empty() {
                hint = format!("; the keys here are {}", fields.known.join(", "));
            }
            self.error::<()>(entry.mark, format!("unknown key `{}`{hint}", entry.key));
        }
        for entry in
            fields.node.entries().iter().filter(|entry| matches!(entry.value.data, Data::Empty))
        {
            if fields.known.contains(&entry.key) && !MAY_BE_BLANK.contains(&entry.key.as_str()) {
                fields.missing.retain(|key| *key != entry.key);
                self.error::<()>(
                    entry.mark,
                    format!(
                        "`{}` has no value; if its value starts with `#`, put that in quotes",
                        entry.key
                    ),
                );
            }
        }
        for key in fields.missing {
            self.error::<()>(fields.node.mark, format!("`{key}` is missing"));
        }
    }
}
