//! Comparing, swapping and dropping items.

use waydown_scene::Layer;
use waydown_scene::input::Button;

use super::Player;

const BLADE: &str =
    "b: {id: sword, with: {name: Blade, behaviours: {id: gear, damage: 5, evasion: -1}}}";
const FULL: &str = "strength: 6, inventory: [bow, bow, {id: bow, with: {equip: off-hand}}, grenade, grenade, spear, axe, hammer, dagger]";

#[test]
fn a_full_bag_offers_a_swap_with_both_cards_and_the_numbers_that_would_change() {
    let mut player = Player::new(&["@b."], BLADE, FULL);
    player.keys("ArrowRight");
    for words in [
        "Your bag is full",
        "Blade",
        "In place of the Bow: damage 3–6 → 8–11, you are hit 90% → 95%.",
    ] {
        player.assert_reads(Layer::Overlay, words);
    }
    player.keys("Escape Comma Digit4");
    player.assert_reads(Layer::Overlay, "You have 2.");
    player.pad(&[Button::A]);
    let (game, world) = (player.game(), player.game().world());
    assert_eq!((game.item_in(4).unwrap().name(), player.turn()), ("Blade", 2));
    assert_eq!(world.things_at(world.hero_at()).filter(|it| it.name() == "Grenade").count(), 2);

    player.keys("ArrowRight ArrowLeft");
    assert!(!player.read(Layer::Overlay).contains("Your bag is full"));
}

#[test]
fn asking_what_an_item_would_change_changes_nothing() {
    let mut player = Player::new(&["@b."], BLADE, "strength: 6");
    let hash = player.game().hash();
    player.point_at_tile(2, 1);
    player.assert_reads(Layer::Card, "With it: damage 3–6 → 8–11");
    assert_eq!(player.game().hash(), hash);
}

#[test]
fn an_item_of_the_pouch_is_dropped_from_the_bag() {
    let mut player = Player::new(&["@."], "", "inventory: [key, key]");
    player.keys("KeyI ArrowDown ArrowDown Enter Enter");
    assert_eq!(player.game().world().hero().bag.pouch().len(), 1);
    assert_eq!(player.game().item_underfoot().unwrap().name(), "Key");
}
