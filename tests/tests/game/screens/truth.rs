//! Intent, the hero's numbers, outlines and the ending's story.

use waydown_scene::screens::ending;
use waydown_scene::{Layer, palette};

use super::Player;

fn foe(with: &str) -> String {
    format!("m: {{id: ogre, with: {{awareness: hunting, {with}}}}}")
}

#[test]
fn each_foe_shows_what_it_would_do_next_whatever_its_strategy() {
    for (row, with, words, icon) in [
        ("@m...", "strategy: chase", "Will strike", "intent-strike"),
        ("@..m.", "strategy: chase", "Will close in", "intent-approach"),
        ("@..m.", "strategy: chase, pace: 40", "Will stay put", "intent-wait"),
        ("@...m", "strategy: archer", "Will shoot", "intent-shoot"),
        ("@..m.", "strategy: {id: hex, status: poison}", "Will hinder you", "intent-hex"),
        (
            "@..m.",
            "strategy: {id: summoner, minions: spider}",
            "Will call up more",
            "intent-summon",
        ),
        (
            "@m...",
            "strategy: chase, triggers: {when: before_decision, if: {chance: 50}, do: {cancel: true}}",
            "May strike",
            "intent-strike",
        ),
        (".@m..", "strategy: wind-up", "Will wind up", "intent-wind-up"),
        ("@..m.", "strategy: chase, statuses: pinned", "Will stay put", "intent-wait"),
        (
            "@..m.",
            "triggers: {when: before_decision, do: {spawn: bones}}",
            "Will wind up",
            "intent-wind-up",
        ),
    ] {
        let mut player = Player::new(&[row], &foe(with), "");
        let hash = player.game().hash();
        player.assert_reads(Layer::Sheets, words);
        assert!(player.pictures(Layer::Crawl).iter().any(|it| it == icon), "{with}");
        assert_eq!(player.game().hash(), hash);
    }
}

#[test]
fn a_card_has_a_foes_advice_and_the_heros_explains_her_numbers() {
    let hero = "strength: 8, speed: 5, inventory: [{id: leather-armour, with: {behaviours: {id: gear, armour: 2}}}]";
    let mut player = Player::new(&["@..m"], &foe("advice: Tickle it."), hero);
    player.point_at_tile(4, 1);
    player.assert_reads(Layer::Card, "Tickle it.");
    player.point_at("Tess");
    for words in ["With your gear, 4–8.", "you hit 90%", "Armour 2 comes off"] {
        player.assert_reads(Layer::Card, words);
    }
}

#[test]
fn outlines_are_solid_for_a_foe_and_dotted_for_a_friend() {
    let dots = |side: &str, is_on| {
        let mut player = Player::new(&["@..m"], &foe(&format!("side: {side}")), "");
        player.interface.context.run.scene.has_outlines = is_on;
        let picture = player.picture();
        let is_dot = |it: &&_| {
            [palette::GOLD, palette::CYAN]
                .iter()
                .any(|colour| format!("{it:?}").contains(&format!("{colour:?}")))
        };
        picture.layer(Layer::Crawl).iter().filter(is_dot).count()
    };
    let [foe, friend] = ["dungeon", "neutral"].map(|side| dots(side, true) - dots(side, false));
    assert!(friend > 10 && foe > friend * 5 / 4, "{foe} {friend}");
}

#[test]
fn the_ending_tells_what_she_won_whom_she_beat_and_what_killed_her() {
    let legend = "k: {id: key, with: {name: Moon Key, notable: true}}, \
        m: {id: ogre, with: {name: Old Tom, notable: true, health: 1, speed: 0, pace: 0, drops: []}}, \
        s: {id: bones, with: {name: Snare, triggers: {when: entered, do: {damage: 27}}}}, \
        p: {id: bones, with: {name: Pit, triggers: {when: entered, do: {damage: 9}}}}";
    let mut player = Player::new(&["@kmsp"], legend, "");
    for _ in 0..5 {
        player.interface.context.run.game.play("e".parse().unwrap());
    }
    let told = ending::dialog(&player.interface.context.run).paragraphs.join(" ");
    for words in [
        "Killed by Pit.",
        "Moon Key",
        "1 foe fell, and Old Tom went down",
        "Snare left 3 health, on depth 1",
    ] {
        assert!(told.contains(words), "{told}");
    }
}
