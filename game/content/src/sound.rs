//! Sounds, from the WAV files in a pack's `sounds/`.

use std::collections::BTreeMap;
use std::sync::Arc;

use hound::{SampleFormat, WavReader};

use crate::limits::SOUND_BYTES;
use crate::{Cue, PackFiles, Place, Problem, did_you_mean};

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    pub channels: u16,
    /// Frames in a second.
    pub rate: u32,
    /// From -1 to 1, with the channels interleaved.
    pub samples: Vec<f32>,
}

impl Sound {
    pub const FOLDER: &str = "sounds";

    /// A file's name without its extension, if that is one of a sound.
    pub fn stem(name: &str) -> Option<&str> {
        let (stem, extension) = name.rsplit_once('.')?;
        extension.eq_ignore_ascii_case("wav").then_some(stem)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let refusal =
            |cause: hound::Error| format!("it is not a whole, uncompressed WAV file ({cause})");
        let mut reader = WavReader::new(bytes).map_err(refusal)?;
        let spec = reader.spec();
        if !(1..=8).contains(&spec.channels) || !(1000..=384_000).contains(&spec.sample_rate) {
            return Err(format!(
                "{} channels at {} Hz cannot be played",
                spec.channels, spec.sample_rate
            ));
        }
        let full = 2f32.powi(i32::from(spec.bits_per_sample) - 1);
        let samples: Result<Vec<f32>, _> = match spec.sample_format {
            SampleFormat::Int => reader.samples::<i32>().map(|it| Ok(it? as f32 / full)).collect(),
            SampleFormat::Float => reader
                .samples()
                .map(|it| it.map(|it: f32| if it.is_nan() { 0.0 } else { it.clamp(-1.0, 1.0) }))
                .collect(),
        };
        Ok(Self {
            channels: spec.channels,
            rate: spec.sample_rate,
            samples: samples.map_err(refusal)?,
        })
    }

    /// Why a sound of this name would never be played.
    pub fn check_name(name: &str) -> Result<(), String> {
        let cue = name.rsplit('.').next().unwrap_or(name);
        if Cue::named(cue).is_some() {
            return Ok(());
        }
        let cues: Vec<_> = Cue::ALL.iter().map(|it| it.name()).collect();
        Err(format!(
            "`{cue}` is not a cue{}",
            Some(did_you_mean(cue, cues.iter().copied()))
                .filter(|it| !it.is_empty())
                .unwrap_or(format!("; the cues are {}", cues.join(", ")))
        ))
    }
}

/// The path of each file in a pack's folder of sounds that is read as one.
pub(crate) fn paths(files: &PackFiles) -> Vec<String> {
    let names = files.list(Sound::FOLDER).unwrap_or_default().into_iter();
    let sounds = names.filter(|name| Sound::stem(name).is_some());
    sounds.map(|name| format!("{}/{name}", Sound::FOLDER)).collect()
}

/// A pack's sound replaces any of that name that loaded before. A bad one is only a warning.
pub(crate) fn read_all(
    files: &PackFiles,
    sounds: &mut BTreeMap<String, Arc<Sound>>,
    problems: &mut Vec<Problem>,
) {
    for file in files.list(Sound::FOLDER).unwrap_or_default() {
        let (path, (name, extension)) =
            (format!("{}/{file}", Sound::FOLDER), file.rsplit_once('.').unwrap_or_default());
        let sound = match extension.to_lowercase().as_str() {
            "wav" => Sound::check_name(name).and_then(|()| {
                Sound::decode(&files.read(&path, SOUND_BYTES).map_err(|it| it.to_string())?)
            }),
            "ogg" | "mp3" | "flac" => Err("only WAV is read, so convert it".to_owned()),
            _ => continue,
        };
        match sound {
            Ok(sound) => _ = sounds.insert(name.to_owned(), Arc::new(sound)),
            Err(cause) => problems.push(
                Place::start_of(files.label_of(&path))
                    .warning(format!("this sound is passed over: {cause}")),
            ),
        }
    }
}
