//! From the table of effects to the host's enum and the plugin's way to queue each one.

use std::ops::RangeInclusive;

use crate::{
    Arguments, Awareness, Delivery, Direction, Pos, PromptOption, Side, Stat, ThingId, Tile, limits,
};

/// What the checks need to know of a type that an effect holds.
pub(crate) trait Detail {
    /// How a plugin passes it, without allocating.
    type Lent<'a>;

    /// The thing that must still be in the game for the effect to apply.
    fn subject(&self) -> Option<ThingId> {
        None
    }

    /// Whether it is within its limits.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

impl Detail for ThingId {
    type Lent<'a> = Self;

    fn subject(&self) -> Option<ThingId> {
        Some(*self)
    }
}

impl Detail for String {
    type Lent<'a> = &'a str;

    fn check(&self) -> Result<(), String> {
        if self.len() > limits::TEXT_BYTES {
            return Err(format!("its text is longer than {} bytes", limits::TEXT_BYTES));
        }
        Ok(())
    }
}

impl Detail for Option<String> {
    type Lent<'a> = &'a str;

    fn check(&self) -> Result<(), String> {
        self.iter().try_for_each(Detail::check)
    }
}

impl Detail for Vec<PromptOption> {
    type Lent<'a> = Self;

    fn check(&self) -> Result<(), String> {
        if self.len() > limits::OPTIONS {
            return Err(format!("a prompt may have at most {} options", limits::OPTIONS));
        }
        self.iter().try_for_each(PromptOption::check)
    }
}

macro_rules! plain_details {
    ($($ty:ty),+) => { $(impl Detail for $ty { type Lent<'a> = Self; })+ };
}

plain_details!(bool, i32, u32, Arguments, Awareness, Delivery, Direction, Pos, Side, Stat, Tile);
plain_details!(Option<i32>, Option<Side>, Option<ThingId>);

pub(crate) fn check_range(
    number: impl Into<Option<i32>>,
    range: RangeInclusive<i32>,
) -> Result<(), String> {
    match number.into() {
        Some(number) if !range.contains(&number) => {
            Err(format!("the number {number} is outside {} to {}", range.start(), range.end()))
        }
        _ => Ok(()),
    }
}

/// A row is `CODE = NUMBER => Name { field: Type = its field of WdEffect in RANGE }`. One that
/// makes a thing ends in `-> ThingId`.
macro_rules! effects {
    (@makes) => { false };
    (@makes ThingId) => { true };
    ($(
        $(#[$doc:meta])+
        $constant:ident = $code:literal => $name:ident
            { $($field:ident: $ty:ty = $slot:ident $(in $range:expr)?),* $(,)? }
            $(-> $makes:ident)?;
    )+) => {
        /// The `WD_EFFECT_` codes.
        pub mod codes {
            $($(#[$doc])+ pub const $constant: u32 = $code;)+
        }

        /// A change that a behaviour asks for. Ids are as the behaviour wrote them.
        #[derive(Clone, Debug, PartialEq)]
        #[allow(missing_docs)]
        pub enum Effect {
            $($name { $($field: $ty),* },)+
        }

        impl Effect {
            /// Whether its numbers and texts are within their limits.
            pub fn check(&self) -> Result<(), String> {
                match self {
                    $(Self::$name { $($field),* } => {$(
                        Detail::check($field)?;
                        $(check_range(*$field, $range)?;)?
                    )*})+
                }
                Ok(())
            }

            /// Visits the things that it needs, until `visit` gives something.
            pub fn find_subject<R>(&self, mut visit: impl FnMut(ThingId) -> Option<R>) -> Option<R> {
                match self {
                    $(Self::$name { $($field),* } => {
                        None$(.or_else(|| $field.subject().and_then(&mut visit)))*
                    })+
                }
            }

            /// Whether it makes a thing, whose id the behaviour is told at once.
            pub fn makes_thing(&self) -> bool {
                match self {
                    $(Self::$name { .. } => effects!(@makes $($makes)?),)+
                }
            }

            /// Reads only the fields that the effect uses, so the others may hold anything.
            ///
            /// # Safety
            /// Every pointer in those fields is null or valid.
            #[allow(unused_unsafe)]
            pub(crate) unsafe fn from_abi(raw: &WdEffect) -> Result<Self, String> {
                match raw.code {
                    // SAFETY: the caller's promise.
                    $($code => Ok(unsafe { Self::$name { $($field: Wire::read(&raw.$slot)?),* } }),)+
                    code => Err(format!("effect {code} is unknown to this game")),
                }
            }
        }

        /// One function for each effect. A row that no method of `World` calls does not compile.
        #[deny(dead_code)]
        #[allow(non_snake_case, unused_mut, unused_variables)]
        pub(crate) mod queue {
            use super::*;

            $(pub(crate) fn $name(world: &mut World, $($field: <$ty as Detail>::Lent<'_>),*) -> ThingId {
                let mut backing = Backing::default();
                let mut raw = WdEffect { code: $code, other: WD_NOBODY, ..WdEffect::empty() };
                $($field.write(&mut raw.$slot, &mut backing);)*
                world.queue(&raw)
            })+
        }
    };
}
pub(crate) use effects;
