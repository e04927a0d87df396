//! Keeping a device open for as long as there is one.

use std::sync::Arc;
use std::time::{Duration, Instant};

use waydown_content::Sound;

/// A sound that has waited longer than this for a device is dropped.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// From one try at opening a device to the next.
const RETRY: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Music {
    pub sound: Arc<Sound>,
    pub gain: f32,
}

pub trait Plays {
    fn play(&mut self, sound: &Sound, gain: f32);

    /// The same music goes on where it is.
    fn set_music(&mut self, music: Option<&Music>);
}

pub enum Message {
    Music(Option<Music>),
    Play { sound: Arc<Sound>, gain: f32, at: Instant },
    DeviceLost,
    Stop,
}

pub struct Player<Open, Device> {
    open: Open,
    device: Option<Device>,
    last_try: Option<Instant>,
    music: Option<Music>,
}

impl<Open: FnMut() -> Option<Device>, Device: Plays> Player<Open, Device> {
    pub fn new(open: Open) -> Self {
        Self { open, device: None, last_try: None, music: None }
    }

    pub fn serve(mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            match message {
                Message::Play { sound, gain, at } => self.play(&sound, gain, at),
                Message::Music(music) => {
                    self.music = music;
                    self.find_device(Instant::now());
                    self.send_music();
                }
                // On ALSA, a lost device's thread spins until the device is dropped.
                Message::DeviceLost => self.device = None,
                Message::Stop => return,
            }
        }
    }

    fn send_music(&mut self) {
        if let Some(device) = &mut self.device {
            device.set_music(self.music.as_ref());
        }
    }

    fn find_device(&mut self, at: Instant) {
        if self.device.is_none() && self.last_try.is_none_or(|it| at >= it + RETRY) {
            (self.device, self.last_try) = ((self.open)(), Some(at));
            self.send_music();
        }
    }

    fn play(&mut self, sound: &Sound, gain: f32, at: Instant) {
        self.find_device(at);
        if let Some(device) = self.device.as_mut().filter(|_| at.elapsed() < LONGEST_WAIT) {
            device.play(sound, gain);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// Notes its own name with each gain, which is negative for music.
    struct Noted<'a>(&'static str, &'a RefCell<Vec<(&'static str, f32)>>);

    impl Plays for Noted<'_> {
        fn play(&mut self, _: &Sound, gain: f32) {
            self.1.borrow_mut().push((self.0, gain));
        }

        fn set_music(&mut self, music: Option<&Music>) {
            self.1.borrow_mut().extend(music.map(|it| (self.0, -it.gain)));
        }
    }

    #[test]
    fn a_lost_device_is_dropped_and_another_is_tried_now_and_then_and_takes_up_the_music() {
        let sound = Arc::new(Sound::new(1, 8000, vec![0.0]));
        let (start, heard) =
            (Instant::now() + Duration::from_secs(3600), &RefCell::new(Vec::new()));
        let play = |second: u8| {
            let at = start + Duration::from_secs(second.into());
            Message::Play { sound: sound.clone(), gain: second.into(), at }
        };
        let mut devices = [Some("headphones"), None, Some("speakers")].into_iter();
        let open = || Some(Noted(devices.next().unwrap()?, heard));
        let music = Message::Music(Some(Music { sound: sound.clone(), gain: 1.0 }));
        let unplugged = [play(0), music, Message::DeviceLost, play(5), play(6), play(9), play(20)];
        Player::new(open).serve(unplugged.into_iter().chain([Message::Stop, play(21)]));
        let (first, second) = (
            [("headphones", 0.0), ("headphones", -1.0)],
            [-1.0, 9.0, 20.0].map(|it| ("speakers", it)),
        );
        assert_eq!(*heard.borrow(), [&first[..], &second].concat());
    }
}
