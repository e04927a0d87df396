//! Variants, patches, forks and the sample pack.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use waydown_editor::document::Yaml;
use waydown_tests::Sandbox;

use crate::designer::Designer;
use crate::open;

fn set(designer: &mut Designer, label: &str, number: &str) {
    designer.0.get_all_by_role_and_label(Role::SpinButton, label).next().unwrap().click();
    designer.settle();
    designer.enter(number);
}

#[test]
fn a_variants_file_keeps_only_what_differs() {
    let (sandbox, path) = (Sandbox::default(), "monsters/elder.yaml");
    sandbox.pack("it", "").write("it/monsters/elder.yaml", "extends: snake\n");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("elder");
    designer.wait_for("from base:snake");
    set(&mut designer, "Pace", "150");
    designer.click("Do without Depths");
    designer.0.get_by_role_and_label(Role::ComboBox, "Behaviours").click();
    designer.settle();
    designer.enter("regenerate");
    let file =
        "{extends: snake, pace: 150, without: [depths], add: {behaviours: [base:regenerate]}}";
    assert_eq!(designer.value(path), Yaml::parse(file));
    designer.click_each(&["Reset Pace", "Reset Depths", "Reset Behaviours"]);
    assert_eq!(designer.value(path), Yaml::parse("extends: snake"));
}

#[test]
fn changing_one_of_bases_things_writes_a_patch() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::new(&sandbox, Some(open(sandbox.pack("it", ""))));
    designer.0.get_all_by_role(Role::TextInput).next().unwrap().click();
    designer.settle();
    designer.enter("tusker");
    designer.0.get_all_by_label("tusker").next().unwrap().click();
    designer.click("Change base's…");
    designer.wait_for("from base:tusker");
    set(&mut designer, "Pace", "150");
    let patch = Yaml::parse("{extends: base:tusker, replaces: base:tusker, pace: 150}");
    assert_eq!(designer.value("monsters/tusker.yaml"), patch);
}

#[test]
fn the_campaign_tab_makes_a_fork() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "campaign: {levels: [cellars]}");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("Pack and campaign");
    designer.click("Add a fork");
    for (branch, level) in [("Branch 1", "warrens"), ("Branch 2", "sump")] {
        designer.0.get_by_role_and_label(Role::ComboBox, branch).click();
        designer.settle();
        designer.enter(level);
    }
    let levels = Yaml::parse("[cellars, {fork: [[base:warrens], [base:sump]]}]");
    assert_eq!(*designer.value("pack.yaml").get("campaign").get("levels"), levels);
    designer.wait_for("No problems");
}

#[test]
fn a_playtest_shows_triggers_signals_and_variables_as_they_happen() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "it/objects/bell.yaml",
        "triggers: {name: ring, when: touched, do: [{signal_on: lever}, {add: {rung: 2}}]}",
    );
    let mut designer = Designer::in_room(&sandbox, &["@bg"], "b: bell, g: gate");
    designer.key(Key::F6);
    designer.key(Key::ArrowRight);
    ["ring fires", "lever turns on", "rung becomes 2"]
        .into_iter()
        .for_each(|it| designer.wait_for(it));
}

#[test]
fn the_start_screen_copies_the_sample_under_an_id_of_its_own() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::new(&sandbox, None);
    designer.click("Copy the Flooded Abbey");
    designer.wait_for("No problems");
    designer.press(Modifiers::COMMAND, Key::S);
    assert_eq!(designer.paths().iter().filter(|it| it.starts_with("levels/")).count(), 3);
    let said = sandbox.run(&["check", "home/packs/my-abbey"]).1;
    assert!(said.starts_with("my-abbey: ok, "), "{said}");
}
