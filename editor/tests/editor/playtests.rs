//! Playtests, sheets and Balance use what the open pack says.

use std::time::Duration;

use egui::{Event, Key, Modifiers, Shape};
use egui_kittest::kittest::Queryable;
use waydown_content::Id;
use waydown_editor::document::Yaml;
use waydown_editor::model::balancer::Balancer;
use waydown_editor::model::jobs::Jobs;
use waydown_rules::Start;
use waydown_tests::{Sandbox, Stage};

use crate::designer::Designer;
use crate::{check, open};

/// With a hero of its own, and a campaign of one tiny level.
fn pack_with_hero(sandbox: &Sandbox, hero: &str) {
    sandbox
        .pack("it", "campaign: {levels: yard, hero: squire}\n")
        .write("it/levels/yard.yaml", Stage::layout(&["@>"], ""))
        .write("it/monsters/squire.yaml", hero)
        .write("it/monsters/elk.yaml", "{health: 9, strength: 5, speed: 9, strategy: chase}");
}

#[test]
fn a_sheets_odds_are_against_the_packs_hero() {
    let odds = |hero| {
        let sandbox = Sandbox::default();
        pack_with_hero(&sandbox, hero);
        let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
        designer.click("elk");
        let texts = designer.0.output().shapes.iter().filter_map(|it| match &it.shape {
            Shape::Text(text) if it.clip_rect.contains_rect(text.visual_bounding_rect()) => {
                Some(text.galley.text().to_owned())
            }
            _ => None,
        });
        texts.filter(|it| it.contains('%')).collect::<Vec<_>>()
    };
    let [slow, quick] = ["speed: 1", "{speed: 90, statuses: poison}"].map(odds);
    assert!(slow != quick && !quick.is_empty(), "{slow:?} {quick:?}");
}

#[test]
fn balance_follows_the_hero() {
    let (sandbox, mut balancer) = (Sandbox::default(), Balancer::new(&Jobs::new(|| {})));
    pack_with_hero(&sandbox, "");
    let mut document = open(&sandbox);
    for (hero, deaths) in [("{health: 1, strength: 0}", 1.0), ("{health: 900, strength: 90}", 0.0)]
    {
        document.set("monsters/squire.yaml", &Yaml::parse(hero)).unwrap();
        balancer.ask(
            check(&sandbox, &document).registry,
            Start { campaign: Some("it".into()), ..Start::default() },
            Id::new("it", "elk"),
        );
        while !(balancer.latest.question == balancer.asked && balancer.latest.is_typical) {
            std::thread::sleep(Duration::from_millis(10));
            balancer.update();
        }
        assert_eq!(balancer.latest.own[&1].deaths, deaths, "{hero}");
    }
}

#[test]
fn a_scenario_is_played_as_it_stands_and_the_keypad_walks() {
    let sandbox = Sandbox::default();
    let scenario = Stage::layout(&["@..>"], "") + "expect: {outcome: playing}\n";
    sandbox.pack("it", "").write("it/scenarios/dash.yaml", scenario);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("dash");
    designer.key(Key::F6);
    let six = waydown_editor::keypad::stand_in(winit::keyboard::KeyCode::Numpad6);
    let physical_key = Key::from_name(&format!("{six:?}"));
    for key in [Key::ArrowRight, Key::Num6, Key::Num6] {
        for pressed in [true, false] {
            let modifiers = Modifiers::NONE;
            designer.0.event(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        }
        designer.0.run_steps(10);
    }
    designer.wait_for(", won");
}

#[test]
fn a_tab_follows_an_undone_rename_and_goes_with_an_undone_creation() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::new(&sandbox, Some(open(sandbox.pack("it", ""))));
    designer.click("New room");
    designer.enter("Loft");
    designer.click("Edit");
    designer.click("Rename…");
    designer.enter("Attic");
    for expected in [[1, 0], [0, 0]] {
        designer.press(Modifiers::COMMAND, Key::Z);
        let tabs = |title| designer.0.query_all_by_label_contains(title).count();
        assert_eq!(["room: loft", "room: attic"].map(tabs), expected);
    }
}
