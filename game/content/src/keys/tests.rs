//! A declaration that holds its own kind, as no file's does.

use super::{Codec, Keyed, Record};
use crate::codec::{IdOf, List, Map, Number, Text};
use crate::load::{Document, Merged};
use crate::read::{Images, Reader, Report, Sources};
use crate::yaml::{self, Node, Yaml};
use crate::{Catalog, Category, Id, PackFiles, Schema, Shape, Writer};

#[derive(Debug, PartialEq, Record)]
struct Question {
    /// What is asked.
    #[key(Text, required)]
    text: String,
    /// What it costs.
    #[key(Number(0, 9), default = 1)]
    price: i32,
    /// What it gives.
    #[key(IdOf(Category::Status))]
    gives: Option<Id>,
    /// What is asked next.
    #[key(List(Map), name = "do")]
    next: Vec<Question>,
}

fn parse(file: &str, text: &str) -> Node {
    yaml::parse(&file.into(), text.as_bytes()).unwrap()
}

fn read(root: Node) -> (Option<Question>, Vec<String>) {
    let files = PackFiles::memory("", [("", &[][..]); 0]);
    let (catalog, merged) = (&Catalog::default(), &Merged::default());
    let sources = Sources { catalog, merged, scope: &[], images: &Images::new(&files) };
    let (document, mut report) = (Document::of_pack("it", root), Report::default());
    let question = Map.read(&mut Reader::new(sources, &document, &mut report), &document.root);
    (question, report.problems.iter().map(ToString::to_string).collect())
}

#[test]
fn one_declaration_reads_writes_and_describes_a_key() {
    let (question, problems) = read(parse("a", "{text: Well?, do: {text: Sure?, price: 3, do: }}"));
    assert_eq!(problems, [""; 0]);
    let schema = Schema { catalog: &Catalog::default(), pack: "it" };
    assert_eq!(
        question.unwrap().write(Writer::new(schema)),
        Yaml::parse("{text: Well?, price: 1, do: [{text: Sure?, price: 3, do: []}]}")
    );
    let [text, price, _, next] = Question::keys() else { panic!("there are four keys") };
    assert_eq!((text.required, &*text.help), (true, "What is asked."));
    assert_eq!((&price.shape, price.default.number()), (&Shape::Number(0, 9), Some(1)));
    assert_eq!(
        (&*next.name, &next.shape),
        (Question::DO, &Shape::list(Shape::map_of::<Question>()))
    );
}

#[test]
fn ids_are_found_at_any_depth() {
    let mut value = Yaml::parse("{gives: a, do: [{text: a, do: {gives: a}}]}");
    let schema = Schema { catalog: &Catalog::default(), pack: "it" };
    schema.visit(&Shape::map_of::<Question>(), &mut value, &mut |shape, written| {
        if *shape == Shape::Id(Category::Status) {
            *written = Yaml::scalar("b");
        }
    });
    assert_eq!(value, Yaml::parse("{gives: b, do: [{text: a, do: {gives: b}}]}"));
}

#[test]
fn a_value_that_came_from_another_file_is_blamed_there() {
    let (own, other) = (parse("own", "text: Well?\nprise: 2"), parse("other", "\ndo: {price: 10}"));
    let data = yaml::Data::Map([own.entries(), other.entries()].concat());
    assert_eq!(
        read(Node { data, ..own }).1,
        [
            "other:2:13: error: expected a number from 0 to 9, but found `10`",
            "other:2:5: error: `text` is missing",
            "own:2:1: error: unknown key `prise`; did you mean `price`?",
        ]
    );
}
