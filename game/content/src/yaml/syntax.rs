//! How a YAML text is laid out: where each value begins and ends, within the limits.
//!
//! Reading takes its positions from this tree, and the editor patches text by it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use saphyr_parser::{Event, Marker, Parser, ScanError, Span};

use super::spans::Spans;
use crate::{LayoutKeys, limits};

/// Both count from 1.
pub type LineColumn = (u32, u32);

type Fault = (LineColumn, String);

pub struct Syntax {
    pub start: LineColumn,
    /// In bytes. It leaves out an anchor before the value, and a comment after it.
    pub span: Range<usize>,
    pub form: Form,
    /// Values and bytes, with aliases written out.
    weight: usize,
    height: usize,
}

/// `flow` means that it is written in brackets.
pub enum Form {
    Scalar(String),
    Alias(Rc<Syntax>),
    List { items: Vec<Rc<Syntax>>, flow: bool },
    Map { entries: Vec<Pair>, flow: bool },
}

pub struct Pair {
    pub key: String,
    pub key_start: LineColumn,
    pub key_span: Range<usize>,
    pub value: Rc<Syntax>,
}

impl Syntax {
    /// Whether nothing is written, as after `key:`. Its span is then meaningless.
    pub fn is_blank(&self) -> bool {
        matches!(self.form, Form::Scalar(_)) && self.span.is_empty()
    }

    /// What an alias stands for, or else this.
    pub fn resolved(&self) -> &Self {
        if let Form::Alias(anchored) = &self.form { anchored } else { self }
    }

    fn text(&self) -> Option<&str> {
        if let Form::Scalar(text) = &self.resolved().form { Some(text) } else { None }
    }
}

impl Pair {
    pub fn span(&self, text: &str) -> Range<usize> {
        let end = if self.value.is_blank() { self.after_colon(text) } else { self.value.span.end };
        self.key_span.start..end
    }

    pub fn after_colon(&self, text: &str) -> usize {
        let rest = text[self.key_span.end..].trim_start();
        rest.strip_prefix(':').map_or(self.key_span.end, |after| text.len() - after.len())
    }
}

/// A list or map whose end has not come yet.
struct Open {
    start: LineColumn,
    offset: usize,
    anchor: usize,
    children: Vec<Rc<Syntax>>,
}

struct Scan<'a> {
    spans: Spans<'a>,
    open: Vec<Open>,
    anchors: BTreeMap<usize, Rc<Syntax>>,
    alias_growth: usize,
    root: Option<Rc<Syntax>>,
    faults: Vec<Fault>,
}

/// `None` for a file with nothing in it.
pub fn scan(text: &str) -> Result<Option<Rc<Syntax>>, Vec<Fault>> {
    let scan = run(text);
    if scan.faults.is_empty() { Ok(scan.root) } else { Err(scan.faults) }
}

/// 0 for a text with a fault, as its aliases are never written out.
pub(super) fn alias_growth(text: &str) -> usize {
    let scan = run(text);
    if scan.faults.is_empty() { scan.alias_growth } else { 0 }
}

fn run(text: &str) -> Scan<'_> {
    let mut scan = Scan {
        spans: Spans::new(text),
        open: Vec::new(),
        anchors: BTreeMap::new(),
        alias_growth: 0,
        root: None,
        faults: Vec::new(),
    };
    for event in Parser::new_from_str(text) {
        let taken = event
            .map_err(|error| syntax_fault(text, &error))
            .and_then(|(event, span)| scan.take(event, span));
        if let Err(fault) = taken {
            scan.faults.push(fault);
            break;
        }
    }
    scan
}

fn line_column(marker: &Marker) -> LineColumn {
    (marker.line() as u32, marker.col() as u32 + 1)
}

fn too_deep() -> String {
    format!("the nesting is deeper than the limit of {}", limits::YAML_DEPTH)
}

fn syntax_fault(text: &str, error: &ScanError) -> Fault {
    let at = line_column(error.marker());
    // The scanner looks ahead through brackets, and so can meet its own limit before ours.
    if error.info().contains("recursion limit") {
        return (at, too_deep());
    }
    let hint = super::hints::for_syntax_error(text, at.0, error.info());
    (at, format!("this is not valid YAML: {}{hint}", error.info()))
}

