//! Walking, resting and inspecting, on a clock that the test turns.

use waydown_plugin::Direction::{East, South, West};
use waydown_plugin::{Behaviour, DungeonObject, Plugin, Pos, ThingId, World};
use waydown_rules::{Begin, Start};
use waydown_scene::input::Keys;
use waydown_scene::{Action, Layer, Millis, Motion, Play, Shape, Viewport};
use waydown_tests::Stage;

const TRAP: &str = "^: {id: spikes, down: 0, damage: 1}";

/// Marks its own tile from the first turn on.
#[derive(Behaviour)]
struct Omen;

impl DungeonObject for Omen {
    fn turn_passed(&mut self, world: &mut World) {
        world.threaten(world.me().at, 2);
    }
}

struct Hands {
    play: Play,
    now: Millis,
}

impl Hands {
    /// `m` is a monster that never moves, `o` an omen and `^` a trap.
    fn new(rows: &[&str], hero: &str) -> Self {
        let omens = Plugin::new().object::<Omen>().files(&[
            ("pack.yaml", b"{format: 1, id: omens, name: Omens, version: 1.0.0}"),
            ("objects/omen.yaml", b"behaviours: omen"),
        ]);
        let legend = format!(
            "{TRAP}, m: moth, o: 'omens:omen', c: chest, x: mimic, a: {{id: altar, gifts: sword}}"
        );
        let manifest = "{format: 1, id: test, name: Test, version: 1.0.0, requires: [omens],
            campaign: {levels: stage, hero: tester}}";
        let stage = Stage::empty()
            .plugin("omens", omens)
            .file("pack.yaml", manifest)
            .file("levels/stage.yaml", Stage::layout(rows, &legend))
            .file("monsters/tester.yaml", format!("{{health: 30, strength: 6, speed: 4, {hero}}}"))
            .file("monsters/moth.yaml", "{name: Moth, description: Dusty., health: 12, strength: 4, speed: 0, pace: 0, immune: fire, statuses: dazed}")
            .file("statuses/dazed.yaml", "{name: Dazed, description: Sees stars., duration: 7}")
            .file("statuses/sore.yaml", "{name: Sore, duration: 7, damage: 1}");
        let start = Start { campaign: Some("test".into()), seed: 1, begin: Begin::Depth(1) };
        Self { play: Play::new(stage.load().0, &start, 0.0).unwrap(), now: 1000.0 }
    }

    /// As keys that were queued behind one frame.
    fn press(&mut self, actions: &[Action]) {
        for &action in actions {
            self.play.halt();
            self.play.act(action, self.now);
        }
    }

    fn watch(&mut self, time: Millis) {
        for _ in 0..(time / 10.0) as u32 {
            self.play.update(self.now);
            self.play.mark_shown(self.now);
            self.now += 10.0;
        }
    }

    /// Returns her column, and the turn, once she has stopped.
    fn finish(&mut self, action: Action) -> (i32, u32) {
        self.press(&[action]);
        self.watch(5000.0);
        (self.x(), self.play.game.world().turn)
    }

    fn x(&self) -> i32 {
        self.play.game.world().hero_at().x
    }

    fn health(&self) -> i32 {
        self.play.game.world().hero().health
    }

    fn card(&self) -> String {
        let picture =
            self.play.picture(Viewport::new(1280.0, 720.0), None, Keys::standard(), self.now);
        let text =
            |shape: &Shape| if let Shape::Text(it) = shape { Some(it.text.clone()) } else { None };
        picture.layer(Layer::Card).iter().filter_map(text).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn fast_keys_are_all_taken_while_nothing_is_new() {
    let mut hands = Hands::new(&["@.^...m"], "");
    hands.press(&[Action::Move(East); 6]);
    assert_eq!((hands.x(), hands.play.game.world().turn), (6, 6));
}

#[test]
fn queued_keys_stop_short_of_a_new_foe_until_it_has_been_on_screen_for_a_moment() {
    let mut hands = Hands::new(&["@#####", ".....m"], "");
    hands.press(&[Action::Move(South), Action::Move(East)]);
    // However slow the frame that shows it.
    hands.now += 900.0;
    hands.press(&[Action::Move(East), Action::Explore, Action::Tile(Pos::new(4, 2))]);
    hands.watch(200.0);
    hands.press(&[Action::Move(East)]);
    assert_eq!(hands.x(), 1);
    hands.watch(100.0);
    hands.press(&[Action::Move(East)]);
    assert_eq!(hands.x(), 2);
}

#[test]
fn queued_keys_stop_at_a_new_trap_or_mark_but_may_still_turn_back() {
    for rows in [["@#####", "...^.."], ["@#####", "...o.."]] {
        let mut hands = Hands::new(&rows, "");
        hands.press(&[Action::Move(South)]);
        hands.press(&[Action::Move(East); 5]);
        assert_eq!((hands.x(), hands.health()), (3, 30), "{rows:?}");
        hands.press(&[Action::Move(West)]);
        assert_eq!(hands.x(), 2);
    }
}

#[test]
fn a_queued_wait_does_not_keep_her_on_a_new_mark() {
    let mut hands = Hands::new(&["@o"], "");
    hands.press(&[Action::Move(East), Action::Wait]);
    assert_eq!(hands.play.game.world().turn, 1);
}

#[test]
fn a_held_key_stops_before_a_trap_or_a_mark_and_on_sight_of_a_foe() {
    for (row, stop) in [("@..........^.", 11), ("@..........m.", 4), ("@..........o.", 4)] {
        let mut hands = Hands::new(&[row], "");
        hands.press(&[Action::Move(East)]);
        hands.play.hold(East, hands.now);
        hands.watch(5000.0);
        assert_eq!(hands.x(), stop, "{row}");
    }
}

#[test]
fn a_click_walks_round_traps_and_marks() {
    for rows in [["@.^..", "....."], ["@.o..", "....."]] {
        let mut hands = Hands::new(&rows, "");
        hands.finish(Action::Wait);
        assert_eq!(hands.finish(Action::Tile(Pos::new(5, 1))), (5, 7), "{rows:?}");
    }
}

#[test]
fn exploring_crosses_a_trap_only_when_asked_again_and_never_a_mark() {
    let mut hands = Hands::new(&["@^..........."], "");
    assert_eq!((hands.finish(Action::Explore), hands.health()), ((1, 0), 30));
    assert_eq!((hands.finish(Action::Explore), hands.health()), ((2, 1), 29));

    let mut hands = Hands::new(&["@.o..........."], "");
    assert_eq!([(); 3].map(|()| hands.finish(Action::Explore).0), [2; 3]);
}

#[test]
fn exploring_goes_for_a_foe_when_nothing_else_is_left_but_never_fights_on_a_mark() {
    assert_eq!(Hands::new(&["@...m"], "").finish(Action::Explore), (4, 3));
    let mut hands = Hands::new(&["@om"], "");
    hands.finish(Action::Move(East));
    assert_eq!(hands.finish(Action::Explore), (2, 1));
}

#[test]
fn the_crawl_floats_above_a_monster_that_it_would_hide() {
    let foot = |row| {
        let hands = Hands::new(&[row, ".", ".", "@"], "");
        let picture =
            hands.play.picture(Viewport::new(1280.0, 720.0), None, Keys::standard(), 999.0);
        let mut lines = picture.layer(Layer::Crawl).iter().filter_map(|it| match it {
            Shape::Text(line) if line.text.starts_with("Depth") => Some(line.area().bottom()),
            _ => None,
        });
        lines.next().unwrap()
    };
    let top_of_its_tile = 360.0 - 3.5 * 48.0;
    assert!(foot("m") <= top_of_its_tile && foot(".") > top_of_its_tile + 48.0);
}

#[test]
fn exploring_leaves_a_gift_alone_and_says_so_before_going_down() {
    let mut hands = Hands::new(&["a.@..........>"], "");
    hands.press(&[Action::Explore]);
    hands.watch(1000.0);
    let picture =
        hands.play.picture(Viewport::new(1280.0, 720.0), None, Keys::standard(), hands.now);
    assert!(picture.shapes().any(|it| matches!(it, Shape::Text(it) if it.text.contains("a gift"))));
}

#[test]
fn exploring_stops_for_a_new_foe() {
    assert_eq!(Hands::new(&["@..........m..."], "").finish(Action::Explore).0, 4);
}

#[test]
fn rest_lasts_until_statuses_end_and_stops_for_damage_or_a_foe() {
    let turns = |row, hero| Hands::new(&[row], hero).finish(Action::Rest).1;
    assert_eq!(turns("@.", ""), 20);
    assert_eq!(turns("@.", "statuses: dazed"), 7);
    assert_eq!(turns("@.", "statuses: sore"), 1);
    assert_eq!(turns("@..m", ""), 0);
}

#[test]
fn inspecting_a_foe_tells_the_odds_both_ways_its_immunities_and_its_statuses() {
    let mut hands = Hands::new(&["@..m"], "");
    hands.press(&[Action::Inspect]);
    let card = hands.card();
    for words in [
        "Moth Dusty. Health 12 of 12",
        "You hit 100% of the time for 0–6, and kill it in about 4 blows (2 at least).",
        "It hits 20% of the time for 0–4, and kills you in about 15 blows (8 at least).",
        "Immune to fire.",
        "Dazed, 7 turns. Sees stars.",
    ] {
        assert!(card.contains(words), "{card}");
    }
    hands.press(&[Action::Move(West)]);
    assert_eq!((hands.card().as_str(), hands.finish(Action::Confirm).0), ("Floor", 3));
}

#[test]
fn a_disguise_is_inspected_just_as_the_real_thing_is() {
    let [real, disguised] = ["@..c", "@..x"].map(|row| {
        let mut hands = Hands::new(&[row], "");
        [(); 3].map(|()| {
            hands.press(&[Action::NextTarget]);
            hands.card()
        })
    });
    assert!(real[1].starts_with("Chest"), "{real:?}");
    assert_eq!(real, disguised);
}

#[test]
fn a_step_is_quicker_at_a_higher_speed_and_instant_with_reduced_motion() {
    let is_moving = |percent, is_reduced, later: Millis| {
        let mut hands = Hands::new(&["@."], "");
        hands.play.scene.set_motion(Motion { percent, is_reduced });
        hands.press(&[Action::Move(East)]);
        let (viewport, at) =
            (Viewport::new(1280.0, 720.0), hands.play.game.world().place_of(ThingId::HERO));
        hands.play.camera(viewport, hands.now + later).tile(at.unwrap()).centre() != (640.0, 360.0)
    };
    assert_eq!(
        [is_moving(100, false, 60.0), is_moving(200, false, 60.0), is_moving(100, true, 0.0)],
        [true, false, false]
    );
}
