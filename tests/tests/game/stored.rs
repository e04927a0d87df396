//! Saves and replays as bytes.

use proptest::prelude::*;
use serde_json::{Value, json};
use waydown_content::Outcome;
use waydown_content::limits::REFERENCE_DEPTH;
use waydown_lab::{Bot, Style, Transcript};
use waydown_rules::record::{Recorder, VERSION};
use waydown_rules::{Begin, Game, Start};
use waydown_saves::{Cause, Playback, Replay, Save, Step};
use waydown_scene::input::Keys;
use waydown_scene::{LiveRun, Viewport};
use waydown_tests::{Played, Stage, base_loaded, base_registry, fixture, seeded};

/// The careful bot's game, and its replay.
fn recorded(seed: u64, depth: u32, moves: usize) -> (Game, Vec<u8>) {
    let (mut game, _) =
        Game::new(base_registry(), &Start { seed, begin: Begin::Depth(depth), ..Start::default() })
            .unwrap();
    let (mut bot, mut recorder) = (Bot::new(Style::Careful), Recorder::new(&game));
    for _ in 0..moves {
        let command = bot.choose(&game);
        game.play(command);
        recorder.add_move(command, &game);
    }
    (game, Replay::encode(recorder.pending()))
}

fn depths() -> impl Strategy<Value = u32> {
    1..=base_registry().catalog.campaign_for("base").unwrap().levels.depths()
}

/// Every number and text in a value, and every list.
fn pointers(value: &Value, path: &str, found: &mut Vec<String>) {
    match value {
        Value::Object(map) => {
            return map.iter().for_each(|(key, it)| pointers(it, &format!("{path}/{key}"), found));
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, it)| pointers(it, &format!("{path}/{index}"), found)),
        _ => {}
    }
    found.push(path.to_owned());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn saving_and_loading_at_any_turn_ends_as_playing_straight_on(seed: u64, depth in depths(), cut in 0..600usize) {
        let (mut game, _) = recorded(seed, depth, cut);
        let resumed = Save::decode(&Save::of(&game).encode()).unwrap().resume(&base_loaded()).unwrap();
        prop_assert_eq!(resumed.changes, [""; 0]);
        let (mut loaded, mut bot) = (resumed.game, Bot::new(Style::Careful));
        for _ in 0..600 {
            let command = bot.choose(&game);
            prop_assert_eq!(loaded.play(command), game.play(command));
        }
        prop_assert_eq!(loaded.hash(), game.hash());
    }

    #[test]
    fn a_cut_or_altered_file_is_refused_with_a_message(seed: u64, places in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 20)) {
        let (game, replay) = recorded(seed, 1, 30);
        let is_whole: [fn(&[u8]) -> bool; 2] = [|it| Save::decode(it).is_ok(), |it| Replay::decode(it).is_ok_and(|it| it.damage.is_none())];
        for (bytes, is_whole) in [Save::of(&game).encode(), replay].into_iter().zip(is_whole) {
            prop_assert!(is_whole(&bytes) && is_whole(String::from_utf8_lossy(&bytes).replace('\n', "\r\n").as_bytes()));
            for (place, change) in &places {
                let (mut altered, place) = (bytes.clone(), place.index(bytes.len()));
                altered[place] ^= change | 1;
                prop_assert!(!is_whole(&bytes[..place]) && !is_whole(&altered));
            }
        }
    }

    /// As if someone had edited a save, and mended its checksum.
    #[test]
    fn an_edited_snapshot_is_refused_or_has_another_fingerprint_and_plays(seed: u64, depth in depths(), edits in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index)>(), 40)) {
        let original = recorded(seed, depth, 60).0;
        let whole = serde_json::to_value(original.snapshot()).unwrap();
        let mut places = Vec::new();
        pointers(&whole, "", &mut places);
        let values = json!([0, 1, -1, 7, 5000, i32::MAX, i32::MIN, u32::MAX, null, [], [0], "", "object", "corpse", "creature", "base:key", "base:snake"]);
        for (place, value) in edits {
            let mut edited = whole.clone();
            *edited.pointer_mut(place.get::<String>(&places)).unwrap() = value.get(values.as_array().unwrap()).clone();
            let Ok(Ok(game)) = serde_json::from_value(edited).map(|it| Game::restore(base_registry(), it)) else { continue };
            // These two follow from the turns before and from the packs.
            if ["/memory", "/levels"].iter().all(|it| !place.get::<String>(&places).starts_with(it)) {
                prop_assert_eq!(game.fingerprint() == original.fingerprint(), game.hash() == original.hash(), "{}", place.get::<String>(&places));
            }
            let (mut play, mut bot) = (LiveRun::resumed(game, &[], 0.0), Bot::new(Style::Careful));
            let (turn, could_play) = (play.game.world().turn, play.game.world().outcome == Outcome::Playing);
            (0..20).for_each(|_| drop(play.game.play(bot.choose(&play.game))));
            play.picture(Viewport::new(640.0, 360.0), None, Keys::standard(), 0.0);
            prop_assert!(serde_json::to_vec(&Transcript::new(&play.game, &[], &[])).is_ok());
            prop_assert_eq!(play.game.world().turn > turn, could_play);
        }
    }
}

