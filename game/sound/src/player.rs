//! Keeping a device open for as long as there is one.

use std::sync::Arc;
use std::time::{Duration, Instant};

use waydown_content::Sound;

/// A sound that has waited longer than this for a device is dropped.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// From one try at opening a device to the next.
const RETRY: Duration = Duration::from_secs(3);

pub enum Message {
    Play { sound: Arc<Sound>, gain: f32, at: Instant },
    DeviceLost,
    Stop,
}

pub struct Player<Open, Device> {
    open: Open,
    device: Option<Device>,
    last_try: Option<Instant>,
}

impl<Open: FnMut() -> Option<Device>, Device: Fn(&Sound, f32)> Player<Open, Device> {
    pub fn new(open: Open) -> Self {
        Self { open, device: None, last_try: None }
    }

    pub fn serve(mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            match message {
                Message::Play { sound, gain, at } => self.play(&sound, gain, at),
                // On ALSA its thread spins until it is dropped.
                Message::DeviceLost => self.device = None,
                Message::Stop => return,
            }
        }
    }

    fn play(&mut self, sound: &Sound, gain: f32, at: Instant) {
        if self.device.is_none() && self.last_try.is_none_or(|it| at >= it + RETRY) {
            (self.device, self.last_try) = ((self.open)(), Some(at));
        }
        if let Some(device) = self.device.as_ref().filter(|_| at.elapsed() < LONGEST_WAIT) {
            device(sound, gain);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn a_lost_device_is_dropped_and_another_is_tried_now_and_then() {
        let sound = Arc::new(Sound { channels: 1, rate: 8000, samples: vec![0.0] });
        let (start, heard) =
            (Instant::now() + Duration::from_secs(3600), &RefCell::new(Vec::new()));
        let play = |second: u8| {
            let at = start + Duration::from_secs(second.into());
            Message::Play { sound: sound.clone(), gain: second.into(), at }
        };
        let mut devices = [Some("headphones"), None, Some("speakers")].into_iter();
        let open = || {
            let name = devices.next().unwrap()?;
            Some(move |_: &Sound, gain| heard.borrow_mut().push((name, gain)))
        };
        let unplugged = [play(0), Message::DeviceLost, play(5), play(6), play(9), play(20)];
        Player::new(open).serve(unplugged.into_iter().chain([Message::Stop, play(21)]));
        assert_eq!(*heard.borrow(), [("headphones", 0.0), ("speakers", 9.0), ("speakers", 20.0)]);
    }
}
