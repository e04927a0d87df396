//! The C interface beneath the traits. Plugin authors who write Rust never need it.
//!
//! - A library exports one function, `waydown_plugin`, which returns a [`WdPlugin`].
//! - A table begins with its size and grows only at its end. A reader takes the fields that both
//!   sides know and treats the rest as zero. An array carries its stride for the same reason.
//! - In Rust, end a table's literal with `..Table::empty()`, so that it compiles once the table grows.
//! - Codes are plain integers, checked on arrival. Each list of codes states its fallback.
//! - Each side frees its own memory. A pointer that is passed in is valid until that call
//!   returns; the tables that the entry returns are valid for ever.
//! - An instance gets one call at a time, from any thread. Nothing unwinds across the boundary.

mod calls;
mod codes;
#[cfg(target_pointer_width = "64")]
mod layout;
mod levels;
mod memory;
mod tables;

pub use calls::*;
pub use codes::*;
pub use levels::*;
pub use memory::*;
pub(crate) use tables::tables;
pub use tables::*;

pub use crate::event::codes::*;
pub use crate::interface::effects::codes::*;
pub use crate::interface::hooks::codes::*;
pub use crate::interface::queries::WdHost;
pub use crate::roles::codes::*;
