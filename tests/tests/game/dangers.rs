//! `check` reports what the hero can neither pass, remove nor survive, and nothing that she can.

use waydown_plugin::{Behaviour, DungeonObject, Plugin, Presence, Whom};
use waydown_tests::Stage;

use crate::checking::{complaints, packs};

const LEGEND: &str = "k: key, D: locked-door, l: lever, g: gate, S: statue, h: heart, H: health-potion, \
    f: fire-scroll, v: venom-flask, w: sword, c: ember-cloak, a: antidote, b: blink-scroll, o: powder-keg, \
    p: {id: plate, leaves: boulder}, q: {id: plate, leaves: barrel}, r: {id: plate, leaves: boulder, radius: 0}, \
    s: {id: plate, signal: lever}, t: fire-trap, u: {id: plate, leaves: {id: web, damage: 80, lasts: 3}}, \
    x: {id: plate, leaves: {id: plate, leaves: boulder}}, \
    '^': {id: spikes, down: 0, damage: 80}, '~': {id: spikes, damage: 80}, '!': {id: spikes, down: 1, damage: 80}, \
    '1': {id: spikes, down: 0, damage: 11}, '2': {id: spikes, down: 0, damage: 32}, '3': {id: spikes, down: 0, damage: [1, 80]}, \
    F: {id: web, damage: 80, kind: fire, once: false}, E: {id: flames, damage: 80}, T: {id: thorns, hurts: 80}, \
    B: {id: barrel, hurts: 80}, P: {id: web, status: plague}, \
    G: {id: shade, with: {inventory: key}}, Z: shade, M: {id: shade, with: {inventory: key, strategy: chase}}, \
    N: {id: shade, with: {strategy: chase}}, I: {id: shade, with: {inventory: key, immune: [physical, fire]}}, \
    A: {id: rat, with: {inventory: key, behaviours: [{id: shield, armour: 7, front_only: false}]}}, \
    R: {id: rat, with: {inventory: key, health: 50, behaviours: [{id: regenerate, amount: 20}]}}";

/// The complaints about a campaign with these keys, whose levels have these rows.
fn checked(keys: &str, levels: &[&str]) -> Vec<String> {
    let names: Vec<String> = (1..=levels.len()).map(|depth| format!("l{depth}")).collect();
    let layout = |rows: &str| Stage::layout(&Vec::from_iter(rows.split(' ')), LEGEND);
    let drawn: Vec<_> = names
        .iter()
        .zip(levels)
        .map(|(name, it)| (format!("levels/{name}.yaml"), layout(it)))
        .collect();
    let mut files = vec![
        ("monsters/shade.yaml", "{name: Shade, sprite: wraith, immune: physical}"),
        ("statuses/plague.yaml", "{damage: 40, duration: 9}"),
    ];
    files.extend(drawn.iter().map(|(path, text)| (&**path, &**text)));
    complaints(
        &packs(&[("test", &format!("campaign: {{levels: {names:?}, {keys}}}"), &files)]),
        "test",
    )
}

#[track_caller]
fn assert_told(keys: &str, levels: &[&str], severity: &str, words: &str) {
    let found = checked(keys, levels);
    let is_it = |it: &String| it.contains(&format!(": {severity}: ")) && it.contains(words);
    assert!(matches!(&found[..], [only] if is_it(only)), "{levels:?}: {found:?}");
}

#[test]
fn what_a_trap_leaves_may_not_seal_the_way() {
    let leaves = "the Boulder that the Pressure Plate at";
    for rows in ["@.p..>", "@...> ##p##", "k.p..@D>", "@....x....> #####.#####"] {
        assert_told("", &[rows], "error", leaves);
    }
    for rows in ["@.q..>", "@.r..>", "@.t..>", "@....> ...... ..p...", "p..@>"] {
        assert_eq!(checked("", &[rows]), [""; 0], "{rows}");
    }
}

#[test]
fn what_is_sure_to_kill_her_may_not_fill_the_only_way() {
    for rows in ["@^>", "@!>", "@F>", "@T>", "@B>", "@.u.>", "@^.> ##l#", "k^@D>", "@Fc>"] {
        assert_told("", &[rows], "error", "always does at least 80 damage to her 30 health");
    }
    assert_told("", &["@P>"], "warning", "at least 360 damage");
    assert_told("", &["b@^>"], "warning", "may be impossible");
    assert_told("", &["@>", "@^>"], "warning", "the level `test:l2` may be impossible");
    assert_told(
        "",
        &["@111>"],
        "warning",
        "costs at least 33 health, from the Spikes at [2, 1] on",
    );
}

