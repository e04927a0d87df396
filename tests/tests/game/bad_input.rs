//! Each mistake in a file is refused with its place and its cause.

use waydown_tests::{Stage, blank_png};

/// Checks that a file has just one problem, at `line:column`, with these words in it.
#[track_caller]
fn refused(path: &str, yaml: impl Into<Vec<u8>>, place: &str, words: &str) {
    let problems = Stage::empty()
        .file("sprites/art/two.png", blank_png(32, 16))
        .file("sprites/wide.png", blank_png(8193, 1))
        .file(path, yaml)
        .problems();
    let [problem] = &problems[..] else { panic!("{problems:#?}") };
    assert!(
        problem.starts_with(&format!("test/{path}:{place}: error: ")) && problem.contains(words),
        "{problem}"
    );
}

#[test]
fn a_bad_monster_is_told_where_and_why() {
    let monster = |yaml: &str, place, words| refused("monsters/it.yaml", yaml, place, words);
    monster("name: It\nhelth: 3", "2:1", "unknown key `helth`; did you mean `health`?");
    monster("health: 3\nhealth: 4", "2:1", "`health` is repeated; it is also on line 1");
    monster("strategy: chse", "1:11", "did you mean `chase`?");
    monster("strategy: {id: chase, rnage: 3}", "1:23", "did you mean `range`?");
    monster("strategy: {id: chase, aggression: 101}", "1:35", "from 0 to 100");
    monster("strategy: {id: chase, range:6}", "1:23", "a space after the colon");
    monster("health: [8, 4]", "1:9", "backwards");
    monster("health: 4-8", "1:9", "`[low, high]`");
    monster("health:", "1:1", "`health` has no value");
    monster("light: {radius: 3, colour: #ffd45e}\nname: It", "2:1", "put a colour in quotes");
    monster("strategy: {chase: {range: 3}}", "1:11", "`id` is missing");
    monster("replaces: it", "1:11", "only a thing of base or of a required pack");
    monster("health: 2.5", "1:9", "a whole number");
    monster("behaviours: [chest]", "1:14", "no monster behaviour `chest`");
    monster("inventory: [chest]", "1:13", "not an item");
    monster("light: {radius: 2}\nsprite: [a]", "2:9", "expected text");
    monster("strategy:\n\tid: chase", "2:2", "tabs");
    monster("name: It\n---\nname: Other", "3:1", "a second document");
    monster("- name: It", "1:1", "expected a map");
    monster("name: \"\\e[31m\"\n\"\\e[2J\": 1", "2:1", "`\\u{1b}[2J`");
    refused("monsters/it.yaml", b"# note\nname: f\xe9e".to_vec(), "2:8", "not UTF-8");
}

#[test]
fn a_bad_choice_or_shape_is_told_where_and_why() {
    let entry = |yaml: &str, place, words| {
        let room = format!("layout: ['###', '#g#', '###']\nlegend:\n  g: {yaml}");
        refused("rooms/it.yaml", room, place, words)
    };
    entry("{one_off: [key]}", "3:7", "did you mean `one_of`?");
    entry("{one_of: [key, spidr]}", "3:21", "did you mean `spider`?");
    entry("{one_of: [{thing: key, wieght: 2}]}", "3:29", "did you mean `weight`?");
    entry("{one_of: [{thing: key, weight: -1}]}", "3:37", "from 0 to 1000000");
    entry("{one_of: [{id: key, weight: 2}]}", "3:34", "`{thing: NAME, weight: N}`");
    entry("{one_of: [[key, bones]]}", "3:16", "`{thing: [a, b]}`");
    entry("{one_of: []}", "3:15", "needs an option");
    entry("{one_of: [{thing: key, weight: 0}]}", "3:15", "a weight above 0");
    entry("{one_of: }", "3:7", "`one_of` has no value");
    entry("{one_of: [{one_of: [key]}]}", "3:16", "cannot go here");
    entry("{one_of: [key, {thing: [snake, spider]}]}", "3:3", "two monsters");
    entry("[snake, {one_of: [key, spider]}]", "3:3", "two monsters");
    entry("{one_of: [key, snake]}\nthings: {id: spider, at: [1, 1]}", "4:9", "two monsters");
    let underfoot = "layout: ['###', '#@#', '###']\nthings: {one_of: [key, spider], at: [1, 1]}";
    refused("rooms/it.yaml", underfoot, "2:9", "share the hero's tile");
    entry(&format!("{{one_of: [{}]}}", "key, ".repeat(257)), "3:3", "at most 256");
    refused("levels/it.yaml", "recipe: {shape: cave}", "1:17", "did you mean `caves`?");
}

#[test]
fn a_bad_room_is_told_where_and_why() {
    let room = |yaml: &str, place, words| refused("rooms/it.yaml", yaml, place, words);
    room("layout:\n  - '####'\n  - '#.#'\n  - '####'", "3:5", "3 wide, but the others are 4");
    room("layout:\n  - '###'\n  - '#x#'\n  - '###'", "3:7", "`x` is not in the legend");
    room("layout: |\n  ###\n  #.#\n  ###", "1:9", "a list of quoted rows");
    room("layout:\n  - '###'\n  - #.#\n  - '###'", "3:8", "put this row in quotes");
    room("layout: ['###', '#..', '###']", "1:20", "open to the outside");
    room("layout: ['####', '#@@#', '####']", "1:21", "already a start");
    room("layout: ['#####', '#.+.#', '#####']", "1:22", "must be in an outer wall");
    room("depths: 1\nlayout: ['###', '#.#', '###']", "2:10", "needs a `+` doorway");
    room("layuot: ['###', '#.#', '###']", "1:1", "did you mean `layout`?");
    let with = |more: &str| format!("layout: ['###', '#g#', '###']\nlegend:\n{more}");
    room(&with("  *: key"), "3:3", "put a legend's key in quotes");
    room("layout: [“...”]", "1:10", "curly quotes");
    room(
        "layout: ['###', '#@#', '###']\nthings: {id: spider, at: [1, 1]}",
        "2:9",
        "share the hero's tile",
    );
    room(&with("  g: [snake, spider]"), "3:3", "two monsters cannot stand on one tile");
    room(&with("  g: {id: chest, hold: key}"), "3:18", "did you mean `holds`?");
    room(&with("  g: {id: poison-frog, post: [3, 1]}"), "3:30", "outside the layout");
    room(&with("  g: key\n  '>': key"), "4:3", "already has a meaning");
    room(&with("  g: key\nthings: [{id: key, at: [0, 0]}]"), "4:10", "not floor");
}

