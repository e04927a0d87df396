//! Keeping what a library prints out of a command's results.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
#[cfg(unix)]
use std::os::fd::AsFd;
#[cfg(windows)]
use std::os::windows::io::AsHandle;

/// Gives the only way to standard output. Whatever else is printed goes to standard error from now on.
pub fn reserve_stdout() -> io::Result<Box<dyn Write>> {
    let stdout = io::stdout();
    // No program reads a terminal, and on Windows only `Stdout` writes its text properly.
    if stdout.is_terminal() {
        return Ok(Box::new(stdout));
    }
    #[cfg(unix)]
    let reserved = stdout.as_fd().try_clone_to_owned()?;
    #[cfg(windows)]
    let reserved = stdout.as_handle().try_clone_to_owned()?;
    // SAFETY: both descriptors are open for as long as the process lives, and stay so.
    if unsafe { libc::dup2(2, 1) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(Box::new(File::from(reserved)))
}

/// Writes out what C's `printf` is holding back.
pub fn flush_prints() {
    // SAFETY: a null pointer stands for every stream.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}
