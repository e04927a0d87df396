//! Ids, requirements, and files as people really save them.

use waydown_content::{Category, Kind, PackFiles};
use waydown_plugin::Roll;
use waydown_tests::{Stage, base_loader};

const CLEAN: &str =
    "name: Жук 甲虫\nhealth: [4, 8]\nverbs: [nips, gnaws]\nstrategy: {id: chase, range: 6}\n";

fn kind(path: &str, bytes: impl Into<Vec<u8>>) -> Kind {
    let stage = Stage::empty()
        .file(path, bytes)
        .file("monsters/.DS_Store", [0, 255])
        .file("monsters/._bug.yaml", [0, 5])
        .file("monsters/Thumbs.db", [9]);
    Kind::clone(&stage.registry().catalog.kinds["test:bug"])
}

#[test]
fn a_file_as_people_save_it_reads_like_the_clean_one() {
    let clean = kind("monsters/bug.yaml", CLEAN);
    assert_eq!((clean.name.as_str(), clean.health), ("Жук 甲虫", Roll::new(4, 8)));
    let utf16 = |encode: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(encode).collect::<Vec<u8>>()
    };
    let variants: [Vec<u8>; 9] = [
        format!("\u{feff}{CLEAN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.replace('\n', "\r\n").into(),
        format!("%YAML 1.2\n---\n# a note\n{}...\n", CLEAN.replace('\n', "  # why\n")).into(),
        format!("{CLEAN}---\n").into(),
        r#"{"name": "Жук 甲虫", "health": ["4", 8.0], "verbs": ["nips", "gnaws"], "strategy": {"id": "base:chase", "range": 6}}"#.into(),
        "name: >\n  Жук\n  甲虫\nhealth:\n- 4\n- 8\nverbs:\n  - nips\n  - gnaws\nstrategy:\n  id: chase\n  range: 6\ndrops:\n".into(),
        "<<: {name: Жук 甲虫, health: 1}\nhealth: [4, 8]\nverbs: [nips, gnaws]\nstrategy: {<<: &plan {id: chase}, range: 6}".into(),
    ];
    for (index, bytes) in variants.into_iter().enumerate() {
        assert_eq!(kind("monsters/bug.yaml", bytes), clean, "variant {index}");
    }
    assert_eq!(kind("monsters/bug.yml", CLEAN), clean);
}

#[test]
fn text_stays_as_it_was_written() {
    for name in ["007", "1.10", "true", "no", "1e3", "0x1F"] {
        assert_eq!(kind("monsters/bug.yaml", format!("name: {name}")).name, name);
    }
}

#[test]
fn an_accent_matches_however_the_file_system_spells_it() {
    let played =
        Stage::room(&["@é"], "é: &it fe\u{301}e, ö: *it").file("monsters/fée.yaml", "").play("");
    assert_eq!(played.the("fée").health, 5);
}

fn pack(id: &str, manifest: &str, files: &[(&str, &str)]) -> PackFiles {
    let manifest = format!("format: 1\nid: {id}\nname: It\nversion: 1.2\n{manifest}");
    PackFiles::memory(
        id,
        [("pack.yaml", manifest.as_str())]
            .iter()
            .chain(files)
            .map(|(path, text)| (*path, text.as_bytes())),
    )
}

#[test]
fn a_bare_id_is_this_packs_then_a_required_ones_then_bases() {
    let loaded = base_loader()
        .files(pack(
            "alpha",
            "requires: {zeta: ^1.1, waydown: '>=0.1'}",
            &[
                ("objects/key.yaml", ""),
                ("monsters/it.yaml", "drops: [key, sword, chest, base:key]"),
            ],
        ))
        .files(pack("zeta", "", &[("objects/key.yaml", ""), ("objects/sword.yaml", "")]))
        .load();
    let catalog = &loaded.registry.catalog;
    assert_eq!(
        catalog.packs.iter().map(|it| it.manifest.id.as_str()).collect::<Vec<_>>(),
        ["base", "zeta", "alpha"]
    );
    assert_eq!(
        catalog.kinds["alpha:it"].drops.iter().map(|it| it.id.as_str()).collect::<Vec<_>>(),
        ["alpha:key", "zeta:sword", "base:chest", "base:key"]
    );
}

#[test]
fn unmet_requirements_name_both_packs_and_the_rest_load() {
    let loaded = base_loader()
        .files(pack("a", "requires: [b]", &[]))
        .files(pack("b", "requires: [a]", &[]))
        .files(pack("c", "requires: {fine: '>=2'}", &[]))
        .files(pack("d", "requires: [fien]", &[]))
        .files(pack("e", "", &[("monsters/it.yaml", "drops: fine:gem")]))
        .files(pack("fine", "", &[("objects/gem.yaml", "")]))
        .files(pack("g", "", &[("monsters/it.yaml", "drops: fine:gem")]))
        .files(pack("fine", "", &[]))
        .load();
    let causes: Vec<&str> =
        loaded.reports.iter().flat_map(|it| &it.problems).map(|it| it.cause.as_str()).collect();
    let expected = [
        "the pack `a` requires `b`, which in turn requires `a`: that is circular",
        "the pack `b` requires `a`, which in turn requires `b`: that is circular",
        "the pack `c` requires `fine` >=2, but its version is 1.2.0",
        "the pack `d` requires `fien`, which is not installed or is turned off; did you mean `fine`?",
        "`fine:gem` belongs to the pack `fine`; add that to `requires` in pack.yaml, or if it is optional, to this file's `needs`",
        "`fine:gem` belongs to the pack `fine`; add that to `requires` in pack.yaml, or if it is optional, to this file's `needs`",
        "the id `fine` is already taken by the pack at fine",
    ];
    assert_eq!(causes, expected);
    assert_eq!(loaded.registry.catalog.packs.len(), 2);
}