#[test]
fn a_trap_that_she_can_avoid_stop_wait_out_or_bear_is_no_fault() {
    for rows in
        ["@^> ...", "l@^>", "s@^>", "@~>", "@E>", "c@F>", "@11>", "H@111>", "l@111>", "h@2>", "@3>"]
    {
        assert_eq!(checked("", &[rows]), [""; 0], "{rows}");
    }
    for keys in ["health: 81", "immune: piercing", "body: flier"] {
        assert_eq!(
            checked(&format!("hero: {{id: princess, with: {{{keys}}}}}"), &["@^>"]),
            [""; 0]
        );
    }
    assert_eq!(checked("", &["c@>", "@F>"]), [""; 0]);
}

#[test]
fn a_hero_who_flies_presses_no_plate() {
    let hero = "hero: {id: princess, with: {body: flier}}";
    assert_told(hero, &["s@g>"], "error", "nothing on the level is sure to send its signal");
}

#[test]
fn something_that_she_can_have_must_hurt_whoever_bears_the_key() {
    let unhurt = "the bearer of the key `base:key`, which nothing that she can have hurts";
    for rows in ["@GD>", "G@D>", "M@D>", "Mw@D>", "If@D>", "G1@D>", "A@D>", "R@D>"] {
        assert_told("", &[rows], "warning", unhurt);
    }
    assert_told("", &["M@Df>"], "warning", "what would get her past it is out of reach");
    assert_told("", &["w@>", "M@D>"], "warning", unhurt);
    assert_told(
        "",
        &["@Z>"],
        "warning",
        "the Shade at [2, 1], which nothing that she can have hurts",
    );
    for rows in ["Gf@D>", "Iv@D>", "M1@D>", "G@D> o.##", "Aw@D>", "Z@>", "@N> ...", "Gk@D>"] {
        assert_eq!(checked("", &[rows]), [""; 0], "{rows}");
    }
    assert_eq!(checked("", &["f@>", "G@D>"]), [""; 0]);
    assert_eq!(checked("inventory: fire-scroll", &["G@D>"]), [""; 0]);
    assert_eq!(checked("hero: {id: princess, with: {damage_kind: holy}}", &["G@D>"]), [""; 0]);
}

#[test]
fn the_cause_is_followed_from_the_door_to_what_keeps_her_from_its_key() {
    let chain = "the Locked Door at [4, 1], as what opens it lies beyond the Statue at [2, 1]";
    assert_told("", &["kS@D>"], "error", chain);
}

/// Declares no role, though it may do anything when it is used or trodden on.
#[derive(Behaviour)]
struct Riddle;

impl DungeonObject for Riddle {
    fn presence(&self) -> Presence {
        Presence::NONE.harming(Whom::EVERYONE)
    }
}

#[test]
fn a_behaviour_that_declares_nothing_gets_the_benefit_of_the_doubt() {
    let legend =
        "G: {id: rat, with: {immune: physical, inventory: key}}, D: locked-door, w: brand, x: pit";
    let manifest = "{format: 1, id: old, name: Old, version: 1.0.0}";
    let plugin = Plugin::new().object::<Riddle>().files(&[("pack.yaml", manifest.as_bytes())]);
    let registry = Stage::empty()
        .plugin("old", plugin)
        .file("objects/brand.yaml", "{sprite: sword, equip: weapon, behaviours: [gear, riddle]}")
        .file("objects/pit.yaml", "{sprite: web, behaviours: [riddle]}")
        .file("levels/it.yaml", Stage::layout(&["Gw@xD>"], legend))
        .registry();
    assert_eq!(complaints(&registry, "test"), [""; 0]);
}

#[test]
fn a_room_that_is_only_played_alone_is_checked_for_traps_too() {
    let registry = Stage::room(&["@.p.>"], "p: {id: plate, leaves: boulder}").registry();
    let [found] = &complaints(&registry, "test")[..] else { panic!() };
    assert!(found.contains("warning: the room `test:stage` cannot always be finished"), "{found}");
}
