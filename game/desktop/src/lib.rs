//! What the windows of the game and the editor need of each system.

pub mod graphics;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub mod process;
