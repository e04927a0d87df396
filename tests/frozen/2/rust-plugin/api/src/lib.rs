//! Write monsters, strategies, dungeon objects and shapes of level for Waydown in safe Rust.
//!
//! YAML says what a thing is; a plugin says how it acts. A behaviour is a struct that derives
//! [`Behaviour`](trait@Behaviour) and implements [`Monster`], [`Strategy`] or [`DungeonObject`].
//! It reads a [`View`] and queues effects on a [`World`]; the rules check and apply them after the
//! call returns. One that implements [`Generator`] digs a level.
//!
//! ```
//! use waydown_plugin::*;
//!
//! /// Heals a little on every turn.
//! #[derive(Behaviour)]
//! struct Regrow {
//!     /// Health regained each turn.
//!     #[param(default = 1, min = 1, max = 99)]
//!     amount: i32,
//! }
//!
//! impl Monster for Regrow {
//!     fn turn_passed(&mut self, world: &mut World) {
//!         world.heal(world.me().id, self.amount);
//!     }
//! }
//!
//! export_plugin!(Plugin::new().monster::<Regrow>());
//! ```
//!
//! Many games may call one library at once, so keep no mutable globals, and take chance only from
//! [`World::roll`]. A native plugin is not sandboxed: it can do whatever the game can. Built with
//! `--target wasm32-unknown-unknown`, the same crate is sandboxed, and runs on every system.

#![warn(missing_docs)]
#![allow(unsafe_code)]

pub mod abi;
mod behaviour;
mod combat;
pub mod default_z;
pub mod digging;
mod event;
mod facts;
mod generator;
mod geometry;
mod interception;
#[doc(hidden)]
pub mod interface;
pub mod limits;
mod param;
mod plugin;
mod prompt;
mod roles;
mod shared_hooks;
mod shim;
mod spawn;
mod thing;
mod traits;
mod view;
mod world;

pub use behaviour::{Behaviour, State};
pub use combat::{Blow, Damage, Delivery, Miss, Stat};
pub use event::Event;
pub use facts::{Affliction, Kind};
pub use generator::{Draft, Generator};
pub use geometry::{Area, Direction, Pos, Tile};
pub use interception::{Action, Attempt, Death, Dose, Harm, Healing};
pub use param::{
    Argument, Arguments, Param, ParamKind, ParamType, Roll, Signal, SpriteRef, StatusRef,
    StrategyRef, ThingRef,
};
pub use plugin::Plugin;
pub use prompt::{Choice, Prompt, PromptOption};
pub use roles::{Presence, Role, Whom};
/// For state of your own types: derive with `#[serde(crate = "waydown_plugin::serde")]`.
pub use serde;
pub use spawn::Spawn;
pub use thing::{Awareness, Class, Side, Thing, ThingId};
pub use traits::{Contact, Decision, DungeonObject, Monster, Strategy};
pub use view::View;
pub use waydown_plugin_derive::{Behaviour, embed_pack};
pub use world::World;
