//! Words, behaviours and files that do nothing.

use waydown_content::PackFiles;
use waydown_lab::proofread;
use waydown_plugin::{Behaviour, Damage, Monster, Plugin, World};
use waydown_tests::{Stage, base_loader, base_registry};

fn warnings(stage: Stage) -> Vec<String> {
    let problems = proofread(&stage.registry(), "test");
    assert!(problems.iter().all(|it| !it.is_error()));
    problems.iter().map(ToString::to_string).collect()
}

/// The stage's only warning has this place and these words.
#[track_caller]
fn warns(stage: Stage, place: &str, words: &str) {
    let all = warnings(stage);
    assert!(all.len() == 1 && all[0].starts_with(place) && all[0].contains(words), "{all:#?}");
}

#[track_caller]
fn passes(stage: Stage) {
    assert_eq!(warnings(stage), [""; 0]);
}

fn monster(text: &str) -> Stage {
    Stage::empty().file("monsters/it.yaml", text)
}

fn object(text: &str) -> Stage {
    Stage::empty().file("objects/it.yaml", text)
}

#[test]
fn base_has_no_idle_word() {
    assert_eq!(proofread(&base_registry(), "base"), []);
}

#[test]
fn an_immunity_to_nothing_is_given_the_nearest_kind() {
    for (written, words) in [
        ("cold, pinned", "write a list, as `[cold, pinned]`"),
        ("cold pinned", "write a list, as `[cold, pinned]`"),
        ("Cold", "did you mean `cold`?"),
        ("peircing", "did you mean `piercing`?"),
        ("burning", "the status `burning` is of the kind `fire`"),
        ("base:poison", "is of the kind `poison`"),
        ("zzz", "the kinds include baffled, bargain, "),
    ] {
        warns(monster(&format!("immune: {written}")), "test/monsters/it.yaml:1:9:", words);
    }
    warns(
        Stage::room(&["@r"], "r: {id: rat, with: {immune: [fier]}}"),
        "test/rooms/stage.yaml:2:39:",
        "`fire`?",
    );
}

#[test]
fn every_way_to_name_a_kind_counts() {
    let stage = Stage::room(&["@t"], "t: {id: flames, kind: acid}")
        .file(
            "monsters/it.yaml",
            "immune: [physical, slashing, thorn, blast, crushing, acid, dust, dazed, sleep]",
        )
        .file("monsters/moth.yaml", "damage_kind: dust")
        .file("statuses/dazed.yaml", "{}")
        .file("statuses/asleep.yaml", "kind: sleep");
    passes(stage);
}

#[test]
fn a_kind_or_a_slot_is_a_new_word_unless_it_looks_like_a_slip() {
    warns(monster("damage_kind: Fire"), "test/monsters/it.yaml:1:14:", "did you mean `fire`?");
    warns(
        object("behaviours: {id: hazard, kind: posion}"),
        "test/objects/it.yaml:1:32:",
        "`poison`?",
    );
    for (slot, meant) in [("wepon", "`weapon`?"), ("Body", "`body`?"), ("offhand", "`off-hand`?")] {
        warns(object(&format!("equip: {slot}")), "test/objects/it.yaml:1:8:", meant);
    }
    passes(monster("damage_kind: mire"));
    passes(monster("{damage_kind: colt, immune: colt}"));
    let worn = ["hand", "ring-1", "ring-1", "ring-2", "weapon"].iter().enumerate();
    passes(worn.fold(Stage::empty(), |stage, (index, slot)| {
        stage.file(&format!("objects/{index}.yaml"), format!("equip: {slot}"))
    }));
}

#[test]
fn so_is_a_tag_or_a_variable() {
    warns(monster("tags: [undaed]"), "test/monsters/it.yaml:1:8:", "did you mean `undead`?");
    warns(monster("tags: undead, boss"), "test/monsters/it.yaml:1:7:", "`[undead, boss]`");
    warns(monster("variables: {Gold: 3}"), "test/monsters/it.yaml:1:13:", "did you mean `gold`?");
    passes(monster("{tags: [undead, demon], variables: {gold: 3, souls: 1}}"));
}

