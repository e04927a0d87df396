//! What an import left out or changed.

use waydown_content::printable;

use crate::limits::{NAME_LENGTH, NOTES};

#[derive(Clone, Debug, Default)]
pub struct Notes {
    listed: Vec<String>,
    unlisted: usize,
}

impl Notes {
    /// The same note is listed once.
    pub fn add(&mut self, note: impl AsRef<str>) {
        let note = printable(note.as_ref());
        match self.listed.contains(&note) {
            true => {}
            false if self.listed.len() < NOTES => self.listed.push(note),
            false => self.unlisted += 1,
        }
    }

    /// The notes, with control characters escaped.
    pub fn lines(&self) -> Vec<String> {
        let rest = (self.unlisted > 0).then(|| format!("and {} more", self.unlisted));
        self.listed.iter().cloned().chain(rest).collect()
    }
}

pub(crate) fn shortened(name: &str) -> String {
    name.chars().take(NAME_LENGTH).collect()
}
