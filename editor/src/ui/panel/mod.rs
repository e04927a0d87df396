//! What every panel shares. A panel reads a [`PanelContext`] and leaves [`Request`]s in it, which
//! the workspace carries out, so no panel imports the workspace.

mod context;
mod map_command;
mod request;

pub use context::{PanelContext, Subject};
pub use map_command::MapCommand;
pub use request::{Purpose, Request, Requiring};