/// Uses words that no file shows.
#[derive(Behaviour)]
struct Secretive;

impl Monster for Secretive {
    fn hurt(&mut self, world: &mut World, damage: Damage) {
        world.damage(damage.target, 1, "Fire");
        world.signal(&"alarm".into(), true);
    }
}

#[test]
fn a_librarys_own_words_are_never_called_unknown() {
    let plugin = || {
        let manifest = b"{format: 1, id: secret, name: Secret, version: 1}";
        Plugin::new().monster::<Secretive>().files(&[("pack.yaml", manifest)])
    };
    let stage = Stage::room(&["@g"], "g: {id: gate, signal: alarm}").plugin("secret", plugin());
    passes(stage.file("monsters/it.yaml", "immune: [Fire, acid]"));
    warns(
        monster("immune: fire, acid").plugin("secret", plugin()),
        "test/monsters",
        "write a list",
    );
}

#[test]
fn a_signal_needs_both_its_ends() {
    let room = |legend| Stage::room(&["@ab"], legend);
    let all = warnings(room("a: {id: lever, signal: nroth}, b: {id: gate, signal: north}"));
    assert_eq!(
        all,
        [
            "test/rooms/stage.yaml:2:33: warning: `lever` sends the signal `nroth`, which nothing in this room obeys; did you mean `north`?",
            "test/rooms/stage.yaml:2:63: warning: `gate` obeys the signal `north`, which nothing in this room sends; did you mean `nroth`?",
        ]
    );
    warns(room("a: bones, b: gate"), "test/rooms/stage.yaml:1:", "nothing in this room sends");
    warns(room("a: lever, b: bones"), "test/rooms/stage.yaml:1:", "nothing in this room obeys");
    warns(room("a: bones, b: {id: spikes, signal: off}"), "test/rooms/stage.yaml:2:", "`off`");
    let level = Stage::empty().file("levels/it.yaml", Stage::layout(&["@l>"], "l: lever"));
    warns(level, "test/levels/it.yaml:1:", "nothing in this level obeys");

    passes(room("a: lever, b: gate"));
    passes(room("a: bones, b: spikes"));
    passes(room("a: {id: altar, signal: pick}, b: {id: altar, signal: pick}"));
    passes(room("a: {id: barrel, holds: lever}, b: {one_of: [gate, bones]}"));
}

#[test]
fn only_a_level_wide_signal_reaches_another_room() {
    let rooms = |signal: &str| {
        let other = Stage::layout(&["@g"], &format!("g: {{id: gate, signal: {signal}}}"));
        Stage::room(&["@l"], &format!("l: {{id: lever, signal: {signal}}}"))
            .file("rooms/other.yaml", other)
    };
    passes(rooms("{name: far, level_wide: true}"));
    assert_eq!(warnings(rooms("far")).len(), 2);
}

#[test]
fn an_items_behaviour_needs_an_item() {
    for behaviour in ["gear", "sweep", "backstab", "coating", "leech", "parry", "retort", "ward"] {
        let text = format!("behaviours: [{behaviour}]");
        warns(
            object(&text),
            "test/objects/it.yaml:1:13:",
            "cannot be carried or worn; give it `equip`",
        );
        warns(
            object(&format!("{text}\ncarry: slot")),
            "test/objects/it.yaml:1:13:",
            "cannot be worn",
        );
        passes(object(&format!("{text}\nequip: belt")));
    }
    for behaviour in ["remedy", "draught", "spell", "grenade", "blink"] {
        warns(
            object(&format!("behaviours: {behaviour}")),
            "test/objects/it.yaml:1:13:",
            "give it `carry: slot`",
        );
        passes(object(&format!("{{behaviours: {behaviour}, carry: pouch}}")));
    }
    let placed = |with| Stage::room(&["@t"], &format!("t: {{id: it, with: {with}}}"));
    warns(
        placed("{behaviours: gear}").file("objects/it.yaml", "{}"),
        "test/rooms/stage.yaml:2:13:",
        "`gear`",
    );
    passes(placed("{equip: belt}").file("objects/it.yaml", "behaviours: gear"));
}

