//! What every panel shares. A panel reads a [`PanelContext`] and leaves [`Request`]s in it, which
//! the workspace carries out, so no panel imports the workspace.

mod context;
mod edit_command;
mod request;

pub use context::{MeasuredWith, PanelContext, Subject};
pub use edit_command::{EditCommand, EditMenu};
pub use request::{Purpose, Recoloured, Request, Requiring};
