//! The types that a key can have. Each [`Codec`](crate::keys::Codec) reads, writes and describes one.

mod any_word;
mod choice;
mod compound;
mod generator;
mod layout;
mod manifest;
mod param;
mod plain;
mod reference;
mod route;
mod scenario;
mod sheet;
mod signal;
mod terrain;
mod trigger;
mod variables;
mod words;

pub use any_word::AnyWord;
pub use choice::{Legend, LegendTable, Placements, Weighted};
pub use compound::{Filled, Joined, Later, List, Map, Optional, Placed};
pub use generator::Generator;
pub use layout::{Drawing, Rows};
pub use manifest::{OLD_PACK_ID, PACK_ID, PACK_IN_SCOPE, Requirements, Semver, UNSHOWN};
pub use plain::{Corners, Decimal, Flag, Hex, IdOf, Number, Pair, Position, Rolled, Text};
pub use reference::{Behaviour, Complete, Thing};
pub use route::Levels;
pub use scenario::{Expectations, MoveList};
pub use sheet::{Animations, Cell, FrameIndex, FrameTimes, NextAnimation, Png};
pub use signal::SignalName;
pub use terrain::PlacedId;
pub use trigger::{Alternatives, Conditions, Instructions, Nested, Triggers};
pub use variables::{Line, VALUES, VariableName, Variables, check_variable_name};
pub use words::{Compass, Either, OneWordOf, Words};
