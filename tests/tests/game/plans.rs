//! Making a level's plan and looking it over, for the other tests.

use std::collections::BTreeSet;

use waydown_plugin::{Pos, Role, Tile, Whom};
use waydown_rules::Profiles;
use waydown_rules::level::{Plan, Planner};
use waydown_runtime::Registry;

/// Its doorway is in a notch, within the room's own bounds.
pub const NOTCHED: &str = "layout: ['### ###', '#.# #.#', '#.#+#.#', '#.....#', '#######']";

/// That of the level `it`.
pub fn plan(registry: &Registry, seed: u64) -> Plan {
    let catalog = &registry.catalog;
    let level = catalog.levels.values().find(|it| it.id.name() == "it").unwrap();
    Planner::new(registry, catalog.campaign_for("test").unwrap()).level(level, seed, 1).unwrap()
}

pub fn floor(plan: &Plan) -> BTreeSet<Pos> {
    plan.tiles.positions().filter(|&at| plan.tiles.is_floor(at)).collect()
}

/// The floor that a walker reaches from the start, with no help from the solver.
pub fn flood(plan: &Plan, blocked: &BTreeSet<Pos>) -> BTreeSet<Pos> {
    let (mut reached, mut stack) = (BTreeSet::from([plan.start]), vec![plan.start]);
    while let Some(at) = stack.pop() {
        stack.extend(at.neighbours().into_iter().filter(|&near| {
            plan.tiles.is_floor(near) && !blocked.contains(&near) && reached.insert(near)
        }));
    }
    reached
}

pub fn open_sides(plan: &Plan, at: Pos) -> usize {
    at.neighbours().into_iter().filter(|&near| plan.tiles.is_floor(near)).count()
}

pub fn scattered(plan: &Plan, kind: &str) -> Vec<Pos> {
    let things = plan.things.iter().filter(|(_, it)| it.id.name() == kind && it.frame.is_none());
    things.map(|(at, _)| *at).collect()
}

pub fn assert_sound(registry: &Registry, plan: &Plan) {
    let (floor, map) = (floor(plan), plan.tiles.rows().join("\n"));
    assert!(
        floor.iter().flat_map(|at| at.around()).all(|it| plan.tiles.tile(it) != Tile::Outside),
        "open:\n{map}"
    );
    assert!(floor.contains(&plan.start) && plan.things.iter().all(|(at, _)| floor.contains(at)));
    assert!(flood(plan, &BTreeSet::new()) == floor, "not joined:\n{map}");
    for (at, dx) in floor.iter().flat_map(|at| [(at, -1), (at, 1)]) {
        let [corner, beside, below] =
            [(dx, 1), (dx, 0), (0, 1)].map(|(dx, dy)| plan.tiles.is_floor(at.offset(dx, dy)));
        assert!(!corner || beside || below, "only a corner joins {at}:\n{map}");
    }
    let mut profiles = Profiles::new(registry);
    let things: Vec<_> =
        plan.things.iter().map(|(at, it)| (*at, profiles.of(it).unwrap())).collect();
    assert_eq!(things.iter().filter(|(_, it)| it.has(&Role::Exit)).count(), 1);
    let plugs: BTreeSet<Pos> = things
        .iter()
        .filter(|(_, it)| it.reference.frame.is_none())
        .filter(|(_, it)| it.has(&Role::Exit) || it.presence.blocks.overlaps(Whom::HERO))
        .map(|(at, _)| *at)
        .collect();
    assert_eq!(flood(plan, &plugs).len() + plugs.len(), floor.len(), "plugged:\n{map}");
}
