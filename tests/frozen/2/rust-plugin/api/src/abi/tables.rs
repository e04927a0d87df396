//! What a library offers.

use std::ffi::c_void;

use super::{WdAnswer, WdArray, WdCall, WdHost, WdReply, WdText};
use crate::Pos;

/// Declares `#[repr(C)]` tables that begin with their size. `#[of(Item)]` says what an array holds.
macro_rules! tables {
    ($($(#[$doc:meta])+ $name:ident {
        $($(#[doc = $field_doc:literal])+ $(#[of($item:ty)])? $field:ident: $ty:ty,)+
    })+) => {$(
        $(#[$doc])+
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub struct $name {
            /// The size of this table in bytes, as its writer knows it.
            pub size: usize,
            $($(#[doc = $field_doc])+ pub $field: $ty,)+
        }
        // SAFETY: tables hold only integers, raw pointers and nullable function pointers.
        unsafe impl $crate::abi::Plain for $name {}
        // SAFETY: `size` comes first.
        unsafe impl $crate::abi::Table for $name {}
        $crate::interface::wasm::portable! { $name { $($field: $ty, ($($item)?);)+ } }
    )+};
}
pub(crate) use tables;

/// The type of the exported entry. It may be called more than once, from any thread.
pub type WdEntry = unsafe extern "C" fn() -> *const WdPlugin;

tables! {
    /// Everything in one library.
    WdPlugin {
        /// The `WD_ABI_VERSION` that it was built with.
        abi_version: u32,
        /// Of [`WdBehaviour`].
        #[of(WdBehaviour)]
        behaviours: WdArray,
        /// Of [`WdFile`]: the embedded pack, if there is one.
        #[of(WdFile)]
        files: WdArray,
    }

    /// One file of an embedded pack.
    WdFile {
        /// Relative to the pack, with `/` between folders.
        path: WdText,
        /// The contents.
        bytes: WdText,
    }

    /// One behaviour. Each function returns `WD_OK` or `WD_FAILED`, and only `call` is required.
    WdBehaviour {
        /// A `WD_TRAIT_` code.
        implements: u32,
        /// The author's version of the saved state.
        state_version: u32,
        /// Its id within the pack.
        id: WdText,
        /// What it does, for designers.
        help: WdText,
        /// Of [`WdParam`].
        #[of(WdParam)]
        params: WdArray,
        /// Makes an instance from one [`WdArgument`] for each parameter, in their order.
        create: Option<unsafe extern "C" fn(arguments: WdArray, instance: *mut *mut c_void, reply: *const WdReply) -> u32>,
        /// Frees an instance.
        destroy: Option<unsafe extern "C" fn(instance: *mut c_void)>,
        /// Replies with the state as self-describing bytes. The same state gives the same bytes.
        save: Option<unsafe extern "C" fn(instance: *mut c_void, reply: *const WdReply) -> u32>,
        /// Puts state that was saved by `version` into a new instance.
        restore: Option<unsafe extern "C" fn(instance: *mut c_void, version: u32, state: WdText, reply: *const WdReply) -> u32>,
        /// Answers one hook. `answer` arrives filled with the defaults.
        call: Option<unsafe extern "C" fn(instance: *mut c_void, call: *const WdCall, host: *const WdHost, answer: *mut WdAnswer, reply: *const WdReply) -> u32>,
        /// 1 if no call changes an instance, and all instances save the same bytes.
        is_stateless: u32,
        /// Must be 0.
        reserved: u32,
    }

    /// One parameter that YAML may set.
    WdParam {
        /// A [`ParamKind`](crate::ParamKind). An unknown one refuses the library.
        kind: u32,
        /// 1 if YAML must set it when there is no default.
        required: u32,
        /// The least number allowed.
        min: i32,
        /// The greatest number allowed.
        max: i32,
        /// Its key in YAML.
        name: WdText,
        /// What it does, for designers.
        help: WdText,
        /// The default, written as YAML, or empty for none.
        default_yaml: WdText,
        /// Of [`WdText`]: the only texts allowed, or empty for any.
        #[of(WdText)]
        choices: WdArray,
    }

    /// The value of one parameter. [`ParamKind`](crate::ParamKind) says which fields each kind uses.
    WdArgument {
        /// The parameter's name.
        name: WdText,
        /// 0 if it was left out.
        is_set: u32,
        /// A number, or the low end of a roll.
        number: i32,
        /// The high end of a roll.
        high: i32,
        /// Of [`WdText`].
        #[of(WdText)]
        texts: WdArray,
        /// Of [`Pos`].
        #[of(Pos)]
        places: WdArray,
    }
}
