//! Other languages.
//!
//! The rules, plugins and saves only ever hold English. A [`Language`] translates a text as it is about to
//! be shown: it finds the [`Phrase`]s that the text was made of, and has Fluent say each of those.

#![forbid(unsafe_code)]

mod language;
mod phrase;
mod phrasebook;
mod proofreading;
mod sources;
mod translation;

pub use language::Language;
pub use phrase::Phrase;
pub use proofreading::proofread;
pub use sources::{LINES_FILE, phrases_of};
pub use translation::{NAME_MESSAGE, Translation};
