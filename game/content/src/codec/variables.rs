//! Named numbers.

use std::collections::BTreeMap;

use waydown_plugin::limits::{VARIABLE, VARIABLE_NAME_BYTES, VARIABLES};

use super::Number;
use crate::keys::Codec;
use crate::read::Reader;
use crate::yaml::{Node, Yaml};
use crate::{Shape, TextPiece, Vocabulary, Writer, text_pieces};

/// Why a text cannot name a variable, if it cannot.
pub fn check_variable_name(name: &str) -> Result<(), String> {
    match name.len() {
        0 => Err("a variable needs a name".into()),
        1..=VARIABLE_NAME_BYTES => Ok(()),
        _ => Err(format!(
            "a variable's name is longer than the limit of {VARIABLE_NAME_BYTES} bytes"
        )),
    }
}

pub struct VariableName;

impl Codec<String> for VariableName {
    fn shape(&self) -> Shape {
        Shape::Text
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<String> {
        let name = reader.text(node)?;
        reader.note(Vocabulary::NamedVariable, &name, &node.place);
        check_variable_name(&name)
            .map_or_else(|cause| reader.refuse(&node.place, cause), |()| Some(name))
    }

    fn write(&self, _: Writer, name: &String) -> Yaml {
        Yaml::scalar(name)
    }
}

/// Text that may quote variables.
pub struct Line;

impl Codec<String> for Line {
    fn shape(&self) -> Shape {
        Shape::Text
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<String> {
        let text = reader.shown_text(node)?;
        for piece in text_pieces(&text) {
            if let TextPiece::Variable(name) = piece {
                reader.note(Vocabulary::TestedVariable, name, &node.place);
            }
        }
        Some(text)
    }

    fn write(&self, _: Writer, text: &String) -> Yaml {
        Yaml::scalar(text)
    }
}

/// A map from variables' names to values that this codec reads.
pub struct Variables<C>(pub C, pub Vocabulary);

pub const VALUES: Variables<Number> = Variables(Number(-VARIABLE, VARIABLE), Vocabulary::Variable);

impl<T, C: Codec<T>> Codec<BTreeMap<String, T>> for Variables<C> {
    fn shape(&self) -> Shape {
        Shape::Table(Box::new(self.0.shape()))
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<BTreeMap<String, T>> {
        let entries = reader.entries(node)?;
        if entries.len() > VARIABLES {
            let cause = format!("there are more variables than the limit of {VARIABLES}");
            return reader.refuse(&node.place, cause);
        }
        let mut values = BTreeMap::new();
        for entry in entries {
            reader.note(self.1, &entry.key, &entry.place);
            match check_variable_name(&entry.key) {
                Ok(()) => values
                    .extend(self.0.read(reader, &entry.value).map(|it| (entry.key.clone(), it))),
                Err(cause) => reader.error(&entry.place, cause),
            }
        }
        Some(values)
    }

    fn write(&self, writer: Writer, values: &BTreeMap<String, T>) -> Yaml {
        Yaml::Map(
            values.iter().map(|(name, it)| (name.clone(), self.0.write(writer, it))).collect(),
        )
    }
}
