//! Abilities and cooldowns on screen.

use waydown_content::Usable;
use waydown_plugin::Direction::{East, North, South};
use waydown_scene::Layer::{Buttons, Card, Crawl, Overlay};
use waydown_scene::input::Stick;

use super::*;

fn caster() -> Player {
    Player::new(&["@..d", "...."], "d: {id: dummy, with: {health: 99}}", "abilities: [leap, spark]")
}

fn waits(player: &Player, usable: Usable) -> i32 {
    player.game().world().cooldown(player.game().item_in(usable).unwrap())
}

#[test]
fn each_device_aims_and_uses_an_ability() {
    let ways: [fn(&mut Player); 5] = [
        |it| it.keys("KeyE KeyE"),
        |it| it.keys("KeyI ArrowDown ArrowDown ArrowRight Enter Enter Enter"),
        |it| {
            it.click("E");
            it.click_tile(4, 1);
        },
        |it| {
            it.pad(&[Button::Push(Stick::Right, North), Button::Cross(East), Button::A, Button::A])
        },
        |it| {
            it.pad(&[Button::Y, Button::Cross(South), Button::Cross(South), Button::Cross(East)]);
            it.pad(&[Button::A; 3]);
        },
    ];
    for cast in ways {
        let mut player = caster();
        cast(&mut player);
        assert_eq!((player.turn(), waits(&player, Usable::Ability(2))), (1, 3));
    }
}

#[test]
fn one_that_is_not_ready_shows_its_turns_and_says_so_without_aiming() {
    let mut player = caster();
    player.keys("KeyE Enter Space KeyE");
    player.assert_reads(Crawl, "Spark needs 2 more turns.");
    player.assert_reads(Buttons, "Q 2 E");
    player.point_at("E");
    player.assert_reads(Card, "Cooldown: 3 turns. Ready in 2 turns.");
    assert_eq!((player.turn(), player.read(Buttons).contains("Cancel")), (2, false));
}

#[test]
fn an_items_cooldown_shows_on_its_slot() {
    let mut player =
        Player::new(&["@..d"], "d: dummy", "inventory: {id: fire-scroll, with: {cooldown: 47}}");
    player.keys("Digit1 Enter");
    player.assert_reads(Buttons, "47");
}

#[test]
fn the_help_and_a_monsters_card_list_abilities() {
    let mut player = caster();
    player.keys("KeyH ArrowRight");
    player.assert_reads(Overlay, "Q Leap Over anything. Cooldown: 4 turns. E Spark");
    let mut player = Player::new(&["@..d"], "d: {id: dummy, with: {abilities: spark}}", "");
    player.keys("KeyV");
    player.assert_reads(Card, "Ability: Spark. A bolt of fire.");
}
