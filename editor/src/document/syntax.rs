//! Where each value of a YAML text begins and ends.

use std::ops::Range;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span};

pub struct Syntax {
    /// In bytes. It leaves out an anchor before the value, and a comment after it.
    pub span: Range<usize>,
    pub form: Form,
}

pub enum Form {
    /// A scalar on one or more lines, or an alias.
    Leaf,
    /// Nothing is written; the span is meaningless.
    Blank,
    List {
        items: Vec<Syntax>,
        flow: bool,
    },
    Map {
        entries: Vec<Entry>,
        flow: bool,
    },
}

pub struct Entry {
    pub key: String,
    pub key_span: Range<usize>,
    pub value: Syntax,
}

impl Entry {
    pub fn span(&self, text: &str) -> Range<usize> {
        self.key_span.start..if matches!(self.value.form, Form::Blank) {
            self.after_colon(text)
        } else {
            self.value.span.end
        }
    }

    pub fn after_colon(&self, text: &str) -> usize {
        let rest = &text[self.key_span.end..];
        rest.trim_start()
            .strip_prefix(':')
            .map_or(self.key_span.end, |after| text.len() - after.len())
    }
}

struct Scanner<'a> {
    text: &'a str,
    /// The parser counts characters. Empty if they are all one byte long.
    offsets: Vec<usize>,
    events: std::vec::IntoIter<(Event<'a>, Span)>,
}

/// For text that the game's reader has accepted, which bounds its depth. `None` if it holds no value.
pub fn scan(text: &str) -> Option<Syntax> {
    let is_value =
        |(event, _): &(Event, Span)| !matches!(event, Event::StreamStart | Event::DocumentStart(_));
    let events: Vec<_> =
        Parser::new_from_str(text).map_while(Result::ok).filter(is_value).collect();
    let offsets = if text.is_ascii() {
        Vec::new()
    } else {
        text.char_indices().map(|(offset, _)| offset).collect()
    };
    Scanner { text, offsets, events: events.into_iter() }
        .value()
        .ok()
        .map(|(syntax, _)| syntax)
        .filter(|it| !matches!(it.form, Form::Blank))
}

impl Scanner<'_> {
    fn offset(&self, marker: Marker) -> usize {
        if self.offsets.is_empty() {
            marker.index().min(self.text.len())
        } else {
            self.offsets.get(marker.index()).copied().unwrap_or(self.text.len())
        }
    }

    /// The parser starts a value at its anchor or tag, which an edit must leave in place.
    fn past_anchor(&self, start: usize) -> usize {
        let mut rest = &self.text[start..];
        while rest.starts_with(['&', '!']) {
            rest = rest
                .trim_start_matches(|it: char| !it.is_whitespace() && !",[]{}".contains(it))
                .trim_start();
        }
        self.text.len() - rest.len()
    }

    /// The next value with its text, or else where the enclosing one ends.
    fn value(&mut self) -> Result<(Syntax, String), usize> {
        let (event, span) = self.events.next().ok_or(self.text.len())?;
        let start = self.past_anchor(self.offset(span.start));
        let end = self.offset(span.end).max(start);
        let leaf = |end| Syntax { span: start..end, form: Form::Leaf };
        Ok(match event {
            Event::Scalar(text, ScalarStyle::Plain, ..)
                if !text
                    .chars()
                    .next()
                    .is_some_and(|first| self.text[start..].starts_with(first)) =>
            {
                (Syntax { span: start..start, form: Form::Blank }, String::new())
            }
            Event::Scalar(text, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted, ..) => {
                (leaf(self.closing_quote(start)), text.into_owned())
            }
            Event::Scalar(text, ..) => {
                (leaf(start + self.text[start..end].trim_end().len()), text.into_owned())
            }
            Event::Alias(_) => (leaf(end), String::new()),
            Event::SequenceStart(..) => (self.collection(start, false), String::new()),
            Event::MappingStart(..) => (self.collection(start, true), String::new()),
            _ => return Err(start),
        })
    }

    fn collection(&mut self, start: usize, is_map: bool) -> Syntax {
        let mut children = Vec::new();
        let closing = loop {
            match self.value() {
                Ok(child) => children.push(child),
                Err(closing) => break closing,
            }
        };
        let (opener, closer) = if is_map { ('{', '}') } else { ('[', ']') };
        let flow = self.text[start..].starts_with(opener)
            && children.first().is_none_or(|(first, _)| first.span.start > start);
        let mut children = children.into_iter();
        let (form, last) = if is_map {
            let entry = || {
                children.next().zip(children.next()).map(|((key, name), (value, _))| Entry {
                    key: name,
                    key_span: key.span,
                    value,
                })
            };
            let entries: Vec<Entry> = std::iter::from_fn(entry).collect();
            let last = entries.last().map(|it| it.span(self.text).end);
            (Form::Map { entries, flow }, last)
        } else {
            let items: Vec<Syntax> = children.map(|(item, _)| item).collect();
            let last = items.last().map(|it| it.span.end);
            (Form::List { items, flow }, last)
        };
        let end = if flow {
            self.text[closing..].find(closer).map_or(closing, |it| closing + it + 1)
        } else {
            last.unwrap_or(start)
        };
        Syntax { span: start..end, form }
    }

    fn closing_quote(&self, start: usize) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = start + 1;
        while at < bytes.len() {
            match (bytes[start], bytes[at], bytes.get(at + 1)) {
                (b'"', b'\\', _) | (b'\'', b'\'', Some(b'\'')) => at += 2,
                (quote, byte, _) if quote == byte => return at + 1,
                _ => at += 1,
            }
        }
        bytes.len()
    }
}
