//! From a pack's WAV files to what the scene plays.

use waydown_scene::Scene;
use waydown_tests::{Stage, base_registry};

/// Two samples of 16 bits, at a rate by which a test can tell one sound from another.
fn wav(rate: u32) -> Vec<u8> {
    let words = |words: &[u32]| words.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<u8>>();
    let (mono_pcm, sixteen_bits) = (1 << 16 | 1, 16 << 16 | 2);
    [
        b"RIFF".to_vec(),
        words(&[40]),
        b"WAVEfmt ".to_vec(),
        words(&[16, mono_pcm, rate, rate * 2, sixteen_bits]),
        b"data".to_vec(),
        words(&[4]),
        [16384, i16::MIN].map(i16::to_le_bytes).concat(),
    ]
    .concat()
}

/// The rates of the sounds that each step to the east gives.
fn heard(stage: Stage, steps: u32) -> Vec<Vec<u32>> {
    let (mut played, mut scene) = (stage.play(""), Scene::default());
    let step = |index| {
        let now = f64::from(index) * 10_000.0;
        scene.play(&played.play("e"), &played.game, now);
        scene.take_sounds(now + 5000.0).iter().map(|it| it.rate).collect()
    };
    (0..steps).map(step).collect()
}

#[test]
fn an_event_gives_its_cue_once() {
    let (mut played, mut scene) = (Stage::room(&["@."], "").play(""), Scene::default());
    scene.play(&played.play("e"), &played.game, 0.0);
    assert_eq!(scene.take_sounds(5000.0), [played.game.catalog().sounds["step"].clone()]);
    assert_eq!(scene.take_sounds(5000.0), []);
}

#[test]
fn a_later_packs_sound_replaces_bases() {
    let stage = || Stage::room(&["@."], "").file("sounds/step.wav", wav(1001));
    assert_eq!(stage().registry().catalog.sounds["step"].samples(), [0.5, -1.0]);
    assert_eq!(heard(stage(), 1), [[1001]]);
}

#[test]
fn a_things_own_sound_beats_the_plain_cue() {
    let stage = Stage::room(&["@gp"], "g: gem, p: pebble")
        .file("objects/gem.yaml", "carry: pouch")
        .file("objects/pebble.yaml", "carry: pouch")
        .file("sounds/step.wav", wav(1001))
        .file("sounds/take.wav", wav(1002))
        .file("sounds/gem.take.wav", wav(1003));
    assert_eq!(heard(stage, 2), [[1001, 1003], [1001, 1002]]);
}

#[test]
fn a_bad_sound_is_a_warning_that_names_its_file() {
    let cases = [
        ("step.wav", wav(1001)[..46].to_vec(), "not a whole WAV or Ogg Vorbis file"),
        ("step.wav", wav(5), "1 channels at 5 Hz cannot be played"),
        ("gem.atack.wav", wav(1001), "`atack` is not a cue; did you mean `attack`?"),
        ("step.mp3", wav(1001), "only WAV and Ogg Vorbis are read"),
    ];
    for (name, bytes, cause) in cases {
        let (registry, problems) = Stage::empty().file(&format!("sounds/{name}"), bytes).load();
        let [problem] = &problems[..] else { panic!("{problems:?}") };
        let (printed, start) = (problem.to_string(), format!("test/sounds/{name}:1:1: warning: "));
        assert!(printed.starts_with(&start) && printed.contains(cause), "{printed}");
        assert!(registry.catalog.pack("test").is_some());
        assert_eq!(registry.catalog.sounds, base_registry().catalog.sounds);
    }
}

#[test]
fn a_sound_is_found_however_the_file_system_spells_its_accent() {
    let stage = Stage::room(&["@g"], "g: épée")
        .file("objects/épée.yaml", "carry: pouch")
        .file("sounds/step.wav", wav(1001))
        .file("sounds/e\u{301}pe\u{301}e.take.wav", wav(1002));
    assert_eq!(heard(stage, 1), [[1001, 1002]]);
}

#[test]
fn a_foes_battle_music_takes_the_place_of_the_tilesets_until_it_dies() {
    let stage = Stage::room(
        &["@dm"],
        "d: door, m: {id: ogre, with: {health: 1, speed: 0, pace: 0, awareness: hunting}}",
    )
    .file("sounds/cellars.music.wav", wav(1001))
    .file("sounds/ogre.battle.wav", wav(1002));
    let (mut played, mut scene) = (stage.play(""), Scene::default());
    let mut after = |moves| {
        scene.play(&played.play(moves), &played.game, 0.0);
        let music = scene.music(&played.game).unwrap();
        assert_eq!(music.samples(), [0.5, -1.0]);
        music.rate
    };
    assert_eq!(["wait", "e", "e", "e"].map(&mut after), [1001, 1002, 1002, 1001]);
}

#[test]
fn each_of_bases_tilesets_and_bosses_has_music() {
    let catalog = &base_registry().catalog;
    let regions = catalog.tilesets.keys().map(|it| format!("{}.music", it.name()));
    let bosses = catalog.kinds.values().filter(|it| it.tags.iter().any(|it| it == "boss"));
    for name in regions.chain(bosses.map(|it| format!("{}.battle", it.id.name()))) {
        let music = &catalog.sounds[&name];
        assert!(music.samples().len() > 15 * music.rate as usize, "{name}");
    }
}
