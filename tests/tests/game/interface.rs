//! The screens that any program has, and the input that reaches them, on a clock that the test turns.

use waydown_plugin::Direction::{East, South, West};
use waydown_plugin::{Behaviour, DungeonObject, Plugin, Pos, World};
use waydown_rules::{Begin, Start};
use waydown_scene::PlayerMove::{Explore, Rest, Use, Wait};
use waydown_scene::input::{DeviceEvent, KeyPress};
use waydown_scene::interface::{Interface, SingleRun};
use waydown_scene::screens::dungeon::DungeonScreen;
use waydown_scene::screens::question::Question;
use waydown_scene::{Input, Layer, LiveRun, Millis, Motion, Point, Shape};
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

const DUNGEON: DungeonScreen<SingleRun> = DungeonScreen {
    on_back: |nav| nav.open(Question::complaint("Paused", "")),
    on_restart: |nav| nav.open(Question::complaint("Restarted", "")),
    on_end: |nav| nav.open(Question::complaint("Ended", "")),
};

struct Hands {
    interface: Interface<SingleRun>,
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
            "{TRAP}, m: moth, o: 'omens:omen', w: grenade, c: chest, x: mimic, a: {{id: altar, gifts: sword}}"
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
            .file("statuses/cursed.yaml", "{name: Cursed, lasting: true}")
            .file("statuses/sore.yaml", "{name: Sore, duration: 7, damage: 1}");
        let start = Start {
            campaign: Some("test".into()),
            seed: 1,
            begin: Begin::Depth(1),
            ..Start::default()
        };
        let run = LiveRun::new(stage.load().0, &start, 0.0).unwrap();
        let context = SingleRun::new(run);
        Self {
            interface: Interface::new(context, || Box::new(DUNGEON), |_, _, _| false),
            now: 1000.0,
        }
    }

    /// With a grenade in the first slot, and a moth three steps to the east.
    fn armed() -> Self {
        let mut hands = Self::new(&["@w..m", "....."], "");
        hands.finish(Input::Direction(East));
        hands
    }

    fn run(&self) -> &LiveRun {
        &self.interface.context.run
    }

    fn handle(&mut self, event: DeviceEvent) {
        self.interface.handle(event, self.now);
    }

    fn centre_of(&mut self, at: Pos) -> Point {
        self.interface.picture(self.now).camera.tile(at).centre()
    }

    fn shows(&mut self, words: &str) -> bool {
        let picture = self.interface.picture(self.now);
        picture.shapes().any(|it| matches!(it, Shape::Text(it) if it.text.contains(words)))
    }

    fn turn(&self) -> u32 {
        self.run().game.world().turn
    }

    /// As keys that were queued behind one frame.
    fn press(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.interface.send(input, self.now);
        }
    }

    fn watch(&mut self, time: Millis) {
        for _ in 0..(time / 10.0) as u32 {
            self.interface.update(self.now);
            self.interface.frame_shown(self.now);
            self.now += 10.0;
        }
    }

    /// Returns her column, and the turn, once she has stopped.
    fn finish(&mut self, input: Input) -> (i32, u32) {
        self.press(&[input]);
        self.watch(5000.0);
        (self.x(), self.turn())
    }

    fn x(&self) -> i32 {
        self.run().game.world().hero_at().x
    }

    fn health(&self) -> i32 {
        self.run().game.world().hero().health
    }

    fn card(&mut self) -> String {
        let picture = self.interface.picture(self.now);
        let text =
            |shape: &Shape| if let Shape::Text(it) = shape { Some(it.text.clone()) } else { None };
        picture.layer(Layer::Card).iter().filter_map(text).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn fast_keys_are_all_taken_while_nothing_is_new() {
    let mut hands = Hands::new(&["@.^...m"], "");
    hands.press(&[Input::Direction(East); 6]);
    assert_eq!((hands.x(), hands.turn()), (6, 6));
}

#[test]
fn queued_keys_stop_short_of_a_new_foe_until_it_has_been_on_screen_for_a_moment() {
    let mut hands = Hands::new(&["@#####", ".....m"], "");
    hands.press(&[Input::Direction(South), Input::Direction(East)]);
    // However slow the frame that shows it.
    hands.now += 900.0;
    hands.press(&[Input::Direction(East), Input::Move(Explore), Input::Tile(Pos::new(4, 2))]);
    hands.watch(200.0);
    hands.press(&[Input::Direction(East)]);
    assert_eq!(hands.x(), 1);
    hands.watch(100.0);
    hands.press(&[Input::Direction(East)]);
    assert_eq!(hands.x(), 2);
}

#[test]
fn queued_keys_stop_at_a_new_trap_or_mark_but_may_still_turn_back() {
    for rows in [["@#####", "...^.."], ["@#####", "...o.."]] {
        let mut hands = Hands::new(&rows, "");
        hands.press(&[Input::Direction(South)]);
        hands.press(&[Input::Direction(East); 5]);
        assert_eq!((hands.x(), hands.health()), (3, 30), "{rows:?}");
        hands.press(&[Input::Direction(West)]);
        assert_eq!(hands.x(), 2);
    }
}

#[test]
fn a_queued_wait_does_not_keep_her_on_a_new_mark() {
    let mut hands = Hands::new(&["@o"], "");
    hands.press(&[Input::Direction(East), Input::Move(Wait)]);
    assert_eq!(hands.turn(), 1);
}

#[test]
fn a_held_key_stops_before_a_trap_or_a_mark_and_on_sight_of_a_foe() {
    for (row, stop) in [("@..........^.", 11), ("@..........m.", 4), ("@..........o.", 4)] {
        let mut hands = Hands::new(&[row], "");
        hands.handle(DeviceEvent::KeyDown(KeyPress::of("ArrowRight")));
        hands.watch(5000.0);
        assert_eq!(hands.x(), stop, "{row}");
    }
}

#[test]
fn a_click_walks_round_traps_and_marks() {
    for rows in [["@.^..", "....."], ["@.o..", "....."]] {
        let mut hands = Hands::new(&rows, "");
        hands.finish(Input::Move(Wait));
        assert_eq!(hands.finish(Input::Tile(Pos::new(5, 1))), (5, 7), "{rows:?}");
    }
}

#[test]
fn exploring_crosses_a_trap_only_when_asked_again_and_never_a_mark() {
    let mut hands = Hands::new(&["@^..........."], "");
    assert_eq!((hands.finish(Input::Move(Explore)), hands.health()), ((1, 0), 30));
    assert_eq!((hands.finish(Input::Move(Explore)), hands.health()), ((2, 1), 29));

    let mut hands = Hands::new(&["@.o..........."], "");
    assert_eq!([(); 3].map(|()| hands.finish(Input::Move(Explore)).0), [2; 3]);
}

#[test]
fn exploring_goes_for_no_foe_and_never_fights_on_a_mark() {
    assert_eq!(Hands::new(&["@...m"], "").finish(Input::Move(Explore)), (1, 0));
    let mut hands = Hands::new(&["@om"], "");
    hands.finish(Input::Direction(East));
    assert_eq!(hands.finish(Input::Move(Explore)), (2, 1));
}

#[test]
fn the_crawl_floats_above_a_monster_that_it_would_hide() {
    let foot = |row| {
        let mut hands = Hands::new(&[row, ".", ".", "@"], "");
        let picture = hands.interface.picture(999.0);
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
    hands.press(&[Input::Move(Explore)]);
    hands.watch(1000.0);
    assert!(hands.shows("a gift"));
}

#[test]
fn exploring_stops_for_a_new_foe() {
    assert_eq!(Hands::new(&["@..........m..."], "").finish(Input::Move(Explore)).0, 4);
}

#[test]
fn rest_lasts_until_statuses_end_even_those_that_hurt_and_stops_for_a_foe() {
    let turns = |row, hero| Hands::new(&[row], hero).finish(Input::Move(Rest)).1;
    assert_eq!(turns("@.", ""), 20);
    assert_eq!(turns("@.", "statuses: dazed"), 7);
    assert_eq!(turns("@.", "statuses: sore"), 7);
    assert_eq!(turns("@..m", ""), 0);
}

#[test]
fn a_lasting_status_has_no_countdown_and_is_not_rested_for() {
    let mut hands = Hands::new(&["@."], "statuses: [cursed, dazed]");
    assert_eq!(hands.finish(Input::Move(Rest)).1, 7);
    hands.press(&[Input::Inspect]);
    assert!(hands.card().contains("Cursed, until cured."), "{}", hands.card());
}

#[test]
fn inspecting_a_foe_tells_the_odds_both_ways_its_immunities_and_its_statuses() {
    let mut hands = Hands::new(&["@..m"], "");
    hands.press(&[Input::Inspect]);
    let card = hands.card();
    for words in [
        "Moth Dusty. Health 12 of 12",
        "You hit 100% of the time for 3–6, and at that rate kill it in about 3 blows (2 at least).",
        "It hits 78% of the time for 2–4, and at that rate kills you in about 10 blows (8 at least).",
        "Immune to fire.",
        "Dazed, 7 turns. Sees stars.",
    ] {
        assert!(card.contains(words), "{card}");
    }
    hands.press(&[Input::Direction(West)]);
    assert_eq!((hands.card().as_str(), hands.finish(Input::Confirm).0), ("Floor", 3));
}

#[test]
fn a_disguise_is_inspected_just_as_the_real_thing_is() {
    let [real, disguised] = ["@..c", "@..x"].map(|row| {
        let mut hands = Hands::new(&[row], "");
        [(); 3].map(|()| {
            hands.press(&[Input::NextTarget]);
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
        hands.interface.context.run.scene.set_motion(Motion { percent, is_reduced });
        hands.press(&[Input::Direction(East)]);
        hands.now += later;
        hands.centre_of(hands.run().game.world().hero_at()) != (640.0, 360.0)
    };
    assert_eq!(
        [is_moving(100, false, 60.0), is_moving(200, false, 60.0), is_moving(100, true, 0.0)],
        [true, false, false]
    );
}

#[test]
fn a_held_key_stops_when_it_is_let_go_or_the_focus_leaves() {
    for release in [DeviceEvent::KeyUp("KeyD"), DeviceEvent::FocusChanged] {
        let mut hands = Hands::new(&["@..........."], "");
        hands.handle(DeviceEvent::KeyDown(KeyPress::of("KeyD")));
        hands.handle(DeviceEvent::KeyDown(KeyPress { is_repeat: true, ..KeyPress::of("KeyD") }));
        hands.watch(250.0);
        hands.handle(release);
        hands.watch(5000.0);
        assert_eq!(hands.x(), 3, "{release:?}");
    }
}

#[test]
fn a_page_keeps_moves_from_the_dungeon_but_the_bag_and_the_map_pass_theirs_on() {
    let mut hands = Hands::armed();
    hands.press(&[Input::Log, Input::Move(Wait), Input::Direction(East), Input::Back]);
    assert_eq!((hands.x(), hands.turn()), (2, 1));
    hands.press(&[Input::Map]);
    assert_eq!(hands.finish(Input::Tile(Pos::new(1, 2))), (1, 3));
    hands.press(&[Input::Bag, Input::Confirm, Input::Direction(East), Input::Confirm]);
    assert!(hands.run().game.item_in(1).is_none() && !hands.shows("Close"));
}

#[test]
fn an_aim_outlasts_a_page_follows_the_pointer_and_fires_only_within_reach() {
    let mut hands = Hands::armed();
    hands.press(&[Input::Move(Use(1)), Input::Log, Input::Back]);
    assert!(hands.shows("aim inside the line"));
    let [outside, moth] = [Pos::new(2, -2), Pos::new(5, 1)].map(|at| hands.centre_of(at));
    hands.handle(DeviceEvent::PointerAt(Some(outside)));
    hands.press(&[Input::Confirm]);
    assert_eq!((hands.shows("out of reach"), hands.turn()), (true, 1));
    hands.handle(DeviceEvent::Click(moth));
    assert_eq!((hands.shows("Cancel"), hands.turn()), (false, 2));
}

#[test]
fn a_right_click_or_another_move_cancels_an_aim_and_costs_no_turn() {
    let mut hands = Hands::armed();
    for cancel in
        [DeviceEvent::RightClick((700.0, 300.0)), DeviceEvent::KeyDown(KeyPress::of("Space"))]
    {
        hands.press(&[Input::Move(Use(1))]);
        assert!(hands.shows("Cancel"));
        hands.handle(cancel);
        assert_eq!((hands.shows("Cancel"), hands.shows("Paused"), hands.turn()), (false, false, 1));
    }
}

#[test]
fn a_question_closes_before_its_answer_runs_and_back_gives_none() {
    let mut hands = Hands::new(&["@."], "");
    for (reply, turn) in [(Input::Back, 0), (Input::Confirm, 1)] {
        let question =
            Question::new("Wait?", [""]).answer("Yes", |nav| nav.pass(Input::Move(Wait)));
        hands.interface.navigate(hands.now, |nav| nav.open(question));
        hands.press(&[Input::Move(Wait), reply]);
        assert_eq!((hands.shows("Wait?"), hands.turn()), (false, turn));
    }
}

#[test]
fn the_last_screen_never_closes_and_restart_waits_for_an_outdated_layout() {
    let mut hands = Hands::new(&["@."], "");
    hands.interface.navigate(hands.now, |nav| nav.close_and_pass(Input::Move(Wait)));
    hands.press(&[Input::Restart]);
    assert_eq!((hands.shows("Explore"), hands.turn()), (true, 0));
    hands.interface.context.run.is_outdated = true;
    hands.press(&[Input::Inspect, Input::Restart]);
    assert!(hands.shows("Restarted"));
}

#[test]
fn the_ending_waits_for_the_last_blow_and_for_an_open_page() {
    let mut hands = Hands::new(&["@>"], "");
    hands.press(&[Input::Direction(East)]);
    hands.watch(500.0);
    assert!(!hands.shows("Ended"));
    hands.finish(Input::Log);
    assert!(!hands.shows("Ended"));
    hands.finish(Input::Back);
    assert!(hands.shows("Ended"));
}
