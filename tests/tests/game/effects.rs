//! Effects that are legal but unusual.

use waydown_content::{Command, Outcome};
use waydown_plugin::*;
use waydown_rules::{Begin, Game, Start};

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

/// Does something when it is taken off.
#[derive(Behaviour)]
struct Curse {
    #[param]
    does: String,
}

impl DungeonObject for Curse {
    fn equipped(&mut self, world: &mut World, bearer: ThingId, on: bool) {
        match self.does.as_str() {
            _ if on => {}
            "cling" => world.take(bearer, world.me().id),
            "shed" => _ = world.give(bearer, "key"),
            _ => world.remove(ThingId(1)),
        }
    }
}

/// Acts once, as it comes into the game.
#[derive(Behaviour)]
struct Trick {
    #[param]
    does: String,
}

impl DungeonObject for Trick {
    fn spawned(&mut self, world: &mut World) {
        let first = ThingId(1);
        match self.does.as_str() {
            "remove" => world.remove(first),
            "steal" => world.take(first, world.carried(ThingId(2))[0].id),
            "spawn" => _ = world.spawn(Spawn::new("test:ring", world.me().at)),
            "fill" => world.set_tile(Pos::new(2, 1), Tile::Wall),
            _ => world.descend(),
        }
    }
}

/// Keeps a float.
#[derive(Behaviour)]
struct Drift {
    heat: f64,
}

impl DungeonObject for Drift {
    fn turn_passed(&mut self, _: &mut World) {
        self.heat = self.heat * 1.1 + 0.1;
    }
}

fn through_json(game: &Game) -> Game {
    let json = serde_json::to_vec(&game.snapshot()).unwrap();
    Game::restore(game.registry().clone(), serde_json::from_slice(&json).unwrap()).unwrap()
}

fn staged(stage: Stage) -> Stage {
    let plugin = Plugin::new()
        .object::<Nest>()
        .object::<Egg>()
        .object::<Curse>()
        .object::<Trick>()
        .object::<Drift>();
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
        let start = Start { seed, begin: Begin::Level("wood".into()), ..Start::default() };
        let played = Played::start(registry.clone(), &start);
        assert!(played.said(&format!("Some({:?}) Some(North)", played.place_of("nest"))), "{seed}");
    }
}

/// A row in which `r` is a ring with that curse, `w` wears one, `b` is bare, and `t` does that trick.
fn tricked(row: &str, trick: &str, curse: &str) -> Played {
    let ring = format!("{{id: ring, does: {curse}}}");
    let legend = format!(
        "t: {{id: trick, does: {trick}}}, b: it, r: {ring}, w: {{id: it, with: {{inventory: {ring}}}}}"
    );
    staged(Stage::room(&[row], &legend))
        .file("objects/trick.yaml", "behaviours: trick")
        .file("objects/ring.yaml", "{equip: finger, behaviours: curse}")
        .file("monsters/it.yaml", "")
        .play("")
}

#[test]
fn a_spawn_that_lacks_a_parameter_is_refused_and_switches_nothing_off() {
    let played = tricked("@t", "spawn", "cling");
    let [warning] = played.game.warnings() else { panic!("{:?}", played.game.warnings()) };
    assert!(warning.ends_with("refused: `odd:curse` needs the parameter `does`"), "{warning}");
    assert!(played.all("ring").is_empty());
}

#[test]
fn what_is_given_to_a_thing_as_it_is_removed_goes_with_it() {
    let played = tricked("@wt", "remove", "shed");
    assert_eq!(["it", "ring", "key"].map(|kind| played.all(kind).len()), [0; 3]);
    assert_eq!(through_json(&played.game).hash(), played.game.hash());
}

#[test]
fn an_item_whose_taker_is_removed_on_the_way_falls_where_it_was() {
    let played = tricked("@bwt", "steal", "banish");
    assert_eq!((played.the("ring").bearer, played.place_of("ring")), (None, Pos::new(3, 1)));
    assert_eq!(through_json(&played.game).hash(), played.game.hash());
}

#[test]
fn a_dropped_item_is_never_still_worn() {
    let mut played = tricked("@r", "remove", "cling");
    played.play("e drop:1");
    assert_eq!((played.the("ring").bearer, played.the("ring").equipped), (None, false));
}

#[test]
fn a_descent_that_is_asked_for_as_the_level_begins_survives_a_save() {
    let mut played = tricked("@t", "descend", "cling");
    let mut resumed = through_json(&played.game);
    assert_eq!(resumed.play(Command::Wait), played.play("wait"));
    assert_eq!(resumed.world().outcome, Outcome::Won);
}

#[test]
fn a_float_in_a_behaviours_state_is_restored_exactly() {
    let stage = Stage::room(&["@d"], "d: it").file("objects/it.yaml", "behaviours: drift");
    let mut played = staged(stage).play("");
    for _ in 0..100 {
        played.play("wait");
        assert_eq!(through_json(&played.game).hash(), played.game.hash());
    }
}

#[test]
fn the_running_hash_of_the_tiles_is_that_of_a_fresh_count() {
    let played = tricked("@.t", "fill", "cling");
    assert_eq!(played.world().tiles.tile(Pos::new(2, 1)), Tile::Wall);
    assert_eq!(through_json(&played.game).fingerprint(), played.game.fingerprint());
    let mut unfilled = played.game.snapshot();
    unfilled.tiles.set(Pos::new(2, 1), Tile::Floor);
    let unfilled = Game::restore(played.game.registry().clone(), unfilled).unwrap();
    assert_ne!(unfilled.fingerprint(), played.game.fingerprint());
}
