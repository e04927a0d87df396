//! Base's generated levels, stamped rooms, and the solver's keys and levers.

use std::collections::BTreeSet;

use proptest::prelude::*;
use waydown_content::{Command, Id, Outcome};
use waydown_lab::audit;
use waydown_plugin::{Pos, Role, Tile, Whom};
use waydown_rules::level::{Plan, Planner};
use waydown_rules::{Begin, Game, Profiles, Start};
use waydown_runtime::Registry;
use waydown_tests::{Played, Stage, base_registry, seeded};

use crate::plans::flood;

fn plan(registry: &Registry, level: &Id, seed: u64, depth: u32) -> Plan {
    let campaign = registry.catalog.pack("base").unwrap().campaign.as_ref().unwrap();
    Planner::new(registry, campaign).level(&registry.catalog.levels[level], seed, depth).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn walls_enclose_every_floor_tile_and_the_way_down_can_be_walked_to(seed: u64, depth in 1..=9u32) {
        let registry = base_registry();
        let levels = registry.catalog.campaign_for("base").unwrap().levels.path(&[]);
        let plan = plan(&registry, &levels[depth as usize - 1], seed, depth);
        let floor: BTreeSet<Pos> = plan.tiles.positions().filter(|&at| plan.tiles.is_floor(at)).collect();
        prop_assert!(floor.iter().flat_map(|at| at.around()).all(|near| plan.tiles.tile(near) != Tile::Outside));
        prop_assert!(plan.things.iter().all(|(at, _)| floor.contains(at)));
        prop_assert_eq!(&flood(&plan, &BTreeSet::new()), &floor);
        prop_assert!(plan.rooms.len() >= 2);

        let mut profiles = Profiles::new(&registry);
        let things: Vec<_> = plan.things.iter().map(|(at, thing)| (*at, thing.frame, profiles.of(thing).unwrap())).collect();
        let exits: Vec<Pos> = things.iter().filter(|it| it.2.has(&Role::Exit)).map(|it| it.0).collect();
        prop_assert_eq!(exits.len(), if depth == 3 { 2 } else { 1 });
        // Nothing that was scattered, nor the way down itself, plugs a way. A door opens at a touch.
        let is_plug = |it: &&(Pos, Option<_>, std::sync::Arc<waydown_rules::Profile>)| it.1.is_none() && it.2.presence.blocks.overlaps(Whom::HERO) && !it.2.presence.opaque;
        let plugs: BTreeSet<Pos> = things.iter().filter(is_plug).map(|it| it.0).chain(exits).collect();
        prop_assert_eq!(flood(&plan, &plugs).len() + plugs.len(), floor.len());
    }
}

#[test]
fn a_hero_who_cannot_die_explores_the_whole_campaign_to_victory() {
    let registry = Stage::empty()
        .file(
            "monsters/titan.yaml",
            "{replaces: princess, health: 100000, strength: 20, speed: 20}",
        )
        .registry();
    for seed in 0..20 {
        let (mut game, _) =
            Game::new(registry.clone(), &Start { seed, ..Start::default() }).unwrap();
        (0..20_000).for_each(|_| drop(game.play(Command::Explore)));
        assert_eq!(
            (game.world().outcome, game.world().depth, game.warnings()),
            (Outcome::Won, 9, &[][..]),
            "seed {seed}"
        );
    }
}

#[test]
fn exploring_tries_what_plugs_the_only_way_on_but_only_once() {
    let explored =
        |plug: &str| Stage::room(&["@.....x.........>"], &format!("x: {plug}")).play("explore*60");
    for lurker in ["rock-lurker", "mimic"] {
        let weak = format!("{{id: {lurker}, with: {{health: 1, strength: 0, behaviours: []}}}}");
        assert_eq!(explored(&weak).world().outcome, Outcome::Won, "{lurker}");
    }
    let stopped = explored("boulder");
    assert_eq!((stopped.world().hero_at().x, stopped.world().turn), (6, 5));
}

