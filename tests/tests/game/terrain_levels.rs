//! Terrain and secrets in the making and checking of levels.

use std::collections::BTreeSet;

use proptest::prelude::*;
use waydown_content::Stratum;
use waydown_lab::audit;
use waydown_plugin::*;
use waydown_rules::level::{Plan, Planner};
use waydown_runtime::Registry;
use waydown_tests::{Stage, base_registry, seeded};

fn made(registry: &Registry, level: &str, seed: u64) -> Plan {
    let catalog = &registry.catalog;
    let campaign = catalog.campaign_for("base").unwrap();
    let level = &catalog.levels[level];
    Planner::new(registry, campaign).level(level, seed, campaign.depth_of(&level.id)).unwrap()
}

fn findings(rows: &[&str]) -> String {
    let legend = "':': {terrain: chasm}, b: [{terrain: chasm}, {terrain: bridge}], '=': {terrain: deep-water}, \
        i: [{terrain: lava}, {terrain: ice}], k: key, D: locked-door, S: secret-door, \
        x: {one_of: [{terrain: lava}, {terrain: grass}]}";
    let registry = Stage::empty().file("levels/it.yaml", Stage::layout(rows, legend)).registry();
    audit(&registry, "test").iter().map(ToString::to_string).collect()
}

#[test]
fn the_solver_knows_what_she_can_cross_and_counts_on_the_worst() {
    assert_eq!(
        findings(&["@==>"]) + &findings(&["@b>", "..."]) + &findings(&["@.>", "#S#", "#k#"]),
        ""
    );
    for (rows, verdict, cause) in [
        (&["@:>"][..], "error", "never gets past the Chasm at [2, 1]"),
        (&["@D>", ":##", "k##"], "error", "lies beyond the Chasm"),
        (&["@x>"], "error", "roll badly"),
        (&["@b>"], "warning", "the Chasm that the Rope Bridge at [2, 1] leaves"),
        (&["@i>"], "warning", "the Lava that the Ice at [2, 1] leaves"),
        (&["@S>"], "warning", "which is a secret"),
    ] {
        let found = findings(rows);
        assert!(found.contains(verdict) && found.contains(cause), "{rows:?}: {found}");
    }
}

#[test]
fn every_depth_has_terrain() {
    let registry = base_registry();
    for level in registry.catalog.campaign_for("base").unwrap().levels.ids() {
        for seed in 0..5 {
            assert!(
                made(&registry, level.as_str(), seed).terrain.iter().count() >= 8,
                "{level} {seed}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_patch_cuts_a_level_in_two(
        seed in 0..1000u64,
        shape in prop::sample::select(&["halls", "caves", "maze"][..]),
        patches in prop::collection::vec((0..4usize, 1..400, any::<[bool; 4]>()), 1..4),
    ) {
        let patches = patches.iter().map(|&(terrain, size, [is_river, carves, has_edge, has_bridge])| {
            let terrain = ["chasm", "lava", "deep-water", "tall-grass"][terrain];
            let more = [(is_river, ", shape: river"), (has_edge, ", edge: lava"), (has_bridge, ", bridge: bridge")];
            let more: String = more.iter().filter(|it| it.0).map(|it| it.1).collect();
            format!("{{terrain: {terrain}, count: 3, size: {size}, carves: {carves}{more}}}")
        });
        let patches = patches.collect::<Vec<_>>().join(", ");
        let recipe = format!("recipe: {{shape: {shape}, size: [50, 40], rooms: 7, room_size: [5, 9], authored: 0, patches: [{patches}]}}");
        let plan = made(&Stage::empty().file("levels/it.yaml", recipe).registry(), "test:it", seed);
        let is_dry = |at: &Pos| {
            let layers = plan.terrain.at(*at);
            plan.tiles.is_floor(*at) && layers.iter().chain(layers.beneath).all(|it| !it.is_hazard())
        };
        let (mut reached, mut open) = (BTreeSet::from([plan.start]), vec![plan.start]);
        while let Some(at) = open.pop() {
            open.extend(at.neighbours().into_iter().filter(is_dry).filter(|&it| reached.insert(it)));
        }
        prop_assert_eq!(reached.len(), plan.tiles.positions().filter(is_dry).count());
        prop_assert!(plan.things.iter().all(|(at, _)| is_dry(at)) && plan.relaxations.is_empty());
        prop_assert!(plan.terrain.iter().next().is_some());
    }
}

/// One hall, with a moat across it.
#[derive(Behaviour)]
struct Moat {
    #[param]
    of: ThingRef,
}

impl Generator for Moat {
    fn generate(&mut self, level: &mut Draft) {
        for at in level.area().tiles() {
            level.dig(at);
            if at.x == 10 {
                level.lay(at, &self.of);
            }
        }
    }
}

#[test]
fn a_generator_lays_terrain_and_a_monster_keeps_to_its_habitat() {
    let files: &[(_, &[u8])] = &[("pack.yaml", b"{format: 1, id: imp, name: Imp, version: 1}")];
    let recipe = "recipe: {shape: {id: moat, of: deep-water}, size: [30, 20], authored: 0, scatter: {thing: eel, count: 3}}";
    let registry = Stage::empty()
        .plugin("imp", Plugin::new().generator::<Moat>().files(files))
        .file("monsters/eel.yaml", "{body: swimmer, habitat: deep-water}")
        .file("levels/it.yaml", recipe)
        .registry();
    let plan = made(&registry, "test:it", 1);
    let wet = plan.terrain.iter().filter(|(_, it)| it.of(Stratum::Ground).is_some());
    assert_eq!(wet.map(|(at, _)| at.x).collect::<Vec<_>>(), [10; 18]);
    let eels = plan.things.iter().filter(|(_, it)| it.id.name() == "eel");
    assert_eq!(eels.map(|(at, _)| at.x).collect::<Vec<_>>(), [10; 3]);
}
