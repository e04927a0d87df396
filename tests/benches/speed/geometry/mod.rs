//! Sight and distance fields, against bracket-pathfinding on the same generated maps.

mod paths;
mod peer;

use std::hint::black_box;

use bracket_pathfinding::prelude::{Point, field_of_view_set};
use waydown_content::Grid;
use waydown_plugin::{Pos, Tile};
use waydown_rules::barriers::Barriers;
use waydown_rules::{Begin, Start, sight};
use waydown_tests::{Played, Stage};

use self::peer::Peer;
use crate::{at_least, cost, race, seconds};

const TRIES: usize = 9;

fn map((width, height): (i32, i32), rooms: i32) -> Grid<Tile> {
    let recipe = format!(
        "recipe: {{size: [{width}, {height}], rooms: {rooms}, loops: {}, room_size: [7, 16], authored: 0, monsters: 0, loot: 0}}",
        rooms / 3
    );
    let start = Start { begin: Begin::Level("map".into()), ..Start::default() };
    Played::start(Stage::empty().file("levels/map.yaml", recipe).registry(), &start)
        .world()
        .tiles
        .clone()
}

/// Seconds for one field of view: ours, and the peer's.
fn time_sight(tiles: &Grid<Tile>) -> (f64, f64) {
    let (barriers, peer) = (Barriers::new(tiles), Peer::new(tiles));
    let floor = peer.open_tiles();
    let eyes: Vec<Pos> = floor.iter().step_by(floor.len() / 1000).copied().collect();
    let ours = || {
        for &at in &eyes {
            black_box(sight::field_of_view(&barriers, at));
        }
    };
    let theirs = || {
        for at in &eyes {
            black_box(field_of_view_set(Point::new(at.x, at.y), 8, &peer));
        }
    };
    let (ours, theirs) = race(TRIES, || seconds(ours), || seconds(theirs));
    (ours / eyes.len() as f64, theirs / eyes.len() as f64)
}

pub fn run() {
    for tiles in [map((100, 80), 16), map((230, 180), 85), map((410, 330), 280)] {
        for (what, (ours, theirs), target) in
            [("sight", time_sight(&tiles), 10.0), ("field with terrain", paths::time(&tiles), 15.0)]
        {
            let name = format!("{what} on {} x {}", tiles.width(), tiles.height());
            cost(&format!("{name}, us"), ours * 1e6);
            at_least(&format!("{name}, times as fast as bracket"), theirs / ours, target);
        }
    }
}
