//! Tags, variables and abilities, in forms and in a playtest.

use egui::accesskit::Role;
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use waydown_editor::document::Yaml;
use waydown_tests::{Sandbox, Stage};

use crate::designer::Designer;
use crate::open;

const ELK: &str = "monsters/elk.yaml";

#[test]
fn tags_and_variables_are_typed_or_picked_from_those_in_use() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/monsters/elk.yaml", "health: 3\n");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("elk");
    designer.scroll_and_fill(Role::ComboBox, "Tags", "antlered");
    designer.scroll_and_click(Role::ComboBox, "Tags");
    designer.0.event(Event::Text("unde".into()));
    designer.click("undead");
    designer.scroll_and_fill(Role::ComboBox, "Variables", "id");
    designer.scroll_and_click(Role::ComboBox, "Variables");
    designer.0.event(Event::Text("gol".into()));
    designer.click("gold");
    designer.scroll_and_fill(Role::SpinButton, "gold", "-12");
    let expected = "{health: 3, tags: [antlered, undead], variables: {id: 0, gold: -12}}";
    assert_eq!(designer.value(ELK), Yaml::parse(expected));
    designer.click("Remove gold");
    assert_eq!(*designer.value(ELK).get("variables"), Yaml::parse("id: 0"));
    designer.click("Remove id");
    assert!(designer.value(ELK).get("variables").is_null());
}

#[test]
fn an_ability_is_made_given_renamed_and_missed_once_it_is_deleted() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/monsters/elk.yaml", "health: 3\n");
    sandbox.write("it/objects/bellow.yaml", "{sprite: wail, behaviours: spell}\n");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("bellow");
    designer.scroll_and_click(Role::ComboBox, "Carry");
    designer.click("ability");
    designer.scroll_and_fill(Role::SpinButton, "Cooldown", "6");
    let bellow = designer.value("objects/bellow.yaml");
    assert_eq!(
        [bellow.get("carry").text(), bellow.get("cooldown").text()],
        [Some("ability"), Some("6")]
    );

    designer.click("elk");
    designer.scroll_and_click(Role::ComboBox, "Abilities");
    designer.0.event(Event::Text("bellow".into()));
    // The list has it once the pack has been checked again.
    while designer.0.query_by_label("bellow").is_none() {
        designer.settle();
    }
    designer.key(Key::Enter);
    assert_eq!(designer.value(ELK).get("abilities").items(), [Yaml::scalar("bellow")]);
    designer.click("object: bellow");
    designer.click("Edit");
    designer.click("Rename…");
    designer.enter("Roar");
    assert_eq!(designer.value(ELK).get("abilities").items(), [Yaml::scalar("roar")]);
    designer.click("Edit");
    designer.click("Delete…");
    designer.click("Delete");
    designer.wait_for("`roar`");
}

#[test]
fn a_pack_declares_a_variable_and_keeps_it_a_map_with_only_its_id_left() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::new(&sandbox, Some(open(sandbox.pack("it", ""))));
    designer.click("Pack and campaign");
    designer.click("Add to Variables");
    designer.scroll_and_fill(Role::TextInput, "Id", "luck");
    designer.scroll_and_click(Role::ComboBox, "Shown");
    designer.click("screen");
    let declared = |designer: &Designer| designer.value("pack.yaml").get("variables").clone();
    assert_eq!(declared(&designer), Yaml::parse("[{id: luck, shown: screen}]"));
    designer.click("Reset Shown");
    assert_eq!(declared(&designer), Yaml::parse("[{id: luck}]"));
}

#[test]
fn a_scenario_takes_seeds_levels_below_and_variables_and_expects_them() {
    let sandbox = Sandbox::default();
    let scenario = Stage::layout(&["@.>"], "") + "expect: {outcome: playing}\n";
    sandbox.pack("it", "").write("it/scenarios/dash.yaml", scenario);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("dash");
    designer.click("The scenario's settings");
    designer.click("Add to Seeds");
    designer.scroll_and_fill(Role::ComboBox, "Below", "crypt");
    designer.scroll_and_fill(Role::ComboBox, "Variables", "alarm");
    designer.scroll_and_fill(Role::SpinButton, "alarm", "3");
    designer.click("Set Depth");
    let value = designer.value("scenarios/dash.yaml");
    let keys = ["seeds", "below", "expect"].map(|it| value.get(it).clone());
    let expected =
        ["[0]", "['base:crypt']", "{outcome: playing, depth: 1, variables: {alarm: [0, 3]}}"];
    assert_eq!(keys, expected.map(Yaml::parse));
}

#[test]
fn inspecting_in_a_playtest_shows_every_variable_and_each_behaviours_state() {
    let sandbox = Sandbox::default();
    let hero =
        "hero: {id: princess, with: {abilities: zap}}\nvariables: {alarm: 4}\nexpect: {turn: 0}\n";
    let legend = "s: {id: snake, with: {pace: 0, variables: {secret: 7}}}";
    sandbox.pack("it", "").write("it/scenarios/duel.yaml", Stage::layout(&["@..s"], legend) + hero);
    sandbox.write(
        "it/objects/zap.yaml",
        "{name: Zap, sprite: firebolt, carry: ability, cooldown: 9, behaviours: spell}",
    );
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("duel");
    designer.key(Key::F6);
    designer.key(Key::V);
    ["secret = 7", "alarm = 4"].iter().for_each(|it| designer.wait_for(it));
    designer.key(Key::Tab);
    assert_eq!(designer.0.ctx.memory(|it| it.focused()), None);
    designer.click("Zap, thing");
    designer.wait_for("\"cast\"");
    [Key::Q, Key::Enter, Key::Q].into_iter().for_each(|key| designer.key(key));
    designer.0.run_steps(20);
    assert!(designer.paints("Zap needs 9 more turns."));
}
