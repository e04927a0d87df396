//! A new link breaks no old one.

use egui::Key;
use waydown_editor::model::drawing::Drawing;
use waydown_plugin::Pos;
use waydown_tests::Sandbox;

use crate::designer::{Designer, HALL};

/// The signal that is written on each of these columns of the first row.
fn signals<const N: usize>(designer: &Designer, columns: [i32; N]) -> [String; N] {
    let drawing = Drawing::read(&designer.value(HALL)).unwrap();
    let signal = |x| drawing.cell(Pos::new(x, 1)).things[0].get("signal").text().map(str::to_owned);
    columns.map(|x| signal(x).unwrap_or_default())
}

#[test]
fn a_second_lever_joins_a_gates_signal_and_two_linked_pairs_stay_apart() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@lllgg"], "l: lever, g: gate");
    designer.key(Key::K);
    for (lever, gate) in [(2, 5), (3, 5), (4, 6)] {
        designer.paint(&[(lever, 1), (gate, 1)]);
    }
    let linked = ["link-2-1", "link-2-1", "link-4-1", "link-2-1", "link-4-1"];
    assert_eq!(signals(&designer, [2, 3, 4, 5, 6]), linked);
    designer.paint(&[(4, 1), (5, 1)]);
    designer.wait_for("Not linked");
    assert_eq!(signals(&designer, [2, 3, 4, 5, 6]), linked);
}

#[test]
fn a_lever_keeps_the_gate_that_it_works_by_default() {
    let sandbox = Sandbox::default();
    let legend = "l: lever, g: gate, p: {id: plate, signal: step}";
    let mut designer = Designer::in_room(&sandbox, &["@lpg"], legend);
    designer.key(Key::K);
    designer.paint(&[(3, 1), (4, 1)]);
    assert_eq!(signals(&designer, [2, 3, 4]), ["", "lever", ""]);
}
