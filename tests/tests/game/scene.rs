//! What is drawn, and when.

use waydown_plugin::{Pos, ThingId};
use waydown_scene::input::Keys;
use waydown_scene::{
    Layer, Millis, Picture, Scene, Shape, SpriteShape, Viewport, duration, hit_time,
};
use waydown_tests::{Played, Stage};

/// A game with its scene, on a clock that the test turns.
struct Watched {
    played: Played,
    scene: Scene,
    now: Millis,
}

impl Watched {
    fn new(rows: &[&str], legend: &str) -> Self {
        let (played, mut scene) = (Stage::room(rows, legend).play(""), Scene::default());
        scene.play(&played.events, &played.game, 0.0);
        Self { played, scene, now: 10_000.0 }
    }

    /// Plays each move `gap` after the one before.
    fn play(&mut self, moves: &str, gap: Millis) {
        for word in moves.split(' ') {
            self.now += gap;
            let events = self.played.play(word);
            self.scene.play(&events, &self.played.game, self.now);
        }
    }

    fn picture(&self, later: Millis) -> Picture {
        self.scene.picture(
            &self.played.game,
            Viewport::new(1280.0, 720.0),
            None,
            Keys::standard(),
            self.now + later,
        )
    }

    /// The bare ids of the things that are drawn, from the back.
    fn drawn(&self, later: Millis) -> Vec<&str> {
        let kind = |sprite: SpriteShape| {
            self.played.world().thing(sprite.subject?).map(|it| it.kind().id.name())
        };
        sprites(&self.picture(later), Layer::Things).into_iter().filter_map(kind).collect()
    }

    fn figure(&self, id: ThingId, later: Millis) -> SpriteShape {
        sprites(&self.picture(later), Layer::Things)
            .into_iter()
            .find(|it| it.subject == Some(id))
            .unwrap()
    }

    /// The name of the sprite that a thing is drawn with, and the cell.
    fn cell(&self, id: ThingId, later: Millis) -> (&str, u32) {
        let figure = self.figure(id, later);
        let sprite = self
            .played
            .game
            .catalog()
            .sprites
            .values()
            .find(|it| std::sync::Arc::ptr_eq(&it.sheet.image, &figure.image))
            .unwrap();
        let corner = (figure.source.x as u32, figure.source.y as u32);
        (
            sprite.id.name(),
            (0..sprite.sheet.cells()).find(|&cell| sprite.sheet.corner(cell) == corner).unwrap(),
        )
    }

    /// The number beside each sheet's health bar, by the sheet's name.
    fn healths(&self, later: Millis) -> Vec<(String, String)> {
        let lines = texts(&self.picture(later), Layer::Sheets);
        lines
            .windows(3)
            .filter(|it| it[1] == "Health")
            .map(|it| (it[0].clone(), it[2].clone()))
            .collect()
    }
}

fn sprites(picture: &Picture, layer: Layer) -> Vec<SpriteShape> {
    picture
        .layer(layer)
        .iter()
        .filter_map(|shape| if let Shape::Sprite(it) = shape { Some(it.clone()) } else { None })
        .collect()
}

fn texts(picture: &Picture, layer: Layer) -> Vec<String> {
    picture
        .layer(layer)
        .iter()
        .filter_map(|shape| if let Shape::Text(it) = shape { Some(it.text.clone()) } else { None })
        .collect()
}

#[test]
fn loot_draws_above_its_chest_a_monster_above_loot_and_the_hero_above_all() {
    let mut watched = Watched::new(
        &["@cs"],
        "c: {id: chest, locked: false, holds: sword}, s: {id: snake, with: {pace: 50}}",
    );
    watched.play("e wait", 1000.0);
    assert_eq!(watched.played.place_of("snake"), watched.played.place_of("chest"));
    assert_eq!(watched.drawn(1000.0), ["chest", "sword", "snake", "princess"]);
}

#[test]
fn a_monster_out_of_sight_shows_neither_itself_nor_its_sheet() {
    let rows = [
        "@..s", //
        ".###",
    ];
    let mut watched = Watched::new(&rows, "s: {id: snake, with: {pace: 0}}");
    assert_eq!((watched.drawn(0.0), watched.healths(0.0).len()), (vec!["snake", "princess"], 2));
    watched.play("s", 0.0);
    assert_eq!((watched.drawn(0.0), watched.healths(0.0).len()), (vec!["princess"], 1));
}

#[test]
fn sheets_are_for_monsters_within_five_with_the_nearest_on_top() {
    let watched = Watched::new(&["t.....@.s.mp"], "t: giant-toad, s: snake, m: mimic, p: spider");
    assert_eq!(
        watched.healths(0.0).into_iter().map(|it| it.0).collect::<Vec<_>>(),
        ["Princess", "Spider", "Snake"]
    );
}

