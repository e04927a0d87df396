//! The words that a pack's files use for the game's enums.

use waydown_plugin::{Awareness, Direction, Side};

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

/// Declares an enum with a word for each variant.
macro_rules! worded {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident: $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$variant_meta])* $variant),+ }

        impl crate::Worded for $name {
            const WORDS: &'static [(&'static str, Self)] = &[$(($word, Self::$variant)),+];
        }
    };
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

impl Worded for Awareness {
    const WORDS: &'static [(&'static str, Self)] =
        &[("asleep", Self::Asleep), ("wandering", Self::Wandering), ("hunting", Self::Hunting)];
}
