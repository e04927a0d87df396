//! Typed parameters: how a behaviour declares them, and how their values travel.

mod argument;
mod types;

pub use argument::{Argument, Arguments};
pub use types::{ParamType, Roll, Signal, SpriteRef, StatusRef, StrategyRef, ThingRef};

use crate::abi::coded;
use crate::limits;

coded! {
    /// The type of a parameter, and the fields of an [`Argument`] that carry it.
    #[non_exhaustive]
    ParamKind {
        /// A whole number, in `number`.
        Number = 1,
        /// `true` or `false`, as 1 or 0 in `number`.
        Flag = 2,
        /// Words, in `texts`.
        Text = 3,
        /// A number or `[low, high]`, in `number` and `high`.
        Roll = 4,
        /// A reference to a monster or object, in `texts`.
        Thing = 5,
        /// Any number of references, in `texts`.
        Things = 6,
        /// A status's id, in `texts`.
        Status = 7,
        /// A sprite's id, in `texts`.
        Sprite = 8,
        /// Another strategy. `number` is the parameter's index; a spawn names one in `texts`.
        Strategy = 9,
        /// `[x, y]`, in `places`.
        Position = 10,
        /// A list of positions, in `places`.
        Route = 11,
        /// Two opposite corners, in `places`.
        Area = 12,
        /// A direction's code, in `number`.
        Direction = 13,
        /// A signal's name, in `texts`.
        Signal = 14,
        /// Any number of signals' names, in `texts`.
        Signals = 15,
    }
}

/// Declares one parameter. `#[param(default = .., min = .., max = .., choices = [..])]` writes these.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) kind: ParamKind,
    pub(crate) required: bool,
    pub(crate) min: i32,
    pub(crate) max: i32,
    pub(crate) default: &'static str,
    pub(crate) choices: &'static [&'static str],
}

impl Param {
    /// A parameter of type `T`. Numbers range over a million either side of zero.
    pub const fn new<T: ParamType>(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            help,
            kind: T::KIND,
            required: T::REQUIRED,
            min: -limits::NUMBER,
            max: limits::NUMBER,
            default: "",
            choices: &[],
        }
    }

    /// Gives it a default, written as YAML.
    pub const fn default(self, yaml: &'static str) -> Self {
        Self { default: yaml, ..self }
    }

    /// Sets the least number allowed.
    pub const fn min(self, min: i32) -> Self {
        Self { min, ..self }
    }

    /// Sets the greatest number allowed.
    pub const fn max(self, max: i32) -> Self {
        Self { max, ..self }
    }

    /// Allows only these texts.
    pub const fn choices(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }
}
