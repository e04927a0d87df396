//! Generators that strangers write: naive ones, and bad ones.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use waydown_content::{Category, Id};
use waydown_lab::{Trial, audit};
use waydown_plugin::*;
use waydown_rules::level::{Fault, Flaw, Plan, Remedy};
use waydown_rules::{Begin, Start};
use waydown_runtime::Registry;
use waydown_tests::{Played, Stage};

use crate::plans::{NOTCHED, assert_sound, flood, floor, open_sides, plan, scattered};

/// A cellular automaton, which leaves pockets and declares no room.
#[derive(Behaviour)]
struct Mould;

impl Generator for Mould {
    fn generate(&mut self, level: &mut Draft) {
        let mut floor: Vec<Pos> = level.area().tiles().filter(|_| level.chance(50)).collect();
        for _ in 0..4 {
            level.area().tiles().for_each(|at| level.fill(at));
            floor.iter().for_each(|&at| level.dig(at));
            let open = |at: Pos| at.around().iter().filter(|&&it| level.is_dug(it)).count();
            let thrives = |&at: &Pos| open(at) + usize::from(level.is_dug(at)) >= 5;
            floor = level.area().tiles().filter(thrives).collect();
        }
    }
}

/// Thin diamonds, whose tiles touch only at their corners, and which run off the map.
#[derive(Behaviour)]
struct Diamonds {
    /// From one to the next.
    #[param(default = 6, min = 4, max = 20)]
    gap: i32,
}

impl Generator for Diamonds {
    fn generate(&mut self, level: &mut Draft) {
        let centre = level.area().centre();
        for at in centre.within(level.width()).filter(|at| at.distance(centre) % self.gap == 0) {
            level.dig(at);
        }
    }
}

/// Rooms that may overlap or hang over the edge, with nothing between them.
#[derive(Behaviour)]
struct Cells;

impl Generator for Cells {
    fn generate(&mut self, level: &mut Draft) {
        for _ in 0..level.rooms_wanted() {
            let corner = Pos::new(level.roll(-1, level.width()), level.roll(-1, level.height()));
            let side = level.throw(level.room_size());
            let room = Area::new(corner, corner.offset(side - 1, side - 1));
            room.tiles().for_each(|at| level.dig(at));
            level.add_room(room);
        }
    }
}

/// Digs the whole map.
#[derive(Behaviour)]
struct Field;

impl Generator for Field {
    fn generate(&mut self, level: &mut Draft) {
        level.area().tiles().for_each(|at| level.dig(at));
    }
}

/// Digs a row whose length spells out what it was told.
#[derive(Behaviour)]
struct Echo {
    /// Added to the length.
    #[param(min = 0, max = 9)]
    more: i32,
}

impl Generator for Echo {
    fn generate(&mut self, level: &mut Draft) {
        let told = level.rooms_wanted() + level.room_size().high + level.loops().low;
        for x in 1..=told + level.depth() as i32 + self.more {
            level.dig(Pos::new(x, level.height() - 2));
        }
    }
}

/// Goes wrong.
#[derive(Behaviour)]
struct Bad {
    /// How.
    #[param(default = "panicking")]
    by: String,
}

impl Generator for Bad {
    fn generate(&mut self, level: &mut Draft) {
        static CALLS: AtomicI32 = AtomicI32::new(0);
        match self.by.as_str() {
            "panicking" => panic!("the roof fell in"),
            "sometimes" => assert!(level.chance(50), "bad luck"),
            "idling" => return,
            "speckling" => return level.dig(Pos::new(1, 1)),
            "giving up" => return level.give_up_as_crowded(),
            "heaping" => (0..100).for_each(|_| level.add_room(level.area())),
            _ => {}
        }
        Field.generate(level);
        if self.by == "remembering" {
            level.fill(Pos::new(1 + CALLS.fetch_add(1, Ordering::Relaxed) % 30, 1));
        }
    }
}

