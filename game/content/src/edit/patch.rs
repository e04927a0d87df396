//! Changing YAML text to hold a new value, while touching as little of it as possible.
//!
//! Each pass reads the text with the game's own reader, and mends what still differs. So an edit
//! that an alias spreads to other keys is undone by the next pass, and every result is checked.

use std::ops::Range;
use std::rc::Rc;

use super::write;
use crate::yaml::syntax::{self, Form, Pair, Syntax};
use crate::yaml::{self, Yaml};

const MOST_PASSES: usize = 200;

/// `None` if the text cannot be made to hold `new`.
pub fn patch(text: &str, old: &Yaml, new: &Yaml) -> Option<String> {
    mend(text, old, new).or_else(|| {
        // The edit may have taken away an anchor, so what its aliases stood for is written out.
        let mut patcher = Patcher { text, edits: Vec::new() };
        patcher.spell_out(&*scan(text)?, old);
        mend(&patcher.finish()?, old, new)
    })
}

fn mend(text: &str, old: &Yaml, new: &Yaml) -> Option<String> {
    let (mut text, mut current) = (text.to_owned(), old.clone());
    for _ in 0..MOST_PASSES {
        if current == *new || (current.is_null() && *new == Yaml::Map(Vec::new())) {
            return Some(text);
        }
        let mut patcher = Patcher { text: &text, edits: Vec::new() };
        match scan(&text) {
            Some(root) => patcher.value(&root, &current, new),
            None => patcher.insert_lines(text.len(), write::document(new)),
        }
        text = patcher.finish().filter(|next| *next != text)?;
        current = Yaml::from(&yaml::parse(&"".into(), text.as_bytes()).ok()?);
    }
    None
}

/// `None` if the text holds no value.
fn scan(text: &str) -> Option<Rc<Syntax>> {
    syntax::scan(text).ok().flatten().filter(|root| !root.is_blank())
}

