//! A signal's name, and how far it is heard.

use super::{AnyWord, Map};
use crate::keys::Codec;
use crate::read::Reader;
use crate::yaml::{Node, Yaml};
use crate::{Shape, SignalKeys, Vocabulary, Writer};

pub struct SignalName;

impl Codec<SignalKeys> for SignalName {
    fn shape(&self) -> Shape {
        Shape::Signal
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<SignalKeys> {
        if node.text().is_none() {
            return Map.read(reader, node);
        } else if node.text().is_some_and(|it| it.trim().is_empty()) {
            return reader.refuse(&node.place, "this names no signal yet");
        }
        Some(SignalKeys {
            name: AnyWord(Vocabulary::Signal).read(reader, node)?,
            level_wide: false,
        })
    }

    fn write(&self, writer: Writer, signal: &SignalKeys) -> Yaml {
        match signal.level_wide {
            true => Map.write(writer, signal),
            false => Yaml::Scalar(signal.in_level(writer.frame)),
        }
    }
}