#[test]
fn a_replay_has_a_segment_for_each_depth_and_seeks_both_ways() {
    let (game, bytes) = (0..)
        .map(|seed| recorded(seed, 1, 1500))
        .find(|(game, _)| game.world().depth >= 2)
        .unwrap();
    let mut playback = Playback::new(Replay::decode(&bytes).unwrap(), &base_loaded()).unwrap();
    assert_eq!((playback.verify().unwrap(), playback.game().hash()), (None, game.hash()));
    let (second, depth) = playback.depths()[1];
    assert_eq!(depth, 2);
    for position in [7, second + 3, second - 1, second, 0] {
        assert_eq!((playback.seek(position).unwrap(), playback.position()), (None, position));
        assert_eq!(playback.game().hash(), recorded(game.world().seed, 1, position).0.hash());
    }
}

#[test]
fn a_replay_under_other_rules_says_so_and_picks_up_at_its_next_snapshot() {
    let stage = |damage| {
        Stage::room(&["@.^..."], "^: trap").file(
            "objects/trap.yaml",
            format!("behaviours: {{id: spikes, down: 0, damage: {damage}}}"),
        )
    };
    let Played { mut game, .. } = stage(1).play("");
    let (mut recorder, east) = (Recorder::new(&game), "e".parse().unwrap());
    for turn in 1..=5 {
        game.play(east);
        recorder.add_move(east, &game);
        if turn == 3 {
            recorder.begin_segment(&game);
        }
    }
    let mut playback = Playback::new(
        Replay::decode(&Replay::encode(recorder.pending())).unwrap(),
        &stage(9).loaded(),
    )
    .unwrap();
    assert_eq!(playback.changes(), ["the pack `test` has changed"]);
    let mut next = || match playback.step().unwrap() {
        Step::Played(_) => "played".to_owned(),
        Step::Differs(it) => format!("turn {} differs", it.turn),
        Step::PickedUp => "picked up".to_owned(),
        Step::Ended => "ended".to_owned(),
    };
    assert_eq!(
        [(); 6].map(|()| next()),
        ["played", "turn 2 differs", "picked up", "played", "played", "ended"]
    );
    assert_eq!(playback.game().hash(), game.hash());
}

#[test]
fn the_deepest_reference_that_loads_can_be_saved_and_replayed() {
    // Both behaviours take `holds`.
    let nested = |depth: usize| {
        let inner = depth - 1;
        let legend = format!("c: {}key{}", "{id: box, holds: ".repeat(inner), "}".repeat(inner));
        Stage::room(&["@c"], &legend).file("objects/box.yaml", "behaviours: [chest, decor]")
    };
    let game = nested(REFERENCE_DEPTH).play("").game;
    let loaded = nested(REFERENCE_DEPTH).loaded();
    let resumed = Save::decode(&Save::of(&game).encode()).unwrap().resume(&loaded).unwrap();
    let replay = Replay::decode(&Replay::encode(Recorder::new(&game).pending())).unwrap();
    assert_eq!(resumed.game.hash(), game.hash());
    assert_eq!(Playback::new(replay, &loaded).unwrap().game().hash(), game.hash());
    let problems = nested(REFERENCE_DEPTH + 1).problems();
    assert!(matches!(&problems[..], [it] if it.ends_with("the limit of 24")), "{problems:?}");
}

/// A line's JSON, by what the manual says of the format.
fn unpacked(text: &str) -> String {
    let Some((_, base64)) = text.split_once(' ').filter(|it| it.0.parse::<u64>().is_ok()) else {
        return text.to_owned();
    };
    let stream = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, base64).unwrap();
    std::io::read_to_string(flate2::read::ZlibDecoder::new(&stream[..])).unwrap()
}

