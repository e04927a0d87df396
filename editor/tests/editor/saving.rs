//! Saves and undo steps are whole.

use std::fs;

use waydown_editor::document::{File, Yaml};
use waydown_editor::model::rename;
use waydown_tests::{Sandbox, Stage};

use crate::{check, on_disk, open};

#[test]
fn an_undo_step_that_an_outside_change_touches_is_dropped_whole() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/monsters/elk.yaml", "health: 1\n");
    for room in ["a", "b"] {
        sandbox.write(&format!("it/rooms/{room}.yaml"), Stage::layout(&["@e"], "e: elk"));
    }
    let mut document = open(&sandbox);
    for path in ["objects/cup.yaml", "rooms/b.yaml"] {
        let value = document.yaml(path).cloned().unwrap_or_default();
        document.set(path, &value.with("name", Yaml::scalar("Named"))).unwrap();
        document.end_undo_step();
    }
    let registry = check(&sandbox, &document).registry;
    rename::file(&mut document, &registry.catalog, "monsters/elk.yaml", "Yak").unwrap();
    document.save().unwrap();
    sandbox.write("it/rooms/a.yaml", on_disk(&sandbox, "rooms/a.yaml") + "# mine\n");
    document.reload_changed_files();

    document.undo();
    assert_eq!(document.unsaved(), ["objects/cup.yaml"]);
    assert!(!document.can_undo());
}

#[test]
fn a_file_gives_way_to_one_whose_name_differs_only_in_case() {
    let sandbox = Sandbox::default();
    let mut document = open(sandbox.pack("it", "").write("it/monsters/Elk.yaml", "health: 1"));
    let new = ("monsters/elk.yaml".into(), Some(File::new(&b"health: 2"[..])));
    document.change([("monsters/Elk.yaml".into(), None), new]).unwrap();
    document.save().unwrap();
    document.reload_changed_files();
    assert_eq!(document.paths().collect::<Vec<_>>(), ["monsters/elk.yaml", "pack.yaml"]);
    assert_eq!(on_disk(&sandbox, "monsters/elk.yaml"), "health: 2");
}

#[cfg(unix)]
#[test]
fn a_save_may_have_more_files_than_can_be_open_at_once() {
    const IS_LIMITED: &str = "WAYDOWN_TEST_FEW_DESCRIPTORS";
    if std::env::var_os(IS_LIMITED).is_none() {
        let mut again = std::process::Command::new("sh");
        again.args(["-c", "ulimit -n 32 && exec \"$0\" more_files_than_can_be_open"]);
        let run =
            again.arg(std::env::current_exe().unwrap()).env(IS_LIMITED, "1").output().unwrap();
        let report = String::from_utf8_lossy(&run.stdout);
        return assert!(report.contains("ok. 1 passed"), "{report}");
    }
    let sandbox = Sandbox::default();
    let mut document = open(sandbox.pack("it", ""));
    let file = |number| (format!("objects/{number}.yaml"), Some(File::new(&b"z: 1"[..])));
    document.change((0..50).map(file)).and_then(|()| document.save()).unwrap();
    assert_eq!(fs::read_dir(sandbox.path("it/objects")).unwrap().count(), 50);
}

#[cfg(unix)]
#[test]
fn a_saved_file_keeps_its_mode_and_a_zip_over_a_link_gets_an_ordinary_one() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/objects/cup.yaml", "z: 1").write("old.zip", "old");
    let mode = |path| sandbox.path(path).symlink_metadata().unwrap().permissions().mode() & 0o777;
    fs::set_permissions(sandbox.path("it/objects/cup.yaml"), PermissionsExt::from_mode(0o640))
        .unwrap();
    let mut document = open(&sandbox);
    document.set("objects/cup.yaml", &Yaml::parse("z: 2")).and_then(|()| document.save()).unwrap();
    assert_eq!(mode("it/objects/cup.yaml"), 0o640);

    symlink("old.zip", sandbox.path("it.zip")).unwrap();
    crate::export(&sandbox, &document, &sandbox.path("it.zip")).unwrap();
    assert_eq!(mode("it.zip"), mode("old.zip"));
    assert_eq!(on_disk(&sandbox, "../old.zip"), "old");
}

#[test]
fn edits_that_cannot_be_kept_are_asked_about_before_stopping() {
    let sandbox = Sandbox::default();
    sandbox.write("home/editor", "a file where the folder should be");
    let mut designer = crate::designer::Designer::in_room(&sandbox, &["@.."], "");
    assert!(designer.0.state_mut().prepare_to_stop());
    designer.paint(&[(3, 1)]);
    assert!(!designer.0.state_mut().prepare_to_stop());
    designer.click("Save and close");
    assert!(on_disk(&sandbox, "rooms/hall.yaml").contains("#@.##"));
}
