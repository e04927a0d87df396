//! What each key types, asked of the system at the start. winit tells that only of a key that is
//! pressed.

use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Each position, with its letter.
pub type Layout = Vec<(String, char)>;

/// It is asked on another thread, since a Wayland desktop may have to start its X server first.
pub fn ask() -> Receiver<Layout> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()?).ok());
    receiver
}

#[cfg(target_os = "linux")]
fn read() -> Option<Layout> {
    use ggez::winit::keyboard::PhysicalKey;
    use ggez::winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::ConnectionExt;

    /// X's code for the key that the kernel numbers 0.
    const FIRST: u8 = 8;

    let (server, _) = x11rb::connect(None).ok()?;
    let (least, most) = (server.setup().min_keycode.max(FIRST), server.setup().max_keycode);
    let keys = server.get_keyboard_mapping(least, most - least + 1).ok()?.reply().ok()?;
    let symbols = keys.keysyms.iter().step_by(keys.keysyms_per_keycode.max(1).into());
    let describe = |(code, &symbol): (u8, &u32)| {
        let position = super::keys::position(PhysicalKey::from_scancode((code - FIRST).into()))?;
        Some((position, xkeysym::Keysym::new(symbol).key_char()?))
    };
    Some((least..=most).zip(symbols).filter_map(describe).collect())
}

#[cfg(not(target_os = "linux"))]
fn read() -> Option<Layout> {
    None
}
