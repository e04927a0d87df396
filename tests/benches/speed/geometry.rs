//! Sight and distance fields, against bracket-pathfinding on the same generated maps.

use std::hint::black_box;

use bracket_pathfinding::prelude::{
    Algorithm2D, BaseMap, DijkstraMap, Point, SmallVec, field_of_view_set,
};
use waydown_content::Grid;
use waydown_plugin::{Pos, Tile, Whom};
use waydown_rules::ground::Ground;
use waydown_rules::{Begin, Field, Start, sight};
use waydown_tests::{Played, Stage};

use crate::{at_least, race, seconds};

struct Peer {
    floor: Vec<bool>,
    size: Point,
}

impl BaseMap for Peer {
    fn is_opaque(&self, index: usize) -> bool {
        !self.floor[index]
    }

    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let width = self.size.x as usize;
        [index - width, index + 1, index + width, index - 1]
            .into_iter()
            .filter(|&it| self.floor[it])
            .map(|it| (it, 1.0))
            .collect()
    }
}

impl Algorithm2D for Peer {
    fn dimensions(&self) -> Point {
        self.size
    }
}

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

pub fn run() {
    for tiles in [map((100, 80), 16), map((230, 180), 85), map((410, 330), 280)] {
        let floor: Vec<Pos> = tiles.positions().filter(|&at| tiles.is_floor(at)).collect();
        let (ground, width) = (Ground::new(&tiles), tiles.width());
        let peer = Peer {
            floor: tiles.positions().map(|at| tiles.is_floor(at)).collect(),
            size: Point::new(width, tiles.height()),
        };
        let report = |what: &str, count: usize, (ours, theirs): (f64, f64)| {
            let each = 1e6 / count as f64;
            at_least(
                &format!("{what}, {} floor tiles, times as fast", floor.len()),
                theirs / ours,
                10.0,
                format!("{:.2} us against {:.2}", ours * each, theirs * each),
            );
        };

        let eyes: Vec<Pos> = floor.iter().step_by(floor.len() / 1000).copied().collect();
        let ours =
            || seconds(|| eyes.iter().for_each(|&at| _ = black_box(sight::field(&ground, at))));
        let theirs = || {
            seconds(|| {
                eyes.iter().for_each(|at| {
                    drop(black_box(field_of_view_set(Point::new(at.x, at.y), 8, &peer)))
                })
            })
        };
        report("sight", eyes.len(), race(9, ours, theirs));

        let targets: Vec<Pos> = floor.iter().step_by(floor.len() / 20).copied().collect();
        let (mut field, mut dijkstra) =
            (Field::default(), DijkstraMap::new_empty(width, tiles.height(), f32::MAX));
        let mut ours = |at: Pos| {
            field.start(&ground, Whom::WALKERS, at);
            // The corner is never floor, so the field is spread over the whole map.
            field.reach(&ground, Pos::new(0, 0));
            field.distance(&ground, floor[0])
        };
        let mut theirs = |at: Pos| {
            DijkstraMap::clear(&mut dijkstra);
            DijkstraMap::build(&mut dijkstra, &[(at.y * width + at.x) as usize], &peer);
            dijkstra.map[(floor[0].y * width + floor[0].x) as usize]
        };
        assert_eq!(ours(targets[9]), Some(theirs(targets[9]) as u32));
        let times = race(
            9,
            || seconds(|| targets.iter().map(|&at| ours(at)).max()),
            || seconds(|| targets.iter().map(|&at| theirs(at)).sum::<f32>()),
        );
        report("distance field", targets.len(), times);
    }
}
