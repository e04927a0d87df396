//! From keys and gamepad buttons to inputs, and from inputs back to what a hint calls them.

mod buttons;
mod control;
mod device;
mod keys;
mod labels;
mod meaning;
mod pad;

pub use buttons::Buttons;
pub use control::Control;
pub use device::{DeviceEvent, KeyPress};
pub use keys::{Keys, Rebinding};
pub use meaning::{Input, InputEvent};
pub use pad::{Button, Pad, PadEvent, Stick};
