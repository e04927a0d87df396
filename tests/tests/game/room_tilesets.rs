//! A room with a tileset of its own.

use std::sync::Arc;

use waydown_rules::{Begin, Game, Start};
use waydown_scene::input::Keys;
use waydown_scene::{Layer, LiveRun, Shape, Viewport};
use waydown_tests::Stage;

/// How many of the tiles on screen are from each of these tilesets.
fn drawn_with(game: Game, tilesets: [&str; 2]) -> [usize; 2] {
    let run = LiveRun::resumed(game, &[], 0.0);
    let picture = run.picture(Viewport::new(3000.0, 3000.0), None, Keys::standard(), 0.0);
    tilesets.map(|id| {
        let image = &run.game.catalog().tilesets[id].sheet.image;
        let is_of_it =
            |it: &&Shape| matches!(it, Shape::Sprite(it) if Arc::ptr_eq(&it.image, image));
        picture.layer(Layer::Tiles).iter().filter(is_of_it).count()
    })
}

#[test]
fn it_has_that_alone_and_inside_a_level_and_a_save_keeps_it() {
    let tomb = "tileset: crypt\nlayout: ['##+##', '#...#', '#.>.#', '#####']";
    let recipe = "{tileset: foundry, recipe: {size: [22, 22], rooms: 2, room_size: 4, include: tomb, authored: 0, monsters: 0, loot: 0}}";
    let registry =
        Stage::empty().file("rooms/tomb.yaml", tomb).file("levels/pit.yaml", recipe).registry();
    let start =
        |begin| Game::new(registry.clone(), &Start { begin, ..Start::default() }).unwrap().0;
    let tilesets = ["base:crypt", "base:foundry"];
    assert!(matches!(drawn_with(start(Begin::Room("tomb".into())), tilesets), [(1..), 0]));

    let mut game = start(Begin::Level("pit".into()));
    let (tomb, _) = game.world().room_tilesets[0];
    for _ in 0..200 {
        if !tomb.contains(game.world().hero_at()) {
            game.play(waydown_content::Command::Explore);
        }
    }
    let saved = serde_json::to_string(&game.snapshot()).unwrap();
    let restored = Game::restore(registry.clone(), serde_json::from_str(&saved).unwrap()).unwrap();
    let shown = drawn_with(game, tilesets);
    assert!(matches!(shown, [(1..), (1..)]), "{shown:?}");
    assert_eq!(drawn_with(restored, tilesets), shown);
}
