//! Turns the recipes in a plugin's `art/sounds.txt` into WAV files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Mistake};
use crate::synth::{FULL, Oscillator, Wave, encode};

const RATE: i64 = 22_050;
const LONGEST_MS: i64 = 10_000;
/// Samples over which a note fades in, so that it does not click.
const ONSET: i64 = 40;

/// Each WAV file of a plugin that is out of date, with what it should hold.
pub fn stale(plugin: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    let path = plugin.join("art/sounds.txt");
    let text = if path.exists() {
        fs::read_to_string(&path).map_err(|it| Error::new(&path, it))?
    } else {
        String::new()
    };
    let mut files = Vec::new();
    for (number, line) in
        (1..).zip(text.lines()).filter(|(_, it)| !it.trim().is_empty() && !it.starts_with('#'))
    {
        let (name, samples) = recipe(line).map_err(|it| Error::on_line(&path, number, it))?;
        files.push((
            plugin.join(format!("pack/sounds/{name}.wav")),
            encode(&samples, RATE, 16).map_err(|it| Error::new(&path, it))?,
        ));
    }
    files.retain(|(path, bytes)| !fs::read(path).is_ok_and(|it| it == *bytes));
    Ok(files)
}

fn recipe(line: &str) -> Result<(&str, Vec<i64>), Mistake> {
    let (name, notes) =
        line.split_once(':').ok_or_else(|| Mistake::expected("`NAME: NOTE, NOTE, ...`", line))?;
    let mut samples = Vec::new();
    for note in notes.split(',') {
        add_note(&mut samples, note).ok_or_else(|| {
            Mistake::expected("`WAVE FROM_HZ TO_HZ START_MS LENGTH_MS PERCENT`", note.trim())
        })?;
    }
    Ok((name.trim(), samples))
}

fn add_note(samples: &mut Vec<i64>, note: &str) -> Option<()> {
    let (wave, numbers) = note.trim().split_once(' ')?;
    let numbers: Vec<i64> = numbers
        .split_whitespace()
        .map(|it| it.parse::<u16>().ok().map(i64::from))
        .collect::<Option<_>>()?;
    let [from, to, start @ ..LONGEST_MS, length @ 1..LONGEST_MS, percent @ ..=100] = numbers[..]
    else {
        return None;
    };
    let (start, length) = (start * RATE / 1000, length * RATE / 1000);
    samples.resize(samples.len().max((start + length) as usize), 0);
    let mut oscillator = Oscillator::new(Wave::named(wave)?);
    for index in 0..length {
        let level = oscillator.advance((from + (to - from) * index / length) * FULL / RATE);
        let left = length - index;
        samples[(start + index) as usize] +=
            level * percent * left / length * left / length * index.min(ONSET) / ONSET / 100;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_sounds_match_their_recipes() {
        let stale = stale(&crate::source::plugins_folder().join("base")).unwrap();
        assert!(stale.is_empty(), "run `cargo run -p waydown-art` to update {:?}", stale[0].0);
    }

    #[test]
    fn a_note_has_its_pitch_and_length() {
        let (_, samples) = recipe("a: square 440 440 0 1000 100").unwrap();
        let cycles =
            samples[..RATE as usize / 2].windows(2).filter(|it| it[0] < 0 && it[1] > 0).count();
        assert!(samples.len() == RATE as usize && (219..=220).contains(&cycles), "{cycles}");
        assert!(recipe("a: square 440").is_err());
    }
}
