//! Finding the phrases that an English text was made of.

use std::collections::HashMap;
use std::rc::Rc;

use crate::Phrase;
use crate::phrase::letters;

/// A phrase with this many letters is taken even if what is in its gaps is unknown, as a path is.
const TELLING_LETTERS: usize = 6;
/// After so many pieces of one text have been tried, the rest stays English.
const MOST_STEPS: usize = 40_000;
const LONGEST_TEXT: usize = 4000;
/// Pieces inside pieces.
const DEEPEST: usize = 100;

#[derive(Default)]
pub struct Phrasebook {
    /// Each with its message's id.
    phrases: Vec<(Phrase, String)>,
    /// Those without gaps, by their words.
    whole: HashMap<String, usize>,
    /// The same in lower case, as the game writes a name inside a sentence, or a word at its start.
    caseless: HashMap<String, usize>,
    /// Those with gaps, by their first byte. The ones that begin with a gap are under `None`.
    gapped: HashMap<Option<u8>, Vec<usize>>,
}

/// How a text is made up.
pub enum Parse<'a> {
    /// Numbers, signs, or words that are in no phrase.
    AsItIs(&'a str),
    /// A phrase without gaps by its message's id, and as it stands here.
    Whole(&'a str, &'a str),
    /// With what is in its gaps.
    Gapped(&'a (Phrase, String), Vec<Rc<Scored<'a>>>),
    Row([Rc<Scored<'a>>; 2]),
}

/// The letters that no phrase accounts for, and then the phrases that it takes. Less is better.
type Cost = (usize, usize);

pub struct Scored<'a> {
    pub parse: Parse<'a>,
    cost: Cost,
}

impl Phrasebook {
    pub fn new(phrases: impl IntoIterator<Item = Phrase>) -> Self {
        let mut book = Self::default();
        for (index, phrase) in phrases.into_iter().enumerate() {
            match &phrase.words[..] {
                [whole] => {
                    book.whole.insert(whole.clone(), index);
                    book.caseless.entry(whole.to_lowercase()).or_insert(index);
                }
                words => book.gapped.entry(words[0].bytes().next()).or_default().push(index),
            }
            let id = phrase.id();
            book.phrases.push((phrase, id));
        }
        // Of two that fit as well, the one that says more is taken.
        for gapped in book.gapped.values_mut() {
            gapped.sort_by_key(|it| std::cmp::Reverse(book.phrases[*it].0.letters()));
        }
        book
    }

    pub fn parse<'a>(&'a self, text: &'a str) -> Rc<Scored<'a>> {
        let steps = if text.len() > LONGEST_TEXT { MOST_STEPS } else { 0 };
        Search { book: self, known: HashMap::new(), steps, depth: 0 }.row(text)
    }
}

struct Search<'a> {
    book: &'a Phrasebook,
    /// By the piece of text, and whether it may be a row of several.
    known: HashMap<(&'a str, bool), Rc<Scored<'a>>>,
    steps: usize,
    depth: usize,
}

fn as_it_is(text: &str) -> Rc<Scored<'_>> {
    Rc::new(Scored { parse: Parse::AsItIs(text), cost: (letters(text), 0) })
}

/// Whether this is no place inside a word or a number.
fn is_cut(text: &str, at: usize) -> bool {
    let Some((head, tail)) = text.split_at_checked(at) else { return false };
    let Some((before, after)) = head.chars().next_back().zip(tail.chars().next()) else {
        return true;
    };
    let is_word = before.is_alphabetic()
        && after.is_alphabetic()
        && !(before.is_lowercase() && after.is_uppercase());
    !(is_word || before.is_numeric() && after.is_numeric())
}

