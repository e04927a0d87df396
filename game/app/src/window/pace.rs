//! How long the window sleeps between frames. Any input wakes it at once.

use std::time::Duration;

/// Not every driver waits for the screen, so the window paces itself.
const LIVELY: Duration = Duration::from_millis(8);
const LIVELY_UNFOCUSED: Duration = Duration::from_millis(33);
/// About one frame of an idle animation.
const IDLE: Duration = Duration::from_millis(150);
const IDLE_UNFOCUSED: Duration = Duration::from_millis(1000);

/// Idle frames are this many times their cost apart, so that a software renderer uses little CPU.
const IDLE_REST: u32 = 12;

/// From the start of one frame to the start of the next. `cost` is what a frame takes.
pub fn frame_time(has_news: bool, is_lively: bool, is_focused: bool, cost: Duration) -> Duration {
    match (is_lively, is_focused) {
        _ if has_news => LIVELY,
        (true, true) => LIVELY,
        (true, false) => LIVELY_UNFOCUSED,
        (false, true) => (cost * IDLE_REST).clamp(IDLE, IDLE_UNFOCUSED / 2),
        (false, false) => IDLE_UNFOCUSED,
    }
}
