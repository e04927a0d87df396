//! A generated level that becomes a drawn one.

use waydown_content::{Catalog, Reference, Schema, Value};
use waydown_editor::model::drawing::generated::drawn;
use waydown_plugin::Pos;
use waydown_rules::level::{Plan, Planner};
use waydown_tests::{Sandbox, Stage};

use crate::{check, open};

/// Each thing's place and kind, and its parameters as the level has them.
fn summary(plan: &Plan, catalog: &Catalog) -> Vec<String> {
    let describe = |(at, thing): &(Pos, Reference)| {
        let kind = catalog.kind(thing).unwrap();
        let facing = thing.frame.map_or(kind.facing, |it| it.direction(kind.facing));
        let mut line =
            format!("{at} {} {:?}", kind.id, kind.is_monster.then_some((facing, kind.health)));
        for (category, used) in kind.conduct() {
            for param in &catalog.behaviour(category, &used.id).unwrap().params {
                line += &match (param.value_in(used), thing.frame) {
                    (Some(Value::Places(places)), frame) => {
                        let place = |&at: &Pos| frame.map_or(at, |it| it.place(at));
                        format!(" {:?}", places.iter().map(place).collect::<Vec<_>>())
                    }
                    (Some(Value::Signal { name, level_wide: false }), frame) => {
                        format!(" {}", frame.map_or(name.clone(), |it| it.signal(name)))
                    }
                    (other, _) => format!(" {other:?}"),
                };
            }
        }
        line
    };
    let mut lines: Vec<String> = plan.things.iter().map(describe).collect();
    lines.sort();
    lines
}

#[test]
fn it_keeps_every_thing_with_its_routes_areas_signals_and_overrides() {
    const LEVEL: &str = "levels/bog.yaml";
    let legend = "l: lever, g: gate, c: {id: chest, holds: [sword, heart], locked: false}, \
        a: {id: announcer, text: Hi, area: [[1, 1], [3, 2]]}, \
        s: {id: snake, with: {health: [20, 30], strategy: {id: patrol, route: [[1, 2], [5, 2]]}}}";
    let den = Stage::layout(&["l.g.c", "a...s", "....."], legend).replacen("#######", "##+####", 1);
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/rooms/den.yaml", den).write(
        &format!("it/{LEVEL}"),
        "recipe: {rooms: 9, authored: 0, include: [den, den, lever-vault, guard-post, kennel]}",
    );
    let mut document = open(&sandbox);
    let plan = |document: &_, seed| {
        let checked = check(&sandbox, document);
        assert_eq!(checked.problems, []);
        let (registry, catalog) = (&checked.registry, &checked.registry.catalog);
        let mut planner = Planner::new(registry, catalog.campaign_for("it").unwrap());
        (planner.level(&catalog.levels["it:bog"], seed, 1).unwrap(), registry.clone())
    };
    for seed in 1..=4 {
        let (generated, registry) = plan(&document, seed);
        let schema = Schema { catalog: &registry.catalog, pack: "it" };
        let file = drawn(&generated, document.yaml(LEVEL).unwrap(), schema).unwrap();
        document.set(LEVEL, &file).unwrap();
        let (by_hand, _) = plan(&document, seed);
        assert_eq!(by_hand.start, generated.start);
        assert_eq!(summary(&by_hand, schema.catalog), summary(&generated, schema.catalog));
        document.undo();
    }
}
