//! From the table of events to their enum, and their way through a call.

/// A row is the C doc and `CODE = NUMBER =>`, and then the Rust doc and
/// `Name { field: Type = its field of WdCall }`.
macro_rules! events {
    ($call:lifetime; $(
        $(#[$c_doc:meta])+
        $constant:ident = $code:literal =>
        $(#[$doc:meta])+
        $name:ident { $($field:ident: $ty:ty = $slot:ident),+ $(,)? };
    )+) => {
        /// The `WD_EVENT_` codes.
        pub mod codes {
            $($(#[$c_doc])+ pub const $constant: u32 = $code;)+
        }

        /// Something that has happened within a behaviour's hearing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Event<$call> {
            $($(#[$doc])+ $name { $($field: $ty),+ },)+
        }

        /// `None` is an event from a newer game.
        impl Wire<WdCall> for Option<Event<'_>> {
            fn write(&self, raw: &mut WdCall, backing: &mut Backing) {
                match self {
                    $(Some(Event::$name { $($field),+ }) => {
                        raw.option = $code;
                        $($field.write(&mut raw.$slot, backing);)+
                    })+
                    None => {}
                }
            }

            unsafe fn read(raw: &WdCall) -> Result<Self, String> {
                Ok(match raw.option {
                    // SAFETY: the caller's promise.
                    $($code => Some(unsafe { Event::$name { $($field: Wire::read(&raw.$slot)?),+ } }),)+
                    _ => None,
                })
            }
        }
    };
}
pub(crate) use events;
