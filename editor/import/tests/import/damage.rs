//! Good files with random damage are read or refused, and never panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use waydown_import::Source;

use crate::aseprite_file::*;
use crate::exporter::{BAT, Options, Sprite};
use crate::{BLUE, Folder, RED, json_maps, maps, sheets, tilemaps};

const EXTREMES: [&str; 9] =
    ["0", "-1", "1024", "2147483647", "-2147483648", "4294967295", "1e308", "\"", "<"];

#[derive(Clone, Debug)]
enum Damage {
    Byte(Index, u8),
    Cut(Index),
    /// Takes the place of a digit.
    Number(Index, &'static str),
}

fn damage() -> impl Strategy<Value = Vec<Damage>> {
    let byte = prop_oneof![any::<u8>(), select(&[0, 1, 0x7f, 0x80, 0xff][..])];
    let one = prop_oneof![
        6 => (any::<Index>(), byte).prop_map(|(at, byte)| Damage::Byte(at, byte)),
        6 => (any::<Index>(), select(&EXTREMES[..])).prop_map(|(at, text)| Damage::Number(at, text)),
        1 => any::<Index>().prop_map(Damage::Cut),
    ];
    prop::collection::vec(one, 1..4)
}

fn damaged(mut bytes: Vec<u8>, damage: &[Damage]) -> Vec<u8> {
    for damage in damage {
        let (length, digits) =
            (bytes.len(), (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()));
        match (damage, digits.collect::<Vec<_>>()) {
            (Damage::Byte(at, byte), _) => bytes[at.index(length)] = *byte,
            (Damage::Cut(at), _) => bytes.truncate(at.index(length) + 1),
            (Damage::Number(..), none) if none.is_empty() => {}
            (Damage::Number(at, text), digits) => {
                drop(bytes.splice(*at.get(&digits)..=*at.get(&digits), text.bytes()))
            }
        }
    }
    bytes
}

/// Whatever is read is fit to use, and a refusal is fit to print.
fn survives(folder: &Folder, name: &str, bytes: Vec<u8>) {
    match folder.read(name, bytes) {
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        Ok(Source::Sprite(art)) => {
            let is_shown =
                |frame: &u32| *frame < art.sheet.cells() && art.times[*frame as usize] > 0;
            assert!(
                art.clips.iter().all(|it| !it.frames.is_empty() && it.frames.iter().all(is_shown))
            );
        }
        Ok(Source::Tileset(art)) => {
            assert!(art.walls.iter().chain(&art.floors).all(|it| *it < art.sheet.cells()))
        }
        Ok(Source::Map(map)) => {
            assert!(map.tiles(&map.usual_walls()).width() <= 1024);
            assert_eq!(map.thumbnails().1.len(), map.kinds.len());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_native_file(damage in damage(), depth in select(&[RGBA, INDEXED][..])) {
        let cel = if depth == RGBA { on(1).row(&[RED, BLUE]) } else { on(1).row(&[[0], [1]]) };
        let first = vec![
            palette(0, &[RED, BLUE]),
            Layer { kind: 1, ..LAYER }.named("group"),
            Layer { depth: 1, mode: 12, ..LAYER }.named("ink"),
            tags(&[("walk", 0, 1, 2, 3)]),
            cel,
        ];
        survives(&Folder::new(), "it.ase", damaged(file((2, 2), depth, &[first, vec![on(1).linked(0)]]), &damage));
    }

    #[test]
    fn a_damaged_tilemap(damage in damage()) {
        survives(&Folder::new(), "it.ase", damaged(tilemaps::file_with(&[on(0).tiles(&[1, 1 | 7 << 29])]), &damage));
    }

    #[test]
    fn a_damaged_map_in_json(damage in damage()) {
        survives(&json_maps::json_folder(), "it.tmj", damaged(json_maps::tmj(json_maps::LAYERS).into(), &damage));
    }

    #[test]
    fn a_damaged_sheet(damage in damage()) {
        let tags = r#"[{"name": "a", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}]"#;
        let text = format!(r#"{{"frames": [{}, {}], "meta": {{"frameTags": {tags}}}}}"#, sheets::frame(0, 1), sheets::frame(1, 0));
        survives(&sheets::folder(), "it.json", damaged(text.into(), &damage));
    }

    #[test]
    fn a_damaged_split_sheet(damage in damage(), format in select(&["", "{layer} {frame1}", "{tag}"][..]), split_tags: bool) {
        let options = Options { format, split_tags, split_layers: true, ignore_empty: true, ..Options::default() };
        let (folder, text) = Sprite { frames: &["b.", "..", "bh"], tags: &[("a", 0, 1), ("b", 1, 2)], ..BAT }.export(options);
        survives(&folder, "it.json", damaged(text.into(), &damage));
    }

    #[test]
    fn a_damaged_map(damage in damage(), form in select(&["zlib", "gzip", "zstd", "infinite"][..])) {
        let text = match form {
            "infinite" => maps::infinite(0),
            _ => maps::tmx(&(maps::packed(form, &[1, 0, 0, 0].repeat(6)) + maps::OBJECTS)),
        };
        survives(&maps::folder(), "it.tmx", damaged(text.into(), &damage));
    }
}
