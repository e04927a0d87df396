//! What keeps a careless or a queued key from harming the hero.

use waydown_plugin::Direction::{East, South, West};
use waydown_plugin::Pos;
use waydown_rules::{Begin, Start};
use waydown_scene::PlayerMove::Explore;
use waydown_scene::input::{Button, DeviceEvent, KeyPress, PadEvent};
use waydown_scene::interface::{Interface, SingleRun};
use waydown_scene::screens::dungeon::DungeonScreen;
use waydown_scene::{Input, LiveRun, Millis, Shape};
use waydown_tests::Stage;

const DEADLY: &str = "^: {id: spikes, down: 0, damage: 99}";
const WARNING: &str = "That step would kill you";

const DUNGEON: DungeonScreen<SingleRun> =
    DungeonScreen { on_back: |_| {}, on_restart: |_| {}, on_end: |_| {} };

struct Player {
    interface: Interface<SingleRun>,
    now: Millis,
}

impl Player {
    fn new(rows: &[&str], legend: &str) -> Self {
        let manifest = "{format: 1, id: test, name: Test, version: 1.0.0,
            campaign: {levels: stage, hero: tester, inventory: [antidote]}}";
        let stage = Stage::empty()
            .file("pack.yaml", manifest)
            .file("levels/stage.yaml", Stage::layout(rows, legend))
            .file("monsters/tester.yaml", "{health: 40, strength: 0, speed: 0}");
        let start = Start {
            campaign: Some("test".into()),
            seed: 3,
            begin: Begin::Depth(1),
            ..Start::default()
        };
        let run = SingleRun::new(LiveRun::new(stage.load().0, &start, 0.0).unwrap());
        let interface = Interface::new(run, || Box::new(DUNGEON), |_, _, _| false);
        Self { interface, now: 1000.0 }
    }

    fn send(&mut self, input: Input) {
        self.interface.send(input, self.now);
    }

    fn watch(&mut self, time: Millis) {
        for _ in 0..(time / 10.0) as u32 {
            self.interface.update(self.now);
            self.interface.frame_shown(self.now);
            self.now += 10.0;
        }
    }

    fn world(&self) -> &waydown_rules::World {
        self.interface.context.run.game.world()
    }

    fn shows(&mut self, words: &str) -> bool {
        let picture = self.interface.picture(self.now);
        picture.shapes().any(|it| matches!(it, Shape::Text(it) if it.text.contains(words)))
    }
}

#[test]
fn a_walk_stops_on_the_turn_that_she_is_pulled_or_robbed() {
    for foe in ["cave-angler", "magpie"] {
        let mut player = Player::new(
            &["@...........", "............", "............", "...f........"],
            &format!("f: {foe}"),
        );
        let mut turn = 0;
        player.send(Input::Tile(Pos::new(8, 1)));
        let is_untouched = |world: &waydown_rules::World| {
            world.hero_at().y == 1 && world.hero().bag.items().count() == 1
        };
        for _ in 0..500 {
            if !is_untouched(player.world()) {
                turn = player.world().turn;
                break;
            }
            player.watch(10.0);
        }
        player.watch(3000.0);
        assert!(turn > 0 && player.world().turn == turn, "{foe} at turn {turn}");
    }
}

#[test]
fn keys_are_dropped_until_a_blow_on_her_has_been_shown() {
    let mut player =
        Player::new(&["@b"], "b: {id: snake, with: {health: 900, strength: 9, speed: 40}}");
    player.watch(500.0);
    while player.world().hero().health == 40 {
        player.send(Input::Direction(East));
    }
    let turn = player.world().turn;
    // A stall before the frame that shows it, and another in that frame.
    for _ in 0..2 {
        player.now += 5000.0;
        (0..30).for_each(|_| player.send(Input::Direction(East)));
        player.interface.frame_shown(player.now);
    }
    assert_eq!(player.world().turn, turn);
    player.send(Input::Direction(East));
    assert_eq!(player.world().turn, turn + 1);
}

#[test]
fn a_deadly_step_takes_a_second_press_on_any_device() {
    let presses: [fn(&mut Player); 5] = [
        |it| {
            it.interface.handle(DeviceEvent::KeyDown(KeyPress::of("KeyD")), it.now);
        },
        |it| {
            for event in [PadEvent::Up, PadEvent::Down] {
                it.interface.handle(DeviceEvent::Pad(event(Button::Cross(East))), it.now);
            }
        },
        |it| it.send(Input::Tile(Pos::new(2, 1))),
        |it| it.send(Input::Tile(Pos::new(5, 1))),
        |it| it.send(Input::Move(Explore)),
    ];
    for (index, press) in presses.into_iter().enumerate() {
        let mut player = Player::new(&["@^............"], DEADLY);
        // Neither a bounce nor holding it down is a second press.
        press(&mut player);
        player.watch(100.0);
        press(&mut player);
        player.watch(1000.0);
        assert!(player.shows(WARNING) && player.world().turn == 0, "press {index}");
        press(&mut player);
        assert_eq!(player.world().hero().health, 0, "press {index}");
    }
}

#[test]
fn a_warning_holds_for_one_step_from_one_tile() {
    let mut player = Player::new(&["^@^", "#.^"], DEADLY);
    for way in [East, West, East, South, East] {
        player.send(Input::Direction(way));
        player.watch(500.0);
    }
    assert_eq!((player.world().turn, player.world().hero().health), (1, 40));
}
