//! From the parser's positions to the bytes that an edit must replace.

use std::ops::Range;

use saphyr_parser::{Marker, ScalarStyle, Span};

pub struct Spans<'a> {
    pub text: &'a str,
    /// The parser counts characters. This is the last one that was looked up, and its byte.
    cursor: (usize, usize),
    is_ascii: bool,
}

impl<'a> Spans<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, cursor: (0, 0), is_ascii: text.is_ascii() }
    }

    pub fn offset(&mut self, marker: Marker) -> usize {
        if self.is_ascii {
            return marker.index().min(self.text.len());
        }
        let (index, byte) = &mut self.cursor;
        for letter in self.text[*byte..].chars().take(marker.index().saturating_sub(*index)) {
            (*index, *byte) = (*index + 1, *byte + letter.len_utf8());
        }
        for letter in self.text[..*byte].chars().rev().take(index.saturating_sub(marker.index())) {
            (*index, *byte) = (*index - 1, *byte - letter.len_utf8());
        }
        *byte
    }

    /// The parser starts a value at its anchor or tag, which an edit must leave in place.
    pub fn start(&mut self, span: Span) -> usize {
        let mut rest = &self.text[self.offset(span.start)..];
        while rest.starts_with(['&', '!']) {
            rest = rest
                .trim_start_matches(|it: char| !it.is_whitespace() && !",[]{}".contains(it))
                .trim_start();
        }
        self.text.len() - rest.len()
    }

    pub fn alias(&mut self, span: Span) -> Range<usize> {
        let start = self.start(span);
        start..self.offset(span.end).max(start)
    }

    /// Empty if nothing is written, as after `key:`.
    pub fn scalar(&mut self, span: Span, style: ScalarStyle, value: &str) -> Range<usize> {
        let Range { start, end } = self.alias(span);
        let is_written = value.chars().next().is_some_and(|it| self.text[start..].starts_with(it));
        start..match style {
            ScalarStyle::Plain if !is_written => start,
            ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted => self.closing_quote(start),
            _ => start + self.text[start..end].trim_end().len(),
        }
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