fn stage(recipe: &str) -> Stage {
    let plugin = Plugin::new()
        .generator::<Mould>()
        .generator::<Diamonds>()
        .generator::<Cells>()
        .generator::<Field>()
        .generator::<Echo>()
        .generator::<Bad>()
        .files(&[("pack.yaml", b"{format: 1, id: shapes, name: Shapes, version: 1}")]);
    Stage::empty()
        .plugin("shapes", plugin)
        .file("levels/it.yaml", format!("recipe: {{{recipe}}}"))
        .file("rooms/notched.yaml", NOTCHED)
}

fn trial(registry: &Arc<Registry>, generator: &str) -> String {
    let id = registry.catalog.resolve_anywhere(Category::Generator, generator).unwrap();
    let failure = Trial::Behaviour(Category::Generator, id).run(registry).err();
    failure.map(|it| it.to_string()).unwrap_or_default()
}

const NAIVE: [&str; 4] = ["mould", "shapes:diamonds", "cells", "field"];

#[test]
fn naive_generators_give_sound_levels_with_all_that_their_recipes_ask() {
    for shape in NAIVE {
        for (keys, authored) in [
            ("size: [60, 44], rooms: 10, include: [notched, lever-vault]", 4),
            ("size: [200, 14], rooms: 12, authored: 0, include: notched", 1),
            ("size: [24, 24], rooms: 5, authored: 0", 0),
        ] {
            let clutter = "scatter: [{thing: statue, count: 9}, {thing: bones, count: 2}]";
            let registry = stage(&format!("shape: {shape}, {keys}, {clutter}")).registry();
            for plan in (0..40).map(|seed| plan(&registry, seed)) {
                assert_eq!((&plan.relaxations[..], plan.rooms.len()), (&[][..], authored));
                assert_sound(&registry, &plan);
                assert!(!scattered(&plan, "bones").is_empty(), "{shape}, {keys}");
            }
        }
    }
}

/// The tiles of the authored rooms that hold things.
fn furnished(plan: &Plan) -> BTreeSet<Pos> {
    let frames = plan.things.iter().filter_map(|(_, thing)| thing.frame);
    let tiles = frames.flat_map(|frame| {
        let (width, height) = frame.stamped_size();
        Area::new(frame.origin, frame.origin.offset(width - 1, height - 1)).tiles()
    });
    tiles.collect()
}

#[test]
fn no_way_between_two_pockets_leads_through_an_authored_room() {
    let hall = "{layout: ['#######', '+..b..+', '#######'], legend: {b: bones}}";
    for shape in NAIVE {
        let keys = format!("shape: {shape}, size: [40, 30], authored: 0, include: [hall, hall]");
        let registry = stage(&keys).file("rooms/hall.yaml", hall).registry();
        for plan in (0..40).map(|seed| plan(&registry, seed)) {
            let (rooms, floor) = (furnished(&plan), floor(&plan));
            assert_eq!(rooms.intersection(&floor).count(), 14, "both doorways of each are open");
            assert_eq!(flood(&plan, &rooms), &floor - &rooms);
        }
    }
}

#[test]
fn without_rooms_the_exit_is_far_off_and_corridors_are_the_narrow_ways() {
    let scatter = "scatter: [{thing: spikes, count: 3, where: corridor}]";
    let keys = format!("shape: mould, size: [60, 44], authored: 0, loot: 0, {scatter}");
    let registry = stage(&keys).registry();
    let mut all_spikes = 0;
    for plan in (0..40).map(|seed| plan(&registry, seed)) {
        let exit = scattered(&plan, "way-down")[0];
        let mut near = BTreeSet::from([plan.start]);
        for _ in 0..25 {
            let next: Vec<Pos> = near.iter().flat_map(|at| at.neighbours()).collect();
            near.extend(next.into_iter().filter(|&at| plan.tiles.is_floor(at)));
        }
        assert!(!near.contains(&exit), "{}", plan.tiles.rows().join("\n"));
        let spikes = scattered(&plan, "spikes");
        assert!(spikes.iter().all(|&at| open_sides(&plan, at) == 2));
        all_spikes += spikes.len();
    }
    assert!(all_spikes > 80, "{all_spikes}");
}

