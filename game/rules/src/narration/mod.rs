//! The events of the command that is being played, and the words for them.

pub(crate) mod lines;

use crate::{Event, Happening, Tone};

const MOST_WARNINGS: usize = 100;

#[derive(Default)]
pub(crate) struct Narrator {
    events: Vec<Event>,
    warnings: Vec<String>,
}

impl Narrator {
    /// An event with no line in the crawl.
    pub fn emit(&mut self, what: Happening, seen: bool) {
        self.emit_line(what, seen, Tone::Plain, String::new());
    }

    pub fn emit_line(&mut self, what: Happening, seen: bool, tone: Tone, text: String) {
        self.events.push(Event { turn: 0, what, text, tone, seen });
    }

    /// Says that a pack did something wrong, unless that has been said.
    pub fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning.clone());
            self.emit_line(Happening::Fault, true, Tone::Bad, warning);
        }
    }

    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The events so far, as those of `turn`.
    pub fn take_events(&mut self, turn: u32) -> Vec<Event> {
        for event in &mut self.events {
            event.turn = turn;
        }
        std::mem::take(&mut self.events)
    }
}
