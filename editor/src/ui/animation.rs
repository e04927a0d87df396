//! Asking for a frame only when what is shown next changes.

use egui::Context;
use waydown_scene::Millis;

/// How far ahead an animation is searched for its next change, and in what steps.
const LOOK_AHEAD_MS: usize = 1000;
const LOOK_STEP_MS: usize = 20;
/// The least wait of a window that is not being worked in.
const UNFOCUSED_MS: Millis = 1000.0;

/// Returns what shows at `now`, and asks for a repaint at the time when that next changes.
pub fn animate<T: PartialEq>(context: &Context, now: Millis, shown_at: impl Fn(Millis) -> T) -> T {
    let shown = shown_at(now);
    let mut waits = (LOOK_STEP_MS..LOOK_AHEAD_MS).step_by(LOOK_STEP_MS);
    let wait = waits.find(|&wait| shown_at(now + wait as Millis) != shown);
    repaint_in(context, wait.unwrap_or(LOOK_AHEAD_MS) as Millis);
    shown
}

/// Asks for a repaint after `wait`. It adds a frame's time, since egui subtracts one.
pub fn repaint_in(context: &Context, wait: Millis) {
    let (frame, is_focused) = context.input(|input| (input.predicted_dt, input.focused));
    let wait = if is_focused { wait } else { wait.max(UNFOCUSED_MS) };
    context.request_repaint_after_secs(wait as f32 / 1000.0 + frame);
}

/// The index of the frame that shows, when frames with these times go round and round.
pub fn frame_at(times: impl Iterator<Item = Millis> + Clone, now: Millis) -> usize {
    let mut left = now % times.clone().sum::<Millis>();
    let is_past = |time: &Millis| {
        left -= time;
        left >= 0.0
    };
    times.take_while(is_past).count()
}
