//! From the table of hooks to the host's enums and the plugin's dispatch.

/// Declares one function that answers a message as one of the traits does.
macro_rules! dispatch {
    ($function:ident: $bound:ident, |$it:ident, $world:ident| $(
        $code:literal, {$($field:ident: $ty:ty, [$($slot:ident).*];)*}, $answer:ty, [$($body:expr)?]
    )+) => {
        /// Returns whether the trait has a method for the hook.
        ///
        /// # Safety
        /// The message's pointers are valid for `'a`.
        #[allow(unused_variables, unused_unsafe, unused_parens, unreachable_code)]
        #[allow(clippy::extra_unused_lifetimes, clippy::double_parens)]
        pub(crate) unsafe fn $function<'a, T: $bound>(
            $it: &mut T,
            $world: &mut World,
            message: &mut Message,
            reply: &Reply,
        ) -> Result<bool, String> {
            match message.call.hook {
                $($code => {
                    // SAFETY: the caller's promise.
                    $(let $field: $ty = unsafe { Wire::read(&(*message)$(.$slot)*) }?;)*
                    $(
                        <$answer as Answered>::send($body, message, reply);
                        return Ok(true);
                    )?
                })+
                _ => {}
            }
            Ok(false)
        }
    };
}
pub(crate) use dispatch;

/// A row is `CODE = NUMBER => Name { field: Type = table.field } -> Answer`, and then what each
/// trait that hears the hook does with it. A field with no place writes itself into the message.
macro_rules! hooks {
    (|$it:ident, $world:ident| $(
        $(#[$doc:meta])+
        $constant:ident = $code:literal => $name:ident
            $({ $($field:ident: $ty:ty $(= $($slot:ident).+)?),+ $(,)? })?
            $(-> $answer:ty)?
            $(, object: $object:expr)?
            $(, monster: $monster:expr)?
            $(, strategy: $strategy:expr)?
            $(, generator: $generator:expr)?;
    )+) => {
        /// The `WD_HOOK_` codes.
        pub mod codes {
            $($(#[$doc])+ pub const $constant: u32 = $code;)+
        }

        /// What the rules can tell or ask a behaviour.
        #[derive(Clone, Debug)]
        #[allow(missing_docs)]
        pub enum Hook<'a> {
            $($name $({ $($field: $ty),+ })?,)+
        }

        /// A hook without its details.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum HookCode {
            $($name = $code,)+
        }

        /// The answer to the hook with the same name.
        #[derive(Clone, Debug, PartialEq)]
        #[allow(missing_docs)]
        pub enum Answer {
            $($($name($answer),)?)+
        }

        impl HookCode {
            /// Every hook.
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }

        impl<'a> Hook<'a> {
            /// Which hook it is.
            #[inline]
            pub fn code(&self) -> HookCode {
                match self {
                    $(Self::$name { .. } => HookCode::$name,)+
                }
            }

            /// Lends the C tables of this hook, for the thing `me`, until `borrower` returns.
            #[inline]
            pub fn lend<R>(&self, me: Option<ThingId>, borrower: impl FnOnce(&mut Message) -> R) -> R {
                let call = WdCall {
                    hook: self.code() as u32,
                    me: ThingId::code(me),
                    other: WD_NOBODY,
                    target: WD_NOBODY,
                    item: WD_NOBODY,
                    ..WdCall::empty()
                };
                let mut backing = Backing::default();
                // SAFETY: its text is null, or is about to borrow from `self`.
                let mut message = unsafe { Message::new(call, WdAnswer::empty()) };
                match self {
                    $(Self::$name $({ $($field),+ })? => {
                        $($(<$ty as Wire<_>>::write($field, &mut message$($(.$slot)+)?, &mut backing);)+)?
                    })+
                }
                borrower(&mut message)
            }
        }

        impl Message<'_> {
            /// The typed answer, if the hook has one.
            #[inline]
            pub fn typed_answer(&self, replies: Option<Box<Replies>>) -> Option<Answer> {
                match self.call.hook {
                    $($($code => Some(Answer::$name(<$answer>::receive(self, replies))),)?)+
                    _ => None,
                }
            }
        }

        dispatch! { as_object: DungeonObject, |$it, $world| $(
            $code, {$($($field: $ty, [$($($slot).+)?];)+)?}, ($($answer)?), [$($object)?]
        )+ }
        dispatch! { as_monster: Monster, |$it, $world| $(
            $code, {$($($field: $ty, [$($($slot).+)?];)+)?}, ($($answer)?), [$($monster)?]
        )+ }
        dispatch! { as_strategy: Strategy, |$it, $world| $(
            $code, {$($($field: $ty, [$($($slot).+)?];)+)?}, ($($answer)?), [$($strategy)?]
        )+ }
        dispatch! { as_generator: Generator, |$it, $world| $(
            $code, {$($($field: $ty, [$($($slot).+)?];)+)?}, ($($answer)?), [$($generator)?]
        )+ }
    };
}
pub(crate) use hooks;
