//! How long the window sleeps between frames. Any input wakes it at once.

use std::time::Duration;

/// Not every driver waits for the screen, so the window paces itself.
const LIVELY: Duration = Duration::from_millis(8);
const LIVELY_UNFOCUSED: Duration = Duration::from_millis(33);
/// About one frame of an idle animation.
pub const IDLE: Duration = Duration::from_millis(150);
const IDLE_UNFOCUSED: Duration = Duration::from_millis(1000);

/// From the start of one frame to the start of the next.
pub fn frame_time(has_news: bool, is_lively: bool, is_focused: bool) -> Duration {
    match (is_lively, is_focused) {
        _ if has_news => LIVELY,
        (true, true) => LIVELY,
        (true, false) => LIVELY_UNFOCUSED,
        (false, true) => IDLE,
        (false, false) => IDLE_UNFOCUSED,
    }
}
