//! A window's process on Linux and macOS, where a terminal is never a program's own.

use std::io;

/// Calls `handler` on another thread, at SIGTERM, SIGINT and SIGHUP.
pub fn on_stop(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// Here a crash ends a process at once.
pub fn crash_without_dialog() {}

/// Here no console is opened for a program.
pub fn close_own_console() {}

/// Says why a window failed.
pub fn report(message: &str) {
    eprintln!("{message}");
}
