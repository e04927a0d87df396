//! Whatever could cost a run: leaving it when it cannot be saved, and reloading its packs.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use waydown_saves::{Listing, Save};

use super::{PACK, Sitting};

fn at_turn_one(home: &TempDir) -> (Sitting, PathBuf) {
    let mut sitting = Sitting::new(home);
    sitting.click(&["New game", "Test", "Begin", "Wait"]);
    sitting.session.interface.context.current.save_now().unwrap();
    let folder = Listing::all(&sitting.app().home).remove(0).path;
    (sitting, folder)
}

fn turn_and_version(save: PathBuf) -> (u32, String) {
    let mut summary = Save::read(&save).unwrap().summary;
    (summary.turn, summary.packs.pop().unwrap().version)
}

/// Version 2.0.0, in which the charm that she carries has another id.
fn rename_the_charm(sitting: &mut Sitting, home: &TempDir) {
    let (mut pack, manifest) = (PACK, PACK[0].1.replace("charm", "amulet").replace("1.0", "2.0"));
    (pack[0].1, pack[5].0) = (manifest.leak(), "objects/amulet.yaml");
    sitting.reloads.send(Sitting::packs(home, pack)).unwrap();
    sitting.pause();
}

#[test]
fn every_way_of_leaving_asks_while_the_run_cannot_be_saved() {
    let home = TempDir::new().unwrap();
    let (mut sitting, folder) = at_turn_one(&home);
    fs::create_dir(folder.join("save.new")).unwrap();
    sitting.click(&["Wait"]);
    // The menu's buttons move when the failure is first known, so that must not come between clicks.
    sitting.session.interface.context.current.save_now().unwrap_err();
    sitting.click(&["Menu", "Quit"]);
    assert!(sitting.shows("at turn 1") && !sitting.session.wants_to_quit());
    sitting.click(&["Stay"]);
    assert!(sitting.shows("not being saved") && !sitting.shows("saves itself"));
    sitting.click(&["Title", "Try again", "Stay", "Resume"]);
    (0..2).for_each(|_| sitting.session.ask_to_quit(0.0));
    sitting.click(&["Stay"]);
    assert!(sitting.shows("Explore") && !sitting.session.wants_to_quit());

    sitting.session.ask_to_quit(0.0);
    fs::remove_dir(folder.join("save.new")).unwrap();
    sitting.click(&["Try again"]);
    assert!(sitting.session.wants_to_quit());
    assert_eq!(turn_and_version(folder.join("save")).0, 2);
}

#[test]
fn a_run_that_never_could_be_saved_is_not_said_to_have_a_save() {
    for leaves_anyway in [true, false] {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("runs"), "").unwrap();
        let mut sitting = Sitting::new(&home);
        sitting.click(&["New game", "Test", "Begin"]);
        // The menu grows when it learns of the trouble, which must not come between aiming and clicking.
        assert!(sitting.session.interface.context.current.save_now().is_err());
        sitting.click(&["Menu", "Quit"]);
        assert!(sitting.shows("no save yet") && !sitting.shows("last save"));
        if leaves_anyway {
            sitting.click(&["Leave anyway"]);
        }
        assert_eq!(sitting.session.wants_to_quit(), leaves_anyway);
        assert_eq!(sitting.session.close().is_ok(), leaves_anyway);
    }
}

#[test]
fn a_harmless_reload_asks_nothing_and_keeps_a_copy() {
    let home = TempDir::new().unwrap();
    let (mut sitting, folder) = at_turn_one(&home);
    sitting.change_layout(&home);
    assert!(sitting.shows("Restart?"));
    assert_eq!(turn_and_version(folder.join("save.original-1")), (1, "1.0.0".into()));
}

#[test]
fn a_reload_that_loses_something_is_taken_only_if_she_agrees() {
    for (answer, version) in [("Keep the old", "1.0.0"), ("Take the new", "2.0.0")] {
        let home = TempDir::new().unwrap();
        let (mut sitting, folder) = at_turn_one(&home);
        rename_the_charm(&mut sitting, &home);
        assert!(sitting.shows("`test:charm`"));
        sitting.click(&[answer, "Wait"]);
        rename_the_charm(&mut sitting, &home);
        sitting.click(&["Wait"]);
        sitting.session.close().unwrap();
        assert_eq!(turn_and_version(folder.join("save")), (3, version.into()));
        let copy = Some(folder.join("save.original-1")).filter(|it| it.exists());
        assert_eq!(copy.map(turn_and_version), (version == "2.0.0").then(|| (1, "1.0.0".into())));
    }
}

#[test]
fn the_question_goes_once_the_files_are_put_back() {
    let home = TempDir::new().unwrap();
    let (mut sitting, _) = at_turn_one(&home);
    rename_the_charm(&mut sitting, &home);
    sitting.keys("Space");
    sitting.reloads.send(Sitting::packs(&home, PACK)).unwrap();
    sitting.pause();
    assert!(sitting.shows("Explore") && sitting.app().current.run.game.world().turn == 1);
}

#[test]
fn no_reload_is_taken_while_no_copy_can_be_kept() {
    let home = TempDir::new().unwrap();
    let (mut sitting, folder) = at_turn_one(&home);
    fs::create_dir(folder.join("save.new")).unwrap();
    sitting.click(&["Wait"]);
    sitting.change_layout(&home);
    assert!(sitting.shows("keeps its packs") && !sitting.shows("Restart?"));
}
