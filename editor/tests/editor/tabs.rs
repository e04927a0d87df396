//! Tabs follow what happens to their files.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use waydown_tests::Sandbox;

use crate::designer::Designer;

fn tabs_called(designer: &Designer, title: &str) -> usize {
    designer.0.query_all_by_label_contains(title).count()
}

fn rename(designer: &mut Designer, name: &str) {
    designer.click("Edit");
    designer.click("Rename…");
    designer.enter(name);
}

#[test]
fn a_renamed_file_keeps_one_tab_even_after_an_undo() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@..k"], "k: key");
    rename(&mut designer, "Vault");
    assert_eq!(["room: hall", "room: vault"].map(|it| tabs_called(&designer, it)), [0, 1]);

    designer.press(Modifiers::COMMAND, Key::Z);
    designer.click("hall");
    rename(&mut designer, "Vault");
    assert_eq!(["room: hall", "room: vault"].map(|it| tabs_called(&designer, it)), [0, 1]);
    assert_eq!(designer.paths(), ["pack.yaml", "rooms/vault.yaml"]);
}

#[test]
fn deleting_a_file_asks_first_and_then_closes_its_tab() {
    let sandbox = Sandbox::default();
    let mut designer = Designer::in_room(&sandbox, &["@..k"], "k: key");
    for (answer, rooms) in [("Cancel", 1), ("Delete", 0)] {
        designer.click("Edit");
        designer.click("Delete…");
        designer.click(answer);
        assert_eq!(tabs_called(&designer, "room: hall"), rooms);
        assert_eq!(designer.paths().len(), 1 + rooms);
    }
}
