//! Base's caves and mazes, beside its halls.

use std::sync::Arc;

use waydown_content::{Command, Outcome};
use waydown_plugin::Pos;
use waydown_rules::level::Plan;
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;
use waydown_tests::Stage;

use crate::plans::{NOTCHED, assert_sound, floor, open_sides, plan, scattered};

const USUAL: &str = "size: [60, 44], rooms: 10, room_size: [4, 7], loops: 3";

/// A registry whose level `it` has this recipe.
fn recipe(shape: &str, keys: &str) -> Arc<Registry> {
    Stage::empty()
        .file("levels/it.yaml", format!("recipe: {{shape: {shape}, {keys}}}"))
        .file("rooms/notched.yaml", NOTCHED)
        .registry()
}

#[test]
fn caves_and_mazes_are_enclosed_joined_and_never_plugged() {
    let clutter = "scatter: [{thing: statue, count: 30}, {thing: statue, count: 20, where: wall}, \
        {thing: statue, count: 9, where: corridor}, {thing: statue, count: 4, where: exit}]";
    for shape in ["caves", "maze"] {
        for (keys, levels) in [
            (USUAL, 400),
            ("include: [notched, notched], loops: 0", 100),
            ("size: [12, 12], rooms: 1, room_size: [3, 6]", 100),
            ("size: [26, 22], rooms: 2, room_size: 3, authored: 0, include: notched", 100),
            ("size: [40, 30], rooms: 11, room_size: 3, authored: 0, loops: 40", 100),
            ("size: [200, 14], rooms: 9, room_size: [3, 8], authored: 0", 50),
            ("size: [120, 90], rooms: 5, room_size: [20, 30]", 10),
        ] {
            let registry = recipe(shape, &format!("{keys}, {clutter}"));
            (0..levels).for_each(|seed| assert_sound(&registry, &plan(&registry, seed)));
        }
    }
}

#[test]
fn the_largest_level_of_each_shape_is_sound() {
    for shape in ["caves", "maze"] {
        let registry = recipe(shape, "size: [1024, 1024], rooms: 1000, loops: 200");
        assert_sound(&registry, &plan(&registry, 1));
    }
}

#[test]
fn a_seed_gives_one_level_and_halls_are_the_default() {
    let made = |registry: &Registry, seed| format!("{:?}", plan(registry, seed));
    for shape in ["caves", "maze"] {
        let registry = recipe(shape, USUAL);
        assert_eq!(made(&registry, 1), made(&registry, 1));
        assert_ne!(made(&registry, 1), made(&registry, 2));
    }
    let unsaid = Stage::empty().file("levels/it.yaml", format!("recipe: {{{USUAL}}}"));
    assert_eq!(
        made(&unsaid.file("rooms/notched.yaml", NOTCHED).registry(), 1),
        made(&recipe("halls", USUAL), 1)
    );
    assert_eq!(made(&recipe("Caves", USUAL), 1), made(&recipe("base:caves", USUAL), 1));
}

#[test]
fn scatter_spots_keep_their_meaning() {
    let scatter = "monsters: 0, loot: 0, scatter: [{thing: spikes, count: 5, where: corridor}, \
        {thing: urn, count: 5, where: wall}, {thing: bones, where: exit}]";
    for shape in ["caves", "maze"] {
        let registry = recipe(shape, &format!("{USUAL}, authored: 0, {scatter}"));
        for plan in (0..100).map(|seed| plan(&registry, seed)) {
            let [spikes, urns, bones, exit] =
                ["spikes", "urn", "bones", "way-down"].map(|kind| scattered(&plan, kind));
            assert!(!spikes.is_empty() && urns.len() == 5, "{shape}");
            let is_in_the_open = |at: &Pos| at.around().iter().all(|&it| plan.tiles.is_floor(it));
            assert!(!spikes.iter().any(is_in_the_open));
            assert!(urns.iter().all(|&at| open_sides(&plan, at) < 4));
            assert!(bones[0].distance(exit[0]) <= 3);
        }
    }
}

/// How many floor tiles in a thousand are of one sort.
fn share(shape: &str, is_of_sort: impl Fn(&Plan, Pos) -> bool) -> usize {
    let registry = recipe(shape, &format!("{USUAL}, authored: 0"));
    let plans: Vec<Plan> = (0..50).map(|seed| plan(&registry, seed)).collect();
    let tiles: Vec<bool> = plans
        .iter()
        .flat_map(|plan| floor(plan).into_iter().map(|at| is_of_sort(plan, at)))
        .collect();
    tiles.iter().filter(|it| **it).count() * 1000 / tiles.len()
}

#[test]
fn caves_are_ragged_and_have_pillars() {
    let is_nook = |plan: &Plan, at: Pos| {
        let [north, east, south, west] = at.neighbours().map(|it| plan.tiles.is_floor(it));
        north != south && east != west
    };
    let is_by_slanting_wall = |plan: &Plan, at: Pos| {
        let slants = |to: Pos| plan.tiles.is_floor(to) && is_nook(plan, to);
        is_nook(plan, at) && (slants(at.offset(1, 1)) || slants(at.offset(-1, 1)))
    };
    assert!(share("caves", is_by_slanting_wall) > share("halls", is_by_slanting_wall) * 5);
    let is_by_pillar = |plan: &Plan, at: Pos| {
        !plan.tiles.is_floor(at.offset(1, 0)) && open_sides(plan, at.offset(1, 0)) == 4
    };
    assert!((2..30).contains(&share("caves", is_by_pillar)));
}

#[test]
fn a_maze_forks_often_but_seldom_ends() {
    let is_fork = |plan: &Plan, at: Pos| {
        open_sides(plan, at) >= 3
            && at.around().iter().filter(|&&it| plan.tiles.is_floor(it)).count()
                == open_sides(plan, at)
    };
    assert!(share("maze", is_fork) > share("halls", is_fork) * 3);
    assert!((1..8).contains(&share("maze", |plan, at| open_sides(plan, at) == 1)));
}

/// The mean number of turns in which auto-explore sees everything and leaves.
fn turns_to_explore(shape: &str, keys: &str) -> u64 {
    let registry = recipe(shape, &format!("{keys}, authored: 0, monsters: 0, loot: 0"));
    let turns = |seed| {
        let start = Start { seed, begin: Begin::Level("it".into()), ..Start::default() };
        let (mut game, _) = Game::new(registry.clone(), &start).unwrap();
        (0..3000).find(|_| {
            game.play(Command::Explore);
            game.world().outcome == Outcome::Won
        })
    };
    (0..40).map(|seed| turns(seed).unwrap()).sum::<u64>() / 40
}

#[test]
fn a_maze_takes_little_longer_to_explore_than_halls() {
    let [halls, maze] = ["halls", "maze"].map(|shape| turns_to_explore(shape, USUAL));
    assert!(maze * 10 <= halls * 13, "{maze} turns against {halls}");
}
