//! A campaign's levels and forks.

use super::{Filled, IdOf, Map};
use crate::keys::Codec;
use crate::read::Reader;
use crate::yaml::{Data, Node, Yaml};
use crate::{Category, Leg, Route, Shape, Writer};

pub struct Levels;

impl Codec<Route> for Levels {
    fn shape(&self) -> Shape {
        Shape::list(Shape::Leg)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Route> {
        Filled(LevelOrFork, "level").read(reader, node).map(Route)
    }

    fn write(&self, writer: Writer, route: &Route) -> Yaml {
        Filled(LevelOrFork, "level").write(writer, &route.0)
    }
}

struct LevelOrFork;

impl Codec<Leg> for LevelOrFork {
    fn shape(&self) -> Shape {
        Shape::Leg
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Leg> {
        match node.data {
            Data::Map(_) => {
                let branches = node.get(Leg::FORK).map_or(&[][..], Node::items).iter();
                match branches.flat_map(Node::items).find(|it| it.get(Leg::FORK).is_some()) {
                    Some(inner) => reader.refuse(
                        &inner.place,
                        "a branch cannot fork again; put the second fork after the first",
                    ),
                    None => Map.read(reader, node),
                }
            }
            Data::List(_) => reader.expected(node, "a level, or `{fork: [[a, b], [c, d]]}`"),
            _ => Some(Leg { branches: vec![vec![IdOf(Category::Level).read(reader, node)?]] }),
        }
    }

    fn write(&self, writer: Writer, leg: &Leg) -> Yaml {
        match leg.branches.concat()[..] {
            [ref only] => IdOf(Category::Level).write(writer, only),
            _ => Map.write(writer, leg),
        }
    }
}
