//! A recipe's `shape`.

use super::Complete;
use crate::keys::Codec;
use crate::read::{Reader, Sources};
use crate::yaml::{Node, Yaml};
use crate::{Category, Id, Reference, Shape, Writer};

const REFERENCE: Complete = Complete(Category::Generator);

/// A reference to a generator. Base's may be written in any case, as the format's own words may.
pub struct Generator;

impl Codec<Reference> for Generator {
    fn shape(&self) -> Shape {
        REFERENCE.shape()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Reference> {
        let (Sources { catalog, .. }, scope) = (reader.sources, reader.scope_of(node));
        if let Some(written) = node.text().map(str::trim)
            && catalog.names.find(Category::Generator, written, scope).is_none()
            && let in_base = Id::new(Id::BASE, &written.to_ascii_lowercase())
            && catalog.behaviour(Category::Generator, &in_base).is_some()
        {
            return Some(in_base.into());
        }
        REFERENCE.read(reader, node)
    }

    fn write(&self, writer: Writer, used: &Reference) -> Yaml {
        REFERENCE.write(writer, used)
    }
}
