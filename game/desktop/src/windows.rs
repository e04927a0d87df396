//! A window's process on Windows. Both programs also have commands, so they are console programs,
//! and one that is started by a click gets a console of its own.

#![allow(unsafe_code)]

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{ptr, thread};

use windows_sys::Win32::System::Console::{
    AllocConsole, CTRL_BREAK_EVENT, CTRL_C_EVENT, FreeConsole, GetConsoleProcessList,
    STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::core::BOOL;

static ON_STOP: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();
static HAS_CLOSED_CONSOLE: AtomicBool = AtomicBool::new(false);

/// Calls `handler` on another thread, at Ctrl+C or Ctrl+Break and when the terminal is closed.
pub fn on_stop(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    ON_STOP.set(Box::new(handler)).map_err(|_| io::Error::from(io::ErrorKind::AlreadyExists))?;
    // SAFETY: `stop` has the type that is asked for, and may run on any thread.
    match unsafe { SetConsoleCtrlHandler(Some(stop), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

extern "system" fn stop(event: u32) -> BOOL {
    let Some(handler) = ON_STOP.get() else { return 0 };
    handler();
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return 1;
    }
    // Returning would end the process before it has saved. Windows waits five seconds.
    loop {
        thread::park();
    }
}

/// A child that waited for a click after a library's crash would seem to hang.
pub fn crash_without_dialog() {
    // SAFETY: it only sets flags of the process.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Whether it has a console to itself, and nothing has been redirected.
fn has_own_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list is as long as is said.
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    count == 1 && io::stdout().is_terminal() && io::stderr().is_terminal()
}

/// For when the window has opened. A terminal that the program was started from stays.
pub fn close_own_console() {
    if !has_own_console() {
        return;
    }
    for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
        // SAFETY: null stands for no stream. The old handle could come to mean some other file.
        unsafe { SetStdHandle(stream, ptr::null_mut()) };
    }
    // SAFETY: no stream refers to the console any more.
    HAS_CLOSED_CONSOLE.store(unsafe { FreeConsole() } != 0, Ordering::SeqCst);
}

/// Says why a window failed. A console of the program's own is held open until that has been read.
pub fn report(message: &str) {
    if HAS_CLOSED_CONSOLE.swap(false, Ordering::SeqCst) {
        // SAFETY: it takes nothing, and sets the streams again.
        unsafe { AllocConsole() };
    }
    eprintln!("{message}");
    if has_own_console() {
        eprintln!("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
