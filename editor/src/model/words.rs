//! The words that a pack's files use for the game's enums.

use waydown_content::{Body, Carry, Outcome, Play};
use waydown_plugin::{Direction, Side};

pub trait Worded: Copy + PartialEq + 'static {
    /// In the order that a form offers them.
    const WORDS: &'static [(&'static str, Self)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }

    fn words() -> impl Iterator<Item = &'static str> {
        Self::WORDS.iter().map(|(word, _)| *word)
    }
}

impl Worded for Direction {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("north", Self::North),
        ("east", Self::East),
        ("south", Self::South),
        ("west", Self::West),
    ];
}

impl Worded for Side {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("dungeon", Self::Dungeon),
        ("hero", Self::Hero),
        ("neutral", Self::Neutral),
        ("wild", Self::Wild),
    ];
}

impl Worded for Body {
    const WORDS: &'static [(&'static str, Self)] =
        &[("walker", Self::Walker), ("flier", Self::Flier), ("cloud", Self::Cloud)];
}

impl Worded for Carry {
    const WORDS: &'static [(&'static str, Self)] = &[("slot", Self::Slot), ("pouch", Self::Pouch)];
}

impl Worded for Play {
    const WORDS: &'static [(&'static str, Self)] =
        &[("cycle", Self::Cycle), ("once", Self::Once), ("first", Self::First)];
}

impl Worded for Outcome {
    const WORDS: &'static [(&'static str, Self)] =
        &[("playing", Self::Playing), ("dead", Self::Dead), ("won", Self::Won)];
}

/// As the game reads one: a word or its initial, in either case.
pub fn direction(written: &str) -> Option<Direction> {
    let is_it = |word: &str| [word, &word[..1]].iter().any(|it| it.eq_ignore_ascii_case(written));
    Direction::WORDS.iter().find(|(word, _)| is_it(word)).map(|(_, direction)| *direction)
}
