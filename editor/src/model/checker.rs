//! Loading the open pack as the game would, in the background, after each edit.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;

use waydown_content::{Id, PackFiles, Problem};
use waydown_host::{Home, Library, Loaded, Loader, Untrusted, Vetter, Watch};
use waydown_lab::{Progress, audit, proofread, run_scenario};
use waydown_runtime::Registry;

use super::listing::Entry;
use super::trust::Rebuilds;
use crate::document::{Document, Draft};

/// The packs as of one revision of the document.
#[derive(Clone)]
pub struct Checked {
    pub revision: u64,
    /// Goes up each time the packs are loaded. The revision alone would miss a rebuilt library.
    pub generation: u64,
    /// The libraries that the pack has or requires, and that the designer has not agreed to run.
    pub untrusted: Vec<Untrusted>,
    /// The pack's own.
    pub library: Option<PathBuf>,
    /// Its library, if its module runs because she has not agreed to that.
    pub passed_over: Option<Untrusted>,
    /// Where Cargo put its library, if that is not inside the pack.
    pub built: Option<PathBuf>,
    /// With as much of the open pack as could be read.
    pub registry: Arc<Registry>,
    /// Whether the open pack loaded without errors.
    pub is_playable: bool,
    pub problems: Vec<Problem>,
    /// The things of every other pack.
    pub others: Arc<[Entry]>,
}

/// Where the other packs come from.
#[derive(Clone)]
pub struct Surroundings {
    pub home: Home,
    pub vetter: Vetter,
}

impl Surroundings {
    pub fn check(&self, files: PackFiles) -> Checked {
        self.check_on(&self.base(), files)
    }

    /// Base alone. It never changes, so one load of it serves many checks.
    pub(super) fn base(&self) -> Loaded {
        let base = Library::linked(waydown_base::plugin()).expect("base's tables are tested");
        Loader::new(self.vetter.clone()).library(Id::BASE, base).load()
    }

    fn check_on(&self, base: &Loaded, files: PackFiles) -> Checked {
        let root = files.label().to_owned();
        let loaded = Loader::after(base).draft(files, &self.home).installed(&self.home).load();
        Checked::of(loaded, &root, &Progress::default())
    }
}

impl Checked {
    /// Checks the pack at `root`. Once `progress` is cancelled, no more scenarios are run.
    pub(super) fn of(loaded: Loaded, root: &Path, progress: &Progress) -> Self {
        let own = loaded.reports.iter().find(|report| report.path == root);
        let mut problems = own.map(|report| report.problems.clone()).unwrap_or_default();
        let id = own.filter(|report| report.loaded()).and_then(|report| report.id());
        if let Some(id) = id {
            problems.extend(audit(&loaded.registry, id));
            problems.extend(proofread(&loaded.registry, id));
            let scenarios =
                loaded.registry.catalog.scenarios.values().filter(|it| it.id.pack() == id);
            progress.expect(scenarios.clone().count() as u64);
            for scenario in scenarios.take_while(|_| progress.go_on().is_ok()) {
                let failure = run_scenario(&loaded.registry, scenario).err();
                problems.extend(failure.into_iter().flat_map(|it| it.problems));
                progress.tick();
            }
        }
        Self {
            revision: 0,
            generation: 0,
            others: Entry::of_others(&loaded.registry.catalog, root).into(),
            untrusted: own.map(|it| loaded.untrusted_for(it)).unwrap_or_default(),
            library: own.and_then(|it| it.library.clone()),
            passed_over: own.and_then(|it| it.passed_over.clone()),
            built: own.and_then(|it| it.built.clone()),
            is_playable: id.is_some(),
            registry: loaded.registry,
            problems,
        }
    }
}

pub struct Checker {
    pub latest: Checked,
    asked: u64,
    requests: Sender<(Draft, u64)>,
    results: Receiver<Checked>,
}

impl Checker {
    /// `wake` is called, from another thread, when a result is ready.
    pub fn start(
        document: &Document,
        surroundings: Surroundings,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let mut watch = Watch::libraries_of(document.root.clone(), surroundings.home.clone());
        let mut request = (document.draft(), document.revision());
        let mut rebuilds = Rebuilds::default();
        let base = surroundings.base();
        let mut check = move |(draft, revision): &(Draft, u64)| {
            let load = || Checked {
                revision: *revision,
                ..surroundings.check_on(&base, draft.pack_files())
            };
            let checked = load();
            let Checked { library, untrusted, passed_over, .. } = &checked;
            let (library, untrusted) = match passed_over {
                Some(it) => (Some(&*it.library), std::slice::from_ref(it)),
                None => (library.as_deref(), &untrusted[..]),
            };
            match rebuilds.follow(&surroundings.home, library, untrusted) {
                true => load(),
                false => checked,
            }
        };
        let latest = check(&request);
        let ((requests, inbox), (outbox, results)) =
            (mpsc::channel::<(Draft, u64)>(), mpsc::channel());
        thread::spawn(move || {
            for generation in 1.. {
                match inbox.recv_timeout(Watch::INTERVAL) {
                    Ok(first) => request = inbox.try_iter().last().unwrap_or(first),
                    Err(RecvTimeoutError::Timeout) if watch.has_changed() => {}
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                if outbox.send(Checked { generation, ..check(&request) }).is_ok() {
                    wake();
                }
            }
        });
        Self { asked: latest.revision, latest, requests, results }
    }

    pub fn check_again(&mut self, document: &Document) {
        self.asked = document.revision();
        // This fails only if the thread has died, and then the last result stands.
        let _ = self.requests.send((document.draft(), self.asked));
    }

    pub fn update(&mut self, document: &Document) {
        if self.asked != document.revision() {
            self.check_again(document);
        }
        if let Some(result) = self.results.try_iter().last() {
            self.latest = result;
        }
    }

    /// Blocks until the latest edit is checked, which no frame may do.
    pub fn wait(&mut self, document: &Document) -> &Checked {
        self.update(document);
        while self.latest.revision != self.asked
            && let Ok(result) = self.results.recv()
        {
            self.latest = result;
        }
        &self.latest
    }
}