#[test]
fn a_replaced_thing_changes_everywhere_and_an_old_id_still_works() {
    let registry = Stage::empty()
        .file("monsters/widow.yaml", "{replaces: base:spider, was: [crawler], name: Widow}")
        .registry();
    assert_eq!(registry.catalog.kinds["base:spider"].name, "Widow");
    for written in ["widow", "test:crawler", "spider"] {
        assert_eq!(
            registry.catalog.resolve_anywhere(Category::Thing, written).unwrap().as_str(),
            "base:spider"
        );
    }
}

#[test]
fn a_room_alone_is_sealed_and_starts_inside_its_first_doorway() {
    let played = Stage::empty()
        .file(
            "rooms/stage.yaml",
            "layout: [' ### ', '#...+', '+...#', '#####']\nthings: [{id: key, at: [1, 1]}]",
        )
        .play("");
    assert_eq!(played.world().tiles.rows(), ["#####", "#...#", "#...#", "#####"]);
    assert_eq!(
        ([3, 1].into(), [1, 1].into(), 2),
        (
            played.world().hero_at(),
            played.place_of("key"),
            played.world().things().filter(|it| it.bearer.is_none()).count()
        )
    );
}

#[test]
fn a_reloaded_game_keeps_its_wounds_and_takes_the_new_stats() {
    let stage =
        |yaml: &str| Stage::room(&["@wm"], "w: sword, m: it").file("monsters/it.yaml", yaml);
    let played = stage("{health: 50, speed: 0}").play("e e");
    let wound = 50 - played.the("it").health;
    let game =
        played.game.reloaded(stage("{name: New, health: 80, speed: 0, z: 3}").registry()).unwrap();
    let it = game.world().thing(played.the("it").id).unwrap();
    assert_eq!(
        (it.name(), it.health, it.max_health, it.z(), wound > 0),
        ("New", 80 - wound, 80, 3, true)
    );
    let without = game.reloaded(Stage::empty().registry()).unwrap();
    assert_eq!(without.warnings(), ["`test:it` is no longer in the packs, so it is left inert"]);
}

#[cfg(unix)]
#[test]
fn watching_a_pack_follows_no_loop_of_links_and_none_that_leads_out() {
    let sandbox = waydown_tests::Sandbox::default();
    sandbox.write("it/pack.yaml", "").write("elsewhere/file", "");
    for (target, link) in [(".", "it/a"), (".", "it/b"), ("../elsewhere", "it/out")] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
    }
    let found: Vec<String> = waydown_host::stamps(&sandbox.path("it")).into_keys().collect();
    assert_eq!(found, ["a/out", "a/pack.yaml", "b/out", "b/pack.yaml", "out", "pack.yaml"]);
}

#[test]
fn text_reads_the_same_whether_its_accents_are_split_or_not() {
    let bug = kind("monsters/bug.yaml", "{name: Fe\u{301}e, immune: bru\u{302}lure}");
    assert_eq!((bug.name.as_str(), bug.immune), ("Fée", vec!["brûlure".to_owned()]));
}

#[test]
fn a_folder_whose_accents_are_split_loads_and_its_problems_name_the_real_file() {
    let sandbox = waydown_tests::Sandbox::default();
    let base = &waydown_tests::base_registry().catalog.packs[0].files;
    let table = "{image: été/fée.png, frame_size: [1, 1], animations: {idle: {frames: 0}}}";
    sandbox
        .pack("it", "")
        .write(
            "it/sprites/e\u{301}te\u{301}/fe\u{301}e.png",
            base.read("sprites/key.png", 1 << 20).unwrap(),
        )
        .write("it/sprites/fe\u{301}e.yaml", table)
        .write("it/monsters/fe\u{301}e.yaml", "");
    let load = || base_loader().files(PackFiles::folder(&sandbox.path("it")).unwrap()).load();
    assert_eq!(load().registry.catalog.kinds["it:fée"].sprite.as_ref().unwrap().as_str(), "it:fée");

    sandbox.write("it/monsters/fe\u{301}e.yaml", "helth: 1");
    let problem = load().reports.iter().flat_map(|it| it.problems.clone()).next().unwrap();
    assert!(problem.place.file.ends_with("fe\u{301}e.yaml"), "{problem}");
}

#[test]
fn two_files_that_differ_only_in_how_an_accent_is_spelt_are_refused() {
    let stage = Stage::empty().file("monsters/fe\u{301}e.yaml", "").file("monsters/fée.yaml", "");
    assert!(stage.problems()[0].contains("is already taken"));
}