#[test]
fn an_empty_file_gets_a_warning_unless_it_says_that_it_is_meant() {
    for (folder, noun) in [
        ("monsters", "monster"),
        ("objects", "object"),
        ("levels", "level"),
        ("statuses", "status"),
    ] {
        let file = |text| Stage::empty().file(&format!("{folder}/it.yaml"), text);
        for text in ["", "# health: 3\n", "---\n"] {
            warns(
                file(text),
                &format!("test/{folder}/it.yaml:"),
                &format!("so the {noun} has only defaults"),
            );
        }
        passes(file("{}"));
    }
}

#[test]
fn a_sound_needs_its_subject_and_joins_a_campaign() {
    let wav = base_registry().catalog.packs[0].files.read("sounds/won.wav", 1 << 20).unwrap();
    let sound = |name: &str| Stage::empty().file(&format!("sounds/{name}.wav"), wav.clone());
    warns(sound("spidr.death"), "test/sounds/spidr.death.wav:1:1:", "did you mean `spider`?");
    warns(sound("spider.won"), "test/sounds/spider.won.wav:1:1:", "take `spider.` off");
    passes(sound("poison.status"));
    passes(sound("visitor.death"));

    let manifest =
        &b"{format: 1, id: it, name: It, version: 1, joins: [base, bsae, it, elsewhere]}"[..];
    let loaded = base_loader().files(PackFiles::memory("it", [("pack.yaml", manifest)])).load();
    let causes: Vec<_> = proofread(&loaded.registry, "it").into_iter().map(|it| it.cause).collect();
    assert_eq!(
        causes,
        [
            "no pack called `bsae` is loaded; did you mean `base`?",
            "the pack `it` has no campaign to join"
        ]
    );
}

#[test]
fn a_file_in_the_wrong_place_is_told_where_it_belongs() {
    for (path, text, place, advice) in [
        ("bug.yaml", "{name: Bug, health: 3}", "bug.yaml", "move it to `monsters/`"),
        ("gem.yml", "carry: slot", "gem.yml", "move it to `objects/`"),
        ("hall.yaml", "layout: []", "hall.yaml", "one of `rooms/`, `levels/`, `scenarios/`"),
        ("sounds/itch.yaml", "duration: 3", "sounds/itch.yaml", "move it to `statuses/`"),
        (
            "enemies/bug.yaml",
            "health: 3",
            "enemies",
            "with enemies/bug.yaml; move it to `monsters/`",
        ),
        ("data/monsters/bug.yaml", "health: 3", "data", "move it to `monsters/`"),
        ("monsters/v1.0/deep/bug.yaml", "", "monsters/v1.0", "directly in `monsters/`"),
        ("Rooms/hall.yaml", "", "Rooms", "did you mean `rooms`?"),
        ("hurt.wav", "", "hurt.wav", "move it to `sounds/`"),
        ("sound/hurt.wav", "", "sound", "did you mean `sounds`?"),
    ] {
        let problems = Stage::empty().file(path, text).problems();
        let start = format!("test/{place}:1:1: warning: ");
        assert!(
            problems.len() == 1 && problems[0].starts_with(&start) && problems[0].contains(advice),
            "{problems:?}"
        );
    }
    let harmless =
        [".github/ci.yml", "target/CACHEDIR.TAG", "target/a/b.yaml", "art/hurt.wav", "README.md"];
    assert_eq!(
        harmless.iter().fold(Stage::empty(), |stage, path| stage.file(path, "")).problems(),
        [""; 0]
    );
}
