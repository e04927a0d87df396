//! One undo history for every kind of edit.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::File;

/// The oldest steps are forgotten once all hold more than this.
const MOST_BYTES: usize = 256 << 20;

/// Files as they were, by path. `None` for one that did not exist.
pub type Versions = BTreeMap<String, Option<Arc<File>>>;

#[derive(Default)]
pub struct History {
    pub done: VecDeque<Versions>,
    pub undone: Vec<Versions>,
    /// Whether further edits still belong to the last step.
    pub is_open: bool,
}

impl History {
    pub fn record(&mut self, path: &str, before: Option<Arc<File>>) {
        self.undone.clear();
        if !std::mem::replace(&mut self.is_open, true) {
            let size =
                |step: &Versions| step.values().flatten().map(|it| it.bytes.len()).sum::<usize>();
            while self.done.iter().map(size).sum::<usize>() > MOST_BYTES {
                self.done.pop_front();
            }
            self.done.push_back(Versions::new());
        }
        if let Some(step) = self.done.back_mut() {
            step.entry(path.to_owned()).or_insert(before);
        }
    }

    /// Drops a file from every step, so that undoing never reverts another program's change to it.
    pub fn forget(&mut self, path: &str) {
        let keeps_others = |step: &mut Versions| {
            step.remove(path);
            !step.is_empty()
        };
        self.done.retain_mut(keeps_others);
        self.undone.retain_mut(keeps_others);
        self.is_open = false;
    }
}
