//! Plays Waydown's real rules in a plugin's `cargo test`, with no window.
//!
//! ```
//! use waydown_plugin::*;
//! use waydown_testkit::Test;
//!
//! /// Counts its wounds.
//! #[derive(Behaviour)]
//! struct Tally {
//!     wounds: i32,
//! }
//!
//! impl Monster for Tally {
//!     fn hurt(&mut self, world: &mut World, _: Damage) {
//!         self.wounds += 1;
//!         world.say("Ouch!");
//!     }
//! }
//!
//! let mut game = Test::new(Plugin::new().monster::<Tally>())
//!     .map(&["@..o"])
//!     .legend('o', "{id: ogre, with: {health: 99, behaviours: [tally]}}")
//!     .inventory("fire-scroll")
//!     .start();
//! game.play("use:1").reload().play("use:1");
//! assert_eq!(game.thing("ogre").state("tally")["wounds"], 2);
//! assert!(game.said("Ouch!"));
//! ```
//!
//! Each method panics, with the cause, where a test cannot go on. A test that fails shows the map, the
//! crawl and the trace of its last moves.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod game;
mod setup;

pub use game::{TestGame, TestThing};
pub use serde_json::{Value, json};
pub use setup::Test;
