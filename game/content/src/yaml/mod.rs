//! From bytes to a tree of values that remember their file and position.
//!
//! A streaming parser goes first, to bound depth and aliases, catch repeated keys and record
//! positions. serde_yaml, which is called nowhere else, then gives the values.

mod hints;
mod spans;
pub mod syntax;
mod value;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Deserialize;
use serde_yaml::Value;
use syntax::{Form, LineColumn, Syntax};
pub use value::{Step, Yaml};

use crate::{Place, Problem};

/// A value as a file has it. Each knows its own file, so one tree may hold values from several.
#[derive(Clone, Debug)]
pub struct Node {
    pub place: Place,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub enum Data {
    Empty,
    /// `text` is as written, so that `1.10` or `007` can still be a name.
    Scalar {
        text: String,
        number: Option<f64>,
    },
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    /// Where the key is written.
    pub place: Place,
    pub value: Node,
}

impl Node {
    pub fn empty(place: Place) -> Self {
        Self { place, data: Data::Empty }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.data, Data::Empty)
    }

    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    /// A number counts in quotes too.
    pub fn number(&self) -> Option<f64> {
        match &self.data {
            Data::Scalar { number, text, .. } => number.or_else(|| text.trim().parse().ok()),
            _ => None,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        match &self.data {
            Data::Map(entries) => entries,
            _ => &[],
        }
    }

    /// The value of a key, unless it is missing or left empty.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries()
            .iter()
            .find(|entry| entry.key == key)
            .map(|entry| &entry.value)
            .filter(|value| !value.is_empty())
    }

    /// A list's items; anything else counts as a list of itself.
    pub fn items(&self) -> &[Node] {
        match &self.data {
            Data::List(items) => items,
            Data::Empty => &[],
            _ => std::slice::from_ref(self),
        }
    }
}

pub fn parse(file: &Arc<str>, bytes: &[u8]) -> Result<Node, Vec<Problem>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(offset) =
        text.find(|it| it == '\0' || (malformed && it == char::REPLACEMENT_CHARACTER))
    {
        let place = place(file, line_column(&text, offset));
        return Err(vec![place.error("this is not UTF-8 text; save the file as UTF-8")]);
    }
    let syntax = syntax::scan(&text).map_err(|faults| {
        faults.into_iter().map(|(at, cause)| place(file, at).error(cause)).collect::<Vec<_>>()
    })?;
    let Some(syntax) = syntax else { return Ok(Node::empty(Place::start_of(file.clone()))) };
    let value = serde_yaml::Deserializer::from_str(&text)
        .next()
        .map_or(Ok(Value::Null), Value::deserialize)
        .map_err(|error| {
            let at = error.location().map_or((1, 1), |at| (at.line() as u32, at.column() as u32));
            let hint = hints::for_syntax_error(&text, at.0, "");
            vec![place(file, at).error(format!("this is not valid YAML: {error}{hint}"))]
        })?;
    combine(file, &syntax, value).map_err(|problem| vec![problem])
}

/// The values and bytes that a file's aliases add, found without writing them out.
pub(crate) fn alias_growth(bytes: &[u8]) -> usize {
    let may_have_alias = bytes.contains(&b'&') && bytes.contains(&b'*');
    if may_have_alias { syntax::alias_growth(&encoding_rs::UTF_8.decode(bytes).0) } else { 0 }
}

fn place(file: &Arc<str>, (line, column): LineColumn) -> Place {
    Place { file: file.clone(), line, column }
}

fn line_column(text: &str, offset: usize) -> LineColumn {
    let lines = text[..offset].split('\n');
    (
        lines.count() as u32,
        text[..offset].rsplit('\n').next().unwrap_or_default().chars().count() as u32 + 1,
    )
}

/// Joins the first parser's positions to the second's values.
fn combine(file: &Arc<str>, syntax: &Syntax, value: Value) -> Result<Node, Problem> {
    let syntax = syntax.resolved();
    let here = place(file, syntax.start);
    let data = match (&syntax.form, value) {
        (_, Value::Tagged(tagged)) => {
            return Err(here.error(format!(
                "`{}` reads as a YAML tag; put text that starts with `!` in quotes",
                tagged.tag
            )));
        }
        (Form::Scalar(_), Value::Null) => Data::Empty,
        (Form::Scalar(text), value) => Data::Scalar { text: text.clone(), number: value.as_f64() },
        (Form::List { items, .. }, Value::Sequence(values)) if items.len() == values.len() => {
            let items = items.iter().zip(values).map(|(item, value)| combine(file, item, value));
            Data::List(items.collect::<Result<_, _>>()?)
        }
        (Form::Map { entries, .. }, Value::Mapping(values)) if entries.len() == values.len() => {
            let entries = entries.iter().zip(values.into_values()).map(|(entry, value)| {
                Ok(Entry {
                    key: entry.key.clone(),
                    place: place(file, entry.key_start),
                    value: combine(file, &entry.value, value)?,
                })
            });
            Data::Map(inherit(entries.collect::<Result<_, Problem>>()?)?)
        }
        _ => return Err(here.error("this YAML is ambiguous; put its text in quotes")),
    };
    Ok(Node { place: here, data })
}

/// Applies `<<: *anchor`. A map's own keys win, then those of earlier anchors.
fn inherit(mut entries: Vec<Entry>) -> Result<Vec<Entry>, Problem> {
    let Some(index) = entries.iter().position(|entry| entry.key == "<<") else {
        return Ok(entries);
    };
    let sources = entries.remove(index);
    let mut taken: BTreeSet<String> = entries.iter().map(|entry| entry.key.clone()).collect();
    for source in sources.value.items() {
        let Data::Map(inherited) = &source.data else {
            return Err(sources.place.error("`<<` takes a map or a list of maps"));
        };
        entries.extend(inherited.iter().filter(|entry| taken.insert(entry.key.clone())).cloned());
    }
    Ok(entries)
}
