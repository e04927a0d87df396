//! One undo history for every kind of edit.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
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
            for file in self.done.iter_mut().flat_map(Versions::values_mut).flatten() {
                *file = file.lighter().unwrap_or_else(|| file.clone());
            }
            let size =
                |step: &Versions| step.values().flatten().map(|it| it.weight()).sum::<usize>();
            while self.done.iter().map(size).sum::<usize>() > MOST_BYTES {
                self.done.pop_front();
            }
            self.done.push_back(Versions::new());
        }
        if let Some(step) = self.done.back_mut() {
            step.entry(path.to_owned()).or_insert(before);
        }
    }

    /// Drops every step that holds a file, so that undoing never reverts another program's change
    /// to it. A step goes whole, and takes with it those behind it that share a file with it, since
    /// they would undo a part of it.
    pub fn forget(&mut self, path: &str) {
        self.done = without(std::mem::take(&mut self.done).into(), path).into();
        self.undone = without(std::mem::take(&mut self.undone), path);
        self.is_open = false;
    }
}

/// The last of `steps` is the next to be taken.
fn without(mut steps: Vec<Versions>, path: &str) -> Vec<Versions> {
    let mut fixed = BTreeSet::from([path.to_owned()]);
    steps.reverse();
    steps.retain(|step| {
        let is_free = step.keys().all(|it| !fixed.contains(it));
        if !is_free {
            fixed.extend(step.keys().cloned());
        }
        is_free
    });
    steps.reverse();
    steps
}
