use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::path::Path;
use std::time::Instant;

use tempfile::TempDir;

use super::*;

/// Only a broken run waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Disk(TempDir);

impl Disk {
    fn with(files: &[&str]) -> Self {
        let disk = Self(TempDir::new().unwrap());
        for file in files {
            disk.write(file);
        }
        disk
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(relative)
    }

    /// Makes the file a byte longer, so that its stamp differs however coarse the clock is.
    fn write(&self, relative: &str) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let length = path.metadata().map_or(0, |it| it.len());
        fs::write(path, vec![0; length as usize + 1]).unwrap();
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    #[cfg(unix)]
    fn link(&self, link: &str, target: &str) {
        std::os::unix::fs::symlink(target, self.path(link)).unwrap();
    }

    fn watch(&self, named: &[&str]) -> Watch {
        Watch::new(named.iter().map(|it| self.path(it)).collect(), self.path("data/home").into())
    }
}

/// Asks until the watch is listening, and so would learn of a change only by a notification.
#[track_caller]
fn settle(watch: &mut Watch) {
    for _ in 0..3 {
        assert!(!watch.has_changed());
    }
    assert!(watch.listener.is_some());
}

#[track_caller]
fn assert_reports(watch: &mut Watch, change: impl FnOnce()) {
    settle(watch);
    change();
    let start = Instant::now();
    while !watch.has_changed() {
        assert!(start.elapsed() < PATIENCE, "the change was never reported");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Waits for a notification, which leaves the watch as it is after hearing one.
fn first_heard(watch: &mut Watch) -> Vec<PathBuf> {
    watch.listener.take().unwrap().heard.recv_timeout(PATIENCE).unwrap().unwrap().paths
}

#[test]
fn a_burst_of_writes_is_reported_once_it_has_ended() {
    let disk = Disk::with(&["it/pack.yaml"]);
    let mut watch = disk.watch(&["it"]);
    settle(&mut watch);
    disk.write("it/pack.yaml");
    first_heard(&mut watch);
    for _ in 0..5 {
        disk.write("it/pack.yaml");
        assert!(!watch.has_changed());
    }
    assert_eq!([(); 3].map(|()| watch.has_changed()), [true, false, false]);
}

#[test]
fn a_change_before_the_first_question_is_not_lost() {
    let disk = Disk::with(&["it/pack.yaml"]);
    let mut watch = disk.watch(&["it"]);
    disk.write("it/pack.yaml");
    assert_eq!([(); 3].map(|()| watch.has_changed()), [false, true, false]);
}

#[test]
fn reads_and_unrelated_writes_are_not_even_heard() {
    let disk = Disk::with(&["it/pack.yaml", "it/rooms/a.yaml", "it/.git/index", "data/home/x"]);
    let mut watch = disk.watch(&["it"]);
    settle(&mut watch);
    fs::read(disk.path("it/rooms/a.yaml")).unwrap();
    stamps(&disk.path("it"));
    for file in ["log.txt", "it/.git/index", "data/home/settings.json", "data/home/runs/1/save"] {
        disk.write(file);
    }
    // Notifications come in order, so one for any of the above would come before this one's.
    disk.write("it/pack.yaml");
    assert_eq!(first_heard(&mut watch), [disk.path("it/pack.yaml")]);
}

#[test]
fn a_watch_that_hears_nothing_does_not_look_at_the_disk() {
    let disk = Disk::with(&["it/pack.yaml"]);
    let mut watch = disk.watch(&["it"]);
    watch.listener = Some(Listener::new(Interests::default()).unwrap());
    disk.write("it/pack.yaml");
    settle(&mut watch);
}

#[test]
fn a_hidden_file_is_no_news() {
    let disk = Disk::with(&["it/pack.yaml"]);
    let mut watch = disk.watch(&["it"]);
    settle(&mut watch);
    disk.write("it/.pack.yaml.swp");
    first_heard(&mut watch);
    settle(&mut watch);
}

#[test]
fn the_end_of_an_editors_save_is_news() {
    let name = format!("it/{}", journal::NAME);
    let disk = Disk::with(&["it/pack.yaml", &name]);
    assert_reports(&mut disk.watch(&["it"]), || fs::remove_file(disk.path(&name)).unwrap());
}

#[test]
fn what_a_rename_replaced_is_still_watched() {
    let disk = Disk::with(&["it.zip", "all/it/rooms/a.yaml"]);
    let mut watch = disk.watch(&["it.zip", "all/it"]);
    assert_reports(&mut watch, || {
        disk.write("other.zip");
        disk.write("other.zip");
        disk.rename("other.zip", "it.zip");
    });
    assert_reports(&mut watch, || disk.write("it.zip"));
    assert_reports(&mut watch, || {
        disk.write("other/it/rooms/b.yaml");
        disk.rename("all", "former");
        disk.rename("other", "all");
    });
    assert_reports(&mut watch, || disk.write("all/it/rooms/b.yaml"));
}

#[test]
fn folders_are_watched_before_they_exist_and_after_they_are_removed() {
    let disk = Disk::with(&[]);
    let mut watch = disk.watch(&["far/away/it"]);
    for _ in 0..2 {
        for file in ["far/away/it/pack.yaml", "far/away/it/rooms/a.yaml"] {
            assert_reports(&mut watch, || disk.write(file));
        }
        for file in ["data/home/packs/a/pack.yaml", "data/home/packs/b.zip", "data/home/packs.json"]
        {
            assert_reports(&mut watch, || disk.write(file));
        }
        for folder in ["far", "data"] {
            assert_reports(&mut watch, || fs::remove_dir_all(disk.path(folder)).unwrap());
        }
    }
}

#[test]
fn a_crates_first_build_is_reported_and_so_is_its_workspaces() {
    let disk = Disk::with(&["Cargo.toml", "it/Cargo.toml", "it/pack/pack.yaml"]);
    let editor = Watch::libraries_of(disk.path("it/pack"), disk.path("data/home").into());
    let mut watches = [disk.watch(&["it"]), editor];
    for folder in ["it/target/debug", "it/target/debug", "target/release"] {
        let [game, editor] = &mut watches;
        let build = || disk.write(&format!("{folder}/libit.{DLL_EXTENSION}"));
        assert_reports(game, || assert_reports(editor, build));
    }
}

#[test]
fn an_editors_watch_leaves_out_its_draft_even_if_that_is_installed() {
    let disk = Disk::with(&["home/packs/draft/pack.yaml", "home/packs/other/pack.yaml"]);
    let mut watch = Watch::libraries_of(disk.path("home/packs/draft"), disk.path("home").into());
    disk.write("home/packs/draft/pack.yaml");
    assert_reports(&mut watch, || disk.write("home/packs/other/pack.yaml"));
}

#[cfg(unix)]
#[test]
fn links_are_followed_though_they_dangle_loop_or_are_redirected() {
    let disk = Disk::with(&["work/a/pack.yaml", "work/b/pack.yaml", "data/home/packs/notes.txt"]);
    disk.link("data/home/packs/it", "../../../current");
    disk.link("current", "work/a");
    disk.link("data/home/packs/it.zip", "../../../out/it.zip");
    disk.link("data/home/packs/loop", "../packs/loop");
    let mut watch = disk.watch(&[]);
    assert_reports(&mut watch, || disk.write("work/a/pack.yaml"));
    assert_reports(&mut watch, || {
        disk.link("next", "work/b");
        disk.rename("next", "current");
    });
    for file in ["work/b/rooms/a.yaml", "out/it.zip", "out/it.zip"] {
        assert_reports(&mut watch, || disk.write(file));
    }
}

#[test]
fn stamps_go_eight_folders_deep_and_a_lone_file_has_no_name() {
    let disk = Disk::with(&["1/2/3/4/5/6/7/8/file", "1/2/3/4/5/6/7/8/9/file"]);
    let names = |root: &Path| stamps(root).into_keys().collect::<Vec<_>>();
    assert_eq!(names(disk.0.path()), ["1/2/3/4/5/6/7/8/file"]);
    assert_eq!(names(&disk.path("1/2/3/4/5/6/7/8/file")), [""]);
}
