//! Nothing is lost: saving, outside changes, crashes and second editors.

use std::fs;

use waydown_editor::document::{Document, EditError, Yaml};
use waydown_tests::Sandbox;

use crate::{on_disk, open};

const RAT: &str = "monsters/rat.yaml";
const BAT: &str = "monsters/bat.yaml";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox
        .pack("it", "")
        .write("it/monsters/rat.yaml", "health: 1 # weak\n")
        .write("it/monsters/bat.yaml", "health: 2\n");
    sandbox
}

fn set_health(document: &mut Document, path: &str, health: i32) -> Result<(), EditError> {
    let value = document.yaml(path).cloned().unwrap_or_default();
    document.set(path, &value.with("health", Yaml::scalar(health)))
}

#[test]
fn saving_touches_only_changed_files_and_keeps_what_no_plugin_here_declares() {
    let sandbox = sandbox();
    let foreign = "health: 1\nbehaviours: [{id: gone:blink, range: 3}]\n";
    sandbox.write("it/monsters/rat.yaml", foreign);
    let (mut document, before) = (open(&sandbox), waydown_host::stamps(&sandbox.path("it")));
    set_health(&mut document, RAT, 70).unwrap();
    document.save().unwrap();
    assert_eq!(on_disk(&sandbox, RAT), foreign.replace("health: 1", "health: 70"));
    let after = waydown_host::stamps(&sandbox.path("it"));
    assert_eq!(
        after.keys().filter(|path| after.get(*path) != before.get(*path)).collect::<Vec<_>>(),
        [RAT]
    );
}

#[test]
fn if_one_file_cannot_be_written_none_is_and_the_edits_stay() {
    let sandbox = sandbox();
    let mut document = open(&sandbox);
    [BAT, RAT].into_iter().for_each(|path| set_health(&mut document, path, 7).unwrap());
    let mut permissions = sandbox.path("it/monsters/rat.yaml").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("it/monsters/rat.yaml"), permissions).unwrap();
    assert!(document.save().unwrap_err().to_string().ends_with("rat.yaml: permission denied"));
    assert_eq!(
        (on_disk(&sandbox, BAT), document.unsaved()),
        ("health: 2\n".to_owned(), vec![BAT.to_owned(), RAT.to_owned()])
    );
    assert_eq!(
        fs::read_dir(sandbox.path("it/monsters")).unwrap().count(),
        2,
        "no staged copy is left behind"
    );
}

#[test]
fn a_file_changed_outside_reloads_unless_it_has_edits_and_then_the_user_chooses() {
    for (keep_mine, saved) in [(true, "health: 7 # weak\n"), (false, "health: 300\n")] {
        let sandbox = sandbox();
        let mut document = open(&sandbox);
        set_health(&mut document, RAT, 7).unwrap();
        sandbox
            .write("it/monsters/rat.yaml", "health: 300\n")
            .write("it/monsters/bat.yaml", "health: 400\n");
        assert!(matches!(document.save(), Err(EditError::Conflict(path)) if path == RAT));
        assert_eq!(
            (document.yaml(BAT), on_disk(&sandbox, RAT).as_str()),
            (Some(&Yaml::parse("health: 400")), "health: 300\n")
        );
        document.resolve_conflict(RAT, keep_mine).and_then(|()| document.save()).unwrap();
        assert_eq!(on_disk(&sandbox, RAT), saved);
    }
}

#[test]
fn a_file_that_does_not_parse_is_never_overwritten_and_the_rest_stays_editable() {
    let sandbox = sandbox();
    let mut document = open(&sandbox);
    set_health(&mut document, RAT, 7).and_then(|()| document.save()).unwrap();
    sandbox.write("it/monsters/rat.yaml", "health: [");
    document.reload_changed_files();
    document.undo();
    assert!(matches!(set_health(&mut document, RAT, 8), Err(EditError::Unreadable(_))));
    set_health(&mut document, BAT, 9).and_then(|()| document.save()).unwrap();
    assert_eq!([on_disk(&sandbox, RAT), on_disk(&sandbox, BAT)], ["health: [", "health: 9\n"]);
    assert_eq!(crate::check(&sandbox, &document).registry.catalog.kinds["it:bat"].health.low, 9);
}

