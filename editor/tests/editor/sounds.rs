//! A pack's sounds.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use waydown_editor::model::rename;
use waydown_tests::{Sandbox, base_registry};

use crate::designer::Designer;
use crate::{check, open};

fn wav(name: &str) -> Vec<u8> {
    base_registry().catalog.packs[0].files.read(&format!("sounds/{name}.wav"), 1 << 20).unwrap()
}

#[test]
fn a_dropped_wav_is_added_saved_and_removed_and_a_bad_one_is_refused() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("snake.hurt.wav", wav("won"));
    sandbox.write("hrut.wav", wav("won")).write("heal.wav", "noise");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    for (name, cause) in [("hrut.wav", "is not a cue"), ("heal.wav", "not a whole WAV or Ogg")] {
        designer.drop_file(&sandbox, name);
        designer.wait_for(cause);
        designer.click("OK");
    }
    designer.drop_file(&sandbox, "snake.hurt.wav");
    designer.wait_for("Hear snake.hurt");
    designer.wait_for("Sounds •");
    designer.press(Modifiers::COMMAND, Key::S);
    assert_eq!(std::fs::read(sandbox.path("it/sounds/snake.hurt.wav")).unwrap(), wav("won"));
    designer.click("Remove snake.hurt");
    assert_eq!(designer.paths(), ["pack.yaml"]);
}

#[test]
fn a_broken_sounds_warning_leads_to_it_and_a_new_one_is_named_by_its_id_and_cue() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/sounds/odd.WAV", "noise");
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    designer.click("this sound is passed over");
    designer.click("Remove odd");
    assert_eq!(designer.paths(), ["pack.yaml"]);

    designer.0.get_by_role_and_label(Role::ComboBox, "For").click();
    designer.settle();
    designer.enter("snake");
    designer.click("Add a sound…");
    designer.wait_for("Choose a sound for snake.step");
}

#[test]
fn a_renamed_monster_takes_its_sounds_along_but_not_its_namesakes() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/monsters/vole.yaml", "health: 1");
    for name in ["vole.hurt", "vole.status", "hurt"] {
        sandbox.write(&format!("it/sounds/{name}.wav"), wav("won"));
    }
    let mut document = open(&sandbox);
    let registry = check(&sandbox, &document).registry;
    rename::file(&mut document, &registry.catalog, "monsters/vole.yaml", "Mole").unwrap();
    let sounds: Vec<&str> = document.paths().filter_map(|it| it.strip_prefix("sounds/")).collect();
    assert_eq!(sounds, ["hurt.wav", "mole.hurt.wav", "vole.status.wav"]);
}
