//! What an export checks, adds and leaves out.

use waydown_content::{Cover, Image, PackFiles};
use waydown_editor::model::export::Export;
use waydown_lab::Progress;
use waydown_tests::{Sandbox, Stage};

use crate::import_command::{import, write_bat_sheet};
use crate::{encode_png, export, open, surroundings};

fn exported(sandbox: &Sandbox) -> PackFiles {
    export(sandbox, &open(sandbox), &sandbox.path("it.zip")).unwrap();
    PackFiles::all_in_zip(&sandbox.path("it.zip")).unwrap().remove(0)
}

#[test]
fn a_zip_gets_a_cover_with_the_packs_monster_in_it_and_no_path_of_the_designers() {
    let sandbox = Sandbox::default();
    write_bat_sheet(sandbox.pack("it", "").write("it/monsters/bat.yaml", ""), 255, &[]);
    assert_eq!(import(&sandbox, &["Bat.json"]).0, 0);
    let zip = exported(&sandbox);
    let cover = Cover::read(&zip).unwrap().unwrap();
    assert_eq!(
        cover.pixels().filter(|it| it.0 == [255; 4]).count(),
        4,
        "the bat is 2 x 2, and white"
    );
    assert!(
        !String::from_utf8(zip.read("sprites/bat.yaml", 9999).unwrap())
            .unwrap()
            .contains("Bat.json")
    );

    let own = encode_png(&Image::from_pixel(3, 3, [7; 4].into()));
    sandbox.write("it/cover.png", &own);
    assert_eq!(exported(&sandbox).read("cover.png", 9999).unwrap(), own);

    sandbox.write("it/cover.png", encode_png(&Image::new(2049, 1)));
    assert_eq!(Cover::read(&exported(&sandbox)).unwrap().unwrap(), cover);
    let (code, _, warning) = sandbox.run(&["check", "it"]);
    assert!(code == 0 && warning.contains("the limit for a cover is 2048 x 2048"), "{warning}");
}

#[test]
fn nothing_is_written_if_a_scenario_fails_or_the_export_is_cancelled() {
    let (sandbox, zip) = (Sandbox::default(), "it.zip");
    let scenario = |outcome| {
        Stage::layout(&["@>"], "") + &format!("moves: e\nexpect: {{outcome: {outcome}}}\n")
    };
    sandbox.pack("it", "").write("it/scenarios/dash.yaml", scenario("dead"));
    let refusal = export(&sandbox, &open(&sandbox), &sandbox.path(zip)).unwrap_err().to_string();
    assert!(refusal.contains("dash.yaml"), "{refusal}");

    sandbox.write("it/scenarios/dash.yaml", scenario("won"));
    let cancelled = Progress::default();
    cancelled.cancel();
    assert!(
        Export::load(&surroundings(&sandbox), &open(&sandbox))
            .write(&sandbox.path(zip), &cancelled)
            .is_err()
    );
    assert!(!sandbox.path(zip).exists());
    assert_eq!(export(&sandbox, &open(&sandbox), &sandbox.path(zip)).unwrap(), 1);
}

#[test]
fn an_export_is_compared_with_the_last_even_after_the_pack_is_renamed() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/monsters/elk.yaml", "{}");
    let breaks = || Export::load(&surroundings(&sandbox), &open(&sandbox)).breaks();
    assert!(breaks().is_empty());
    exported(&sandbox);
    std::fs::rename(sandbox.path("it/monsters/elk.yaml"), sandbox.path("it/monsters/moose.yaml"))
        .unwrap();
    sandbox.write("it/pack.yaml", "{format: 1, id: woods, name: Woods, version: 9.0.0, was: it}");
    assert!(matches!(&breaks()[..], [one] if one.contains("`it:elk` is gone")), "{:?}", breaks());
    sandbox.write("it/monsters/moose.yaml", "was: elk");
    assert!(breaks().is_empty());
}
