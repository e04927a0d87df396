//! Loading the open pack as the game would, in the background, after each edit.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use waydown_content::{Id, PackFiles, Problem};
use waydown_host::{Home, Library, Loader, Registry, Vetter};
use waydown_lab::{audit, run_scenario};

use crate::document::{Document, EditError};

/// The packs as of one revision of the document.
#[derive(Clone)]
pub struct Checked {
    pub revision: u64,
    /// With as much of the open pack as could be read.
    pub registry: Arc<Registry>,
    /// Whether all of it could, so that it can be played.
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
            loader.library(Id::BASE, base).draft(files).installed(&self.home.pack_folders()).load();
        let own = loaded.reports.iter().find(|report| report.path == root);
        let mut problems = own.map(|report| report.problems.clone()).unwrap_or_default();
        let id = own.filter(|report| report.loaded()).and_then(|report| report.id.as_deref());
        if let Some(id) = id {
            problems.extend(audit(&loaded.registry, id));
            let scenarios =
                loaded.registry.catalog.scenarios.values().filter(|it| it.id.pack() == id);
            problems.extend(
                scenarios
                    .filter_map(|it| run_scenario(&loaded.registry, it).err())
                    .flat_map(|failure| failure.problems),
            );
        }
        Checked { revision, is_playable: id.is_some(), registry: loaded.registry, problems }
    }

    /// Writes the pack as one zip, unless `waydown check` would refuse it.
    pub fn export(&self, document: &Document, path: &Path) -> Result<(), EditError> {
        match self.check(document.pack_files(), 0).problems.into_iter().find(Problem::is_error) {
            Some(problem) => Err(EditError::Refused(format!(
                "Nothing was exported, because the pack has errors. The first is: {problem}"
            ))),
            None => document.write_zip(path),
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
        let latest = surroundings.check(document.pack_files(), document.revision());
        let ((requests, inbox), (outbox, results)) =
            (mpsc::channel::<(PackFiles, u64)>(), mpsc::channel());
        thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let (files, revision) = inbox.try_iter().last().unwrap_or(first);
                if outbox.send(surroundings.check(files, revision)).is_ok() {
                    wake();
                }
            }
        });
        Self { asked: latest.revision, latest, requests, results }
    }

    pub fn update(&mut self, document: &Document) {
        if std::mem::replace(&mut self.asked, document.revision()) != self.asked {
            // This fails only if the thread has died, and then the last result stands.
            let _ = self.requests.send((document.pack_files(), self.asked));
        }
        if let Some(result) = self.results.try_iter().last() {
            self.latest = result;
        }
    }

    /// For what must not act on an old result, such as renaming or playing.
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
