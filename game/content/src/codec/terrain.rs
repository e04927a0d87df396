//! A terrain, written where a thing could be.

use super::IdOf;
use super::reference::{id_node, overrides, params, reference_map};
use crate::keys::Codec;
use crate::read::{Fields, Reader, Wanted};
use crate::yaml::{Node, Yaml};
use crate::{Category, FileType, Id, Reference, Shape, Terrain, Writer};

/// The node that names a terrain: under `terrain`, or as an id that no monster or object has.
pub fn name_in<'n>(reader: &Reader, node: &'n Node) -> Option<&'n Node> {
    if node.get(Reference::ID).is_none() && node.text().is_none() {
        return node.get(Reference::TERRAIN);
    }
    let (name, sources) = (id_node(node), reader.sources);
    let has = |category| {
        let written = name.text().unwrap_or_default().trim();
        sources.catalog.names.find(category, written, reader.scope_of(name)).is_some()
    };
    (!has(Category::Thing) && has(Category::Terrain)).then_some(name)
}

/// Reads a reference whose map has further keys, for `read_more`.
pub fn read<T>(
    reader: &mut Reader,
    (node, name): (&Node, &Node),
    wanted: Wanted,
    read_more: impl FnOnce(&mut Reader, &mut Fields) -> Option<T>,
) -> Option<(Reference, T)> {
    let mut reference = Reference::terrain(IdOf(Category::Terrain).read(reader, name)?);
    if wanted != Wanted::Anything {
        let cause = format!("`{}` is a terrain, but a monster or object goes here", reference.id);
        return reader.refuse(&node.place, cause);
    }
    let no_keys = Node::empty(node.place.clone());
    let map = if node.text().is_some() { &no_keys } else { node };
    let more = reference_map(reader, map, |reader, fields| {
        if !fields.has(Reference::ID) {
            fields.get(Reference::TERRAIN);
        }
        if let Some(with) = fields.get_or_blank(Reference::WITH) {
            let mut sample = Terrain::new(reference.id.clone());
            let written = overrides(reader, with, FileType::Object).unwrap_or_default();
            let (kept, lost): (Vec<_>, Vec<_>) =
                written.into_iter().partition(|it| sample.set(it.clone()));
            if !lost.is_empty() {
                let cause =
                    "is a terrain, so `with` changes only its name, description, sprite and light";
                reader.warn(&with.place, format!("`{}` {cause}", reference.id));
            }
            reference.with = kept;
        }
        reference.params = params(reader, fields, Terrain::params());
        read_more(reader, fields)
    })?;
    Some((reference, more))
}

/// The id of a monster or object, or else of a terrain.
pub struct PlacedId;

impl Codec<Id> for PlacedId {
    fn shape(&self) -> Shape {
        Shape::Id(Category::Thing)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Id> {
        let is_terrain = node.text().is_some() && name_in(reader, node).is_some();
        IdOf(if is_terrain { Category::Terrain } else { Category::Thing }).read(reader, node)
    }

    fn write(&self, writer: Writer, id: &Id) -> Yaml {
        IdOf(Category::Thing).write(writer, id)
    }
}
