//! What is being shown, and what is still to come.

mod schedule;
mod tracks;

pub use tracks::{Act, Flourish, Span, Timeline};