impl Scan<'_> {
    fn take(&mut self, event: Event, span: Span) -> Result<(), Fault> {
        let start = line_column(&span.start);
        match event {
            Event::Scalar(text, style, anchor, _) => {
                let (span, weight) = (self.spans.scalar(span, style, &text), 1 + text.len());
                let form = Form::Scalar(text.into_owned());
                self.add(Syntax { start, span, form, weight, height: 0 }, anchor)
            }
            Event::Alias(anchor) => {
                let anchored = self.anchors.get(&anchor).cloned();
                let anchored = anchored.ok_or((start, "this alias refers to itself".to_owned()))?;
                let Syntax { weight, height, .. } = *anchored;
                self.alias_growth += weight;
                if self.alias_growth > limits::YAML_ALIAS_GROWTH {
                    let limit = limits::YAML_ALIAS_GROWTH >> 20;
                    return Err((start, format!("aliases add more than the limit of {limit} MiB")));
                }
                if self.open.len() + height > limits::YAML_DEPTH {
                    return Err((start, too_deep()));
                }
                let span = self.spans.alias(span);
                self.add(Syntax { start, span, form: Form::Alias(anchored), weight, height }, 0)
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let offset = self.spans.start(span);
                self.open.push(Open { start, offset, anchor, children: Vec::new() });
                if self.open.len() > limits::YAML_DEPTH { Err((start, too_deep())) } else { Ok(()) }
            }
            Event::SequenceEnd | Event::MappingEnd => self.close(event == Event::MappingEnd, span),
            _ => Ok(()),
        }
    }

    fn close(&mut self, is_map: bool, closing: Span) -> Result<(), Fault> {
        let Some(Open { start, offset, anchor, children }) = self.open.pop() else { return Ok(()) };
        let weight = 1 + children.iter().map(|child| child.weight).sum::<usize>();
        let height = 1 + children.iter().map(|child| child.height).max().unwrap_or(0);
        let (text, (opener, closer)) =
            (self.spans.text, if is_map { ('{', '}') } else { ('[', ']') });
        let flow = text[offset..].starts_with(opener)
            && children.first().is_none_or(|first| first.span.start > offset);
        let (last, form) = if is_map {
            let entries = self.pair_up(&children)?;
            (entries.last().map(|it| it.span(text).end), Form::Map { entries, flow })
        } else {
            (children.last().map(|it| it.span.end), Form::List { items: children, flow })
        };
        let end = if flow {
            let closing = self.spans.offset(closing.start);
            text[closing..].find(closer).map_or(closing, |it| closing + it + 1)
        } else {
            last.unwrap_or(offset)
        };
        self.add(Syntax { start, span: offset..end, form, weight, height }, anchor)
    }

    fn add(&mut self, syntax: Syntax, anchor: usize) -> Result<(), Fault> {
        let syntax = Rc::new(syntax);
        if anchor != 0 {
            self.anchors.insert(anchor, syntax.clone());
        }
        self.check_rows()?;
        match (self.open.last_mut(), syntax.text()) {
            (Some(parent), _) => parent.children.push(syntax),
            (None, _) if self.root.is_none() => self.root = Some(syntax),
            // A stray `---` at the end begins a document with nothing in it.
            (None, Some("" | "~")) => {}
            (None, _) => {
                let cause = "a second document begins here; keep one thing in each file";
                return Err((syntax.start, cause.into()));
            }
        }
        Ok(())
    }

    /// Reading a million rows, only to refuse them, would take seconds.
    fn check_rows(&self) -> Result<(), Fault> {
        match &self.open[..] {
            [file, rows]
                if rows.children.len() >= limits::LAYOUT_SIDE as usize
                    && file.children.last().and_then(|key| key.text())
                        == Some(LayoutKeys::LAYOUT) =>
            {
                Err((rows.start, limits::too_many_rows()))
            }
            _ => Ok(()),
        }
    }

    fn pair_up(&mut self, children: &[Rc<Syntax>]) -> Result<Vec<Pair>, Fault> {
        let mut first_lines = BTreeMap::new();
        let mut pairs = Vec::new();
        for [key, value] in children.as_chunks().0 {
            let Some(name) = key.text() else {
                return Err((key.start, "a key must be plain text; put it in quotes".into()));
            };
            if let Some(line) = first_lines.insert(name, key.start.0)
                && self.faults.len() < limits::PROBLEMS_PER_FILE
            {
                let cause = format!("the key `{name}` is repeated; it is also on line {line}");
                self.faults.push((key.start, cause));
            }
            pairs.push(Pair {
                key: name.to_owned(),
                key_start: key.start,
                key_span: key.span.clone(),
                value: value.clone(),
            });
        }
        Ok(pairs)
    }
}
