//! What is being shown, and what is still to come.

mod looks;
mod schedule;
mod tracks;

pub use looks::Looks;
pub use tracks::{Act, Flourish, Span, Timeline};
