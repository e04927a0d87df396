//! WAV and Ogg Vorbis, read by symphonia.

use std::io::{Cursor, ErrorKind};
use std::panic::{AssertUnwindSafe, catch_unwind};

use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

use crate::limits::{SOUND_BYTES, SOUND_SAMPLES};

/// A file whose header has been read.
pub struct Stream {
    reader: Box<dyn FormatReader>,
    codec: AudioCodecParameters,
    track: u32,
    /// What the header promises. A program that writes to a pipe cannot know, and puts a huge number.
    frames: Option<u64>,
    pub channels: u16,
    pub rate: u32,
}

impl Stream {
    pub fn open(bytes: &[u8]) -> Result<Self, String> {
        let mut bytes = bytes.to_vec();
        // A WAV's outer length is often wrong and never needed, so it is read as unknown.
        if bytes.starts_with(b"RIFF") && bytes.len() >= 8 {
            bytes[4..8].fill(u8::MAX);
        }
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let probe = symphonia::default::get_probe();
        let reader =
            contained(|| probe.probe(&Hint::new(), source, Default::default(), Default::default()))
                .map_err(refusal)?;
        let track = reader.default_track(TrackType::Audio);
        let codec = track.and_then(|it| it.codec_params.as_ref()?.audio());
        let (track, codec) = track.zip(codec).ok_or_else(|| refusal("it holds no sound"))?;
        let channels = codec.channels.as_ref().map_or(0, |it| it.count());
        let rate = codec.sample_rate.unwrap_or(0);
        if !(1..=8).contains(&channels) || !(1000..=384_000).contains(&rate) {
            return Err(format!("{channels} channels at {rate} Hz cannot be played"));
        }
        let frames = track.num_frames.filter(|&it| it <= SOUND_BYTES);
        Ok(Self {
            codec: codec.clone(),
            track: track.id,
            frames,
            channels: channels as u16,
            rate,
            reader,
        })
    }

    /// About how many samples it has, without decoding any.
    pub fn count_samples(mut self) -> Result<usize, String> {
        let mut samples = 0;
        while let Some(packet) = self.next_packet()? {
            samples += packet.dur.get() as usize * usize::from(self.channels);
            within_limit(samples)?;
        }
        Ok(samples)
    }

    /// From -1 to 1, with the channels interleaved.
    pub fn decode(mut self) -> Result<Vec<f32>, String> {
        let (codecs, options) = (symphonia::default::get_codecs(), AudioDecoderOptions::default());
        let mut decoder =
            contained(|| codecs.make_audio_decoder(&self.codec, &options)).map_err(refusal)?;
        let (mut samples, mut block) = (Vec::new(), Vec::<f32>::new());
        while let Some(packet) = self.next_packet()? {
            contained(|| decoder.decode(&packet).map(|it| it.copy_to_vec_interleaved(&mut block)))
                .map_err(refusal)?;
            samples
                .extend(block.iter().map(|it| if it.is_nan() { 0.0 } else { it.clamp(-1.0, 1.0) }));
            within_limit(samples.len())?;
        }
        samples.shrink_to_fit();
        Ok(samples)
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, String> {
        loop {
            match contained(|| self.reader.next_packet()) {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                Ok(packet) => return Ok(packet),
                Err(Error::IoError(cause)) if cause.kind() == ErrorKind::UnexpectedEof => {
                    return self.frames.map_or(Ok(None), |_| Err(refusal("it is cut short")));
                }
                Err(cause) => return Err(refusal(cause)),
            }
        }
    }
}

/// A file that makes the decoder panic is one more that cannot be read.
fn contained<T>(call: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(Error::DecodeError("it is damaged")))
}

fn within_limit(samples: usize) -> Result<(), String> {
    if samples > SOUND_SAMPLES {
        return Err(format!("it has more samples than the limit of {SOUND_SAMPLES}"));
    }
    Ok(())
}

fn refusal(cause: impl std::fmt::Display) -> String {
    format!("it is not a whole WAV or Ogg Vorbis file ({cause})")
}
