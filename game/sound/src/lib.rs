//! Playing sounds. Without a device, it stays silent.

#![forbid(unsafe_code)]

mod device;
mod player;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use player::{Message, Player};
use waydown_content::Sound;

/// The device is opened for the first sound, on another thread, since that can take a second.
#[derive(Default)]
pub struct Speaker(Option<Sender<Message>>);

impl Speaker {
    /// `volume` is from 0 to 100.
    pub fn play(&mut self, sound: Arc<Sound>, volume: u8) {
        if volume == 0 {
            return;
        }
        let sender = self.0.get_or_insert_with(|| {
            let (sender, messages) = mpsc::channel();
            let reports = sender.clone();
            let open = move || {
                let reports = reports.clone();
                device::open(move || drop(reports.send(Message::DeviceLost)))
            };
            thread::spawn(move || Player::new(open).serve(messages));
            sender
        });
        // Loudness is heard as about the square root of amplitude. A failure is only silence.
        let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
        let _ = sender.send(Message::Play { sound, gain, at: Instant::now() });
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(sender) = &self.0 {
            let _ = sender.send(Message::Stop);
        }
    }
}
