//! Codecs that are made of others.

use std::marker::PhantomData;

use crate::keys::{Codec, Group, Keyed, Record};
use crate::read::Reader;
use crate::yaml::{Node, Yaml};
use crate::{Place, Shape, Writer};

/// The derives put this round the codec of a field that is an `Option`.
pub struct Optional<C>(pub C);

impl<T, C: Codec<T>> Codec<Option<T>> for Optional<C> {
    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Option<T>> {
        self.0.read(reader, node).map(Some)
    }

    fn write(&self, writer: Writer, value: &Option<T>) -> Yaml {
        value.as_ref().map(|it| self.0.write(writer, it)).unwrap_or_default()
    }
}

pub struct List<C>(pub C);

impl<T, C: Codec<T>> Codec<Vec<T>> for List<C> {
    fn shape(&self) -> Shape {
        Shape::list(self.0.shape())
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<T>> {
        reader.list(node, |reader, item| self.0.read(reader, item))
    }

    fn write(&self, writer: Writer, items: &Vec<T>) -> Yaml {
        Yaml::List(items.iter().map(|it| self.0.write(writer, it)).collect())
    }
}

/// A list with at least one item. The text is what an item is called.
pub struct Filled<C>(pub C, pub &'static str);

impl<T, C: Codec<T>> Codec<Vec<T>> for Filled<C> {
    fn shape(&self) -> Shape {
        Shape::list(self.0.shape())
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<T>> {
        if node.items().is_empty() {
            return reader.expected(node, &format!("at least one {}", self.1));
        }
        reader.list(node, |reader, item| self.0.read(reader, item))
    }

    fn write(&self, writer: Writer, items: &Vec<T>) -> Yaml {
        Yaml::List(items.iter().map(|it| self.0.write(writer, it)).collect())
    }
}

/// A map with the keys that the field's own type declares.
pub struct Map;

impl<T: Record> Codec<T> for Map {
    fn shape(&self) -> Shape {
        Shape::map_of::<T>()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<T> {
        reader.map(node, T::read)
    }

    fn write(&self, writer: Writer, value: &T) -> Yaml {
        value.write(writer)
    }
}

/// A map with the keys of the group `G`, which together make the field.
pub struct Joined<G>(PhantomData<G>);

impl<G> Joined<G> {
    pub const KEYS: Self = Self(PhantomData);
}

impl<G: Group> Codec<G::Model> for Joined<G> {
    fn shape(&self) -> Shape {
        Shape::map_of::<G>()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<G::Model> {
        reader.map(node, |reader, fields| G::read(reader, fields)?.into_model(reader, fields))
    }

    fn write(&self, writer: Writer, model: &G::Model) -> Yaml {
        G::from_model(model).write(writer)
    }
}

/// A value, and where it is written.
pub struct Placed<C>(pub C);

impl<T, C: Codec<T>> Codec<(T, Place)> for Placed<C> {
    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<(T, Place)> {
        Some((self.0.read(reader, node)?, node.place.clone()))
    }

    fn write(&self, writer: Writer, (value, _): &(T, Place)) -> Yaml {
        self.0.write(writer, value)
    }
}

/// A map with the keys of `T`, which is kept as it is written until its ids can be looked up.
pub struct Later<T>(PhantomData<T>);

impl<T> Later<T> {
    pub const KEYS: Self = Self(PhantomData);
}

impl<T: Keyed> Codec<Node> for Later<T> {
    fn shape(&self) -> Shape {
        Shape::map_of::<T>()
    }

    fn read(&self, _: &mut Reader, node: &Node) -> Option<Node> {
        Some(node.clone())
    }

    fn write(&self, _: Writer, node: &Node) -> Yaml {
        node.into()
    }
}
