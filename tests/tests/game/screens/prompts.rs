//! Prompts on screen, and answering them by each device.

use waydown_plugin::Direction::{East, South};
use waydown_scene::Layer::{Buttons, Overlay};
use waydown_scene::Viewport;

use super::*;

fn at_the_stall() -> Player {
    let mut player = Player::new(&["@t"], "t: trader", "variables: {gold: 22}");
    player.keys("ArrowRight");
    player
}

/// One step west of a riddle with these parameters.
fn before_riddle(parameters: &str) -> Player {
    Player::new(&["@?..........."], &format!("'?': {{id: riddle, {parameters}}}"), "")
}

impl Player {
    fn gold(&self) -> i32 {
        self.game().world().hero().variables.get("gold")
    }

    fn answer(&self) -> i32 {
        self.game().world().variables.get("answer")
    }

    fn is_asked(&mut self) -> bool {
        self.read(Overlay).contains("Leave")
    }
}

#[test]
fn a_dialog_has_the_speaker_prices_her_purse_reasons_and_the_pointed_options_card() {
    let mut player = at_the_stall();
    for words in [
        "Trader What will it be?",
        "A potion Brewed this morning.",
        "900 The crown Not enough gold.",
        "A bed They are all taken.",
        "You have 22",
    ] {
        player.assert_reads(Overlay, words);
    }
    let pictures = player.pictures(Overlay);
    assert!(
        ["goblin-archer", "health-potion", "coin", "sword"]
            .iter()
            .all(|it| pictures.contains(&(*it).into()))
    );
    player.point_at("Sword");
    player.assert_reads(Overlay, "Enchantment 2.");
}

#[test]
fn each_device_buys_and_leaves_in_no_turns() {
    let ways: [fn(&mut Player); 4] = [
        |it| it.keys("Digit4 Escape"),
        |it| it.keys("ArrowUp Enter Escape"),
        |it| ["Sword", "Leave"].iter().for_each(|label| it.click(label)),
        |it| it.pad(&[[Button::Cross(South); 3].as_slice(), &[Button::A, Button::B]].concat()),
    ];
    for buy in ways {
        let mut player = at_the_stall();
        buy(&mut player);
        assert_eq!((player.gold(), player.turn(), player.is_asked()), (12, 0, false));
        assert!(player.game().prompt().is_none() && player.game().item_in(1).is_some());
    }
}

#[test]
fn a_shut_option_says_why_and_the_log_keeps_the_exchange() {
    let mut player = at_the_stall();
    player.keys("Digit2");
    player.assert_reads(Layer::Crawl, "Not enough gold.");
    player.keys("Digit1 KeyL");
    player.assert_reads(Overlay, "Trader: What will it be? › A potion");
    assert_eq!(player.gold(), 17);
}

#[test]
fn it_opens_after_the_step_and_no_queued_or_held_key_answers_or_closes_it() {
    let mut player = before_riddle("");
    player.handle(DeviceEvent::KeyDown(KeyPress::of("ArrowRight")));
    let mut was_open = Vec::new();
    for _ in 0..6 {
        for key in ["Digit1", "Enter", "ArrowRight", "Space"] {
            player.tap(key);
        }
        player.watch(50.0);
        was_open.push(player.is_asked());
    }
    assert_eq!(was_open, [false, false, true, true, true, true]);
    player.watch(2000.0);
    for key in ["Digit1", "Enter", "Escape"] {
        player.handle(DeviceEvent::KeyDown(KeyPress { is_repeat: true, ..KeyPress::of(key) }));
    }
    assert_eq!((player.is_asked(), player.answer(), player.at()), (true, 0, (2, 1)));
    player.keys("Digit2");
    assert_eq!((player.is_asked(), player.answer(), player.at()), (false, 2, (2, 1)));
}

#[test]
fn a_double_press_buys_once() {
    let mut player = at_the_stall();
    player.tap("Enter");
    player.watch(100.0);
    player.keys("Enter");
    assert_eq!(player.gold(), 17);
}

#[test]
fn it_stops_exploring_and_a_walk() {
    let ways: [fn(&mut Player); 2] = [|it| it.keys("KeyX"), |it| it.click_tile(7, 1)];
    for go in ways {
        let mut player = before_riddle("");
        go(&mut player);
        player.keys("Escape");
        assert_eq!((player.at(), player.turn()), ((2, 1), 1));
    }
}

#[test]
fn it_is_there_again_after_a_load_a_reload_and_a_step_back() {
    let mut player = at_the_stall();
    let packs = || registry(&["@t"], "t: trader", "variables: {gold: 22}, strength: 9");
    let loaded = Game::restore(packs(), player.game().snapshot()).unwrap();
    assert!(Player::of(LiveRun::resumed(loaded, &[], 0.0)).is_asked());
    player.interface.context.run.reload(packs(), player.now).unwrap();
    player.keys("Digit1 Escape");
    assert_eq!((player.gold(), player.is_asked()), (17, false));
    for gold in [17, 22] {
        player.interface.context.run.step_back(player.now).unwrap();
        player.watch(500.0);
        assert_eq!((player.gold(), player.is_asked()), (gold, true));
    }
}

