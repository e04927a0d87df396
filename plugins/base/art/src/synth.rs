//! Waves and WAV files, in whole numbers only, so that every machine makes the same bytes.

use std::io::Cursor;

/// The greatest level of a wave, and also the number of steps in one cycle of its phase.
pub const FULL: i64 = 1 << 15;

#[derive(Clone, Copy)]
pub enum Wave {
    Square,
    Saw,
    Triangle,
    Noise,
}

pub struct Oscillator {
    wave: Wave,
    travelled: i64,
    noise: u32,
}

impl Wave {
    pub fn named(name: &str) -> Option<Self> {
        let all = [
            ("square", Self::Square),
            ("saw", Self::Saw),
            ("triangle", Self::Triangle),
            ("noise", Self::Noise),
        ];
        all.into_iter().find(|it| it.0 == name).map(|it| it.1)
    }
}

impl Oscillator {
    pub fn new(wave: Wave) -> Self {
        Self { wave, travelled: 0, noise: 1 }
    }

    /// The level after so many more steps of phase.
    pub fn advance(&mut self, steps: i64) -> i64 {
        if self.travelled / FULL != (self.travelled + steps) / FULL {
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        }
        self.travelled += steps;
        let phase = self.travelled % FULL;
        match self.wave {
            Wave::Square if phase < FULL / 2 => FULL / 2,
            Wave::Square => -FULL / 2,
            Wave::Saw => phase - FULL / 2,
            Wave::Triangle => FULL - (4 * phase - 2 * FULL).abs(),
            Wave::Noise => i64::from(self.noise >> 16) - FULL,
        }
    }
}

/// One channel, of 8 or 16 bits.
pub fn encode(samples: &[i64], rate: i64, bits: u16) -> hound::Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: rate as u32,
        bits_per_sample: bits,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    samples.iter().try_for_each(|it| {
        writer.write_sample(((*it).clamp(1 - FULL, FULL - 1) / (1 << (16 - bits))) as i16)
    })?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}
