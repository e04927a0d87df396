//! Playing sounds. Without a device, it stays silent.

#![forbid(unsafe_code)]

use std::num::NonZero;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, Source};
use waydown_content::Sound;

/// Sounds that may wait while the device opens.
const BACKLOG: usize = 8;

/// The device is opened for the first sound, on another thread, since that can take a second.
#[derive(Default)]
pub struct Speaker(Option<SyncSender<(Arc<Sound>, f32)>>);

impl Speaker {
    /// `volume` is from 0 to 100.
    pub fn play(&mut self, sound: Arc<Sound>, volume: u8) {
        if volume == 0 {
            return;
        }
        let sender = self.0.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::sync_channel(BACKLOG);
            thread::spawn(move || serve(&receiver));
            sender
        });
        // Loudness is heard as about the square root of amplitude. A failure is only silence.
        let _ = sender.try_send((sound, (f32::from(volume.min(100)) / 100.0).powi(2)));
    }
}

fn serve(sounds: &Receiver<(Arc<Sound>, f32)>) -> Option<()> {
    let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
    sink.log_on_drop(false);
    for (sound, gain) in sounds {
        if let Some((channels, rate)) = NonZero::new(sound.channels).zip(NonZero::new(sound.rate)) {
            sink.mixer()
                .add(SamplesBuffer::new(channels, rate, sound.samples.clone()).amplify(gain));
        }
    }
    Some(())
}
