//! A scenario's moves, and what it expects.

use crate::keys::{Codec, Entries};
use crate::read::Reader;
use crate::yaml::{Node, Yaml};
use crate::{Expectation, Moves, Place, Shape, Writer};

/// Words such as `e*3 wait`, as one text or a list of them.
pub struct MoveList;

impl Codec<Moves> for MoveList {
    fn shape(&self) -> Shape {
        Shape::Moves
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Moves> {
        let words = reader.list(node, Reader::text)?.join(" ");
        words.parse().map_or_else(|cause| reader.refuse(&node.place, cause), Some)
    }

    fn write(&self, _: Writer, moves: &Moves) -> Yaml {
        Yaml::scalar(moves)
    }
}

pub struct Expectations;

impl Codec<Vec<(Place, Expectation)>> for Expectations {
    fn shape(&self) -> Shape {
        Shape::map_of::<Expectation>()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<(Place, Expectation)>> {
        let problems_before = reader.report.problems.len();
        let all = reader.map(node, |reader, fields| Some(Expectation::read_all(reader, fields)))?;
        if all.is_empty() && reader.report.problems.len() == problems_before {
            let cause = "this scenario expects nothing, so it could never fail";
            return reader.refuse(&node.place, cause);
        }
        Some(all)
    }

    fn write(&self, writer: Writer, all: &Vec<(Place, Expectation)>) -> Yaml {
        let mut map = Yaml::Null;
        for (_, expectation) in all {
            expectation.write_into(writer, &mut map);
        }
        map
    }
}