#[test]
fn the_largest_level_of_pockets_is_sound() {
    let registry = stage("shape: mould, size: [1024, 1024], rooms: 40, authored: 30").registry();
    assert_sound(&registry, &plan(&registry, 1));
}

#[test]
fn a_generator_is_told_its_parameters_the_recipes_numbers_and_the_depth() {
    let keys = "size: [40, 12], rooms: 2, room_size: [3, 4], loops: [8, 9], authored: 0";
    let plan = plan(&stage(&format!("shape: {{id: echo, more: 5}}, {keys}")).registry(), 1);
    assert_eq!(floor(&plan), (1..=2 + 4 + 8 + 1 + 5).map(|x| Pos::new(x, 10)).collect());
    assert_eq!(open_sides(&plan, scattered(&plan, "way-down")[0]), 1, "it plugs nothing");
}

#[test]
fn its_parameters_are_checked_as_any_behaviours_are() {
    for (shape, words) in [
        ("echo", "`shapes:echo` needs the parameter `more`"),
        ("{id: diamonds, gap: 1}", "4 to 20"),
        ("{id: diamonds, gaps: 5}", "did you mean `gap`?"),
        ("chase", "there is no generator `chase`"),
    ] {
        let problems = stage(&format!("shape: {shape}")).problems();
        assert!(problems[0].contains(words), "{problems:?}");
    }
}

#[test]
fn a_bad_generator_gives_way_to_halls_and_check_says_why() {
    let halls = Remedy::OtherShape(Id::new("base", "halls"));
    for (by, cause) in [
        ("panicking", "the generator `shapes:bad` failed: it panicked: the roof fell in"),
        ("idling", "the generator `shapes:bad` dug no floor of 9 tiles or more"),
        ("speckling", "the generator `shapes:bad` dug no floor of 9 tiles or more"),
        ("heaping", "cover the map more than 16 times over"),
        ("giving up", "rooms do not fit"),
    ] {
        let keys = format!("shape: {{id: bad, by: {by}}}, size: [60, 44], rooms: 5, authored: 0");
        let registry = stage(&keys).registry();
        let plan = plan(&registry, 1);
        assert_sound(&registry, &plan);
        assert_eq!((&plan.relaxations.last().unwrap().remedy, plan.tiles.width()), (&halls, 60));
        assert!(trial(&registry, "bad").contains(cause), "{by}: {}", trial(&registry, "bad"));
        assert!(audit(&registry, "test")[0].cause.contains(cause), "{by}");
        let start = Start { begin: Begin::Level("it".into()), ..Start::default() };
        assert!(Played::start(registry, &start).game.warnings()[0].contains(cause), "{by}");
    }
}

#[test]
fn check_finds_a_rare_panic_and_a_global_and_passes_the_rest() {
    let verdict =
        |by: &str| trial(&stage(&format!("shape: {{id: bad, by: {by}}}")).registry(), "bad");
    assert!(verdict("sometimes").contains("it panicked: bad luck"));
    assert!(verdict("remembering").contains("differs between two identical runs"));
    let registry = stage("shape: mould").registry();
    for generator in NAIVE.into_iter().chain(["echo", "halls", "caves", "maze"]) {
        assert_eq!(trial(&registry, generator), "", "{generator}");
    }
}

#[test]
fn without_its_generator_a_level_is_a_bare_room() {
    let mut registry = Registry::default();
    registry.catalog = stage("rooms: 3").registry().catalog.clone();
    let plan = plan(&registry, 1);
    let [step] = &plan.relaxations[..] else { panic!("{:?}", plan.relaxations) };
    assert_eq!(step.flaw, Flaw::Generator(Id::new("base", "halls"), Fault::Missing));
    assert_eq!(step.remedy, Remedy::BareRoom);
}
