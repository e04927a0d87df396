//! `extends`, `add`, `without` and patches.

use waydown_content::{Id, Kind};
use waydown_plugin::Roll;
use waydown_runtime::Registry;
use waydown_tests::{Stage, base_registry};

use crate::checking::packs;

const ELDER: (&str, &str) = (
    "monsters/elder.yaml",
    "{extends: base:ogre, name: Elder Ogre, health: 60, add: {behaviours: [venom]}}",
);

fn kind<'a>(registry: &'a Registry, id: &str) -> &'a Kind {
    &registry.catalog.kinds[id]
}

fn behaviours(kind: &Kind) -> Vec<&Id> {
    kind.behaviours.iter().map(|it| &it.id).collect()
}

#[test]
fn a_variant_has_all_that_it_leaves_out_and_appends_with_add() {
    let registry = packs(&[("test", "", &[ELDER])]);
    let (ogre, elder) = (kind(&registry, "base:ogre"), kind(&registry, "test:elder"));
    assert_eq!((&*elder.name, elder.health), ("Elder Ogre", Roll::new(60, 60)));
    assert_eq!((&elder.sprite, &elder.strategy), (&ogre.sprite, &ogre.strategy));
    assert_eq!(behaviours(elder), [behaviours(ogre), vec![&Id::new("base", "venom")]].concat());
    assert_eq!(ogre.health, kind(&base_registry(), "base:ogre").health);
}

#[test]
fn patches_apply_in_load_order_and_variants_follow_them() {
    let patch = |keys: &str| format!("{{extends: base:ogre, replaces: base:ogre, {keys}}}");
    let (first, second) = (patch("speed: 77, strength: 11"), patch("strength: 12, health: 13"));
    let registry = packs(&[
        ("a", "", &[ELDER]),
        ("b", "", &[("monsters/fast.yaml", &first)]),
        ("c", "", &[("monsters/ogre.yaml", &second)]),
    ]);
    let stats = |id| {
        let it = kind(&registry, id);
        [it.speed, it.strength, it.health].map(|it| it.low)
    };
    assert_eq!((stats("base:ogre"), stats("a:elder")), ([77, 12, 13], [77, 12, 60]));
    assert_eq!(kind(&registry, "base:ogre").name, "Ogre");
}

#[test]
fn a_parents_bare_ids_keep_their_meaning() {
    let registry = packs(&[(
        "test",
        "",
        &[("monsters/rat.yaml", "sprite: spider"), ("monsters/heir.yaml", "extends: rat-king")],
    )]);
    assert_eq!(kind(&registry, "test:heir").strategy, kind(&registry, "base:rat-king").strategy);
}

#[test]
fn every_sort_of_file_can_be_extended() {
    let registry = packs(&[(
        "test",
        "",
        &[
            ("objects/a.yaml", "{extends: sword, without: depths}"),
            ("statuses/a.yaml", "{extends: poison, duration: 40}"),
            ("terrains/a.yaml", "{extends: water, slows: 30}"),
            ("rooms/a.yaml", "{extends: guard-post, name: A}"),
            ("levels/a.yaml", "{extends: crypt, recipe: {rooms: 5}}"),
            ("sprites/b.yaml", "{extends: ogre, scale: 2}"),
            ("tilesets/a.yaml", "{extends: crypt, light: '#ff0000'}"),
            ("scenarios/a.yaml", "{extends: doors, seed: 9}"),
        ],
    )]);
    let all = &registry.catalog;
    assert_eq!(kind(&registry, "test:a").equip, kind(&registry, "base:sword").equip);
    assert!(kind(&registry, "test:a").rarity.is_none());
    assert_eq!(all.statuses["test:a"].kind, "poison");
    assert_eq!(all.terrains["test:a"].cures, all.terrains["base:water"].cures);
    assert_eq!(all.rooms["test:a"].layout.tiles, all.rooms["base:guard-post"].layout.tiles);
    assert_eq!(all.levels["test:a"].tileset, all.levels["base:crypt"].tileset);
    assert_eq!(all.sprites["test:b"].animations.len(), all.sprites["base:ogre"].animations.len());
    assert!(all.tilesets.contains_key("test:a"));
    assert!(waydown_lab::run_scenario(&registry, &all.scenarios["test:a"]).is_ok());
}

#[test]
fn a_mistake_is_named_at_its_place() {
    for (text, column, words) in [
        ("extends: it", 10, "circle"),
        ("extends: orge", 10, "did you mean `ogre`?"),
        ("extends: sword", 10, "cannot extend"),
        ("{extends: ogre, add: {health: 3}}", 23, "is not a list"),
        ("{extends: ogre, add: {behaviors: venom}}", 23, "did you mean `behaviours`?"),
        ("{extends: ogre, without: strategie}", 26, "did you mean `strategy`?"),
        ("add: {behaviours: venom}", 6, "needs `extends`"),
    ] {
        let found = Stage::empty().file("monsters/it.yaml", text).problems();
        let place = format!("test/monsters/it.yaml:1:{column}: error");
        assert!(
            matches!(&found[..], [it] if it.starts_with(&place) && it.contains(words)),
            "{found:?}"
        );
    }
    let circle =
        Stage::empty().file("monsters/a.yaml", "extends: b").file("monsters/b.yaml", "extends: a");
    assert!(circle.problems()[0].ends_with("`test:a` extends `test:b` extends `test:a`"));
}

#[test]
fn a_smaller_layout_does_without_the_letters_that_it_lacks() {
    let parent =
        Stage::layout(&["@...a"], "a: {id: announcer, text: Hi, area: [[1, 1], [5, 1]]}, k: key");
    let variant = "{extends: long, layout: ['####', '#@k#', '####']}";
    let stage = Stage::empty().file("rooms/long.yaml", parent).file("rooms/stage.yaml", variant);
    assert_eq!(stage.play("").all("key").len(), 1);
}
