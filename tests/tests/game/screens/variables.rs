//! Where variables are shown.

use waydown_scene::Layer::{Card, Sheets, TinyMap};

use super::*;

#[test]
fn declared_variables_show_on_sheets_cards_and_the_hud_and_others_nowhere() {
    let legend = "d: {id: dummy, with: {variables: {gold: 31, secret: 77}}}, '?': riddle,
        s: {id: sword, with: {variables: {enchantment: -1}}}";
    let mut player = Player::new(&["@?ds"], legend, "variables: {gold: 22, luck: 5, secret: 77}");
    assert_eq!(player.read(TinyMap), "22 Gold");
    ["Luck 5", "Gold 31"].iter().for_each(|it| player.assert_reads(Sheets, it));
    assert!(!player.read(Sheets).contains("77") && !player.read(Sheets).contains("22"));
    player.point_at_tile(4, 1);
    player.assert_reads(Card, "Enchantment -1. Added to");
    player.keys("ArrowRight Digit3");
    assert_eq!(player.read(TinyMap), "22 Gold 3 Answer +3");
    player.point_at("Tess");
    player.assert_reads(Card, "Gold 22. What traders take. Luck 5. It comes and goes. Answer 3.");
}

#[test]
fn a_disguise_does_not_show_its_wearers_variables() {
    let [real, disguised] = ["chest", "{id: mimic, with: {variables: {gold: 9}}}"].map(|thing| {
        let mut player = Player::new(&["@..c"], &format!("c: {thing}"), "");
        player.point_at_tile(4, 1);
        player.read(Card)
    });
    assert!(real == disguised && real.starts_with("Chest"), "{real} {disguised}");
}
