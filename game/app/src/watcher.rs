//! Loading the packs again, in the background, whenever their files change.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use waydown_host::{Home, stamps};

use crate::failure::Failure;
use crate::packs::{self, Packs};

const INTERVAL: Duration = Duration::from_millis(200);

pub enum Change {
    Loaded(Packs),
    /// A pack that was in use now has errors, so the game keeps what it has.
    Broken(Vec<String>),
}

pub struct Watcher(Receiver<Change>);

impl Watcher {
    /// Loads the packs, and watches them from then on.
    pub fn load(named: Vec<PathBuf>) -> Result<(Packs, Self), Failure> {
        let (sender, receiver) = mpsc::channel();
        let roots = [named.clone(), Home::find().pack_folders()].concat();
        let look = move || roots.iter().map(|root| stamps(root)).collect::<Vec<_>>();
        // Looking comes first, so that no save can slip in between loading and watching.
        let mut seen = look();
        let first = packs::load(&named)?;
        let mut in_use = first.in_use.clone();
        thread::spawn(move || {
            loop {
                thread::sleep(INTERVAL);
                let now = look();
                if std::mem::replace(&mut seen, now) == seen {
                    continue;
                }
                let Ok(loaded) = packs::gather(&named) else { return };
                let were_working = loaded.reports.iter().filter(|it| in_use.contains(&it.path));
                let broken: Vec<String> =
                    were_working.filter_map(|it| packs::notice(it, "is kept as it was")).collect();
                let change = if broken.is_empty() {
                    let packs = Packs::from(loaded);
                    in_use.clone_from(&packs.in_use);
                    Change::Loaded(packs)
                } else {
                    Change::Broken(broken)
                };
                if sender.send(change).is_err() {
                    return;
                }
            }
        });
        Ok((first, Self(receiver)))
    }

    pub fn change(&self) -> Option<Change> {
        self.0.try_recv().ok()
    }
}
