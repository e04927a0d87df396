//! Sets, dropped files and problem reports.

use std::fs;
use std::path::PathBuf;

use waydown_saves::{Playback, Save};

use super::*;

/// Two add-ons that both change the Princess, and one of which has an option.
pub fn write_add_ons(folder: &Path) {
    for (id, name, health, more) in [
        ("a", "Ants", 50, "options: {id: hordes, name: Hordes, help: More of them.}"),
        ("b", "Bees", 60, "author: Meadow Works, credits: Wings by the hive., optional: wasps"),
    ] {
        fs::create_dir_all(folder.join(id).join("monsters")).unwrap();
        fs::write(
            folder.join(id).join("pack.yaml"),
            format!("{{format: 1, id: {id}, name: {name}, version: 1.0.0, {more}}}"),
        )
        .unwrap();
        fs::write(
            folder.join(id).join("monsters/her.yaml"),
            format!("{{extends: base:princess, replaces: base:princess, health: {health}}}"),
        )
        .unwrap();
    }
}

fn only_file(home: &TempDir, folder: &str) -> PathBuf {
    fs::read_dir(home.path().join(folder)).unwrap().next().unwrap().unwrap().path()
}

#[test]
fn a_set_is_ordered_named_and_exported_and_a_friend_is_told_what_she_lacks_until_she_drops_it_in() {
    let (home, hers) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    write_add_ons(&home.path().join("packs"));
    let mut sitting = Sitting::new(&home);
    sitting.click(&["New game", "Waydown", "Packs: All that are on", "Hordes"]);
    sitting.keys("ArrowDown");
    assert!(sitting.shows("loses to that of Bees"));
    sitting.keys("ArrowRight");
    assert!(sitting.shows("wins over that of Bees"));
    sitting.click(&["Keep as a new set…"]);
    ["h", "i"].into_iter().for_each(|it| sitting.key("KeyH", it));
    sitting.click(&["Keep it", "Export with a seed", "OK", "Close"]);
    drop(sitting);

    let mut sitting = Sitting::new(&home);
    sitting.click(&["New game", "Waydown"]);
    assert!(sitting.shows("Packs: hi"));
    sitting.click(&["Begin"]);
    let played = |sitting: &Sitting| {
        let game = &sitting.app().current.run.game;
        let packs: Vec<_> = game.registry().editions.iter().map(|it| it.id.clone()).collect();
        (packs.join(" "), game.world().hero().max_health, game.world().variables.get("hordes"))
    };
    assert_eq!(played(&sitting), ("base b a".into(), 50, 1));

    let (set, mut friend) = (only_file(&home, "sets"), Sitting::new(&hers));
    friend.session.drop_file(&set, 0.0);
    assert!(friend.shows("`a` 1.0.0") && friend.shows("`b` 1.0.0"));
    for (pack, answer) in [
        ("a", "Installed"),
        ("b", "Installed"),
        ("b", "is there already"),
        ("a/monsters", "not a pack"),
    ] {
        friend.click(&["OK"]);
        friend.session.drop_file(&home.path().join("packs").join(pack), 0.0);
        assert!(friend.shows(answer), "{:?}", friend.texts());
        friend.reloads.send(Sitting::packs(&hers, PACK)).unwrap();
        friend.pause();
    }
    friend.session.drop_file(&set, 0.0);
    friend.click(&["Play it"]);
    assert_eq!(played(&friend), played(&sitting));
}

#[test]
fn a_report_opens_as_the_save_and_as_the_replay_and_holds_no_path_of_hers() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["New game", "Test", "Begin"]);
    sitting.keys("Space Space");
    let run = &mut sitting.session.interface.context.current.run;
    run.scene.remark(&format!("See {}", home.path().join("runs").display()), &run.game, 0.0);
    sitting.click(&["Menu", "Report a problem"]);

    let (path, loaded) = (only_file(&home, "reports"), &sitting.app().loaded);
    let mut playback = Playback::open(&path, loaded).unwrap();
    assert_eq!((playback.verify().unwrap(), playback.length()), (None, 2));
    assert_eq!(
        Save::read(&path).unwrap().resume(loaded).unwrap().game.hash(),
        sitting.app().current.run.game.hash()
    );
    let zip = PackFiles::all_in_zip(&path).unwrap().remove(0);
    assert_eq!(Vec::from_iter(zip.list("").unwrap()), ["log.txt", "packs.txt", "replay", "save"]);
    assert!(String::from_utf8(zip.read("log.txt", 9999).unwrap()).unwrap().contains("See ~/runs"));
}

#[test]
fn the_title_shows_before_the_installed_packs_and_a_key_waits_for_them() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.session.is_loading = true;
    assert!(sitting.shows("New game"));
    write_add_ons(&home.path().join("packs"));
    sitting.reloads.send(Sitting::packs(&home, PACK)).unwrap();
    sitting.handle(DeviceEvent::KeyDown(KeyPress::of("ArrowDown")));
    assert!(sitting.app().loaded.registry.catalog.pack("b").is_some());
}
