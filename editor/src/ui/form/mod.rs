//! Forms, built from the keys that the game declares.
//!
//! Each method returns the new value if the user changed it.

mod clauses;
mod conversation;
mod ids;
mod lists;
mod odds;
mod places;
mod requirements;
mod rows;
mod signals;
mod state;
mod triggers;
mod undeclared;
mod values;
mod words;

pub use state::{Form, Pick};
