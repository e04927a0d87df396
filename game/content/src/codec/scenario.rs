//! A scenario's moves, and what it expects.

use crate::keys::{Codec, Entries};
use crate::read::Reader;
use crate::yaml::{Node, Yaml};
use crate::{Expectation, Moves, Place, Shape, Writer, limits};

/// Words such as `e*3 wait`, as one text or a list of them. The word `reload` parts them into stretches.
pub struct MoveList;

const RELOAD: &str = "reload";

impl Codec<Vec<Moves>> for MoveList {
    fn shape(&self) -> Shape {
        Shape::Moves
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<Moves>> {
        let text = reader.list(node, Reader::text)?.join(" ");
        let words: Vec<&str> = text.split_whitespace().collect();
        let stretches: Vec<String> =
            words.split(|it| it.eq_ignore_ascii_case(RELOAD)).map(|it| it.join(" ")).collect();
        if stretches.len() > limits::RELOADS + 1 {
            return reader.refuse(
                &node.place,
                format!("more than {} reloads, which is the limit", limits::RELOADS),
            );
        }
        // Read as one first, since the limit is on the moves in all.
        let read = stretches
            .join(" ")
            .parse::<Moves>()
            .and_then(|_| stretches.iter().map(|it| it.parse()).collect());
        read.map_or_else(|cause| reader.refuse(&node.place, cause), Some)
    }

    fn write(&self, _: Writer, stretches: &Vec<Moves>) -> Yaml {
        let texts: Vec<String> = stretches.iter().map(Moves::to_string).collect();
        Yaml::scalar(texts.join(&format!(" {RELOAD} ")).trim())
    }
}

pub struct Expectations;

impl Codec<Vec<(Place, Expectation)>> for Expectations {
    fn shape(&self) -> Shape {
        Shape::map_of::<Expectation>()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<(Place, Expectation)>> {
        // She may end on another level.
        if reader.document.root.get(crate::Scenario::BELOW).is_some() {
            reader.within.layout = None;
        }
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
