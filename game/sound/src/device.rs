//! The system's sound device.

use std::num::NonZero;
use std::sync::{Arc, Once};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, Device, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};
use waydown_content::Sound;

use crate::player::{Music, Plays};

const FADE_IN: Duration = Duration::from_millis(1200);

pub struct Output {
    /// Dropping it stops the music.
    music: Option<(Arc<Sound>, rodio::Player)>,
    sink: MixerDeviceSink,
}

/// Opens the default device, or else the first that works.
/// `on_lost` is called once, if the device fails.
pub fn open<F: Fn() + Clone + Send + 'static>(on_lost: F) -> Option<Output> {
    // ALSA prints several lines for each device that it lacks, unless it has somewhere else for them.
    #[cfg(target_os = "linux")]
    let _messages = alsa::Output::local_error_handler();
    let once = Arc::new(Once::new());
    let on_error = move |error| {
        if !matches!(error, StreamError::BufferUnderrun) {
            once.call_once(&on_lost);
        }
    };
    let open = |device: Device| {
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        builder.with_error_callback(on_error.clone()).open_sink_or_fallback().ok()
    };
    let host = cpal::default_host();
    let other = || host.output_devices().ok()?.filter(is_audible).find_map(open);
    let mut sink = host.default_output_device().and_then(open).or_else(other)?;
    sink.log_on_drop(false);
    Some(Output { music: None, sink })
}

/// ALSA lists a device that throws its sound away.
fn is_audible(device: &Device) -> bool {
    device.description().is_ok_and(|it| it.driver() != Some("null"))
}

fn buffer(sound: &Sound) -> Option<SamplesBuffer> {
    let (channels, rate) = NonZero::new(sound.channels).zip(NonZero::new(sound.rate))?;
    (!sound.samples().is_empty()).then(|| SamplesBuffer::new(channels, rate, sound.samples()))
}

impl Plays for Output {
    fn play(&mut self, sound: &Sound, gain: f32) {
        if let Some(buffer) = buffer(sound) {
            self.sink.mixer().add(buffer.amplify(gain));
        }
    }

    fn set_music(&mut self, music: Option<&Music>) {
        self.music.take_if(|(playing, _)| music.is_none_or(|it| !Arc::ptr_eq(&it.sound, playing)));
        let Some(Music { sound, gain }) = music else { return };
        let (_, player) = self
            .music
            .get_or_insert_with(|| (sound.clone(), rodio::Player::connect_new(self.sink.mixer())));
        player.set_volume(*gain);
        if let Some(buffer) = player.empty().then(|| buffer(sound)).flatten() {
            player.append(buffer.repeat_infinite().fade_in(FADE_IN));
        }
    }
}
