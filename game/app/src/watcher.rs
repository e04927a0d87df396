//! Loading the packs again, in the background, whenever their files change.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use waydown_host::{Home, Loaded, stamps};

use crate::packs::{self, Packs};

const INTERVAL: Duration = Duration::from_millis(200);

pub enum Change {
    Loaded(Packs),
    /// A pack that was in use now has errors, so the game keeps what it has.
    Broken(Vec<String>),
}

pub struct Watcher(Receiver<Change>);

impl Watcher {
    pub fn start(named: Vec<PathBuf>) -> Self {
        let (sender, receiver) = mpsc::channel();
        let roots = [named.clone(), Home::find().pack_folders()].concat();
        let look = move || roots.iter().map(|root| stamps(root)).collect::<Vec<_>>();
        let mut seen = look();
        thread::spawn(move || {
            let working = |loaded: &Loaded| {
                loaded
                    .reports
                    .iter()
                    .filter(|it| it.loaded())
                    .map(|it| it.path.clone())
                    .collect::<BTreeSet<_>>()
            };
            let mut in_use = packs::gather(&named).map(|it| working(&it)).unwrap_or_default();
            loop {
                thread::sleep(INTERVAL);
                let now = look();
                if std::mem::replace(&mut seen, now) == seen {
                    continue;
                }
                let Ok(loaded) = packs::gather(&named) else { return };
                let notices = |fate, was_in_use| {
                    loaded
                        .reports
                        .iter()
                        .filter(|it| in_use.contains(&it.path) == was_in_use)
                        .filter_map(|it| packs::notice(it, fate))
                        .collect::<Vec<_>>()
                };
                let (broken, skipped) =
                    (notices("is kept as it was", true), notices("was skipped", false));
                let change = if broken.is_empty() {
                    in_use = working(&loaded);
                    Change::Loaded(Packs { registry: loaded.registry, notices: skipped })
                } else {
                    Change::Broken(broken)
                };
                if sender.send(change).is_err() {
                    return;
                }
            }
        });
        Self(receiver)
    }

    pub fn change(&self) -> Option<Change> {
        self.0.try_recv().ok()
    }
}