impl<'a> Search<'a> {
    fn remembered(
        &mut self,
        key: (&'a str, bool),
        work: fn(&mut Self, &'a str) -> Rc<Scored<'a>>,
    ) -> Rc<Scored<'a>> {
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        (self.steps, self.depth) = (self.steps + 1, self.depth + 1);
        let found = if letters(key.0) == 0 { as_it_is(key.0) } else { work(self, key.0) };
        self.depth -= 1;
        self.known.insert(key, found.clone());
        found
    }

    fn is_spent(&self) -> bool {
        self.steps > MOST_STEPS || self.depth > DEEPEST
    }

    /// One phrase or several in a row. Words that are unknown may stand only as sentences of their own,
    /// or an unknown line would be translated word by word.
    fn row(&mut self, text: &'a str) -> Rc<Scored<'a>> {
        self.remembered((text, true), |search, text| {
            let mut best = search.single(text);
            for at in (1..text.len()).filter(|at| is_cut(text, *at)) {
                if best.cost <= (0, 1) || search.is_spent() {
                    break;
                }
                let (head, tail) = text.split_at(at);
                let is_break = (head.ends_with(['.', '!', '?', ':']) && tail.starts_with(' '))
                    || tail.starts_with(" (")
                    || tail.starts_with('\n');
                let is_edge = letters(head) == 0 || letters(tail) == 0;
                let first = search.single(head);
                if first.cost >= best.cost
                    || (first.cost.0 > 0
                        && !is_break
                        && !is_edge
                        && matches!(first.parse, Parse::AsItIs(_)))
                {
                    continue;
                }
                let rest = search.row(tail);
                let cost = (first.cost.0 + rest.cost.0, first.cost.1 + rest.cost.1);
                if cost < best.cost && (cost.0 == 0 || is_break || is_edge) {
                    best = Rc::new(Scored { parse: Parse::Row([first, rest]), cost });
                }
            }
            best
        })
    }

    fn single(&mut self, text: &'a str) -> Rc<Scored<'a>> {
        self.remembered((text, false), |search, text| {
            let book = search.book;
            if let Some(&index) =
                book.whole.get(text).or_else(|| book.caseless.get(&text.to_lowercase()))
            {
                return Rc::new(Scored {
                    parse: Parse::Whole(&book.phrases[index].1, text),
                    cost: (0, 1),
                });
            }
            let mut best = as_it_is(text);
            let candidates = [text.bytes().next(), None]
                .into_iter()
                .filter_map(|it| book.gapped.get(&it))
                .flatten();
            for entry @ (phrase, _) in candidates.map(|it| &book.phrases[*it]) {
                let [first, between @ .., last] = &phrase.words[..] else { continue };
                let Some(inner) =
                    text.strip_prefix(first.as_str()).and_then(|it| it.strip_suffix(last.as_str()))
                else {
                    continue;
                };
                let is_whole = is_cut(text, first.len()) && is_cut(text, text.len() - last.len());
                if !is_whole
                    || !between.iter().all(|it| inner.contains(it.as_str()))
                    || search.is_spent()
                {
                    continue;
                }
                let most_unknown = if phrase.letters() < TELLING_LETTERS { 0 } else { best.cost.0 };
                if let Some((cost, gaps)) = search.gaps(inner, between, most_unknown)
                    && (cost.0, cost.1 + 1) < best.cost
                {
                    best = Rc::new(Scored {
                        parse: Parse::Gapped(entry, gaps),
                        cost: (cost.0, cost.1 + 1),
                    });
                }
            }
            best
        })
    }

    /// The best way to cut a text at each of `between`.
    fn gaps(
        &mut self,
        text: &'a str,
        between: &[String],
        most_unknown: usize,
    ) -> Option<(Cost, Vec<Rc<Scored<'a>>>)> {
        let Some((words, later)) = between.split_first() else {
            let last = self.row(text);
            return (last.cost.0 <= most_unknown).then(|| (last.cost, vec![last]));
        };
        let mut best: Option<(Cost, Vec<_>)> = None;
        // An empty gap is tried last.
        for at in (1..=text.len()).chain([0]) {
            let Some(tail) = text.get(at..).and_then(|it| it.strip_prefix(words.as_str())) else {
                continue;
            };
            self.steps += 1;
            if !is_cut(text, at) || !is_cut(text, at + words.len()) || self.is_spent() {
                continue;
            }
            let first = self.row(&text[..at]);
            let Some(left) = most_unknown.checked_sub(first.cost.0) else { continue };
            let Some((rest, mut gaps)) = self.gaps(tail, later, left) else { continue };
            let cost = (first.cost.0 + rest.0, first.cost.1 + rest.1);
            if best.as_ref().is_none_or(|it| cost < it.0) {
                gaps.insert(0, first);
                best = Some((cost, gaps));
            }
        }
        best
    }
}