struct Patcher<'a> {
    text: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl Patcher<'_> {
    /// An edit that overlaps an earlier one is left for the next pass.
    fn finish(mut self) -> Option<String> {
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut done) = (String::with_capacity(self.text.len()), 0);
        for (range, replacement) in self.edits {
            if range.start >= done {
                result += self.text.get(done..range.start)?;
                result += &replacement.replace('\n', newline);
                done = range.end;
            }
        }
        Some(result + self.text.get(done..)?)
    }

    fn spell_out(&mut self, syntax: &Syntax, value: &Yaml) {
        match &syntax.form {
            Form::Alias(_) => self.edits.push((syntax.span.clone(), write::flow(value))),
            Form::List { items, .. } => {
                for (item, value) in items.iter().zip(value.items()) {
                    self.spell_out(item, value);
                }
            }
            Form::Map { entries, .. } => {
                let inherited = || {
                    Yaml::Map(
                        value
                            .entries()
                            .iter()
                            .filter(|(key, _)| entries.iter().all(|it| it.key != *key))
                            .cloned()
                            .collect(),
                    )
                };
                for entry in entries {
                    match entry.key.as_str() {
                        "<<" => self.edits.push((
                            entry.span(self.text),
                            format!("<<: {}", write::flow(&inherited())),
                        )),
                        key => self.spell_out(&entry.value, value.get(key)),
                    }
                }
            }
            Form::Scalar(_) => {}
        }
    }

    fn value(&mut self, syntax: &Syntax, old: &Yaml, new: &Yaml) {
        match (&syntax.form, old, new) {
            _ if old == new => {}
            (Form::Map { entries, flow }, Yaml::Map(_), Yaml::Map(wanted))
                if !entries.is_empty()
                    && !wanted.is_empty()
                    && !loses_inherited(entries, old, new) =>
            {
                self.map(entries, *flow, old, new)
            }
            (Form::List { items, flow }, Yaml::List(old), Yaml::List(new))
                if !items.is_empty() && !new.is_empty() && items.len() == old.len() =>
            {
                self.list(items, *flow, old, new)
            }
            _ => self.edits.push((syntax.span.clone(), write::flow(new))),
        }
    }

    fn map(&mut self, entries: &[Pair], flow: bool, old: &Yaml, new: &Yaml) {
        let spans: Vec<Range<usize>> = entries.iter().map(|it| it.span(self.text)).collect();
        let is_own = |key: &String| entries.iter().any(|it| it.key == *key);
        let added: Vec<_> = new
            .entries()
            .iter()
            .filter(|(key, value)| {
                !is_own(key) && !old.entries().iter().any(|it| it.0 == *key && it.1 == *value)
            })
            .collect();
        for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.key != "<<") {
            match new.entries().iter().find(|(key, _)| *key == entry.key) {
                Some((_, value)) => self.entry(entry, flow, old.get(&entry.key), value),
                // Removing waits until what replaces it is there, so that the map is never empty.
                None if added.is_empty() => self.remove(&spans, index, flow),
                None => {}
            }
        }
        // After the entries' own edits, so that lines added inside the last one stay inside it.
        let (last, indent) = (spans[spans.len() - 1].end, self.indent(spans[0].start));
        if flow {
            self.edits.push((
                last..last,
                added
                    .iter()
                    .map(|(key, value)| format!(", {}", write::flow_entry(key, value)))
                    .collect(),
            ));
        } else if !added.is_empty() {
            self.insert_lines(
                self.line_end(last),
                added.iter().map(|(key, value)| write::block_entry(key, value, &indent)).collect(),
            );
        }
    }

    fn entry(&mut self, entry: &Pair, in_flow: bool, old: &Yaml, new: &Yaml) {
        let after_colon = entry.after_colon(self.text);
        let is_block_text = self.text[after_colon..].trim_start().starts_with(['|', '>']);
        let is_rewritten = match (&entry.value.form, new) {
            _ if old == new => return,
            (Form::Map { flow: false, entries }, Yaml::Map(wanted)) => {
                wanted.is_empty() || loses_inherited(entries, old, new)
            }
            (Form::List { flow: false, .. }, Yaml::List(wanted)) => wanted.is_empty(),
            (Form::Map { flow: false, .. } | Form::List { flow: false, .. }, _) => true,
            _ => {
                let whole = || Yaml::Null.with(&entry.key, new.clone());
                is_block_text
                    || entry.value.is_blank()
                    || (!in_flow && self.outgrows(&entry.value, &whole()))
            }
        };
        if !is_rewritten {
            return self.value(&entry.value, old, new);
        }
        let written = if in_flow {
            write::flow_entry(&entry.key, new)
        } else {
            write::block_entry(&entry.key, new, &self.indent(entry.key_span.start))
        };
        self.edits.push((entry.span(self.text), written.trim().to_owned()));
    }

    fn list(&mut self, items: &[Rc<Syntax>], flow: bool, old: &[Yaml], new: &[Yaml]) {
        let same_start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let same_end = old[same_start..]
            .iter()
            .rev()
            .zip(new[same_start..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let paired = old.len().min(new.len()) - same_end;

        let dash = |start: usize| self.text[..start].trim_end().rfind('-').unwrap_or(start);
        let spans: Vec<Range<usize>> = items
            .iter()
            .map(|it| if flow { it.span.clone() } else { dash(it.span.start)..it.span.end })
            .collect();
        for index in (same_start..paired).filter(|&it| old[it] != new[it]) {
            if !flow && self.outgrows(&items[index], &new[index]) {
                let written = write::block_item(&new[index], &self.indent(spans[index].start));
                self.edits.push((spans[index].clone(), written.trim().to_owned()));
            } else {
                self.value(&items[index], &old[index], &new[index]);
            }
        }
        let (gone, added) = (paired..old.len() - same_end, &new[paired..new.len() - same_end]);
        if flow && !gone.is_empty() {
            let range = spans.get(gone.end).map_or_else(
                || spans[gone.start - 1].end..spans[gone.end - 1].end,
                |next| spans[gone.start].start..next.start,
            );
            return self.edits.push((range, String::new()));
        }
        for index in gone {
            self.remove(&spans, index, false);
        }
        let (before, indent) =
            (paired.checked_sub(1).map(|index| spans[index].end), self.indent(spans[0].start));
        match (flow, before) {
            _ if added.is_empty() => {}
            (true, Some(at)) => self
                .edits
                .push((at..at, added.iter().map(|it| format!(", {}", write::flow(it))).collect())),
            (true, None) => self.edits.push((
                spans[0].start..spans[0].start,
                added.iter().map(|it| format!("{}, ", write::flow(it))).collect(),
            )),
            (false, Some(at)) => self.insert_lines(
                self.line_end(at),
                added.iter().map(|it| write::block_item(it, &indent)).collect(),
            ),
            (false, None) => self.edits.push((
                spans[0].start..spans[0].start,
                added.iter().map(|it| write::block_item(it, "") + &indent).collect(),
            )),
        }
    }

    /// Whether a trigger, or a part of one, has become too long for the one line that it is on.
    fn outgrows(&self, syntax: &Syntax, new: &Yaml) -> bool {
        let is_flow =
            matches!(syntax.form, Form::Map { flow: true, .. } | Form::List { flow: true, .. });
        is_flow
            && !self.text[syntax.span.clone()].contains(['\n', '*', '&'])
            && write::is_long_script(new)
    }

    /// Takes one entry or item out, with its own line if it has one.
    fn remove(&mut self, spans: &[Range<usize>], index: usize, flow: bool) {
        let Range { start, end } = spans[index];
        let has_own_line = !flow && self.text[self.line_start(start)..start].trim().is_empty();
        let range = match spans.get(index + 1) {
            _ if has_own_line => self.line_start(start)..self.line_end(end),
            Some(next) => start..next.start,
            None => spans[index.saturating_sub(1)].end.min(start)..end,
        };
        self.edits.push((range, String::new()));
    }

    fn insert_lines(&mut self, at: usize, lines: String) {
        let is_at_line_start = at == 0 || self.text[..at].ends_with('\n');
        self.edits.push((
            at..at,
            if is_at_line_start { lines } else { format!("\n{}", lines.trim_end()) },
        ));
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |it| it + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |it| at + it + 1)
    }

    fn indent(&self, at: usize) -> String {
        " ".repeat(self.text[self.line_start(at)..at].chars().count())
    }
}

/// A key that came from `<<` cannot be removed by itself.
fn loses_inherited(entries: &[Pair], old: &Yaml, new: &Yaml) -> bool {
    entries.iter().any(|it| it.key == "<<")
        && old
            .entries()
            .iter()
            .any(|(key, _)| new.get(key).is_null() && entries.iter().all(|it| it.key != *key))
}
