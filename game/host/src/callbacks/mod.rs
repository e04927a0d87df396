//! The `extern "C"` functions that a plugin calls back.
//!
//! Each trusts the plugin to pass the context that came with it, during the call that it came in,
//! and to pass pointers that are null or valid.

mod host;
mod reply;

pub use host::with_host;
pub use reply::{Replies, with_reply};
