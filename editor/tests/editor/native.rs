//! Packs with a library, and the Balance panel.

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use waydown_editor::document::Yaml;
use waydown_tests::native::{compile_c, library_name, probe};
use waydown_tests::{Sandbox, fixture};

use crate::designer::Designer;
use crate::open;

#[test]
fn it_asks_once_before_native_code_runs() {
    let sandbox = Sandbox::default();
    let witness = format!(r#"ON_LOAD=fclose(fopen("{}", "w"))"#, sandbox.path("ran").display());
    sandbox
        .pack("it", "library: it")
        .write(&format!("it/{}", library_name("it")), probe(&[&witness]));
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("Not now");
    assert!(!sandbox.path("ran").exists());
    designer.click("Run its native code…");
    designer.click("Run it");
    designer.wait_for("No problems");
    assert!(sandbox.path("ran").exists());
    drop(designer);
    assert!(Designer::new(&sandbox, Some(open(&sandbox))).0.query_by_label("Run it").is_none());
}

#[test]
fn a_librarys_generator_is_offered_as_a_shape_with_its_parameters() {
    let sandbox = Sandbox::default();
    let library =
        compile_c(&fixture("native/stripes.c"), &fixture("../../plugin-api/include"), &[]);
    sandbox
        .pack("it", "library: it")
        .write(&format!("it/{}", library_name("it")), library)
        .write("it/levels/den.yaml", "recipe: {rooms: 5}");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("Run it");
    designer.wait_for("No problems");
    designer.click("den");
    designer.0.get_by_role_and_label(Role::ComboBox, "Shape").click();
    designer.click("stripes");
    designer.wait_for("Damp");
    designer.0.get_by_role(Role::CheckBox).click();
    designer.settle();
    let chosen = Yaml::parse("recipe: {rooms: 5, shape: {id: stripes, damp: true}}");
    assert_eq!(designer.value("levels/den.yaml"), chosen);
}

#[test]
fn a_crates_pack_opens_and_a_rebuild_reaches_the_playtest_with_its_state() {
    let sandbox = Sandbox::default();
    sandbox
        .write("it/Cargo.toml", "")
        .pack("it/pack", "library: it")
        .write("it/pack/monsters/counter.yaml", "behaviours: count");
    let rebuild = |defines: &[&str]| {
        sandbox.write(&format!("it/target/debug/{}", library_name("it")), probe(defines))
    };
    rebuild(&[]);
    let document =
        waydown_editor::document::Document::open(&sandbox.path("it/pack"), &sandbox.home())
            .unwrap();
    let mut designer = Designer::new(&sandbox, Some(document));
    designer.click("Run it");
    designer.wait_for("No problems");
    designer.click("counter");
    designer.key(Key::F6);
    designer.key(Key::Space);
    designer.key(Key::Space);
    // The second file only shows when the packs have been loaded again.
    rebuild(&[
        "ON_TURN=effect.code = *count == 3 ? WD_EFFECT_DAMAGE : WD_EFFECT_SAY; effect.amount = 999",
    ])
    .write("it/pack/monsters/later.yaml.txt", "");
    designer.wait_for("passed over");
    designer.key(Key::Space);
    designer.wait_for("Turn 3, dead");
}

#[test]
fn the_balance_panel_follows_the_monsters_stats() {
    let sandbox = Sandbox::default();
    sandbox
        .pack("it", "")
        .write("it/monsters/brute.yaml", "{health: 1, strength: 0, strategy: chase}");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("brute");
    designer.click("Balance");
    designer.wait_for("costs her 0% of her health, and kills her 0% of the time");
    sandbox
        .write("it/monsters/brute.yaml", "{health: 900, strength: 90, speed: 90, strategy: chase}");
    designer.wait_for("kills her 100% of the time");
    designer.wait_for("200 fights at each depth");
}
