//! Auto-tune, the campaign's report, and the hero that they use.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use waydown_editor::document::Yaml;
use waydown_tests::{Sandbox, Stage};

use crate::designer::Designer;
use crate::open;

const ELK: &str = "monsters/elk.yaml";

/// A gift of health on the first level, and an elk in the way on the second.
fn designer(sandbox: &Sandbox, elk: &str) -> Designer {
    sandbox
        .pack("it", "campaign: {levels: [yard, lane], hero: squire, heroes: [giant]}\n")
        .write("it/levels/yard.yaml", Stage::layout(&["@g.>"], "g: oats"))
        .write("it/levels/lane.yaml", Stage::layout(&["@....e.>"], "e: elk"))
        .write("it/objects/oats.yaml", "behaviours: [{id: boost, stat: health, amount: 17}]")
        .write("it/monsters/squire.yaml", "{name: Squire, health: 40, strength: 4}")
        .write("it/monsters/giant.yaml", "{name: Giant, health: 900, strength: 900, speed: 90}")
        .write("it/monsters/unicorn.yaml", "name: Unicorn")
        .write(&format!("it/{ELK}"), elk);
    Designer::new(sandbox, Some(open(sandbox)))
}

#[test]
fn auto_tune_changes_only_what_may_move_in_one_step_and_the_fight_then_costs_that() {
    let (sandbox, elk) =
        (Sandbox::default(), "{name: Elk, health: 4, strength: 2, speed: 4, strategy: chase}");
    let mut designer = designer(&sandbox, elk);
    designer.click_each(&["elk", "Auto-tune…", "strength"]);
    designer.fill(Role::SpinButton, "a fight should cost", "40");
    designer.click("Propose");
    assert!(designer.has("The target is met") && designer.has("seeds that the search did not use"));
    designer.click("Apply");
    let tuned = designer.value(ELK);
    assert_eq!(tuned.clone().with("health", Yaml::scalar(4)), Yaml::parse(elk));
    designer.press(Modifiers::COMMAND, Key::S);
    let fights = sandbox.json(&[
        "arena",
        "hero",
        "elk",
        "--pack",
        "it",
        "--campaign",
        "it",
        "--seed",
        "5000",
        "--json",
    ]);
    let lost = fights["damage_taken"][0]["mean"].as_f64().unwrap();
    assert!((14.0..18.0).contains(&lost), "{lost} of 40, with {tuned:?}");
    designer.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(designer.value(ELK), Yaml::parse(elk));
}

#[test]
fn auto_tune_says_when_the_target_is_out_of_reach_and_follows_the_chosen_hero() {
    let sandbox = Sandbox::default();
    let mut designer = designer(&sandbox, "{health: 4, strategy: chase}");
    designer.0.get_by_role_and_label(Role::ComboBox, "Play as").click();
    designer.click_each(&["Giant", "elk", "Auto-tune…", "health", "Propose"]);
    assert!(designer.has("of the Giant's health") && designer.has("out of reach"));
}

#[test]
fn a_playtest_begins_with_the_typical_hero_of_a_depth() {
    let sandbox = Sandbox::default();
    let mut designer = designer(&sandbox, "health: 1");
    designer.click("unicorn");
    designer.0.get_by_value("as she starts").click();
    designer.click("as at depth 2");
    for key in [Key::F6, Key::R] {
        designer.key(key);
        assert!(designer.paints("57") && designer.paints("Unicorn"));
    }
}

#[test]
fn the_report_shows_where_and_of_what_the_bot_dies_and_a_click_replays_that() {
    let sandbox = Sandbox::default();
    let mut designer =
        designer(&sandbox, "{name: Elk, health: 500, strength: 30, speed: 20, strategy: chase}");
    designer.click("Campaign report");
    designer.fill(Role::SpinButton, "Games", "6");
    designer.click("Play them");
    assert!(designer.has("It wins 0 of 6 games") && designer.has("Elk\u{a0}6"));
    designer.click("Never met: 1");
    assert!(designer.has("Unicorn"));
    designer.click("Where they die");
    assert!(designer.has("lane: 6") && designer.has("yard: 0"));
    designer.click("Depth 2: Elk, seed 4");
    designer.wait_for(", dead");
    designer.key(Key::ArrowLeft);
    designer.wait_for(", playing");
    designer.key(Key::Enter);
    assert!(designer.has("Restart (R)"));
}

#[test]
fn long_work_shows_its_progress_and_can_be_cancelled() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::new(&sandbox, Some(open(sandbox.pack("it", ""))));
    designer.click("Campaign report");
    designer.fill(Role::SpinButton, "Games", "2000");
    designer.0.get_by_label("Play them").click();
    designer.0.run_steps(4);
    assert!(designer.has("Playing…") && designer.0.state().is_busy());
    designer.0.get_by_label("Cancel").click();
    designer.settle();
    assert!(!designer.has("Playing…") && !designer.has("It wins"));
}
