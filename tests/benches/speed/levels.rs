//! Making a level, and showing that it can be finished.

use std::ops::Range;

use waydown_rules::level::Planner;
use waydown_tests::Stage;

use crate::{cost, seconds};

/// The mean seconds that these seeds take with a recipe.
fn time(recipe: &str, seeds: Range<u64>) -> f64 {
    let registry =
        Stage::empty().file("levels/timed.yaml", format!("recipe: {{{recipe}}}")).registry();
    let catalog = &registry.catalog;
    let level = catalog.levels.values().find(|it| it.id.name() == "timed").unwrap();
    let mut planner = Planner::new(&registry, catalog.campaign_for("test").unwrap());
    let count = seeds.end - seeds.start;
    seeds.map(|seed| seconds(|| planner.level(level, seed, 3).unwrap())).sum::<f64>() / count as f64
}

pub fn run() {
    for shape in ["halls", "caves", "maze"] {
        let recipe = format!("shape: {shape}, size: [70, 52], rooms: 10, room_size: [4, 9]");
        let best = (0..3).map(|_| time(&recipe, 0..100)).fold(f64::MAX, f64::min);
        cost(&format!("{shape} of 70 x 52, ms"), best * 1e3);
    }
    // With so few rooms, most loops cross much of the level, which is the slowest case.
    cost(
        "maze of 1024 x 1024 with 1,000 loops, s",
        time("shape: maze, size: [1024, 1024], rooms: 50, loops: 1000", 0..1),
    );
}
