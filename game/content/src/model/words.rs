//! The words that a pack's files use for the game's enums.

use waydown_plugin::{Awareness, Direction, Side};

use super::{Body, Carry, Outcome, PatchShape, PlayMode, Shown, Spot, Stacking, Stratum};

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
    ($(#[$doc:meta])+ $name:ident { $($variant:ident: $word:literal),+ }) => {
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($variant),+ }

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

impl Worded for Body {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("walker", Self::Walker),
        ("swimmer", Self::Swimmer),
        ("flier", Self::Flier),
        ("cloud", Self::Cloud),
    ];
}

impl Worded for Carry {
    const WORDS: &'static [(&'static str, Self)] =
        &[("slot", Self::Slot), ("pouch", Self::Pouch), ("ability", Self::Ability)];
}

impl Worded for Shown {
    const WORDS: &'static [(&'static str, Self)] =
        &[("sheet", Self::Sheet), ("screen", Self::Screen)];
}

impl Worded for PlayMode {
    const WORDS: &'static [(&'static str, Self)] =
        &[("cycle", Self::Cycle), ("once", Self::Once), ("first", Self::First)];
}

impl Worded for Outcome {
    const WORDS: &'static [(&'static str, Self)] =
        &[("playing", Self::Playing), ("dead", Self::Dead), ("won", Self::Won)];
}

impl Worded for Stacking {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("refresh", Self::Refresh),
        ("extend", Self::Extend),
        ("intensify", Self::Intensify),
        ("ignore", Self::Ignore),
    ];
}

impl Worded for Spot {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("room", Self::Room),
        ("wall", Self::Wall),
        ("corridor", Self::Corridor),
        ("exit", Self::Exit),
        ("each_room", Self::EachRoom),
    ];
}

impl Worded for Stratum {
    const WORDS: &'static [(&'static str, Self)] = &[("ground", Self::Ground), ("air", Self::Air)];
}

impl Worded for PatchShape {
    const WORDS: &'static [(&'static str, Self)] = &[("blob", Self::Blob), ("river", Self::River)];
}

impl Worded for Awareness {
    const WORDS: &'static [(&'static str, Self)] =
        &[("asleep", Self::Asleep), ("wandering", Self::Wandering), ("hunting", Self::Hunting)];
}
