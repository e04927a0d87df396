//! Loading the open pack as the game would, in the background, after each edit.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;

use waydown_content::{Id, PackFiles, Problem};
use waydown_host::{Home, Library, Loader, Untrusted, Vetter, Watch};
use waydown_lab::{audit, proofread, run_scenario};
use waydown_runtime::Registry;

use super::trust::Rebuilds;

use crate::document::{Document, EditError};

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
}

/// Where the other packs come from.
#[derive(Clone)]
pub struct Surroundings {
    pub home: Home,
    pub vetter: Vetter,
}

impl Surroundings {
    pub fn check(&self, files: PackFiles, revision: u64) -> Checked {
        let (root, loader) = (files.label().to_owned(), Loader::new(self.vetter.clone()));
        let base = Library::linked(waydown_base::plugin()).expect("base's tables are tested");
        let loaded =
            loader.library(Id::BASE, base).draft(files, &self.home).installed(&self.home).load();
        let own = loaded.reports.iter().find(|report| report.path == root);
        let mut problems = own.map(|report| report.problems.clone()).unwrap_or_default();
        let id = own.filter(|report| report.loaded()).and_then(|report| report.id());
        if let Some(id) = id {
            problems.extend(audit(&loaded.registry, id));
            problems.extend(proofread(&loaded.registry, id));
            let scenarios =
                loaded.registry.catalog.scenarios.values().filter(|it| it.id.pack() == id);
            problems.extend(
                scenarios
                    .filter_map(|it| run_scenario(&loaded.registry, it).err())
                    .flat_map(|failure| failure.problems),
            );
        }
        Checked {
            revision,
            generation: 0,
            untrusted: own.map(|it| loaded.untrusted_for(it)).unwrap_or_default(),
            library: own.and_then(|it| it.library.clone()),
            passed_over: own.and_then(|it| it.passed_over.clone()),
            built: own.and_then(|it| it.built.clone()),
            is_playable: id.is_some(),
            registry: loaded.registry,
            problems,
        }
    }

    /// Writes the pack as one zip, unless `waydown check` would refuse it.
    pub fn export(&self, document: &Document, path: &Path) -> Result<(), EditError> {
        let Checked { problems, built, registry, .. } = self.check(document.pack_files(), 0);
        if let Some(library) = built {
            return Err(EditError::Refused(format!(
                "A zip would lack this pack's library. Save, run `cargo build`, and hand over {}, which has the pack inside.",
                library.display()
            )));
        }
        match problems.into_iter().find(Problem::is_error) {
            Some(problem) => Err(EditError::Refused(format!(
                "Nothing was exported, because the pack has errors. The first is: {problem}"
            ))),
            None => document.write_zip(path, |name, file| {
                super::full_ids::exported(document, &registry.catalog, name, file)
            }),
        }
    }
}

pub struct Checker {
    pub latest: Checked,
    asked: u64,
    requests: Sender<(PackFiles, u64)>,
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
        let mut request = (document.pack_files(), document.revision());
        let mut rebuilds = Rebuilds::default();
        let mut check = move |(files, revision): &(PackFiles, u64)| {
            let checked = surroundings.check(files.clone(), *revision);
            let Checked { library, untrusted, passed_over, .. } = &checked;
            let (library, untrusted) = match passed_over {
                Some(it) => (Some(&*it.library), std::slice::from_ref(it)),
                None => (library.as_deref(), &untrusted[..]),
            };
            match rebuilds.follow(&surroundings.home, library, untrusted) {
                true => surroundings.check(files.clone(), *revision),
                false => checked,
            }
        };
        let latest = check(&request);
        let ((requests, inbox), (outbox, results)) =
            (mpsc::channel::<(PackFiles, u64)>(), mpsc::channel());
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
        let _ = self.requests.send((document.pack_files(), self.asked));
    }

    pub fn update(&mut self, document: &Document) {
        if self.asked != document.revision() {
            self.check_again(document);
        }
        if let Some(result) = self.results.try_iter().last() {
            self.latest = result;
        }
    }

    /// Blocks until the latest edit is checked, for work such as renaming or playing.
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
