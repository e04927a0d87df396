//! The system's sound device.

use std::num::NonZero;
use std::sync::{Arc, Once};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, Device, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};
use waydown_content::Sound;

/// Opens the default device, or else the first that works, and gives what plays a sound on it.
/// `on_lost` is called once, if the device fails.
pub fn open<F: Fn() + Clone + Send + 'static>(on_lost: F) -> Option<impl Fn(&Sound, f32) + use<F>> {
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
    Some(move |sound: &Sound, gain| play(&sink, sound, gain))
}

/// ALSA lists a device that throws its sound away.
fn is_audible(device: &Device) -> bool {
    device.description().is_ok_and(|it| it.driver() != Some("null"))
}

fn play(sink: &MixerDeviceSink, sound: &Sound, gain: f32) {
    if let Some((channels, rate)) = NonZero::new(sound.channels).zip(NonZero::new(sound.rate)) {
        sink.mixer().add(SamplesBuffer::new(channels, rate, sound.samples.clone()).amplify(gain));
    }
}
