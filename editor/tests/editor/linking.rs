//! A new link breaks no old one.

use egui::{Key, Modifiers};
use waydown_editor::document::Yaml;
use waydown_editor::model::drawing::Drawing;
use waydown_plugin::Pos;
use waydown_tests::Sandbox;

use crate::designer::{Designer, HALL};

/// What is on a column of the first row.
fn thing(designer: &Designer, x: i32) -> Yaml {
    Drawing::read(&designer.value(HALL)).unwrap().cell(Pos::new(x, 1)).things[0].clone()
}

/// The signal that is written on each of these columns.
fn signals<const N: usize>(designer: &Designer, columns: [i32; N]) -> [String; N] {
    columns.map(|x| thing(designer, x).get("signal").text().unwrap_or_default().to_owned())
}

#[test]
fn a_gate_needs_all_its_levers_until_a_click_makes_any_enough() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@lllgg"], "l: lever, g: gate");
    designer.key(Key::K);
    for (lever, gate) in [(2, 5), (3, 5), (4, 6), (4, 5)] {
        designer.paint(&[(lever, 1), (gate, 1)]);
    }
    let linked = ["link-2-1", "link-3-1", "link-4-1", "", "link-4-1"];
    assert_eq!(signals(&designer, [2, 3, 4, 5, 6]), linked);
    for (key, badge) in [("all_of", "all"), ("any_of", "any"), ("all_of", "all")] {
        let gate = format!("{{id: gate, {key}: [link-2-1, link-3-1, link-4-1]}}");
        assert_eq!(thing(&designer, 5), Yaml::parse(&gate));
        assert!(designer.paints(badge));
        designer.paint(&[(5, 1)]);
    }
}

#[test]
fn a_monsters_death_and_an_area_are_linked_as_a_lever_is() {
    let sandbox = Sandbox::default();
    let legend = "r: {id: rat, with: {health: 1, speed: 0, pace: 0}}, g: gate";
    let mut designer = Designer::in_room(&sandbox, &["r@.g."], legend);
    designer.key(Key::K);
    [1, 3].into_iter().for_each(|x| designer.paint(&[(x, 1), (4, 1)]));
    designer.press(Modifiers::COMMAND, Key::S);
    assert_eq!(sandbox.run(&["check", "it"]).1, "it: ok\n");
    for (moves, x) in [("e*6", 3), ("w*5 e*6", 5)] {
        let game = sandbox.json(&["script", "--pack", "it", "--room", "hall", "--moves", moves]);
        assert_eq!(game["hero"]["at"][0], x, "{moves}");
    }
}

#[test]
fn a_lever_keeps_the_gate_that_it_works_by_default() {
    let sandbox = Sandbox::default();
    let legend = "l: lever, g: gate, p: {id: plate, signal: step}";
    let mut designer = Designer::in_room(&sandbox, &["@lpg"], legend);
    designer.key(Key::K);
    designer.paint(&[(3, 1), (4, 1)]);
    assert_eq!(thing(&designer, 4), Yaml::parse("{id: gate, all_of: [lever, step]}"));
}
