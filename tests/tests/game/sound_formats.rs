//! Sounds as other programs write them.

use waydown_content::Sound;
use waydown_tests::{Stage, fixture};

fn chunk(tag: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let padding = vec![0; body.len() % 2];
    [tag, &(body.len() as u32).to_le_bytes()[..], body, &padding].concat()
}

/// For one channel at 8000 Hz.
fn format(code: u16, bits: u16, extension: &[u8]) -> Vec<u8> {
    let fields = [code, 1, 8000, 0, 1000 * bits, 0, bits / 8, bits];
    chunk(b"fmt ", &[&fields.map(u16::to_le_bytes).concat(), extension].concat())
}

fn wav(chunks: &[&[u8]]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

#[test]
fn a_wav_reads_the_same_however_it_was_written() {
    let (plain, data) = (format(1, 16, &[]), chunk(b"data", &[0, 0x40, 0, 0x80]));
    let with_lengths = |outer: u32, inner: u32| {
        let mut bytes = wav(&[&plain, &data]);
        bytes[4..8].copy_from_slice(&outer.to_le_bytes());
        bytes[40..44].copy_from_slice(&inner.to_le_bytes());
        bytes
    };
    let doubles = [0.5f64, -1.0].map(f64::to_le_bytes).concat();
    let variants = [
        ("a chunk of odd length", wav(&[&chunk(b"iXML", b"odd"), &plain, &data])),
        ("a chunk after the data", wav(&[&plain, &data, &chunk(b"id3 ", b"tags")])),
        ("8 bits", wav(&[&format(1, 8, &[]), &chunk(b"data", &[192, 0])])),
        ("24 bits", wav(&[&format(1, 24, &[]), &chunk(b"data", &[0, 0, 0x40, 0, 0, 0x80])])),
        (
            "32 bits, extended",
            wav(&[&format(1, 32, &[0, 0]), &chunk(b"data", &[0, 0, 0, 0x40, 0, 0, 0, 0x80])]),
        ),
        ("doubles", wav(&[&format(3, 64, &[]), &chunk(b"data", &doubles)])),
        ("piped, with no lengths", with_lengths(u32::MAX, u32::MAX)),
        ("piped, with huge lengths", with_lengths(0x8000_0024, 0x8000_0000)),
        ("a wrong outer length", with_lengths(4, 4)),
    ];
    for (what, bytes) in variants {
        let sound = Sound::decode(&bytes).expect(what);
        assert_eq!(
            (sound.channels, sound.rate, sound.samples()),
            (1, 8000, &[0.5, -1.0][..]),
            "{what}"
        );
    }
}

/// A quarter of a second at 400 Hz and half volume, in two channels at 8000 Hz.
fn tone() -> Vec<u8> {
    std::fs::read(fixture("sounds/tone.ogg")).unwrap()
}

#[test]
fn an_ogg_is_a_sound_like_any_other() {
    let registry = Stage::empty().file("sounds/rat.hurt.OGG", tone()).registry();
    let sound @ Sound { channels, rate, .. } = &*registry.catalog.sounds["rat.hurt"];
    let samples = sound.samples();
    assert_eq!((*channels, *rate, samples.len()), (2, 8000, 4000));
    for (frame, sample) in samples.iter().step_by(2).enumerate().skip(100).take(1800) {
        let expected = (frame as f32 / 20.0 * std::f32::consts::TAU).sin() / 2.0;
        assert!((sample - expected).abs() < 0.1, "frame {frame} is {sample}");
    }
}

#[test]
fn a_wav_wins_over_an_ogg_of_the_same_name() {
    let (registry, problems) = Stage::empty()
        .file("sounds/hurt.ogg", tone())
        .file("sounds/hurt.wav", wav(&[&format(1, 8, &[]), &chunk(b"data", &[0, 0])]))
        .load();
    assert_eq!(registry.catalog.sounds["hurt"].samples(), [-1.0, -1.0]);
    assert!(problems[0].to_string().starts_with("test/sounds/hurt.ogg:1:1: warning: "));
}

#[test]
fn an_ogg_that_is_cut_before_its_sound_is_refused() {
    for length in (0..2500).step_by(97) {
        assert!(Sound::decode(&tone()[..length]).is_err(), "{length}");
    }
}
