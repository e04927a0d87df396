//! From keys and gamepad buttons to actions, and from actions back to what a hint calls them.

mod control;
mod keys;
mod labels;
mod pad;

pub use control::Control;
pub use keys::{Keys, Rebinding};
pub use pad::{Button, Pad, PadEvent, Signal, Stick};
