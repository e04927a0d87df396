//! The Rust types that a parameter can have.

use serde::{Deserialize, Serialize};

use crate::{Area, Argument, Direction, ParamKind, Pos};

/// A type that a `#[param]` field can have. Wrap one in `Option` to let YAML leave it out.
pub trait ParamType: Sized {
    /// What YAML must write.
    const KIND: ParamKind;
    /// Whether YAML must set it when there is no default.
    const REQUIRED: bool = true;

    /// Reads the value, or gives `None` if it is missing.
    fn from_argument(argument: Option<&Argument>) -> Option<Self>;

    /// Writes the value, for a spawn.
    fn to_argument(&self) -> Option<Argument>;
}

/// A number to be rolled afresh each time: `3`, or `[2, 5]` inclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roll {
    /// The least result.
    pub low: i32,
    /// The greatest result.
    pub high: i32,
}

impl Roll {
    /// From `low` to `high`, inclusive.
    pub const fn new(low: i32, high: i32) -> Self {
        Self { low, high }
    }

    /// The middle result, rounded.
    pub const fn mean(self) -> i32 {
        self.low.midpoint(self.high)
    }
}

/// A strategy that this one was given as a parameter, for [`Decision::Ask`](crate::Decision::Ask).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrategyRef(pub(crate) u32);

impl StrategyRef {
    /// The number of the parameter that holds it, from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

macro_rules! param_types {
    ($($ty:ty: $kind:ident, |$argument:ident| $read:expr, |$value:ident| $write:expr;)+) => {$(
        impl ParamType for $ty {
            const KIND: ParamKind = ParamKind::$kind;

            fn from_argument(argument: Option<&Argument>) -> Option<Self> {
                let $argument = argument?;
                Some($read)
            }

            fn to_argument(&self) -> Option<Argument> {
                let $value = self;
                $write
            }
        }
    )+};
}

param_types! {
    i32: Number, |it| it.number, |value| Some(Argument::numbers(*value, *value));
    bool: Flag, |it| it.number != 0, |value| Some(Argument::numbers((*value).into(), 0));
    String: Text, |it| it.texts.first()?.clone(), |value| Some(Argument::texts([value]));
    Roll: Roll, |it| Roll::new(it.number, it.high), |value| Some(Argument::numbers(value.low, value.high));
    Pos: Position, |it| *it.places.first()?, |value| Some(Argument::places([*value]));
    Area: Area, |it| Area::new(*it.places.first()?, *it.places.last()?), |value| Some(Argument::places([value.min, value.max]));
    Direction: Direction, |it| Direction::from_code(it.number as u32)?, |value| Some(Argument::numbers(*value as i32, 0));
    // It only means something to the instance that was given it.
    StrategyRef: Strategy, |it| StrategyRef(it.number as u32), |_value| None;
}

macro_rules! names {
    ($($(#[$doc:meta])+ $name:ident: $kind:ident;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(String);

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.to_owned())
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        param_types! {
            $name: $kind, |it| $name(it.texts.first()?.clone()), |value| Some(Argument::texts([&value.0]));
        }
    )+};
}

names! {
    /// A monster or object, with any parameters that YAML gave it. Treat the text as opaque.
    ThingRef: Thing;
    /// A status's id.
    StatusRef: Status;
    /// A sprite's id.
    SpriteRef: Sprite;
    /// A signal's name. Each stamped copy of a room has its own, unless it is level-wide.
    Signal: Signal;
}

impl<T: ParamType> ParamType for Option<T> {
    const KIND: ParamKind = T::KIND;
    const REQUIRED: bool = false;

    fn from_argument(argument: Option<&Argument>) -> Option<Self> {
        Some(T::from_argument(argument))
    }

    fn to_argument(&self) -> Option<Argument> {
        self.as_ref()?.to_argument()
    }
}

impl ParamType for Vec<Pos> {
    const KIND: ParamKind = ParamKind::Route;
    const REQUIRED: bool = false;

    fn from_argument(argument: Option<&Argument>) -> Option<Self> {
        Some(argument.map(|it| it.places.clone()).unwrap_or_default())
    }

    fn to_argument(&self) -> Option<Argument> {
        Some(Argument::places(self.clone()))
    }
}

impl ParamType for Vec<ThingRef> {
    const KIND: ParamKind = ParamKind::Things;
    const REQUIRED: bool = false;

    fn from_argument(argument: Option<&Argument>) -> Option<Self> {
        Some(argument.iter().flat_map(|it| &it.texts).cloned().map(ThingRef).collect())
    }

    fn to_argument(&self) -> Option<Argument> {
        Some(Argument::texts(self.iter().map(|it| &it.0)))
    }
}

impl ParamType for Vec<Signal> {
    const KIND: ParamKind = ParamKind::Signals;
    const REQUIRED: bool = false;

    fn from_argument(argument: Option<&Argument>) -> Option<Self> {
        Some(argument.iter().flat_map(|it| &it.texts).cloned().map(Signal).collect())
    }

    fn to_argument(&self) -> Option<Argument> {
        Some(Argument::texts(self.iter().map(|it| &it.0)))
    }
}
