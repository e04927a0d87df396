//! From bytes to a tree of values that remember their positions.
//!
//! A streaming parser goes first, to bound depth and aliases, catch repeated keys and record
//! positions. serde_yaml, which is called nowhere else, then gives the values.

mod hints;
mod outline;

use std::collections::BTreeSet;
use std::sync::Arc;

use outline::{Outline, Shape};
use serde::Deserialize;
use serde_yaml::Value;

use crate::{Place, Problem};

/// A line and a column, from 1.
pub type Mark = (u32, u32);

#[derive(Clone, Debug)]
pub struct Node {
    pub mark: Mark,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub enum Data {
    Empty,
    /// `text` is as written, so that `1.10` or `007` can still be a name.
    Scalar {
        text: String,
        number: Option<f64>,
        flag: Option<bool>,
    },
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub mark: Mark,
    pub value: Node,
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Scalar { text, .. } => Some(text),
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
            .filter(|value| !matches!(value.data, Data::Empty))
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
    let problem = |((line, column), cause): (Mark, String)| {
        Place { file: file.clone(), line, column }.error(cause)
    };
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(offset) =
        text.find(|it| it == '\0' || (malformed && it == char::REPLACEMENT_CHARACTER))
    {
        return Err(vec![problem((
            mark_at(&text, offset),
            "this is not UTF-8 text; save the file as UTF-8".into(),
        ))]);
    }
    let Some(outline) = outline::scan(&text)
        .map_err(|faults| faults.into_iter().map(problem).collect::<Vec<_>>())?
    else {
        return Ok(Node { mark: (1, 1), data: Data::Empty });
    };
    let value = serde_yaml::Deserializer::from_str(&text)
        .next()
        .map_or(Ok(Value::Null), Value::deserialize)
        .map_err(|error| {
            let mark = error.location().map_or((1, 1), |at| (at.line() as u32, at.column() as u32));
            let hint = hints::for_syntax_error(&text, mark.0, "");
            vec![problem((mark, format!("this is not valid YAML: {error}{hint}")))]
        })?;
    combine(&outline, value).map_err(|fault| vec![problem(fault)])
}

fn mark_at(text: &str, offset: usize) -> Mark {
    let lines = text[..offset].split('\n');
    (
        lines.count() as u32,
        text[..offset].rsplit('\n').next().unwrap_or_default().chars().count() as u32 + 1,
    )
}

fn combine(outline: &Outline, value: Value) -> Result<Node, (Mark, String)> {
    let data = match (&outline.shape, value) {
        (_, Value::Tagged(tagged)) => {
            return Err((
                outline.mark,
                format!(
                    "`{}` reads as a YAML tag; put text that starts with `!` in quotes",
                    tagged.tag
                ),
            ));
        }
        (Shape::Scalar(_), Value::Null) => Data::Empty,
        (Shape::Scalar(text), value) => {
            Data::Scalar { text: text.clone(), number: value.as_f64(), flag: value.as_bool() }
        }
        (Shape::List(items), Value::Sequence(values)) if items.len() == values.len() => Data::List(
            items
                .iter()
                .zip(values)
                .map(|(item, value)| combine(item, value))
                .collect::<Result<_, _>>()?,
        ),
        (Shape::Map(pairs), Value::Mapping(values)) if pairs.len() == values.len() => {
            let entry = |((key, mark, item), value): (&(String, Mark, _), Value)| {
                Ok(Entry {
                    key: key.clone(),
                    mark: *mark,
                    value: combine(AsRef::<Outline>::as_ref(item), value)?,
                })
            };
            Data::Map(merge(
                pairs.iter().zip(values.into_values()).map(entry).collect::<Result<_, _>>()?,
            )?)
        }
        _ => return Err((outline.mark, "this YAML is ambiguous; put its text in quotes".into())),
    };
    Ok(Node { mark: outline.mark, data })
}

/// Applies `<<: *anchor`. A map's own keys win, then those of earlier anchors.
fn merge(mut entries: Vec<Entry>) -> Result<Vec<Entry>, (Mark, String)> {
    let Some(index) = entries.iter().position(|entry| entry.key == "<<") else {
        return Ok(entries);
    };
    let sources = entries.remove(index);
    let mut taken: BTreeSet<String> = entries.iter().map(|entry| entry.key.clone()).collect();
    for source in sources.value.items() {
        let Data::Map(inherited) = &source.data else {
            return Err((sources.mark, "`<<` takes a map or a list of maps".into()));
        };
        entries.extend(inherited.iter().filter(|entry| taken.insert(entry.key.clone())).cloned());
    }
    Ok(entries)
}