#[test]
fn places_turn_with_a_stamped_room_and_its_signals_stay_inside_it() {
    let room = "layout: ['#+####', '#l.g.#', '#s..b#', '######']\n\
        legend: {l: lever, g: gate, b: bones, s: {id: guide, with: {strategy: {id: hangout, post: [4, 2], roam: 0}}}}";

    let level = "recipe: {include: [post, post], authored: 0, monsters: 0, loot: 0}";
    let registry =
        Stage::empty().file("rooms/post.yaml", room).file("levels/twice.yaml", level).registry();
    let mut frames = BTreeSet::new();
    for seed in 0..40 {
        let mut played = Played::start(
            registry.clone(),
            &Start { seed, begin: Begin::Level("twice".into()), ..Start::default() },
        );
        played.play("wait*5");
        let places = |kind| {
            played.all(kind).iter().map(|it| played.world().place_of(it.id)).collect::<Vec<_>>()
        };
        assert_eq!(places("guide"), places("bones"));
        let signals = |kind| {
            played
                .all(kind)
                .iter()
                .map(|it| format!("{:?}", it.profile.roles).split('"').nth(1).unwrap().to_owned())
                .collect::<Vec<_>>()
        };
        assert_eq!(signals("lever"), signals("gate"));
        assert_ne!(signals("lever")[0], signals("lever")[1]);
        frames.extend(
            played
                .all("bones")
                .iter()
                .filter_map(|it| it.profile.reference.frame)
                .map(|it| (it.turns, it.mirrored)),
        );
    }
    assert_eq!(frames.len(), 8);
}

fn verdict(rows: &[&str]) -> String {
    let legend = "k: key, D: locked-door, d: door, c: chest, K: {id: chest, holds: key}, B: {id: barrel, holds: key}, l: lever, g: gate, S: statue, \
        P: {id: chest, locked: false, holds: statue}, m: {id: snake, with: {inventory: key}}, n: {id: snake, with: {inventory: key, side: neutral}}";
    let registry = Stage::empty().file("levels/it.yaml", Stage::layout(rows, legend)).registry();
    audit(&registry, "test")
        .first()
        .map_or("ok".to_owned(), |problem| problem.cause.split_once(": ").unwrap().1.to_owned())
}

#[test]
fn the_solver_finds_ways_through_doors_keys_and_levers() {
    for row in
        ["@d>", "@kD>", "m@D>", "B@D>", "l@g>", "Kk@D>", "ckk@D>", "lDk@g>", "@kDkDkD>", ">Dk@D>"]
    {
        assert_eq!(verdict(&[row]), "ok", "{row}");
    }
}

#[test]
fn the_solver_names_what_bars_the_way() {
    let barred = "the way down cannot be reached from the start: the hero never gets past";
    assert_eq!(
        verdict(&["@Dk>"]),
        format!("{barred} the Locked Door at [2, 1], as what opens it lies beyond it")
    );
    assert_eq!(
        verdict(&["@g.>", "##l#"]),
        format!("{barred} the Gate at [2, 1], as what opens it lies beyond it")
    );
    assert_eq!(verdict(&["@S>"]), format!("{barred} the Statue at [2, 1]"));
    assert_eq!(
        verdict(&["ck@D>"]),
        "the way down cannot be reached once keys are spent on the Chest at [1, 1]"
    );
    assert_eq!(verdict(&["@P>"]), format!("{barred} the Statue at [2, 1]"));
    assert_eq!(
        verdict(&["n@D>"]),
        format!(
            "{barred} the Locked Door at [3, 1], as nothing on the level is sure to give its key, `base:key`"
        )
    );
    assert_eq!(verdict(&["ck@#>"]), "the way down cannot be reached from the start");
    assert_eq!(verdict(&["@l>"]), format!("{barred} the Lever at [2, 1]"));
    assert_eq!(verdict(&["@.."]), "it has no way down; draw one as `>`");
}

#[test]
fn the_audit_finds_a_dead_exit_and_a_room_that_never_turns_up() {
    let found = |path, yaml: String| {
        audit(&Stage::empty().file(path, yaml).registry(), "test")[0].to_string()
    };
    assert!(
        found("objects/hole.yaml", "replaces: way-down".into())
            .contains("has no behaviour that leads down")
    );
    let hall =
        format!("depths: 1\nlayout: ['{0}', '+{1}#', '{0}']", "#".repeat(100), ".".repeat(98));
    assert!(found("rooms/hall.yaml", hall).contains("warning: the room `test:hall` is too large"));
}

#[test]
fn generation_clears_the_way_and_names_the_room_at_fault() {
    let room = "depths: 9\nlayout: ['#####', '+.g>#', '#####']\nlegend: {g: gate}";
    let registry = Stage::empty()
        .file("rooms/cell.yaml", room)
        .file("levels/it.yaml", "recipe: {include: cell}")
        .registry();
    let start = Start { begin: Begin::Level("it".into()), ..Start::default() };
    let (game, _) = Game::new(registry.clone(), &start).unwrap();
    let made = "made without the `base:gate` in the way, because of the room `test:cell`";
    assert!(game.warnings()[0].contains(made), "{:?}", game.warnings());
    let error = audit(&registry, "test")[0].to_string();
    assert!(error.starts_with("test/rooms/cell.yaml:2:10: error: the level `test:it`"), "{error}");
    assert!(error.contains(made), "{error}");
    assert_eq!(audit(&registry, "test").len(), 2);
    assert_eq!(audit(&registry, "base"), []);
}
