//! What the careful bot does, each time with things that base does not have.

use waydown_content::Outcome;
use waydown_lab::{Bot, Style};
use waydown_plugin::Pos;
use waydown_tests::{Played, Stage};

fn botted(stage: Stage, style: Style, commands: usize) -> Played {
    let (mut played, mut bot) = (stage.play(""), Bot::new(style));
    for _ in 0..commands {
        let events = played.game.play(bot.choose(&played.game));
        played.events.extend(events);
    }
    played
}

#[test]
fn it_works_keys_and_levers() {
    let stage =
        Stage::room(&["k.@.D..G>", "#####l###"], "k: key, D: locked-door, G: gate, l: lever");

    assert_eq!(botted(stage, Style::Careful, 30).world().outcome, Outcome::Won);
}

#[test]
fn it_wears_the_better_weapon_and_heals_by_what_items_declare() {
    let stage = || {
        Stage::room(
            &["@abp^^.>"],
            "a: twig, b: maul, p: brew, ^: {id: spikes, down: 0, damage: 10}",
        )
        .file("objects/twig.yaml", "{name: Twig, equip: hand, behaviours: {id: gear, damage: 1}}")
        .file("objects/maul.yaml", "{name: Maul, equip: hand, behaviours: {id: gear, damage: 5}}")
        .file("objects/brew.yaml", "{name: Brew, carry: slot, behaviours: {id: remedy, heals: 9}}")
    };
    let deeds = |style| {
        let played = botted(stage(), style, 40);
        ["readies the Maul", "drops the Twig", "uses the Brew"].map(|it| played.said(it))
    };
    assert_eq!((deeds(Style::Careful), deeds(Style::Reckless)), ([true; 3], [false; 3]));
}

#[test]
fn it_meets_a_crowd_in_a_corridor() {
    let rows = ["###........m", "....@.......", "###........m"];
    let stage = Stage::room(&rows, "m: it")
        .file("monsters/it.yaml", "{health: 30, strength: 1, strategy: {id: chase, range: 20}}");
    let played = botted(stage, Style::Careful, 14);
    assert!(
        played.world().hero_at().x <= 3 && played.said("Princess evades") | played.said("it hits"),
        "{}",
        played.world().hero_at()
    );
}

#[test]
fn it_dodges_marked_tiles() {
    let crushed = |style| {
        let stage = Stage::room(&[".....", ".@.m.", "....."], "m: it").file(
            "monsters/it.yaml",
            "{health: 99, strength: 0, strategy: {id: wind-up, damage: 1, kind: dread}}",
        );
        let (mut played, mut bot) = (stage.play("wait*2"), Bot::new(style).spoiling_for_a_fight());
        played.events = (0..20).flat_map(|_| played.game.play(bot.choose(&played.game))).collect();
        played.said("1 dread damage from it.")
    };
    assert_eq!([Style::Careful, Style::Reckless].map(crushed), [false, true]);
}

#[test]
fn it_does_not_see_through_a_disguise() {
    let route = |thing: &str| {
        botted(Stage::room(&["@....x...>"], &format!("x: {thing}")), Style::Careful, 3)
            .world()
            .hero_at()
    };
    assert_eq!(route("mimic"), route("chest"));
    assert_ne!(route("mimic"), Pos::new(5, 1));
}