/// The file with each line's JSON edited, and its checksums mended.
fn rewritten(bytes: &[u8], edit: impl Fn(&str) -> String) -> Vec<u8> {
    let mut lines = str::from_utf8(bytes).unwrap().lines();
    let header = lines.next().unwrap();
    let (mut file, mut sum) =
        (format!("{header}\n"), header.split(' ').nth(1).unwrap().parse().unwrap());
    for json in lines.map(|line| edit(&unpacked(&line[17..]))) {
        sum = xxhash_rust::xxh3::xxh3_64_with_seed(json.as_bytes(), sum);
        file += &format!("{sum:016x} {json}\n");
    }
    file.into_bytes()
}

#[test]
fn fields_that_this_game_does_not_know_are_passed_over() {
    let (game, replay) = recorded(1, 1, 30);
    let grown = |json: &str| {
        ["game", "seed", "reference", "words", "dice", "nesting"].iter().fold(
            json.to_owned(),
            |json, key| {
                json.replace(&format!(r#""{key}":"#), &format!(r#""new_{key}":[1],"{key}":"#))
            },
        )
    };
    let save = Save::decode(&rewritten(&Save::of(&game).encode(), grown)).unwrap();
    assert_eq!(save.resume(&base_loaded()).unwrap().game.hash(), game.hash());
    let replay = Replay::decode(&rewritten(&replay, grown)).unwrap();
    let mut playback = Playback::new(replay, &base_loaded()).unwrap();
    assert_eq!((playback.verify().unwrap(), playback.game().hash()), (None, game.hash()));
}

#[test]
fn what_only_a_newer_game_can_read_is_not_called_damaged() {
    let (game, replay) = recorded(1, 1, 30);
    let newer = |old: &'static str, new: &'static str| {
        move |json: &str| {
            json.replace(&format!(r#""game":"{VERSION}""#), r#""game":"99.0.0""#).replace(old, new)
        }
    };
    let (outcome, word) = (newer("playing", "retired"), newer(r#""words":""#, r#""words":"pray "#));
    let causes = [
        Save::decode(&rewritten(&Save::of(&game).encode(), outcome)).err(),
        Replay::decode(&rewritten(&replay, outcome)).err(),
        Replay::decode(&rewritten(&replay, word)).unwrap().damage,
    ];
    for cause in causes {
        assert!(matches!(&cause, Some(Cause::Newer(it)) if it == "99.0.0"), "{cause:?}");
    }
}

#[test]
fn a_save_of_version_1_keeps_every_thing_its_state_and_what_was_switched_off() {
    let last_line = |bytes: &[u8]| -> Value {
        let line = str::from_utf8(bytes).unwrap().lines().last().unwrap();
        serde_json::from_str(&unpacked(&line[17..])).unwrap()
    };
    let off =
        r#""disabled":["monster behaviour `a:b c`","object behaviour `a:d`","strategy `a:e`"]"#;
    let frozen = std::fs::read(fixture("../frozen/1/run.save")).unwrap();
    let bytes = rewritten(&frozen, |json| json.replace(r#""disabled":[]"#, off));
    let (old, new) = (last_line(&bytes), last_line(&Save::decode(&bytes).unwrap().encode()));
    assert_eq!(
        new["run"]["switched_off"],
        json!([["monster", "a:b c"], ["object", "a:d"], ["strategy", "a:e"]])
    );
    assert_eq!(
        (&new["run"]["dice"], &new["tiles"]),
        (&old["run"]["chance"]["dice"], &old["world"]["tiles"])
    );
    let list = |value: &Value| value.as_array().unwrap().clone();
    let (old_things, things) = (list(&old["world"]["things"]), list(&new["things"]));
    assert_eq!(old_things.len(), things.len());
    for (old, new) in old_things.iter().map(|pair| pair[1].as_object().unwrap()).zip(&things) {
        assert_eq!((&old["profile"], &old["bag"]["slots"]), (&new["reference"], &new["slots"]));
        let kept: Vec<_> = old.iter().filter_map(|(key, it)| Some((it, new.get(key)?))).collect();
        assert!(kept.len() > 15 && kept.iter().all(|(old, new)| old == new), "{new}");
    }
    let instances = things.iter().flat_map(|it| list(&it["instances"]));
    let states: Vec<_> = instances.map(|it| it["state"]["saved"].clone()).collect();
    assert_eq!(
        states,
        list(&old["parts"]).iter().map(|it| it["state"].clone()).collect::<Vec<_>>()
    );
}
