//! The C interface, carried into and out of a WebAssembly module.
//!
//! A module has the same tables as a library, with 32-bit addresses into its own memory. The host
//! copies each table across and checks each address as it does, so the code on both sides is the
//! code that a library uses.
//!
//! - A module exports its `memory`, and one function, [`ENTRY`], which takes a request.
//! - It imports what it uses of `imports()`. Each takes the address of its arguments, and the address
//!   for its result.

#[cfg(target_family = "wasm")]
pub mod guest;
mod imports;
mod memory;
mod portable;
mod request;

pub use imports::{Exchange, Import, imports};
pub(crate) use memory::{Fields, Reader, Space, Writer};
pub use memory::{Guest, MOST_BYTES};
pub(crate) use portable::{ItemOf, Portable, portable};
pub use request::{Operation, Request, Sent, with_plugin};

/// The one function that a module exports.
pub const ENTRY: &str = "waydown_serve";
/// Where its imports come from.
pub const NAMESPACE: &str = "waydown";
/// Begins the name of each import, so that no linker takes `log` or `exit` for C's.
pub const PREFIX: &str = "wd_";
