//! What passes between the rules and a behaviour: typed hooks in, queries and effects out.
//!
//! This is for the game's own crates, and may change in any release. A plugin needs none of it.
//!
//! Each hook, effect and query is one row of a table in this folder. The row gives its ABI code,
//! its Rust type, both ends of its way through the C tables, into a library or a module, and its lines in `waydown.h`.

mod alterable;
mod answers;
mod declare;
pub(crate) mod effects;
pub(crate) mod hooks;
mod levels;
mod lists;
pub(crate) mod queries;
pub mod wasm;
pub(crate) mod wire;

pub(crate) use answers::Reply;
pub use answers::{Description, Message, Replies};
pub(crate) use declare::events::events;
pub(crate) use declare::roles::roles;
pub use effects::Effect;
pub use hooks::{Answer, Hook, HookCode};
pub use levels::{Commission, Dug, DugRoom};
pub use queries::{Dungeon, NoDungeon, with_host};
