//! Turns the scores in a plugin's `art/music/` into WAV files that loop.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Mistake};
use crate::synth::{FULL, Oscillator, Wave, encode};

const RATE: i64 = 16_000;
const LONGEST_MS: i64 = 120_000;
/// From C to B in the fourth octave, in hundredths of a hertz.
const PITCHES: [i64; 12] =
    [26163, 27718, 29366, 31113, 32963, 34923, 36999, 39200, 41530, 44000, 46616, 49388];
/// Samples over which a note comes in and goes out: quickly so that it does not click, or slowly for a pad.
const EDGE: i64 = 60;
const SWELL: i64 = 2400;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Note(i64),
    Hold,
    Rest,
}

#[derive(Clone, Copy, PartialEq)]
enum Touch {
    Plucked,
    Held,
    Swelling,
}

struct Voice {
    wave: Wave,
    touch: Touch,
    percent: i64,
    steps: Vec<Step>,
}

#[derive(Default)]
struct Score {
    step_ms: i64,
    /// Its delay in steps, and its percentage.
    echo: (i64, i64),
    parts: BTreeMap<String, Vec<Step>>,
    voices: Vec<Voice>,
}

/// Each WAV file of a plugin that is out of date, with what it should hold.
pub fn stale(plugin: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    let mut files = Vec::new();
    for entry in fs::read_dir(plugin.join("art/music")).into_iter().flatten().flatten() {
        let path = entry.path();
        let Some(name) =
            entry.file_name().to_string_lossy().strip_suffix(".txt").map(str::to_owned)
        else {
            continue;
        };
        let text = fs::read_to_string(&path).map_err(|it| Error::new(&path, it))?;
        let score = Score::read(&text).map_err(|(line, it)| Error::on_line(&path, line, it))?;
        let bytes = encode(&score.render(), RATE, 8).map_err(|it| Error::new(&path, it))?;
        files.push((plugin.join(format!("pack/sounds/{name}.wav")), bytes));
    }
    files.retain(|(path, bytes)| !fs::read(path).is_ok_and(|it| it == *bytes));
    files.sort();
    Ok(files)
}

/// Such as `c4`, `f#3` or `bb5`.
fn pitch(word: &str) -> Option<i64> {
    let (name, octave) = word.split_at_checked(word.len().checked_sub(1)?)?;
    let (letter, accidental) = name.split_at_checked(1)?;
    let shift = ["b", "", "#"].iter().position(|it| *it == accidental)?;
    let semitone = "c d ef g a b".find(letter)? + 12 * octave.parse::<usize>().ok()? + shift;
    let semitone = semitone.checked_sub(1)?;
    Some((PITCHES[semitone % 12] << (semitone / 12)) >> 4)
}

impl Score {
    fn read(text: &str) -> Result<Self, (usize, Mistake)> {
        let mut score = Self { step_ms: 200, ..Self::default() };
        for (number, line) in
            (1..).zip(text.lines()).filter(|(_, it)| !it.trim().is_empty() && !it.starts_with('#'))
        {
            score.add(line).map_err(|it| (number, it))?;
        }
        Ok(score)
    }

    fn add(&mut self, line: &str) -> Result<(), Mistake> {
        let (head, body) = line.split_once(':').unwrap_or((line, ""));
        let number = |word: &str, most: u16| {
            let number = word.parse().ok().filter(|it| (1..=most).contains(it));
            number
                .map(i64::from)
                .ok_or_else(|| Mistake::expected("a number within its limits", word))
        };
        match head.split_whitespace().collect::<Vec<_>>()[..] {
            ["step", ms] if self.voices.is_empty() => self.step_ms = number(ms, 2000)?,
            ["echo", steps, percent] => self.echo = (number(steps, 64)?, number(percent, 90)?),
            ["part", name] => _ = self.parts.insert(name.to_owned(), self.steps(body)?),
            ["voice", wave, touch, percent] => {
                let wave = Wave::named(wave).ok_or_else(|| Mistake::expected("a wave", wave))?;
                let touch = match touch {
                    "plucked" => Touch::Plucked,
                    "held" => Touch::Held,
                    "swelling" => Touch::Swelling,
                    _ => return Err(Mistake::expected("`plucked`, `held` or `swelling`", touch)),
                };
                let (percent, steps) = (number(percent, 100)?, self.steps(body)?);
                let whole = self.voices.first().map_or(steps.len(), |it| it.steps.len());
                if steps.is_empty() || !whole.is_multiple_of(steps.len()) {
                    let found = format!("{} steps against {whole}", steps.len());
                    return Err(Mistake::expected(
                        "steps that go evenly into the first voice's",
                        &found,
                    ));
                }
                self.voices.push(Voice {
                    wave,
                    touch,
                    percent,
                    steps: steps.repeat(whole / steps.len()),
                });
            }
            _ => {
                return Err(Mistake::expected(
                    "`step` before any voice, `echo`, `part` or `voice`",
                    line,
                ));
            }
        }
        Ok(())
    }

