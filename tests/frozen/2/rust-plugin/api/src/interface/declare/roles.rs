//! From the table of roles to their enum and their C table.

/// A row is the C doc and `CODE = NUMBER =>`, and then the Rust doc and
/// `Name(Type = its field of WdRole)`.
macro_rules! roles {
    ($(
        $(#[$c_doc:meta])+
        $constant:ident = $code:literal =>
        $(#[$doc:meta])+
        $name:ident $(($ty:ty = $slot:ident))?;
    )+) => {
        /// The `WD_ROLE_` codes.
        pub mod codes {
            $($(#[$c_doc])+ pub const $constant: u32 = $code;)+
        }

        /// One thing that an object is for.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Role {
            $($(#[$doc])+ $name $(($ty))?,)+
        }

        impl Role {
            /// The table borrows its text from `self`.
            pub(crate) fn to_abi(&self) -> WdRole {
                let mut raw = WdRole::empty();
                match self {
                    $(Self::$name $(($slot))? => {
                        raw.code = $code;
                        $($slot.write(&mut raw.$slot, &mut Backing::default());)?
                    })+
                }
                raw
            }

            /// The role in a table, if this version knows it. Only the fields that it uses are read.
            ///
            /// # Safety
            /// If the role has a text, its pointer is null or valid.
            pub unsafe fn from_abi(raw: &WdRole) -> Option<Self> {
                match raw.code {
                    // SAFETY: the caller's promise.
                    $($code => Some(Self::$name $((unsafe { Wire::read(&raw.$slot) }.ok()?))?),)+
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use roles;
