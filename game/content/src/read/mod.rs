//! What every codec reads with: plain values, the keys of a map, and somewhere to report problems.
//!
//! Whoever meets a problem reports it and gives `None`. Its caller carries on with the other keys,
//! and may fill the gap with a default, since a pack with any error is never played.

mod fields;
mod images;
mod later;
mod reader;

pub use fields::Fields;
pub use images::Images;
pub use later::{SharedTile, Use, Wanted, missing_params};
pub use reader::{Reader, Report, Sources};
