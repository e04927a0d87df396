//! Sounds, from the WAV and Ogg files in a pack's `sounds/`.

mod decoder;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use self::decoder::Stream;
use crate::limits::{SAMPLES_PER_PACK, SOUND_BYTES};
use crate::{Cue, PackFiles, Place, Problem, did_you_mean};

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    pub channels: u16,
    /// Frames in a second.
    pub rate: u32,
    /// In samples. It is known before they are decoded.
    length: usize,
    samples: OnceLock<Vec<f32>>,
    /// The file of music, which is long and so is decoded only when it is first played.
    file: Vec<u8>,
}

impl Sound {
    pub const FOLDER: &str = "sounds";

    /// A file's name without its extension, if that is one of a sound.
    pub fn stem(name: &str) -> Option<&str> {
        let (stem, extension) = name.rsplit_once('.')?;
        ["wav", "ogg"].iter().any(|it| extension.eq_ignore_ascii_case(it)).then_some(stem)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let stream = Stream::open(bytes)?;
        Ok(Self::new(stream.channels, stream.rate, stream.decode()?))
    }

    pub fn new(channels: u16, rate: u32, samples: Vec<f32>) -> Self {
        Self { channels, rate, length: samples.len(), samples: samples.into(), file: Vec::new() }
    }

    fn deferred(file: Vec<u8>, length: usize) -> Result<Self, String> {
        let Stream { channels, rate, .. } = Stream::open(&file)?;
        Ok(Self { channels, rate, length, samples: OnceLock::new(), file })
    }

    pub fn seconds(&self) -> f32 {
        self.length as f32 / f32::from(self.channels) / self.rate as f32
    }

    /// From -1 to 1, with the channels interleaved. Music that turns out to be damaged has none.
    pub fn samples(&self) -> &[f32] {
        self.samples
            .get_or_init(|| Stream::open(&self.file).and_then(Stream::decode).unwrap_or_default())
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
    let place = |path: &str| Place::start_of(files.label_of(path));
    let passed_over =
        |path: &str, cause| place(path).warning(format!("this sound is passed over: {cause}"));
    let (mut counted, mut total, mut taken) = (Vec::new(), 0, BTreeSet::new());
    let names = files.list(Sound::FOLDER).unwrap_or_default();
    // Backwards, so that a WAV comes before an Ogg of the same name.
    for file in names.iter().rev() {
        let path = format!("{}/{file}", Sound::FOLDER);
        let read = match Sound::stem(file) {
            Some(name) if taken.contains(name) => Err(format!("another file is called `{name}`")),
            Some(name) => count(files, name, &path).map(|it| (name, it)),
            None if is_other_format(file) => {
                Err("only WAV and Ogg Vorbis are read, so convert it".into())
            }
            None => continue,
        };
        match read {
            Ok((_, (_, samples))) if total + samples > SAMPLES_PER_PACK => {
                return problems.push(place(&path).error(format!(
                    "with this file, the pack's sounds have more samples than the limit of {SAMPLES_PER_PACK}"
                )));
            }
            Ok((name, (bytes, samples))) => {
                total += samples;
                taken.insert(name);
                counted.push((name, path, bytes, samples));
            }
            Err(cause) => problems.push(passed_over(&path, cause)),
        }
    }
    for (name, path, bytes, samples) in counted {
        let is_music = name.rsplit('.').next().and_then(Cue::named).is_some_and(Cue::is_music);
        match if is_music { Sound::deferred(bytes, samples) } else { Sound::decode(&bytes) } {
            Ok(sound) => _ = sounds.insert(name.to_owned(), Arc::new(sound)),
            Err(cause) => problems.push(passed_over(&path, cause)),
        }
    }
}

/// A sound's bytes, and about how many samples it has.
fn count(files: &PackFiles, name: &str, path: &str) -> Result<(Vec<u8>, usize), String> {
    Sound::check_name(name)?;
    let bytes = files.read(path, SOUND_BYTES).map_err(|it| it.to_string())?;
    let samples = Stream::open(&bytes)?.count_samples()?;
    Ok((bytes, samples))
}

fn is_other_format(file: &str) -> bool {
    let file = file.to_lowercase();
    [".mp3", ".flac", ".opus", ".m4a", ".aif", ".aiff"].iter().any(|it| file.ends_with(it))
}
