//! Playing sounds. Without a device, it stays silent.

#![forbid(unsafe_code)]

mod device;
mod player;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use player::{Message, Music, Player};
use waydown_content::Sound;

/// The device is opened for the first sound, on another thread, since that can take a second.
#[derive(Default)]
pub struct Speaker {
    sender: Option<Sender<Message>>,
    music: Option<(Arc<Sound>, u8)>,
}

/// Loudness is heard as about the square root of amplitude.
fn gain(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}

impl Speaker {
    /// `volume` is from 0 to 100.
    pub fn play(&mut self, sound: Arc<Sound>, volume: u8) {
        if volume > 0 {
            self.send(Message::Play { sound, gain: gain(volume), at: Instant::now() });
        }
    }

    /// Plays this in a loop, in place of any other. It may be called on every frame.
    pub fn set_music(&mut self, music: Option<&Arc<Sound>>, volume: u8) {
        let music = music.filter(|_| volume > 0).map(|it| (it.clone(), volume));
        let identity = |it: &(Arc<Sound>, u8)| (Arc::as_ptr(&it.0), it.1);
        if music.as_ref().map(identity) != self.music.as_ref().map(identity) {
            self.music.clone_from(&music);
            self.send(Message::Music(
                music.map(|(sound, volume)| Music { sound, gain: gain(volume) }),
            ));
        }
    }

    fn send(&mut self, message: Message) {
        let sender = self.sender.get_or_insert_with(|| {
            let (sender, messages) = mpsc::channel();
            let reports = sender.clone();
            let open = move || {
                let reports = reports.clone();
                device::open(move || drop(reports.send(Message::DeviceLost)))
            };
            thread::spawn(move || Player::new(open).serve(messages));
            sender
        });
        // A failure is only silence.
        let _ = sender.send(message);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(sender) = &self.sender {
            let _ = sender.send(Message::Stop);
        }
    }
}
