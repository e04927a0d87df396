//! Effects that are legal but unusual.

use waydown_plugin::*;
use waydown_rules::{Begin, Game, Start};
use waydown_saves::Save;
use waydown_tests::{Played, Stage};

/// Makes something, and tells it of its own tile and of the north.
#[derive(Behaviour)]
struct Nest {
    #[param]
    makes: ThingRef,
}

impl DungeonObject for Nest {
    fn spawned(&mut self, world: &mut World) {
        let at = world.me().at;
        world.spawn(Spawn::new(&self.makes, at).param("home", at).param("way", Direction::North));
    }
}

/// Says what it was told.
#[derive(Behaviour)]
struct Egg {
    #[param]
    home: Option<Pos>,
    #[param]
    way: Option<Direction>,
}

impl DungeonObject for Egg {
    fn spawned(&mut self, world: &mut World) {
        world.announce(format!("{:?} {:?}", self.home, self.way));
    }
}

fn staged(stage: Stage) -> Stage {
    let plugin = Plugin::new().object::<Nest>().object::<Egg>() /*MORE*/;
    let manifest = b"{format: 1, id: odd, name: Odd, version: 1}";
    stage.plugin("odd", plugin.files(&[("pack.yaml", manifest)]))
}

#[test]
fn a_spawns_places_and_directions_are_the_levels_however_its_room_was_turned() {
    let room = "layout: ['##+###', '#n...#', '#....#', '######']\nlegend: {n: nest}";
    let registry = staged(Stage::empty())
        .file("objects/nest.yaml", "behaviours: {id: nest, makes: egg}")
        .file("objects/egg.yaml", "behaviours: egg")
        .file("rooms/roost.yaml", room)
        .file("levels/wood.yaml", "recipe: {include: roost, authored: 0, rooms: 3}")
        .registry();
    for seed in 0..40 {
        let start = Start { seed, begin: Begin::Level("wood".into()), campaign: None };
        let played = Played::start(registry.clone(), &start);
        assert!(played.said(&format!("Some({:?}) Some(North)", played.place_of("nest"))), "{seed}");
    }
}