#[test]
fn at_the_maps_edge_the_hero_is_centred_and_nothing_lies_beyond_the_wall() {
    let mut watched = Watched::new(&["..........@"], "");
    watched.play("w w w w w w w w w w", 20.0);
    let picture = watched.picture(1000.0);
    assert_eq!(watched.figure(ThingId::HERO, 1000.0).area.centre(), (640.0, 360.0));
    let leftmost =
        sprites(&picture, Layer::Tiles).iter().map(|it| it.area.x).fold(f32::MAX, f32::min);
    assert_eq!((watched.played.world().hero_at(), leftmost), (Pos::new(1, 1), 640.0 - 1.5 * 48.0));
}

#[test]
fn after_ten_fast_steps_across_spikes_the_crawl_and_the_health_bar_are_current() {
    let mut watched = Watched::new(
        &["@^^^^^^^^^!"],
        "^: {id: spikes, down: 0, damage: 1}, '!': {id: spikes, down: 0, damage: 7}",
    );
    watched.play("e e e e e e e e e e", 5.0);
    assert_eq!(watched.healths(0.0), [("Princess".to_owned(), "14".to_owned())]);
    let crawl = texts(&watched.picture(0.0), Layer::Crawl);
    assert!(
        crawl.iter().find(|it| it.starts_with("Spikes")).unwrap().ends_with("Princess for 7."),
        "{crawl:?}"
    );
}

#[test]
fn a_blows_line_flash_and_health_bar_wait_for_its_hit_frame_unless_a_command_comes() {
    let mut watched = Watched::new(
        &["@ws"],
        "w: {id: sword, damage: 50}, s: {id: snake, with: {health: 500, speed: 0, pace: 0}}",
    );
    watched.play("e e", 5000.0);
    let (snake, health) =
        (watched.played.the("snake").id, watched.played.the("snake").health.to_string());
    let lands =
        hit_time(watched.played.game.catalog().sprites["base:princess"].animation("attack"));
    let state = |watched: &Watched, later| {
        let has_line =
            texts(&watched.picture(later), Layer::Crawl).iter().any(|it| it.contains("Snake for"));
        (watched.healths(later)[1].1.clone(), has_line, watched.figure(snake, later).flash)
    };
    assert_eq!(state(&watched, lands - 1.0), ("500".to_owned(), false, false));
    assert_eq!(state(&watched, lands), (health.clone(), true, true));
    watched.play("wait", 1.0);
    assert_eq!(state(&watched, 0.0), (health, true, true));
}

#[test]
fn the_mimic_wakes_hides_in_reverse_and_lies_dead() {
    let mut watched = Watched::new(
        &["..@wm"],
        "w: {id: sword, damage: 50, advantage: 50}, m: {id: mimic, with: {drops: []}}",
    );
    let (mimic, sprite) = (
        watched.played.the("mimic").id,
        watched.played.game.catalog().sprites["base:mimic"].clone(),
    );
    let cells = |name| {
        sprite.named(name).unwrap().frames.iter().map(|it| ("mimic", it.0)).collect::<Vec<_>>()
    };
    let (hide, waking) = (cells("hide"), duration(sprite.animation("hide")));
    assert!(
        ["idle", "walk", "attack", "hurt", "dead"].iter().all(|name| sprite.named(name).is_some())
    );
    assert_eq!(watched.cell(mimic, 0.0).0, "chest");

    watched.play("e e", 1000.0);
    assert_eq!(
        [watched.cell(mimic, 0.0), watched.cell(mimic, waking - 1.0)],
        [hide[0], hide[hide.len() - 1]]
    );
    assert!(cells("idle").contains(&watched.cell(mimic, waking)));

    watched.play("w w w wait wait wait wait wait wait", 1000.0);
    assert_eq!(
        [watched.cell(mimic, 0.0), watched.cell(mimic, waking - 1.0)],
        [hide[hide.len() - 1], hide[0]]
    );
    assert_eq!(watched.cell(mimic, waking).0, "chest");

    watched.play("e e e e e", 1000.0);
    assert_eq!(Some(&watched.cell(mimic, 5000.0)), cells("dead").last());
}

#[test]
fn a_sprite_faces_the_way_that_it_last_went_sideways() {
    let mut watched = Watched::new(&[".@", ".."], "");
    let flips = ["w", "s", "e"].map(|step| {
        watched.play(step, 1000.0);
        watched.figure(ThingId::HERO, 0.0).flipped
    });
    assert_eq!(flips, [true, true, false]);
}

#[test]
fn a_frame_holds_no_more_for_a_huge_level_than_for_a_small_one() {
    let shapes = |side: usize| {
        let (first, row) = (format!("@{}", "b".repeat(side - 1)), "b".repeat(side));
        let rows: Vec<&str> = [first.as_str()]
            .into_iter()
            .chain(std::iter::repeat_n(row.as_str(), side - 1))
            .collect();
        Watched::new(&rows, "b: bones").picture(0.0).shapes().count()
    };
    assert_eq!(shapes(200), shapes(20));
}