#[test]
fn edits_that_were_never_saved_are_offered_at_the_next_start() {
    let sandbox = sandbox();
    let mut document = open(&sandbox);
    set_health(&mut document, RAT, 7).unwrap();
    document.change([(BAT.to_owned(), None)]).and_then(|()| document.keep_recovery()).unwrap();
    drop(document);
    // Merely opening it again must not lose them.
    open(&sandbox).keep_recovery().unwrap();

    let mut document = open(&sandbox);
    assert!(document.can_recover());
    document.recover().and_then(|()| document.save()).unwrap();
    assert_eq!(
        (on_disk(&sandbox, RAT).as_str(), sandbox.path("it/monsters/bat.yaml").exists()),
        ("health: 7 # weak\n", false)
    );
    drop(document);
    assert!(!open(&sandbox).can_recover());
}

#[test]
fn a_second_editor_is_read_only() {
    let sandbox = sandbox();
    let first = open(&sandbox);
    assert!(
        !first.is_read_only()
            && matches!(set_health(&mut open(&sandbox), RAT, 7), Err(EditError::ReadOnly))
    );
}

#[test]
fn an_export_is_checked_and_loads_from_a_friends_packs_folder() {
    let (sandbox, friend) = (sandbox(), Sandbox::default());
    let (mut document, zip) = (open(&sandbox), friend.path("home/packs/it.zip"));
    set_health(&mut document, RAT, 0).unwrap();
    assert!(
        crate::export(&sandbox, &document, &zip).unwrap_err().to_string().contains("rat.yaml:1:9")
            && !zip.exists()
    );
    set_health(&mut document, RAT, 77)
        .and_then(|()| crate::export(&sandbox, &document, &zip))
        .unwrap();
    assert_eq!(
        friend.json(&["script", "--monster", "rat", "--moves", ""])["things"][1]["health"],
        77
    );
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_only_while_it_stays_in_the_pack() {
    use std::os::unix::fs::symlink;

    for (link, leads_to, edited) in [
        ("sprites", "elsewhere", "sprites/new.yaml"),
        ("sprites", "elsewhere", "sprites/deeper/new.yaml"),
        ("sprites", "nowhere", "sprites/new.yaml"),
        ("monsters/old.yaml", "elsewhere/old.yaml", "monsters/old.yaml"),
    ] {
        let sandbox = sandbox();
        sandbox.write("elsewhere/old.yaml", "theirs");
        symlink(sandbox.path(leads_to), sandbox.path("it").join(link)).unwrap();
        let mut document = open(&sandbox);
        [BAT, edited].into_iter().for_each(|path| set_health(&mut document, path, 7).unwrap());
        let refusal = document.save().unwrap_err().to_string();
        assert!(refusal.contains(&format!("{link} is a link that leads out")), "{refusal}");
        assert_eq!(fs::read_dir(sandbox.path("elsewhere")).unwrap().count(), 1);
        assert_eq!(on_disk(&sandbox, "../elsewhere/old.yaml"), "theirs");
        assert_eq!(on_disk(&sandbox, BAT), "health: 2\n");
    }

    let (sandbox, twin) = (sandbox(), "monsters/twin.yaml");
    symlink("bat.yaml", sandbox.path("it").join(twin)).unwrap();
    let mut document = open(&sandbox);
    set_health(&mut document, twin, 7).and_then(|()| document.save()).unwrap();
    assert_eq!(on_disk(&sandbox, BAT), "health: 7\n");
    document.change([(twin.to_owned(), None)]).and_then(|()| document.save()).unwrap();
    assert_eq!(on_disk(&sandbox, BAT), "health: 7\n");
}

#[test]
fn a_file_too_large_to_read_is_left_alone_and_the_rest_is_saved() {
    let (sandbox, huge) = (sandbox(), "monsters/huge.yaml");
    let size = waydown_content::limits::BINARY_BYTES + 1;
    fs::File::create(sandbox.path("it").join(huge)).unwrap().set_len(size).unwrap();
    let mut document = open(&sandbox);
    assert_eq!(document.left_out().map(|(path, _)| path).collect::<Vec<_>>(), [huge]);
    set_health(&mut document, BAT, 7).and_then(|()| document.save()).unwrap();
    assert_eq!(on_disk(&sandbox, BAT), "health: 7\n");
    set_health(&mut document, huge, 7).unwrap();
    assert!(matches!(document.save(), Err(EditError::LeftOut { path, .. }) if path == huge));
}