#[test]
fn one_that_will_not_be_left_lets_her_reach_the_menu() {
    let mut player = before_riddle("insists: true");
    player.keys("ArrowRight Escape Escape");
    player.assert_reads(Overlay, "Paused");
    player.keys("Escape Digit3");
    assert_eq!(player.answer(), 3);
}

#[test]
fn the_last_of_thousands_of_options_is_in_reach_of_keys_and_mouse() {
    let mut player = before_riddle("options: 4096");
    player.keys("ArrowRight PageDown");
    player.assert_reads(Overlay, "Door 21");
    let (x, y) = player.place_of("▼");
    player.handle(DeviceEvent::Click((x, y - 14.0)));
    player.click("Door 4096");
    assert_eq!(player.answer(), 4096);
    player.keys("ArrowLeft ArrowRight ArrowUp ArrowUp ArrowUp Enter");
    assert_eq!(player.answer(), 4094);
}

#[test]
fn a_long_text_and_a_long_description_are_read_to_their_ends_page_by_page() {
    let (text, note) = ("so\\n".repeat(40) + "FINIS", "and more ".repeat(400) + "AMEN");
    let mut player = before_riddle(&format!("text: \"{text}\", note: {note}"));
    player.keys("ArrowRight");
    assert!(!player.read(Overlay).contains("FINIS") && !player.read(Overlay).contains("AMEN"));
    player.keys(&["ArrowRight"; 30].join(" "));
    ["FINIS", "AMEN"].iter().for_each(|it| player.assert_reads(Overlay, it));
}

#[test]
fn odd_texts_stay_on_screen_and_apart_at_the_largest_interface_scale() {
    let (wide, wordy) = ("W".repeat(900), "Lord High Warden of the Drains ".repeat(30));
    for (text, label, note) in
        [("''", "''", "''"), (&*wide, &*wide, &*wide), (&*wordy, &*wordy, "x")]
    {
        for options in [0, 1, 3, 50] {
            let mut player = before_riddle(&format!(
                "text: {text}, label: {label}, note: {note}, options: {options}"
            ));
            let viewport = Viewport { interface_percent: 125, ..Viewport::new(640.0, 360.0) };
            player.interface.context.viewport = viewport;
            player.keys("ArrowRight ArrowUp ArrowUp");
            let texts = player.texts(&[Overlay]);
            let areas: Vec<_> =
                texts.iter().filter(|it| !it.text.is_empty()).map(TextShape::area).collect();
            for (index, a) in areas.iter().enumerate() {
                assert!(a.corners().iter().all(|&it| viewport.area().contains(it)), "{a:?}");
                let is_apart = |b: &waydown_scene::Rect| {
                    a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y
                };
                assert!(areas[..index].iter().all(is_apart), "{options}: {a:?} in {texts:?}");
            }
            player.keys("Enter");
            assert_eq!(player.game().prompt().is_some(), options == 50 && note != "''");
        }
    }
}

#[test]
fn a_tile_is_picked_on_the_map_by_each_device_and_only_where_allowed() {
    let ways: [fn(&mut Player); 3] = [
        |it| it.keys("ArrowRight ArrowRight ArrowRight ArrowRight Enter"),
        |it| [(4, 2), (5, 2)].iter().for_each(|&(x, y)| it.click_tile(x, y)),
        |it| it.pad(&[[Button::Cross(East); 4].as_slice(), &[Button::A]].concat()),
    ];
    for pick in ways {
        let mut player = Player::new(&[".....", "..@..", "....."], "", "abilities: leap");
        player.keys("KeyQ");
        player.assert_reads(Buttons, "Leap Leap where? Choose");
        pick(&mut player);
        assert_eq!((player.at(), player.turn()), ((5, 2), 1));
    }
}

#[test]
fn the_view_follows_the_cursor_to_a_far_tile() {
    let mut player =
        Player::new(&[&format!("@{}", ".".repeat(40))], "", "abilities: {id: leap, distance: 35}");
    player.keys("KeyQ");
    player.click_tile(36, 1);
    assert_eq!(player.at(), (36, 1));
}

#[test]
fn a_click_walks_round_a_friend_who_talks_or_past_one_in_a_corridor() {
    for friend in ["f: trader", "f: gossip"] {
        let mut player = Player::new(&["@.f..", "....."], friend, "");
        player.click_tile(5, 1);
        assert_eq!((player.at(), player.turn()), ((5, 1), 6), "{friend}");

        let mut player = Player::new(&["@.f.."], friend, "");
        player.click_tile(5, 1);
        if player.is_asked() {
            player.keys("Escape");
            player.click_tile(5, 1);
        }
        assert_eq!(player.at(), (5, 1), "{friend}");
    }
}

#[test]
fn a_click_on_a_friend_greets_it_once() {
    let mut player = Player::new(&["@.f..", "....."], "f: gossip", "");
    player.click_tile(3, 1);
    assert_eq!((player.at(), player.turn()), ((2, 1), 2));
}
