//! Zips, line ends and brackets, as other tools leave them.

use waydown_content::PackFiles;
use waydown_tests::{Sandbox, Stage, base_loader, zip_of};

/// A zip whose one monster has these bytes as its stem, and no flag for their encoding.
fn zip_with_stem(stem: &[u8]) -> Vec<u8> {
    let stand_in = "~".repeat(stem.len());
    let mut bytes = zip_of([
        ("it/pack.yaml", "{format: 1, id: it, name: It, version: 1}"),
        (format!("it/monsters/{stand_in}.yaml").as_str(), "health: 7"),
    ]);
    while let Some(at) = bytes.windows(stem.len()).position(|it| it == stand_in.as_bytes()) {
        bytes[at..at + stem.len()].copy_from_slice(stem);
    }
    bytes
}

#[test]
fn a_zips_names_read_as_the_folders_do() {
    let stems: [(&[u8], &str); 4] = [
        ("bête".as_bytes(), "it:bête"),
        ("be\u{302}te".as_bytes(), "it:bête"),
        ("甲虫".as_bytes(), "it:甲虫"),
        // The code page of DOS, which old Windows tools write.
        (b"b\x88te", "it:bête"),
    ];
    for (stem, id) in stems {
        let sandbox = Sandbox::default();
        sandbox.write("it.zip", zip_with_stem(stem));
        let loaded = base_loader().paths([sandbox.path("it.zip")]).load();
        assert_eq!(loaded.registry.catalog.kinds[id].health.low, 7, "{id}");
    }
}

#[test]
fn line_ends_change_neither_a_packs_text_nor_its_hash() {
    let text = "name: Bug\ndescription: |\n  One\n  two\n";
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let load = |text: &str| {
            let registry = Stage::empty().file("monsters/bug.yaml", encode(text)).registry();
            (registry.catalog.kinds["test:bug"].description.clone(), registry.editions[1].clone())
        };
        assert_eq!(load(&text.replace('\n', "\r\n")), load(text));
        assert_eq!(load(&text.replace('\n', "\r")), load(text));
        assert_ne!(load(&text.replace("Bug", "Rat")), load(text));
    }
}

#[test]
fn a_pack_with_plain_line_ends_has_the_hash_of_its_bytes() {
    let files = || {
        let manifest = &b"format: 1\nid: it\nname: It\nversion: 1\n"[..];
        PackFiles::memory("it", [("pack.yaml", manifest)])
    };
    let (loaded, raw) = (base_loader().files(files()).load(), files());
    raw.read("pack.yaml", 100).unwrap();
    assert_eq!(loaded.registry.editions[1].hash, format!("{:016x}", raw.content_hash()));
}

#[test]
fn a_bracket_that_is_too_far_left_is_told_what_to_indent() {
    let cases = [
        ("verbs: [\n  \"nips\"\n]\n", ":3:1:", "indent this closing `]`"),
        ("light: {\n  \"radius\": \"2\"\n}\n", ":3:1:", "indent this closing `}`"),
        ("verbs: [\n\"nips\",\n  ]\n", ":2:1:", "indent each line inside"),
        ("verbs: [\"nips\",\nhealth: 3\n", ":2:1:", "close a bracket"),
    ];
    for (text, place, advice) in cases {
        let problems = Stage::empty().file("monsters/it.yaml", text).problems();
        assert!(problems[0].contains(place) && problems[0].contains(advice), "{problems:?}");
    }
    let mended = Stage::empty().file("monsters/it.yaml", "verbs: [\n  \"nips\"\n  ]\n").registry();
    assert_eq!(mended.catalog.kinds["test:it"].verbs, ["nips"]);
}
