//! SIGTERM, SIGINT and SIGHUP, or their like on Windows, as a request to close.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use ggez::winit::event_loop::EventLoopProxy;

/// A game that has not closed after this long is stuck, as in a library's endless loop.
const PATIENCE: Duration = Duration::from_secs(10);

static HAS_COME: AtomicBool = AtomicBool::new(false);
static WINDOW: OnceLock<EventLoopProxy<()>> = OnceLock::new();

pub fn listen() {
    let listening = waydown_desktop::process::on_stop(|| {
        HAS_COME.store(true, Ordering::SeqCst);
        if let Some(window) = WINDOW.get() {
            let _ = window.send_event(());
        }
        thread::sleep(PATIENCE);
        process::exit(1);
    });
    if let Err(cause) = listening {
        eprintln!("waydown: warning: a signal will close the game without saving: {cause}");
    }
}

pub fn wake(window: EventLoopProxy<()>) {
    let _ = WINDOW.set(window);
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}
