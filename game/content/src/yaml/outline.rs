//! The first pass: a file's shape and positions, within the limits.

use std::collections::BTreeMap;
use std::rc::Rc;

use saphyr_parser::{Event, Marker, Parser, ScanError};

use super::Mark;
use crate::limits;

pub struct Outline {
    pub mark: Mark,
    pub shape: Shape,
    /// Values and bytes, with aliases written out.
    weight: usize,
    height: usize,
}

pub enum Shape {
    Scalar(String),
    List(Vec<Rc<Outline>>),
    Map(Vec<(String, Mark, Rc<Outline>)>),
}

type Fault = (Mark, String);

/// A list or map whose end has not come yet.
struct Open {
    mark: Mark,
    anchor: usize,
    children: Vec<Rc<Outline>>,
}

#[derive(Default)]
struct Scan {
    open: Vec<Open>,
    anchors: BTreeMap<usize, Rc<Outline>>,
    alias_growth: usize,
    root: Option<Rc<Outline>>,
    faults: Vec<Fault>,
}

/// `None` for a file with nothing in it.
pub fn scan(text: &str) -> Result<Option<Rc<Outline>>, Vec<Fault>> {
    let mut scan = Scan::default();
    for event in Parser::new_from_str(text) {
        let taken = event
            .map_err(|error| syntax_fault(text, &error))
            .and_then(|(event, span)| scan.take(event, mark(&span.start)));
        if let Err(fault) = taken {
            scan.faults.push(fault);
            break;
        }
    }
    if scan.faults.is_empty() { Ok(scan.root) } else { Err(scan.faults) }
}

fn mark(marker: &Marker) -> Mark {
    (marker.line() as u32, marker.col() as u32 + 1)
}

fn too_deep() -> String {
    format!("the nesting is deeper than the limit of {}", limits::YAML_DEPTH)
}

fn syntax_fault(text: &str, error: &ScanError) -> Fault {
    let mark = mark(error.marker());
    // The scanner looks ahead through brackets, and so can meet its own limit before ours.
    if error.info().contains("recursion limit") {
        return (mark, too_deep());
    }
    let hint = super::hints::for_syntax_error(text, mark.0, error.info());
    (mark, format!("this is not valid YAML: {}{hint}", error.info()))
}

impl Scan {
    fn take(&mut self, event: Event, mark: Mark) -> Result<(), Fault> {
        match event {
            Event::Scalar(text, _, anchor, _) => {
                let outline = Outline {
                    mark,
                    weight: 1 + text.len(),
                    height: 0,
                    shape: Shape::Scalar(text.into_owned()),
                };
                self.add(Rc::new(outline), anchor)
            }
            Event::Alias(anchor) => {
                let outline = self
                    .anchors
                    .get(&anchor)
                    .ok_or((mark, "this alias refers to itself".to_owned()))?
                    .clone();
                self.alias_growth += outline.weight;
                if self.alias_growth > limits::YAML_ALIAS_GROWTH {
                    return Err((
                        mark,
                        format!(
                            "aliases add more than the limit of {} MiB",
                            limits::YAML_ALIAS_GROWTH >> 20
                        ),
                    ));
                }
                if self.open.len() + outline.height > limits::YAML_DEPTH {
                    return Err((mark, too_deep()));
                }
                self.add(outline, 0)
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                self.open.push(Open { mark, anchor, children: Vec::new() });
                if self.open.len() > limits::YAML_DEPTH { Err((mark, too_deep())) } else { Ok(()) }
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(Open { mark, anchor, children }) = self.open.pop() else { return Ok(()) };
                let weight = 1 + children.iter().map(|child| child.weight).sum::<usize>();
                let height = 1 + children.iter().map(|child| child.height).max().unwrap_or(0);
                let shape = if event == Event::MappingEnd {
                    self.pair_up(&children)?
                } else {
                    Shape::List(children)
                };
                self.add(Rc::new(Outline { mark, shape, weight, height }), anchor)
            }
            _ => Ok(()),
        }
    }

    fn add(&mut self, outline: Rc<Outline>, anchor: usize) -> Result<(), Fault> {
        if anchor != 0 {
            self.anchors.insert(anchor, outline.clone());
        }
        self.check_rows()?;
        match (self.open.last_mut(), &outline.shape) {
            (Some(parent), _) => parent.children.push(outline),
            (None, _) if self.root.is_none() => self.root = Some(outline),
            // A stray `---` at the end begins a document with nothing in it.
            (None, Shape::Scalar(text)) if text.is_empty() || text == "~" => {}
            (None, _) => {
                return Err((
                    outline.mark,
                    "a second document begins here; keep one thing in each file".into(),
                ));
            }
        }
        Ok(())
    }

    /// Reading a million rows, only to refuse them, would take seconds.
    fn check_rows(&self) -> Result<(), Fault> {
        match &self.open[..] {
            [file, rows]
                if rows.children.len() >= limits::LAYOUT_SIDE as usize
                    && file.children.last().is_some_and(
                        |key| matches!(&key.shape, Shape::Scalar(it) if it == "layout"),
                    ) =>
            {
                Err((rows.mark, limits::too_many_rows()))
            }
            _ => Ok(()),
        }
    }

    fn pair_up(&mut self, children: &[Rc<Outline>]) -> Result<Shape, Fault> {
        let mut first_lines = BTreeMap::new();
        let mut pairs = Vec::new();
        for [key, value] in children.as_chunks().0 {
            let Shape::Scalar(name) = &key.shape else {
                return Err((key.mark, "a key must be plain text; put it in quotes".into()));
            };
            if let Some(line) = first_lines.insert(name, key.mark.0)
                && self.faults.len() < limits::PROBLEMS_PER_FILE
            {
                self.faults.push((
                    key.mark,
                    format!("the key `{name}` is repeated; it is also on line {line}"),
                ));
            }
            pairs.push((name.clone(), key.mark, value.clone()));
        }
        Ok(Shape::Map(pairs))
    }
}
