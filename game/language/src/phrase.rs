//! One piece of English, which may have gaps for names and numbers.

use std::fmt::Write;

use waydown_content::{TextPiece, text_pieces};
use xxhash_rust::xxh3::xxh3_64;

/// How many of a phrase's words begin its message's id.
const WORDS_IN_ID: usize = 5;
const PSEUDO_LETTERS: [&str; 2] = ["àƀçďéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž", "ÀƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Phrase {
    /// What stands before, between and after the gaps. There is one more of these than of those.
    pub(crate) words: Vec<String>,
    /// Each gap's name, as a variable of Fluent's.
    pub(crate) gaps: Vec<String>,
}

/// Counts the letters in words of two or more. A lone letter is a key, or a sign.
pub(crate) fn letters(text: &str) -> usize {
    text.split(|it: char| !it.is_alphabetic())
        .map(|it| it.chars().count())
        .filter(|it| *it > 1)
        .sum()
}

impl Phrase {
    /// `{name}` is a gap, and `{{name}}` is not. `None` if there is nothing to translate.
    pub fn parse(written: &str) -> Option<Self> {
        let mut phrase = Self { words: Vec::new(), gaps: Vec::new() };
        let mut words = String::new();
        for piece in text_pieces(written.trim()) {
            match piece {
                TextPiece::Words(more) => words += more,
                TextPiece::Variable(name) => {
                    let suits_fluent = name.is_ascii() && name.starts_with(char::is_alphabetic);
                    phrase.gaps.push(if suits_fluent {
                        name.to_owned()
                    } else {
                        format!("value{}", phrase.gaps.len() + 1)
                    });
                    phrase.words.push(std::mem::take(&mut words));
                }
            }
        }
        phrase.words.push(words);
        (phrase.letters() > 0).then_some(phrase)
    }

    pub(crate) fn letters(&self) -> usize {
        self.words.iter().map(|it| letters(it)).sum()
    }

    /// The id of its Fluent message. It follows from the English alone, so a change to that makes the
    /// old message stale.
    pub fn id(&self) -> String {
        let plain = self.words.join(" ").to_ascii_lowercase();
        let words = plain.split(|it: char| !it.is_ascii_alphabetic()).filter(|it| !it.is_empty());
        let stem = words.take(WORDS_IN_ID).collect::<Vec<_>>().join("-");
        let hash = xxh3_64([&self.words[..], &self.gaps].concat().join("\0").as_bytes()) as u32;
        format!("{}-{hash:08x}", if stem.is_empty() { "text" } else { &stem })
    }

    /// In English, with these in its gaps.
    pub(crate) fn filled(&self, values: &[String]) -> String {
        let values = values.iter().map(String::as_str).chain([""]);
        self.words.iter().zip(values).flat_map(|(words, value)| [words, value]).collect()
    }

    /// A line of a Fluent file, with the English.
    pub fn message(&self) -> String {
        let mut line = format!("{} = ", self.id());
        for (index, words) in self.words.iter().enumerate() {
            for letter in words.chars() {
                _ = match letter {
                    '{' | '}' => write!(line, "{{\"{letter}\"}}"),
                    _ if letter.is_control() => {
                        write!(line, "{{\"\\u{:04X}\"}}", u32::from(letter))
                    }
                    _ => write!(line, "{letter}"),
                };
            }
            line.extend(self.gaps.get(index).map(|gap| format!("{{ ${gap} }}")));
        }
        line
    }

    /// As [`message`](Self::message), with every letter accented, and longer by a third.
    pub fn pseudo_message(&self) -> String {
        let stretched = |words: &String| {
            let (mut spare, mut done) = (words.chars().count().div_ceil(3), String::new());
            let is_vowel = |it: char| "aeiouy".contains(it);
            let mut vowels = words.chars().filter(|it| is_vowel(*it)).count();
            for letter in words.chars() {
                let place = (letter.to_ascii_lowercase() as usize).wrapping_sub('a' as usize);
                let accented =
                    PSEUDO_LETTERS[usize::from(letter.is_uppercase())].chars().nth(place);
                let more = if is_vowel(letter) { spare.div_ceil(vowels) } else { 0 };
                (spare, vowels) = (spare - more, vowels - usize::from(is_vowel(letter)));
                done.extend(std::iter::repeat_n(accented.unwrap_or(letter), 1 + more));
            }
            done
        };
        let pseudo =
            Self { words: self.words.iter().map(stretched).collect(), gaps: self.gaps.clone() };
        pseudo.message().replacen(&pseudo.id(), &self.id(), 1)
    }
}