#[test]
fn a_bad_frame_table_is_told_where_and_why() {
    let table = |image: &str, idle: &str| {
        format!("image: {image}\nframe_size: [16, 16]\nanimations:\n  idle: {idle}")
    };
    let sprite = |yaml: String, place, words| refused("sprites/it.yaml", yaml, place, words);
    let (image, fine) = ("art\\two.png", "{frames: [0, 1]}");
    assert_eq!(
        Stage::empty()
            .file("sprites/art/two.png", blank_png(32, 16))
            .file("sprites/it.yaml", table(image, fine))
            .problems(),
        [""; 0]
    );
    sprite(table(image, "{frames: [0, 2]}"), "4:22", "no frame 2");
    sprite(table(image, "{frames: [0, 1], ms: [9, 9, 9]}"), "4:30", "3 times for 2 frames");
    sprite(table(image, "{frames: [0, 1], hit: 2}"), "4:31", "from 0 to 1");
    sprite(table(image, "{frames: [0], then: idel}"), "4:29", "did you mean `idle`?");
    sprite(table("art/Two.png", fine), "1:8", "no such file; did you mean `two.png`?");
    sprite(table("../../secret.png", fine), "1:8", "outside the pack");
    sprite(table("it.yaml", fine), "1:8", "not a whole PNG");
    sprite(table("wide.png", fine), "1:8", "8192 x 8192");
}

#[test]
fn a_scenario_that_could_not_fail_is_refused() {
    let scenario = |expect: &str, place, words| {
        refused(
            "scenarios/it.yaml",
            format!("layout: ['###', '#@#', '###']\nexpect: {expect}"),
            place,
            words,
        )
    };
    scenario("{events: {type: atack, count: 0}}", "2:25", "did you mean `attack`?");
    scenario("{hero: {at: }}", "2:17", "no value");
    scenario("{things: []}", "2:9", "expects nothing");
}

#[test]
fn two_files_cannot_replace_one_thing() {
    let problems = Stage::empty()
        .file("monsters/a.yaml", "replaces: spider")
        .file("monsters/b.yaml", "replaces: spider")
        .problems();
    assert_eq!(
        problems,
        ["test/monsters/b.yaml:1:11: error: `test:a` already replaces `base:spider`"]
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let monster = |yaml: String, place, words| refused("monsters/it.yaml", yaml, place, words);
    monster("#".repeat((8 << 20) + 1), "1:1", "limit of 8 MiB");
    monster(format!("a: {}{}", "[".repeat(64), "]".repeat(64)), "1:67", "limit of 64");
    let problems =
        Stage::empty().file("monsters/it.yaml", format!("a: {}", "[".repeat(100_000))).problems();
    assert!(problems[0].contains("limit of 64"), "{problems:?}");
    let doubling: String =
        (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    monster(format!("a0: &a0 x\n{doubling}"), "19:12", "aliases add more than the limit");
    refused("rooms/it.yaml", format!("layout: ['{}']", "#".repeat(1025)), "1:10", "1024 x 1024");
    refused("rooms/it.yaml", format!("layout: [{}]", "'#',".repeat(1025)), "1:9", "1024 x 1024");
}

#[test]
fn every_problem_in_every_file_is_reported_and_nothing_of_the_pack_loads() {
    let stage = Stage::empty()
        .file("monsters/a.yaml", "helth: 1\nspeed: fast")
        .file("monsters/b.yaml", "[")
        .file("objects/a.yml", "")
        .file("objects/fine.yaml", "");
    let (registry, problems) = stage.load();
    let places: Vec<String> =
        problems.iter().map(|it| format!("{}:{}", it.place.file, it.place.line)).collect();
    assert_eq!(
        places,
        [
            "test/monsters/a.yaml:1",
            "test/monsters/a.yaml:2",
            "test/monsters/b.yaml:2",
            "test/objects/a.yml:1"
        ]
    );
    assert!(!registry.catalog.kinds.contains_key("test:fine"));
}

#[test]
fn yaml_that_would_be_passed_over_gets_a_warning() {
    let problems = Stage::empty()
        .file("monster/a.yaml", "")
        .file("rooms/b.yaml.txt", "")
        .file("objects/old/c.yaml", "")
        .problems();
    assert_eq!(problems.len(), 3);
    assert!(
        problems.iter().all(|it| it.contains("warning") && it.contains("passed over")),
        "{problems:?}"
    );
}

#[test]
fn an_image_is_found_however_the_file_system_spells_its_accent() {
    let table = "{image: fée.png, frame_size: [16, 16], animations: {idle: {frames: 1}}}";
    let registry = Stage::empty()
        .file("sprites/fe\u{301}e.png", blank_png(32, 16))
        .file("sprites/it.yaml", table)
        .registry();
    assert_eq!(registry.catalog.sprites["test:it"].sheet.cells(), 2);
}
