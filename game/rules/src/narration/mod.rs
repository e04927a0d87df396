//! The events of the command that is being played, and the words for them.

pub(crate) mod lines;

use crate::{Event, Happening, Tone};

const MOST_WARNINGS: usize = 100;
const LONGEST_LINE: usize = 1000;
/// Events that are looked through for a line that has been said.
const LINES_REMEMBERED: usize = 512;

/// A behaviour's words, cut to what can be shown.
pub(crate) fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_LINE).collect()
}

#[derive(Default)]
pub(crate) struct Narrator {
    events: Vec<Event>,
    /// How many of them behaviours have had the chance to hear.
    told: usize,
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

    /// Whether this command already has a line with these words.
    pub fn has_said(&self, text: &str) -> bool {
        self.events.iter().rev().take(LINES_REMEMBERED).any(|it| it.text == text)
    }

    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Those of this command so far.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<Happening> {
        let first = std::mem::replace(&mut self.told, self.events.len());
        self.events[first..].iter().map(|it| it.what.clone()).collect()
    }

    #[inline]
    pub fn skip_news(&mut self) {
        self.told = self.events.len();
    }

    /// The events so far, as those of `turn`.
    pub fn take_events(&mut self, turn: u32) -> Vec<Event> {
        for event in &mut self.events {
            event.turn = turn;
        }
        self.told = 0;
        std::mem::take(&mut self.events)
    }
}
