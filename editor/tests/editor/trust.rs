//! The editor keeps the same record of trust as the game.

use egui_kittest::kittest::Queryable;
use waydown_tests::Sandbox;
use waydown_tests::native::{library_name, probe};
use waydown_tests::wasm::module_bytes;

use crate::designer::Designer;
use crate::{check, open};

#[test]
fn a_rebuild_while_the_pack_is_open_is_hers_and_any_other_change_is_asked_about() {
    let sandbox = Sandbox::default();
    let build = |word: &str| {
        let library = probe(&[&format!(r#"ID=WD_TEXT("{word}")"#)]);
        sandbox.write(&format!("it/{}", library_name("it")), library)
    };
    build("first").pack("it", "library: it").write("it/monsters/it.yaml", "behaviours: second");
    sandbox.run(&["trust", "it"]);
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    assert!(designer.0.query_by_label("Run it").is_none());
    build("second");
    designer.wait_for("No problems");
    drop(designer);
    assert!(sandbox.run(&["trust", "it"]).1.contains("already agreed"));

    build("third");
    assert!(Designer::new(&sandbox, Some(open(&sandbox))).0.query_by_label("Run it").is_some());
}

#[test]
fn an_installed_library_is_asked_about_only_if_the_pack_requires_it() {
    let sandbox = Sandbox::default();
    let witness = format!(r#"ON_LOAD=fclose(fopen("{}", "w"))"#, sandbox.path("ran").display());
    sandbox.write(&format!("home/packs/{}", library_name("gift")), probe(&[&witness]));
    assert_eq!(check(&sandbox, &open(sandbox.pack("it", ""))).untrusted, []);
    let mut designer = Designer::new(&sandbox, Some(open(sandbox.pack("it", "requires: [probe]"))));
    assert!(!sandbox.path("ran").exists());
    designer.click("Run it");
    designer.wait_for("No problems");
    assert!(sandbox.run(&["list"]).1.contains("probe:count"));
}

#[test]
fn a_module_runs_unasked_in_place_of_a_library_and_a_new_one_takes_effect() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "library: it").write(&format!("it/{}", library_name("it")), probe(&[]));
    sandbox.write("it/it.wasm", module_bytes("blink_bat"));
    sandbox.write("it/objects/it.yaml", "behaviours: tally");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    assert!(designer.0.query_by_label("Run it").is_none());
    assert!(!check(&sandbox, &open(&sandbox)).is_playable, "this module has no `tally`");
    sandbox.write("it/it.wasm", module_bytes("runaway_library"));
    designer.wait_for("No problems");
}
