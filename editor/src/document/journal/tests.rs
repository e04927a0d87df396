use super::*;
use crate::document::{Document, File};
use waydown_tests::{Sandbox, base_loader};

const OLD: [(&str, &str); 3] =
    [("monsters/elk.yaml", "health: 1"), ("rooms/a.yaml", "name: A"), ("rooms/b.yaml", "name: B")];
const NEW: [(&str, &str); 3] =
    [("objects/yak.yaml", "z: 1"), ("rooms/a.yaml", "name: AA"), ("rooms/b.yaml", "name: BB")];
/// Staging, committing, and one for each file.
const STEPS: usize = 6;

fn open(sandbox: &Sandbox) -> Document {
    Document::open(&sandbox.path("it"), &sandbox.home()).unwrap()
}

/// A pack whose editor died this many steps into a save.
fn killed_after(steps: usize) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "");
    for (path, text) in OLD {
        sandbox.write(&format!("it/{path}"), text);
    }
    let edits = NEW.map(|(path, text)| (path, Some(text.as_bytes())));
    let edits = || edits.into_iter().chain([(OLD[0].0, None)]);
    let mut document = open(&sandbox);
    document.change(edits().map(|(path, bytes)| (path.into(), bytes.map(File::new)))).unwrap();
    document.keep_recovery().unwrap();

    let changes = edits().map(|(path, bytes)| (path.into(), bytes)).collect();
    let mut journal = Journal::begin(&document.root, &changes).unwrap();
    for step in 0..steps {
        match step {
            0 => journal.stage(&changes),
            1 => journal.commit(),
            _ => journal.carry_out(&journal.entries[step - 2]),
        }
        .unwrap();
    }
    sandbox
}

/// Every file but the manifest, hidden ones included.
fn assert_holds(sandbox: &Sandbox, expected: [(&str, &str); 3]) {
    let mut found = Vec::new();
    for folder in ["", "monsters/", "objects/", "rooms/"] {
        for entry in fs::read_dir(sandbox.path("it").join(folder)).into_iter().flatten().flatten() {
            let path = format!("{folder}{}", entry.file_name().display());
            found.extend(fs::read_to_string(entry.path()).ok().map(|text| (path, text)));
        }
    }
    found.retain(|(path, _)| path != "pack.yaml");
    found.sort();
    assert_eq!(found, expected.map(|(path, text)| (path.to_owned(), text.to_owned())));
}

#[test]
fn a_save_that_is_killed_at_any_step_leaves_the_old_pack_and_the_edits_or_else_the_new_pack() {
    for steps in 0..=STEPS {
        let sandbox = killed_after(steps);
        let is_committed = steps >= 2;
        assert_eq!(open(&sandbox).can_recover(), !is_committed, "{steps}");
        assert_holds(&sandbox, if is_committed { NEW } else { OLD });
    }
}

#[test]
fn the_game_loads_the_old_pack_or_says_that_it_is_half_saved_until_the_editor_opens_it() {
    let sandbox = Sandbox::default();
    let is_refused = |sandbox: &Sandbox| {
        let loaded = base_loader().paths([sandbox.path("it")]).load();
        let mut problems = loaded.reports.iter().flat_map(|it| &it.problems);
        let is_told = problems.any(|it| it.cause.contains("half saved"));
        assert_eq!(is_told, loaded.registry.catalog.pack("it").is_none());
        is_told
    };
    let root = sandbox.pack("it", "").path("it").canonicalize().unwrap();
    let changes = ["monsters/a.yaml", "monsters/b.yaml"].map(|it| (it.into(), Some(&b"z: 1"[..])));
    let changes = BTreeMap::from(changes);
    let mut journal = Journal::begin(&root, &changes).unwrap();
    journal.stage(&changes).unwrap();
    assert!(!is_refused(&sandbox));
    journal.commit().and_then(|()| journal.carry_out(&journal.entries[0])).unwrap();
    drop(journal);
    assert!(is_refused(&sandbox));
    open(&sandbox);
    assert!(!is_refused(&sandbox));
}

#[test]
fn a_file_that_was_changed_after_the_kill_stays_and_is_asked_about() {
    let sandbox = killed_after(3);
    sandbox.write("it/rooms/b.yaml", "name: Mine");
    let mut document = open(&sandbox);
    assert_holds(&sandbox, [NEW[0], NEW[1], ("rooms/b.yaml", "name: Mine")]);
    document.recover().unwrap();
    assert_eq!(document.conflict(), Some("rooms/b.yaml"));
    document.resolve_conflict("rooms/b.yaml", true).and_then(|()| document.save()).unwrap();
    assert_holds(&sandbox, NEW);
}

#[test]
fn a_save_under_way_is_left_to_its_own_program() {
    let sandbox = Sandbox::default();
    let root = sandbox.pack("it", "").path("it").canonicalize().unwrap();
    let changes = BTreeMap::from([("a.txt".into(), Some(&b"a"[..]))]);
    let mut journal = Journal::begin(&root, &changes).unwrap();
    journal.stage(&changes).unwrap();
    open(&sandbox);
    assert!(staged_path(&root.join("a.txt")).exists() && root.join(NAME).exists());
}

#[test]
fn a_journal_reaches_nothing_outside_the_pack() {
    let sandbox = Sandbox::default();
    let journal = r#"[{"path": "../mine.txt", "is_deleted": true, "old": HASH}]"#;
    let journal = journal.replace("HASH", &xxh3_64(b"mine").to_string()) + COMMITTED;
    sandbox.pack("it", "").write("mine.txt", "mine").write(&format!("it/{NAME}"), journal);
    stage(&sandbox.path("mine.txt"), b"").unwrap();
    open(&sandbox);
    assert!(sandbox.path("mine.txt").exists() && !sandbox.path("it").join(NAME).exists());
}

#[test]
fn a_file_is_deleted_before_one_whose_name_differs_only_in_case_is_written() {
    let sandbox = Sandbox::default();
    let root = sandbox.write("it/elk.yaml", "").path("it");
    let changes = BTreeMap::from([("Elk.yaml".into(), Some(&b""[..])), ("elk.yaml".into(), None)]);
    let journal = Journal::begin(&root, &changes).unwrap();
    assert_eq!(journal.entries.iter().map(|it| it.is_deleted).collect::<Vec<_>>(), [true, false]);
    assert_ne!(staged_path(&root.join("Elk.yaml")), staged_path(&root.join("elk.yaml")));
}
