//! Drop-down lists.

use egui::accesskit::Role;
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use waydown_tests::Sandbox;

use crate::designer::Designer;
use crate::open;

fn at_a_monster(sandbox: &Sandbox) -> Designer {
    sandbox.pack("it", "").write("it/monsters/elk.yaml", "health: 3\n");
    for id in ["ale", "ale-cask", "a-bale"] {
        sandbox.write(&format!("it/objects/{id}.yaml"), "sprite: key\n");
    }
    let mut designer = Designer::new(sandbox, Some(open(sandbox)));
    designer.click("elk");
    designer
}

fn open_list(designer: &mut Designer, label: &str) {
    designer.0.get_by_role_and_label(Role::ComboBox, label).click();
    designer.settle();
}

#[test]
fn enter_takes_the_exact_match_and_escape_forgets_the_search() {
    let sandbox = Sandbox::default();
    let mut designer = at_a_monster(&sandbox);
    open_list(&mut designer, "Drops");
    designer.0.event(Event::Text("zzz".into()));
    designer.settle();
    designer.key(Key::Escape);
    open_list(&mut designer, "Drops");
    designer.0.event(Event::Text("ale".into()));
    designer.settle();
    designer.key(Key::Enter);
    assert_eq!(designer.value("monsters/elk.yaml").get("drops").items()[0].id(), "ale");
}

#[test]
fn a_dialogs_list_is_in_front_each_time_and_escape_closes_the_list_alone() {
    let sandbox = Sandbox::default();
    let mut designer = at_a_monster(&sandbox);
    for _ in 0..2 {
        designer.click("Recolour a sprite…");
        open_list(&mut designer, "From");
        let row = designer.0.get_all_by_label_contains("base:").next().unwrap().rect().center();
        let front = designer.0.ctx.layer_id_at(row).unwrap();
        assert!(egui::Popup::is_id_open(&designer.0.ctx, front.id));
        designer.key(Key::Escape);
        designer.click("Cancel");
    }
}

#[test]
fn only_a_monster_is_offered_as_a_hero() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "campaign: {levels: [cellars]}");
    sandbox.write("it/objects/elk.yaml", "sprite: key\n");
    sandbox.write("it/monsters/elk-rider.yaml", "health: 3\n");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.scroll_and_fill(Role::ComboBox, "Heroes", "elk");
    let manifest = designer.value("pack.yaml");
    assert_eq!(manifest.get("campaign").get("heroes").items()[0].id(), "elk-rider");
}
