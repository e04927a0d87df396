//! Waydown's editor. [`document`] and [`model`] know nothing of egui; each file in `ui` draws one
//! panel and sends edits to them.

#![forbid(unsafe_code)]

pub mod document;
pub mod keypad;
pub mod model;
mod ui;

pub use ui::Editor;