    fn steps(&self, words: &str) -> Result<Vec<Step>, Mistake> {
        let mut steps = Vec::new();
        for word in words.split_whitespace().filter(|it| *it != "|") {
            match (word, self.parts.get(word), pitch(word)) {
                ("-", ..) => steps.push(Step::Hold),
                (".", ..) => steps.push(Step::Rest),
                (_, Some(part), _) => steps.extend(part),
                (_, _, Some(pitch)) => steps.push(Step::Note(pitch)),
                _ => return Err(Mistake::expected("a note, `-`, `.` or a part", word)),
            }
            if steps.len() as i64 * self.step_ms > LONGEST_MS {
                return Err(Mistake::expected("two minutes at most", word));
            }
        }
        Ok(steps)
    }

    /// As loud as it can be without clipping, so that 8 bits are enough.
    fn render(&self) -> Vec<i64> {
        let step = self.step_ms * RATE / 1000;
        let mut dry = vec![0; self.voices.first().map_or(0, |it| it.steps.len()) * step as usize];
        self.voices.iter().for_each(|it| it.play(&mut dry, step));
        let length = dry.len() as i64;
        // The end's echo is heard at the beginning, so that the loop has no seam.
        let earlier = |index: i64, by: i64| dry[(index - by).rem_euclid(length) as usize];
        let softened = |index| earlier(index, -1) + 2 * earlier(index, 0) + earlier(index, 1);
        let (delay, percent) = (self.echo.0 * step, self.echo.1);
        let mixed = |index| {
            softened(index)
                + (softened(index - delay) + softened(index - 2 * delay) * percent / 100) * percent
                    / 100
        };
        let wet: Vec<i64> = (0..length).map(mixed).collect();
        let peak = wet.iter().map(|it| it.abs()).max().unwrap_or(0).max(1);
        wet.into_iter().map(|it| it * (FULL - 1) / peak).collect()
    }
}

impl Voice {
    fn play(&self, samples: &mut [i64], step: i64) {
        for (place, &note) in self.steps.iter().enumerate() {
            let Step::Note(pitch) = note else { continue };
            let held = self.steps[place + 1..].iter().take_while(|it| **it == Step::Hold).count();
            let (length, mut oscillator) = ((held as i64 + 1) * step, Oscillator::new(self.wave));
            let edge = if self.touch == Touch::Swelling { SWELL } else { EDGE };
            let phase = |index: i64| index * pitch * FULL / (100 * RATE);
            for (index, sample) in (0..length).zip(&mut samples[place * step as usize..]) {
                let (level, left) =
                    (oscillator.advance(phase(index + 1) - phase(index)), length - index);
                let level = level * self.percent * index.min(left).min(edge) / edge / 100;
                *sample += if self.touch == Touch::Plucked {
                    level * left / length * left / length
                } else {
                    level
                };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_music_matches_its_scores() {
        let stale = stale(&crate::source::plugins_folder().join("base")).unwrap();
        assert!(stale.is_empty(), "run `cargo run -p waydown-art` to update {:?}", stale[0].0);
    }

    #[test]
    fn a_held_note_has_its_pitch_and_a_short_voice_repeats() {
        assert_eq!(
            ["a4", "a5", "c#4", "db4", "h4"].map(pitch),
            [Some(44000), Some(88000), Some(27718), Some(27718), None]
        );
        let read = |text| Score::read(text).map_err(|it| it.0);
        let samples =
            read("step 500\npart A: a4 -\nvoice triangle held 50: A | . .").unwrap().render();
        let cycles = samples.windows(2).filter(|it| it[0] < 0 && it[1] >= 0).count();
        assert!(samples.len() == 2 * RATE as usize && (439..=441).contains(&cycles), "{cycles}");
        assert_eq!(
            read("voice saw held 9: c4 . . .\nvoice saw held 9: c4 .").unwrap().voices[1]
                .steps
                .len(),
            4
        );
        assert_eq!(read("voice saw held 9: c4 . . .\n\nvoice saw held 9: c4 . .").err(), Some(3));
    }
}
